"""Attempts: one student's conversations about one lesson. Each is a transcript that only grows."""

import json
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, func, literal, select

from tutor.curriculum.schema import Curriculum
from tutor.dialogue.credit.mark import with_mark
from tutor.dialogue.state import Result, Visit, Work
from tutor.dialogue.turn import Turn
from tutor.language.speech_acts import SpeechAct
from tutor.school.record import flags, marks
from tutor.school.record.answers import key_of
from tutor.school.record.standing import Snapshot
from tutor.school.record.wording import Wording
from tutor.school.storage import tables
from tutor.school.storage.tables import attempts, entries
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import Entry, Header, Transcript, now
from tutor.text import encodable


@dataclass(frozen=True)
class Attempt:
    id: str
    student: int
    lesson: int
    version: int | None  # None if it began on a version that the database never held
    assignment: int | None
    questions: list[str]  # the ids of those that were set; one sitting may ask only some
    length: int  # in turns, with the opening, so also the number of the next
    started: str
    updated: str
    question: str | None  # the one in hand; None once all are closed
    done: bool  # it ended, or the student left
    stuck: int  # turns on this question since the student last earned credit
    family: str  # shared by a conversation and its edited copies
    replaced: bool  # by an edited copy


def begin(
    connection: Connection,
    student: int,
    lesson: Lesson,
    header: Header,
    assignment: int | None = None,
    id: str | None = None,
) -> Attempt:
    """A conversation on `lesson.version` that has no turns yet."""
    id, started = id or secrets.token_hex(16), header.started or now()
    row = {"id": id, "family": id, "student": student, "lesson": lesson.id, "version": lesson.version, "length": 0}
    row |= {"assignment": assignment, "questions": list(header.assigned or header.questions)}
    row |= {"started": started, "updated": started, "header": json.dumps(header.to_dict())}
    return Attempt(*connection.execute(attempts.insert().values(row).returning(*_COLUMNS)).one())


def append(connection: Connection, attempt: Attempt, entry: Entry, curriculum: Curriculum) -> Entry | None:
    """Add a turn, and derive its marks and flags. `curriculum` is that of the tutor who gave it.

    Returns the entry as the student must be shown it, since a closing report holds the mark from the whole record.
    Returns None if the attempt has grown or gone since it was read: of two servers that try at once, one succeeds.
    """
    entry = replace(entry, at=entry.at or now())
    if not store(connection, attempt, [entry], Wording.of(curriculum)):
        return None
    shown = replace(entry, turn=as_told(connection, attempt, entry.turn))
    if shown.turn is not entry.turn:
        annotate(connection, attempt.id, attempt.length, {"entry": _line(shown)})
    return shown


def store(connection: Connection, attempt: Attempt, new: Sequence[Entry], wording: Wording) -> bool:
    """As `append`, for turns that the student has been shown already."""
    marks.lock_students(connection, [attempt.student])
    last = entry(connection, attempt.id, attempt.length - 1)
    work, stuck, rows = last.turn.state.work if last else None, attempt.stuck, []
    for number, one in enumerate(new, attempt.length):
        rows.append(_row(one, work, wording) | {"attempt": attempt.id, "number": number})
        stuck = 0 if _moved_on(work, one.turn) else stuck + (one.said is not None)
        work = one.turn.state.work
    grown = {"length": attempt.length + len(new), "updated": new[-1].at, "replaced": False, "stuck": stuck}
    grown |= {"question": work and work.visit.question, "done": new[-1].turn.done}
    as_read = {"read_id": attempt.id, "read_student": attempt.student, "read_length": attempt.length}
    if not connection.execute(_GROW, as_read | grown).rowcount:
        return False
    connection.execute(entries.insert(), rows)
    for number, one in enumerate(new, attempt.length):
        flags.raise_for(connection, attempt.student, attempt.lesson, attempt.id, number, one, wording)
    answered = {str(row["question"]) for row in rows if row["snapshot"]}
    if answered or not attempt.length:
        marks.refresh(connection, attempt.student, attempt.lesson, answered)
    return True


def as_told(connection: Connection, attempt: Attempt, turn: Turn) -> Turn:
    """A turn whose closing report, if it has one, gives the student's mark from the whole record."""
    if not turn.done:
        return turn
    mark = marks.of(connection, attempt.student, attempt.lesson, attempt.assignment)
    if not mark:
        return turn
    counting = marks.results(connection, attempt.student, attempt.lesson)
    return with_mark(turn, mark, counting, marks.is_ruled(connection, attempt.id))


def annotate(connection: Connection, id: str, number: int, values: Mapping[str, Any]) -> None:
    """Fill in columns of a turn that has just been added."""
    connection.execute(_ANNOTATE, {"of_attempt": id, "of_number": number, **values})


