"""Sharing the reader: students' turns go in order of arrival, and long ones and homework give way to them."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum, auto
from threading import Condition, Event
from typing import NamedTuple

from tutor.matching.reader.budget import CORES
from tutor.pauses import pausing

SHARE_CHARACTERS, SHARE_SECONDS = 500, 10  # a turn is long if it takes its student past this much
SHARE_STEPS = 30  # or once it has paused this often, as when a chat's whole history must be read again
# A long turn pauses for a multiple of its last step's time, which grows with how far it is past its share. So even on a
# server that is never idle it comes to an end, and one that is only just long is not much slower than a short one.
PAUSE_FACTOR, LONGEST_PAUSE = 2, 1.0  # the second is in seconds


class _Lane(IntEnum):
    """Each gives way to those before it."""

    ORDINARY = auto()
    LONG = auto()
    BACKGROUND = auto()


@dataclass(eq=False)
class _Ticket:
    lane: _Lane
    owner: str
    name: str = ""
    characters: int = 0  # that its student has sent of late
    steps: int = 0
    step_began: float = 0
    admitted: Event = field(default_factory=Event)

    @property
    def longest_pause(self) -> float:
        if self.lane is _Lane.BACKGROUND:
            return LONGEST_PAUSE
        shares = max(self.characters / SHARE_CHARACTERS, self.steps / SHARE_STEPS)
        return min(LONGEST_PAUSE, PAUSE_FACTOR * shares * (time.monotonic() - self.step_began))


class _Sent(NamedTuple):
    at: float
    owner: str
    characters: int


class ReaderQueue:
    """Runs a few ordinary turns at once, and as many long ones in the gaps. Homework waits until all are done.

    A student has one turn read at a time, so sending many gains them nothing.
    """

    def __init__(self, places: int | None = None) -> None:
        self._places = places or CORES + 1  # a turn spends part of its time waiting for the disk or the interpreter
        self._waiting: deque[_Ticket] = deque()
        self._running: list[_Ticket] = []
        self._recent: deque[_Sent] = deque()
        self._changed = Condition()

    @contextmanager
    def turn(self, owner: str, text: str, name: str = "") -> Iterator[None]:
        """Wait until this student may have `text` read. `name` is for asking about the wait.

        A turn that is sent again under a name that is waiting, as after a reload, keeps that place.
        """
        characters = self._charge(owner, len(text))
        lane = _Lane.LONG if characters > SHARE_CHARACTERS else _Lane.ORDINARY
        with self._held(_Ticket(lane, owner, name, characters)):
            yield

    @contextmanager
    def background(self) -> Iterator[None]:
        """Wait until no student needs the reader. Hold it for only one answer, so that other jobs get their turn."""
        with self._held(_Ticket(_Lane.BACKGROUND, "")):
            yield

    def ahead_of(self, name: str) -> int:
        """How many turns are before the one of that name. 0 if it is not waiting."""
        with self._changed:
            if not (ticket := next((one for one in self._waiting if one.name == name), None)):
                return 0
            return max(1, [one for one in (*self._running, *self._waiting) if one.lane is ticket.lane].index(ticket))

    def _charge(self, owner: str, characters: int) -> int:
        """How many characters the student has sent of late, with these."""
        with self._changed:
            self._recent.append(_Sent(now := time.monotonic(), owner, characters))
            while self._recent[0].at < now - SHARE_SECONDS:
                self._recent.popleft()
            return sum(one.characters for one in self._recent if one.owner == owner)

    @contextmanager
    def _held(self, ticket: _Ticket) -> Iterator[None]:
        with self._changed:
            beside = (n + 1 for n, one in enumerate(self._waiting) if ticket.name and one.name == ticket.name)
            self._waiting.insert(next(beside, len(self._waiting)), ticket)
            self._admit()
        ticket.admitted.wait()
        ticket.step_began = time.monotonic()
        try:
            with pausing(lambda: self._give_way(ticket)):
                yield
        finally:
            with self._changed:
                self._running.remove(ticket)
                self._admit()
                self._changed.notify_all()

    def _give_way(self, ticket: _Ticket) -> None:
        with self._changed:
            ticket.steps += 1
            if ticket.steps > SHARE_STEPS and ticket.lane is _Lane.ORDINARY:
                ticket.lane = _Lane.LONG
                self._admit()
            self._changed.wait_for(lambda: all(one.lane >= ticket.lane for one in self._running), ticket.longest_pause)
        ticket.step_began = time.monotonic()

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
        return sum(one.lane is ticket.lane for one in self._running) < self._places
