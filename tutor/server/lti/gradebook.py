"""Sending marks to course sites' gradebooks.

The queue is the database itself: a score waits for as long as a student's mark is not the one last sent. So it survives
a restart, and a mark that changes for any reason, in any program, is sent again.
"""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from threading import Event, Thread
from typing import Any

from sqlalchemy import Connection, Row, Select, select

from tutor.errors import TutorError
from tutor.school.storage.database import Database
from tutor.school.storage.lti_tables import lti_activities, lti_scores
from tutor.school.storage.tables import identities, marks
from tutor.school.transcript import now
from tutor.server.lti import sites
from tutor.server.lti.protocol.launch import Launch
from tutor.server.lti.protocol.scores import ScorePoster
from tutor.server.lti.sites import Site

LOOK_EVERY_SECONDS = 5.0
_FIRST_RETRY, _LONGEST_WAIT = timedelta(seconds=15), timedelta(hours=1)
_CLAIM_LASTS = timedelta(minutes=2)  # then another server takes over from one that died while sending
_BETWEEN_SCORES = timedelta(seconds=1)  # Moodle refuses a second score within the same second

_log = logging.getLogger("uvicorn.error")


@dataclass(frozen=True)
class Backlog:
    waiting: int
    fault: str  # why the latest try failed, if it did


def expect(connection: Connection, launch: Launch, class_id: int, activity: int) -> None:
    """Note where the launching student's mark for an activity must go."""
    column, key = launch.claims.column, {"activity": activity, "subject": launch.claims.sub}
    if column and connection.scalar(select(lti_scores.c.column).filter_by(**key)) != column:
        connection.execute(lti_scores.delete().filter_by(**key))
        row = key | {"issuer": launch.site.realm, "class_id": class_id, "column": column, "due": now()}
        connection.execute(lti_scores.insert().values(row))


def backlog(connection: Connection, site: int, class_id: int | None = None) -> Backlog:
    in_class = [lti_scores.c.class_id == class_id] if class_id else []
    rows = connection.execute(_waiting(site).where(*in_class).order_by(lti_scores.c.due.desc())).all()
    return Backlog(len(rows), next((row.fault for row in rows if row.fault), ""))


def retry_now(connection: Connection) -> None:
    connection.execute(lti_scores.update().where(lti_scores.c.fault != "").values(due=now(), fault=""))


def send_due(database: Database, stop: Event | None = None) -> int:
    """Send what is waiting and due. Gives the number of marks that arrived."""
    with database.reading() as connection:
        registered = sites.every(connection)
    return sum(_send_to(database, site, stop or Event()) for site in registered)


@contextmanager
def sending(database: Database) -> Iterator[None]:
    """Keep sending in the background."""
    stop = Event()

    def run() -> None:
        while not stop.wait(LOOK_EVERY_SECONDS):
            try:
                send_due(database, stop)
            except Exception as error:  # such as a database that is down for a moment; the marks still wait
                _log.error("Marks were not sent to course sites: %s", type(error).__name__)

    thread = Thread(target=run, name="gradebook", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _waiting(site: int) -> Select[*tuple[Any, ...]]:
    is_theirs = (marks.c.student == identities.c.student) & (marks.c.assignment == lti_activities.c.assignment)
    changed = (marks.c.id != lti_scores.c.sent_mark) | (marks.c.revision != lti_scores.c.sent_revision)
    # A student who has only opened the activity is not sent a mark of 0.
    worth_sending = (marks.c.done > 0) | (marks.c.credit > 0) | (lti_scores.c.sent_mark > 0)
    query = select(lti_scores, marks.c.id.label("mark"), *marks.c["revision", "credit", "done", "questions"])
    query = query.select_from(lti_scores.join(lti_activities).join(identities).join(marks, is_theirs))
    return query.where(lti_activities.c.site == site, changed, worth_sending)


def _send_to(database: Database, site: Site, stop: Event) -> int:
    """Stops at the first failure, so that a site which is down does not hold up the others."""
    with database.reading() as connection:
        due = connection.execute(_waiting(site.id).where(lti_scores.c.due <= now()).order_by("failures", "due")).all()
    if not due:
        return 0
    sent = 0
    with closing(ScorePoster(database, site)) as poster:
        for score in due:
            if stop.is_set() or not _claim(database, score):
                continue
            comment = f"Questions done: {score.done} of {score.questions}."
            try:
                poster.post(score.column, score.subject, score.credit, score.done == score.questions, comment)
            except TutorError as error:
                wait = min(_FIRST_RETRY * 2 ** min(score.failures, 10), _LONGEST_WAIT)
                _update(database, score, due=now(wait), failures=score.failures + 1, fault=str(error))
                break
            arrived = {"sent_mark": score.mark, "sent_revision": score.revision, "failures": 0, "fault": ""}
            sent += _update(database, score, due=now(_BETWEEN_SCORES), **arrived)
    return sent


def _claim(database: Database, score: Row[Any]) -> bool:
    """False if another server has taken or sent the score since it was read."""
    as_read = [lti_scores.c[name] == getattr(score, name) for name in ("due", "sent_mark", "sent_revision")]
    return _update(database, score, *as_read, due=now(_CLAIM_LASTS))


def _update(database: Database, score: Row[Any], *conditions: Any, **values: Any) -> bool:
    with database.writing() as connection:
        changed = lti_scores.update().where(lti_scores.c.id == score.id, *conditions).values(values)
        return bool(connection.execute(changed).rowcount)
