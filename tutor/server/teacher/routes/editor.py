"""Editing a draft, checking it and publishing it. The editor's script saves as the teacher types."""

import json
from dataclasses import asdict
from typing import Annotated, Literal

from fastapi import Body, Form, Response, UploadFile
from sqlalchemy import Connection

from tutor.authoring.check.faults import find_faults
from tutor.curriculum.pictures import MEDIA_TYPES, picture_suffix
from tutor.dialogue.course import Course
from tutor.markup import plain
from tutor.school.editing import attachments, drafts, files
from tutor.school.editing.content import KEY, Content, Problem, is_keyed, path_of
from tutor.school.editing.drafts import Draft
from tutor.school.teaching import lessons
from tutor.server.teacher import fields, uploads
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.background import Yielding
from tutor.server.teacher.pages import go, page
from tutor.server.teacher.routes.lessons import download_lesson
from tutor.server.teacher.visit import found

router = console_router()
_FORM = {"lesson": list(map(asdict, fields.LESSON)), "question": list(map(asdict, fields.QUESTION))}


@router.get("/drafts/{id}")
def edit(visit: Teacher, id: Id) -> Response:
    with visit.school.db.reading() as connection:
        draft = visit.draft(connection, id)
        lesson, state = lessons.get(connection, draft.lesson or 0), _state(connection, draft)
    is_live = bool(lesson and lesson.published)
    return page(visit, "lessons/editor.html", draft=draft, is_live=is_live, data={"form": _FORM, "state": state})


@router.get("/drafts/{id}/content")
def read(visit: Teacher, id: Id) -> Response:
    with visit.school.db.reading() as connection:
        return _json(_state(connection, visit.draft(connection, id)))


@router.post("/drafts/{id}/content")
def save(
    visit: Teacher,
    id: Id,
    base: Annotated[Content, Body()],
    content: Annotated[Content, Body()],
    settled: Annotated[list[str], Body(default_factory=list)],
) -> Response:
    with visit.school.db.writing() as connection:
        draft = drafts.save(connection, visit.draft(connection, id).id, base, content, settled)
    with visit.school.db.reading() as connection:
        return _json(_state(connection, draft))


@router.post("/drafts/{id}/check")
def check(visit: Teacher, id: Id, question: Annotated[str, Body(embed=True)]) -> Response:
    """The checker's warnings for the question with this key. A question that has an error is not checked."""
    with visit.school.db.reading() as connection:
        draft = visit.draft(connection, id)
        alone = draft.content | {"questions": [one for one in draft.content["questions"] if one[KEY] == question]}
        curriculum, _ = drafts.examine(connection, draft, alone)
    if not curriculum:
        return _json(None)
    settings = visit.school.settings
    matcher = Yielding(visit.school, Course(curriculum, settings.matcher, settings.threshold, settings.reader).matcher)
    return _json([asdict(Problem(path_of(alone, one.place), one.message)) for one in find_faults(curriculum, matcher)])


@router.post("/drafts/{id}/files/{field}")
def add_file(visit: Teacher, id: Id, field: Literal["file", "reading", "space"], file: UploadFile) -> Response:
    with visit.school.db.reading() as connection:
        visit.draft(connection, id)
    with uploads.scratch() as folder:
        name, content = attachments.for_field(field, found(next(iter(uploads.save([file], folder)), None)))
    with visit.school.db.writing() as connection:
        return _json(files.add(connection, id, name, content))


@router.get("/drafts/{id}/files/{name}")
def read_file(visit: Teacher, id: Id, name: str) -> Response:
    with visit.school.db.reading() as connection:
        content = found(files.read(connection, visit.draft(connection, id).id, name))
    headers = {"Content-Security-Policy": "sandbox", "Content-Disposition": "attachment"}
    return Response(content, headers=headers, media_type=MEDIA_TYPES.get(picture_suffix(content) or "", "text/plain"))


@router.post("/drafts/{id}/publish")
def publish(visit: Teacher, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        drafts.publish(connection, visit.draft(connection, id).id, visit.teacher.id)
    return go(f"/drafts/{id}", "Published. Students who are part-way through finish on the version that they began.")


@router.post("/drafts/{id}/share")
def share(visit: Teacher, id: Id, shared: Annotated[bool, Form()]) -> Response:
    with visit.school.db.writing() as connection:
        drafts.share(connection, found(id, visit.draft(connection, id).is_owned_by(visit.teacher)), shared)
    return go(f"/drafts/{id}", "The other teachers can now edit and set it." if shared else "It is yours alone again.")


@router.post("/drafts/{id}/remove")
def remove(visit: Teacher, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        draft = visit.draft(connection, id)
        drafts.remove(connection, found(id, draft.is_owned_by(visit.teacher)))
    return go("/lessons", "It is withdrawn. Students' work is kept." if draft.lesson else "The draft is deleted.")


@router.get("/drafts/{id}/download")
def download(visit: Teacher, id: Id, with_files: bool = False) -> Response:
    with visit.school.db.reading() as connection:
        return download_lesson(drafts.finished(connection, visit.draft(connection, id)), with_files)


def _state(connection: Connection, draft: Draft) -> dict[str, object]:
    problems = list(map(asdict, drafts.examine(connection, draft)[1]))
    state = {"content": draft.content, "clashes": draft.clashes, "problems": problems, "changed": draft.changed}
    questions = draft.content.get("questions", [])
    asks = {one[KEY]: one.get("ask") for one in questions} if is_keyed(questions) else {}
    return state | {"outline": {key: plain(ask) for key, ask in asks.items() if isinstance(ask, str)}}


def _json(value: object) -> Response:
    return Response(json.dumps(value), media_type="application/json")
