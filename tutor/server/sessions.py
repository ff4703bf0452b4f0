"""The native API for students. A session's id is its only key, and the database holds just a hash of it."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, ConfigDict, Field

from tutor.chat import chat_window
from tutor.chat.history import fingerprint
from tutor.dialogue.state import Kind
from tutor.dialogue.turn import Feedback, Progress
from tutor.dialogue.tutor import Tutor
from tutor.school.transcript import Entry
from tutor.server.limits import check_history, check_message
from tutor.server.school import Address, School, TheSchool, student_name
from tutor.server.store import Summary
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
    student: str = Field("", description="A name or an id, for the teacher's report.")
    questions: list[int] | None = Field(None, description="Which to ask, counting from 1. All of them by default.")
    seed: int = Field(0, ge=0, lt=2**31, description="Varies the tutor's wording.")


class Said(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(description="The student's words, or /hint, /skip, /quit or /continue.")
    number: int = Field(ge=1, lt=2**31, description="One more than the last turn's. It makes a retry safe.")


class Move(BaseModel):
    kind: Kind
    text: str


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
    turns: list[Turn]


def _find(id: str, school: TheSchool, address: Address) -> Summary:
    found = school.store.summary(fingerprint(id))
    if found is None:
        school.rate.count_address("refused", address)
        raise HTTPException(404, "There is no such session. Start a new one.")
    school.rate.count_student(found.id)
    return found


Found = Annotated[Summary, Depends(_find)]


@router.get("/curricula")
async def list_curricula(school: TheSchool) -> list[Lesson]:
    return [
        Lesson(name=one.name, title=one.title_or_name, description=one.description, questions=len(one.questions))
        for one in (tutor.curriculum for tutor in school.tutors.values())
    ]


@router.post("/sessions", status_code=201)
def start_session(start: Start, school: TheSchool, address: Address) -> Session:
    school.rate.count_address("start", address)
    if start.curriculum is None and len(school.tutors) > 1:
        raise HTTPException(422, f"Name a curriculum. Choose from: {', '.join(school.tutors)}.")
    tutor = school.tutor(start.curriculum or next(iter(school.tutors)))
    opening = Entry(None, tutor.start(start.seed, _question_ids(tutor, start.questions)))
    id, student = secrets.token_urlsafe(24), student_name(start.student)
    school.store.start(fingerprint(id), tutor, student, opening)
    return Session(id=id, curriculum=tutor.curriculum.name, student=student, turns=[Turn.of(0, opening)])


@router.get("/sessions/{id}")
def read_session(id: str, found: Found, school: TheSchool) -> Session:
    turns = [Turn.of(*numbered) for numbered in enumerate(school.store.entries(found.id))]
    return Session(id=id, curriculum=found.curriculum, student=found.student, turns=turns)


@router.delete("/sessions/{id}", status_code=204)
def delete_session(found: Found, school: TheSchool) -> None:
    school.store.delete(found.id)


@router.post("/sessions/{id}/turns")
def send_turn(said: Said, found: Found, school: TheSchool) -> Turn:
    """The same number and text again get the same answer, and count once. Other text under a used number gets 409."""
    check_message(said.text)
    text = encodable(said.text)
    if said.number == found.length and (entry := _respond(school, found, text)):
        return Turn.of(said.number, entry)
    earlier = school.store.entry(found.id, said.number)
    if earlier and earlier.said == text:
        return Turn.of(said.number, earlier)
    raise HTTPException(409, f"Turn {said.number} is not the next one. Read the session, and go on from its last turn.")


def _respond(school: School, found: Summary, text: str) -> Entry | None:
    """The next turn, once it is stored; None if another request got there first, or deleted the session."""
    check_history(2 * found.length)
    tutor = school.tutors.get(found.curriculum)
    if tutor is None:
        raise HTTPException(410, "This session's curriculum is no longer served. Start a new session.")
    last = school.store.entry(found.id, found.length - 1)
    entry = last and Entry(text, chat_window.respond(tutor, last.turn.state, text))
    return entry if entry and school.store.append(found.id, found.length, entry) else None


def _question_ids(tutor: Tutor, numbers: list[int] | None) -> list[str] | None:
    questions = tutor.curriculum.questions
    if numbers is not None and not all(1 <= number <= len(questions) for number in numbers):
        raise HTTPException(422, f"This curriculum has {len(questions)} questions. Choose from 1 to {len(questions)}.")
    return None if numbers is None else [questions[number - 1].id for number in numbers]
