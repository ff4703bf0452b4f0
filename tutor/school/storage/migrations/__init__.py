"""Bringing a database up to date with Alembic, which is loaded only when there is something to do."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from tutor.errors import TutorError

HEAD = "3"  # the latest revision. Format 1 had no revisions: `intake.first_format` reads it.
REVISION_TABLE = "tutor_revision"
FORMAT_TABLE = "tutor_schema"  # tells a tutor that knows only format 1 to leave the database alone


def is_current(connection: Connection) -> bool:
    return _stored(connection, REVISION_TABLE) == HEAD


def upgrade(connection: Connection, name: str) -> None:
    """It happens within the connection's transaction, so whole or not at all."""
    from alembic import command
    from alembic.config import Config

    from tutor.school.intake.first_format import take_in

    found = _stored(connection, REVISION_TABLE) or _stored(connection, FORMAT_TABLE)
    if found and not (found.isdecimal() and int(found) <= int(HEAD)):
        raise TutorError(f"{name} has format {found}, but this tutor reads up to {HEAD}. Upgrade the tutor.")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, HEAD)
    if found == "1":
        take_in(connection)


def _stored(connection: Connection, table: str) -> str | None:
    if not inspect(connection).has_table(table):
        return None
    return str(connection.scalar(text(f"SELECT * FROM {table}")))
