"""Answering a list of role/content messages, as chat front-ends send them.

The state follows from the history, so editing and regenerating need nothing special. A memory spares the work of
replaying it. A history that the tutor would not have produced makes it say so and ask the current question again.
Some front-ends trim every request; so that they do not start again for ever, a conversation that has once been lost is
followed from then on by the tutor's last reply.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from tutor.chat import chat_window
from tutor.chat.history import History, Message
from tutor.chat.steps import Memory, Owner, Position, RecentSteps, Step, key_for, shown
from tutor.dialogue.state import State
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.language.speech_acts import SpeechAct
from tutor.text import one_line


class Chat:
    """A tutor for callers that keep only the messages. Many students and threads may share one."""

    def __init__(self, tutor: Tutor, memory: Memory | None = None) -> None:
        self.tutor = tutor
        self._memory = memory or RecentSteps(tutor)

    def reply(self, messages: Iterable[Message], student: str = "") -> Turn:
        """The tutor's next turn. The student's first message, or no message, starts the lesson.

        Its `text` is Markdown, as chat windows expect.
        """
        turn = self.answer(History.read(messages), student)
        return replace(turn, text=shown(turn))

    def answer(self, history: History, student: str = "", questions: Sequence[str] | None = None) -> Turn:
        """As `reply`, for messages that have been read. A new conversation asks `questions`; by default, all."""
        owner, said = (self.tutor.curriculum.name, student), history.said
        texts = (*chain.from_iterable(history.exchanges), said)
        if not history.exchanges:
            return self._memory.keep([Step(owner, texts, self._opening(said, questions))])
        if exact := self._memory.after_history(key_for(owner, *texts[:-1])):
            return self._go_on(exact, owner, texts)
        last = self._memory.after_reply(key_for(owner, texts[-2]))
        if last and not last.is_own:  # it gives the place, but not the credit
            last = replace(last, state=replace(last.state, results=()))
        if last and last.history_lost:
            return self._go_on(last, owner, texts)

        steps, known = self._replay(history, owner, texts)
        if steps:
            turn = chat_window.respond(self.tutor, steps[-1].turn.state, said)
            return self._memory.keep([*steps, Step(owner, texts, turn, steps[-1].history_lost)])
        own = last if last and last.is_own else None
        turn, history_lost = self._recover(history, own.state if own else known or (last.state if last else None))
        return self._memory.keep([Step(owner, texts, turn, history_lost)], own, restarted=True)

    def follow(self, position: Position, said: str, student: str = "") -> Turn:
        """For a caller that names the turn which it answers, and sends no history."""
        return self._go_on(position, (self.tutor.curriculum.name, student), (position.history, said))

    def _go_on(self, position: Position, owner: Owner, texts: tuple[str, ...]) -> Turn:
        turn = chat_window.respond(position.tutor, position.state, texts[-1])
        return self._memory.keep(
            [Step(owner, texts, turn, position.history_lost)], position if position.is_own else None
        )

    def _recover(self, history: History, known: State | None) -> tuple[Turn, bool]:
        """The reply to a history that cannot be replayed, and whether the history is now lost."""
        replies = [reply for _, reply in history.exchanges]
        if known or any(said for said, _ in history.exchanges) or chat_window.question_in(self.tutor, replies):
            return self._unless_distress(chat_window.restart(self.tutor, replies, known), history.said), True
        return self._opening(history.said), False  # all that came before is the front-end's own greeting

    def _replay(self, history: History, owner: Owner, texts: tuple[str, ...]) -> tuple[list[Step], State | None]:
        """The unbroken run of steps that ends the history, if there is one, and the last state that was certain."""
        steps: list[Step] = []
        known: State | None = None
        for number, (said, reply) in enumerate(history.exchanges):
            if reply.startswith(chat_window.LOST):
                turn, history_lost, steps = chat_window.restart(self.tutor, [reply], known), True, []
            elif steps:
                turn, history_lost = chat_window.respond(self.tutor, steps[-1].turn.state, said), steps[-1].history_lost
            else:  # only the first message, or the one after a greeting, can have been a cry for help that opened it
                turn, history_lost = self._opening(said if number <= 1 else ""), False
            if reply == one_line(shown(turn)):
                steps.append(Step(owner, texts[: 2 * number + 1], turn, history_lost))
                known = turn.state
            else:
                steps = []
        return steps, known

    def _opening(self, said: str, questions: Sequence[str] | None = None) -> Turn:
        return self._unless_distress(self.tutor.start(questions=questions), said)

    def _unless_distress(self, turn: Turn, said: str) -> Turn:
        """A turn that passes over what the student said, unless that was a cry for help."""
        over = replace(turn.state, done=True)  # so that the words are heard, but not judged as an answer
        if said and self.tutor.respond(over, said).speech_act is SpeechAct.DISTRESS:
            return self.tutor.respond(turn.state, said)
        return turn
