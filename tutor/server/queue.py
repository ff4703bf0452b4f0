"""Sharing the reader: students' turns go in order of arrival, and long ones and homework cannot hold them up."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from threading import Event, Lock

LONG_TURN_CHARACTERS = 500


class _Lane(Enum):
    ORDINARY = auto()
    LONG = auto()
    BACKGROUND = auto()


@dataclass(eq=False)
class _Ticket:
    lane: _Lane
    owner: str
    name: str = ""
    admitted: Event = field(default_factory=Event)


class ReaderQueue:
    """Runs one ordinary turn on each core, and one long turn beside them. Homework waits until all are done.

    A student has one turn read at a time, so sending many gains them nothing.
    """

    def __init__(self, places: int | None = None) -> None:
        self._places = places or os.cpu_count() or 1
        self._waiting: deque[_Ticket] = deque()
        self._running: list[_Ticket] = []
        self._lock = Lock()

    @contextmanager
    def turn(self, owner: str, text: str, name: str = "") -> Iterator[None]:
        """Wait until this student may have `text` read. `name` is for asking about the wait."""
        lane = _Lane.LONG if len(text) > LONG_TURN_CHARACTERS else _Lane.ORDINARY
        with self._held(_Ticket(lane, owner, name)):
            yield

    @contextmanager
    def background(self) -> Iterator[None]:
        """Wait until no student needs the reader. It cannot be interrupted, so hold it for only one answer."""
        with self._held(_Ticket(_Lane.BACKGROUND, "")):
            yield

    def ahead_of(self, name: str) -> int:
        """How many turns are before the one of that name. 0 if it is not waiting."""
        with self._lock:
            students = [one for one in self._waiting if one.lane is not _Lane.BACKGROUND]
            return next((len(self._running) + n for n, one in enumerate(students) if one.name == name), 0)

    @contextmanager
    def _held(self, ticket: _Ticket) -> Iterator[None]:
        with self._lock:
            self._waiting.append(ticket)
            self._admit()
        ticket.admitted.wait()
        try:
            yield
        finally:
            with self._lock:
                self._running.remove(ticket)
                self._admit()

    def _admit(self) -> None:
        while ticket := next(filter(self._may_run, self._waiting), None):
            self._waiting.remove(ticket)
            self._running.append(ticket)
            ticket.admitted.set()

    def _may_run(self, ticket: _Ticket) -> bool:
        if ticket.lane is _Lane.BACKGROUND:
            return not self._running and all(one.lane is _Lane.BACKGROUND for one in self._waiting)
        if any(one.owner == ticket.owner for one in self._running):
            return False
        ordinary = sum(one.lane is _Lane.ORDINARY for one in self._running)
        return ordinary < self._places if ticket.lane is _Lane.ORDINARY else ordinary == len(self._running)
