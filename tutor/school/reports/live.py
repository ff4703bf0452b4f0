"""The live view: where each student of a class is just now, and who is stuck."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from sqlalchemy import Connection, func, select

from tutor.school.people import students
from tutor.school.people.students import Student
from tutor.school.record import attempts
from tutor.school.record.attempts import Attempt
from tutor.school.storage import tables
from tutor.school.teaching import lessons
from tutor.school.transcript import now

STUCK_TURNS = 3  # in a row, on one question, with nothing earned
QUIET_AFTER, GONE_AFTER = timedelta(minutes=5), timedelta(minutes=90)


class Status(StrEnum):
    """In the order in which a teacher should see them."""

    STUCK = "Stuck"
    QUIET = "Gone quiet"
    WORKING = "Working"
    STOPPED = "Stopped"
    FINISHED = "Finished"
    ABSENT = "Not here"


@dataclass(frozen=True)
class Seat:
    student: Student
    status: Status
    attempt: Attempt | None = None  # their latest
    lesson: str = ""  # its title
    ask: str = ""  # the question in hand
    place: int = 0  # of that question among those set, from 1


def seats(connection: Connection, class_id: int) -> list[Seat]:
    """The whole class, by status and then by name."""
    table = tables.attempts
    in_class = table.c.student.in_(select(tables.students.c.id).filter_by(class_id=class_id))
    newest = table.c.updated.desc(), table.c.started.desc(), table.c.done
    rank = func.row_number().over(partition_by=table.c.student, order_by=newest).label("rank")
    by_age = select(table.c.id, rank).where(table.c.updated > now(-GONE_AFTER), in_class, ~table.c.replaced).subquery()
    ids = connection.scalars(select(by_age.c.id).where(by_age.c.rank == 1)).all()
    recent = attempts.where(connection, table.c.id.in_(ids))
    latest, known = {one.student: one for one in recent}, {one.id: one for one in lessons.every(connection)}
    found = []
    for student in students.roster(connection, class_id):
        if attempt := latest.get(student.id):
            lesson, question = known[attempt.lesson], attempt.question or ""
            place = attempt.questions.index(question) + 1 if question in attempt.questions else 0
            found.append(
                Seat(student, _status(attempt), attempt, lesson.title, lesson.questions.get(question, ""), place)
            )
        else:
            found.append(Seat(student, Status.ABSENT))
    return sorted(found, key=lambda seat: list(Status).index(seat.status))


def last_words(connection: Connection, attempt: Attempt) -> str:
    entry = attempts.entry(connection, attempt.id, attempt.length - 1)
    return (entry and entry.said) or ""


def head_counts(connection: Connection, class_ids: Collection[int]) -> dict[int, tuple[int, int]]:
    """For each class, how many students it has, and how many of them are at work."""
    pupil, table = tables.students.c, tables.attempts
    sizes = select(pupil.class_id, func.count()).where(pupil.class_id.in_(class_ids)).group_by(pupil.class_id)
    at_work = select(table.c.student).where(table.c.updated > now(-QUIET_AFTER), ~table.c.done)
    queries = sizes, sizes.where(pupil.id.in_(at_work))
    enrolled, working = (dict(connection.execute(query).all()) for query in queries)
    return {id: (enrolled.get(id, 0), working.get(id, 0)) for id in class_ids}


def _status(attempt: Attempt) -> Status:
    if attempt.done:
        return Status.STOPPED if attempt.question else Status.FINISHED
    if attempt.stuck >= STUCK_TURNS:
        return Status.STUCK
    return Status.QUIET if attempt.updated < now(-QUIET_AFTER) else Status.WORKING
