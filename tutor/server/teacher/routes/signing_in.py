"""Signing in: the only pages that are open to a stranger."""

from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response
from sqlalchemy import Connection

from tutor.school.people import teachers
from tutor.server.school import Address, TheSchool
from tutor.server.teacher.access import OpenRoute
from tutor.server.teacher.pages import ROOT, go_back, page
from tutor.server.teacher.visit import COOKIE

router = APIRouter(prefix=ROOT, route_class=OpenRoute, include_in_schema=False)
Typed = Annotated[str, Form(max_length=2000)]
Ticked = Annotated[bool, Form()]

# Order matters: Edge's User-Agent also says Chrome, and Chrome's also says Safari.
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "CriOS": "Chrome", "Safari": "Safari"}
_SYSTEMS = {"iPhone": "an iPhone", "iPad": "an iPad", "Android": "Android", "CrOS": "a Chromebook"}
_SYSTEMS |= {"Windows": "Windows", "Mac": "a Mac", "Linux": "Linux"}


@router.get("/sign-in")
def sign_in_page(request: Request, next: str = "") -> Response:
    return page(request, "sign-in.html", next=next)


@router.post("/sign-in")
def sign_in(
    request: Request,
    school: TheSchool,
    address: Address,
    name: Typed,
    password: Typed,
    stay: Ticked = False,
    next: Typed = "",
) -> Response:
    with school.db.reading() as connection:
        known = teachers.named(connection, name)
        school.rate.count_password(address, known.id if known else 0)
        teacher = teachers.by_password(connection, name, password)
    if not teacher:
        raise HTTPException(403, "That name and password do not match. Check them and try again.")
    with school.db.writing() as connection:
        return _signed_in(request, connection, teacher.id, stay, next)


@router.get("/welcome/{secret}")
def welcome(request: Request, school: TheSchool, secret: str, next: str = "") -> Response:
    """Opening a link does not use it up, since mail programs open links to check them."""
    with school.db.reading() as connection:
        key = teachers.find_key(connection, secret)
        if not key or key.kind == teachers.Kind.SIGN_IN:
            raise HTTPException(404, "This link has been used already, or has expired. Sign in, or ask for a new link.")
        teacher = teachers.get(connection, key.teacher or 0)
    return page(request, "welcome.html", key=key, name=teacher.name if teacher else key.note, next=next)


@router.post("/welcome/{secret}")
def accept(
    request: Request,
    school: TheSchool,
    address: Address,
    secret: str,
    name: Typed = "",
    password: Typed = "",
    stay: Ticked = False,
    next: Typed = "",
) -> Response:
    school.rate.count_address("welcome", address)
    with school.db.writing() as connection:
        return _signed_in(request, connection, teachers.accept(connection, secret, name, password), stay, next)


def _signed_in(request: Request, connection: Connection, teacher: int, stay: bool, next: str) -> Response:
    """Unless the teacher asks to stay signed in, the browser forgets the sign-in when it closes."""
    lasts = teachers.A_MONTH if stay else teachers.A_DAY
    secret, response = teachers.sign_in(connection, teacher, lasts, _browser(request)), go_back(next)
    age = int(lasts.total_seconds()) if stay else None
    response.set_cookie(COOKIE, secret, age, path=ROOT, secure=request.url.scheme == "https", httponly=True)
    return response


def _browser(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    browser, system = ([name for mark, name in names.items() if mark in agent] for names in (_BROWSERS, _SYSTEMS))
    return " on ".join([*(browser[:1] or ["A browser"]), *system[:1]])
