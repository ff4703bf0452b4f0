"""Estimating each essay's grade without having seen it."""

from collections.abc import Callable

import numpy as np

from tutor.essays.models.paper import Places
from tutor.lsa.space import Floats

FOLDS = 5


def out_of_fold(estimate: Callable[[Places], Floats], grades: Floats) -> Floats:
    """Each essay's estimate from the other folds. `estimate` learns from the given places and answers for them all."""
    folds = np.empty(len(grades), dtype=int)
    folds[np.argsort(grades, kind="stable")] = np.arange(len(grades)) % FOLDS  # each fold gets its share of each grade
    estimates = np.empty(len(grades))
    for fold in range(FOLDS):
        estimates[folds == fold] = estimate(np.flatnonzero(folds != fold))[folds == fold]
    return estimates
