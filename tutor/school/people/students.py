"""Students. Only a personal code, a browser's key or a trusted program's word finds one; a typed name never does."""

import re
import secrets
from dataclasses import dataclass, field
from datetime import timedelta
from hashlib import sha256

from sqlalchemy import ColumnElement, Connection, select

from tutor.errors import TutorError
from tutor.school.people import classes
from tutor.school.people.classes import tidy_name
from tutor.school.record import marks
from tutor.school.storage.database import lock
from tutor.school.storage.tables import attempts, flags, identities, sign_ins, students
from tutor.school.transcript import now

FRONT_END, TERMINAL = "front-end", "terminal"  # issuers that know a student by name, in any letter case
CODE_LENGTH = 9
_CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXYZ"  # none looks like another, and without vowels they spell no word
OWN_DEVICE, SHARED_DEVICE = timedelta(days=180), timedelta(hours=8)  # how long a sign-in lasts


@dataclass(frozen=True)
class Student:
    id: int
    class_id: int
    name: str  # empty if they gave none
    code: str = field(repr=False)  # as ABC-DEF-GHJ

    @property
    def label(self) -> str:
        return self.name or f"Unnamed {self.id}"


def enrol(connection: Connection, name: str, class_id: int | None = None) -> Student:
    """A new student, whoever else has that name. With no class, they are a walk-in."""
    code = _fresh_code()
    row = {"class_id": class_id or classes.walk_ins(connection).id, "name": tidy_name(name), "code": code}
    return Student(*connection.execute(students.insert().values(created=now(), **row).returning(*_COLUMNS)).one())


def vouched(connection: Connection, issuer: str, subject: str, name: str, class_id: int | None = None) -> Student:
    """The student whom a trusted `issuer` knows as `subject`, enrolled on first use.

    With a class, they are looked for in that class alone. With none they may be in any, and a new one is a walk-in.
    """
    lock(connection, f"identity {issuer} {subject}")
    if found := known_as(connection, issuer, subject, class_id):
        return found
    student = enrol(connection, name, class_id)
    row = {"issuer": issuer, "subject": subject, "class_id": student.class_id, "student": student.id}
    connection.execute(identities.insert().values(row))
    return student


def known_as(connection: Connection, issuer: str, subject: str, class_id: int | None = None) -> Student | None:
    known = select(identities.c.student).where(identities.c.issuer == issuer, identities.c.subject == subject)
    return _one(connection, students.c.id.in_(known.where(identities.c.class_id == class_id) if class_id else known))


def get(connection: Connection, id: int) -> Student | None:
    return _one(connection, students.c.id == id)


def by_code(connection: Connection, typed: str) -> Student | None:
    return _one(connection, students.c.code == written_code(typed))


def written_code(typed: str) -> str:
    """A code as it is printed, whatever its letter case and spacing."""
    return "-".join(re.findall("..?.?", re.sub("[^A-Z0-9]", "", typed.upper())))


def looks_like_code(typed: str) -> bool:
    """A name such as Lynn Smyth has only a code's letters too, so this also needs a digit or the three groups."""
    three = f"[{_CODE_LETTERS}]{{3}}"
    is_spelt_so = re.fullmatch(f"{three}-{three}-{three}", written_code(typed))
    return bool(is_spelt_so and re.search(rf"\d|{three}\W+{three}\W+{three}", typed.upper()))


def roster(connection: Connection, class_id: int) -> list[Student]:
    """By name, with "Unnamed 2" before "Unnamed 10"."""
    found = [Student(*row) for row in connection.execute(select(*_COLUMNS).where(students.c.class_id == class_id))]
    return sorted(found, key=lambda one: (re.sub(r"\d+", lambda n: n[0].zfill(12), one.label.casefold()), one.id))


def rename(connection: Connection, id: int, name: str) -> None:
    connection.execute(students.update().where(students.c.id == id).values(name=tidy_name(name, required=True)))


def new_code(connection: Connection, id: int) -> str:
    """Replace a code that someone else has learned, and end every sign-in."""
    code = _fresh_code()
    connection.execute(students.update().where(students.c.id == id).values(code=code))
    connection.execute(sign_ins.delete().where(sign_ins.c.student == id))
    return code


def merge(connection: Connection, keep: int, other: int) -> None:
    """Give one student all of another's work and flags. `keep` keeps their name, class and code."""
    if keep == other or not (get(connection, keep) and get(connection, other)):
        raise TutorError("Merging takes two different students. Choose them again.")
    marks.lock_students(connection, [keep, other])
    for table in (attempts, flags, identities, sign_ins):
        connection.execute(table.update().where(table.c.student == other).values(student=keep))
    connection.execute(students.delete().where(students.c.id == other))
    marks.refresh_student(connection, keep)


def move(connection: Connection, id: int, class_id: int) -> None:
    """Put a student, with their work, in another class."""
    connection.execute(students.update().where(students.c.id == id).values(class_id=class_id))
    marks.refresh_student(connection, id)


def sign_in(connection: Connection, id: int, lasts: timedelta = SHARED_DEVICE) -> str:
    """A key for a browser to keep. The database holds only its hash."""
    key = secrets.token_urlsafe(24)
    connection.execute(sign_ins.delete().where(sign_ins.c.student == id, sign_ins.c.expires < now()))
    connection.execute(sign_ins.insert().values(id=_hashed(key), student=id, expires=now(lasts)))
    return key


def by_key(connection: Connection, key: str) -> Student | None:
    live = select(sign_ins.c.student).where(sign_ins.c.id == _hashed(key), sign_ins.c.expires > now())
    return _one(connection, students.c.id.in_(live))


def sign_out(connection: Connection, key: str) -> None:
    connection.execute(sign_ins.delete().where(sign_ins.c.id == _hashed(key)))


_COLUMNS = students.c["id", "class_id", "name", "code"]


def _fresh_code() -> str:
    return written_code("".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH)))


def _hashed(key: str) -> str:
    return sha256(ascii(key).encode()).hexdigest()


def _one(connection: Connection, condition: ColumnElement[bool]) -> Student | None:
    row = connection.execute(select(*_COLUMNS).where(condition).order_by(students.c.id)).first()
    return Student(*row) if row else None
