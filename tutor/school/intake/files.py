"""The terminal's transcripts: which file holds which conversation, and taking in those that the record lacks."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Connection, select

from tutor.errors import TutorError
from tutor.files import data_dir
from tutor.school import bookmarks
from tutor.school.bookmarks import DEFAULT_STUDENT
from tutor.school.intake.conversations import Intake
from tutor.school.people import classes, students
from tutor.school.people.students import Student
from tutor.school.record import attempts
from tutor.school.storage import tables
from tutor.school.storage.database import Database, lock
from tutor.school.transcript import Header, Transcript, read_transcripts


def at_this_terminal(connection: Connection, name: str) -> Student:
    """Whoever can run commands here owns the record anyway, so the terminal vouches for a name."""
    subject = (name or DEFAULT_STUDENT).casefold()
    return students.vouched(connection, students.TERMINAL, subject, "" if subject == DEFAULT_STUDENT else name)


def name_in(header: Header) -> str:
    name = header.student.strip()[: classes.MAX_NAME_CHARACTERS]
    return "" if name == DEFAULT_STUDENT else name


def identified(path: Path, transcripts: Sequence[Transcript]) -> dict[str, Transcript]:
    """A file's conversations by id. One of format 1 has none, so it gets one from its header and its place."""

    def id_of(place: int, header: Header) -> str:
        if header.conversation.isalnum() and header.conversation.isascii() and len(header.conversation) <= 64:
            return header.conversation
        return sha256(json.dumps([_key(path), place, header.student, header.started]).encode()).hexdigest()

    return {id_of(place, one.header): one for place, one in enumerate(transcripts)}


def note(connection: Connection, path: Path, attempt: str | None) -> None:
    connection.execute(tables.files.insert().values(path=_key(path), attempt=attempt))


def holding(connection: Connection, attempt: str) -> Path | None:
    key = connection.scalar(select(tables.files.c.path).filter_by(attempt=attempt).order_by(tables.files.c.id.desc()))
    return bookmarks.transcripts_folder() / key if key else None


def in_data_folder(connection: Connection, student: int) -> list[Path]:
    """A student's transcripts, save those in files that someone named, which may hold other students' too."""
    keys = connection.scalars(select(tables.files.c.path).join(tables.attempts).filter_by(student=student))
    return [bookmarks.transcripts_folder() / key for key in keys if not Path(key).is_absolute()]


def take_in_data_folder(db: Database) -> None:
    """Add the transcripts in the data folder, and those that bookmarks of format 1 name, once each."""
    paths = [*sorted(bookmarks.transcripts_folder().glob("*.jsonl")), *bookmarks.first_format_transcripts()]
    with db.reading() as connection:
        if not _unseen(connection, paths):
            return
    with db.writing() as connection:
        lock(connection, f"files {data_dir()}")
        take_in(connection, _unseen(connection, paths))


def take_in(connection: Connection, paths: Sequence[Path]) -> None:
    """What can be read of a damaged file is taken, and the file is left as it is."""
    found: list[tuple[Path, str, Transcript]] = []
    for path in paths:
        note(connection, path, None)
        with suppress(TutorError):
            found += [(path, *pair) for pair in identified(path, read_transcripts(path, lambda _: None)).items()]
    intake = Intake(connection)
    for _, _, transcript in found:
        intake.study(transcript)
    for path, id, transcript in sorted(found, key=lambda one: one[2].header.started):
        if transcript.entries and not attempts.get(connection, id):
            intake.add(transcript, at_this_terminal(connection, name_in(transcript.header)).id, id)
            note(connection, path, id)


def _unseen(connection: Connection, paths: Sequence[Path]) -> list[Path]:
    seen = set(connection.scalars(select(tables.files.c.path)))
    return [path for key, path in {_key(path): path for path in paths}.items() if key not in seen]


def _key(path: Path) -> str:
    """A file in the data folder goes by its name alone, so that the folder may move."""
    path = path.resolve()
    return path.name if path.parent == bookmarks.transcripts_folder().resolve() else str(path)
