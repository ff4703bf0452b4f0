"""Telling someone that a distress flag is waiting. An alert holds no student's name or words."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from tutor.errors import TutorError
from tutor.school.record.flags import Kind
from tutor.school.storage.database import Database
from tutor.school.storage.tables import classes, flags, students
from tutor.text import counted

CHECK_SECONDS, RETRY_SECONDS = 2, 60
_log = logging.getLogger(__name__)


class Alerts:
    """The flags themselves are the queue, so an alert outlasts a restart or a failure to send."""

    def __init__(self, urls: Sequence[str]) -> None:
        """Each is an Apprise URL. A plain web address gets a JSON POST."""
        from apprise import Apprise

        logging.getLogger("apprise").disabled = True  # it would log addresses, which may hold passwords
        self._targets = [Apprise() for _ in urls]
        for target, url in zip(self._targets, urls, strict=True):
            if not target.add(f"json{url.removeprefix('http')}" if url.startswith(("http:", "https:")) else url):
                raise TutorError("A --notify address is not understood. Give a web address, or an Apprise URL.")

    def send(self, db: Database) -> bool:
        """Send one alert for the flags that have had none. False if it reached nobody."""
        is_new = flags.c.handled.is_(None), flags.c.kind == Kind.DISTRESS, ~flags.c.alerted
        with db.reading() as connection:
            query = select(flags.c.id, classes.c.name).select_from(flags.join(students).join(classes)).where(*is_new)
            new = connection.execute(query).all()
        if not new:
            return True
        where = ", ".join(sorted({name for _, name in new}))
        body = f"{counted(len(new), 'new message')} in {where} may be a call for help. Open the teacher's console now."
        if not any([target.notify(body, "A student may need help") for target in self._targets]):  # noqa: C419 (all try)
            return False
        with db.writing() as connection:
            connection.execute(flags.update().where(flags.c.id.in_([id for id, _ in new])).values(alerted=True))
        return True

    @contextmanager
    def watching(self, db: Database) -> Iterator[None]:
        """Send alerts in the background until the block ends."""
        stop = Event()
        thread = Thread(target=self._watch, args=(db, stop))
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _watch(self, db: Database, stop: Event) -> None:
        while not stop.wait(CHECK_SECONDS):
            try:
                is_sent = self.send(db)
            except SQLAlchemyError:
                is_sent = False
            if not is_sent:
                _log.error("A distress alert could not be sent. It will be tried again; check --notify.")
                stop.wait(RETRY_SECONDS)
