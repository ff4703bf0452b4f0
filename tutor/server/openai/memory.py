"""The OpenAI route's memory: it sorts requests, which name no conversation, into stored conversations.

A turn goes on the end of a conversation whose history it continues. Students with no name and the same history each
opened a conversation, so each finds one. When no such conversation ends there, the turn is either on record already
(it was regenerated) or an edit. An edit goes into a copy, and the original is marked as replaced, never deleted.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from tutor.chat.messages import Step
from tutor.dialogue.tutor import Tutor
from tutor.school.people import students
from tutor.school.people.students import FRONT_END
from tutor.school.record import attempts
from tutor.school.record.attempts import Attempt, entry_of
from tutor.school.record.wording import Wording
from tutor.school.storage.database import Database, lock
from tutor.school.storage.tables import attempts as conversations
from tutor.school.storage.tables import entries as turns
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import Entry, Header, now

_KEYS = ("history", "reply", "version", "adrift")


class StoredSteps:
    """One student's conversations about one curriculum; or those of all the students who gave no name."""

    def __init__(self, db: Database, lesson: Lesson, tutor: Tutor, student: str) -> None:
        self._db = db
        self._lesson = lesson
        self._tutor = tutor
        self._student = student

    def recall(self, key: str) -> Step | None:
        with self._db.reading() as connection:
            for column in (turns.c.history, turns.c.reply):
                query = select(turns).where(column == key).order_by(turns.c.id.desc()).limit(1)
                if row := connection.execute(query).first():
                    entry = entry_of(row.entry)
                    return Step(entry.said or "", entry.turn, row.history, row.reply, row.version, row.adrift)
        return None

    def keep(self, steps: Sequence[Step], after: Step | None) -> None:
        with self._db.writing() as connection:
            lock(connection, f"chat {self._student}")
            self._place(connection, steps, after)

    def _place(self, connection: Connection, steps: Sequence[Step], after: Step | None) -> None:
        home = (_ending_with(connection, after) or _holding(connection, after)) if after else None
        if home is None:
            if not (self._student and _ending_with(connection, steps[-1])):
                self._begin(connection, steps)
            return
        number = home.number + 1
        if number < home.length and (same := _holding(connection, steps[-1])) and not same.replaced:
            return
        attempt = attempts.get(connection, home.id)
        assert attempt
        attempt = attempt if number == home.length else attempts.branch(connection, attempt, home.number)
        self._extend(connection, attempt, steps)
        id = attempt.id
        if id != home.id or home.replaced:
            # With no name, the rest of the family may be other students whose history was the same.
            rivals = conversations.c.family == home.family if self._student else conversations.c.id == home.id
            connection.execute(conversations.update().where(rivals, conversations.c.id != id).values(replaced=True))

    def _begin(self, connection: Connection, steps: Sequence[Step]) -> None:
        name = self._student
        student = (
            students.vouched(connection, FRONT_END, name.casefold(), name) if name else students.enrol(connection, "")
        )
        header = Header.of(self._tutor, steps[0].turn, name, now())
        self._extend(connection, attempts.begin(connection, student.id, self._lesson, header), steps)

    def _extend(self, connection: Connection, attempt: Attempt, steps: Sequence[Step]) -> None:
        numbered = list(enumerate(steps, attempt.length))
        # A mere "hello" is not a student's turn.
        new = [
            Entry(step.said if number or step.turn.speech_act else None, step.turn, now()) for number, step in numbered
        ]
        attempts.store(connection, attempt, new, Wording.of(self._tutor.curriculum))
        for number, step in numbered:
            attempts.annotate(connection, attempt.id, number, {key: getattr(step, key) for key in _KEYS})
        connection.execute(conversations.update().filter_by(id=attempt.id).values(history=steps[-1].history))


def _ending_with(connection: Connection, step: Step) -> Row[Any] | None:
    """The usual case of `_holding`, found at once however many conversations have begun alike."""
    query = select(conversations, (conversations.c.length - 1).label("number"))
    query = query.where(conversations.c.history == step.history, ~conversations.c.replaced)
    return connection.execute(query.order_by(conversations.c.updated.desc()).limit(1)).first()


def _holding(connection: Connection, step: Step) -> Row[Any] | None:
    """Of the conversations that hold a step, the one that has gone least far past it, with the step's number there."""
    query = select(conversations, turns.c.number).join(turns).where(turns.c.history == step.history)
    order = conversations.c.replaced, conversations.c.length - turns.c.number, conversations.c.updated.desc()
    return connection.execute(query.order_by(*order).limit(1)).first()
