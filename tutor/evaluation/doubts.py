"""The real answers that a teacher should look at: those judged with least confidence, and those that fit nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tutor.curriculum.schema import MAX_TEXT, Claim, Curriculum, Question
from tutor.dialogue.turn import Finding, Turn
from tutor.matching.examples import graded_as
from tutor.matching.forms import as_typed
from tutor.matching.verdict import Label
from tutor.school.record.answers import stands_alone
from tutor.school.reports.review import FREQUENT, alike
from tutor.school.transcript import Transcript
from tutor.text import one_line

if TYPE_CHECKING:
    from tutor.lsa.space import Space

MOST_GROUPED = 2000  # distinct answers to a question, the commonest first


@dataclass
class Doubt:
    """One answer, and how it was judged against one expectation or misconception."""

    question: Question
    claim: Claim
    answer: str
    finding: Finding
    disputed: bool = False  # a student said that the tutor had missed it
    times: int = 0


@dataclass
class Group:
    """Answers that say much the same, and match nothing in the curriculum."""

    question: Question
    answers: list[str]  # the commonest first
    conversations: set[int] = field(default_factory=set)


class Doubts:
    """Gathers from conversations. What the curriculum has an example for is left out, so a review can be resumed."""

    def __init__(self, curriculum: Curriculum, conversations: Iterable[Transcript]) -> None:
        self._questions = {question.id: question for question in curriculum.questions}
        self._doubts: dict[tuple[object, ...], Doubt] = {}
        self._unmatched: dict[str, dict[tuple[str, ...], Group]] = {}
        self.answers = 0
        for number, conversation in enumerate(conversations):
            for entry in conversation.entries:
                if (question := self._questions.get(entry.turn.question or "")) and _can_be_an_example(entry.turn):
                    self._take(question, entry.turn, list(_judged(question, entry.turn)), number)

    def least_sure(self) -> list[Doubt]:
        """Disputed answers first, then by rising confidence."""
        return sorted(self._doubts.values(), key=lambda one: (not one.disputed, one.finding.confidence, -one.times))

    def frequent_unmatched(self, space: "Space") -> list[Group]:
        """Candidate misconceptions, the commonest first."""
        groups = (group for answers in self._unmatched.values() for group in _merged(list(answers.values()), space))
        frequent = (group for group in groups if len(group.conversations) >= FREQUENT)
        return sorted(frequent, key=lambda group: -len(group.conversations))

    def _take(self, question: Question, turn: Turn, judged: list[tuple[Claim, Finding]], conversation: int) -> None:
        answer = one_line(turn.trace.answer)
        typed = tuple(as_typed(answer))
        self.answers += bool(judged)
        if any(typed == tuple(as_typed(wording)) for claim in question.claims for wording in claim.target.wordings):
            return
        for claim, finding in judged:
            if graded_as(answer, claim.target.examples) is None:
                key = question.id, finding.misconception, claim.id, typed
                doubt = self._doubts.setdefault(key, Doubt(question, claim, answer, finding))
                doubt.disputed |= turn.needs_review
                doubt.times += not turn.needs_review
        labels = {graded_as(answer, claim.target.examples) for claim in question.claims}
        labels |= {finding.label for _, finding in judged}
        if labels & {Label.IRRELEVANT, Label.CONTRADICTORY} and Label.CORRECT not in labels and not turn.needs_review:
            group = self._unmatched.setdefault(question.id, {}).setdefault(typed, Group(question, [answer]))
            group.conversations.add(conversation)


def _can_be_an_example(turn: Turn) -> bool:
    """An example is read against the question alone."""
    return 0 < len(turn.trace.answer.strip()) <= MAX_TEXT and stands_alone(turn)


def _judged(question: Question, turn: Turn) -> Iterator[tuple[Claim, Finding]]:
    """The turn's findings on claims that we have in the same words, whichever file they came from."""
    for finding in turn.trace.findings:
        claims = question.misconceptions if finding.misconception else question.expectations
        for claim in claims:
            if claim.id == finding.target and claim.text == finding.text:
                yield claim, finding


def _merged(singles: list[Group], space: "Space") -> Iterator[Group]:
    singles = sorted(singles, key=lambda one: (-len(one.conversations), len(one.answers[0])))[:MOST_GROUPED]
    texts = [one.answers[0] for one in singles]
    for members in alike(texts, space):
        conversations = set().union(*(singles[one].conversations for one in members))
        yield Group(singles[members[0]].question, [texts[one] for one in members], conversations)
