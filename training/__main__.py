"""Rebuilds every shipped model from a data folder, and prints the model card's tables."""

import argparse
from pathlib import Path

from training import development, distress, general_space, speech_acts, thresholds, word_habits
from training.ablation import ablation
from training.learning_curve import learning_curve
from training.overlap import protected_texts, refuse_overlap, written_texts
from training.reader.export import export_large, export_small
from training.reader.recipe import Recipe
from tutor.cli.console import console, table
from tutor.matching.reader.choice import LARGE, READERS


def show(title: str, figures: dict[str, dict[str, float]]) -> None:
    headings = list(next(iter(figures.values())))
    rows = ([name, *(f"{row[heading]:.3f}" for heading in headings)] for name, row in figures.items())
    console().print(table(["", *headings], rows, title))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds beetle/, scientsbank/ and textbook-*/")
    parser.add_argument("--probes", type=Path, help="a folder of .jsonl cases that no training text may be near")
    parser.add_argument("--work", type=Path, default=Path("build/readers"), help="where training keeps its place")
    args = parser.parse_args()
    if not (args.data / "beetle" / "train.jsonl").is_file():
        parser.error(f"{args.data} has no beetle/train.jsonl. training/README.md gives the layout.")

    refuse_overlap(written_texts(), protected_texts(args.data, args.probes))
    general_space.build(args.data)
    word_habits.build(args.data)
    speech_acts.main()
    recipe = Recipe(args.data, args.work)
    export_large(recipe.large())
    export_small(*recipe.small())
    show("Distress", distress.fit(READERS))
    held_out = development.held_out(args.data)
    for reader in READERS:
        development.remember_readings(reader)
        thresholds.choose(reader, held_out)
    for reader in READERS:
        show(f"The rules, under the {reader} reader", ablation(reader, held_out))
    show("Errors removed by examples", learning_curve(LARGE, held_out))


main()
