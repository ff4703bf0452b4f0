"""Simple graders that a matcher ought to beat."""

from collections.abc import Iterator
from statistics import mode

import numpy as np
from numpy.typing import NDArray

from tutor.evaluation.agreement.rated import RatedSet
from tutor.homework.answers import Answer
from tutor.language.words.tokens import content_words, tokenize
from tutor.lsa.space import Floats
from tutor.matching.verdict import Label

_CUTOFFS = np.linspace(0, 1, 21)  # as quantiles of the scores


def baselines(rated: RatedSet) -> Iterator[tuple[str, Floats | None, list[Label]]]:
    """Each baseline's name, its scores from 0 to 1 if it gives any, and its labels."""
    overlaps = np.array([word_overlap(one) for one in rated.answers])
    lengths = np.array([len(tokenize(one.answer)) for one in rated.answers]) * 1.0
    lengths /= max(lengths.max(), 1)
    yield "word overlap", overlaps, _labels(overlaps, rated)
    yield "answer length", lengths, _labels(lengths, rated)
    yield "commonest label", None, [mode(rated.labels)] * len(rated.answers)


def word_overlap(answer: Answer) -> float:
    """The share of a reference's main words that the answer has, for the reference where it is greatest."""
    said = set(content_words(answer.answer))
    references = (set(content_words(reference)) for reference in answer.references)
    return max(len(said & wanted) / max(len(wanted), 1) for wanted in references)


def _labels(scores: Floats, rated: RatedSet) -> list[Label]:
    """Scores from a cut-off up are correct, and the rest get people's commonest other label.

    Each fold uses the cut-off that has the best two-way F1 on the other folds.
    """
    correct, folds = np.array([label is Label.CORRECT for label in rated.labels]), rated.folds
    praised = np.zeros(len(scores), dtype=bool)
    for fold in np.unique(folds):
        if (others := folds != fold).any():
            cutoffs = np.quantile(scores[others], _CUTOFFS)
            guesses = scores[others] >= cutoffs[:, None]
            merit = _f1(guesses, correct[others]) + _f1(~guesses, ~correct[others])
            praised[~others] = scores[~others] >= cutoffs[merit.argmax()]
    otherwise = mode([label for label in rated.labels if label is not Label.CORRECT] or [Label.PARTIAL])
    return [Label.CORRECT if praise else otherwise for praise in praised]


def _f1(guesses: NDArray[np.bool_], truth: NDArray[np.bool_]) -> Floats:
    return np.asarray(2 * (guesses & truth).sum(axis=1) / np.maximum(guesses.sum(axis=1) + truth.sum(), 1))
