"""Answering a list of role/content messages, as chat front-ends send them.

The state follows from the history, so editing and regenerating need nothing special. A memory spares the work of
replaying it. A history that the tutor would not have produced makes it say so and ask the current question again.
Some front-ends trim every request; so that they do not start again for ever, a conversation that has once been lost is
followed from then on by the tutor's last reply.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from threading import Lock
from typing import Protocol

from tutor.chat import chat_window
from tutor.chat.history import History, Message, fingerprint
from tutor.dialogue.listening import MAX_TURN_CHARACTERS
from tutor.dialogue.state import State
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.language.speech_acts import SpeechAct, classify
from tutor.text import one_line

REMEMBERED_TURNS = 5000


@dataclass(frozen=True)
class Step:
    """One turn, with the keys that find it again."""

    said: str
    turn: Turn
    history: str  # a hash of the student's name, the curriculum's name and every message up to this reply
    reply: str  # the same, with this reply as the only message
    version: str  # the curriculum's
    adrift: bool = False  # the conversation has lost its history


class Memory(Protocol):
    def recall(self, key: str) -> Step | None:
        """The latest step whose `history` or `reply` is `key`."""

    def keep(self, steps: Sequence[Step], after: Step | None) -> None:
        """Remember steps that follow one another, and follow `after` unless they begin a conversation."""


class RecentSteps:
    """A memory within the process."""

    def __init__(self) -> None:
        self._steps: OrderedDict[str, Step] = OrderedDict()
        self._lock = Lock()

    def recall(self, key: str) -> Step | None:
        with self._lock:
            return self._steps.get(key)

    def keep(self, steps: Sequence[Step], after: Step | None) -> None:
        with self._lock:
            for step in steps:
                for key in (step.history, step.reply):
                    self._steps[key] = step
                    self._steps.move_to_end(key)
            while len(self._steps) > 2 * REMEMBERED_TURNS:
                self._steps.popitem(last=False)


class Chat:
    """A tutor for callers that keep only the messages. Many students and threads may share one."""

    def __init__(self, tutor: Tutor, memory: Memory | None = None) -> None:
        self.tutor = tutor
        self._memory = memory or RecentSteps()

    def reply(self, messages: Iterable[Message], student: str = "") -> Turn:
        """The tutor's next turn. The student's first message, or no message, starts the lesson."""
        return self.answer(History.read(messages), student)

    def answer(self, history: History, student: str = "") -> Turn:
        """As `reply`, for messages that have been read."""
        keys = _Keys(self.tutor, student, history)
        if not history.exchanges:
            return self._keep(keys, self._opening(history.said))
        exact = self._memory.recall(keys.answered())
        last = exact or self._memory.recall(keys.reply(history.exchanges[-1][1]))
        if last and (last.version == keys.version if exact else last.adrift):
            return self._keep(keys, chat_window.respond(self.tutor, last.turn.state, history.said), last.adrift, last)

        steps, known = self._replay(history, keys)
        if steps:
            turn, adrift = chat_window.respond(self.tutor, steps[-1].turn.state, history.said), steps[-1].adrift
        elif last and (exact or student):
            turn, adrift = self._recover(history, last.turn.state)
        else:  # with no name, `last` may be another student's, so it gives the place but not the credit
            turn, adrift = self._recover(history, known or (replace(last.turn.state, results=()) if last else None))
        # If only the curriculum's version has changed, the replayed turns are on record already.
        return self._keep(keys, turn, adrift, exact, () if exact else steps)

    def _keep(
        self, keys: "_Keys", turn: Turn, adrift: bool = False, after: Step | None = None, replayed: Sequence[Step] = ()
    ) -> Turn:
        self._memory.keep([*replayed, keys.step(turn, adrift)], after)
        return turn

    def _recover(self, history: History, known: State | None) -> tuple[Turn, bool]:
        """The reply to a history that cannot be replayed, and whether that leaves the conversation adrift."""
        replies = [reply for _, reply in history.exchanges]
        if known or any(said for said, _ in history.exchanges) or chat_window.question_in(self.tutor, replies):
            return self._minding(chat_window.restart(self.tutor, replies, known), history.said), True
        return self._opening(history.said), False  # all that came before is the front-end's own greeting

    def _replay(self, history: History, keys: "_Keys") -> tuple[list[Step], State | None]:
        """The unbroken run of steps that ends the history, if there is one, and the last state that was certain."""
        steps: list[Step] = []
        known: State | None = None
        for number, (said, reply) in enumerate(history.exchanges):
            if reply.startswith(chat_window.LOST):
                turn, adrift, steps = chat_window.restart(self.tutor, [reply], known), True, []
            elif steps:
                turn, adrift = chat_window.respond(self.tutor, steps[-1].turn.state, said), steps[-1].adrift
            else:  # only the first message, or the one after a greeting, can have been a cry for help that opened it
                turn, adrift = self._opening(said if number <= 1 else ""), False
            if reply == one_line(turn.text):
                steps.append(keys.step(turn, adrift, number))
                known = turn.state
            else:
                steps = []
        return steps, known

    def _opening(self, said: str) -> Turn:
        return self._minding(self.tutor.start(), said)

    def _minding(self, turn: Turn, said: str) -> Turn:
        """A turn that passes over what the student said, unless that was a cry for help."""
        if said and classify(said[:MAX_TURN_CHARACTERS]) is SpeechAct.DISTRESS:
            return self.tutor.respond(turn.state, said)
        return turn


class _Keys:
    """The hashes under which one student's turns are remembered."""

    def __init__(self, tutor: Tutor, student: str, history: History) -> None:
        self.version = tutor.curriculum.digest
        self._owner = tutor.curriculum.name, student
        self._texts = [*chain.from_iterable(history.exchanges), history.said]  # the student's are the even ones

    def answered(self) -> str:
        """For the history up to the tutor's last reply."""
        return fingerprint(*self._owner, *self._texts[:-1])

    def reply(self, text: str) -> str:
        return fingerprint(*self._owner, text)

    def step(self, turn: Turn, adrift: bool, number: int | None = None) -> Step:
        """The step that answers the student's message of that number; by default, their last."""
        before, text = self._texts if number is None else self._texts[: 2 * number + 1], one_line(turn.text)
        return Step(before[-1], turn, fingerprint(*self._owner, *before, text), self.reply(text), self.version, adrift)
