"""Marking homework: a table of responses, or essays."""

from typing import Annotated, Literal

from fastapi import Form, Response
from sqlalchemy import Connection

from tutor.errors import TutorError
from tutor.essays.background import read_background
from tutor.essays.essay import read_essays, read_graded
from tutor.essays.feedback import Rubric
from tutor.homework.reading import read_homework
from tutor.school import jobs
from tutor.school.people.homework import remove as remove_answers
from tutor.school.storage.database import lock
from tutor.server.teacher import uploads
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.background import Run, check_room
from tutor.server.teacher.marking import KINDS, Essays, Marking, Responses
from tutor.server.teacher.pages import Paged, TableFormat, download_table, go, go_back, page
from tutor.server.teacher.uploads import Uploads
from tutor.server.teacher.visit import Visit
from tutor.text import counted

router = console_router()
Typed = Annotated[str, Form()]
Shown = Annotated[Id | None, Form()]  # how many answers the homework had when the page was drawn


@router.get("/homework")
def list_homework(visit: Teacher) -> Response:
    with visit.school.db.reading() as connection:
        own = [one for one in jobs.of_teacher(connection, visit.teacher.id) if one.kind in KINDS]
    return page(visit, "homework/list.html", jobs=own)


@router.get("/homework/new/{kind}")
def new(visit: Teacher, kind: Literal["responses", "essays"]) -> Response:
    return page(visit, f"homework/{kind}.html", lessons=visit.lessons().values())


@router.post("/homework/new/responses")
def mark_responses(visit: Teacher, files: Uploads, lesson: Annotated[Id | None, Form()] = None) -> Response:
    curriculum = visit.curriculum(lesson) if lesson else None
    with uploads.scratch() as folder:
        if len(paths := uploads.save(files, folder)) != 1:
            raise TutorError("Choose one table of responses.")
        try:
            homework = read_homework(paths[0], curriculum)
        except TutorError as error:
            raise TutorError(str(error).replace("with --curriculum", "under “Mark them by”")) from error
    marking = Responses(notes=homework.notes, has_row_per_student=homework.has_row_per_student)
    id = _create(visit, jobs.Kind.RESPONSES, paths[0].stem, marking)
    Run(visit.school, id, lambda run: marking.mark(visit.school, run, homework), marking.stored).start()
    return go(f"/homework/{id}")


@router.post("/homework/new/essays")
def score_essays(visit: Teacher, files: Uploads, expert: Uploads, graded: Uploads, question: Typed = "") -> Response:
    """`question` is a lesson's number and one of its questions' ids, with a colon between."""
    settings, rubric = visit.school.settings, None
    lesson, _, asked = question.partition(":")
    if lesson.isdecimal():
        rubric = Rubric(visit.curriculum(int(lesson)), asked, settings.matcher, settings.threshold, settings.reader)
    with uploads.scratch() as own, uploads.scratch() as other:
        if not (paths := uploads.save(files, own)):
            raise TutorError("Choose the essays: a file for each, or one table of them all.")
        essays = read_essays(paths[0] if len(paths) == 1 and paths[0].suffix.lower() != ".txt" else own)
        background = read_background(next(iter(uploads.save(expert, other)), None))
        examples = [essay for path in uploads.save(graded, other) for essay in read_graded(path)]
    if not (rubric or background.expert or examples):
        raise TutorError("There is nothing to mark by. Give a model essay, a lesson's question or some graded essays.")
    marking = Essays()
    id = _create(visit, jobs.Kind.ESSAYS, paths[0].stem if len(paths) == 1 else counted(len(essays), "essay"), marking)
    work = essays, examples, background, rubric
    Run(visit.school, id, lambda run: marking.score(visit.school, run, *work), marking.stored).start()
    return go(f"/homework/{id}")


@router.get("/homework/{id}")
def read(visit: Teacher, id: Id, page_number: Id = 1) -> Response:
    job, marking = _own(visit, id)
    scripts = sorted(marking.scripts(), key=lambda one: not one.review)
    values = {"notes": marking.notes, "doubtful": sum(bool(one.review) for one in scripts)}
    return page(visit, "homework/marks.html", job=job, paged=Paged.of(scripts, page_number, 30), **values)


@router.post("/homework/{id}/marks/{place}")
def set_mark(visit: Teacher, id: Id, place: Id, mark: Typed, back: Typed = "", total: Shown = None) -> Response:
    with visit.school.db.writing() as connection:
        job, marking = _to_change(visit, connection, id, place, total)
        marking.set_mark(place, mark)
        jobs.update(connection, id, result=marking.stored(), finished=True, failure=job.problem)
    return go_back(back, "Your mark is saved.")


@router.post("/homework/{id}/marks/{place}/remove")
def remove_answer(visit: Teacher, id: Id, place: Id, total: Shown = None) -> Response:
    with visit.school.db.writing() as connection:
        job, _ = _to_change(visit, connection, id, place, total)
        remove_answers(connection, job, [place])
        path = f"/homework/{id}" if jobs.get(connection, id) else "/homework"
    visit.school.db.checkpoint()
    return go(path, "It is removed.")


@router.get("/homework/{id}/{table}.{kind}")
def download(visit: Teacher, id: Id, table: Literal["marks", "gradebook"], kind: TableFormat) -> Response:
    job, marking = _own(visit, id)
    if job.running or not marking.scripts():
        raise TutorError("There are no marks to download yet. Wait for the marking to finish.")
    rows = marking.gradebook() if table == "gradebook" else marking.table()
    return download_table(f"{job.title} {table}{' (unfinished)' if job.problem else ''}", kind, *rows)


@router.post("/homework/{id}/remove")
def remove(visit: Teacher, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        jobs.remove(connection, visit.job(connection, id, *KINDS).id)
    visit.school.db.checkpoint()
    return go("/homework", "The homework and its marks are deleted.")


def _create(visit: Visit, kind: jobs.Kind, title: str, marking: Marking) -> int:
    check_room(visit)
    with visit.school.db.writing() as connection:
        return jobs.create(connection, visit.teacher.id, kind, title, marking.stored())


def _to_change(
    visit: Visit, connection: Connection, id: int, place: int, total: int | None
) -> tuple[jobs.Job, Marking]:
    lock(connection, f"job {id}")
    job = visit.job(connection, id, *KINDS)
    marking = KINDS[jobs.Kind(job.kind)].model_validate(jobs.result(connection, id))
    if job.running:
        raise TutorError("The marking is not finished. Wait for it, then try again.")
    if place >= (count := len(marking.scripts())) or total not in (None, count):
        raise TutorError("Some answers have been removed since you opened this page. Reload it, then try again.")
    return job, marking


def _own(visit: Visit, id: int) -> tuple[jobs.Job, Marking]:
    with visit.school.db.reading() as connection:
        job = visit.job(connection, id, *KINDS)
        return job, KINDS[jobs.Kind(job.kind)].model_validate(jobs.result(connection, id))
