"""`tutor report`: how a class did."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import console, printable, say, table
from tutor.cli.record import DatabaseOption, day, pick, save_table, saving
from tutor.errors import unknown

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from tutor.school.reports.report import Report

app = typer.Typer()

# Each table's title, and the columns that fit a terminal.
_ON_SCREEN = {
    "students": ("Students", ("Student", "Questions", "Credit %", "Unaided", "Hinted", "Prompted", "Told", "Skipped")),
    "help": ("Who needed what help", ("Student", "Expectation", "Outcome")),
    "expectations": ("The hardest expectations", ("Expectation", "Students", "Credit %")),
    "misconceptions": ("The commonest misconceptions", ("Misconception", "Students", "Who")),
    "attention": ("For your attention", ("Student", "Why", "Words", "Disputed idea")),
}
_OVERVIEW: dict[str, int | None] = {"attention": None, "students": None, "expectations": 5, "misconceptions": 5}  # rows
_SOURCES = "Transcripts, folders of them, or a database's file or URL. By default, all that this machine has kept."
_TABLES = f"One whole table: {', '.join(_ON_SCREEN)}. A spreadsheet gets students by default."


@app.command()
def report(
    sources: Annotated[list[str] | None, typer.Argument(help=_SOURCES)] = None,
    database: DatabaseOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write .html, .csv, .xlsx or .jsonl.")
    ] = None,
    name: Annotated[str | None, typer.Option("--table", metavar="NAME", help=_TABLES)] = None,
    since: Annotated[str, typer.Option(metavar="YYYY-MM-DD", help="Leave out work from before this day.")] = "",
    class_name: Annotated[str, typer.Option("--class", metavar="NAME", help="Only this class.")] = "",
    assignment: Annotated[int | None, typer.Option(metavar="NUMBER", help="Only this assignment.")] = None,
) -> None:
    """Show how a class did."""
    from tutor.school.intake.sources import find_sources, opened
    from tutor.school.reports.tables import TABLES
    from tutor.tables.write import check_output

    if name is not None and name not in TABLES:
        raise unknown("table", name, TABLES)
    named = [*(sources or ()), *([database] if database else ())]
    places, first_day = find_sources(named), str(day(since) or "")
    if output:
        check_output(output, [place for place in places if isinstance(place, Path)])
    with opened(named, say) as databases, ExitStack() as stack:
        connections = {stack.enter_context(db.reading()): db.is_temporary for db in databases}
        reports = _reports(connections, class_name, assignment, first_day)
        if not reports:
            say(f"No student has answered anything {f'since {first_day}' if since else 'yet'}, so there is no report.")
        elif output:
            _save(reports, output, name)
        else:
            for one in reports:
                _show(one, name)


def _reports(sources: dict["Connection", bool], class_name: str, assignment: int | None, since: str) -> list["Report"]:
    """`sources` says of each connection whether it holds loose transcripts."""
    from dataclasses import replace

    from tutor.school.people.classes import taught_by
    from tutor.school.reports.gradebook import columns_of
    from tutor.school.reports.report import Report, reports_of

    groups = [
        (connection, replace(group, name="Transcripts") if is_loose else group)
        for connection, is_loose in sources.items()
        for group in taught_by(connection)
    ]
    if class_name:
        chosen = pick("class", class_name, [group for _, group in groups])
        groups = [(connection, group) for connection, group in groups if group is chosen]
    if assignment is None:
        return [one for connection, group in groups for one in reports_of(connection, [group], since)]
    by_number = {
        str(column.assignment.id): Report(connection, group, column.lesson, column.assignment, since)
        for connection, group in groups
        for column in columns_of(connection, group.id)
        if column.assignment
    }
    if str(assignment) not in by_number:
        raise unknown("assignment", str(assignment), by_number)
    return [by_number[str(assignment)]]


def _save(reports: Sequence["Report"], output: Path, name: str | None) -> None:
    from tutor.files import write_text
    from tutor.school.reports.page import report_file
    from tutor.school.reports.tables import TABLES

    if output.suffix.lower() in (".html", ".htm"):
        with saving(output):
            write_text(output, report_file(reports))
    else:
        chosen = TABLES[name or "students"]
        save_table(output, chosen.headings, chosen.rows(reports))


def _show(report: "Report", name: str | None) -> None:
    from tutor.school.reports.tables import TABLES

    screen = console()
    screen.print(printable(f"{report.group.name}: {report.title}"), style="bold")
    screen.print(f"Work from {report.period[0][:10]} to {report.period[1][:10]}.\n" if report.period else "")
    for key, limit in ({name: None} if name else _OVERVIEW).items():
        title, headings = _ON_SCREEN[key]
        if (rows := TABLES[key].rows([report])[:limit]) or name:
            cells = ([_cell(heading, row[heading]) for heading in headings] for row in rows)
            shown = table(headings, cells, title)
            shown.collapse_padding = True  # so that a name and seven figures fit 80 columns
            screen.print(shown, "")
    concerns = [(line.student.label, line.concern) for line in (*report.needing_help, *report.silent)]
    if concerns and not name:
        screen.print(table(("Student", "Why"), concerns, "Who may need help"), "")


def _cell(heading: str, value: object) -> object:
    from tutor.markup import plain

    is_lesson_text = heading in ("Expectation", "Misconception", "Disputed idea")
    return "" if value is None else plain(str(value)) if is_lesson_text else value
