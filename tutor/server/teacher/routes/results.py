"""How a class is doing: the live view, the gradebook and the report."""

from collections import Counter
from datetime import date
from typing import Annotated, Literal

from fastapi import Depends, Response
from pydantic import BeforeValidator
from sqlalchemy import Connection

from tutor.school.reports import live
from tutor.school.reports.gradebook import Gradebook, columns_of
from tutor.school.reports.page import report_file
from tutor.school.reports.report import Report
from tutor.school.reports.tables import TABLES
from tutor.server.teacher.access import Id, Teacher, console_router
from tutor.server.teacher.pages import Paged, TableFormat, download, download_table, page
from tutor.server.teacher.visit import found

router = console_router()


@router.get("/classes/{id}/live")
def live_view(visit: Teacher, id: Id, page_number: Id = 1) -> Response:
    group = visit.group(id)
    with visit.school.db.reading() as connection:
        seats = live.seats(connection, id)
        paged = Paged.of([one for one in seats if one.attempt], page_number, 60)
        stuck = (one.attempt for one in paged.items if one.attempt and one.status is live.Status.STUCK)
        words = {attempt.id: live.last_words(connection, attempt) for attempt in stuck}
    absent, counts = [one.student for one in seats if not one.attempt], Counter(one.status for one in seats)
    return page(visit, "classes/live.html", group=group, paged=paged, absent=absent, counts=counts, words=words)


@router.get("/classes/{id}/gradebook")
def gradebook(visit: Teacher, id: Id, page_number: Id = 1) -> Response:
    group = visit.group(id)
    with visit.school.db.reading() as connection:
        book = Gradebook(connection, id)
    return page(visit, "classes/gradebook.html", group=group, book=book, paged=Paged.of(book.students, page_number))


@router.get("/classes/{id}/gradebook.{kind}")
def download_gradebook(visit: Teacher, id: Id, kind: TableFormat) -> Response:
    group = visit.group(id)
    with visit.school.db.reading() as connection:
        return download_table(f"{group.name} gradebook", kind, *Gradebook(connection, id).table())


class _Choice:
    """Which report: `of` is the key of one of the gradebook's columns, and by default the latest assignment's."""

    def __init__(
        self,
        visit: Teacher,
        id: Id,
        of: str = "",
        since: Annotated[date | None, BeforeValidator(lambda typed: typed or None)] = None,
    ) -> None:
        self.group, self.since = visit.group(id), since.isoformat() if since else ""
        with visit.school.db.reading() as connection:
            self.columns = {one.key: one for one in columns_of(connection, id)}
        usual = [one for one in self.columns.values() if one.assignment][-1:] or list(self.columns.values())[:1]
        self.column = found(self.columns.get(of)) if of else next(iter(usual), None)

    def report(self, connection: Connection) -> Report:
        column = found(self.column)
        return Report(connection, self.group, column.lesson, column.assignment, self.since)


Choice = Annotated[_Choice, Depends()]


@router.get("/classes/{id}/report")
def show_report(visit: Teacher, choice: Choice, page_number: Id = 1) -> Response:
    with visit.school.db.reading() as connection:
        report = choice.report(connection) if choice.column else None
        paged = Paged.of(report.lines if report else [], page_number, 40)
        return page(visit, "classes/report.html", group=choice.group, choice=choice, report=report, paged=paged)


@router.get("/classes/{id}/report.{kind}")
def download_report(visit: Teacher, choice: Choice, kind: Literal["html", "csv", "xlsx"]) -> Response:
    with visit.school.db.reading() as connection:
        report, table = choice.report(connection), TABLES["students"]
        name = f"{choice.group.name} {report.title}"
        if kind == "html":
            return download(f"{name}.html", report_file([report]))
        return download_table(name, kind, table.headings, table.rows([report]))
