"""Having a language model write a lesson: by pasting a brief and its reply, or through the server's own endpoint."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Form, Response
from pydantic import BaseModel, ConfigDict

from tutor.authoring.assistant.commission import Commission, Work
from tutor.authoring.assistant.writing import write_lesson
from tutor.authoring.importers.material import Material
from tutor.authoring.importers.read import read_material
from tutor.errors import TutorError
from tutor.matching.registry import make_matcher
from tutor.matching.verdict import Matcher
from tutor.school import jobs
from tutor.school.editing import starting
from tutor.server.teacher import uploads
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.background import Run, Yielding, check_room
from tutor.server.teacher.pages import go, page
from tutor.server.teacher.routes.lessons import given, open_draft
from tutor.server.teacher.visit import Visit, found

router = console_router()
Typed = Annotated[str, Form()]


class _Stored(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    material: Material
    work: Work


@router.post("/briefs")
def create(
    visit: Teacher,
    files: uploads.Uploads,
    age: Annotated[int | None, Form()] = None,
    count: Annotated[int | None, Form()] = None,
    text: Typed = "",
    title: Typed = "",
) -> Response:
    if age is None:
        raise TutorError("An assistant writes for an age. Fill in the students' age.")
    with uploads.scratch() as folder:
        material = read_material(given(files, text, folder))
        material.title = title.strip()[:200] or material.title
        stored = _stored(Commission(material, age, count))
    with visit.school.db.writing() as connection:
        return go(f"/briefs/{jobs.create(connection, visit.teacher.id, jobs.Kind.ASSISTANT, material.title, stored)}")


@router.get("/briefs/{id}")
def read(visit: Teacher, id: Id) -> Response:
    job, commission = _own(visit, id)
    return page(visit, "lessons/brief.html", job=job, commission=commission, endpoint=visit.school.settings.assistant)


@router.post("/briefs/{id}/reply")
def take_reply(visit: Teacher, id: Id, reply: Typed) -> Response:
    def work(commission: Commission, judge: Matcher, run: Run) -> None:
        if not commission.take(reply, judge, run.progress):
            raise TutorError(
                "That reply holds no whole question. Copy all of the assistant's reply, and paste it again."
            )

    return _start(visit, id, work)


@router.post("/briefs/{id}/write")
def write(visit: Teacher, id: Id) -> Response:
    """The endpoint comes from the server's settings, and never from a request."""
    endpoint = found(visit.school.settings.assistant)

    def work(commission: Commission, judge: Matcher, run: Run) -> None:
        def advance(_: str = "") -> None:
            run.progress(commission.accepted, len(commission.assignments))

        write_lesson(commission, endpoint, judge, advance, advance)

    return _start(visit, id, work)


@router.post("/briefs/{id}/open")
def open_in_editor(visit: Teacher, id: Id) -> Response:
    response = open_draft(visit, starting.from_draft(_own(visit, id)[1].draft()))
    remove(visit, id)
    return response


@router.post("/briefs/{id}/remove")
def remove(visit: Teacher, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        jobs.remove(connection, visit.job(connection, id, jobs.Kind.ASSISTANT).id)
    return go("/lessons", "It is deleted.")


def _own(visit: Visit, id: int) -> tuple[jobs.Job, Commission]:
    with visit.school.db.reading() as connection:
        job = visit.job(connection, id, jobs.Kind.ASSISTANT)
        stored = _Stored.model_validate_json(jobs.result(connection, id)["commission"])
    return job, Commission(stored.material, work=stored.work)


def _stored(commission: Commission) -> dict[str, Any]:
    return {"commission": _Stored(material=commission.material, work=commission.work).model_dump_json()}


def _start(visit: Visit, id: int, work: Callable[[Commission, Matcher, Run], None]) -> Response:
    (job, commission), school = _own(visit, id), visit.school
    if job.running:
        raise TutorError("The last reply is still being checked. Wait for it, then send this one.")
    check_room(visit)

    def with_judge(run: Run) -> None:
        judge = make_matcher(course_text=commission.course_text, reader=school.settings.reader)
        work(commission, Yielding(school, judge), run)

    Run(school, id, with_judge, lambda: _stored(commission)).start()
    return go(f"/briefs/{id}")
