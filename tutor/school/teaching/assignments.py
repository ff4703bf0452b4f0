"""Assignments: some of a lesson's questions, set for a class."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, select

from tutor.errors import TutorError, unknown
from tutor.school.people.classes import tidy_name
from tutor.school.record import marks
from tutor.school.storage.tables import assignments
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import now


@dataclass(frozen=True)
class Assignment:
    id: int
    class_id: int
    lesson: int
    title: str
    questions: list[str]  # their ids
    due: str | None  # YYYY-MM-DD. Later work still counts.
    created: str


def create(
    connection: Connection,
    class_id: int,
    lesson: Lesson,
    questions: Sequence[str] | None = None,
    due: date | None = None,
    title: str = "",
) -> Assignment:
    """`questions` are ids; all the lesson's by default. Work that a student has done on them already counts."""
    new = assignments.insert().values(class_id=class_id, lesson=lesson.id, created=now())
    new = new.values(_fields(lesson, questions, due, title))
    made = Assignment(*connection.execute(new.returning(*assignments.c)).one())
    marks.refresh_totals(connection, lesson.id, class_id)
    return made


def change(
    connection: Connection, id: int, lesson: Lesson, questions: Sequence[str] | None, due: date | None, title: str
) -> None:
    changed = assignments.update().filter_by(id=id, lesson=lesson.id).values(_fields(lesson, questions, due, title))
    for class_id in connection.scalars(changed.returning(assignments.c.class_id)).all():
        marks.refresh_totals(connection, lesson.id, class_id)


def remove(connection: Connection, id: int) -> None:
    """The students' work stays."""
    gone = assignments.delete().filter_by(id=id).returning(assignments.c.lesson, assignments.c.class_id)
    for lesson, class_id in connection.execute(gone).all():
        marks.refresh_totals(connection, lesson, class_id)


def get(connection: Connection, id: int) -> Assignment | None:
    return next(iter(_where(connection, assignments.c.id == id)), None)


def of_class(connection: Connection, class_id: int) -> list[Assignment]:
    """The oldest first."""
    return _where(connection, assignments.c.class_id == class_id)


def _fields(lesson: Lesson, questions: Sequence[str] | None, due: date | None, title: str) -> dict[str, object]:
    ids = list(dict.fromkeys(lesson.questions if questions is None else questions))
    for id in ids:
        if id not in lesson.questions:
            raise unknown("question", id, lesson.questions)
    if not ids:
        raise TutorError("The assignment has no questions. Choose at least one.")
    return {"questions": ids, "due": due and due.isoformat(), "title": tidy_name(title) or lesson.title}


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Assignment]:
    query = select(*assignments.c).where(condition).order_by(assignments.c.id)
    return [Assignment(*row) for row in connection.execute(query)]
