"""Measures of agreement between two judges. A figure that the data leave undefined is None, never NaN.

Figures about labels are computed from a stack of confusion matrices, one for each bootstrap resample. scikit-learn
gives the same figures, as the tests check, but takes a call for each resample, which adds minutes to a report.
"""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats

from tutor.lsa.space import Floats
from tutor.matching.verdict import Label

RESAMPLES = 1000
_INTERVAL = (2.5, 97.5)
_DECIMALS = 9  # scores that differ only beyond these are equal
_RESAMPLED_AT_ONCE = 1_000_000  # scores; this bounds the memory that a large table takes
_INDEX = {label: index for index, label in enumerate(Label)}
_NOT_CORRECT = (Label.IRRELEVANT, Label.NON_DOMAIN, Label.CONTRADICTORY, Label.PARTIAL)  # the most general first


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
    false_blame: Estimate | None  # of the answers that people call correct, the share called contradictory
    f1_2way: Estimate | None  # macro, correct against the rest
    f1_3way: Estimate | None  # weighted: correct, contradictory, the rest. Only if people tell the last two apart
    confusion: dict[Label, dict[Label, int]]  # people's label, then the other judge's


def compare_scores(scores: Floats, ratings: Floats) -> ScoreAgreement:
    """Both must run from 0 to 1, because alpha depends on their scales."""
    r = correlation(scores, ratings)
    if np.isnan(r):
        return ScoreAgreement(None, None, None)
    batch = max(_RESAMPLED_AT_ONCE // len(scores), 1)
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a resample may hold one score only
        resampled = stats.bootstrap(
            (scores, ratings), correlation, n_resamples=RESAMPLES, batch=batch, paired=True, method="percentile", rng=0
        )
    total = round(float(np.var(scores + ratings)), _DECIMALS)
    alpha = 2 * (1 - float(np.var(scores) + np.var(ratings)) / total) if total else None
    p = float(stats.pearsonr(scores, ratings).pvalue)
    return ScoreAgreement(estimate(np.append(r, resampled.bootstrap_distribution)), p, alpha)


def correlation(scores: Floats, ratings: Floats, axis: int = -1) -> Floats:
    """Pearson's r along an axis, or NaN where either side has only one value."""
    if scores.shape[axis] < 2:
        return np.full(np.delete(scores.shape, axis), np.nan)
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        return np.asarray(stats.pearsonr(scores.round(_DECIMALS), ratings.round(_DECIMALS), axis=axis).statistic)


def compare_labels(said: Sequence[Label], gold: Sequence[Label], merge: bool = True) -> LabelAgreement:
    """`gold` holds people's labels. With `merge`, a label that they never use counts as the nearest that they do."""
    used, counts = set(gold), _confusion_matrices(said, gold)
    merged = _merge(counts, nearest_labels(gold)) if merge else counts
    two_way = _merge(counts, dict.fromkeys(_NOT_CORRECT, Label.IRRELEVANT))
    three_way = _merge(counts, dict.fromkeys((Label.PARTIAL, Label.NON_DOMAIN), Label.IRRELEVANT))
    shown = [label for label in Label if label in used or merged[0, :, _INDEX[label]].any()]
    return LabelAgreement(
        accuracy=estimate(_accuracy(merged)),
        macro_f1=estimate(_f1(merged, weighted=False)),
        weighted_f1=estimate(_f1(merged, weighted=True)),
        kappa=estimate(_kappa(merged)),
        false_praise=estimate(_share_mistaken(counts, Label.CONTRADICTORY, Label.CORRECT)),
        false_blame=estimate(_share_mistaken(counts, Label.CORRECT, Label.CONTRADICTORY)),
        f1_2way=estimate(_f1(two_way, weighted=False)),
        f1_3way=estimate(_f1(three_way, weighted=True)) if used & {Label.IRRELEVANT, Label.NON_DOMAIN} else None,
        confusion={row: {one: int(merged[0, _INDEX[row], _INDEX[one]]) for one in shown} for row in shown},
    )


def nearest_labels(gold: Iterable[Label]) -> dict[Label, Label]:
    """What each label that people never use counts as: to a teacher who marks right or wrong, irrelevant is wrong."""
    used = set(gold)
    nearest = next((label for label in _NOT_CORRECT if label in used), None)
    return {label: nearest for label in _NOT_CORRECT if nearest and label not in used}


def estimate(figures: Floats) -> Estimate | None:
    """`figures` holds a figure on the data, followed by the same figure on each resample."""
    if np.isnan(figures[0]):
        return None
    return Estimate(float(figures[0]), *map(float, np.nanpercentile(figures, _INTERVAL)))


def _confusion_matrices(said: Sequence[Label], gold: Sequence[Label]) -> Floats:
    """The matrix of the data, with a row for each of people's labels, followed by that of each resample."""
    size = len(Label)
    cells = [_INDEX[theirs] * size + _INDEX[ours] for ours, theirs in zip(said, gold, strict=True)]
    counts = np.bincount(cells, minlength=size * size)
    resamples = np.random.default_rng(0).multinomial(len(cells), counts / len(cells), RESAMPLES)
    return np.vstack([counts, resamples]).reshape(-1, size, size).astype(float)


def _merge(counts: Floats, counts_as: dict[Label, Label]) -> Floats:
    moves = np.eye(len(Label))[[_INDEX[counts_as.get(label, label)] for label in Label]]
    return np.asarray(moves.T @ counts @ moves)


def _share_mistaken(counts: Floats, gold: Label, said: Label) -> Floats:
    row = counts[:, _INDEX[gold]]
    return _ratio(row[:, _INDEX[said]], row.sum(axis=1))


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
