"""The cells of an xlsx workbook, within limits."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from tutor.errors import TutorError
from tutor.files import MEGABYTE, read_bytes

Line = tuple[int, Sequence[object]]  # a row's number and its cells

EXPANSION_LIMIT_MB = 200
_EXCEL_ROWS = 2**20


@contextmanager
def open_sheets(path: Path, limit_mb: int) -> Iterator[dict[str, Iterator[Line]]]:
    """The lines of each visible sheet, by its name. A formula gives the value that was last saved for it."""
    from openpyxl import load_workbook

    content = io.BytesIO(read_bytes(path, limit_mb))
    with _reporting_damage(path), warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
        if sum(member.file_size for member in zipfile.ZipFile(content).infolist()) > EXPANSION_LIMIT_MB * MEGABYTE:
            raise TutorError(
                f"{path} unpacks to over the limit of {EXPANSION_LIMIT_MB} MB. Split it into smaller files."
            )
        workbook = load_workbook(content, read_only=True, data_only=True, keep_links=False)
    with closing(workbook):
        yield {sheet.title: _lines(path, sheet) for sheet in workbook.worksheets if sheet.sheet_state == "visible"}


def _lines(path: Path, sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # some programs save a wrong size, which would cut the table short
    with _reporting_damage(path):
        for line, cells in enumerate(islice(sheet.iter_rows(), _EXCEL_ROWS), start=1):
            yield line, [_as_shown(cell) for cell in cells]


def _as_shown(cell: Any) -> object:
    """A cell's value, with a percentage or a date much as it was typed, not as it is stored."""
    match cell.value:
        case str(text):
            from openpyxl.utils.escape import unescape

            return unescape(text)
        case int(number) | float(number) if "%" in cell.number_format:
            return f"{number * 100:.10g}%"
        case datetime(hour=0, minute=0, second=0) as day:
            return f"{day.day} {day:%B %Y}"
    return cell.value


@contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except TutorError:
        raise
    except Exception as error:  # openpyxl has no error of its own: it lets out whatever zip, XML or lookup raised
        remedy = "Open it in a spreadsheet program and save it again as .xlsx or .csv, with no password."
        raise TutorError(f"{path} is damaged, or is not an xlsx workbook. {remedy}") from error
