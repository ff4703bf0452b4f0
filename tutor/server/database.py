"""The database's tables, and opening it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import (
    URL,
    Boolean,
    Column,
    Connection,
    Double,
    Engine,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
)
from sqlalchemy.exc import ArgumentError, DBAPIError

from tutor.errors import TutorError

VERSION = 1
WAIT_SECONDS = 10  # for a connection, or for another process's write
_SCHEMA_LOCK = 0x7475746F72  # any number that other users of the database do not lock
_Hash = String(64)

_tables = MetaData()
schema = Table("tutor_schema", _tables, Column("version", Integer, primary_key=True, autoincrement=False))
conversations = Table(
    "tutor_conversations",
    _tables,
    Column("id", _Hash, primary_key=True),
    Column("curriculum", Text, nullable=False),  # its name; the path in the header differs between machines
    Column("header", Text, nullable=False),  # a transcript's first line
    Column("length", Integer, nullable=False),  # in turns
    Column("updated", Double, nullable=False),
    Column("history", _Hash, index=True),  # its last turn's
    Column("family", _Hash, nullable=False, index=True),  # shared by a conversation and its edited copies
    Column("replaced", Boolean, nullable=False, default=False),  # by an edited copy
)
turns = Table(
    "tutor_turns",
    _tables,
    Column("id", Integer, primary_key=True),
    Column("conversation", ForeignKey(conversations.c.id, ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),  # the opening is 0
    Column("entry", Text, nullable=False),  # a transcript's line
    # Only on the OpenAI route: see `Step`.
    Column("history", _Hash, index=True),
    Column("reply", _Hash, index=True),
    Column("version", _Hash),
    Column("adrift", Boolean),
    UniqueConstraint("conversation", "number"),
)


def open_database(place: str, create: bool = True) -> Engine:
    """The database at a URL or in a SQLite file, checked to be ours and of this version."""
    url = _url(place)
    name = describe(place)
    try:
        engine = _sqlite(url, create) if url.get_backend_name() == "sqlite" else _postgres(url)
        version = _prepare(engine) if create else _version(engine)
    except ImportError as error:
        raise TutorError("PostgreSQL needs the `postgres` extra. In the checkout: pip install '.[postgres]'") from error
    except (DBAPIError, OSError) as error:
        raise failure(place, error) from error
    if version != VERSION:
        engine.dispose()
        if version is None:
            raise TutorError(f"{name} holds no conversations. Name the database that `tutor serve` uses.")
        raise TutorError(f"{name} has format {version}, but this tutor reads {VERSION}. Upgrade the tutor.")
    return engine


def failure(place: str, error: DBAPIError | OSError) -> TutorError:
    cause = str(error.orig).partition("\n")[0] if isinstance(error, DBAPIError) else error.strerror
    remedy = "Check its address and permissions, or if it is damaged, restore it from a copy."
    return TutorError(f"Cannot use the database {describe(place)}: {cause}. {remedy}")


def describe(place: str) -> str:
    """A database's name without its password."""
    url = _url(place)
    return str(url.database) if url.get_backend_name() == "sqlite" else url.set(query={}).render_as_string()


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
        path.parent.mkdir(parents=True, exist_ok=True)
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


def _prepare(engine: Engine) -> int | None:
    """Make the tables if there are none."""
    with _alone(engine) as connection:
        if not inspect(connection).has_table(schema.name):
            _tables.create_all(connection)
            connection.execute(schema.insert().values(version=VERSION))
        connection.commit()
    return _version(engine)


@contextmanager
def _alone(engine: Engine) -> Iterator[Connection]:
    """A transaction for which servers that start together take turns."""
    if engine.name == "sqlite":
        # SQLite does not wait for its own lock while it changes the journal mode.
        with FileLock(f"{engine.url.database}-lock", mode=0o600), engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # so that a report does not hold up a class
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
    else:
        with engine.connect() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
            yield connection


def _version(engine: Engine) -> int | None:
    with engine.connect() as connection:
        return connection.scalar(select(schema.c.version)) if inspect(connection).has_table(schema.name) else None
