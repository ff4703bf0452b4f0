"""Where a matcher goes wrong: how far its scores can be trusted, and its worst verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.evaluation.agreement.metrics import stand_ins
from tutor.evaluation.agreement.rated import Mark, RatedSet
from tutor.homework.answers import Answer
from tutor.lsa.space import Floats
from tutor.matching.verdict import Label, Verdict

BINS = 5
WORST = 5  # of each kind


@dataclass(frozen=True)
class Bin:
    """Answers of which a matcher claimed much the same, with the mean of its claims and of what people found."""

    claimed: float
    found: float
    answers: int


@dataclass(frozen=True)
class Disagreement:
    id: str | int
    question: str
    reference: str
    answer: str
    people: Mark
    matcher: Mark
    reasons: str


def by_score(rated: RatedSet, verdicts: Sequence[Verdict]) -> list[Bin]:
    """Scores against people's credit."""
    return _bins(np.array([verdict.score for verdict in verdicts]), rated.credits)


def by_confidence(rated: RatedSet, verdicts: Sequence[Verdict]) -> list[Bin]:
    """Confidence against the share of labels that people agree with."""
    counts_as = stand_ins(rated.labels)
    agreed = [counts_as.get(one.label, one.label) is gold for one, gold in zip(verdicts, rated.labels, strict=True)]
    return _bins(np.array([verdict.confidence for verdict in verdicts]), np.array(agreed, dtype=float))


def _bins(claimed: Floats, found: Floats) -> list[Bin]:
    bins = np.digitize(claimed, np.arange(1, BINS) / BINS)
    groups = (bins == one for one in np.unique(bins))
    return [Bin(float(claimed[group].mean()), float(found[group].mean()), int(group.sum())) for group in groups]


def worst(rated: RatedSet, verdicts: Sequence[Verdict]) -> list[Disagreement]:
    """The answers most wrongly praised, then the right ones most wrongly refused."""
    surest_first = sorted(zip(rated.answers, rated.marks, verdicts, strict=True), key=lambda row: -row[2].confidence)
    found = [
        _disagreement(answer, mark, verdict)
        for answer, mark, verdict in surest_first
        if (mark.label is Label.CORRECT) != (verdict.label is Label.CORRECT)
    ]
    found.sort(key=lambda one: -abs(one.people.credit - one.matcher.credit))
    distinct = list({(one.question, one.answer): one for one in found}.values())
    praised = [one for one in distinct if one.matcher.label is Label.CORRECT]
    refused = [one for one in distinct if one.matcher.label is not Label.CORRECT]
    return praised[:WORST] + refused[:WORST]


def _disagreement(answer: Answer, mark: Mark, verdict: Verdict) -> Disagreement:
    reference, ours = verdict.reference or answer.references[0], Mark(verdict.score, verdict.label)
    return Disagreement(answer.id, answer.question, reference, answer.answer, mark, ours, verdict.reasons)
