"""The model card's learning curve on ASAP short answers: `python benchmarks/examples.py DATA`.

The rubric's key elements, joined, are the reference. Full marks are `correct`, none is `irrelevant` and the rest are
`partial`; a verdict is an error when its label carries another credit.
"""

import argparse
import json
from pathlib import Path
from random import Random
from statistics import fmean

from tutor import Answer, Label, grade
from tutor.cli.console import console, table
from tutor.matching.verdict import CREDIT

SETS = ("set5-train", "set6-train")
SIZES = (0, 2, 5, 10, 20)
DRAWS, JUDGED = 5, 50
LABELS = {0: Label.IRRELEVANT, 3: Label.CORRECT}


def read(path: Path) -> list[Answer]:
    answers = []
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        reference = " ".join(element["text"] for element in row["references"])
        answers.append(Answer(row["question"], reference, row["answer"], label=LABELS.get(row["score"], Label.PARTIAL)))
    return answers


def error_rate(answers: list[Answer], size: int) -> float:
    errors = []
    for draw in range(DRAWS):
        drawn = Random(draw).sample(answers, JUDGED + max(SIZES))
        verdicts = grade(drawn[:JUDGED], examples=drawn[JUDGED : JUDGED + size])
        errors += [CREDIT[verdict.label] != CREDIT[one.label] for one, verdict in zip(drawn, verdicts, strict=False)]
    return fmean(errors)


def main(data: Path) -> None:
    sets = {name: read(data / "asap-sas" / f"{name}.jsonl") for name in SETS}
    rows = [[name, *(f"{error_rate(answers, size):.1%}" for size in SIZES)] for name, answers in sets.items()]
    console().print(table(["Errors, by examples", *map(str, SIZES)], rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    main(parser.parse_args().data)
