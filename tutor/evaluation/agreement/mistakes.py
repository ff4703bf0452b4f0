"""Where a matcher goes wrong: how far its scores can be trusted, and its worst verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from tutor.evaluation.agreement.metrics import nearest_labels
from tutor.evaluation.agreement.rated import Mark, RatedSet
from tutor.homework.answers import Answer
from tutor.lsa.space import Floats
from tutor.matching.verdict import Label, Verdict

BINS = 5
WORST = 5  # of each kind


@dataclass(frozen=True)
class Bin:
    """Answers that got a similar score or confidence: the mean of that (`claimed`), and of people's view (`found`)."""

    claimed: float
    found: float
    answers: int


class Mistake(StrEnum):
    PRAISED = "praised"  # the matcher calls it correct, and people do not
    REFUSED = "refused"  # people call it correct, and the matcher does not
    MISLABELLED = "mislabelled"  # neither calls it correct, but their labels differ

    @staticmethod
    def of(people: Label, matcher: Label) -> "Mistake | None":
        if people is matcher:
            return None
        if matcher is Label.CORRECT:
            return Mistake.PRAISED
        return Mistake.REFUSED if people is Label.CORRECT else Mistake.MISLABELLED


@dataclass(frozen=True)
class Disagreement:
    kind: Mistake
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
    counts_as = nearest_labels(rated.labels)
    agreed = [counts_as.get(one.label, one.label) is gold for one, gold in zip(verdicts, rated.labels, strict=True)]
    return _bins(np.array([verdict.confidence for verdict in verdicts]), np.array(agreed, dtype=float))


def _bins(claimed: Floats, found: Floats) -> list[Bin]:
    bins = np.digitize(claimed, np.arange(1, BINS) / BINS)
    groups = (bins == one for one in np.unique(bins))
    return [Bin(float(claimed[group].mean()), float(found[group].mean()), int(group.sum())) for group in groups]


def worst(rated: RatedSet, verdicts: Sequence[Verdict]) -> list[Disagreement]:
    """The worst few of each kind of mistake in the confusion matrix: the widest gaps in credit, then the surest."""
    counts_as = nearest_labels(rated.labels)
    rows = sorted(
        zip(rated.answers, rated.marks, verdicts, strict=True),
        key=lambda row: (-abs(row[1].credit - row[2].score), -row[2].confidence),
    )
    found: dict[Mistake, dict[tuple[str, str], Disagreement]] = {kind: {} for kind in Mistake}
    for answer, mark, verdict in rows:
        if (kind := Mistake.of(mark.label, counts_as.get(verdict.label, verdict.label))) and len(found[kind]) < WORST:
            found[kind].setdefault((answer.question, answer.answer), _disagreement(kind, answer, mark, verdict))
    return [one for of_kind in found.values() for one in of_kind.values()]


def _disagreement(kind: Mistake, answer: Answer, mark: Mark, verdict: Verdict) -> Disagreement:
    reference, ours = verdict.reference or answer.references[0], Mark(verdict.score, verdict.label)
    return Disagreement(kind, answer.id, answer.question, reference, answer.answer, mark, ours, verdict.reasons)
