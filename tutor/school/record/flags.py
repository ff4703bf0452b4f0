"""Turns that a teacher should read. A flag keeps its own copy of the words, and stays until it is marked handled."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, select

from tutor.language.speech_acts import SpeechAct
from tutor.school.record.wording import Wording
from tutor.school.storage.tables import flags, students
from tutor.school.transcript import Entry, now


class Kind(StrEnum):
    DISTRESS = "distress"
    DISPUTE = "dispute"  # the student says that the tutor missed their answer


@dataclass(frozen=True)
class Flag:
    id: int
    student: int
    lesson: int
    attempt: str | None  # None once the conversation is deleted
    number: int  # the turn's
    kind: str  # a `Kind`
    question: str  # its wording
    claim: str  # the wording of the expectation that is disputed
    words: str
    at: str
    handled: str | None  # when
    handled_by: int | None


def raise_for(
    connection: Connection, student: int, lesson: int, attempt: str, number: int, entry: Entry, wording: Wording
) -> None:
    """Flag a turn that calls for it."""
    turn = entry.turn
    if turn.speech_act is SpeechAct.DISTRESS:
        about = {"kind": Kind.DISTRESS, "words": entry.said or "", "claim": ""}
    elif turn.needs_review:
        claim = "".join(finding.text for finding in turn.trace.findings[:1])
        about = {"kind": Kind.DISPUTE, "words": turn.trace.answer or entry.said or "", "claim": claim}
    else:
        return
    place = {"student": student, "lesson": lesson, "attempt": attempt, "number": number, "at": entry.at}
    connection.execute(flags.insert(), about | place | {"question": wording.ask(turn.question or "")})


def waiting(connection: Connection, class_ids: Collection[int] | None = None) -> list[Flag]:
    """Those not yet handled, in these classes or in all."""
    in_classes = [] if class_ids is None else [students.c.class_id.in_(class_ids)]
    return where(connection, flags.c.handled.is_(None), *in_classes)


def get(connection: Connection, id: int) -> Flag | None:
    return next(iter(where(connection, flags.c.id == id)), None)


def where(connection: Connection, *conditions: ColumnElement[bool], most: int | None = None) -> list[Flag]:
    """Distress first, then the oldest first. The conditions may be on flags or on students."""
    query = select(*(flags.c[field.name] for field in fields(Flag))).join(students).where(*conditions).limit(most)
    return [Flag(*row) for row in connection.execute(query.order_by(flags.c.kind != Kind.DISTRESS, flags.c.id))]


def handle(connection: Connection, id: int, teacher: int | None = None) -> None:
    connection.execute(flags.update().filter_by(id=id, handled=None).values(handled=now(), handled_by=teacher))


def reopen(connection: Connection, id: int) -> None:
    connection.execute(flags.update().filter_by(id=id).values(handled=None, handled_by=None))
