"""Reading a table as people really save it.

for row in read_table(path, [Column("answer", ("essay",)), Column("score", required=False)]):
    row.line, row.text("answer"), row.number("score"), row.cells
"""

import io
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from zipfile import ZipFile

from tutor.errors import TutorError
from tutor.files import MEGABYTE, decode_text, read_bytes, read_text, reporting_damage
from tutor.tables.delimited import split_lines
from tutor.tables.formats import table_format, unzipped_name
from tutor.tables.header import Header, find_header
from tutor.tables.row import Column, Row, as_text, is_blank, line_error
from tutor.tables.workbook import Line, read_sheets

__all__ = ["Column", "Row", "read_headings", "read_table"]

FILE_LIMIT_MB = 100


def read_table(path: Path | str, columns: Sequence[Column], fill_merged: bool = True) -> Iterator[Row]:
    """The rows that are not empty, one at a time. A table with no rows is an error.

    A workbook's merged cell counts in each row that it spans; without `fill_merged`, in the first only.
    """
    path = Path(path)
    match table_format(unzipped_name(path)):
        case "jsonl":
            rows = _json_rows(path, columns)
        case "xlsx":
            rows = _workbook_rows(path, columns, fill_merged)
        case _:
            rows = _rows(path, *find_header(_delimited_lines(path, columns), columns), columns, cells_can_shift=True)
    first = next(rows, None)
    if first is None:
        raise _no_rows(path)
    return chain([first], rows)


def read_headings(path: Path | str, likely: Iterable[str]) -> list[str]:
    """A table's headings, for a caller that has yet to choose its columns: the row with most of the `likely` ones."""
    path, columns = Path(path), [Column(name, required=False) for name in likely]
    match table_format(unzipped_name(path)):
        case "jsonl":
            headers = [Header(line, list(record), columns) for line, record in islice(_json_records(path), 1)]
        case "xlsx":
            headers = [find_header(lines, columns)[0] for lines in read_sheets(path, FILE_LIMIT_MB, False).values()]
        case _:
            headers = [find_header(_delimited_lines(path, columns), columns)[0]]
    filled = [header for header in headers if header.headings]
    if not filled:
        raise _no_rows(path)
    return max(filled, key=lambda header: len(header.found)).headings


def _no_rows(path: Path) -> TutorError:
    return TutorError(f"{path} has no rows. Check that it is the right file, and that it was saved.")


def _json_records(path: Path) -> Iterator[tuple[int, dict[str, object]]]:
    for line, text in enumerate(io.StringIO(read_text(path, FILE_LIMIT_MB), newline=None), start=1):
        try:
            record = json.loads(text) if text.strip() else {}
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise line_error(path, line, 'this is not a JSON object. Put one whole {"name": "value"} on each line.')
        if record:
            yield line, record


def _json_rows(path: Path, columns: Sequence[Column]) -> Iterator[Row]:
    keys: list[str] = []
    places: dict[str, int] = {}
    for line, record in _json_records(path):
        if list(record) != keys:
            keys = list(record)
            places = Header(line, keys, columns).places(path)
        yield _row(path, line, list(record.values()), places, _headings(keys, places))


def _delimited_lines(path: Path, columns: Sequence[Column]) -> Iterator[Line]:
    text = _zipped_text(path) if unzipped_name(path) != path else read_text(path, FILE_LIMIT_MB)
    return split_lines(path, text, lambda lines: len(find_header(lines, columns)[0].found))


def _zipped_text(path: Path) -> str:
    content = io.BytesIO(read_bytes(path, FILE_LIMIT_MB))
    with reporting_damage(f"{path} is damaged, or has a password. Download it again."), ZipFile(content) as archive:
        files = archive.infolist()
        if len(files) != 1 or not files[0].filename.lower().endswith(".csv"):
            raise TutorError(f"{path} must hold one CSV file and nothing else. Unzip it, and name the table.")
        if files[0].file_size > FILE_LIMIT_MB * MEGABYTE:
            raise TutorError(f"{path} unpacks to over the limit of {FILE_LIMIT_MB} MB. Split it into smaller files.")
        with archive.open(files[0]) as file:
            return decode_text(path, file.read(files[0].file_size))


def _workbook_rows(path: Path, columns: Sequence[Column], fill_merged: bool) -> Iterator[Row]:
    """The rows of the one sheet that has the columns. A sheet that nearly has them is never passed over."""
    tables: dict[str, tuple[Header, Iterator[Row]]] = {}
    faults: dict[str, tuple[Header, TutorError]] = {}
    for name, lines in read_sheets(path, FILE_LIMIT_MB, fill_merged).items():
        header, below = find_header(lines, columns)
        rows = _rows(path, header, below, columns, cells_can_shift=False)
        try:
            if first := next(rows, None):
                tables[name] = header, chain([first], rows)
        except TutorError as fault:
            faults[name] = header, fault
    if len(tables) > 1:
        names = ", ".join(map(repr, tables))
        raise TutorError(f"{path} has several sheets with these columns: {names}. Join them, or hide all but one.")
    for name, (header, error) in sorted(faults.items(), key=lambda one: -len(one[1][0].found)):
        if all(header.resembles(good) for good, _ in tables.values()):
            raise TutorError(f"{error} That is in the sheet {name!r}; hide it if it is not to be read.")
    return chain(*(rows for _, rows in tables.values()))


def _rows(
    path: Path, header: Header, lines: Iterable[Line], columns: Sequence[Column], cells_can_shift: bool
) -> Iterator[Row]:
    if not header.headings:
        return
    places = header.places(path)
    headings = _headings(header.cells, places)
    for line, cells in lines:
        if header.is_repeated_in(cells):
            header = Header(line, cells, columns)
            places = header.places(path)
            headings = _headings(cells, places)
        elif cells_can_shift and not all(map(is_blank, cells[len(header.cells) :])):
            counts = f"there are {len(cells)} cells under {len(header.cells)} headings"
            raise line_error(path, line, f'{counts}. Put "quotation marks" around a cell that holds the separator.')
        else:
            yield _row(path, line, cells, places, headings)


def _headings(cells: Sequence[object], places: dict[str, int]) -> dict[str, str]:
    return {name: as_text(cells[place]) for name, place in sorted(places.items(), key=lambda one: one[1])}


def _row(path: Path, line: int, cells: Sequence[object], places: dict[str, int], headings: dict[str, str]) -> Row:
    named = {name: cells[place] if place < len(cells) else None for name, place in places.items()}
    return Row(path, line, named, headings)
