"""The class report: how one class did in one lesson, or in one assignment."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, func, select

from tutor.dialogue.credit.mark import Mark
from tutor.dialogue.state import Outcome
from tutor.school.intake.conversations import UNDATED
from tutor.school.people import students
from tutor.school.people.classes import Class
from tutor.school.people.students import Student
from tutor.school.record import flags
from tutor.school.record.flags import Flag, Kind
from tutor.school.reports.outcomes import SETTLED
from tutor.school.storage import tables
from tutor.school.storage.tables import attempts, ideas, marks, misconceptions
from tutor.school.teaching import assignments, lessons
from tutor.school.teaching.assignments import Assignment
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import now
from tutor.text import counted

FEW = 1 / 3  # of the students who met the idea that most did
STRUGGLING = 0.5  # mean credit on the ideas that a student has met
MANY_MISCONCEPTIONS = 2


class Summary(NamedTuple):
    finished: int  # students who have done every question
    mean: float | None  # of their marks. Unfinished work would only say how far a student has got.

    @staticmethod
    def of(given: Iterable[Mark | None]) -> "Summary":
        credits = [mark.credit for mark in given if mark and mark.done == mark.questions]
        return Summary(len(credits), fmean(credits) if credits else None)


@dataclass
class Tally:
    """How some ideas were settled. A skip counts, as nothing."""

    outcomes: Counter[Outcome] = field(default_factory=Counter)
    earned: float = 0.0

    @property
    def count(self) -> int:
        return self.outcomes.total()

    @property
    def credit(self) -> float:
        return self.earned / self.count if self.count else 0.0

    @staticmethod
    def of(figures: Sequence[Any]) -> "Tally":
        """From the columns of `_TALLY`."""
        return Tally(Counter(dict(zip(SETTLED, figures, strict=False))), figures[-1])


_TALLY = [*(func.count().filter(ideas.c.outcome == outcome) for outcome in SETTLED), func.sum(ideas.c.credit)]


@dataclass
class Line:
    """One student."""

    student: Student
    mark: Mark | None  # None if they have not begun
    turns: int = 0
    last_seen: str = ""
    ideas: Tally = field(default_factory=Tally)
    misconceptions: int = 0

    @property
    def concern(self) -> str:
        """Why they may need help, or "" if nothing says so."""
        if not self.turns:
            return "Has typed nothing."
        met, skipped = self.ideas.count, self.ideas.outcomes[Outcome.SKIPPED]
        reasons = []
        if met and self.ideas.credit < STRUGGLING:
            reasons.append(f"Earned {self.ideas.credit:.0%} on the {counted(met, 'idea')} met so far.")
            reasons += [f"Skipped {skipped}."] * bool(skipped)
        if self.misconceptions >= MANY_MISCONCEPTIONS:
            reasons.append(f"Stated {counted(self.misconceptions, 'misconception')}.")
        return " ".join(reasons)


@dataclass
class Idea:
    question: str  # its id
    id: str
    wording: str
    label: str  # such as "3b"
    tally: Tally


class Held(NamedTuple):
    """One student's misconception, and the turn in which they stated it."""

    student: Student
    words: str
    attempt: str
    number: int


@dataclass
class Misconception:
    question: str
    wording: str
    holders: list[Held] = field(default_factory=list)


class Cell(NamedTuple):
    """How one student came by one idea, and the turn that decided it."""

    idea: Idea
    outcome: Outcome
    credit: float
    hints: int
    prompts: int
    attempt: str
    number: int


