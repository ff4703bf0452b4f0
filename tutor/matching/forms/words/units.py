"""A unit as the answer itself. It is the same by symbol or by name, and no part of a longer one will do."""

import re
from collections.abc import Sequence

from tutor.language.quantities.units import Reading, read_unit

Unit = tuple[tuple[Reading, ...], ...]  # the meanings of each part: "newton metre" has two

_ASKS = re.compile(r"\bunits?\b|\bmeasured? (?:\w+ )?in\b", re.I)
_WORD_START = re.compile(r"(?<![^\W\d]|['’])[^\W\d]|°")


def is_unit(text: str) -> bool:
    """Whether it is a unit and nothing else. Most words are ruled out first, since the table is slow to load."""
    found = re.search(r"\S/\S| per |[²³¹]|^\w{1,3}$", text) and read_unit(text, 0)
    return bool(found and found[1] == len(text))


def names_the_unit(question: str, answer: str, wordings: Sequence[str]) -> bool | None:
    """None unless the key is a unit, and the answer's units are either all that one or all others."""
    if not _ASKS.search(question):
        return None
    wanted = {unit for wording in wordings for unit in _units(wording)}
    found = {unit in wanted for unit in _units(answer)} if any(map(_is_all_units, wordings)) else set()
    return found.pop() if len(found) == 1 else None


def _is_all_units(text: str) -> bool:
    return bool((found := read_unit(text, 0)) and (found[1] == len(text) or _is_all_units(text[found[1] + 1 :])))


def _units(text: str) -> list[Unit]:
    units: list[Unit] = []
    end = 0
    for word in _WORD_START.finditer(text):
        if word.start() >= end and (found := read_unit(text, word.start())):
            goes_on = units and text[end : word.start()] in " -·" and units[-1] != (found[0],)
            units.append((*units.pop(), found[0]) if goes_on else (found[0],))
            end = found[1]
    return units
