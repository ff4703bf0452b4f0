"""One request by a teacher who is signed in, and what that teacher may see."""

import hmac
from dataclasses import dataclass
from typing import TypeVar

from fastapi import HTTPException, Request
from sqlalchemy import Connection, or_

from tutor.curriculum.schema import Curriculum
from tutor.school import jobs
from tutor.school.editing import drafts
from tutor.school.editing.drafts import Draft
from tutor.school.people import classes, students, teachers
from tutor.school.people.classes import Class
from tutor.school.people.students import Student
from tutor.school.record import attempts
from tutor.school.record.attempts import Attempt
from tutor.school.record.flags import Kind
from tutor.school.reports.review import count_waiting
from tutor.school.storage import tables
from tutor.school.teaching import lessons, rulings
from tutor.school.teaching.lessons import Lesson
from tutor.server.school import School

COOKIE = "tutor_teacher"
_Thing = TypeVar("_Thing")


def found(thing: _Thing | None, allowed: object = True) -> _Thing:
    """Another teacher's things get the same answer as things that do not exist."""
    if thing is None or not allowed:
        raise HTTPException(404, "There is nothing here. It may have been deleted, or belong to another teacher.")
    return thing


@dataclass(frozen=True)
class Visit:
    request: Request
    school: School
    teacher: teachers.Teacher
    key: teachers.Key
    token: str  # in every form, where another site cannot read it
    classes: dict[int, Class]
    distress: int  # flags that are waiting in those classes
    disputes: int

    @staticmethod
    def of(request: Request) -> "Visit | None":
        school: School = request.app.state.school
        secret = request.cookies.get(COOKIE, "")
        with school.db.reading() as connection:
            key = teachers.find_key(connection, secret)
            teacher = teachers.get(connection, key.teacher or 0) if key and key.kind == teachers.Kind.SIGN_IN else None
            if not (key and teacher):
                return None
            own = {one.id: one for one in classes.taught_by(connection, teacher.id)}
            waiting = (count_waiting(connection, list(own), kind) for kind in (Kind.DISTRESS, Kind.DISPUTE))
            token = hmac.digest(secret.encode(), b"form", "sha256").hex()
            return Visit(request, school, teacher, key, token, own, *waiting)

    @property
    def site(self) -> str:
        """The server's address, as this teacher reached it."""
        return str(self.request.base_url).rstrip("/")

    def group(self, id: int) -> Class:
        return found(self.classes.get(id))

    def student(self, connection: Connection, id: int) -> Student:
        student = found(students.get(connection, id))
        return found(student, student.class_id in self.classes)

    def attempt(self, connection: Connection, id: str) -> tuple[Attempt, Student]:
        attempt = found(attempts.get(connection, id))
        return attempt, self.student(connection, attempt.student)

    def draft(self, connection: Connection, id: int) -> Draft:
        draft = found(drafts.get(connection, id))
        return found(draft, draft.is_open_to(self.teacher))

    def job(self, connection: Connection, id: int, *kinds: jobs.Kind) -> jobs.Job:
        job = found(jobs.get(connection, id))
        return found(job, job.teacher == self.teacher.id and job.kind in kinds)

    def curriculum(self, lesson: int, with_rulings: bool = True) -> Curriculum:
        """A lesson as it is served. The rulings quote students, so they are left out of anything that is kept."""
        version = found(found(self.lessons().get(lesson)).version)
        with self.school.db.reading() as connection:
            curriculum = lessons.content(connection, version)
            return self.taught(connection, lesson, curriculum) if with_rulings else curriculum

    def taught(self, connection: Connection, lesson: int | None, curriculum: Curriculum) -> Curriculum:
        heeded = or_(rulings.heeded_in(None), tables.rulings.c.class_id.in_(list(self.classes)))
        return rulings.taught(curriculum, rulings.standing(connection, tables.rulings.c.lesson == lesson, heeded))

    def lessons(self) -> dict[int, Lesson]:
        """Those that the teacher may set or copy: their own and shared ones, and then the server's."""
        served = self.school.served().values()
        with self.school.db.reading() as connection:
            written = {one.lesson: one for one in drafts.every(connection)}
        usable = (one for one in served if one.id not in written or written[one.id].is_open_to(self.teacher))
        return {one.id: one for one in sorted(usable, key=lambda one: one.id not in written)}
