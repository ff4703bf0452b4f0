"""What the commands on classes, students, teachers and lessons share: opening the record, and finding things in it."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Protocol, TypeVar

import typer

from tutor.cli.console import console, say, table
from tutor.errors import TutorError, unknown

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from tutor.school.people.classes import Class
    from tutor.school.people.students import Student
    from tutor.school.people.teachers import Teacher

DatabaseOption = Annotated[str | None, typer.Option(metavar="FILE|URL", help="As given to `tutor serve`.")]
SiteOption = Annotated[str, typer.Option(metavar="URL", help="The server's address, for links.")]
ClassArgument = Annotated[str, typer.Argument(metavar="CLASS", help="Its name or its number.")]
USUAL_SITE = "http://127.0.0.1:8000"


class _Named(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...


_Thing = TypeVar("_Thing", bound=_Named)


def command_group(app: typer.Typer, name: str, help: str) -> typer.Typer:
    group = typer.Typer(help=help, no_args_is_help=True)
    app.add_typer(group, name=name)
    return group


@contextmanager
def reading(database: str | None) -> Iterator["Connection"]:
    from tutor.school.intake.sources import own_record

    with own_record(database) as db, db.reading() as connection:
        yield connection


@contextmanager
def writing(database: str | None) -> Iterator["Connection"]:
    from tutor.school.intake.sources import own_record

    with own_record(database) as db, db.writing() as connection:
        yield connection


def pick(what: str, given: str, among: Sequence[_Thing]) -> _Thing:
    """By name, in any letter case, or by number. One that could mean two is refused."""
    found = [one for one in among if given.strip().casefold() in (one.name.casefold(), str(one.id))]
    if len(found) > 1:
        raise TutorError(f"{given!r} could be {what} {' or '.join(str(one.id) for one in found)}. Give the number.")
    if not found:
        names = list(dict.fromkeys(one.name or str(one.id) for one in among))
        raise unknown(what, given, names) if 0 < len(names) <= 30 else TutorError(f"There is no {what} {given!r}.")
    return found[0]


def find_class(connection: "Connection", given: str) -> "Class":
    from tutor.school.people import classes

    return pick("class", given, classes.taught_by(connection))


def find_teacher(connection: "Connection", given: str) -> "Teacher":
    from tutor.school.people import teachers

    return pick("teacher", given, teachers.every(connection))


def find_student(connection: "Connection", given: str) -> "Student":
    from tutor.school.people import classes, students

    everyone = [one for group in classes.taught_by(connection) for one in students.roster(connection, group.id)]
    return students.by_code(connection, given) or pick("student", given, everyone)


def day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError as error:
        raise TutorError(f"{text!r} is not a day. Write it as YYYY-MM-DD.") from error


def show(headings: Sequence[str], rows: Iterable[Iterable[object]], otherwise: str, title: str = "") -> None:
    if cells := [["" if cell is None else cell for cell in row] for row in rows]:
        console().print(table(headings, cells, title))
    else:
        say(otherwise)


@contextmanager
def saving(output: Path) -> Iterator[None]:
    """For writing a file that holds students' names or words. A new one is private to its owner."""
    usual = os.umask(0o077)
    try:
        yield
    finally:
        os.umask(usual)
    say(f"Saved {output}.")


def save_table(output: Path, headings: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    from tutor.tables.write import table_writer

    with saving(output), table_writer(output, headings) as write:
        for row in rows:
            write(row)
