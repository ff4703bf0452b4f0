"""The experiments of Wiemer-Hastings (2000), repeated on Mohler and Beetle: `python benchmarks/paper.py DATA`.

As in the paper, the space has 200 dimensions, and a word that it does not know is ignored.
"""

from itertools import chain
from pathlib import Path

import numpy as np
import typer

from tutor.cli.console import console, table
from tutor.evaluation.agreement import sweep
from tutor.evaluation.agreement.baselines import word_overlap
from tutor.evaluation.agreement.metrics import RESAMPLES, compare_scores, correlation, estimate
from tutor.evaluation.agreement.rated import read_rated, table_rows
from tutor.evaluation.agreement.report.figures import figure, p_value, with_interval
from tutor.lsa.corpus import read_passages
from tutor.lsa.store import cached_space, general_space

# Each set's files, and the textbooks nearest to its subject.
SETS = {
    "Mohler": ("mohler", ("programming-fundamentals", "python")),
    "Beetle": ("beetle", ("college-physics", "highschool-physics")),
}
# Each experiment's matcher, and the matcher whose units it compares. The last, not in the paper, cuts sentences into
# propositions but gives their words no roles.
EXPERIMENTS = {
    "Baseline: whole-sentence": ("whole-sentence", "whole-sentence"),
    "1: component-average": ("component-average", "component-average"),
    "2: given-new-split": ("given-new-split", "given-new-split"),
    "3: given-new": ("given-new", "given-new"),
    "Whole propositions": ("whole-sentence", "given-new"),
}
HEADINGS = ["Experiment", "Threshold", "r", "p", "Alpha", "Held-out r", "Gain on the baseline"]


def run_experiments(rated, spaces):
    """For each experiment, the share of matched propositions by space, threshold and answer."""
    tables = {name: np.zeros((len(spaces), len(sweep.THRESHOLDS), len(rated.answers))) for name in EXPERIMENTS}
    for places in sweep.by_question(rated.answers):
        group = [rated.answers[place] for place in places]
        for name, (matcher, cut_as) in EXPERIMENTS.items():
            tables[name][..., places] = sweep.shares(matcher, group, spaces, match_unknown=False, cut_as=cut_as)
    return tables


def resampled_r(scores, rated):
    """r, then r on each resample of whole questions. The resamples are the same for any scores."""
    questions, credits, draw = rated.questions, rated.credits, np.random.default_rng(0).integers
    answers = [np.flatnonzero(questions == question) for question in np.unique(questions)]
    resamples = (
        np.concatenate([answers[one] for one in draw(len(answers), size=len(answers))]) for _ in range(RESAMPLES)
    )
    return np.array([correlation(scores[kept], credits[kept]) for kept in [slice(None), *resamples]])


def results(tables, rated, dimensions):
    held_out = {
        name: resampled_r(sweep.held_out_scores(shares, rated.credits, rated.folds)[0], rated)
        for name, shares in tables.items()
    }
    baseline = next(iter(held_out.values()))
    for name, shares in tables.items():
        swept = sweep.summarise(shares, [dimensions], rated.credits, rated.folds)
        best = swept.at_best
        gain = "" if held_out[name] is baseline else with_interval(estimate(held_out[name] - baseline))
        figures = figure(swept.best.threshold), figure(best.r.value), p_value(best.p), figure(best.alpha)
        yield [name, *figures, figure(swept.held_out.r.value), gain]


def yardsticks(rated):
    overlap = compare_scores(np.array([word_overlap(one) for one in rated.answers]), rated.credits)
    yield f"Word overlap: r = {figure(overlap.r.value)}, alpha = {figure(overlap.alpha)}"
    if len(rated.raters) == 2:
        people = compare_scores(*(np.array([mark.credit for mark in marks]) for marks in rated.raters.values()))
        yield f"The two raters: r = {figure(people.r.value)}, alpha = {figure(people.alpha)}"


def main(data: Path):
    screen = console()
    for title, (folder, books) in SETS.items():
        rated = read_rated(title, chain.from_iterable(map(table_rows, sorted((data / folder).glob("*.jsonl")))))
        subject = cached_space(read_passages([data / f"textbook-{book}" / "text.txt" for book in books], "line"))
        spaces = {"its subject's space": subject, "the general space": general_space()}
        tables = run_experiments(rated, list(spaces.values()))
        for place, (name, space) in enumerate(spaces.items()):
            rows = results({key: shares[[place]] for key, shares in tables.items()}, rated, space.dimensions)
            screen.print(table(HEADINGS, rows, f"{title}, {len(rated.answers):,} answers, in {name}"), "")
        screen.print(*yardsticks(rated), "", sep="\n")


if __name__ == "__main__":
    typer.run(main)
