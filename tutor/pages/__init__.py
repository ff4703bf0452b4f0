"""HTML pages. A template is named by its path in the package, and everything put into it is escaped."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.files import PACKAGE, replacing


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(PACKAGE)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)


def write_page(path: Path, template: str, /, **values: object) -> None:
    page = render(template, **values)
    with replacing(path) as scratch:
        scratch.write_text(page, encoding="utf-8", errors="replace")
