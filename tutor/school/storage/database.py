"""Opening a SQLite or PostgreSQL database, and its transactions. A write is on the disk when its block ends."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Self

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, inspect, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from tutor.errors import TutorError
from tutor.school.storage import migrations

WAIT_SECONDS = 10  # for a connection, or for another process's write


class Database:
    """Many threads may share one. As a context manager, it closes itself and explains the database's own errors."""

    def __init__(self, place: str, create: bool = True, is_temporary: bool = False) -> None:
        """`place` is a SQLite file or a URL. A database of an earlier format is brought up to date."""
        self.place, self.is_temporary = place, is_temporary
        self._write_lock = Lock()
        url = _url(place)
        try:
            self.engine = _sqlite(url, create) if url.get_backend_name() == "sqlite" else _postgres(url)
            try:
                self._prepare(create)
            except BaseException:
                self.engine.dispose()
                raise
        except ImportError as error:
            remedy = "In the checkout: pip install '.[postgres]'"
            raise TutorError(f"PostgreSQL needs the `postgres` extra. {remedy}") from error
        except (DBAPIError, OSError) as error:
            raise _failure(place, error) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.close()
        if isinstance(error, DBAPIError):
            raise _failure(self.place, error) from error

    def reading(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction."""
        with self._write_lock, self.engine.begin() as connection:  # a queue is fairer than SQLite's sleep and retry
            if self.engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def checkpoint(self) -> None:
        """Empty SQLite's log into the main file, which then holds everything, and nothing that was erased."""
        if self.engine.name == "sqlite":
            with self._write_lock, self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with suppress(DBAPIError):  # the log is still there, and SQLite reads it when the file is next opened
            self.checkpoint()
        self.engine.dispose()

    def _prepare(self, create: bool) -> None:
        with self.reading() as connection:
            if migrations.is_current(connection):
                return
            if not create and not inspect(connection).has_table(migrations.FORMAT_TABLE):
                raise TutorError(f"{describe(self.place)} holds no conversations. Name the one that the tutor uses.")
        with self._alone() as connection:
            migrations.upgrade(connection, describe(self.place))

    @contextmanager
    def _alone(self) -> Iterator[Connection]:
        """A transaction for which programs that start together take turns."""
        if self.engine.name == "sqlite":
            # SQLite does not wait for its own lock while it changes the journal mode.
            with FileLock(f"{self.engine.url.database}-lock", mode=0o600):
                with self.reading() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # so that a report holds up no class
                with self.writing() as connection:
                    yield connection
        else:
            with self.writing() as connection:
                lock(connection, "schema")
                yield connection


def lock(connection: Connection, name: str) -> None:
    """Make transactions that lock one name take turns on every server, so that what they read stays true."""
    if connection.dialect.name == "postgresql":  # SQLite has one writer at a time anyway
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(ascii(name).encode()))))


def describe(place: str) -> str:
    """A database's name without its password."""
    url = _url(place)
    return str(url.database) if url.get_backend_name() == "sqlite" else url.set(query={}).render_as_string()


def _failure(place: str, error: DBAPIError | OSError) -> TutorError:
    cause = str(error.orig).partition("\n")[0] if isinstance(error, DBAPIError) else error.strerror
    remedy = "Check its address, its permissions and the disk space, or if it is damaged, restore it from a copy."
    return TutorError(f"Cannot use the database {describe(place)}: {cause}. {remedy}")


def _url(place: str) -> URL:
    if "://" not in place:
        return URL.create("sqlite", database=str(Path(place).expanduser()))
    remedy = "Give a file's path, or postgresql://USER:PASSWORD@HOST/NAME."
    try:
        url = make_url(place)
    except (ArgumentError, ValueError) as error:
        raise TutorError(f"The database's address is not a URL. {remedy}") from error
    if url.get_backend_name() not in ("sqlite", "postgres", "postgresql"):
        raise TutorError(f"The database must be SQLite or PostgreSQL, not {url.get_backend_name()}. {remedy}")
    return url


def _sqlite(url: URL, create: bool) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise TutorError("A database in memory would lose every conversation. Give a file's path.")
    path = Path(str(url.database))
    if create and not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
    path.stat()  # SQLite would make a missing file
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: URL) -> Engine:
    return create_engine(
        url.set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_pre_ping=True,
        connect_args={"connect_timeout": WAIT_SECONDS},
    )
