"""Finding the row of headings, and the wanted columns in it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import chain, islice
from pathlib import Path

from tutor.tables.row import Column, as_text, find_columns, heading_key, heading_letters, is_blank, line_error
from tutor.tables.workbook import Line

_HEADER_WITHIN = 30  # rows, not counting empty ones
_MISSPELT = 0.8  # difflib's ratio, from which a heading may be a wanted one misspelt


class Header:
    """A row of headings."""

    def __init__(self, line: int, cells: Sequence[object], columns: Sequence[Column]) -> None:
        self.line = line
        self.cells = cells
        self.headings = [as_text(cell) for cell in cells if not is_blank(cell)]
        self.found = find_columns(cells, columns)
        self._columns = columns

    def places(self, path: Path) -> dict[str, int]:
        """The place of each column in a row, by its name. A doubled or missing wanted column is an error."""
        for column in self._columns:
            if len(self.found.get(column.name, ())) > 1:
                fault = f"more than one column is called {column.name!r}. Rename or remove the others."
                raise line_error(path, self.line, fault)
            if column.required and column.name not in self.found:
                seen = ", ".join(self.headings)[:200]
                names = " or ".join(map(repr, list(dict.fromkeys(column.names))[:4]))
                fault = f"no {column.name!r} column among: {seen}. Give one the heading {names}."
                raise line_error(path, self.line, fault)
        places = {name: place for name, (place,) in self.found.items()}
        wanted, times = set(places.values()), Counter[str]()
        for place, key in enumerate(map(heading_key, self.cells)):
            if key and place not in wanted:
                times[key] += 1
                places.setdefault(key if times[key] == 1 else f"{key}_{times[key]}", place)  # "rater", then "rater_2"
        return places

    def is_repeated_in(self, cells: Sequence[object]) -> bool:
        """Whether a later row is these headings again, in any order, as when two tables are pasted together."""
        if len(self.headings) < 2:
            return False
        filled = [cell for cell in cells if not is_blank(cell)]
        lengths = {len(heading) for heading in self.headings}
        if not any(isinstance(cell, str) and len(cell.strip()) in lengths for cell in filled):
            return False  # most rows, at little cost
        words = {word for word in map(heading_letters, self.headings) if len(word) > 1 and not word.isdigit()}
        same = len(words & set(map(heading_letters, filled)))
        return cells == self.cells or (same >= max(2, len(filled) / 2) and bool(find_columns(cells, self._columns)))

    def resembles(self, other: "Header") -> bool:
        """Whether these were meant to be the headings of the same kind of table as the other's."""
        spellings = list(map(heading_letters, self.headings))
        missing = [
            column
            for column in self._columns
            if column.required
            and column.name not in self.found
            and not any(get_close_matches(heading_letters(name), spellings, 1, _MISSPELT) for name in column.names)
        ]
        is_one_renamed = len(missing) == 1 and len(self.found) > 1 and len(self.headings) >= len(other.headings)
        return not missing or is_one_renamed


def find_header(lines: Iterable[Line], columns: Sequence[Column]) -> tuple[Header, Iterator[Line]]:
    """The first of the top rows to have the most wanted headings, and the rows below it that are not empty."""
    filled = (line for line in lines if not all(map(is_blank, line[1])))
    top = list(islice(filled, _HEADER_WITHIN))
    header = max(
        (Header(*line, columns) for line in top), key=lambda one: len(one.found), default=Header(1, [], columns)
    )
    return header, chain((line for line in top if line[0] > header.line), filled)
