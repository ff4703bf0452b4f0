"""The queue of disputed and doubtful verdicts, and of common answers that fit nothing."""

from collections.abc import Iterable
from typing import Annotated

from fastapi import Form, Response
from sqlalchemy import Connection

from tutor.errors import TutorError
from tutor.lsa.store import general_space
from tutor.school.people import students
from tutor.school.record.flags import Kind
from tutor.school.reports import review
from tutor.school.teaching import lessons, rulings
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import go, page
from tutor.server.teacher.visit import found

router = console_router()
_SHOWN = 20


@router.get("/review")
def verdicts(visit: Teacher) -> Response:
    with visit.school.db.reading() as connection:
        flags = review.waiting(connection, list(visit.classes), Kind.DISPUTE, _SHOWN)
        disputes = [(flag, review.disputed_in(connection, flag)) for flag in flags]
        doubts = review.Queue(connection, list(visit.classes)).doubtful(_SHOWN)
        known = names(connection, [*(flag.student for flag in flags), *(one.answer.student for one in doubts)])
    return page(visit, "review/verdicts.html", disputes=disputes, doubts=doubts, **known)


@router.get("/review/unrecognised")
def unrecognised(visit: Teacher) -> Response:
    with visit.school.db.reading() as connection:
        beliefs = review.Queue(connection, list(visit.classes)).unrecognised(general_space())[:_SHOWN]
        return page(visit, "review/unrecognised.html", beliefs=beliefs, **names(connection, ()))


@router.post("/classes/{id}/misconceptions")
def add_misconception(
    visit: Teacher,
    id: Id,
    lesson: Annotated[Id, Form()],
    question: Annotated[str, Form()],
    wording: Annotated[str, Form()],
    answers: Annotated[list[str], Form(default_factory=list)],
    correction: Annotated[str, Form()] = "",
) -> Response:
    if not wording.strip():
        raise TutorError("The belief is empty. Write it as one sentence.")
    with visit.school.db.writing() as connection:
        known = found(lessons.get(connection, lesson), visit.group(id))
        found(known.questions.get(question))
        texts = list(dict.fromkeys([wording.strip(), *answers]))
        rulings.add_misconception(connection, lesson, question, texts, correction, id, visit.teacher.id)
    return go("/review/unrecognised", "Added. The tutor will correct it from now on.")


def names(connection: Connection, student_ids: Iterable[int]) -> dict[str, object]:
    """What a template needs to say whose answer it is, and to which question."""
    return {
        "students": {id: students.get(connection, id) for id in set(student_ids)},
        "lessons": {one.id: one for one in lessons.every(connection)},
    }
