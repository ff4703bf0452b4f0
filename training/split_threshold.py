"""Fit the threshold of given-new-split, which the 2000 paper does not give: `python training/split_threshold.py DATA`.

As in the paper, it is the one of 0.05, 0.10, ... 0.95 whose scores correlate best with people's judgements: here, with
"correct or not" on the Beetle and SciEntsBank training splits, averaged over the two.
"""

import argparse
from pathlib import Path

import numpy as np

from tutor.lsa.store import general_space
from tutor.matching.paper import share_matched, similarities, units
from tutor.tables.read import Column, read_table

NAME = "given-new-split"
CANDIDATES = np.arange(1, 20) / 20


def correlations(path: Path) -> list[float]:
    scores, correct = [], []
    for row in read_table(path, [Column(name) for name in ("question", "references", "answer", "label")]):
        question = row.text("question")
        wanted = [unit for reference in row.values("references") for unit in units(NAME, reference["text"], question)]
        figures = similarities(NAME, general_space(), units(NAME, row.text("answer"), question), wanted)
        scores.append([share_matched(figures, threshold) for threshold in CANDIDATES])
        correct.append(row.text("label") == "correct")
    return [np.corrcoef(column, correct)[0, 1] for column in np.transpose(scores)]


def fit(data: Path) -> None:
    means = np.mean([correlations(data / name / "train.jsonl") for name in ("beetle", "scientsbank")], axis=0)
    for threshold, mean in zip(CANDIDATES, means, strict=True):
        print(f"{threshold:.2f}  r = {mean:.3f}{'  <- best' if mean == means.max() else ''}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    fit(parser.parse_args().data)
