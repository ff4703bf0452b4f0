"""Moving a database of format 1, which held only conversations, into the record."""

import json
import logging
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, MetaData, Row, Table, func, select

from tutor.errors import TutorError
from tutor.school.intake.conversations import Intake
from tutor.school.people import students
from tutor.school.record import attempts
from tutor.school.storage import tables
from tutor.school.transcript import Header, Transcript

_log = logging.getLogger(__name__)


def take_in(connection: Connection) -> None:
    """Each conversation keeps its id, so open sessions and chats go on.

    A front-end vouched for the names that it sent. A name typed on the page proves nothing, so each of those
    sessions gets a student of its own, for a teacher to merge.
    """
    old = MetaData()
    conversations, turns = (Table(f"tutor_{n}", old, autoload_with=connection) for n in ("conversations", "turns"))
    intake = Intake(connection)
    for _, _, transcript in _read(connection, conversations, turns):
        intake.study(transcript)
    owners: dict[str, int] = {}  # by family
    for row, lines, transcript in _read(connection, conversations, turns):
        name = transcript.header.student
        if name and row.history:
            owners[row.family] = students.vouched(connection, students.FRONT_END, name.casefold(), name).id
        elif row.family not in owners:
            owners[row.family] = students.enrol(connection, name).id
        intake.add(transcript, owners[row.family], row.id)
        connection.execute(conversations.delete().filter_by(id=row.id))
        kept = {column: getattr(row, column) for column in ("family", "replaced", "history")}
        connection.execute(tables.attempts.update().filter_by(id=row.id).values(kept))
        for line in lines if row.history else ():
            keys = {"history": line.history, "reply": line.reply, "version": line.version, "history_lost": line.adrift}
            attempts.annotate(connection, row.id, line.number, keys)
    _drop_repeated_flags(connection)
    if not connection.execute(select(conversations)).first():
        old.drop_all(connection)


def _read(
    connection: Connection, conversations: Table, turns: Table
) -> Iterator[tuple[Row[Any], list[Row[Any]], Transcript]]:
    for row in connection.execute(select(conversations).order_by(conversations.c.updated)).all():
        lines = list(connection.execute(select(turns).filter_by(conversation=row.id).order_by(turns.c.number)))
        try:
            header = Header.from_dict(json.loads(row.header))
            transcript = Transcript(header, [attempts.entry_of(line.entry) for line in lines])
        except (KeyError, TypeError, ValueError, TutorError):
            _log.warning("The conversation %s is damaged, and stays in the table %s.", row.id, conversations.name)
        else:
            yield row, lines, transcript


def _drop_repeated_flags(connection: Connection) -> None:
    """An edited copy of a chat repeats the turns before the edit."""
    flags = tables.flags
    first = select(func.min(flags.c.id)).group_by(*flags.c["student", "lesson", "number", "at", "words"])
    connection.execute(flags.delete().where(flags.c.id.not_in(first)))
