"""Long work that a teacher has started, such as marking homework. Any server can show how far it has got."""

from dataclasses import dataclass, fields
from datetime import timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from tutor.school.storage.console_tables import jobs
from tutor.school.transcript import now

HEARTBEAT = timedelta(seconds=15)  # how often a running job is touched, even while it waits


class Kind(StrEnum):
    RESPONSES = "responses"
    ESSAYS = "essays"
    ASSISTANT = "assistant"


@dataclass(frozen=True)
class Job:
    id: int
    teacher: int
    kind: str  # a `Kind`
    title: str
    done: int
    total: int  # 0 until it is known
    finished: bool
    failure: str
    created: str
    updated: str

    @property
    def running(self) -> bool:
        return not self.finished and self.updated > now(-4 * HEARTBEAT)

    @property
    def problem(self) -> str:
        return self.failure if self.finished or self.running else "The server stopped before this was finished."


def create(connection: Connection, teacher: int, kind: Kind, title: str, result: dict[str, Any]) -> int:
    """A job that is not running yet."""
    row = {"teacher": teacher, "kind": kind, "title": title, "done": 0, "total": 0, "finished": True, "failure": ""}
    new = jobs.insert().values(created=now(), updated=now(), result=result, **row)
    return int(connection.execute(new.returning(jobs.c.id)).scalar_one())


def update(connection: Connection, id: int, only_if_running: bool = False, **values: object) -> bool:
    """False if nothing was changed, as when the job has been deleted."""
    change = jobs.update().filter_by(id=id).values(updated=now(), **values)
    return bool(connection.execute(change.filter_by(finished=False) if only_if_running else change).rowcount)


def get(connection: Connection, id: int) -> Job | None:
    return next(iter(_where(connection, jobs.c.id == id)), None)


def of_teacher(connection: Connection, teacher: int) -> list[Job]:
    """The newest first."""
    return _where(connection, jobs.c.teacher == teacher)


def result(connection: Connection, id: int) -> dict[str, Any]:
    return dict(connection.scalar(select(jobs.c.result).filter_by(id=id)) or {})


def remove(connection: Connection, id: int) -> None:
    connection.execute(jobs.delete().filter_by(id=id))


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Job]:
    query = select(*(jobs.c[field.name] for field in fields(Job))).where(condition).order_by(jobs.c.id.desc())
    return [Job(*row) for row in connection.execute(query)]
