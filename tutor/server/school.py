"""What every route shares: the tutors, the database and the rules of access."""

import secrets
from collections.abc import Iterable
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tutor.authoring.load import load_curriculum
from tutor.curriculum.schema import Curriculum
from tutor.dialogue.tutor import Tutor
from tutor.errors import TutorError, unknown
from tutor.matching.registry import check_matcher
from tutor.school.intake.sources import own_record
from tutor.school.people import classes
from tutor.school.teaching import lessons
from tutor.school.teaching.lessons import Lesson
from tutor.school.teaching.tutors import Tutors
from tutor.server.limits import RateLimit
from tutor.server.queue import ReaderQueue
from tutor.server.settings import Settings


class School:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        curricula = _by_name(map(load_curriculum, settings.curricula))
        check_matcher(settings.matcher, settings.threshold)
        self.db = own_record(settings.database)
        self.tutors = Tutors(self.make_tutor)
        self.rate = RateLimit(settings.rate)
        self.queue = ReaderQueue()
        with self.db.writing() as connection:
            self.walk_ins = classes.walk_ins(connection).id
            self._named = {name: lessons.register(connection, one).id for name, one in curricula.items()}

    def make_tutor(self, curriculum: Curriculum) -> Tutor:
        return Tutor(curriculum, self.settings.matcher, self.settings.threshold, self.settings.reader)

    def warm(self) -> None:
        for name in self._named:
            self.tutor(self.lesson(name)).warm()

    def close(self) -> None:
        self.db.close()

    def served(self) -> dict[str, Lesson]:
        """By name: the lessons that the server was started with, then those that teachers have published."""
        with self.db.reading() as connection:
            every = {lesson.id: lesson for lesson in lessons.every(connection)}
        named = {name: every[id] for name, id in self._named.items()}
        return named | {one.name: one for one in every.values() if one.published and one.name not in named}

    def lesson(self, name: str) -> Lesson:
        served = self.served()
        if name not in served:
            raise HTTPException(404, str(unknown("curriculum", name, served)))
        return served[name]

    def tutor(self, lesson: Lesson, class_id: int | None = None) -> Tutor:
        """For the lesson's current version, with the rulings that hold in a class; by default, among walk-ins."""
        with self.db.reading() as connection:
            return self.tutors.of(connection, lesson, class_id or self.walk_ins)


def _by_name(curricula: Iterable[Curriculum]) -> dict[str, Curriculum]:
    named: dict[str, Curriculum] = {}
    for new in curricula:
        first = named.setdefault(new.name, new)
        if first.path != new.path:
            raise TutorError(f"{first.path} and {new.path} would both be served as {new.name!r}. Rename one.")
    return named


async def _school(request: Request) -> School:
    school: School = request.app.state.school
    return school


async def _address(request: Request) -> str:
    return request.client.host if request.client else ""


TheSchool = Annotated[School, Depends(_school)]
Address = Annotated[str, Depends(_address)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def teachers_only(school: TheSchool, address: Address, bearer: Bearer) -> None:
    _demand(school, address, bearer, "teacher's", school.settings.teacher_token)
    school.rate.count_address("teacher", address)


async def front_ends_only(school: TheSchool, address: Address, bearer: Bearer) -> None:
    if not school.settings.private:
        _demand(school, address, bearer, "chat", school.settings.chat_token, school.settings.teacher_token)


def _demand(school: School, address: str, bearer: Bearer, kind: str, *tokens: str) -> None:
    if not (bearer and is_token(bearer.credentials, *tokens)):
        school.rate.count_address("refused", address)
        message = f"This needs the {kind} token, as 'Authorization: Bearer TOKEN'. `tutor serve` says where it is."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


def is_token(given: str, *tokens: str) -> bool:
    return any(secrets.compare_digest(given.encode(), token.encode()) for token in tokens)


def student_name(given: str) -> str:
    try:
        return classes.tidy_name(given)
    except TutorError as error:
        raise HTTPException(422, str(error)) from error
