"""A student's own routes: reading a link, joining, signing in and out, their lessons, and the next sitting."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, ConfigDict, Field

from tutor.chat.chat_window import CONTINUE
from tutor.errors import TutorError
from tutor.school import sitting
from tutor.school.people import classes, students
from tutor.school.people.classes import Class
from tutor.school.people.students import Student
from tutor.school.record import places
from tutor.school.record.attempts import Attempt
from tutor.school.teaching import assignments, lessons
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import now
from tutor.server.school import Address, School, TheSchool, student_name
from tutor.server.student import sessions
from tutor.server.student.access import Key, MaybeStudent, TheStudent, by_code
from tutor.server.student.shelf import Card, shelf

router = APIRouter(prefix="/api", tags=["students"])


class Choice(BaseModel):
    """What to work on: an assignment, or else a lesson."""

    model_config = ConfigDict(extra="forbid")

    curriculum: str | None = None
    questions: str | None = Field(None, description="Such as 1-3,5. By default, what the student has still to do.")
    assignment: int | None = Field(None, ge=1, lt=2**31)


class Link(Choice):
    class_link: str | None = Field(None, alias="class")


class Destination(BaseModel):
    class_id: int | None
    class_name: str | None
    joinable: bool = Field(description="Otherwise a student needs a code.")
    title: str | None = Field(description="Of the lesson or assignment, if the link names one.")
    questions: int | None


class Joining(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    class_link: str | None = Field(None, alias="class", description="From the class's link.")
    own_device: bool = Field(False, description="The key then lasts for months, not hours.")


class SigningIn(BaseModel):
    model_config = ConfigDict(extra="forbid")

    code: str = Field(max_length=100)
    own_device: bool = False


class SignedIn(BaseModel):
    key: str = Field(description="A secret, to send as X-Student-Key.")
    class_id: int


class Me(BaseModel):
    name: str
    code: str
    class_name: str | None
    lessons: list[Card]


class Sitting(sessions.Session):
    title: str
    revised: int = Field(description="How many of its first questions are revision.")


@dataclass(frozen=True)
class _Work:
    lesson: Lesson
    title: str
    questions: list[str] | None
    assignment: int | None = None

    def covers(self, attempt: Attempt) -> bool:
        return self.questions is None or (self.questions == attempt.questions and attempt.question in self.questions)


@router.get("/link")
def read_link(
    link: Annotated[Link, Query()], school: TheSchool, address: Address, student: MaybeStudent
) -> Destination:
    """Where a link to the page leads, or what is wrong with it."""
    group = _class(school, address, link.class_link)
    class_id = group.id if group else student.class_id if student else None
    work = _work(school, link, class_id) if link.curriculum or link.assignment or link.questions is not None else None
    return Destination(
        class_id=group.id if group else None,
        class_name=group.name if group else None,
        joinable=not group or group.joinable,
        title=work.title if work else None,
        questions=len(work.questions or work.lesson.questions) if work else None,
    )


@router.post("/students", status_code=201)
def join(joining: Joining, school: TheSchool, address: Address) -> SignedIn:
    """A new student, whoever else has that name. A personal code that is typed in place of a name signs in."""
    if students.looks_like_code(joining.name):
        return _sign_in(school, by_code(school, address, joining.name), joining.own_device)
    school.rate.count_address("start", address)
    name, group = student_name(joining.name), _class(school, address, joining.class_link)
    if group and not group.joinable:
        raise HTTPException(403, "This class needs a personal code. Ask your teacher for yours.")
    with school.db.writing() as connection:
        student = students.enrol(connection, name, group.id if group else school.walk_ins)
    return _sign_in(school, student, joining.own_device)


@router.post("/sign-in", status_code=201)
def sign_in(given: SigningIn, school: TheSchool, address: Address) -> SignedIn:
    return _sign_in(school, by_code(school, address, given.code), given.own_device)


@router.delete("/sign-in", status_code=204)
def sign_out(key: Key, school: TheSchool) -> None:
    with school.db.writing() as connection:
        students.sign_out(connection, key)


@router.get("/me")
def read_me(student: TheStudent, school: TheSchool) -> Me:
    """The student's lessons and results."""
    served = school.served()
    with school.db.reading() as connection:
        group = None if student.class_id == school.walk_ins else classes.get(connection, student.class_id)
        cards = shelf(connection, school.tutors, served, student)
    return Me(name=student.label, code=student.code, class_name=group.name if group else None, lessons=cards)


@router.post("/me/sitting")
def sit(choice: Choice, student: TheStudent, school: TheSchool) -> Sitting:
    """Pick up the sitting that was left, or begin the next. Its turns go to /api/sessions, with the student's key."""
    work = _work(school, choice, student.class_id)
    with school.db.writing() as connection:
        left = [
            one
            for one in places.unfinished(connection, student.id, work.lesson.id)
            if one.assignment == work.assignment
        ]
        attempt = next((one for one in left if work.covers(one)), None)
        if not attempt:
            place = places.place(connection, student.id, work.lesson.id)
            plan = sitting.plan(place, list(work.lesson.questions), work.questions, now())
            seed = secrets.randbelow(10**6)
            new = sessions.begin(
                connection, school, student, work.lesson, plan.asked, seed, plan.assigned, work.assignment
            )
            return Sitting(**dict(new), title=work.title, revised=plan.revised)
    if attempt.done:
        sessions.respond(school, attempt, CONTINUE)
    with school.db.reading() as connection:
        return Sitting(**dict(sessions.read(connection, attempt)), title=work.title, revised=0)


def _sign_in(school: School, student: Student, own_device: bool) -> SignedIn:
    with school.db.writing() as connection:
        key = students.sign_in(connection, student.id, students.OWN_DEVICE if own_device else students.SHARED_DEVICE)
    return SignedIn(key=key, class_id=student.class_id)


def _class(school: School, address: str, link: str | None) -> Class | None:
    if link is None:
        return None
    with school.db.reading() as connection:
        group = classes.by_link(connection, link)
    if not group:
        school.rate.count_address("refused", address)
        raise HTTPException(404, "There is no such class.")
    return group


def _work(school: School, choice: Choice, class_id: int | None) -> _Work:
    if choice.assignment:
        with school.db.reading() as connection:
            found = assignments.get(connection, choice.assignment)
            lesson = lessons.get(connection, found.lesson) if found and found.class_id == class_id else None
        if not (found and lesson and lesson.version and set(found.questions) & set(lesson.questions)):
            raise HTTPException(404, "This class has no such assignment.")
        return _Work(lesson, found.title, [id for id in found.questions if id in lesson.questions], found.id)
    offered = [name for name, lesson in school.served().items() if not lesson.teacher]
    if not choice.curriculum and len(offered) != 1:
        raise HTTPException(422, "No lesson is named. Add one as curriculum=NAME.")
    lesson = school.lesson(choice.curriculum or offered[0])
    try:
        chosen = None if choice.questions is None else sitting.numbered(choice.questions, list(lesson.questions))
    except TutorError as error:
        raise HTTPException(422, str(error)) from error
    return _Work(lesson, lesson.title, chosen)
