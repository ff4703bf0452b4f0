"""Filling a class from a list of names, and deleting it when its year is over."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from sqlalchemy import Connection

from tutor.errors import TutorError
from tutor.files import read_text
from tutor.school.people import classes, privacy, students
from tutor.school.people.classes import tidy_name
from tutor.school.people.students import Student
from tutor.school.record import flags
from tutor.school.storage import tables
from tutor.school.storage.database import Database, lock
from tutor.tables.read import Column, read_table

MAX_NAMES = 2000  # at a time
_WHOLE = Column("name", ("full name", "student name", "student", "pupil name", "pupil", "names"), required=False)
_FIRST = Column("first name", ("forename", "given name"), required=False)
_LAST = Column("last name", ("surname", "family name"), required=False)


def add(connection: Connection, class_id: int, names: Iterable[str]) -> tuple[list[Student], int]:
    """The new students, and how many names were left out because the class has them already.

    So a list can be given again with more names on it. A name that is listed twice is two students.
    """
    listed = list(filter(None, map(tidy_name, names)))
    if not 0 < len(listed) <= MAX_NAMES:
        raise TutorError(f"Give from 1 to {MAX_NAMES:,} names, one on each line.")
    lock(connection, f"class {class_id}")
    present = Counter(one.name.casefold() for one in students.roster(connection, class_id))
    added = []
    for name in listed:
        present[name.casefold()] -= 1
        if present[name.casefold()] < 0:
            added.append(students.enrol(connection, name, class_id))
    return added, len(listed) - len(added)


def remove_class(db: Database, class_id: int) -> None:
    """Delete a class, and erase its students."""
    with db.writing() as connection:
        if class_id == classes.walk_ins(connection).id:
            raise TutorError("The walk-in class cannot be deleted. Erase its students one by one.")
        if any(flag.kind == flags.Kind.DISTRESS for flag in flags.waiting(connection, [class_id])):
            raise TutorError("The class has a distress flag that nobody has handled. Handle it, then delete the class.")
        everyone = students.roster(connection, class_id)
    for student in everyone:
        privacy.erase(db, student.id)
    with db.writing() as connection:
        connection.execute(tables.classes.delete().filter_by(id=class_id))
    db.checkpoint()


def read_names(path: Path) -> list[str]:
    """From a text file with a name on each line, or a table with a column of names, or of first and last names."""
    if path.suffix.lower() == ".txt":
        return read_text(path, limit_mb=1).splitlines()
    names = []
    for row in read_table(path, (_FIRST, _LAST, _WHOLE)):
        if not {_FIRST.name, _WHOLE.name} & set(row.cells):
            raise TutorError(f"{path} has no column of names. Head it 'Name', or have 'First name' and 'Last name'.")
        whole, first, last = (row.text(column.name) for column in (_WHOLE, _FIRST, _LAST))
        given = first if last and first else whole or first
        names.append(given if given.endswith(last) and not first else f"{given} {last}")
    return names


def namesakes(everyone: Iterable[Student]) -> set[str]:
    """The names, in lower case, that several students have."""
    return {name for name, count in Counter(one.name.casefold() for one in everyone).items() if name and count > 1}
