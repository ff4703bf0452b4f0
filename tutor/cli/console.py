"""Terminal output in which users' text stays text."""

import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Text without the control codes that a terminal would obey."""
    return _UNPRINTABLE.sub("", text)


def say(text: str) -> None:
    """Print a line that may hold users' text."""
    print(printable(text), flush=True)


def say_error(message: str) -> None:
    print(f"Error: {printable(message)}", file=sys.stderr)


def console(stderr: bool = False) -> "Console":
    """A console that reads no markup in what it prints."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def table(headings: Iterable[str], rows: Iterable[Iterable[object]], title: str = "") -> "Table":
    """A plain table whose cells wrap in a narrow window."""
    from rich import box
    from rich.table import Column, Table

    columns = [Column(printable(heading), overflow="fold") for heading in headings]
    result = Table(*columns, title=printable(title), title_justify="left", box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        result.add_row(*(printable(str(cell)) for cell in row))
    return result


def progress() -> "Progress":
    """A progress display on standard error, shown only in a terminal."""
    from rich.progress import Progress

    errors = console(stderr=True)
    return Progress(console=errors, transient=True, disable=not errors.is_terminal)
