"""Reading a table as people really save it.

for row in read_table(path, [Column("answer", ("essay",)), Column("score", required=False)]):
    row.line, row.text("answer"), row.number("score"), row.cells
"""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from tutor.errors import TutorError
from tutor.files import read_text
from tutor.tables.formats import table_format, unguard
from tutor.tables.row import Column, Row, as_text, find_columns, heading_key, is_blank, line_error
from tutor.tables.workbook import Line, open_sheets

__all__ = ["Column", "Row", "read_table"]

FILE_LIMIT_MB = 100
_HEADER_WITHIN = 30  # rows, not counting empty ones
_HEADER_CHARACTERS = 100_000
_ONE_COLUMN = "\x1f"  # a separator that never occurs: the commas in a table of one column are part of its text
_SEPARATORS = (_ONE_COLUMN, ",", ";", "\t", "|")
_DECLARED_SEPARATOR = re.compile(r'"?sep=([,;\t|:])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)


def read_table(path: Path | str, columns: Sequence[Column]) -> Iterator[Row]:
    """The rows that are not empty, one at a time. A table with no rows is an error."""
    path = Path(path)
    rows = {"jsonl": _json_rows, "xlsx": _workbook_rows}.get(table_format(path), _delimited_rows)(path, columns)
    first = next(rows, None)
    if first is None:
        raise TutorError(f"{path} has no rows. Check that it is the right file, and that it was saved.")
    return chain([first], rows)


def _json_rows(path: Path, columns: Sequence[Column]) -> Iterator[Row]:
    keys: list[str] = []
    places: dict[str, int] = {}
    for line, text in enumerate(io.StringIO(read_text(path, FILE_LIMIT_MB), newline=None), start=1):
        if not text.strip():
            continue
        try:
            record = json.loads(text)
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise line_error(path, line, 'this is not a JSON object. Put one whole {"name": "value"} on each line.')
        if not record:
            continue
        if list(record) != keys:
            keys = list(record)
            places = _places(path, line, keys, columns)
        yield _row(path, line, list(record.values()), places)


def _delimited_rows(path: Path, columns: Sequence[Column]) -> Iterator[Row]:
    text = read_text(path, FILE_LIMIT_MB)
    if declared := _DECLARED_SEPARATOR.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _find_separator(text[:_HEADER_CHARACTERS], columns)
    return _under_header(path, _delimited_lines(path, text, separator), columns, cells_can_shift=True)


def _find_separator(start: str, columns: Sequence[Column]) -> str:
    """The separator that reveals the most wanted headings."""

    def revealed(separator: str) -> int:
        lines = _filled(
            enumerate(csv.reader(io.StringIO(start, newline=""), delimiter=separator, skipinitialspace=True))
        )
        return max((len(find_columns(cells, columns)) for _, cells in islice(lines, _HEADER_WITHIN)), default=0)

    return max(_SEPARATORS, key=revealed)


def _delimited_lines(path: Path, text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [unguard(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        remedy = (
            f"a quotation mark is out of place, or a cell has over {csv.field_size_limit():,} characters. "
            'Put the whole cell in "quotation marks" and double any inside it, or save the table as .xlsx.'
        )
        raise line_error(path, line, remedy) from error


def _workbook_rows(path: Path, columns: Sequence[Column]) -> Iterator[Row]:
    with open_sheets(path, FILE_LIMIT_MB) as sheets:
        tables, faults = {}, []
        for name, lines in sheets.items():
            rows = _under_header(path, lines, columns, cells_can_shift=False)
            try:
                tables[name] = chain([next(rows)], rows)
            except TutorError as fault:
                faults.append(fault)
            except StopIteration:
                continue
        if len(tables) > 1:
            names = ", ".join(map(repr, tables))
            raise TutorError(f"{path} has several sheets with these columns: {names}. Join them, or hide all but one.")
        if faults and not tables:
            raise faults[0]
        yield from chain(*tables.values())


def _under_header(path: Path, lines: Iterable[Line], columns: Sequence[Column], cells_can_shift: bool) -> Iterator[Row]:
    """The rows below the header, which is the first of the top rows to have the most wanted headings."""
    filled = _filled(lines)
    top = list(islice(filled, _HEADER_WITHIN))
    if not top:
        return
    header = max(top, key=lambda line: len(find_columns(line[1], columns)))
    headings = header[1]
    places = _places(path, *header, columns)
    for line, cells in chain(top[top.index(header) + 1 :], filled):
        if cells_can_shift and not all(map(is_blank, cells[len(headings) :])):
            counts = f"there are {len(cells)} cells under {len(headings)} headings"
            raise line_error(path, line, f'{counts}. Put "quotation marks" around a cell that holds the separator.')
        if cells != headings or len(headings) == 1:  # tables that were pasted together repeat their header
            yield _row(path, line, cells, places)


def _filled(lines: Iterable[Line]) -> Iterator[Line]:
    return (line for line in lines if not all(map(is_blank, line[1])))


def _places(path: Path, line: int, headings: Sequence[object], columns: Sequence[Column]) -> dict[str, int]:
    """Where each cell's name is among the headings."""
    found = find_columns(headings, columns)
    for column in columns:
        if len(found.get(column.name, ())) > 1:
            raise line_error(
                path, line, f"more than one column is called {column.name!r}. Rename or remove the others."
            )
        if column.required and column.name not in found:
            seen = ", ".join(as_text(heading) for heading in headings if not is_blank(heading))
            names = " or ".join(map(repr, (column.name, *column.aliases)))
            raise line_error(
                path, line, f"no {column.name!r} column among: {seen[:200]}. Give one the heading {names}."
            )
    places = {name: place for name, (place,) in found.items()}
    wanted, times = set(places.values()), Counter[str]()
    for place, key in enumerate(map(heading_key, headings)):
        if key and place not in wanted:
            times[key] += 1
            places.setdefault(key if times[key] == 1 else f"{key}_{times[key]}", place)  # a second "rater" is "rater_2"
    return places


def _row(path: Path, line: int, cells: Sequence[object], places: dict[str, int]) -> Row:
    return Row(path, line, {name: cells[place] if place < len(cells) else None for name, place in places.items()})
