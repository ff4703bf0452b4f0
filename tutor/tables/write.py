"""Writing a table a row at a time.

with table_writer(path, ["id", "score"], sources=[input_path]) as write:
    write({"id": "a", "score": 0.5})
"""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from tutor.errors import TutorError
from tutor.files import replacing, reporting_write_failure
from tutor.tables.formats import guard, table_format
from tutor.tables.row import is_blank
from tutor.text import encodable

_Append = Callable[[Sequence[object]], object]
_REMEDY = "Close it if it is open in another program, free some space or choose another place."
_CONTROL_CODES = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # XML cannot hold them
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # a workbook's reader takes _x0041_ for "A"
_XLSX_CELL = 32_767  # characters


@contextmanager
def table_writer(
    path: Path | str, headings: Sequence[str], sources: Iterable[Path] = ()
) -> Iterator[Callable[[Mapping[str, object]], None]]:
    """A function that writes one row, given by heading. The table may not replace any of its `sources`.

    If the block fails, the rows written stay; if there were none, an existing file is left alone.
    """
    target = Path(path)
    kind = table_format(target)
    check_output(target, sources)
    stack = ExitStack()
    append: _Append | None = None

    def write(row: Mapping[str, object]) -> None:
        nonlocal append
        with reporting_write_failure(target, _REMEDY):
            append = append or stack.enter_context(_open(target, kind, headings))
            append([row.get(heading) for heading in headings])

    try:
        yield write
        if not append:  # the headings alone, so that an old table is not taken for this one
            with reporting_write_failure(target, _REMEDY):
                stack.enter_context(_open(target, kind, headings))
    finally:
        with reporting_write_failure(target, _REMEDY):
            stack.close()


def check_output(path: Path, sources: Iterable[Path]) -> None:
    """Refuse, before any work is done, to write over a folder or over one of the inputs."""
    if path.is_dir():
        raise TutorError(f"{path} is a folder. Name a file to write.")
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise TutorError(f"{path} is also being read, and would be lost. Choose another name for the output.")


def _open(path: Path, kind: str, headings: Sequence[str]) -> AbstractContextManager[_Append]:
    path.parent.mkdir(parents=True, exist_ok=True)
    if kind == "jsonl":
        return _json_lines(path, headings)
    if kind == "xlsx":
        return _workbook(path, headings)
    return _delimited(path, headings, "," if kind == "csv" else "\t")


@contextmanager
def _json_lines(path: Path, headings: Sequence[str]) -> Iterator[_Append]:
    with path.open("w", encoding="utf-8", newline="\n", buffering=1) as file:
        yield lambda cells: file.write(json.dumps(dict(zip(headings, cells, strict=True)), default=str) + "\n")


@contextmanager
def _delimited(path: Path, headings: Sequence[str], separator: str) -> Iterator[_Append]:
    # Excel reads a file as UTF-8 only if it starts with a byte order mark.
    with path.open("w", encoding="utf-8-sig", newline="", buffering=1) as file:
        writer = csv.writer(file, delimiter=separator)

        def append(cells: Sequence[object]) -> None:
            writer.writerow(guard(cell) if isinstance(cell, str) else cell for cell in map(_flat, cells))

        append(headings)
        yield append


@contextmanager
def _workbook(path: Path, headings: Sequence[str]) -> Iterator[_Append]:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"

    def typed(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = _LIKE_AN_ESCAPE.sub("_x005F_", value)
        if len(text) > _XLSX_CELL:
            fault = f"{path} cannot hold the text that starts {value[:30]!r}: a workbook's cell takes {_XLSX_CELL:,}"
            raise TutorError(f"{fault} characters at most. Write a .csv or .jsonl file instead.")
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"  # or openpyxl takes "=..." for a formula
        return cell

    def append(cells: Sequence[object]) -> None:
        sheet.append([typed(_flat(cell)) for cell in cells])

    append(headings)
    try:
        yield append
    finally:
        content = io.BytesIO()  # on a full disk, openpyxl would leave the file open and fail again when collected
        workbook.save(content)
        with replacing(path) as scratch:
            scratch.write_bytes(content.getvalue())


def _flat(value: object) -> str | float | None:
    """A value that fits a spreadsheet's cell: a list becomes its JSON, and control codes go."""
    if is_blank(value):
        return None
    if isinstance(value, int | float):
        return value
    text = json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, list | tuple | dict) else str(value)
    return _CONTROL_CODES.sub("", encodable(text))
