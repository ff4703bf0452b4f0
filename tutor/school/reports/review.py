"""The answers that a teacher should look at: disputed ones, doubtful ones, and common ones that fit nothing."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from sqlalchemy import Connection, func, select

from tutor.assessment.words import denies
from tutor.dialogue.state import State
from tutor.dialogue.turn import Turn
from tutor.matching.verdict import Label
from tutor.school.record import attempts, flags
from tutor.school.record.answers import stands_alone
from tutor.school.record.flags import Flag, Kind
from tutor.school.reports.conversation import Judgement, judgements
from tutor.school.storage import tables
from tutor.school.storage.tables import entries
from tutor.school.teaching import rulings
from tutor.text import one_line

if TYPE_CHECKING:
    from tutor.lsa.space import Space

RECENT = 500  # conversations, in which doubtful and unrecognised answers are looked for
SURE = 0.75  # the confidence from which a verdict is not doubtful
ALIKE = 0.7  # the cosine at which two answers are one belief
FREQUENT = 2  # students
_MOST_READ = 200  # distinct answers, so that the page opens quickly


@dataclass
class Answer:
    """One answer to one question, and everyone in a class who gave it."""

    class_id: int
    lesson: int
    question: str
    confidence: float
    attempt: str  # with `number`, the first turn in which it was given
    number: int
    student: int  # who gave it first
    students: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Doubt:
    answer: Answer
    words: str
    judgement: Judgement  # the least sure one


@dataclass(frozen=True)
class Belief:
    """Answers that say much the same, and match nothing in the lesson."""

    first: Answer
    words: list[str]  # the commonest first
    students: int


def waiting(connection: Connection, class_ids: Collection[int], kind: Kind, most: int | None = None) -> list[Flag]:
    table = tables.flags
    in_classes = tables.students.c.class_id.in_(class_ids)
    return flags.where(connection, table.c.handled.is_(None), table.c.kind == kind, in_classes, most=most)


def handled_distress(connection: Connection, class_ids: Collection[int]) -> list[Flag]:
    """The latest handled first."""
    table, in_classes = tables.flags, tables.students.c.class_id.in_(class_ids)
    found = flags.where(connection, table.c.handled.is_not(None), table.c.kind == Kind.DISTRESS, in_classes)
    return sorted(found, key=lambda flag: flag.handled or "", reverse=True)


def count_waiting(connection: Connection, class_ids: Collection[int], kind: Kind) -> int:
    query = select(func.count()).select_from(tables.flags).filter_by(handled=None, kind=kind).join(tables.students)
    return connection.scalar(query.where(tables.students.c.class_id.in_(class_ids))) or 0


def disputed_in(connection: Connection, flag: Flag) -> Judgement | None:
    """The verdict that a student disputes. None if the conversation has been deleted."""
    entry = attempts.entry(connection, flag.attempt, flag.number) if flag.attempt else None
    found = judgements(entry.turn, State(), {}, {}) if entry else []
    return next((one for one in found if one.wording == flag.claim), None)


class Queue:
    """An answer on which a teacher has ruled is left out, and so is one that is waiting among the disputes."""

    def __init__(self, connection: Connection, class_ids: Collection[int]) -> None:
        self._connection, self._class_ids = connection, class_ids

    def doubtful(self, most: int) -> list[Doubt]:
        """The least sure first."""
        found: list[Doubt] = []
        for answer in sorted(self._answers, key=lambda one: one.confidence)[:_MOST_READ]:
            if answer.confidence >= SURE or len(found) == most:
                break
            turn = self._turn(answer, 0)
            if doubts := _doubts(judgements(turn, self._turn(answer, -1).state, {}, {})):
                found.append(Doubt(answer, turn.trace.answer, min(doubts, key=lambda one: one.confidence or 0)))
        return sorted(found, key=lambda one: one.judgement.confidence or 0)

    def unrecognised(self, space: "Space") -> list[Belief]:
        """The commonest first."""
        by_question: dict[tuple[int, int, str], list[tuple[Answer, str]]] = defaultdict(list)
        for answer in sorted(self._answers, key=lambda one: -len(one.students))[:_MOST_READ]:
            if _fits_nothing(turn := self._turn(answer, 0)):
                by_question[answer.class_id, answer.lesson, answer.question].append(
                    (answer, one_line(turn.trace.answer))
                )
        beliefs = []
        for answers in by_question.values():
            for places in alike([words for _, words in answers], space):
                members = [answers[place] for place in places]
                holders = {student for answer, _ in members for student in answer.students}
                beliefs.append(Belief(members[0][0], [words for _, words in members], len(holders)))
        return sorted((one for one in beliefs if one.students >= FREQUENT), key=lambda one: -one.students)

    @cached_property
    def _answers(self) -> list[Answer]:
        table, pupil = tables.attempts, tables.students.c
        latest = select(*table.c["id", "student", "lesson"], pupil.class_id).join(tables.students)
        latest = latest.where(pupil.class_id.in_(self._class_ids), ~table.c.replaced)
        recent = latest.order_by(table.c.updated.desc()).limit(RECENT).subquery()
        columns = *recent.c["class_id", "lesson"], *entries.c["question", "confidence", "attempt", "number"]
        query = select(entries.c.answer_key, *columns, recent.c.student).join(recent, recent.c.id == entries.c.attempt)
        query = query.where(entries.c.answer_key.is_not(None), entries.c.confidence.is_not(None))
        found: dict[tuple[int | None, int, str], Answer] = {}
        for key, class_id, lesson, *rest in self._connection.execute(query.order_by(entries.c.id)):
            found.setdefault((class_id, lesson, key), Answer(class_id, lesson, *rest)).students.add(rest[-1])
        scope = tables.rulings.c.class_id
        held = rulings.standing(self._connection, scope.is_(None) | scope.in_(self._class_ids))
        ruled = {(one.class_id, one.lesson, one.answer_key) for one in held}
        flag = tables.flags.c
        disputed = select(pupil.class_id, flag.lesson, entries.c.answer_key).select_from(
            tables.flags.join(tables.students)
        )
        disputed = disputed.join(entries, (entries.c.attempt == flag.attempt) & (entries.c.number == flag.number))
        ruled |= set(map(tuple, self._connection.execute(disputed.where(flag.attempt.in_(select(recent.c.id))))))
        return [answer for key, answer in found.items() if key not in ruled and (None, *key[1:]) not in ruled]

    def _turn(self, answer: Answer, offset: int) -> Turn:
        entry = attempts.entry(self._connection, answer.attempt, answer.number + offset)
        assert entry
        return entry.turn


def alike(texts: Sequence[str], space: "Space") -> Iterator[list[int]]:
    """Groups of places. The first text not yet placed gathers all those like it. A text never joins its denial."""
    cosines, denied = space.cosines(texts, texts), [denies(text) for text in texts]
    left = list(range(len(texts)))
    while left:
        first, *rest = left
        members = [first, *(one for one in rest if cosines[first, one] >= ALIKE and denied[one] == denied[first])]
        yield members
        left = sorted(set(rest) - set(members))


def _doubts(judged: Sequence[Judgement]) -> list[Judgement]:
    """That an answer which was recognised did not also state some other claim is no doubt worth a teacher's time."""
    is_recognised = any(one.counted for one in judged)
    unsure = (one for one in judged if (one.confidence or 0) < SURE)
    return [one for one in unsure if not (is_recognised and one.label in (Label.IRRELEVANT, Label.NON_DOMAIN))]


def _fits_nothing(turn: Turn) -> bool:
    labels = {finding.label for finding in turn.trace.findings}
    is_an_attempt = bool(labels & {Label.IRRELEVANT, Label.CONTRADICTORY})
    return is_an_attempt and Label.CORRECT not in labels and stands_alone(turn)
