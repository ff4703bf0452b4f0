"""Trying a lesson as a student, with the reasons showing. Nothing is recorded: the page carries the state."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from fastapi import Form, Response

from tutor.curriculum.pictures import picture_key, pictures_in, read_picture
from tutor.curriculum.schema import Curriculum
from tutor.dialogue.state import State
from tutor.dialogue.tutor import Tutor
from tutor.school.editing import drafts
from tutor.school.reports.conversation import Exchange, judgements
from tutor.server.limits import check_message
from tutor.server.school import School
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import page, part
from tutor.server.teacher.visit import Visit, found

router = console_router()
Source = Literal["lessons", "drafts"]


@router.get("/try/{source}/{id}")
def begin(visit: Teacher, source: Source, id: Id, question: Id = 1) -> Response:
    tutor = _tutor(visit, source, id)
    questions = tutor.curriculum.questions
    turn = tutor.start(questions=[one.id for one in questions[min(max(question, 1), len(questions)) - 1 :]])
    values = {"curriculum": tutor.curriculum, "exchange": Exchange(0, "", None, turn, [])}
    return page(visit, "lessons/try.html", back=f"/{source}/{id}", first=question, **values)


@router.post("/try/{source}/{id}")
def reply(
    visit: Teacher,
    source: Source,
    id: Id,
    state: Annotated[str, Form()],
    text: Annotated[str, Form()] = "",
    command: Annotated[str, Form()] = "",
) -> Response:
    said = command or text
    tutor, before = _tutor(visit, source, id), State.from_json(state)
    with visit.school.queue.turn(f"teacher {visit.teacher.id}", said):
        turn = tutor.respond(before, said)
    check_message(said, turn)
    return part(visit, "lessons/turn.html", exchange=Exchange(0, "", said, turn, judgements(turn, before, {}, {})))


@router.get("/try/{source}/{id}/pictures/{key}")
def picture(visit: Teacher, source: Source, id: Id, key: str) -> Response:
    curriculum = _tutor(visit, source, id).curriculum
    shown = found(next((one for one in pictures_in(curriculum) if picture_key(curriculum, one) == key), None))
    content, media_type = read_picture(curriculum.path.parent, shown.file)
    return Response(content, media_type=media_type, headers={"Content-Security-Policy": "sandbox"})


def _tutor(visit: Visit, source: Source, id: int) -> Tutor:
    if source == "lessons":
        curriculum = visit.curriculum(id)
    else:
        with visit.school.db.reading() as connection:
            draft = visit.draft(connection, id)
            curriculum = visit.taught(connection, draft.lesson, drafts.finished(connection, draft))
    return _made(visit.school, curriculum.model_dump_json(exclude_defaults=True), curriculum.path)


@lru_cache(maxsize=8)
def _made(school: School, content: str, path: Path) -> Tutor:
    return school.make_tutor(Curriculum.model_validate_json(content).at(path))
