"""Conversations over JSON.

A session's id is its only key, and the database holds just a hash of it. The page's sittings have no such key: they
open only to their student, so signing out shuts them all.
"""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from tutor.chat import chat_window
from tutor.chat.history import fingerprint
from tutor.dialogue.state import Kind
from tutor.dialogue.turn import Feedback, Progress, ShownPicture
from tutor.language.speech_acts import SpeechAct
from tutor.school.people import students
from tutor.school.people.students import Student
from tutor.school.record import attempts
from tutor.school.record.attempts import Attempt
from tutor.school.teaching import lessons
from tutor.school.transcript import Entry, Header, now
from tutor.server.limits import check_history, check_message
from tutor.server.school import Address, Bearer, School, TheSchool, is_token, student_name
from tutor.server.student.access import MaybeStudent, by_code
from tutor.text import encodable

router = APIRouter(prefix="/api", tags=["students"])


class Lesson(BaseModel):
    name: str
    title: str
    description: str
    questions: int


class Start(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    curriculum: str | None = Field(None, description="Its name. May be left out if only one is served.")
    student: str = Field("", description="A name. It makes a new student, unless a token vouches for it.")
    code: str | None = Field(None, description="A student's personal code, in place of a name.")
    questions: list[int] | None = Field(None, description="Which to ask, counting from 1. All of them by default.")
    seed: int = Field(0, ge=0, lt=2**31, description="Varies the tutor's wording.")


class Said(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(description="The student's words, or /hint, /skip, /quit or /continue.")
    number: int = Field(ge=1, lt=2**31, description="One more than the last turn's. It makes a retry safe.")


class Move(BaseModel):
    kind: Kind
    text: str = Field(description="Plain text, with any formula as it would be typed.")
    nodes: list[str | dict[str, Any]] | None = Field(
        None,
        description="The text as strings and as elements {tag, attributes, children}, if it has a formula or code. "
        "A tag is code, pre, or one of MathML's.",
    )
    picture: ShownPicture | None = Field(None, description="Its file is at /api/pictures/KEY.")


class Turn(BaseModel):
    number: int = Field(description="The opening is 0.")
    said: str | None = Field(description="What the student sent.")
    text: str = Field(description="All that the tutor says.")
    moves: list[Move] = Field(description="The same, piece by piece.")
    feedback: Feedback | None
    progress: Progress
    done: bool

    @staticmethod
    def of(number: int, entry: Entry) -> "Turn":
        return Turn(number=number, said=entry.said, **entry.turn.for_student())


class Session(BaseModel):
    id: str = Field(description="A secret: whoever has it can read, continue and delete the session.")
    curriculum: str
    student: str
    code: str | None = Field(default=None, description="The personal code of a student who is new.")
    turns: list[Turn]


class Wait(BaseModel):
    ahead: int = Field(description="How many turns will be read before this session's. 0 if it is not waiting.")


def _find(id: str, school: TheSchool, address: Address, student: MaybeStudent) -> Attempt:
    with school.db.reading() as connection:
        own = attempts.get(connection, id) if student and id.isalnum() else None
        found = own if own and student and own.student == student.id else attempts.get(connection, fingerprint(id))
    if found is None:
        school.rate.count_address("refused", address)
        raise HTTPException(404, "There is no such session. Start a new one.")
    school.rate.count_student(str(found.student))
    return found


Found = Annotated[Attempt, Depends(_find)]


@router.get("/curricula")
def list_curricula(school: TheSchool) -> list[Lesson]:
    curricula = {
        name: school.tutor(lesson).curriculum for name, lesson in school.served().items() if not lesson.teacher
    }
    return [
        Lesson(name=name, title=one.title_or_name, description=one.description, questions=len(one.questions))
        for name, one in curricula.items()
    ]


@router.post("/sessions", status_code=201)
def start_session(start: Start, school: TheSchool, address: Address, bearer: Bearer) -> Session:
    school.rate.count_address("start", address)
    offered = [name for name, lesson in school.served().items() if not lesson.teacher]
    if start.curriculum is None and len(offered) > 1:
        raise HTTPException(422, f"Name a curriculum. Choose from: {', '.join(offered)}.")
    lesson, name = school.lesson(start.curriculum or offered[0]), student_name(start.student)
    asked = _question_ids(list(lesson.questions), start.questions)
    known = None if start.code is None else by_code(school, address, start.code)
    is_vouched = name and bearer and is_token(bearer.credentials, *school.settings.tokens)
    with school.db.writing() as connection:
        known = known or (
            students.vouched(connection, students.FRONT_END, name.casefold(), name) if is_vouched else None
        )
        student, id = known or students.enrol(connection, name), secrets.token_urlsafe(24)
        session = begin(connection, school, student, lesson, asked, start.seed, id=fingerprint(id))
    return session.model_copy(update={"id": id, "code": None if known else student.code})


@router.get("/sessions/{id}")
def read_session(id: str, found: Found, school: TheSchool) -> Session:
    with school.db.reading() as connection:
        return read(connection, found).model_copy(update={"id": id})


@router.delete("/sessions/{id}", status_code=204)
def delete_session(id: str, found: Found, school: TheSchool, bearer: Bearer) -> None:
    """A flag for the teacher stays. Once a student has other work or a class, it takes the teacher's token."""
    with school.db.writing() as connection:
        student = students.get(connection, found.student)
        is_alone = (
            student and student.class_id == school.walk_ins and len(attempts.of_student(connection, student.id)) == 1
        )
        if not (is_alone and id != found.id) and not (
            bearer and is_token(bearer.credentials, school.settings.teacher_token)
        ):
            raise HTTPException(403, "This session is part of a student's record. Ask the teacher to erase it.")
        attempts.delete(connection, found)


@router.post("/sessions/{id}/turns")
def send_turn(id: str, said: Said, found: Found, school: TheSchool) -> Turn:
    """The same number and text again get the same answer, and count once.

    Other text under a used number gets 409, unless it is a call for help, which is taken as the next turn.
    """
    text = encodable(said.text)
    if said.number == found.length:
        with school.queue.turn(str(found.student), text, id):
            if entry := respond(school, found, text):
                return Turn.of(said.number, entry)
    with school.db.reading() as connection:
        earlier = attempts.entry(connection, found.id, said.number)
    if earlier and earlier.said == text:
        return Turn.of(said.number, earlier)
    with school.queue.turn(str(found.student), text):
        if turn := _help_out_of_turn(school, found.id, text):
            return turn
    raise HTTPException(409, f"Turn {said.number} is not the next one. Read the session, and go on from its last turn.")


@router.get("/sessions/{id}/wait")
async def read_wait(id: str, school: TheSchool) -> Wait:
    """For a turn that is slow to be answered: its place in the queue of a busy server."""
    return Wait(ahead=school.queue.ahead_of(id))


def begin(
    connection: Connection,
    school: School,
    student: Student,
    lesson: lessons.Lesson,
    asked: Sequence[str],
    seed: int,
    assigned: Sequence[str] = (),
    assignment: int | None = None,
    id: str | None = None,
) -> Session:
    tutor = school.tutors.of(connection, lesson, student.class_id)
    opening = Entry(None, tutor.start(seed, asked))
    header = replace(Header.of(tutor, opening.turn, student.name, now()), assigned=tuple(assigned))
    attempt = attempts.begin(connection, student.id, lesson, header, assignment, id)
    attempts.append(connection, attempt, opening, tutor.curriculum)
    return Session(id=attempt.id, curriculum=lesson.name, student=student.name, turns=[Turn.of(0, opening)])


def read(connection: Connection, attempt: Attempt) -> Session:
    transcript, lesson = attempts.transcript(connection, attempt.id), lessons.get(connection, attempt.lesson)
    if not (transcript and lesson):
        raise HTTPException(404, "There is no such session. Start a new one.")
    *earlier, last = transcript.entries
    last = replace(last, turn=attempts.as_told(connection, attempt, last.turn))  # a ruling may have changed the mark
    turns = [Turn.of(*numbered) for numbered in enumerate([*earlier, last])]
    return Session(id=attempt.id, curriculum=lesson.name, student=transcript.header.student, turns=turns)


def respond(school: School, attempt: Attempt, text: str, only_help: bool = False) -> Entry | None:
    """The next turn, once it is stored; None if another request got there first, or deleted the session.

    With `only_help`, also None if the text is no call for help.
    """
    check_history(2 * attempt.length)
    is_served = attempt.assignment or any(lesson.id == attempt.lesson for lesson in school.served().values())
    with school.db.reading() as connection:
        last = attempts.entry(connection, attempt.id, attempt.length - 1)
        if not last or attempts.entry(connection, attempt.id, attempt.length):
            return None
        going_on = school.tutors.going_on(connection, attempt, last.turn.state) if is_served else None
    if not going_on:
        raise HTTPException(410, "This session's curriculum is no longer served. Start a new session.")
    tutor, state = going_on
    entry = Entry(text, chat_window.respond(tutor, state, text))
    if only_help and entry.turn.speech_act is not SpeechAct.DISTRESS:
        return None
    check_message(text, entry.turn)
    with school.db.writing() as connection:
        return attempts.append(connection, attempt, entry, tutor.curriculum)


def _help_out_of_turn(school: School, id: str, text: str) -> Turn | None:
    """The reply to a call for help from a page that has fallen behind, as a second tab does."""
    with school.db.reading() as connection:
        attempt = attempts.get(connection, id)
        last = attempts.entry(connection, id, attempt.length - 1) if attempt else None
    if not (attempt and last):
        return None
    if last.said == text and last.turn.speech_act is SpeechAct.DISTRESS:
        return Turn.of(attempt.length - 1, last)
    entry = respond(school, attempt, text, only_help=True)
    return Turn.of(attempt.length, entry) if entry else None


def _question_ids(ids: list[str], numbers: list[int] | None) -> list[str]:
    if numbers is not None and not (numbers and all(1 <= number <= len(ids) for number in numbers)):
        raise HTTPException(422, f"This curriculum has {len(ids)} questions. Choose from 1 to {len(ids)}.")
    return ids if numbers is None else [ids[number - 1] for number in numbers]
