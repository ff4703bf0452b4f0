"""Teachers, and how they sign in: by a link that works once, and after that by name and password."""

import secrets
from dataclasses import dataclass, fields
from datetime import timedelta
from enum import StrEnum
from hashlib import sha256

from sqlalchemy import ColumnElement, Connection, select, true

from tutor.errors import TutorError
from tutor.school.people.classes import add_teacher, tidy_name
from tutor.school.storage.console_tables import passwords, teacher_keys
from tutor.school.storage.database import lock
from tutor.school.storage.tables import class_teachers, lessons, teachers
from tutor.school.transcript import now

PASSWORD_LENGTHS = range(10, 201)
A_DAY, A_MONTH = timedelta(hours=12), timedelta(days=30)  # how long a sign-in lasts
_LINK_LASTS, _INVITATION_LASTS = timedelta(minutes=10), timedelta(days=7)


class Kind(StrEnum):
    """What a secret key does."""

    INVITATION = "invitation"  # makes a new teacher
    RESET = "reset"  # lets a teacher choose a new password
    LINK = "link"  # signs in a teacher for whom a course site has vouched
    SIGN_IN = "sign-in"  # is held by a browser


@dataclass(frozen=True)
class Teacher:
    id: int
    name: str
    admin: bool  # invites others, and teaches the classes that have no teacher
    has_password: bool  # otherwise they come in from a course site


@dataclass(frozen=True)
class Key:
    id: int
    kind: str  # a `Kind`
    teacher: int | None
    admin: bool
    note: str
    created: str
    expires: str


def get(connection: Connection, id: int) -> Teacher | None:
    return next(iter(_where(connection, teachers.c.id == id)), None)


def every(connection: Connection) -> list[Teacher]:
    return _where(connection, true())


def of_class(connection: Connection, class_id: int) -> list[Teacher]:
    return _where(connection, teachers.c.id.in_(select(class_teachers.c.teacher).filter_by(class_id=class_id)))


def named(connection: Connection, name: str) -> Teacher | None:
    """The teacher who signs in with this name."""
    return next(iter(_where(connection, passwords.c.login == tidy_name(name).casefold())), None)


def leave_class(connection: Connection, id: int, class_id: int) -> None:
    connection.execute(class_teachers.delete().filter_by(teacher=id, class_id=class_id))


def remove(connection: Connection, id: int) -> None:
    """Their classes and lessons stay. Those that nobody else has pass to the administrators."""
    lock(connection, "teachers")
    if not (heirs := [one.id for one in every(connection) if one.admin and one.id != id]):
        raise TutorError("That is the only administrator. Invite another one first.")
    # A lesson that had no teacher would be offered to every student.
    connection.execute(lessons.update().filter_by(teacher=id).values(teacher=heirs[0]))
    connection.execute(teachers.delete().filter_by(id=id))


def invite(connection: Connection, name: str = "", admin: bool = False) -> str:
    """The secret for a link that makes one new teacher."""
    return _issue(connection, Kind.INVITATION, _INVITATION_LASTS, None, tidy_name(name), admin)


def invite_first(connection: Connection) -> str | None:
    """An invitation for the first administrator, in place of any earlier one. None once there is an administrator."""
    lock(connection, "teachers")
    if any(one.admin for one in every(connection)):
        return None
    connection.execute(teacher_keys.delete().filter_by(kind=Kind.INVITATION, admin=True, note=""))
    return invite(connection, admin=True)


def reset_link(connection: Connection, id: int) -> str:
    """The secret for a link by which a teacher chooses a new password."""
    connection.execute(teacher_keys.delete().filter_by(kind=Kind.RESET, teacher=id))
    return _issue(connection, Kind.RESET, A_DAY, id)


def link(connection: Connection, id: int) -> str:
    """The secret for a link that signs a teacher in, once, within a few minutes."""
    return _issue(connection, Kind.LINK, _LINK_LASTS, id)


def welcome_link(secret: str) -> str:
    """The path on the server at which an invitation, or any other link, is used."""
    return f"/teacher/welcome/{secret}"


