"""HTML pages. A template is named by its path in the package, and everything put into it is escaped."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.files import PACKAGE, write_text


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(PACKAGE)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


def write_page(path: Path, template: str, /, **values: object) -> None:
    write_text(path, _environment().get_template(template).render(values))
