"""The OpenAI route's memory: it sorts requests, which name no conversation, into stored conversations.

A turn goes on the end of a conversation whose history it continues. Students with no name and the same history each
opened a conversation, so each finds one. When no such conversation ends there, the turn is either on record already
(it was regenerated) or an edit. An edit goes into a copy, and the original is marked as replaced, never deleted.
"""

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, literal, select

from tutor.chat.messages import Step
from tutor.dialogue.tutor import Tutor
from tutor.school.transcript import Entry
from tutor.server.database import conversations, turns
from tutor.server.store import Store, begin, entry_of, extend, row_of

_KEYS = ("history", "reply", "version", "adrift")


class StoredSteps:
    """One student's conversations about one curriculum; or those of all the students who gave no name."""

    def __init__(self, store: Store, tutor: Tutor, student: str) -> None:
        self._store = store
        self._tutor = tutor
        self._student = student

    def recall(self, key: str) -> Step | None:
        with self._store.engine.connect() as connection:
            for column in (turns.c.history, turns.c.reply):
                query = select(turns).where(column == key).order_by(turns.c.id.desc()).limit(1)
                if row := connection.execute(query).first():
                    entry = entry_of(row.entry)
                    return Step(entry.said or "", entry.turn, row.history, row.reply, row.version, row.adrift)
        return None

    def keep(self, steps: Sequence[Step], after: Step | None) -> None:
        with self._store.writing(owner=self._student) as connection:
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
        id = home.id if number == home.length else _copy(connection, home)
        extend(connection, id, number, [_row(step) for step in steps])
        if id != home.id or home.replaced:
            # With no name, the rest of the family may be other students whose history was the same.
            rivals = conversations.c.family == home.family if self._student else conversations.c.id == home.id
            connection.execute(conversations.update().where(rivals, conversations.c.id != id).values(replaced=True))

    def _begin(self, connection: Connection, steps: Sequence[Step]) -> None:
        first, *rest = steps
        id = secrets.token_hex(16)
        begin(connection, id, self._tutor, self._student, first.turn)
        extend(connection, id, 0, [_row(first, opening=True), *map(_row, rest)])


def _row(step: Step, opening: bool = False) -> dict[str, Any]:
    said = None if opening and not step.turn.speech_act else step.said  # a mere "hello" is not a student's turn
    return row_of(Entry(said, step.turn)) | {key: getattr(step, key) for key in _KEYS}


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


def _copy(connection: Connection, home: Row[Any]) -> str:
    """A new conversation with the same turns, up to and including `home.number`."""
    id = secrets.token_hex(16)
    same = {name: getattr(home, name) for name in ("family", "curriculum", "header", "updated")}
    connection.execute(conversations.insert().values(id=id, length=home.number + 1, **same))
    names = ("number", "entry", *_KEYS)
    shared = select(literal(id), *turns.c[names]).where(turns.c.conversation == home.id, turns.c.number <= home.number)
    connection.execute(turns.insert().from_select(["conversation", *names], shared))
    return id
