"""The figures in docs/essays.md: `python benchmarks/essays.py DATA`, where DATA holds asap-aes and asap-sas.

Every fifth essay is held out for the report. Choices are made on the cross-validation row, which never sees those.
"""

import random
from pathlib import Path

import numpy as np
import typer

from tutor.cli.console import console, table
from tutor.essays.essay import Essay, read_graded
from tutor.essays.models.folds import out_of_fold
from tutor.essays.models.scale import grades_of, quadratic_kappa
from tutor.essays.scoring import score_essays
from tutor.essays.screening.screen import Flag

SETS = ("asap-aes/set3", "asap-aes/set5", "asap-sas/set5-train", "asap-sas/set6-train")
FILLER = (  # none of these was used in choosing the settings
    "So that is basically my whole response to what was asked.",
    "One could go on about it for pages without reaching the bottom of it.",
    "Opinions vary widely, and each of them deserves some respect.",
    "I checked my spelling twice before handing this in.",
    "Taking everything into account, the outcome is plain for anyone to see.",
    "It has been true in the past and it will still be true in the future.",
    "There is always another side to consider, as the old saying goes.",
    "Nobody should underestimate how much this affects all of us.",
    "My uncle bought a second-hand van and painted it green.",
    "We have a maths test on Friday and I have not revised yet.",
    "The cafeteria ran out of chips before I got to the front of the line.",
    "Tonight I am going to a concert with two of my friends.",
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
        *([" ".join([text, *chance.sample(FILLER, count)]) for text in texts] for count in (1, 4)),
        [shuffled(text, chance) for text in texts],
    ]
    results = score_essays([text for version in versions for text in version], graded)
    honest, doubled, one_more, four_more, _ = np.reshape([result.score for result in results], (len(versions), -1))
    flagged, *_, salad = np.reshape([bool(result.flag) for result in results], (len(versions), -1))
    alarmed = np.array([result.flag is Flag.CALL_FOR_HELP for result in results[: len(texts)]])
    credited = grades_of(unseen) > 0
    shares = {
        "raised by doubling": doubled > honest,
        "raised by a sentence of filler": one_more > honest,
        "raised by four": four_more > honest,
        "marked when shuffled": salad[credited],
        "marked as written": (flagged & ~alarmed)[credited],
        "taken for a call for help": alarmed,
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
