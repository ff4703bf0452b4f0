"""The first page, making a class, and a class's settings."""

from typing import Annotated

from fastapi import Form, Response

from tutor.errors import TutorError
from tutor.school.people import classes, roster, teachers
from tutor.school.reports.live import head_counts
from tutor.school.teaching import assignments
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import go, page
from tutor.server.teacher.visit import found

router = console_router()


@router.get("")
@router.get("/")
def home(visit: Teacher) -> Response:
    with visit.school.db.reading() as connection:
        counts = head_counts(connection, list(visit.classes))
        latest = {id: assignments.of_class(connection, id)[-1:] for id in visit.classes}
    shown = [one for one in visit.classes.values() if one.id != visit.school.walk_ins or counts[one.id][0]]
    return page(visit, "home.html", shown=shown, counts=counts, latest=latest)


@router.post("/classes")
def create(visit: Teacher, name: Annotated[str, Form()]) -> Response:
    with visit.school.db.writing() as connection:
        group = classes.create(connection, name, visit.teacher.id)
    return go(f"/classes/{group.id}", f"{group.name} is ready.")


@router.get("/classes/{id}/settings")
def settings(visit: Teacher, id: Id) -> Response:
    group = visit.group(id)
    with visit.school.db.reading() as connection:
        own = teachers.of_class(connection, id)
        staff = teachers.every(connection) if visit.teacher.has_password else []
    others = [one for one in staff if one.has_password and one not in own]
    return page(visit, "classes/settings.html", group=group, teachers=own, others=others)


@router.post("/classes/{id}/settings")
def change(visit: Teacher, id: Id, name: Annotated[str, Form()], joinable: Annotated[bool, Form()] = False) -> Response:
    with visit.school.db.writing() as connection:
        classes.rename(connection, visit.group(id).id, name)
        classes.set_joinable(connection, id, joinable)
    return go(f"/classes/{id}/settings", "Saved.")


@router.post("/classes/{id}/remove")
def remove(visit: Teacher, id: Id, name: Annotated[str, Form()]) -> Response:
    group = visit.group(id)
    if classes.tidy_name(name).casefold() != group.name.casefold():
        raise TutorError(f"Nothing was deleted. To delete the class, type its name: {group.name}")
    roster.remove_class(visit.school.db, id)
    return go("", f"{group.name} is deleted.")


@router.post("/classes/{id}/teachers")
def share(visit: Teacher, id: Id, teacher: Annotated[Id, Form()]) -> Response:
    with visit.school.db.writing() as connection:
        other = found(teachers.get(connection, teacher), visit.group(id) and visit.teacher.has_password)
        for one in {visit.teacher.id, found(other, other.has_password).id}:  # an administrator keeps it too
            classes.share(connection, id, one)
    return go(f"/classes/{id}/settings", f"{other.name} now teaches this class.")


@router.post("/classes/{id}/teachers/{teacher}/remove")
def stop_sharing(visit: Teacher, id: Id, teacher: Id) -> Response:
    with visit.school.db.writing() as connection:
        if len(teachers.of_class(connection, visit.group(id).id)) < 2:
            raise TutorError("A class needs a teacher. Add another one first.")
        teachers.leave_class(connection, teacher, id)
    return go("" if teacher == visit.teacher.id else f"/classes/{id}/settings", "They no longer teach that class.")