class Report:
    """Each part is read when it is first asked for, so keep the connection open while the report is in use.

    `since` is a day. It leaves out earlier work, but a mark is always the student's whole mark.
    """

    def __init__(
        self,
        connection: Connection,
        group: Class,
        lesson: Lesson,
        assignment: Assignment | None = None,
        since: str = "",
    ) -> None:
        self.group, self.lesson, self.assignment, self.since = group, lesson, assignment, since
        self.title = assignment.title if assignment else lesson.title
        self.made = now()
        self._connection = connection
        self._in_class = select(tables.students.c.id).filter_by(class_id=group.id)

    @cached_property
    def students(self) -> dict[int, Student]:
        return {one.id: one for one in students.roster(self._connection, self.group.id)}

    @cached_property
    def lines(self) -> list[Line]:
        """By name: the whole class if it was set the lesson, and otherwise those who opened it."""
        run = self._connection.execute
        query = select(*marks.c["student", "credit", "done", "questions"]).where(*self._ours(marks))
        query = query.filter_by(assignment=self.assignment and self.assignment.id)
        marked = {student: Mark(*mark) for student, *mark in run(query)}
        lines = {id: Line(student, marked.get(id)) for id, student in self.students.items()}
        for student, turns, _, last in self._activity:
            lines[student].turns, lines[student].last_seen = turns, last
        settled = select(ideas.c.student, *_TALLY).where(*self._work(ideas)).group_by(ideas.c.student)
        for student, *figures in run(settled):
            lines[student].ideas = Tally.of(figures)
        for one in self.misconceptions:
            for held in one.holders:
                lines[held.student.id].misconceptions += 1
        is_set = any(one.lesson == self.lesson.id for one in assignments.of_class(self._connection, self.group.id))
        return [line for line in lines.values() if is_set or line.last_seen]

    @property
    def period(self) -> tuple[str, str] | None:
        """When the first and the last work in it was done. None if there is none that has a date."""
        times = [time for row in self._activity for time in row[2:] if time != UNDATED]
        return (max(self.since, min(times)), max(times)) if times else None

    @property
    def started(self) -> list[Line]:
        return [line for line in self.lines if line.turns]

    @property
    def silent(self) -> list[Line]:
        """Those who have typed nothing."""
        return [line for line in self.lines if not line.turns]

    @property
    def needing_help(self) -> list[Line]:
        return sorted((line for line in self.started if line.concern), key=lambda line: line.ideas.credit)

    @property
    def summary(self) -> Summary:
        return Summary.of(line.mark for line in self.lines)

    @cached_property
    def asks(self) -> dict[str, str]:
        """The wording of each question by id, in the lesson's order, and then those that the lesson no longer has."""
        asks = dict(self.lesson.questions)
        dropped = select(tables.results.c.question, func.max(tables.results.c.ask)).group_by(tables.results.c.question)
        dropped = dropped.where(*self._ours(tables.results), tables.results.c.question.not_in(asks))
        return asks | dict(self._connection.execute(dropped).all())

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {id: number for number, id in enumerate(self.asks, 1)}

    @cached_property
    def ideas(self) -> list[Idea]:
        """Those that anyone has met, in the lesson's order. A reworded idea is a new one."""
        columns = ideas.c["question", "id", "wording"]
        query = select(*columns, func.min(ideas.c.place).label("place"), *_TALLY).where(*self._work(ideas))
        rows = self._connection.execute(query.group_by(*columns)).all()
        found = []
        letters: Counter[str] = Counter()
        for row in sorted(rows, key=lambda row: (self.numbers[row.question], row.place, row.wording)):
            label = f"{self.numbers[row.question]}{_letter(letters[row.question])}"
            found.append(Idea(row.question, row.id, row.wording, label, Tally.of(list(row)[-len(_TALLY) :])))
            letters[row.question] += 1
        return found

    @property
    def by_difficulty(self) -> list[Idea]:
        """The hardest first, but those that few students have met last."""
        met = [one for one in self.ideas if one.tally.count]
        few = FEW * max((one.tally.count for one in met), default=0)
        return sorted(met, key=lambda one: (one.tally.count < few, one.tally.credit))

    @property
    def hardest(self) -> list[Idea]:
        """Those with which anyone needed help."""
        return [one for one in self.by_difficulty if one.tally.outcomes[Outcome.UNAIDED] < one.tally.count]

    @cached_property
    def misconceptions(self) -> list[Misconception]:
        """The commonest first."""
        columns = misconceptions.c["question", "wording", "student", "words", "attempt", "number"]
        found: dict[tuple[str, str], Misconception] = {}
        places = {id: place for place, id in enumerate(self.students)}
        rows = self._connection.execute(select(*columns).where(*self._work(misconceptions))).all()
        for question, wording, student, *turn in sorted(rows, key=lambda row: places[row.student]):
            one = found.setdefault((question, wording), Misconception(question, wording))
            one.holders.append(Held(self.students[student], *turn))
        return sorted(found.values(), key=lambda one: -len(one.holders))

    def flags(self, kind: Kind, most: int | None = None) -> list[Flag]:
        """Those that are waiting, however old, and then those of the period that have been handled."""
        flag, found = tables.flags.c, []
        for state in (flag.handled.is_(None), flag.handled.is_not(None) & (flag.at >= self.since)):
            found += flags.where(self._connection, *self._ours(tables.flags), flag.kind == kind, state, most=most)
        return found[:most]

    def cells(self, lines: Sequence[Line]) -> dict[int, list[Cell]]:
        """For each of these students, the ideas that they have met, in the lesson's order."""
        by_key = {(one.question, one.id, one.wording): (place, one) for place, one in enumerate(self.ideas)}
        columns = ideas.c["student", "question", "id", "wording", "outcome", "credit", "hints", "prompts"]
        query = select(*columns, ideas.c.attempt, ideas.c.number).where(ideas.c.outcome != Outcome.SPARE)
        query = query.where(*self._work(ideas), ideas.c.student.in_([line.student.id for line in lines]))
        found: dict[int, dict[int, Cell]] = defaultdict(dict)
        for student, question, id, wording, outcome, *rest in self._connection.execute(query):
            if known := by_key.get((question, id, wording)):  # otherwise it was met after the report was begun
                found[student][known[0]] = Cell(known[1], Outcome(outcome), *rest)
        return {line.student.id: [cell for _, cell in sorted(found[line.student.id].items())] for line in lines}

    @cached_property
    def _activity(self) -> list[tuple[int, int, str, str]]:
        """For each student: how many turns they typed, and their first and last times."""
        times = func.min(attempts.c.started), func.max(attempts.c.updated)
        query = select(attempts.c.student, func.sum(attempts.c.length - 1), *times).group_by(attempts.c.student)
        query = query.where(*self._ours(attempts), ~attempts.c.replaced, attempts.c.updated >= self.since)
        if self.assignment:
            worked = select(tables.results.c.student).where(*self._work(tables.results))
            query = query.where((attempts.c.assignment == self.assignment.id) | attempts.c.student.in_(worked))
        return [(row[0], row[1], row[2], row[3]) for row in self._connection.execute(query)]

    def _ours(self, table: Table) -> list[ColumnElement[bool]]:
        """Someone who joins while the report is being made is left for the next one."""
        known = self._in_class.where(tables.students.c.id <= max(self.students, default=0))
        return [table.c.lesson == self.lesson.id, table.c.student.in_(known)]

    def _work(self, table: Table) -> list[ColumnElement[bool]]:
        was_set = [table.c.question.in_(self.assignment.questions)] if self.assignment else []
        return [*self._ours(table), *was_set, *([table.c.at >= self.since] if self.since else [])]


def lessons_of(connection: Connection, class_id: int) -> list[Lesson]:
    """Those that the class was set, or that any of its students has opened."""
    worked = select(marks.c.lesson).join(tables.students).where(tables.students.c.class_id == class_id).distinct()
    ids = {*connection.scalars(worked), *(one.lesson for one in assignments.of_class(connection, class_id))}
    return sorted((one for one in lessons.every(connection) if one.id in ids), key=lambda one: one.title)


def reports_of(connection: Connection, groups: Collection[Class], since: str = "") -> Iterator[Report]:
    """A report for each lesson of each class."""
    for group in groups:
        for lesson in lessons_of(connection, group.id):
            if (report := Report(connection, group, lesson, since=since)).lines:
                yield report


def _letter(place: int) -> str:
    return chr(ord("a") + place % 26) * (1 + place // 26)