def accept(connection: Connection, secret: str, name: str = "", password: str = "") -> int:
    """Use up a link, and give the teacher whom it signs in. All but a course site's link need a name and password."""
    lock(connection, "teachers")
    key = find_key(connection, secret)
    if not key or key.kind == Kind.SIGN_IN:
        raise TutorError("This link has been used already, or has expired. Ask for a new one.")
    id = key.teacher or add_teacher(connection, name, key.admin)
    if key.kind != Kind.LINK:
        set_login(connection, id, name, password)
        _end(connection, teacher_keys.c.teacher == id)
    _end(connection, teacher_keys.c.id == key.id)
    return id


def set_login(connection: Connection, id: int, name: str, password: str) -> None:
    from argon2 import PasswordHasher

    name = tidy_name(name, required=True)
    if len(password) not in PASSWORD_LENGTHS:
        low, high = PASSWORD_LENGTHS[0], PASSWORD_LENGTHS[-1]
        raise TutorError(f"A password needs {low} to {high} characters. A few unrelated words make a good one.")
    lock(connection, "teachers")
    if (other := named(connection, name)) and other.id != id:
        raise TutorError(f"Another teacher signs in as {name}. Add an initial or a first name.")
    connection.execute(teachers.update().filter_by(id=id).values(name=name))
    connection.execute(passwords.delete().filter_by(teacher=id))
    row = {"teacher": id, "login": name.casefold(), "hash": PasswordHasher().hash(password.encode(errors="replace"))}
    connection.execute(passwords.insert().values(row))


def by_password(connection: Connection, name: str, password: str) -> Teacher | None:
    from argon2 import PasswordHasher
    from argon2.exceptions import VerificationError

    if not (teacher := named(connection, name)):
        return None
    stored = connection.execute(select(passwords.c.hash).filter_by(teacher=teacher.id)).scalar_one()
    try:
        PasswordHasher().verify(stored, password.encode(errors="replace"))
    except VerificationError:
        return None
    return teacher


def sign_in(connection: Connection, id: int, lasts: timedelta = A_DAY, browser: str = "") -> str:
    """A secret for a browser to keep."""
    return _issue(connection, Kind.SIGN_IN, lasts, id, browser)


def find_key(connection: Connection, secret: str) -> Key | None:
    return next(iter(_keys(connection, teacher_keys.c.hash == _hashed(secret))), None)


def invitations(connection: Connection) -> list[Key]:
    return _keys(connection, teacher_keys.c.kind == Kind.INVITATION)


def sign_ins(connection: Connection, id: int) -> list[Key]:
    return _keys(connection, teacher_keys.c.kind == Kind.SIGN_IN, teacher_keys.c.teacher == id)


def _keys(connection: Connection, *conditions: ColumnElement[bool]) -> list[Key]:
    """Those that have not expired, the newest first."""
    query = select(*(teacher_keys.c[field.name] for field in fields(Key))).order_by(teacher_keys.c.id.desc())
    return [Key(*row) for row in connection.execute(query.where(teacher_keys.c.expires > now(), *conditions))]


def end(connection: Connection, *ended: Key) -> None:
    """End sign-ins, or withdraw invitations."""
    _end(connection, teacher_keys.c.id.in_([key.id for key in ended]))


def _end(connection: Connection, condition: ColumnElement[bool]) -> None:
    connection.execute(teacher_keys.delete().where(condition))


def _issue(
    connection: Connection, kind: Kind, lasts: timedelta, teacher: int | None, note: str = "", admin: bool = False
) -> str:
    """The database holds only the secret's hash."""
    secret = secrets.token_urlsafe(24)
    _end(connection, teacher_keys.c.expires < now())
    row = {"hash": _hashed(secret), "kind": kind, "teacher": teacher, "admin": admin, "note": note}
    connection.execute(teacher_keys.insert().values(created=now(), expires=now(lasts), **row))
    return secret


def _hashed(secret: str) -> str:
    return sha256(ascii(secret).encode()).hexdigest()


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Teacher]:
    query = select(teachers.c.id, teachers.c.name, teachers.c.admin, passwords.c.login.is_not(None))
    query = query.outerjoin(passwords)
    return [Teacher(*row) for row in connection.execute(query.where(condition).order_by(teachers.c.name))]
