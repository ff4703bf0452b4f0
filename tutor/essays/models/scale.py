"""The teacher's own scale."""

from collections.abc import Sequence

import numpy as np

from tutor.errors import TutorError
from tutor.essays.essay import Essay
from tutor.lsa.space import Floats

LEAST_GRADED = 10
_ROUNDING = 1e-9
_SLIP = 5  # a lone grade this many times any other was mistyped


def grades_of(graded: Sequence[Essay]) -> Floats:
    """The grades, if there are enough to learn from."""
    grades = np.array([essay.score for essay in graded], dtype=float)
    if not np.isfinite(grades).all():
        raise TutorError("One of the graded essays has no score. Give it a number, or leave it out.")
    if len(grades) < LEAST_GRADED:
        raise TutorError(
            f"Too few essays are graded: {len(grades)}. Grade at least {LEAST_GRADED}, weak and strong (50 or more is "
            "much better), or score against an expert text alone (--expert, without --graded)."
        )
    if grades.min() == grades.max():
        raise TutorError(f"Every graded essay has the grade {grades[0]:g}. Add some weaker and some stronger ones.")
    *others, top = np.sort(grades)
    if top > _SLIP * np.abs(others).max() > 0:
        raise TutorError(
            f"One essay has the grade {top:g}, and the rest have {others[0]:g} to {others[-1]:g}. "
            "Correct it, or leave that essay out."
        )
    return grades


def on_scale(estimates: Floats, known: Floats, grades: Floats) -> Floats:
    """The nearest of the teacher's grades to each estimate. `known` are the graded essays' own estimates.

    A regression pulls every essay toward the middle, so the estimates are first given the grades' mean and spread.
    """
    stretch = grades.std() / known.std() if known.std() > _ROUNDING * grades.std() else 0
    stretched = grades.mean() + stretch * (estimates - known.mean())
    used = np.unique(grades)
    return np.asarray(used[np.searchsorted((used[:-1] + used[1:]) / 2, stretched)])


def quadratic_kappa(first: Floats, second: Floats) -> float:
    """Agreement of two sets of grades on any scale: 1 is perfect, and 0 is chance."""
    by_chance = first.var() + second.var() + (first.mean() - second.mean()) ** 2
    return float(1 - np.mean((first - second) ** 2) / by_chance) if by_chance else 1.0
