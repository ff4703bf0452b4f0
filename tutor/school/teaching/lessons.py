"""Lessons and their versions. A version never changes, so a conversation ends on the wording with which it began."""

from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, bindparam, select

from tutor.curriculum.load import bundled_names, find_curriculum
from tutor.curriculum.schema import Curriculum
from tutor.school.editing import files
from tutor.school.record import marks
from tutor.school.storage.database import lock
from tutor.school.storage.tables import lessons, versions
from tutor.school.transcript import now

_EVERY = select(lessons).order_by(lessons.c.id)
_ONE = select(lessons).filter_by(id=bindparam("id"))


@dataclass(frozen=True)
class Lesson:
    id: int
    name: str
    source: str  # a bundled name or a path
    title: str
    questions: dict[str, str]  # the wording of each, by id, in order
    version: int | None  # the current one; None if the lesson is known only from conversations
    published: bool  # by a teacher, so it is served without being named
    teacher: int | None


def register(connection: Connection, curriculum: Curriculum) -> Lesson:
    """The lesson that a curriculum's file holds, with that content as its current version."""
    lock(connection, "lessons")
    lesson = find(connection, curriculum.name, curriculum.source, curriculum.digest)
    return _revise(connection, lesson or add(connection, curriculum.name, curriculum.source), curriculum)


def publish(connection: Connection, curriculum: Curriculum, teacher: int | None = None) -> Lesson:
    """Serve a teacher's lesson at once. `curriculum.path` says which lesson it is, and need not exist."""
    lock(connection, "lessons")
    found = _where(connection, lessons.c.source == curriculum.source)
    lesson = found[0] if found else add(connection, curriculum.name, curriculum.source, teacher)
    set_published(connection, lesson.id, True)
    return _revise(connection, lesson, curriculum, teacher)


def set_published(connection: Connection, id: int, published: bool) -> None:
    connection.execute(lessons.update().where(lessons.c.id == id).values(published=published))


def add(connection: Connection, name: str, source: str, teacher: int | None = None) -> Lesson:
    """A lesson that has no version yet."""
    new = lessons.insert().values(name=name, source=source, title=name, questions={}, teacher=teacher)
    return Lesson(*connection.execute(new.returning(*lessons.c)).one())


def find(connection: Connection, name: str, source: str, digest: str) -> Lesson | None:
    """The lesson at that source; or else one of that name whose file this is a copy of, or has taken the place of."""
    same_content = select(versions.c.lesson).where(versions.c.digest == digest)
    namesakes = (lessons.c.name == name) & ~lessons.c.published & lessons.c.teacher.is_(None)
    found = (
        _where(connection, lessons.c.source == source)
        or _where(connection, namesakes & lessons.c.id.in_(same_content))
        or [one for one in _where(connection, namesakes) if not _path(one.source).exists()]
    )
    return found[0] if found else None


def get(connection: Connection, id: int) -> Lesson | None:
    row = connection.execute(_ONE, {"id": id}).first()
    return Lesson(*row) if row else None


def every(connection: Connection) -> list[Lesson]:
    return [Lesson(*row) for row in connection.execute(_EVERY)]


def version_with(connection: Connection, lesson: int, digest: str) -> int | None:
    version: int | None = connection.scalar(select(versions.c.id).filter_by(lesson=lesson, digest=digest))
    return version


def content(connection: Connection, version: int) -> Curriculum:
    query = select(versions.c.content, *lessons.c["id", "name", "source"]).join(lessons).where(versions.c.id == version)
    text, id, name, source = connection.execute(query).one()
    folder = files.unpack_lesson(connection, id)
    return Curriculum.model_validate_json(text).at(folder / f"{name}.yaml" if folder else _path(source))


def _revise(connection: Connection, lesson: Lesson, curriculum: Curriculum, teacher: int | None = None) -> Lesson:
    version = version_with(connection, lesson.id, curriculum.digest)
    if version is None:
        text = curriculum.model_dump_json(exclude_defaults=True)
        row = {"lesson": lesson.id, "digest": curriculum.digest, "content": text, "teacher": teacher, "created": now()}
        version = connection.execute(versions.insert().values(row).returning(versions.c.id)).scalar_one()
    questions = {question.id: question.ask for question in curriculum.questions}
    about = {"version": version, "source": curriculum.source, "title": curriculum.title_or_name, "questions": questions}
    changed = lessons.update().where(lessons.c.id == lesson.id).values(about)
    revised = Lesson(*connection.execute(changed.returning(*lessons.c)).one())
    if set(questions) != set(lesson.questions):
        marks.refresh_totals(connection, lesson.id)
    return revised


def _path(source: str) -> Path:
    return find_curriculum(source) if source in bundled_names() else Path(source)


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Lesson]:
    return [Lesson(*row) for row in connection.execute(_EVERY.where(condition))]
