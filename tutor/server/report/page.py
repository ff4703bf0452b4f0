"""The report as one HTML file."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from tutor.pages import write_page
from tutor.server.report.tables import HELP, TABLES, percent, roll
from tutor.server.report.tally import Group


def write_report(path: Path, groups: Sequence[Group]) -> None:
    write_page(path, "server/report/report.html", sections=[_section(group) for group in groups], outcomes=HELP)


def _section(group: Group) -> dict[str, object]:
    students = roll(group)
    credits = [student.credit for student in students if student.credit is not None]
    met = {question for student in students for question in student.attempts}
    return {
        "group": group,
        "students": students,
        "credit": percent(fmean(credits)) if credits else None,
        "questions": [(number, id, ask) for number, (id, ask) in enumerate(group.asks.items(), 1) if id in met],
        "tables": {name: TABLES[name].rows(group) for name in ("expectations", "misconceptions", "attention")},
    }
