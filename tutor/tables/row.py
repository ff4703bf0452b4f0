"""The columns that a caller wants, and the rows that it gets."""

import json
import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from tutor.errors import TutorError
from tutor.text import encodable, one_line

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class Column:
    """A wanted column. Its name is preferred to its aliases, and an earlier alias to a later one."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = True  # the table must have it; its cells may still be blank
    exact: bool = False  # its heading's signs matter too, as in "What is 2 + 3?"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


@dataclass(frozen=True)
class Altered:
    """A workbook's cell from which what was typed can no longer be told. It is an error to read it as text."""

    shown: str
    kind: str

    def __str__(self) -> str:
        return self.shown


@dataclass(frozen=True)
class Row:
    """One row. A wanted column's cell is under that column's name, and any other under its `heading_key`."""

    path: Path
    line: int  # where it starts in the file, or its row in the sheet
    cells: Mapping[str, object]  # as stored: text from CSV, any type from JSON and xlsx
    headings: Mapping[str, str] = field(default_factory=dict)  # each cell's heading as it was written, in order

    def __contains__(self, name: str) -> bool:
        """Whether there is such a column and its cell is not blank."""
        return not is_blank(self.cells.get(name))

    def text(self, name: str) -> str:
        """A cell as text with no space around it; "" if it is blank or there is no such column."""
        value = self._typed(name)
        if isinstance(value, list | dict):
            raise self.error(f"{name!r} holds several values. Give one piece of text.")
        return as_text(value)

    def number(self, name: str) -> float | None:
        """A cell as a number, with a decimal point or comma (85% is 85); None if it is blank."""
        text = self.text(name).replace("−", "-")
        if not text:
            return None
        text = text.removesuffix("%").rstrip()
        if _THOUSANDS_OR_DECIMALS.fullmatch(text):
            readings = f"{text.replace(',', '')} or {text.replace(',', '.')}"
            raise self.error(f"{name!r} is {text}, which could mean {readings}. Write the one that you mean.")
        if not _NUMBER.fullmatch(text) or not math.isfinite(number := float(text.replace(",", "."))):
            raise self.error(f"{name!r} is {text[:40]!r}. Write a plain number, such as 3 or 2.5.")
        return number

    def values(self, name: str) -> list[object]:
        """A cell as a list: a JSON array (which a spreadsheet holds as text), one value, or none if it is blank."""
        value = self._typed(name)
        if isinstance(value, str) and value.lstrip().startswith("["):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
        return [one for one in (value if isinstance(value, list) else [value]) if not is_blank(one)]

    def identity(self) -> str | int:
        """The `id` cell, still a number if it was one; or the line, if there is none."""
        given = self.cells.get("id")
        return given if isinstance(given, int) else self.text("id") or self.line

    def error(self, message: str) -> TutorError:
        """The error for a fault in this row."""
        return line_error(self.path, self.line, message)

    def altered(self, name: str, kind: str) -> TutorError:
        """The error for a cell that a spreadsheet turned into something else."""
        fault = f"{self.headings.get(name, name)!r} holds {self.cells[name]}, which is {kind}."
        return self.error(f"{fault} Format the column as text, and type that cell again.")

    def _typed(self, name: str) -> object:
        value = self.cells.get(name)
        if isinstance(value, Altered):
            raise self.altered(name, value.kind)
        return value


def line_error(path: Path, line: int, message: str) -> TutorError:
    return TutorError(f"{path}, line {line}: {message}")


def is_blank(value: object) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))


def as_text(value: object) -> str:
    """A cell's value as a person would have typed it."""
    if is_blank(value):
        return ""
    return str(value).removesuffix(".0") if isinstance(value, float) else encodable(str(value)).strip()


def heading_key(heading: object) -> str:
    """`Question ID` becomes `question_id`."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", as_text(heading)).casefold()))


def heading_letters(heading: object) -> str:
    """`Question ID` becomes `questionid`."""
    return heading_key(heading).replace("_", "")


def find_columns(headings: Sequence[object], columns: Sequence[Column]) -> dict[str, list[int]]:
    """Where each wanted column is among the headings, whatever their case and spacing."""
    exact = {one_line(column.name).casefold(): column.name for column in columns if column.exact}
    found: dict[str, list[int]] = {}
    places: dict[str, list[int]] = {}
    for place, heading in enumerate(headings):
        if exact and (name := exact.get(one_line(as_text(heading)).casefold())):
            found.setdefault(name, []).append(place)
        elif letters := heading_letters(heading):
            places.setdefault(letters, []).append(place)
    loose = [column for column in columns if not column.exact]
    wanted = [(one.name, one.name) for one in loose] + [(one.name, alias) for one in loose for alias in one.aliases]
    for name, spelling in wanted:
        if name not in found and (letters := _wanted_letters(spelling)) in places:
            found[name] = places.pop(letters)
    return found


_wanted_letters = lru_cache(maxsize=4096)(heading_letters)
