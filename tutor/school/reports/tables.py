"""The report's tables, as rows by heading, for the terminal, spreadsheets and the API."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tutor.school.record.flags import Kind
from tutor.school.reports.outcomes import SETTLED
from tutor.school.reports.report import Report, Tally

Row = dict[str, str | int | None]
_Cells = Iterable[list[str | int | None]]

CREDIT = "Credit %"
WHY = {Kind.DISTRESS: "May be in distress", Kind.DISPUTE: "Says the tutor missed their answer"}
_OUTCOMES = [term.heading for term in SETTLED.values()]


@dataclass(frozen=True)
class Table:
    own_headings: tuple[str, ...]
    cells: Callable[[Report], _Cells]

    @property
    def headings(self) -> list[str]:
        return ["Curriculum", *self.own_headings, "Class"]

    def rows(self, reports: Iterable[Report]) -> list[Row]:
        rows = ([report.title, *cells, report.group.name] for report in reports for cells in self.cells(report))
        return [dict(zip(self.headings, row, strict=True)) for row in rows]


def _counts(tally: Tally) -> list[int]:
    return [tally.outcomes[outcome] for outcome in SETTLED]


def _when(at: str | None) -> str:
    return (at or "")[:16].replace("T", " ")


def _students(report: Report) -> _Cells:
    for line in report.lines:
        mark = line.mark
        yield [
            *(line.student.label, mark.done if mark else 0, mark.percent if mark else None, *_counts(line.ideas)),
            *(line.misconceptions, line.turns, _when(line.last_seen), mark.questions if mark else None, line.concern),
        ]


def _help(report: Report) -> _Cells:
    for student, cells in report.cells(report.lines).items():
        for one in cells:
            if one.outcome in SETTLED:
                about = report.students[student].label, report.asks[one.idea.question], one.idea.wording
                yield [*about, SETTLED[one.outcome].heading, one.hints, one.prompts, round(100 * one.credit)]


def _expectations(report: Report) -> _Cells:
    for idea in report.by_difficulty:
        tally = idea.tally
        yield [report.asks[idea.question], idea.wording, tally.count, round(100 * tally.credit), *_counts(tally)]


def _misconceptions(report: Report) -> _Cells:
    for one in report.misconceptions:
        names = "; ".join(held.student.label for held in one.holders)
        yield [report.asks[one.question], one.wording, len(one.holders), names, one.holders[0].words]


def _attention(report: Report) -> _Cells:
    for flag in (*report.flags(Kind.DISTRESS), *report.flags(Kind.DISPUTE)):
        about = report.students[flag.student].label, WHY[Kind(flag.kind)], flag.words, flag.question
        yield [*about, _when(flag.at), flag.claim, _when(flag.handled)]


TABLES = {
    "students": Table(
        (
            *("Student", "Questions", CREDIT, *_OUTCOMES),
            *("Misconceptions", "Turns", "Last seen (UTC)", "Questions set", "Needs help"),
        ),
        _students,
    ),
    "help": Table(("Student", "Question", "Expectation", "Outcome", "Hints", "Prompts", CREDIT), _help),
    "expectations": Table(("Question", "Expectation", "Students", CREDIT, *_OUTCOMES), _expectations),
    "misconceptions": Table(("Question", "Misconception", "Students", "Who", "Example"), _misconceptions),
    "attention": Table(
        ("Student", "Why", "Words", "Question", "When (UTC)", "Disputed idea", "Handled (UTC)"), _attention
    ),
}
