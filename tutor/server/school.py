"""What every route shares: the tutors, the store and the rules of access."""

import secrets
from collections.abc import Iterable
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tutor.dialogue.tutor import Tutor
from tutor.errors import TutorError, unknown
from tutor.server.limits import MAX_NAME_CHARACTERS, RateLimit
from tutor.server.settings import Settings
from tutor.server.store import Store
from tutor.text import encodable, one_line


class School:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.tutors = _by_name(Tutor.load(one, settings.matcher, settings.threshold) for one in settings.curricula)
        self.store = Store(settings.database)
        self.rate = RateLimit(settings.rate)

    def warm(self) -> None:
        for tutor in self.tutors.values():
            tutor.warm()

    def tutor(self, name: str) -> Tutor:
        if name not in self.tutors:
            raise HTTPException(404, str(unknown("curriculum", name, self.tutors)))
        return self.tutors[name]


def _by_name(tutors: Iterable[Tutor]) -> dict[str, Tutor]:
    named: dict[str, Tutor] = {}
    for tutor in tutors:
        new = tutor.curriculum
        first = named.setdefault(new.name, tutor).curriculum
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
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def teachers_only(school: TheSchool, address: Address, bearer: _Bearer) -> None:
    _demand(school, address, bearer, "teacher's", school.settings.teacher_token)
    school.rate.count_address("teacher", address)


async def front_ends_only(school: TheSchool, address: Address, bearer: _Bearer) -> None:
    if not school.settings.private:
        _demand(school, address, bearer, "chat", school.settings.chat_token, school.settings.teacher_token)


def _demand(school: School, address: str, bearer: _Bearer, kind: str, *tokens: str) -> None:
    if not (bearer and is_token(bearer.credentials, *tokens)):
        school.rate.count_address("refused", address)
        message = f"This needs the {kind} token, as 'Authorization: Bearer TOKEN'. `tutor serve` says where it is."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


def is_token(given: str, *tokens: str) -> bool:
    return any(secrets.compare_digest(given.encode(), token.encode()) for token in tokens)


def student_name(given: str) -> str:
    name = one_line(encodable(given))
    if len(name) > MAX_NAME_CHARACTERS:
        raise HTTPException(422, f"The student's name is over {MAX_NAME_CHARACTERS} characters. Shorten it.")
    return name
