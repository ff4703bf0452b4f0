"""The tables of `tutor evaluate` on the screen."""

from collections.abc import Iterable, Sequence

from tutor.cli.console import console, printable, table
from tutor.evaluation.agreement.report import summary
from tutor.evaluation.agreement.report.figures import Table
from tutor.evaluation.agreement.report.files import EssayTables
from tutor.evaluation.agreement.study import Study


def show(studies: Sequence[Study], essays: EssayTables) -> None:
    for study in studies:
        tables = [*summary.tables(study), summary.confusion(summary.featured(study), study)]
        _section(study.rated.name, summary.describe(study), tables)
    for name, own in essays.items():
        _section(name, summary.ESSAYS, own)


def _section(name: str, description: str, tables: Iterable[Table]) -> None:
    screen = console()
    screen.print(printable(name), style="bold", soft_wrap=True)
    screen.print(printable(description), end="\n\n")
    for one in tables:
        screen.print(printable(one.title), style="bold")
        figures = table(one.headings, one.rows)
        figures.collapse_padding, figures.pad_edge = True, False  # so that six figures fit 80 columns
        figures.columns[0].width = min(max(len(row[0]) for row in [one.headings, *one.rows]), screen.width * 2 // 3)
        screen.print(figures)
        screen.print(f"{printable(one.note)}\n" if one.note else "", style="dim")
