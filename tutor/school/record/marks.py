"""Stored marks. They are derived from turns and rulings whenever either changes, so that reading them is quick."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import asdict
from functools import cache
from itertools import chain
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Integer, bindparam, select

from tutor.dialogue.credit.mark import Mark, is_done, mark_of
from tutor.dialogue.state import Result
from tutor.matching.verdict import Label
from tutor.school.record.standing import Event, Rulings, Snapshot, Standing
from tutor.school.storage import tables
from tutor.school.storage.database import lock
from tutor.school.storage.tables import assignments, attempts, entries, lessons, marks, rulings, students
from tutor.school.transcript import now

# Every turn runs these, and a statement takes longer to build than to run.
_STUDENT, _CLASS_ID, _LESSON = (bindparam(name, type_=Integer) for name in ("student", "class_id", "lesson"))
_OWNER = {"student": _STUDENT, "lesson": _LESSON}
_QUESTION = bindparam("question", type_=entries.c.question.type)
_CLASS = select(students.c.class_id).filter_by(id=_STUDENT)
_RESULTS = select(*tables.results.c["question", "ask", "result"]).filter_by(**_OWNER)
_TURNS = (
    select(*entries.c["attempt", "number", "at", "answer_key", "snapshot", "id"])
    .filter_by(question=_QUESTION)
    .join(attempts)
    .filter_by(**_OWNER)
    .order_by(entries.c.at, entries.c.id)
)
_RULINGS = (
    select(rulings)
    .where(rulings.c.lesson == _LESSON, rulings.c.answer_key.in_(bindparam("keys", expanding=True)))
    .where(rulings.c.class_id.is_(None) | (rulings.c.class_id == _CLASS_ID))
    .order_by(rulings.c.id)
)
_PER_QUESTION = {
    table: (table.delete().filter_by(**_OWNER, question=_QUESTION), table.insert())
    for table in (tables.results, tables.ideas, tables.misconceptions)
}
_LESSON_QUESTIONS = select(lessons.c.questions).filter_by(id=_LESSON)
_ASSIGNED = select(*assignments.c["id", "questions"]).filter_by(class_id=_CLASS_ID, lesson=_LESSON)
_UNASSIGNED = select(attempts.c.questions).filter_by(**_OWNER, assignment=None)
_MARKS = select(marks).filter_by(**_OWNER)


def of(connection: Connection, student: int, lesson: int, assignment: int | None = None) -> Mark | None:
    """On an assignment, or else on all that the student was set in the lesson. None if they have not begun it."""
    query = select(*marks.c["credit", "done", "questions"]).filter_by(student=student, lesson=lesson)
    row = connection.execute(query.filter_by(assignment=assignment)).first()
    return Mark(*row) if row else None


def of_class(connection: Connection, class_id: int) -> dict[tuple[int, int, int | None], Mark]:
    """By student, lesson and assignment, as `of` takes them."""
    columns = marks.c["student", "lesson", "assignment", "credit", "done", "questions"]
    rows = connection.execute(select(*columns).join(students).where(students.c.class_id == class_id))
    return {(row[0], row[1], row[2]): Mark(*row[3:]) for row in rows}


def results(connection: Connection, student: int, lesson: int) -> dict[str, tuple[str, Result]]:
    """What counts for each question that the student has worked on, after the question's wording."""
    rows = connection.execute(_RESULTS, {"student": student, "lesson": lesson})
    return {id: (ask, _result_adapter().validate_json(result)) for id, ask, result in rows}


def class_of(connection: Connection, student: int) -> int | None:
    class_id: int | None = connection.scalar(_CLASS, {"student": student})
    return class_id


def lock_students(connection: Connection, ids: Iterable[int]) -> None:
    for id in sorted(ids):
        lock(connection, f"student {id}")


def refresh(connection: Connection, student: int, lesson: int, questions: Iterable[str] = ()) -> None:
    """Derive a student's standing on these questions again, and then their marks in the lesson."""
    lock_students(connection, [student])
    class_id = class_of(connection, student)
    assert class_id is not None
    for question in questions:
        _refresh_question(connection, student, class_id, lesson, question)
    _refresh_marks(connection, student, class_id, lesson)


def refresh_student(connection: Connection, student: int) -> None:
    """Derive everything about a student again."""
    lock_students(connection, [student])
    for table in _PER_QUESTION:
        connection.execute(table.delete().filter_by(student=student))
    touched: dict[int, list[str]] = defaultdict(list)
    query = select(attempts.c.lesson, entries.c.question).join(entries).where(attempts.c.student == student)
    for lesson, question in connection.execute(query.distinct()).all():
        touched[lesson] += [question] if question else []
    connection.execute(marks.delete().where(marks.c.student == student, marks.c.lesson.not_in(touched)))
    for lesson, questions in touched.items():
        refresh(connection, student, lesson, questions)


