"""What routes answer with: a page, a redirection that carries a notice, or a file."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, Literal, TypeVar
from urllib.parse import quote, unquote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from tutor.pages import render
from tutor.school.editing.files import safe_name
from tutor.school.reports.outcomes import TERMS
from tutor.server.teacher.visit import Visit
from tutor.tables.write import table_writer
from tutor.text import encodable

ROOT = "/teacher"
TEMPLATES = "server/teacher/templates"
ADMIN_PAGES = {"Teachers": "/teachers", "Course sites": "/course-sites"}  # the tabs under Settings
_NOTICE = "tutor_notice"
_Item = TypeVar("_Item")

TableFormat = Literal["csv", "xlsx"]


def fill(visit: Visit | None, template: str, **values: object) -> str:
    """`template` is one of the console's, or a path in the package that starts with "server/"."""
    path = template if template.startswith("server/") else f"{TEMPLATES}/{template}"
    shared = {"visit": visit, "root": ROOT, "templates": TEMPLATES, "terms": TERMS, "admin_pages": ADMIN_PAGES}
    return encodable(render(path, **shared, **values))


def page(asker: Visit | Request, template: str, status: int = 200, /, **values: object) -> Response:
    visit, request = (asker, asker.request) if isinstance(asker, Visit) else (None, asker)
    notice = unquote(request.cookies.get(_NOTICE, ""))
    response = HTMLResponse(fill(visit, template, notice=notice, here=request.url, **values), status)
    if notice:
        response.delete_cookie(_NOTICE, ROOT)
    return response


def part(visit: Visit, template: str, /, **values: object) -> Response:
    """A piece of a page, which the console's script puts in place."""
    return HTMLResponse(fill(visit, template, **values))


def go(path: str, notice: str = "") -> Response:
    """To a page of the console, by its path after `ROOT`. That page shows the notice once."""
    response = RedirectResponse(ROOT + path, 303)
    if notice:
        response.set_cookie(_NOTICE, quote(encodable(notice[:300])), 60, path=ROOT, httponly=True)
    return response


def go_back(address: str, notice: str = "") -> Response:
    """To an address that came with the request. One outside the console leads to its first page."""
    return go(address.removeprefix(ROOT) if address.startswith(f"{ROOT}/") else "", notice)


def download(name: str, content: bytes | str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(safe_name(name.replace('/', ' ')))}"}
    return Response(content, headers=headers, media_type="application/octet-stream")


def download_table(
    name: str, kind: TableFormat, headings: Sequence[str], rows: Iterable[Mapping[str, object]]
) -> Response:
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"table.{kind}"
        with table_writer(path, headings) as write:
            for row in rows:
                write(row)
        return download(f"{name}.{kind}", path.read_bytes())


@dataclass(frozen=True)
class Paged(Generic[_Item]):
    """One page of a long list."""

    items: Sequence[_Item]
    number: int
    last: int
    total: int

    @staticmethod
    def of(items: Sequence[_Item], number: int, size: int = 50) -> "Paged[_Item]":
        last = max(1, math.ceil(len(items) / size))
        number = min(max(1, number), last)
        return Paged(items[(number - 1) * size : number * size], number, last, len(items))
