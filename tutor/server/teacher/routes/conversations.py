"""Reading a conversation, and overruling a verdict in it."""

from typing import Annotated, Literal

from fastapi import Form, Path, Response

from tutor.matching.verdict import Label
from tutor.school.record import attempts, flags, marks
from tutor.school.reports import conversation
from tutor.school.storage import tables
from tutor.school.teaching import lessons, rulings
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import go, go_back, page

router = console_router()
AttemptId = Annotated[str, Path(pattern=r"^[\w-]{1,64}$")]
Ruling = Annotated[Literal["correct", "partial", "irrelevant", "contradictory", "withdrawn"], Form()]


@router.get("/conversations/{id}")
def read(visit: Teacher, id: AttemptId) -> Response:
    with visit.school.db.reading() as connection:
        attempt, student = visit.attempt(connection, id)
        values = {
            "exchanges": conversation.read(connection, attempt),
            "lesson": lessons.get(connection, attempt.lesson),
            "mark": marks.of(connection, student.id, attempt.lesson, attempt.assignment),
            "flags": {one.number: one for one in flags.where(connection, tables.flags.c.attempt == id)},
            "others": sum(one.lesson == attempt.lesson for one in attempts.of_student(connection, student.id)) - 1,
        }
    group = visit.group(student.class_id)
    return page(visit, "review/conversation.html", attempt=attempt, student=student, group=group, **values)


@router.post("/conversations/{id}/turns/{number}/ruling")
def overrule(
    visit: Teacher,
    id: AttemptId,
    number: Id,
    claim: Annotated[str, Form()],
    label: Ruling,
    misconception: Annotated[bool, Form()] = False,
    back: Annotated[str, Form()] = "",
) -> Response:
    ruled = None if label == "withdrawn" else Label(label)
    with visit.school.db.writing() as connection:
        attempt, student = visit.attempt(connection, id)
        before = marks.of(connection, student.id, attempt.lesson, attempt.assignment)
        rulings.rule_on_turn(connection, id, number, claim, ruled, visit.teacher.id, misconception)
        after = marks.of(connection, student.id, attempt.lesson, attempt.assignment)
    notice = "Saved." if ruled else "Your ruling is withdrawn."
    if before and after:
        change = "stays at" if before.percent == after.percent else f"goes from {before.percent}% to"
        notice += f" {student.label}'s mark {change} {after.percent}%."
    return go_back(back, notice) if back else go(f"/conversations/{id}#turn-{number}", notice)
