"""The report as one HTML file. The console shows the same template, with links."""

from collections.abc import Sequence

from tutor.pages import render
from tutor.school.reports.outcomes import TERMS
from tutor.school.reports.report import Report


def report_file(reports: Sequence[Report]) -> str:
    return render("school/reports/templates/file.html", reports=reports, terms=TERMS)
