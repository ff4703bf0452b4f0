"""The list of lessons, and the ways to start a new one."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import Form, Response

from tutor.curriculum.schema import Curriculum
from tutor.curriculum.write import to_yaml
from tutor.errors import TutorError
from tutor.school import jobs
from tutor.school.editing import drafts, starting
from tutor.school.editing.content import blank
from tutor.school.editing.starting import Start
from tutor.server.teacher import uploads
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import download, go, page
from tutor.server.teacher.visit import Visit

router = console_router()
Typed = Annotated[str, Form()]


@router.get("/lessons")
def list_lessons(visit: Teacher) -> Response:
    usable = visit.lessons()
    with visit.school.db.reading() as connection:
        own = [one for one in drafts.every(connection) if one.is_open_to(visit.teacher)]
        briefs = [one for one in jobs.of_teacher(connection, visit.teacher.id) if one.kind == jobs.Kind.ASSISTANT]
    ready = [one for one in usable.values() if one.id not in {draft.lesson for draft in own}]
    return page(visit, "lessons/list.html", drafts=own, briefs=briefs, ready=ready, served=usable)


@router.get("/lessons/new")
def new(visit: Teacher) -> Response:
    return page(visit, "lessons/new.html")


@router.post("/lessons/new")
def create(visit: Teacher, files: uploads.Uploads, text: Typed = "", title: Typed = "") -> Response:
    with uploads.scratch() as folder:
        start = starting.from_files(given(files, text, folder))
    if title.strip():
        start.content["title"] = title.strip()
    return open_draft(visit, start)


@router.post("/lessons/blank")
def create_blank(visit: Teacher) -> Response:
    return open_draft(visit, Start(blank("")))


@router.get("/lessons/{id}")
def read(visit: Teacher, id: Id) -> Response:
    return page(visit, "lessons/lesson.html", id=id, curriculum=visit.curriculum(id))


@router.post("/lessons/{id}/copy")
def copy(visit: Teacher, id: Id) -> Response:
    curriculum = visit.curriculum(id, with_rulings=False)
    start = starting.copy_of(curriculum)
    start.content["title"] = f"{curriculum.title_or_name} (my copy)"
    return open_draft(visit, start)


@router.get("/lessons/{id}/download")
def download_served(visit: Teacher, id: Id, with_files: bool = False) -> Response:
    return download_lesson(visit.curriculum(id, with_rulings=False), with_files)


def given(files: uploads.Uploads, text: str, folder: Path) -> list[Path]:
    """Save the uploaded files in `folder`, with any pasted text as one more file, and return their paths."""
    paths = uploads.save(files, folder)
    if text.strip():
        paths.append(starting.save_pasted(text, folder))
    if not paths:
        raise TutorError("There is nothing to make a lesson from. Paste some text, or choose a file.")
    return paths


def open_draft(visit: Visit, start: Start) -> Response:
    with visit.school.db.writing() as connection:
        id = drafts.create(connection, visit.teacher.id, start.content, start.files, start.notes)
    return go(f"/drafts/{id}")


def download_lesson(curriculum: Curriculum, with_files: bool) -> Response:
    name, (portable, files) = curriculum.name, starting.portable(curriculum)
    text = to_yaml(portable)
    return (
        download(f"{name}.zip", _zipped({f"{name}.yaml": text.encode(), **files}))
        if with_files
        else download(f"{name}.yaml", text)
    )


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
