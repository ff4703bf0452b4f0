"""The default model: a ridge regression on an essay's wording, blended with trees on its LSA vector and its extent.

The wording records only whether something is said, so saying it again changes nothing.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.linear_model import Ridge

from tutor.essays.models.folds import out_of_fold
from tutor.essays.models.paper import Places
from tutor.essays.vocabulary import prefix, telling_words
from tutor.language.words.tokens import tokenize
from tutor.lsa.build import tally
from tutor.lsa.corpus import split_sentences
from tutor.lsa.space import Floats, Space, unit_rows
from tutor.lsa.store import general_space

# Chosen by cross-validation among graded essays.
_RIDGE_SHARE = 0.5
_RIDGE_PENALTY = 10
_EXTENT_WEIGHT = 0.3
_PRIOR_ESSAYS = 10
_LEAST_ESSAYS = 3  # a feature found in fewer graded essays is left out
_LSA_DIMENSIONS = 30
_COMMON_PREFIXES = 300
_LONG_WORD = 7


class Blend:
    """The features of some essays. The graded ones among them are given by their places."""

    def __init__(self, texts: Sequence[str], space: Space) -> None:
        words = [tokenize(text) for text in texts]
        telling = [telling_words(text) for text in texts]
        self._prefixes = _present([list(map(prefix, essay)) for essay in telling])
        self._wording = [
            _letter_groups(telling),
            _present(map(_words_and_pairs, words)),
            _present(map(_words_near_each_other, telling)),
        ]
        self._extent = np.sqrt([_extent(*essay) for essay in zip(texts, words, telling, strict=True)])
        self._meaning = unit_rows(
            space.truncated(_LSA_DIMENSIONS).vectors([" ".join(sorted(set(one))) for one in telling])
        )

    def estimate(self, graded: Places, grades: Floats, hold_out: bool = True) -> Floats:
        """A grade for every essay. With `hold_out`, a graded essay's too is made without its own grade."""
        linear = self._linear(graded, grades)
        if hold_out:
            linear[graded] = out_of_fold(lambda kept: self._linear(graded[kept], grades[kept])[graded], grades)
        return _RIDGE_SHARE * linear + (1 - _RIDGE_SHARE) * self._trees(graded, grades)

    def _linear(self, graded: Places, grades: Floats) -> Floats:
        extent = (self._extent - self._extent[graded].mean(axis=0)) / self._extent[graded].std(axis=0).clip(min=1e-6)
        blocks = [_weighted(block, graded, grades) for block in self._wording]
        inputs = hstack([*blocks, csr_array(_EXTENT_WEIGHT * extent)], format="csr")
        return np.asarray(Ridge(_RIDGE_PENALTY, solver="sparse_cg").fit(inputs[graded], grades).predict(inputs))

    def _trees(self, graded: Places, grades: Floats) -> Floats:
        counts = self._prefixes[graded].sum(axis=0)
        common = np.argsort(-counts, kind="stable")[: min(_COMMON_PREFIXES, np.count_nonzero(counts))]
        inputs = np.column_stack([self._extent, self._meaning, self._prefixes[:, common].toarray()])
        trees = ExtraTreesRegressor(
            150, min_samples_leaf=2, max_features=0.3, bootstrap=True, oob_score=True, random_state=0
        ).fit(inputs[graded], grades)
        estimates: Floats = trees.predict(inputs)
        estimates[graded] = trees.oob_prediction_
        return estimates


def _weighted(features: csr_array, graded: Places, grades: Floats) -> csr_array:
    """Features scaled by how much each moves the grade, so that the penalty falls hardest on those that do not."""
    known = features[graded]
    counts = known.sum(axis=0)
    kept = np.flatnonzero(counts >= _LEAST_ESSAYS)
    weights = np.sqrt(np.abs((grades - grades.mean()) @ known) / (counts + _PRIOR_ESSAYS))[kept]
    typical_length = np.sqrt(counts[kept] @ weights**2 / len(graded))
    return features[:, kept].multiply(weights / (typical_length or 1)).tocsr()


def _present(essays: Iterable[list[str]]) -> csr_array:
    return _whether(tally(essays)[1])


def _whether(counts: csr_array) -> csr_array:
    counts.sum_duplicates()
    return counts.sign()


def _letter_groups(essays: Iterable[list[str]]) -> csr_array:
    """Runs of three to five letters, by which a misspelt word still counts."""
    words, counts = tally(essays)
    spaced = (f" {word} " for word in words)
    groups = ([word[at : at + size] for size in (3, 4, 5) for at in range(len(word) - size + 1)] for word in spaced)
    return _whether(counts @ tally(groups)[1])


def _words_and_pairs(words: Sequence[str]) -> list[str]:
    prefixes = list(map(prefix, words))
    return prefixes + list(map(" ".join, pairwise(prefixes)))


def _words_near_each_other(words: Sequence[str]) -> list[str]:
    prefixes = list(map(prefix, words))
    return [" ".join(sorted(pair)) for gap in (1, 2, 3) for pair in zip(prefixes, prefixes[gap:], strict=False)]


def _extent(text: str, words: Sequence[str], telling: Sequence[str]) -> list[int]:
    """How much is said: different words (all, telling, long, well spelt), word pairs, letters and sentences."""
    different = set(telling)
    return [
        len(set(words)),
        len(different),
        sum(len(word) >= _LONG_WORD for word in different),
        sum(word in general_space() for word in different),
        len(set(pairwise(words))),
        sum(map(len, different)),
        len(split_sentences(text)),
    ]
