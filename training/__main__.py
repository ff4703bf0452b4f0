"""Rebuilds every shipped model from a data folder, and prints the model card's tables."""

import argparse
import shutil
from pathlib import Path

from training import calibrate, general_space, judge, speech_acts, word_habits
from training.learning_curve import learning_curve
from tutor.cli.console import console, table
from tutor.matching.entailment import SHIPPED


def show(title: str, figures: dict[str, dict[str, float]]) -> None:
    headings = list(next(iter(figures.values())))
    rows = ([name, *(f"{row[heading]:.3f}" for heading in headings)] for name, row in figures.items())
    console().print(table(["", *headings], rows, title))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds beetle/, scientsbank/ and textbook-*/")
    parser.add_argument("--work", type=Path, default=Path("build/judge"), help="where finished stages are kept")
    args = parser.parse_args()
    if not (args.data / "beetle" / "train.jsonl").is_file():
        parser.error(f"{args.data} has no beetle/train.jsonl. training/README.md gives the layout.")

    general_space.build(args.data)
    word_habits.build(args.data)
    speech_acts.main()
    judge.train(args.data, args.work)
    items = calibrate.held_out_pairs(args.data)
    evidence = calibrate.gather(items, args.work / "fold")
    weights = calibrate.fit(items, evidence)
    shutil.copytree(args.work / "final", SHIPPED, dirs_exist_ok=True)
    calibrate.save(weights, SHIPPED)
    show("Ablation", calibrate.ablation(items, evidence))
    show("Errors removed by examples", learning_curve(items, evidence, weights))


main()
