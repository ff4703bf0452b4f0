"""The tables of `tutor evaluate` on the screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from tutor.cli.console import console, printable, table
from tutor.evaluation.agreement.report import conclusion, summary
from tutor.evaluation.agreement.report.figures import Table
from tutor.evaluation.agreement.report.files import EssayTables
from tutor.evaluation.agreement.study import Study

_GAP = 2  # characters between columns


def show(studies: Sequence[Study], essays: EssayTables) -> None:
    for study in studies:
        tables = [*summary.tables(study), summary.confusion(conclusion.ranked(study)[0], study)]
        _section(study.rated.name, summary.describe(study), tables)
        console().print(printable(conclusion.conclusion(study)), style="bold", end="\n\n")  # last, so it stays in view
    for name, own in essays.items():
        _section(name, f"From {name}. {summary.ESSAYS}", own)


def _section(name: str, description: str, tables: Iterable[Table]) -> None:
    screen = console()
    screen.print(printable(summary.heading(name)), style="bold", soft_wrap=True)
    screen.print(printable(description), end="\n\n")
    for one in tables:
        screen.print(printable(one.title), style="bold")
        for number, part in enumerate(_parts_that_fit(one, screen.width)):
            screen.line(1 if number else 0)
            figures = table(part[0], part[1:])
            figures.collapse_padding, figures.pad_edge = True, False  # so that six figures fit 80 columns
            for column, cells in zip(figures.columns, zip_longest(*part[1:], fillvalue=""), strict=False):
                column.min_width = max(len(line) for cell in cells for line in cell.split("\n"))
            for shown, row in zip(figures.rows, one.rows, strict=True):
                shown.style = "italic dim" if len(row) == 1 else "bold" if row[0] in one.best else None
            screen.print(figures)
        screen.print(f"{printable(one.note)}\n" if one.note else "", style="dim")


def _parts_that_fit(whole: Table, width: int) -> Iterator[list[list[str]]]:
    """The headings and rows, a few columns at a time if the window is narrow. Each part repeats the rows' names."""
    rows = [whole.headings, *([f"{name} ★" if name in whole.best else name, *cells] for name, *cells in whole.rows)]
    lines = [[row[at] for row in rows[1:] if at < len(row)] for at in range(len(whole.headings))]
    widths = [
        max(map(len, [*heading.split(), *"\n".join(cells).splitlines()]), default=0) + _GAP
        for heading, cells in zip(whole.headings, lines, strict=True)
    ]
    start = 1
    for end in range(2, len(widths) + 1):
        if end == len(widths) or widths[0] + sum(widths[start : end + 1]) - _GAP > width:
            yield [[row[0], *row[start:end]] for row in rows]
            start = end
