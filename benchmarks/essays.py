"""The figures in docs/essays.md: `python benchmarks/essays.py DATA`, where DATA holds asap-aes and asap-sas.

Every fifth essay is held out for the report. Choices are made on the cross-validation row, which never sees those.
"""

import random
from pathlib import Path

import numpy as np
import typer

from tutor.cli.console import console, table
from tutor.essays.essay import Essay, read_graded
from tutor.essays.folds import out_of_fold
from tutor.essays.scale import grades_of, quadratic_kappa
from tutor.essays.scoring import score_essays

SETS = ("asap-aes/set3", "asap-aes/set5", "asap-sas/set5-train", "asap-sas/set6-train")
FILLER = (
    "To sum up, this is something that everybody should spend a moment thinking about.",
    "There is no simple answer, and experts have argued over it for a long time.",
    "I did my best to include everything that I could remember.",
    "It goes without saying that each case has to be taken on its own merits.",
    "Last week my cousin and I cooked dinner and watched a film.",
    "Our bus was late again this morning because of the road works.",
    "Much more could be added, but I have run out of space.",
    "Whichever way you see it, it makes a big difference in the end.",
)


def scores(texts: list[str], graded: list[Essay], method: str = "blend") -> np.ndarray:
    return np.array([result.score for result in score_essays(texts, graded, method=method)])


def shuffled(text: str, chance: random.Random) -> str:
    return " ".join(chance.sample(text.split(), len(text.split())))


def agreement(graded: list[Essay], unseen: list[Essay]) -> dict[str, str]:
    texts, grades = [essay.text for essay in unseen], grades_of(unseen)
    kappas = {
        name: quadratic_kappa(grades, scores(texts, graded, name)) for name in ("blend", "method-1", "word-count")
    }
    kappas["two people"] = quadratic_kappa(*np.transpose([essay.ratings for essay in unseen]))
    kappas["blend, 100 graded"] = quadratic_kappa(grades, scores(texts, random.Random(0).sample(graded, 100)))
    own = [essay.text for essay in graded]
    folded = out_of_fold(lambda kept: scores(own, [graded[place] for place in kept]), grades_of(graded))
    kappas["blend, cross-validation"] = quadratic_kappa(grades_of(graded), folded)
    return {name: f"{kappa:.3f}" for name, kappa in kappas.items()}


def cheating(graded: list[Essay], unseen: list[Essay]) -> dict[str, str]:
    chance = random.Random(0)
    texts = [essay.text for essay in unseen]
    versions = [
        texts,
        [f"{text} {text}" for text in texts],
        [" ".join([text, *chance.sample(FILLER, 4)]) for text in texts],
        [shuffled(text, chance) for text in texts],
    ]
    results = score_essays([text for version in versions for text in version], graded)
    honest, doubled, filled, _ = np.reshape([result.score for result in results], (len(versions), -1))
    flagged, _, _, salad = np.reshape([bool(result.flag) for result in results], (len(versions), -1))
    credited = grades_of(unseen) > 0
    shares = {
        "raised by doubling": doubled > honest,
        "raised by filler": filled > honest,
        "marked when shuffled": salad[credited],
        "marked as written": flagged[credited],
    }
    return {name: f"{share.mean():.1%}" for name, share in shares.items()}


def main(data: Path) -> None:
    columns = []
    for name in SETS:
        essays = read_graded(data / f"{name}.jsonl")
        split = [essay for place, essay in enumerate(essays) if place % 5], essays[::5]
        columns.append(agreement(*split) | cheating(*split))
    console().print(table(["", *SETS], [[row, *(column[row] for column in columns)] for row in columns[0]]))


if __name__ == "__main__":
    typer.run(main)
