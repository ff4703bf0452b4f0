"""A teacher's own account, and the administrator's list of teachers."""

from typing import Annotated

from fastapi import Form, Response

from tutor.errors import TutorError
from tutor.school.people import teachers
from tutor.server.school import Address
from tutor.server.teacher.access import Admin, Id, Teacher, console_router
from tutor.server.teacher.pages import ROOT, go, page, part
from tutor.server.teacher.visit import COOKIE, Visit, found

router = console_router()
Typed = Annotated[str, Form()]


@router.get("/account")
def account(visit: Teacher) -> Response:
    with visit.school.db.reading() as connection:
        return page(visit, "settings/account.html", sign_ins=teachers.sign_ins(connection, visit.teacher.id))


@router.post("/account")
def change_account(visit: Teacher, address: Address, name: Typed, current: Typed, password: Typed = "") -> Response:
    visit.school.rate.count_password(address, visit.teacher.id)
    with visit.school.db.writing() as connection:
        if teachers.by_password(connection, visit.teacher.name, current) != visit.teacher:
            raise TutorError("That is not your present password. Type it again.")
        teachers.set_login(connection, visit.teacher.id, name, password or current)
        if password:
            teachers.end(
                connection, *(one for one in teachers.sign_ins(connection, visit.teacher.id) if one != visit.key)
            )
    return go("/account", "Saved. Your other devices are signed out." if password else "Saved.")


@router.post("/sign-out")
def sign_out(visit: Teacher) -> Response:
    with visit.school.db.writing() as connection:
        teachers.end(connection, visit.key)
    response = go("/sign-in", "You are signed out.")
    response.delete_cookie(COOKIE, ROOT)
    return response


@router.post("/account/sign-ins/{id}/end")
def end_sign_in(visit: Teacher, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        teachers.end(connection, *(one for one in teachers.sign_ins(connection, visit.teacher.id) if one.id == id))
    return go("/account", "That device is signed out.")


@router.get("/teachers")
def list_teachers(visit: Admin) -> Response:
    with visit.school.db.reading() as connection:
        return page(
            visit, "settings/teachers.html", all=teachers.every(connection), invited=teachers.invitations(connection)
        )


@router.post("/teachers")
def invite(visit: Admin, name: Typed, admin: Annotated[bool, Form()] = False) -> Response:
    with visit.school.db.writing() as connection:
        return _link(visit, teachers.invite(connection, name, admin), name, "7 days")


@router.post("/invitations/{id}/withdraw")
def withdraw(visit: Admin, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        teachers.end(connection, *(one for one in teachers.invitations(connection) if one.id == id))
    return go("/teachers", "The invitation is withdrawn.")


@router.post("/teachers/{id}/reset")
def reset(visit: Admin, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        name = found(teachers.get(connection, id)).name
        return _link(visit, teachers.reset_link(connection, id), name, "12 hours")


@router.post("/teachers/{id}/sign-out")
def sign_out_everywhere(visit: Admin, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        teachers.end(connection, *teachers.sign_ins(connection, id))
    return go("/teachers", "They are signed out everywhere.")


@router.post("/teachers/{id}/remove")
def remove(visit: Admin, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        teachers.remove(connection, id)
    return go("/teachers", "The teacher is removed.")


def _link(visit: Visit, secret: str, name: str, lasts: str) -> Response:
    return part(visit, "settings/link.html", link=visit.site + teachers.welcome_link(secret), name=name, lasts=lasts)
