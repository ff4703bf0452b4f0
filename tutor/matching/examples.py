"""Learning at once from a teacher's graded answers.

The matcher's logits for one target are corrected by a Gaussian process fitted to the examples: an answer is moved
toward the grades of the examples that it resembles, as far as the matcher was wrong about those.
"""

import itertools
from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from tutor.language.words.lexicon import stem
from tutor.language.words.negation import is_negated
from tutor.language.words.tokens import tokenize
from tutor.lsa.space import Floats, unit_rows
from tutor.matching.evidence import Evidence
from tutor.matching.forms import as_typed
from tutor.matching.opposites import opposed_words
from tutor.matching.verdict import CREDIT, Example, Label, Target, Verdict

# The prior variance of a correction that is shared by all answers, by answers that the model reads alike,
# and by answers in the same words.
SHARED, READ_ALIKE, WORDED_ALIKE = 0.1, 1.0, 5.0
STEPS = 300


def graded_as(answer: str, examples: Sequence[Example]) -> Label | None:
    """The teacher's latest grade for this very answer."""
    typed = as_typed(answer) if examples else []
    return next((example.label for example in reversed(examples) if as_typed(example.text) == typed), None)


def teachers_verdict(answer: str, target: Target) -> Verdict | None:
    """The verdict on an answer that a teacher has graded, which nothing overrules."""
    if not (label := graded_as(answer, target.examples)):
        return None
    notes = () if label == Label.CORRECT else (f"A teacher graded this answer as {label}.",)
    matched = ((answer, "an answer that a teacher graded as correct"),) if label == Label.CORRECT else ()
    return Verdict(label, CREDIT[label], 1.0, target.wordings[0], matched, notes, computed=True)


class Corrections:
    """What one target's examples teach."""

    def __init__(self, examples: Sequence[Evidence], labels: Sequence[Label]) -> None:
        self._summaries = unit_rows(np.array([example.summary for example in examples], float))
        self._terms = [_terms(example.answer) for example in examples]
        self._words = [set(tokenize(example.answer)) for example in examples]
        kernel = np.array([self._likeness(example) for example in examples])
        grades = np.array([[label == one for one in Label] for label in labels], float)
        # At the mode, each example's pull equals the error that is left on it.
        self._pulls = np.zeros_like(grades)
        step = 1 / (1 + kernel.sum(axis=1).max() / 2)
        start = np.array([example.logits for example in examples])
        for _ in range(STEPS):
            self._pulls += step * (grades - softmax(start + kernel @ self._pulls, axis=1) - self._pulls)

    def of(self, evidence: Evidence) -> Floats:
        """What to add to an answer's logits."""
        return np.asarray(self._likeness(evidence) @ self._pulls)

    def _likeness(self, evidence: Evidence) -> Floats:
        """To each example; zero between an answer and its negation or opposite."""
        terms = _terms(evidence.answer)
        worded = np.array([len(terms & other) / (np.sqrt(len(terms) * len(other)) or 1) for other in self._terms])
        read = np.exp(4 * (self._summaries @ unit_rows(evidence.summary.astype(float)) - 1))
        likeness = SHARED + READ_ALIKE * read + WORDED_ALIKE * worded
        words = set(tokenize(evidence.answer))
        opposed = [is_negated(words) != is_negated(other) or bool(opposed_words(words, other)) for other in self._words]
        return np.where(opposed, 0.0, likeness)


def _terms(text: str) -> set[tuple[str, ...]]:
    """Words and pairs of neighbours, so that order counts."""
    words = [stem(word) for word in tokenize(text) if word not in ("the", "a", "an")]
    return {*((word,) for word in words), *itertools.pairwise(words)}
