"""Keeping chats in the school's record. A request names no conversation, so it is placed by a hash of its history.

A turn goes on the end of a conversation whose history it continues. Students with no name and the same history each
opened a conversation, so each finds one. When none ends there, the turn is on record already (it was regenerated) or is
an edit. An edit goes into a copy, and the original stays, with its flags and the help that it gave.

Only a front-end that holds a token reaches a known student's record. Without one, each chat is a new student's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fastapi import HTTPException
from sqlalchemy import ColumnElement, Connection, Row, Select, exists, select

from tutor.chat.steps import Position, Step
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.school.people import students
from tutor.school.people.students import FRONT_END
from tutor.school.record import attempts, marks
from tutor.school.record.attempts import Attempt
from tutor.school.storage import tables
from tutor.school.storage.database import lock
from tutor.school.storage.tables import entries, identities
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import Entry, Header, now
from tutor.server.limits import check_message
from tutor.server.openai.caller import Speaker
from tutor.server.school import School
from tutor.text import encodable

_chats = tables.attempts
_TURNS = (
    select(*_chats.c["id", "student", "length", "family", "replaced"], *entries.c["number", "history", "history_lost"])
    .join(entries)
    .where(entries.c.history.is_not(None))
)
_IS_LAST = (entries.c.number == _chats.c.length - 1) & ~_chats.c.replaced


@dataclass(frozen=True)
class TurnId:
    attempt: str
    number: int


@dataclass(frozen=True)
class _Stored(Position):
    student: int
    named: TurnId | None = None  # if the caller named this very turn


class StoredSteps:
    """The `Memory` for one request. Afterwards, `kept` says where its turn is."""

    def __init__(self, school: School, lesson: Lesson, speaker: Speaker) -> None:
        self._school, self._lesson, self._speaker = school, lesson, speaker
        self.kept: TurnId | None = None
        with school.db.reading() as connection:
            subject = speaker.id.casefold()
            self.student = students.known_as(connection, FRONT_END, subject) if speaker.is_vouched else None
        self.tutor: Tutor = school.tutor(lesson, self.student.class_id if self.student else None)

    def after_history(self, key: str) -> Position | None:
        with self._school.db.reading() as connection:
            return self._position(connection, self._holding(connection, key))

    def after_reply(self, key: str) -> Position | None:
        same = self._turns().where(entries.c.reply == key).order_by(entries.c.id.desc())
        with self._school.db.reading() as connection:
            if not self._speaker.is_vouched:
                last = connection.execute(same.where(entries.c.number == _chats.c.length - 1).limit(2)).all()
                if len(last) == 1 and (
                    self._speaker.id or last[0].history_lost
                ):  # nobody else is waiting at that reply
                    return self._position(connection, last[0])
            return self._position(connection, connection.execute(same.limit(1)).first(), self._speaker.is_vouched)

    def at(self, id: TurnId) -> Position | None:
        """The position after a turn that the caller names by its id.

        The id is a secret, so it is enough to open the chat, unless the caller vouches for a different student.
        """
        turn = self._turns(anyones=not self._speaker.is_vouched).where(_is(id))
        with self._school.db.reading() as connection:
            position = self._position(connection, connection.execute(turn).first())
        return position and replace(position, named=id)

    def keep(self, steps: Sequence[Step], after: Position | None = None, restarted: bool = False) -> Turn:
        assert after is None or isinstance(after, _Stored)
        check_message(steps[-1].before[-1], steps[-1].turn)
        with self._school.db.writing() as connection:
            lock(connection, f"chat {self._speaker.id.casefold()}")
            if after and not restarted and (home := self._home(connection, after)):
                return self._go_on(connection, home, after, steps[-1])
            if self.student and (same := self._ending_with(connection, steps[-1].history)):
                return self._as_stored(connection, same)  # a greeting that was sent twice
            return self._begin(connection, steps, after.student if after and restarted else None)

    def _turns(self, anyones: bool = False) -> Select[*tuple[Any, ...]]:
        """The chat turns in this lesson that the request may go on from."""
        query = _TURNS.where(_chats.c.lesson == self._lesson.id)
        if anyones:
            return query
        if self._speaker.is_vouched:
            return query.where(_chats.c.student == (self.student.id if self.student else None))
        # Format 1 of the database did not note whether a token came with a name. Only its turns have a version.
        old = entries.alias()
        return query.where(~_is_known() | exists().where(old.c.attempt == _chats.c.id, old.c.version.is_not(None)))

    def _ending_with(self, connection: Connection, history: str) -> Row[Any] | None:
        query = self._turns().where(_chats.c.history == history, _IS_LAST)
        return connection.execute(query.order_by(_chats.c.updated.desc()).limit(1)).first()

    def _holding(self, connection: Connection, history: str) -> Row[Any] | None:
        """Of the conversations that contain this history, the one with the fewest turns after it."""
        if ending := self._ending_with(connection, history):  # which is far quicker
            return ending
        order = _chats.c.replaced, _chats.c.length - entries.c.number, _chats.c.updated.desc()
        return connection.execute(self._turns().where(entries.c.history == history).order_by(*order).limit(1)).first()

    def _home(self, connection: Connection, after: _Stored) -> Row[Any] | None:
        """The stored turn to go on from. It is looked up again, in case another request has continued from it."""
        if after.named:
            return connection.execute(self._turns(anyones=True).where(_is(after.named))).first()
        return self._holding(connection, after.history)

    def _position(self, connection: Connection, row: Row[Any] | None, is_own: bool = True) -> _Stored | None:
        attempt = attempts.get(connection, row.id) if row else None
        entry = attempts.entry(connection, row.id, row.number) if row else None
        going_on = self._school.tutors.going_on(connection, attempt, entry.turn.state) if attempt and entry else None
        return (
            _Stored(*going_on, row.history, bool(row.history_lost), is_own, row.student) if row and going_on else None
        )

    def _go_on(self, connection: Connection, home: Row[Any], after: _Stored, step: Step) -> Turn:
        attempt = attempts.get(connection, home.id)
        assert attempt
        if home.number + 1 < home.length:
            told = replace(step, turn=attempts.as_told(connection, attempt, step.turn))
            same = self._turns(anyones=bool(after.named)).where(entries.c.history == told.history, ~_chats.c.replaced)
            same = same.where(_chats.c.family == home.family) if after.named else same
            if regenerated := connection.execute(same.limit(1)).first():
                return self._as_stored(connection, regenerated)
            attempt = self._branch(connection, attempt, home, after)
        turn = self._append(connection, attempt, step, after.tutor)
        others = _chats.update().where(_chats.c.family == attempt.family, _chats.c.id != attempt.id)
        connection.execute(others.values(replaced=True))
        return turn

    def _branch(self, connection: Connection, attempt: Attempt, home: Row[Any], after: _Stored) -> Attempt:
        """Copy the conversation up to a message that was edited.

        An edit looks the same as a second student who has said the same so far. If that is possible, the copy goes to a
        new student.
        """
        holders = self._turns().where(
            entries.c.history == home.history, (_chats.c.student != home.student) | _is_known()
        )
        student = students.get(connection, home.student)
        is_same_student = self._speaker.is_vouched or bool(
            student and student.name and (after.named or not connection.execute(holders.limit(1)).first())
        )
        copy = attempts.branch(connection, attempt, home.number)
        if is_same_student:
            return copy
        new = students.enrol(connection, self._speaker.name).id
        connection.execute(_chats.update().filter_by(id=copy.id).values(student=new, family=copy.id))
        marks.refresh_student(connection, new)
        return replace(copy, student=new, family=copy.id)

    def _begin(self, connection: Connection, steps: Sequence[Step], student: int | None) -> Turn:
        speaker, lesson = self._speaker, self._lesson
        if speaker.is_vouched:
            student = students.vouched(connection, FRONT_END, speaker.id.casefold(), speaker.name).id
        header = replace(Header.of(self.tutor, steps[0].turn, speaker.name, now()), assigned=tuple(lesson.questions))
        attempt = attempts.begin(connection, student or students.enrol(connection, speaker.name).id, lesson, header)
        for step in steps:
            turn = self._append(connection, attempt, step, self.tutor)
            attempt = attempts.get(connection, attempt.id) or attempt
        return turn

    def _append(self, connection: Connection, attempt: Attempt, step: Step, tutor: Tutor) -> Turn:
        is_greeting = not (attempt.length or step.turn.speech_act)  # a mere "hello" is not a student's turn
        entry = Entry(None if is_greeting else encodable(step.before[-1]), step.turn)
        stored = attempts.append(connection, attempt, entry, tutor.curriculum)
        if stored is None:
            raise HTTPException(409, "This conversation was changed at the same moment. Send the message again.")
        step = replace(step, turn=stored.turn)
        keys = {"history": step.history, "reply": step.reply, "history_lost": step.history_lost}
        attempts.annotate(connection, attempt.id, attempt.length, keys)
        connection.execute(_chats.update().filter_by(id=attempt.id).values(history=keys["history"]))
        self.kept = TurnId(attempt.id, attempt.length)
        return stored.turn

    def _as_stored(self, connection: Connection, row: Row[Any]) -> Turn:
        entry = attempts.entry(connection, row.id, row.number)
        assert entry
        self.kept = TurnId(row.id, row.number)
        return entry.turn


def turn_at(school: School, id: TurnId) -> tuple[Attempt, Entry] | None:
    """A chat's stored turn. Turns from the student's page or the terminal are never returned."""
    with school.db.reading() as connection:
        line = connection.scalar(select(entries.c.entry).where(_is(id), entries.c.history.is_not(None)))
        attempt = attempts.get(connection, id.attempt) if line else None
    return (attempt, attempts.entry_of(line)) if attempt and line else None


def _is(id: TurnId) -> ColumnElement[bool]:
    return (entries.c.attempt == id.attempt) & (entries.c.number == id.number)


def _is_known() -> ColumnElement[bool]:
    """The SQL condition that a trusted program has identified the conversation's student."""
    return exists().where(identities.c.student == _chats.c.student)
