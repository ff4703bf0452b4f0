"""Classes, and who teaches them. A student belongs to one class."""

import secrets
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, exists, select, true

from tutor.errors import TutorError
from tutor.school.storage.database import lock
from tutor.school.storage.tables import class_teachers, classes, teachers
from tutor.school.transcript import now
from tutor.text import encodable, one_line

MAX_NAME_CHARACTERS = 200
WALK_INS = "Walk-in students"


@dataclass(frozen=True)
class Class:
    id: int
    name: str
    link: str  # students join at /?class=LINK
    joinable: bool  # otherwise a student needs a code from the roster


def tidy_name(given: str, required: bool = False) -> str:
    """The name of a person or a class, on one line."""
    name = one_line(encodable(given).replace("\0", ""))
    if len(name) > MAX_NAME_CHARACTERS:
        raise TutorError(f"The name is over {MAX_NAME_CHARACTERS} characters. Shorten it.")
    if required and not name:
        raise TutorError("The name is empty. Type one.")
    return name


def student_link(group: Class, assignment: int | None = None) -> str:
    """The path on the server by which students join a class, or go straight to one of its assignments."""
    return f"/?class={group.link}" + (f"&assignment={assignment}" if assignment else "")


def add_teacher(connection: Connection, name: str, admin: bool = False) -> int:
    """An `admin` also teaches the classes that have no teacher."""
    new = teachers.insert().values(name=tidy_name(name, required=True), admin=admin, created=now())
    return int(connection.execute(new.returning(teachers.c.id)).scalar_one())


def create(connection: Connection, name: str, teacher: int | None = None) -> Class:
    made = _insert(connection, name)
    if teacher is not None:
        share(connection, made.id, teacher)
    return made


def vouched(connection: Connection, issuer: str, subject: str, name: str) -> Class:
    """The class that `issuer`, such as a course site, knows as `subject`. It is made on first use."""
    lock(connection, f"class {issuer} {subject}")
    found = _where(connection, classes.c.issuer == issuer, classes.c.subject == subject)
    return found[0] if found else _insert(connection, name, issuer=issuer, subject=subject)


def walk_ins(connection: Connection) -> Class:
    """The class of everyone who came without a class's link."""
    return vouched(connection, "tutor", "walk-ins", WALK_INS)


def share(connection: Connection, class_id: int, teacher: int) -> None:
    """Make a teacher one of the class's."""
    lock(connection, f"class {class_id}")
    row = {"class_id": class_id, "teacher": teacher}
    if not connection.execute(select(class_teachers).filter_by(**row)).first():
        connection.execute(class_teachers.insert().values(row))


def get(connection: Connection, id: int) -> Class | None:
    return next(iter(_where(connection, classes.c.id == id)), None)


def by_link(connection: Connection, link: str) -> Class | None:
    return next(iter(_where(connection, classes.c.link == link.encode("unicode_escape").decode().lower())), None)


def taught_by(connection: Connection, teacher: int | None = None) -> list[Class]:
    """A teacher's classes, the oldest first; or with no teacher, every class."""
    if teacher is None:
        return _where(connection, true())
    taught = exists().where(class_teachers.c.class_id == classes.c.id)
    is_admin = exists().where(teachers.c.id == teacher, teachers.c.admin)
    return _where(connection, taught.where(class_teachers.c.teacher == teacher) | (is_admin & ~taught))


def rename(connection: Connection, id: int, name: str) -> None:
    connection.execute(classes.update().where(classes.c.id == id).values(name=tidy_name(name, required=True)))


def set_joinable(connection: Connection, id: int, joinable: bool) -> None:
    connection.execute(classes.update().where(classes.c.id == id).values(joinable=joinable))


_COLUMNS = [classes.c[field.name] for field in fields(Class)]


def _insert(connection: Connection, name: str, **more: Any) -> Class:
    new = classes.insert().values(name=tidy_name(name, required=True), link=secrets.token_hex(6), created=now(), **more)
    return Class(*connection.execute(new.returning(*_COLUMNS)).one())


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Class]:
    return [Class(*row) for row in connection.execute(select(*_COLUMNS).where(*conditions).order_by(classes.c.id))]
