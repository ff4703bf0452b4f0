"""The measures of the 1997 paper. Each method takes one or two of them, and a linear regression weighs those."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import nnls

from tutor.essays.background import Background
from tutor.language.words.tokens import content_words, tokenize
from tutor.lsa.space import Floats, Space, unit_rows

Places = NDArray[np.intp]

NEEDS_EXPERT = ("method-2", "technical", "non-technical")
NEIGHBORS = 10
_ROWS_AT_ONCE = 256  # so that memory grows with the number of essays, not with its square


class Measures:
    """The paper's measures of some essays. The graded ones among them are given by their places."""

    def __init__(self, texts: Sequence[str], space: Space, background: Background) -> None:
        self.texts = texts
        self._space = space
        self._background = background

    def estimate(self, method: str, graded: Places, grades: Floats) -> Floats:
        """A grade for every essay. No graded essay is its own neighbour."""
        measures = self.of(method, graded, grades)
        centred = measures - measures[graded].mean(axis=0)
        # No weight may be negative. Among few essays, leaving one out makes its neighbours' mean run against its grade.
        weights, _ = nnls(centred[graded], grades - grades.mean())
        return np.asarray(grades.mean() + centred @ weights)

    def of(self, method: str, graded: Places, grades: Floats) -> Floats:
        """A row for each essay, and a column for each of the method's measures: quality first, then quantity."""
        match method:
            case "method-1":
                columns = [neighbors_grade(self._vectors, graded, grades), self._lengths]
            case "method-2":
                columns = [self._expert_cosines, self._lengths]
            case "technical" | "non-technical":
                return self._vocabularies[method].of("method-2", graded, grades)
            case "vector-length":
                columns = [self._lengths]
            case "scaling":
                columns = [one_dimension(self._vectors, graded)]
            case _:
                words = {"word-count": tokenize, "content-word-count": content_words}[method]
                columns = [np.array([len(words(text)) for text in self.texts], dtype=float)]
        return np.column_stack(columns)

    def against_expert(self, method: str) -> Floats:
        """With no grades to weigh them by: the geometric mean of the cosine and the share of the expert's length."""
        if method != "method-2":
            return self._vocabularies[method].against_expert("method-2")
        share = self._lengths / (self._space.length(self._background.expert) or 1)
        return np.asarray(np.sqrt(self._expert_cosines.clip(0, 1) * share.clip(0, 1)))

    @cached_property
    def _vectors(self) -> Floats:
        return self._space.vectors(self.texts)

    @cached_property
    def _lengths(self) -> Floats:
        return np.asarray(np.linalg.norm(self._vectors, axis=1))

    @cached_property
    def _expert_cosines(self) -> Floats:
        return unit_rows(self._vectors) @ unit_rows(self._space.vector(self._background.expert))

    @cached_property
    def _vocabularies(self) -> dict[str, "Measures"]:
        """The same essays with only their technical words, and with only the others."""
        terms = self._background.technical_words(self.texts)

        def only(technical: bool) -> Measures:
            texts = [" ".join(word for word in tokenize(text) if (word in terms) == technical) for text in self.texts]
            return Measures(texts, self._space, self._background)

        return {"technical": only(True), "non-technical": only(False)}


def neighbors_grade(vectors: Floats, graded: Places, grades: Floats) -> Floats:
    """The cosine-weighted mean grade of the ten nearest other graded essays; the lowest grade if none is near."""
    directions = unit_rows(vectors)
    known = directions[graded].T
    count = min(NEIGHBORS, len(graded))
    means = np.full(len(vectors), grades.min())
    for rows in np.array_split(np.arange(len(vectors)), len(vectors) // _ROWS_AT_ONCE + 1):
        cosines = np.where(rows[:, None] == graded, 0, (directions[rows] @ known).round(9))
        nearest = np.argpartition(-cosines, count - 1, axis=1)[:, :count]
        weights = np.take_along_axis(cosines, nearest, axis=1).clip(min=0)
        found = weights.any(axis=1)
        means[rows[found]] = np.average(grades[nearest[found]], axis=1, weights=weights[found])
    return means


def one_dimension(vectors: Floats, graded: Places) -> Floats:
    """Classical scaling of the graded essays' cosines to one dimension, along which longer vectors lie higher.

    That is the first principal component of their directions, which needs no matrix of every pair.
    """
    directions = unit_rows(vectors)
    centred = directions - directions[graded].mean(axis=0)
    positions: Floats = centred @ np.linalg.eigh(centred[graded].T @ centred[graded])[1][:, -1]
    return positions if positions[graded] @ np.linalg.norm(vectors[graded], axis=1) >= 0 else -positions
