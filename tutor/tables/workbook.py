"""The cells of an xlsx workbook, within limits."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from tutor.errors import TutorError
from tutor.files import MEGABYTE, read_bytes, reporting_damage
from tutor.tables.row import Altered, is_blank

Line = tuple[int, Sequence[object]]  # a row's number and its cells
_Grid = dict[int, dict[int, object]]  # the cells that are not blank, by row and column

EXPANSION_LIMIT_MB = 200
MAX_CELLS = 10_000_000  # of a sheet: the rows in use times the columns in use
_ESCAPE = re.compile("_x(00[01][0-9a-f]|005f)_", re.IGNORECASE)  # of a control code, or of an underscore
_LITERAL = re.compile(r'\[.*?\]|".*?"')  # in a number format


def read_sheets(path: Path, limit_mb: int, fill_merged: bool) -> dict[str, Iterator[Line]]:
    """The lines of each visible sheet, by its name. A formula gives the value that was last saved for it."""
    from openpyxl import load_workbook

    content = io.BytesIO(read_bytes(path, limit_mb))
    remedy = "Open it in a spreadsheet program and save it again as .xlsx or .csv, with no password."
    with (
        reporting_damage(f"{path} is damaged, or is not an xlsx workbook. {remedy}"),
        warnings.catch_warnings(action="ignore"),  # about styles, which we do not read
    ):
        if sum(member.file_size for member in zipfile.ZipFile(content).infolist()) > EXPANSION_LIMIT_MB * MEGABYTE:
            raise TutorError(
                f"{path} unpacks to over the limit of {EXPANSION_LIMIT_MB} MB. Split it into smaller files."
            )
        with closing(load_workbook(content, read_only=True, data_only=True, keep_links=False)) as workbook:
            visible = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: _lines(path, sheet, fill_merged) for sheet in visible}


def _lines(path: Path, sheet: Any, fill_merged: bool) -> Iterator[Line]:
    grid, merged = _parse(sheet)
    columns = sorted({column for cells in grid.values() for column in cells})
    if len(grid) * len(columns) > MAX_CELLS:
        raise TutorError(f"{path} has a sheet of over {MAX_CELLS:,} cells. Split it into smaller files.")
    if fill_merged:
        _fill_down(grid, merged)
    return ((line, [cells.get(column) for column in columns]) for line, cells in grid.items())


def _parse(sheet: Any) -> tuple[_Grid, list[Any]]:
    """A sheet's cells and its merged ranges.

    This calls openpyxl's own parser, because `iter_rows` gives no merged ranges and makes every empty cell up to the
    last one that has a style, which may be in column 16,384.
    """
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    book, grid = sheet.parent, {}
    with sheet._get_source() as source:
        parser = WorkSheetParser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        for line, cells in parser.parse():
            filled = (ReadOnlyCell(sheet, **cell) for cell in cells if not is_blank(cell["value"]))
            if shown := {cell.column: _as_shown(cell) for cell in filled}:
                grid[line] = shown
    return grid, list(parser.merged_cells.mergeCell) if parser.merged_cells else []


def _fill_down(grid: _Grid, merged: Iterable[Any]) -> None:
    """Give a merged cell's value to each row that it spans."""
    last_rows = {(area.min_row, area.min_col): area.max_row for area in merged if area.max_row > area.min_row}
    spanning: dict[int, tuple[int, object]] = {}
    for line, cells in grid.items():
        spanning = {column: span for column, span in spanning.items() if span[0] >= line}
        spanning |= {at: (last_rows[line, at], value) for at, value in cells.items() if (line, at) in last_rows}
        cells |= {column: value for column, (_, value) in spanning.items()}


def _as_shown(cell: Any) -> object:
    """A cell's value, with a percentage or a date much as it was typed, not as it is stored."""
    match cell.value:
        case str(error) if cell.data_type == "e":
            return Altered(error, "a formula's error")
        case str(text):
            return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
        case int(number) | float(number) if "%" in cell.number_format:
            return f"{number * 100:.10g}%"
        case datetime(hour=0, minute=0, second=0) as day:
            shown = f"{day.day} {day:%B %Y}"
            # A spreadsheet shows a date without its year or its day when only two numbers were typed.
            is_whole = {"d", "y"} <= set(_LITERAL.sub("", cell.number_format).lower())
            return shown if is_whole else Altered(shown, "a date, as a spreadsheet stores 3/4 or 2-5")
        case time() | timedelta():
            return Altered(str(cell.value), "a time, as a spreadsheet stores 3:4")
    return cell.value