def branch(connection: Connection, attempt: Attempt, number: int) -> Attempt:
    """A new conversation with the same turns up to and including `number`. The original still counts for the mark."""
    id = secrets.token_hex(16)
    same = connection.execute(select(attempts).filter_by(id=attempt.id)).one()._asdict()
    new = attempts.insert().values(same | {"id": id, "length": number + 1, "history": None})
    copy = Attempt(*connection.execute(new.returning(*_COLUMNS)).one())
    names = [name for name in entries.c.keys() if name not in ("id", "attempt")]  # noqa: SIM118 (it iterates columns)
    shared = select(literal(id), *entries.c[*names]).where(entries.c.attempt == attempt.id, entries.c.number <= number)
    connection.execute(entries.insert().from_select(["attempt", *names], shared.order_by(entries.c.number)))
    return copy


def delete(connection: Connection, attempt: Attempt) -> None:
    """Remove a conversation and what it earned. Its flags stay, and so does a student who has any."""
    marks.lock_students(connection, [attempt.student])
    connection.execute(attempts.delete().filter_by(id=attempt.id))
    marks.refresh_student(connection, attempt.student)
    kept = (select(table).filter_by(student=attempt.student).exists() for table in (attempts, tables.flags))
    connection.execute(tables.students.delete().filter_by(id=attempt.student).where(*(~one for one in kept)))


def get(connection: Connection, id: str) -> Attempt | None:
    row = connection.execute(_ATTEMPT, {"id": id}).first()
    return Attempt(*row) if row else None


def of_student(connection: Connection, student: int) -> list[Attempt]:
    return where(connection, attempts.c.student == student)


def where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Attempt]:
    """The longest idle first."""
    query = select(*_COLUMNS).where(*conditions).order_by(*_LONGEST_IDLE)
    return [Attempt(*row) for row in connection.execute(query)]


def entry(connection: Connection, id: str, number: int) -> Entry | None:
    line = connection.scalar(_ENTRY, {"id": id, "number": number})
    return entry_of(line) if line else None


def entry_of(line: str) -> Entry:
    return Entry.from_dict(json.loads(line))


def transcript(connection: Connection, id: str) -> Transcript | None:
    return next(iter(list(transcripts(connection, attempts.c.id == id))), None)


def transcripts(connection: Connection, *conditions: ColumnElement[bool]) -> Iterator[Transcript]:
    """The conversations, the longest idle first. One at a time is in memory."""
    query = select(attempts.c.id, attempts.c.header, entries.c.entry).join(entries).where(*conditions)
    query = query.order_by(*_LONGEST_IDLE, entries.c.number).execution_options(yield_per=500)
    for (_, header), own in groupby(connection.execute(query), key=lambda row: (row.id, row.header)):
        yield Transcript(Header.from_dict(json.loads(header)), [entry_of(row.entry) for row in own])


_COLUMNS = [attempts.c[field.name] for field in fields(Attempt)]
_turns = entries.alias()
_LONGEST_IDLE = (  # times are only to the second
    attempts.c.updated,
    select(func.max(_turns.c.id)).where(_turns.c.attempt == attempts.c.id).scalar_subquery(),
)
# Every turn runs these, and a statement takes longer to build than to run.
_ATTEMPT = select(*_COLUMNS).filter_by(id=bindparam("id"))
_ENTRY = select(entries.c.entry).filter_by(attempt=bindparam("id"), number=bindparam("number"))
_GROW = attempts.update().filter_by(**{name: bindparam(f"read_{name}") for name in ("id", "student", "length")})
_ANNOTATE = entries.update().filter_by(attempt=bindparam("of_attempt"), number=bindparam("of_number"))


def _line(entry: Entry) -> str:
    return json.dumps(entry.to_dict(), separators=(",", ":"))


def _row(entry: Entry, before: Work | None, wording: Wording) -> dict[str, Any]:
    turn = entry.turn
    snapshot = _snapshot(turn, before, wording)
    return {
        "at": entry.at,
        "question": turn.question,
        "answer_key": key_of(turn, before.request if before else None),
        "confidence": min((finding.confidence for finding in turn.trace.findings), default=None),
        "snapshot": snapshot and snapshot.to_json(),
        "entry": _line(entry),
    }


def _snapshot(turn: Turn, before: Work | None, wording: Wording) -> Snapshot | None:
    work, question = turn.state.work, turn.question
    if not question or turn.speech_act in (SpeechAct.QUIT, SpeechAct.DISTRESS):
        return None
    result = turn.result or (Result(question, work.parts) if work and work.visit.question == question else None)
    if not result:
        return None
    return Snapshot(
        replace(result, parts=tuple(replace(part, near=encodable(part.near)) for part in result.parts)),
        wording.ask(question),
        {part.id: wording.idea(question, part.id) for part in result.parts},
        closed=turn.result is not None,
        again=bool(before and before.visit == Visit(question, again=True)),
        misconceptions={id: wording.misconception(question, id) for id in turn.misconceptions},
        answer=encodable(turn.trace.answer) if turn.trace.findings else "",
    )


def _moved_on(before: Work | None, turn: Turn) -> bool:
    return not before or turn.result is not None or len(turn.covered) > sum(part.covered for part in before.parts)
