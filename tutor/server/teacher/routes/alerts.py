"""Students who may be in distress, and marking a flag as handled."""

from typing import Annotated

from fastapi import Form, Response

from tutor.school.people import teachers
from tutor.school.record import flags
from tutor.school.reports import review
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import Paged, go_back, page, part
from tutor.server.teacher.routes.review import names
from tutor.server.teacher.visit import found

router = console_router()


@router.get("/alerts")
def list_alerts(visit: Teacher, page_number: Id = 1) -> Response:
    with visit.school.db.reading() as connection:
        paged = Paged.of(review.waiting(connection, list(visit.classes), flags.Kind.DISTRESS), page_number)
        handled = review.handled_distress(connection, list(visit.classes))[:20]
        staff = {one.id: one.name for one in teachers.every(connection)}
        known = names(connection, (flag.student for flag in (*paged.items, *handled)))
    return page(visit, "review/alerts.html", paged=paged, handled=handled, staff=staff, **known)


@router.get("/alerts/banner")
def banner(visit: Teacher, discreet: bool = False) -> Response:
    return part(visit, "banner.html", discreet=discreet)


@router.post("/flags/{id}")
def set_handled(
    visit: Teacher, id: Id, handled: Annotated[bool, Form()], back: Annotated[str, Form()] = ""
) -> Response:
    with visit.school.db.writing() as connection:
        visit.student(connection, found(flags.get(connection, id)).student)
        if handled:
            flags.handle(connection, id, visit.teacher.id)
        else:
            flags.reopen(connection, id)
    return go_back(back, "Marked as handled." if handled else "It is waiting again.")
