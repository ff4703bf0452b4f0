"""Answering a list of role/content messages, as chat front-ends send them.

The state follows from the history, so editing and regenerating need nothing special. A memory spares the work of
replaying it. A history that the tutor would not have produced makes it say so and ask the current question again.
Some front-ends trim every request; so that they do not start again for ever, a conversation that has once been lost is
followed from then on by the tutor's last reply.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from threading import Lock
from typing import Protocol

from tutor.dialogue import sequel
from tutor.dialogue.history import History, Message, fingerprint, one_line
from tutor.dialogue.listening import MAX_TURN_CHARACTERS
from tutor.dialogue.state import State
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.language.speech_acts import SpeechAct, classify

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
        stored = self._memory.recall(keys.histories[-1]) if history.exchanges else None
        if stored and stored.version == keys.version:
            return self._go_on(history, keys, stored)
        likely = self._memory.recall(keys.reply(history.exchanges[-1][1])) if history.exchanges else None
        if likely and likely.adrift and not stored:
            return self._go_on(history, keys, likely)
        # Without a name, the same reply may have been given to somebody else.
        return self._rebuild(history, keys, stored or (likely if student else None), likely)

    def _go_on(self, history: History, keys: "_Keys", last: Step) -> Turn:
        turn = sequel.respond(self.tutor, last.turn.state, history.said)
        self._memory.keep([keys.step(-1, history.said, turn, last.adrift)], last)
        return turn

    def _rebuild(self, history: History, keys: "_Keys", own: Step | None, likely: Step | None) -> Turn:
        steps, known = self._replay(history, keys)
        replies = [reply for _, reply in history.exchanges]
        if steps:
            turn, adrift = sequel.respond(self.tutor, steps[-1].turn.state, history.said), steps[-1].adrift
        elif any(said for said, _ in history.exchanges) or likely or sequel.question_in(self.tutor, replies):
            known = own.turn.state if own else known or (likely and State(work=likely.turn.state.work))
            turn, adrift = self._minding(sequel.restart(self.tutor, replies, known), history.said), True
        else:  # nothing has been said, unless it is the front-end's own greeting
            turn, adrift = self._minding(self.tutor.start(), history.said), False
        last = keys.step(-1, history.said, turn, adrift)
        if own and own.history == keys.histories[-1]:  # only the curriculum has changed: the rest is on record
            self._memory.keep([last], own)
        else:
            self._memory.keep([*steps, last], None)
        return turn

    def _replay(self, history: History, keys: "_Keys") -> tuple[list[Step], State | None]:
        """The unbroken run of steps that ends the history, if there is one, and the last state that was certain."""
        steps: list[Step] = []
        known: State | None = None
        opening = self.tutor.start()
        for number, (said, reply) in enumerate(history.exchanges):
            turn = sequel.respond(self.tutor, steps[-1].turn.state, said) if steps else opening
            if reply.startswith(sequel.LOST):
                turn, steps = sequel.restart(self.tutor, [reply], known), []
            elif number == 0 and reply != one_line(turn.text):
                turn = self._minding(opening, said)
            if reply == one_line(turn.text):
                adrift = steps[-1].adrift if steps else reply.startswith(sequel.LOST)
                steps.append(keys.step(number, said, turn, adrift))
                known = turn.state
            else:
                steps = []
        return steps, known

    def _minding(self, turn: Turn, said: str) -> Turn:
        """A turn that passes over what the student said, unless that was a cry for help."""
        if said and classify(said[:MAX_TURN_CHARACTERS]) is SpeechAct.DISTRESS:
            return self.tutor.respond(turn.state, said)
        return turn


class _Keys:
    """The hashes of one student's history, message by message."""

    def __init__(self, tutor: Tutor, student: str, history: History) -> None:
        self.version = tutor.curriculum.digest
        self.histories = [fingerprint(tutor.curriculum.name, student)]
        for exchange in history.exchanges:
            self.histories.append(fingerprint(self.histories[-1], *exchange))

    def reply(self, text: str) -> str:
        return fingerprint(self.histories[0], text)

    def step(self, number: int, said: str, turn: Turn, adrift: bool) -> Step:
        """The step that follows the first `number` exchanges, or all of them if it is -1."""
        text = one_line(turn.text)
        return Step(said, turn, fingerprint(self.histories[number], said, text), self.reply(text), self.version, adrift)
