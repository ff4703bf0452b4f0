"""A class's roster and codes, and one student's record."""

import json
from typing import Annotated

from fastapi import Form, Response

from tutor.school.people import homework, privacy, roster, students
from tutor.school.record import attempts, flags
from tutor.school.reports.gradebook import Gradebook
from tutor.school.storage import tables
from tutor.school.teaching import lessons
from tutor.server.teacher import uploads
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import Paged, download, go, page
from tutor.text import counted

router = console_router()


@router.get("/classes/{id}/students")
def list_students(visit: Teacher, id: Id, find: str = "", page_number: Id = 1) -> Response:
    group = visit.group(id)
    with visit.school.db.reading() as connection:
        everyone = students.roster(connection, id)
    shown = Paged.of([one for one in everyone if find.strip().casefold() in one.label.casefold()], page_number)
    values = {"group": group, "size": len(everyone), "namesakes": roster.namesakes(everyone)}
    return page(visit, "classes/students.html", paged=shown, find=find, **values)


@router.post("/classes/{id}/students")
def add(visit: Teacher, id: Id, files: uploads.Uploads, names: Annotated[str, Form()] = "") -> Response:
    group = visit.group(id)
    with uploads.scratch() as folder:
        listed = [name for path in uploads.save(files, folder) for name in roster.read_names(path)]
    with visit.school.db.writing() as connection:
        added, already = roster.add(connection, group.id, [*names.splitlines(), *listed])
    left_out = f" Left out {counted(already, 'name')} that the class has already." if already else ""
    return go(f"/classes/{id}/students", f"Added {counted(len(added), 'student')}.{left_out}")


@router.get("/classes/{id}/codes")
def codes(visit: Teacher, id: Id) -> Response:
    group = visit.group(id)
    with visit.school.db.reading() as connection:
        everyone = students.roster(connection, id)
    return page(visit, "classes/codes.html", group=group, students=everyone, link=visit.site)


@router.get("/students/{id}")
def record(visit: Teacher, id: Id, lesson: Id | None = None, page_number: Id = 1) -> Response:
    with visit.school.db.reading() as connection:
        student = visit.student(connection, id)
        own = [one for one in reversed(attempts.of_student(connection, id)) if lesson in (None, one.lesson)]
        values = {
            "book": Gradebook(connection, student.class_id, student),
            "flags": flags.where(connection, tables.flags.c.student == id),
            "homework": homework.mentions(connection, student),
            "titles": {one.id: one.title for one in lessons.every(connection)},
            "classmates": [one for one in students.roster(connection, student.class_id) if one.id != id],
        }
    group, paged = visit.group(student.class_id), Paged.of(own, page_number, 20)
    return page(visit, "classes/student.html", student=student, group=group, paged=paged, lesson=lesson, **values)


@router.get("/students/{id}/work/{lesson}")
def work(visit: Teacher, id: Id, lesson: Id) -> Response:
    """The conversation behind a mark, or the list of them if there are several."""
    with visit.school.db.reading() as connection:
        own = [one for one in attempts.of_student(connection, visit.student(connection, id).id) if one.lesson == lesson]
    return go(f"/conversations/{own[0].id}" if len(own) == 1 else f"/students/{id}?lesson={lesson}#conversations")


@router.post("/students/{id}/name")
def rename(visit: Teacher, id: Id, name: Annotated[str, Form()]) -> Response:
    with visit.school.db.writing() as connection:
        students.rename(connection, visit.student(connection, id).id, name)
    return go(f"/students/{id}", "Saved.")


@router.post("/students/{id}/code")
def new_code(visit: Teacher, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        students.new_code(connection, visit.student(connection, id).id)
    return go(f"/students/{id}", "They have a new code. The old one no longer works.")


@router.post("/students/{id}/merge")
def merge(visit: Teacher, id: Id, other: Annotated[Id, Form()]) -> Response:
    with visit.school.db.writing() as connection:
        students.merge(connection, visit.student(connection, id).id, visit.student(connection, other).id)
    return go(f"/students/{id}", "The two records are now one.")


@router.post("/students/{id}/move")
def move(visit: Teacher, id: Id, to: Annotated[Id, Form()]) -> Response:
    with visit.school.db.writing() as connection:
        students.move(connection, visit.student(connection, id).id, visit.group(to).id)
    return go(f"/students/{id}", f"Moved to {visit.group(to).name}.")


@router.get("/students/{id}/export")
def export(visit: Teacher, id: Id) -> Response:
    with visit.school.db.reading() as connection:
        student = visit.student(connection, id)
        return download(f"{student.label}.json", json.dumps(privacy.export(connection, id), indent=1))


@router.post("/students/{id}/erase")
def erase(visit: Teacher, id: Id) -> Response:
    with visit.school.db.reading() as connection:
        student = visit.student(connection, id)
    kept = privacy.erase(visit.school.db, id)
    notice = (
        "The student is erased. Homework that may be a namesake's is kept."
        if kept
        else "The student and all their work are erased."
    )
    return go(f"/classes/{student.class_id}/students", notice)
