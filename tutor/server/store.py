"""Stored conversations. Each is a transcript that only grows, and a write is on the disk when it returns."""

import json
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from threading import Lock
from typing import Any

from sqlalchemy import Connection, func, select

from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.school.transcript import Entry, Header, Transcript, now
from tutor.server.database import conversations, open_database, schema, turns

Row = dict[str, Any]


@dataclass(frozen=True)
class Summary:
    id: str
    curriculum: str
    student: str
    length: int  # in turns, with the opening


class Store:
    def __init__(self, place: str, create: bool = True) -> None:
        """`place` is a SQLite file or a database's URL."""
        self.engine = open_database(place, create)
        self._write_lock = Lock()

    def close(self) -> None:
        self.engine.dispose()

    def check(self) -> None:
        """Raise if the database does not answer."""
        with self.engine.connect() as connection:
            connection.execute(select(schema))

    @contextmanager
    def writing(self, owner: str | None = None) -> Iterator[Connection]:
        """A transaction. Those that name one `owner` take turns on every server, so what they read stays true."""
        with self._write_lock, self.engine.begin() as connection:  # a queue is fairer than SQLite's sleep and retry
            if self.engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif owner is not None:
                connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(owner.encode()))))
            yield connection

    def start(self, id: str, tutor: Tutor, student: str, opening: Entry) -> None:
        with self.writing() as connection:
            begin(connection, id, tutor, student, opening.turn)
            extend(connection, id, 0, [row_of(opening)])

    def append(self, id: str, number: int, entry: Entry) -> bool:
        """Add a turn, unless `number` is no longer the next one."""
        with self.writing() as connection:
            return extend(connection, id, number, [row_of(entry)])

    def delete(self, id: str) -> None:
        with self.writing() as connection:
            connection.execute(conversations.delete().where(conversations.c.id == id))

    def summary(self, id: str) -> Summary | None:
        with self.engine.connect() as connection:
            row = connection.execute(select(conversations).where(conversations.c.id == id)).first()
        return Summary(id, row.curriculum, _header_of(row.header).student, row.length) if row else None

    def entry(self, id: str, number: int) -> Entry | None:
        with self.engine.connect() as connection:
            line = connection.scalar(select(turns.c.entry).where(turns.c.conversation == id, turns.c.number == number))
        return entry_of(line) if line else None

    def entries(self, id: str) -> list[Entry]:
        query = select(turns.c.entry).where(turns.c.conversation == id).order_by(turns.c.number)
        with self.engine.connect() as connection:
            return [entry_of(line) for line in connection.scalars(query)]

    def transcripts(self) -> Iterator[Transcript]:
        """Every conversation as it now stands, the longest idle first. One at a time is in memory."""
        query = (
            select(conversations.c.id, conversations.c.header, turns.c.entry)
            .join(turns)
            .where(~conversations.c.replaced)
            .order_by(conversations.c.updated, conversations.c.id, turns.c.number)
        )
        with self.engine.connect() as connection:
            rows = connection.execution_options(yield_per=500).execute(query)
            for (_, header), own in groupby(rows, key=lambda row: (row.id, row.header)):
                yield Transcript(_header_of(header), [entry_of(row.entry) for row in own])


def row_of(entry: Entry) -> Row:
    return {"entry": json.dumps(entry.to_dict() | {"at": now()}, separators=(",", ":"))}


def entry_of(line: str) -> Entry:
    return Entry.from_dict(json.loads(line))


def _header_of(line: str) -> Header:
    return Header.from_dict(json.loads(line))


def begin(connection: Connection, id: str, tutor: Tutor, student: str, opening: Turn) -> None:
    """Add a conversation that has no turns yet."""
    header = json.dumps(Header.of(tutor, opening, student, now()).to_dict())
    new = conversations.insert().values(id=id, family=id, length=0, updated=time.time())
    connection.execute(new.values(curriculum=tutor.curriculum.name, header=header))


def extend(connection: Connection, id: str, length: int, rows: Sequence[Row]) -> bool:
    """Add turns to a conversation if it still has that length. Of two servers that try at once, one succeeds."""
    claim = conversations.update().where(conversations.c.id == id, conversations.c.length == length)
    grown = {"length": length + len(rows), "history": rows[-1].get("history"), "updated": time.time()}
    if not connection.execute(claim.values(replaced=False, **grown)).rowcount:
        return False
    numbered = [{"conversation": id, "number": number, **row} for number, row in enumerate(rows, length)]
    connection.execute(turns.insert(), numbered)
    return True
