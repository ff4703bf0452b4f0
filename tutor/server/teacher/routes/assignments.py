"""What a class has been set, and the link by which its students get there."""

from datetime import date
from typing import Annotated

from fastapi import Form, Response
from sqlalchemy import Connection

from tutor.school.people.classes import student_link
from tutor.school.reports.gradebook import Gradebook
from tutor.school.teaching import assignments, lessons
from tutor.school.teaching.assignments import Assignment
from tutor.school.teaching.lessons import Lesson
from tutor.server.settings import is_loopback
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import go, page
from tutor.server.teacher.visit import Visit, found

router = console_router()
Questions = Annotated[list[str], Form(default_factory=list)]
Due = Annotated[date | None, Form()]
Title = Annotated[str, Form()]


@router.get("/classes/{id}")
def list_assignments(visit: Teacher, id: Id) -> Response:
    group = visit.group(id)
    with visit.school.db.reading() as connection:
        return page(visit, "classes/assignments.html", group=group, book=Gradebook(connection, id))


@router.get("/classes/{id}/assign")
def new(visit: Teacher, id: Id, lesson: Id | None = None) -> Response:
    group, usable = visit.group(id), visit.lessons()
    if lesson is None:
        return page(visit, "classes/choose.html", group=group, lessons=usable.values())
    return page(visit, "classes/assignment.html", group=group, lesson=found(usable.get(lesson)), assignment=None)


@router.post("/classes/{id}/assign")
def create(
    visit: Teacher, id: Id, lesson: Annotated[Id, Form()], questions: Questions, due: Due = None, title: Title = ""
) -> Response:
    group, chosen = visit.group(id), found(visit.lessons().get(lesson))
    with visit.school.db.writing() as connection:
        made = assignments.create(connection, group.id, chosen, questions, due, title)
    return go(f"/classes/{id}", f"“{made.title}” is set.")


@router.get("/assignments/{id}")
def edit(visit: Teacher, id: Id) -> Response:
    with visit.school.db.reading() as connection:
        assignment, lesson = _own(visit, connection, id)
    group = visit.group(assignment.class_id)
    return page(visit, "classes/assignment.html", group=group, lesson=lesson, assignment=assignment)


@router.post("/assignments/{id}")
def change(visit: Teacher, id: Id, questions: Questions, due: Due = None, title: Title = "") -> Response:
    with visit.school.db.writing() as connection:
        assignment, lesson = _own(visit, connection, id)
        assignments.change(connection, id, lesson, questions, due, title)
    return go(f"/classes/{assignment.class_id}", "Saved.")


@router.post("/assignments/{id}/remove")
def remove(visit: Teacher, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        assignment, _ = _own(visit, connection, id)
        assignments.remove(connection, id)
    return go(f"/classes/{assignment.class_id}", "The assignment is removed. The students' work is kept.")


@router.get("/classes/{id}/project")
def project(visit: Teacher, id: Id, assignment: Id | None = None) -> Response:
    import segno

    group, chosen = visit.group(id), None
    if assignment:
        with visit.school.db.reading() as connection:
            chosen, _ = _own(visit, connection, assignment)
        found(chosen, chosen.class_id == id)
    link = visit.site + student_link(group, assignment)
    code = segno.make_qr(link, error="m").svg_data_uri(omitsize=True, light="#fff")
    is_local = is_loopback(visit.request.url.hostname or "")
    return page(visit, "classes/project.html", group=group, assignment=chosen, link=link, code=code, is_local=is_local)


def _own(visit: Visit, connection: Connection, id: int) -> tuple[Assignment, Lesson]:
    assignment = found(assignments.get(connection, id))
    return assignment, found(lessons.get(connection, assignment.lesson), assignment.class_id in visit.classes)
