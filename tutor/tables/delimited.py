"""The cells of a CSV or TSV file."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from tutor.tables.formats import unguard
from tutor.tables.row import line_error
from tutor.tables.workbook import Line

_HEADER_CHARACTERS = 100_000
_ONE_COLUMN = "\x1f"  # a separator that never occurs: the commas in a table of one column are part of its text
_SEPARATORS = (_ONE_COLUMN, ",", ";", "\t", "|")
_DECLARED_SEPARATOR = re.compile(r'"?sep=([,;\t|:])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_FENCE = "```"
_QUOTE_REMEDY = 'Put the whole cell in "quotation marks" and double any inside it, or save the table as .xlsx.'


def split_lines(path: Path, text: str, headings_in: Callable[[Iterable[Line]], int]) -> Iterator[Line]:
    """A text's rows, split by the separator that it declares or else by the one that reveals the most headings."""
    if text.startswith(_FENCE):  # copied from a chat. The opening line is passed over as a title is.
        text = text.rstrip().removesuffix(_FENCE)
    if declared := _DECLARED_SEPARATOR.match(text):
        return _lines(path, text[declared.end() :], declared[1])

    def revealed(separator: str) -> int:
        start = io.StringIO(text[:_HEADER_CHARACTERS], newline="")
        return headings_in(enumerate(csv.reader(start, delimiter=separator, skipinitialspace=True)))

    return _lines(path, text, max(_SEPARATORS, key=revealed))


def _lines(path: Path, text: str, separator: str) -> Iterator[Line]:
    typed = io.StringIO(text, newline="").readlines()
    reader = csv.reader(typed, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if _are_whole_rows(typed[line - 1 : reader.line_num], separator, len(cells)):
                fault = f"a quotation mark joins the rows from here to line {reader.line_num} into one cell."
                raise line_error(path, line, f"{fault} {_QUOTE_REMEDY}")
            yield line, [unguard(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        fault = f"a quotation mark is out of place, or a cell has over {csv.field_size_limit():,} characters."
        raise line_error(path, line, f"{fault} {_QUOTE_REMEDY}") from error


def _are_whole_rows(typed: Sequence[str], separator: str, width: int) -> bool:
    """Whether lines that were read as one row are really several, joined by a stray quotation mark.

    They are if each has enough separators for a row. A separator with a space after it is taken for punctuation,
    and a tab at the start of a line for indentation.
    """
    if len(typed) < 2 or width < 2:
        return False
    counts = [line.lstrip("\t").count(separator) - line.count(f"{separator} ") for line in typed if line.strip()]
    if width == 2:  # one comma on a line is weak evidence
        return len(counts) > 2 and set(counts) == {1}
    return min(counts) >= width - 1
