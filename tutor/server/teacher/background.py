"""Long work on a thread of its own, which gives way to students who are being tutored."""

import logging
import time
import traceback
from collections.abc import Callable, Sequence
from threading import Event, Thread
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from tutor.errors import TutorError
from tutor.matching.verdict import Matcher, Target, Verdict
from tutor.school import jobs
from tutor.server.school import School
from tutor.server.teacher.visit import Visit

MOST_RUNNING = 3  # jobs of one teacher
_TICK_SECONDS = 1


class Yielding:
    """A matcher that waits, before each answer, until no student needs the reader."""

    def __init__(self, school: School, matcher: Matcher) -> None:
        self.name = matcher.name
        self._queue, self._matcher = school.queue, matcher

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        with self._queue.background():
            return self._matcher.judge(question, answer, targets, context)


class Run:
    """`work` reports its progress here. `result` gives all that it has so far, which is stored even if it fails."""

    def __init__(
        self, school: School, id: int, work: Callable[["Run"], object], result: Callable[[], dict[str, Any]]
    ) -> None:
        self._school, self._id, self._work, self._result = school, id, work, result
        self._progress, self._is_wanted, self._ended = (0, 0), True, Event()

    def start(self) -> None:
        self._store(finished=False, failure="", done=0, total=0)
        for target in (self._run, self._tick):
            Thread(target=target, daemon=True).start()

    def progress(self, done: int, total: int) -> None:
        if not self._is_wanted:
            raise TutorError("It was stopped.")
        self._progress = done, total

    def _run(self) -> None:
        failure = ""
        try:
            self._work(self)
        except TutorError as error:
            failure = str(error)
        except Exception as error:  # its message may quote a student, so only its place is logged
            logging.getLogger("uvicorn.error").error(
                "%r\n%s", type(error), "".join(traceback.format_tb(error.__traceback__))
            )
            failure = "The tutor failed on this. Tell whoever runs the server."
        self._ended.set()
        done, total = self._progress
        self._store(finished=True, failure=failure, done=done, total=total, result=self._result())

    def _tick(self) -> None:
        shown, kept_at = self._progress, time.monotonic()
        while not self._ended.wait(_TICK_SECONDS):
            values: dict[str, object] = {}
            if time.monotonic() - kept_at > jobs.HEARTBEAT.total_seconds():
                values, kept_at = {"result": self._result()}, time.monotonic()
            if values or shown != self._progress:
                shown = self._progress
                try:
                    self._is_wanted = self._store(only_if_running=True, done=shown[0], total=shown[1], **values)
                except SQLAlchemyError:
                    continue  # the database is out of reach; the next tick tries again

    def _store(self, only_if_running: bool = False, **values: object) -> bool:
        with self._school.db.writing() as connection:
            return jobs.update(connection, self._id, only_if_running, **values)


def check_room(visit: Visit) -> None:
    with visit.school.db.reading() as connection:
        if sum(one.running for one in jobs.of_teacher(connection, visit.teacher.id)) >= MOST_RUNNING:
            raise TutorError(f"You have {MOST_RUNNING} things under way. Wait for one to finish, then try again.")
