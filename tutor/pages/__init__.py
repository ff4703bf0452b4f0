"""HTML pages. A template is named by its path in the package, and everything put into it is escaped."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.files import PACKAGE, write_text
from tutor.markup import page_nodes, plain
from tutor.text import counted


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)


def write_page(path: Path, template: str, /, **values: object) -> None:
    write_text(path, render(template, **values))


def compile_templates(folder: str) -> None:
    """So that nobody waits for it on a page's first use."""
    for path in (PACKAGE / folder).rglob("*.html"):
        _environment().get_template(path.relative_to(PACKAGE).as_posix())


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(PACKAGE)
    made = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    made.filters |= {"counted": counted, "local": _local, "nodes": page_nodes, "percent": _percent}
    made.filters |= {"plain": plain, "runs": _runs}
    return made


def _local(at: str, form: str) -> str:
    """A time in this machine's zone, or a day as it is."""
    time = datetime.fromisoformat(at)
    return (time.astimezone() if time.tzinfo else time).strftime(form).lstrip("0")


def _percent(share: float | None) -> str:
    return "–" if share is None else f"{round(100 * share)}%"


def _runs(items: Iterable[object], attribute: str) -> list[tuple[object, list[object]]]:
    """Neighbours that share an attribute. Jinja's own `groupby` would sort them."""
    return [(value, list(run)) for value, run in groupby(items, attrgetter(attribute))]
