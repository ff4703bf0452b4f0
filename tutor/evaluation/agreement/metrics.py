"""Measures of agreement between two judges. A figure that the data leave undefined is None, never NaN.

Each measure is a function of sums over the answers, so that a thousand resamples cost little more than one.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import betainc

from tutor.lsa.space import Floats
from tutor.matching.verdict import Label

RESAMPLES = 1000
FOLDS = 5
_INTERVAL = (2.5, 97.5)
_NO_VARIANCE = 1e-12  # what rounding leaves of a constant's, on a scale of 0 to 1
_PLACE = {label: place for place, label in enumerate(Label)}
_CORRECT, _CONTRADICTORY = _PLACE[Label.CORRECT], _PLACE[Label.CONTRADICTORY]
_NOT_CORRECT = (Label.IRRELEVANT, Label.NON_DOMAIN, Label.CONTRADICTORY, Label.PARTIAL)  # the most general first

Places = NDArray[np.intp]


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% bootstrap interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class ScoreAgreement:
    r: Estimate | None  # Pearson's
    p: float | None  # two-sided
    alpha: float | None  # Cronbach's


@dataclass(frozen=True)
class LabelAgreement:
    """The first four figures and the confusion matrix are over the labels that people used."""

    accuracy: Estimate | None
    macro_f1: Estimate | None
    weighted_f1: Estimate | None
    kappa: Estimate | None  # Cohen's
    false_praise: Estimate | None  # of the answers that people call contradictory, the share called correct
    false_blame: Estimate | None  # the reverse
    f1_2way: Estimate | None  # macro, correct against the rest
    f1_3way: Estimate | None  # weighted: correct, contradictory, the rest. Only if people tell the last two apart
    confusion: dict[Label, dict[Label, int]]  # people's label, then the other judge's


def compare_scores(scores: Floats, ratings: Floats) -> ScoreAgreement:
    """Both run from 0 to 1: alpha, unlike r, depends on the scales."""
    r = estimate(correlation(resample(moments(scores, ratings))))
    if r is None:
        return ScoreAgreement(None, None, None)
    freedom = len(scores) - 2
    p = float(betainc(freedom / 2, 0.5, 1 - r.value**2)) if freedom else 1.0
    total = float(np.var(scores + ratings))
    alpha = 2 * (1 - float(np.var(scores) + np.var(ratings)) / total) if total > _NO_VARIANCE else None
    return ScoreAgreement(r, p, alpha)


def compare_labels(said: Sequence[Label], gold: Sequence[Label], merge: bool = True) -> LabelAgreement:
    """With `merge`, a label that people never use counts as its stand-in."""
    size, used = len(Label), set(gold)
    cells = [_PLACE[theirs] * size + _PLACE[ours] for ours, theirs in zip(said, gold, strict=True)]
    counts = resample(np.eye(size * size)[cells]).reshape(-1, size, size)
    merged = _merge(counts, stand_ins(gold)) if merge else counts
    two_way = _merge(counts, dict.fromkeys(_NOT_CORRECT, Label.IRRELEVANT))
    three_way = _merge(counts, dict.fromkeys((Label.PARTIAL, Label.NON_DOMAIN), Label.IRRELEVANT))
    shown = [label for label in Label if label in used or merged[0, :, _PLACE[label]].any()]
    return LabelAgreement(
        accuracy=estimate(_accuracy(merged)),
        macro_f1=estimate(_f1(merged, weighted=False)),
        weighted_f1=estimate(_f1(merged, weighted=True)),
        kappa=estimate(_kappa(merged)),
        false_praise=estimate(_ratio(counts[:, _CONTRADICTORY, _CORRECT], counts[:, _CONTRADICTORY].sum(axis=1))),
        false_blame=estimate(_ratio(counts[:, _CORRECT, _CONTRADICTORY], counts[:, _CORRECT].sum(axis=1))),
        f1_2way=estimate(_f1(two_way, weighted=False)),
        f1_3way=estimate(_f1(three_way, weighted=True)) if used & {Label.IRRELEVANT, Label.NON_DOMAIN} else None,
        confusion={row: {one: int(merged[0, _PLACE[row], _PLACE[one]]) for one in shown} for row in shown},
    )


def stand_ins(gold: Iterable[Label]) -> dict[Label, Label]:
    """What each label that people never use counts as: to a teacher who marks right or wrong, irrelevant is wrong."""
    used = set(gold)
    stand_in = next((label for label in _NOT_CORRECT if label in used), None)
    return {label: stand_in for label in _NOT_CORRECT if stand_in and label not in used}


def moments(first: Floats, second: Floats) -> Floats:
    """Along a new last axis, the terms whose sums give a correlation."""
    x, y = np.broadcast_arrays(first, second)
    return np.stack([np.ones(x.shape), x, y, x * x, y * y, x * y], axis=-1)


def correlation(sums: Floats) -> Floats:
    """Pearson's r from summed `moments`; NaN where either side is constant."""
    _, x, y, xx, yy, xy = np.moveaxis(_ratio(sums, sums[..., :1]), -1, 0)
    first, second = (np.where(variance > _NO_VARIANCE, variance, 0) for variance in (xx - x * x, yy - y * y))
    return np.asarray(np.clip(_ratio(xy - x * y, np.sqrt(first * second)), -1, 1))


def resample(rows: Floats) -> Floats:
    """The sum of the rows, followed by that of each resample. The same number of rows is always resampled alike."""
    draw, count = np.random.default_rng(0).integers, len(rows)
    sums = [np.bincount(draw(count, size=count), minlength=count) @ rows for _ in range(RESAMPLES)]
    return np.array([rows.sum(axis=0), *sums])


def estimate(figures: Floats) -> Estimate | None:
    """From a figure on the data, followed by the same on each resample."""
    if np.isnan(figures[0]):
        return None
    return Estimate(float(figures[0]), *map(float, np.nanpercentile(figures, _INTERVAL)))


def defined(figure: float) -> float | None:
    return None if np.isnan(figure) else float(figure)


def numbered(keys: Iterable[Hashable]) -> Places:
    """A number for each key, from 0, the same for equal keys."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)


def _merge(counts: Floats, counts_as: dict[Label, Label]) -> Floats:
    moves = np.eye(len(Label))[[_PLACE[counts_as.get(label, label)] for label in Label]]
    return np.asarray(moves.T @ counts @ moves)


def _accuracy(counts: Floats) -> Floats:
    return _ratio(np.trace(counts, axis1=1, axis2=2), counts.sum(axis=(1, 2)))


def _f1(counts: Floats, weighted: bool) -> Floats:
    """The mean over the labels that people gave."""
    theirs, ours = counts.sum(axis=2), counts.sum(axis=1)
    each = 2 * np.diagonal(counts, axis1=1, axis2=2) / np.maximum(theirs + ours, 1)
    return np.asarray(np.average(each, axis=1, weights=theirs if weighted else theirs > 0))


def _kappa(counts: Floats) -> Floats:
    chance = (counts.sum(axis=2) * counts.sum(axis=1)).sum(axis=1) / counts.sum(axis=(1, 2)) ** 2
    return _ratio(_accuracy(counts) - chance, 1 - chance)


def _ratio(above: Floats, below: Floats) -> Floats:
    return np.asarray(above / np.where(below > 0, below, np.nan))