def refresh_totals(connection: Connection, lesson: int, class_id: int | None = None) -> None:
    """For when the questions that are set have changed."""
    query = select(marks.c.student).join(students).where(marks.c.lesson == lesson, marks.c.assignment.is_(None))
    query = query.where(students.c.class_id == class_id) if class_id else query
    for student in sorted(connection.scalars(query)):
        refresh(connection, student, lesson)


@cache
def _result_adapter() -> TypeAdapter[Result]:
    return TypeAdapter(Result)


def _refresh_question(connection: Connection, student: int, class_id: int, lesson: int, question: str) -> None:
    owner = {"student": student, "lesson": lesson, "question": question}
    rows = connection.execute(_TURNS, owner).all()
    events = [Event(row[0], row[1], row[2], row[3], Snapshot.from_json(row[4])) for row in rows if row.snapshot]
    ruled = _rulings(connection, class_id, lesson, {event.answer_key for event in events})
    derived = _rows(Standing(events, ruled)) if events else ([], [], [])
    for summary in derived[0]:
        summary["seen"] = max(row.id for row in rows)
    for (delete, insert), new in zip(_PER_QUESTION.values(), derived, strict=True):
        connection.execute(delete, owner)
        if new:
            connection.execute(insert, [owner | row for row in new])


def is_ruled(connection: Connection, attempt: str) -> bool:
    """Whether a teacher's ruling stands on an answer in this conversation."""
    whose = select(students.c.class_id, attempts.c.lesson).join_from(attempts, students).where(attempts.c.id == attempt)
    class_id, lesson = connection.execute(whose).one()
    keys = connection.scalars(select(entries.c.answer_key).filter_by(attempt=attempt)).all()
    return bool(_rulings(connection, class_id, lesson, keys))


def _rulings(connection: Connection, class_id: int, lesson: int, keys: Collection[str | None]) -> Rulings:
    rows = connection.execute(_RULINGS, {"lesson": lesson, "class_id": class_id, "keys": list(set(keys) - {None})})
    latest = {(row.answer_key, row.misconception, (row.claim, row.wording)): row.label for row in rows}
    return {key: label == Label.CORRECT for key, label in latest.items() if label}


def _rows(standing: Standing) -> tuple[list[dict[str, Any]], ...]:
    """For the tables of results, ideas and misconceptions."""
    from tutor.school.record.revision import due

    def row(event: Event, **values: object) -> dict[str, Any]:
        return {"attempt": event.attempt, "number": event.number, "at": event.at, **values}

    result, ideas = standing.result, standing.ideas
    summary = row(
        standing.event,
        ask=standing.event.snapshot.ask,
        credit=result.credit,
        done=is_done(result),
        due=min(filter(None, (due(idea.reviews) for idea in ideas.values())), default=None),
        result=_result_adapter().dump_json(result, exclude_defaults=True).decode(),
    )
    idea_rows = [
        row(idea.event, id=id, place=place, wording=wording)
        | {name: getattr(idea.part, name) for name in ("outcome", "credit", "hints", "prompts")}
        for place, ((id, wording), idea) in enumerate(ideas.items())
    ]
    held = {
        id: row(event, id=id, wording=wording, words=event.snapshot.answer)
        for (id, wording), event in standing.misconceptions.items()
    }
    return [summary], idea_rows, list(held.values())


def _refresh_marks(connection: Connection, student: int, class_id: int, lesson: int) -> None:
    owner = {"student": student, "lesson": lesson}
    counting = {id: result for id, (_, result) in results(connection, student, lesson).items()}
    current = connection.execute(_LESSON_QUESTIONS, {"lesson": lesson}).scalar_one()
    assigned = connection.execute(_ASSIGNED, {"class_id": class_id, "lesson": lesson})
    sets: dict[int | None, Iterable[str]] = {row.id: row.questions for row in assigned}
    own = connection.scalars(_UNASSIGNED, owner)
    sets[None] = {*chain(*sets.values(), *own), *counting}
    stored = {row.assignment: row for row in connection.execute(_MARKS, owner)}
    for assignment, questions in sets.items():
        mark = mark_of({id for id in questions if id in current or id in counting}, counting.values())
        values = asdict(mark) | {"changed": now()}
        if not (old := stored.pop(assignment, None)):
            connection.execute(marks.insert(), owner | values | {"assignment": assignment, "revision": 1})
        elif Mark(old.credit, old.done, old.questions) != mark:
            connection.execute(marks.update().filter_by(id=old.id).values(revision=old.revision + 1, **values))
    for old in stored.values():  # assignments of a class that the student has left
        connection.execute(marks.delete().filter_by(id=old.id))
