"""The 2000 paper's method: score answers at every threshold and number of dimensions, and correlate with people."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tutor.evaluation.agreement.metrics import ScoreAgreement, compare_scores, correlation
from tutor.evaluation.agreement.rated import Indices
from tutor.homework.answers import Answer
from tutor.language.syntax.parsing.reading import read_ahead
from tutor.lsa.space import Floats, Space
from tutor.matching.paper import similarities, units

THRESHOLDS = np.arange(1, 20) / 20
BATCH = 256  # answers whose parses are held at once


@dataclass(frozen=True)
class Setting:
    dimensions: int
    threshold: float


@dataclass(frozen=True)
class Sweep:
    curves: dict[int, list[float | None]]  # for each number of dimensions, r at each of THRESHOLDS
    best: Setting
    at_best: ScoreAgreement  # chosen and measured on the same answers, as in the paper, so it is too high
    held_out: ScoreAgreement  # each fold scored at the setting that is best on the other folds
    chosen: list[Setting]  # for each fold


def by_question(answers: Sequence[Answer], parse: bool = True) -> Iterator[list[int]]:
    """The indices of the answers that share a question and references, a group at a time. Each is parsed by then."""

    def topic(place: int) -> tuple[str, Sequence[str]]:
        return answers[place].question, answers[place].references

    order = sorted(range(len(answers)), key=topic)
    for start in range(0, len(order), BATCH):
        batch = order[start : start + BATCH]
        if parse:
            ahead = (answers[place] for place in batch)
            read_ahead(text for one in ahead for text in (one.answer, one.question, *one.references))
        yield from (list(group) for _, group in groupby(batch, topic))


def shares(
    name: str, answers: Sequence[Answer], spaces: Sequence[Space], match_unknown: bool = True, cut_as: str = ""
) -> Floats:
    """The share of matched propositions by space, threshold and answer, for answers to one question.

    With `cut_as`, texts are divided into units as that other matcher would divide them.
    """
    question, cutter = answers[0].question, cut_as or name
    each = [units(cutter, one.answer, question) for one in answers]
    said = [unit for own in each for unit in own]
    wanted = [unit for reference in answers[0].references for unit in units(cutter, reference, question)]
    if not said or not wanted:
        return np.zeros((len(spaces), len(THRESHOLDS), len(answers)))
    best = np.array([similarities(name, space, said, wanted, match_unknown).max(axis=1) for space in spaces])
    sizes = np.array([len(own) for own in each])
    weights = np.repeat(np.eye(len(answers)), sizes, axis=0)
    return np.asarray((best[:, None, :] >= THRESHOLDS[:, None]) @ weights / np.maximum(sizes, 1))


def summarise(table: Floats, dimensions: Sequence[int], ratings: Floats, folds: Indices) -> Sweep:
    """`table` holds the `shares` of all the answers."""

    def setting(place: tuple[int, int]) -> Setting:
        return Setting(dimensions[place[0]], float(THRESHOLDS[place[1]]))

    curves = _correlations(table, ratings)
    best = _peak(curves)
    scores, chosen = held_out_scores(table, ratings, folds)
    return Sweep(
        curves={
            size: [None if np.isnan(r) else float(r) for r in curve]
            for size, curve in zip(dimensions, curves, strict=True)
        },
        best=setting(best),
        at_best=compare_scores(table[best], ratings),
        held_out=compare_scores(scores, ratings),
        chosen=list(map(setting, chosen)),
    )


def held_out_scores(table: Floats, ratings: Floats, folds: Indices) -> tuple[Floats, list[tuple[int, int]]]:
    """Each answer's score at a setting chosen without its fold, and where in the table each fold's setting is."""
    scores, chosen = np.zeros(len(ratings)), []
    for fold in np.unique(folds):
        inside = folds == fold
        chosen.append(_peak(_correlations(table[..., ~inside], ratings[~inside])))
        scores[inside] = table[chosen[-1]][inside]
    return scores, chosen


def _correlations(table: Floats, ratings: Floats) -> Floats:
    return np.array([correlation(by_threshold, ratings[None]) for by_threshold in table])


def _peak(curves: Floats) -> tuple[int, int]:
    """The row and column of the highest correlation."""
    return divmod(int(np.nan_to_num(curves, nan=-2).argmax()), len(THRESHOLDS))
