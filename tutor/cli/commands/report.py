"""`tutor report`: how a class did."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import console, printable, say, table
from tutor.errors import TutorError, unknown

if TYPE_CHECKING:
    from tutor.server.report.tally import Group

app = typer.Typer()

# Each table's title, and the columns that fit a terminal.
_ON_SCREEN = {
    "students": ("Students", ("Student", "Questions", "Credit %", "Unaided", "Hinted", "Prompted", "Told", "Skipped")),
    "help": ("Who needed what help", ("Student", "Expectation", "Outcome")),
    "expectations": ("The hardest expectations", ("Expectation", "Students", "Credit %")),
    "misconceptions": ("The commonest misconceptions", ("Misconception", "Students", "Who")),
    "attention": ("For your attention", ("Student", "Why", "Words")),
}
_OVERVIEW: dict[str, int | None] = {"attention": None, "students": None, "expectations": 5, "misconceptions": 5}  # rows
_SOURCES = "Transcripts, folders of them, or a database's file or URL. By default, all that this machine has kept."
_TABLES = f"One whole table: {', '.join(_ON_SCREEN)}. A spreadsheet gets students by default."


@app.command()
def report(
    sources: Annotated[list[str] | None, typer.Argument(help=_SOURCES)] = None,
    database: Annotated[str | None, typer.Option(metavar="FILE|URL", help="As given to `tutor serve`.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write .html, .csv, .xlsx or .jsonl.")
    ] = None,
    name: Annotated[str | None, typer.Option("--table", metavar="NAME", help=_TABLES)] = None,
    since: Annotated[
        str, typer.Option(metavar="YYYY-MM-DD", help="Only conversations that were active on or after this day.")
    ] = "",
) -> None:
    """Show how a class did."""
    from tutor.school.intake.sources import conversations, find_sources, opened
    from tutor.server.report.tables import TABLES
    from tutor.server.report.tally import tally
    from tutor.tables.write import check_output

    if name is not None and name not in TABLES:
        raise unknown("table", name, TABLES)
    named = [*(sources or ()), *([database] if database else ())]
    places, first_day = find_sources(named), _day(since)
    if output:
        check_output(output, [place for place in places if isinstance(place, Path)])
    with opened(named, say) as databases:
        groups = tally(one for one in conversations(databases) if any(it.at >= first_day for it in one.entries))
    if not groups:
        print(f"No student has answered anything {f'since {first_day}' if since else 'yet'}, so there is no report.")
    elif output:
        _save(groups, output, name)
    else:
        for group in groups:
            _show(group, name)


def _day(text: str) -> str:
    from datetime import date

    try:
        return text and date.fromisoformat(text).isoformat()
    except ValueError as error:
        raise TutorError(f"{text!r} is not a day. Write it as YYYY-MM-DD.") from error


def _save(groups: Sequence["Group"], output: Path, name: str | None) -> None:
    from tutor.server.report.page import write_report
    from tutor.server.report.tables import TABLES
    from tutor.tables.write import table_writer

    if output.suffix.lower() in (".html", ".htm"):
        write_report(output, groups)
    else:
        chosen = TABLES[name or "students"]
        with table_writer(output, ["Curriculum", *chosen.headings]) as write:
            for row in chosen.rows_of_all(groups):
                write(row)
    say(f"Saved {output}.")


def _show(group: "Group", name: str | None) -> None:
    from tutor.server.report.tables import TABLES

    screen = console()
    screen.print(printable(group.title), style="bold", end="\n\n")
    for key, limit in ({name: None} if name else _OVERVIEW).items():
        title, headings = _ON_SCREEN[key]
        if (rows := TABLES[key].rows(group)[:limit]) or name:
            cells = (["" if row[heading] is None else row[heading] for heading in headings] for row in rows)
            shown = table(headings, cells, title)
            shown.collapse_padding = True  # so that a name and seven figures fit 80 columns
            screen.print(shown, "")
