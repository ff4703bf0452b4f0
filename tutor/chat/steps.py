"""The turns of a chat, and the memory in which they are found again by a hash of the messages that led to them."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock
from typing import Protocol

from tutor.chat.history import fingerprint
from tutor.dialogue.state import State
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.dialogue.wording.showing import as_markdown
from tutor.text import one_line

REMEMBERED_TURNS = 5000

Owner = tuple[str, str]  # the curriculum's name and the student's


def key_for(owner: Owner, *texts: str) -> str:
    return fingerprint(*owner, *texts)


def shown(turn: Turn, pictures_at: str = "") -> str:
    """The message that a front-end gets for a turn, and sends back with the next."""
    return as_markdown(turn.moves, pictures_at)


@dataclass(frozen=True)
class Step:
    """A turn to remember."""

    owner: Owner
    before: tuple[str, ...]  # every message that led to it, ending with the student's
    turn: Turn
    history_lost: bool = False

    @property
    def history(self) -> str:
        return key_for(self.owner, *self.before, one_line(shown(self.turn)))

    @property
    def reply(self) -> str:
        return key_for(self.owner, one_line(shown(self.turn)))


@dataclass(frozen=True)
class Position:
    """Where a remembered step left its conversation."""

    tutor: Tutor  # with which it goes on
    state: State
    history: str
    history_lost: bool
    is_own: bool  # otherwise it may be another student's, who got the same reply


class Memory(Protocol):
    def after_history(self, key: str) -> Position | None:
        """For a step whose `history` is `key`."""

    def after_reply(self, key: str) -> Position | None:
        """For the latest step whose `reply` is `key`."""

    def keep(self, steps: Sequence[Step], after: Position | None = None, restarted: bool = False) -> Turn:
        """Remember steps that follow one another, and give the last turn as the student must see it.

        They go on from `after`; or if they are `restarted`, begin a new conversation for the same student.
        """


class RecentSteps:
    """A memory within the process."""

    def __init__(self, tutor: Tutor) -> None:
        self._tutor = tutor
        self._positions: OrderedDict[str, Position] = OrderedDict()
        self._lock = Lock()

    def after_history(self, key: str) -> Position | None:
        with self._lock:
            return self._positions.get(key)

    after_reply = after_history

    def keep(self, steps: Sequence[Step], after: Position | None = None, restarted: bool = False) -> Turn:
        with self._lock:
            for step in steps:
                history, is_named = step.history, bool(step.owner[1])
                for key, is_own in ((step.reply, is_named or step.history_lost), (history, True)):
                    self._positions[key] = Position(self._tutor, step.turn.state, history, step.history_lost, is_own)
                    self._positions.move_to_end(key)
            while len(self._positions) > 2 * REMEMBERED_TURNS:
                self._positions.popitem(last=False)
        return steps[-1].turn
