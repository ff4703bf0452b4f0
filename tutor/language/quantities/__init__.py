"""Numbers and measurements in text, compared by value."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import isclose

from tutor.language.quantities.numerals import Numeral, find_numerals
from tutor.language.quantities.units import Reading, read_unit

_LABELLED = re.compile(
    r"\b(?:terminal|bulb|switch|battery|circuit|path|wire|step|stage|phase|type|group|period|figure|fig|table|question"
    r"|chapter|page|line|level|layer|number|no\.|option|part|point|day|trial|experiment|test|sample|cup|version|war"
    r"|photosystem|meiosis|class|grade)(?:e?s)? $|#$",
    re.I,
)
_NAMED = re.compile(r"\w [A-Z][a-z]+ $")  # "in Apollo 11"
_LISTED = re.compile(r",? (?:and |or |& )?")
_BEFORE_PRONOUN = re.compile(
    r"\b(?:(?:the|this|that|which|no|each|every|any|some|another|other|either|neither) |(?:the|an?) \w+ )$", re.I
)
_AFTER_PRONOUN = re.compile(r"[ -](?:of|that|which|who|with|another|is|was|has|can|will|would|way|side|end)\b", re.I)
_CURRENCY = re.compile("[$£€]")
_GAP = re.compile(r"[\s-]")
_AFTER_FRACTION = re.compile(r"(?: of)? an? (?=\w\w)")  # "half an hour"


@dataclass(frozen=True)
class Quantity:
    """A number, with its unit if it has one. `text` is what stands from `start` to `end`."""

    number: float
    text: str
    start: int
    end: int
    readings: tuple[Reading, ...] = ()  # what the unit may mean: a kilobyte is 1000 bytes or 1024

    def comparable(self, other: "Quantity") -> bool:
        """Whether both measure the same kind of thing. A bare number is comparable with anything."""
        return not (self.readings and other.readings) or bool(self._pairs(other))

    def same_as(self, other: "Quantity") -> bool:
        """Whether both say the same: 2.5 m is 250 cm and a bare 2.5, and 50% is a half and a bare 50."""
        if self.readings == other.readings:
            return _agree(self.number, other.number)
        if not (self.readings and other.readings) and _agree(self.number, other.number):
            return True
        return any(
            _agree(_convert(self.number, ours, theirs), other.number)
            or _agree(self.number, _convert(other.number, theirs, ours))
            for ours, theirs in self._pairs(other)
        )

    def _pairs(self, other: "Quantity") -> list[tuple[Reading, Reading]]:
        bare = (Reading("dimensionless", 1),)
        return [(a, b) for a in self.readings or bare for b in other.readings or bare if a.base == b.base]


def _convert(number: float, source: Reading, target: Reading) -> float:
    in_base = number * source.scale + source.offset
    return 0 if isclose(in_base, target.offset) else (in_base - target.offset) / target.scale


def _agree(a: float, b: float) -> bool:
    """Equal, or one is a long decimal that rounds to the other: a mile is 1.6 km, and a third is 0.33."""
    return isclose(a, b, rel_tol=1e-9) or _rounds_to(a, b) or _rounds_to(b, a)


def _rounds_to(long: float, short: float) -> bool:
    is_long = not isclose(float(f"{long:.4g}"), long) and not isclose(round(long, 0), long)
    return is_long and any(
        isclose(float(f"{long:.{digits}g}"), short) for digits in range(2, 7) if abs(long) < 10**digits
    )


@lru_cache(maxsize=4096)
def find_quantities(text: str) -> tuple[Quantity, ...]:
    """The counts and measurements of a text, in order. "Terminal 1" and "the one that" are neither."""
    found: list[Quantity] = []
    label_end = None
    for numeral in find_numerals(text):
        if found and numeral.start < found[-1].end:  # the 2 of "m/s^2"
            continue
        if measured := _with_currency(text, numeral, found[-1].end if found else 0) or _with_unit(text, numeral):
            found.append(measured)
        elif _is_label(text, numeral, label_end):
            label_end = numeral.end
        elif _is_count(text, numeral):
            found.append(Quantity(numeral.value, text[numeral.start : numeral.end], numeral.start, numeral.end))
    return tuple(found)


def _with_currency(text: str, numeral: Numeral, taken: int) -> Quantity | None:
    """Text up to the index `taken`, and any sign in it, is part of the previous quantity."""
    value, start, end = numeral
    sign = _CURRENCY.search(text, max(start - 1, taken), end)
    if not (sign and (unit := read_unit(sign[0], 0))):
        return None
    start = min(start, sign.start())
    return Quantity(value, text[start:end], start, end, unit[0])


def _with_unit(text: str, numeral: Numeral) -> Quantity | None:
    value, start, end = numeral
    gap = (_AFTER_FRACTION.match(text, end) if 0 < value < 1 else None) or _GAP.match(text, end)
    at = gap.end() if gap else end
    if not (unit := read_unit(text, at)):
        return None
    readings, end = unit
    before = _before(text, start)
    is_decade = before.lower().endswith("the ") and text[start:end].endswith("0s")  # "the 1990s"
    is_stray_letter = end - at == 1 and text[at].isalpha() and _LABELLED.search(before)  # "bulb 1 n bulb 2"
    return None if is_decade or is_stray_letter else Quantity(value, text[start:end], start, end, readings)


def _is_label(text: str, numeral: Numeral, label_end: int | None) -> bool:
    if numeral.value not in range(100):
        return False
    before = _before(text, numeral.start)
    listed = label_end is not None and _LISTED.fullmatch(text, label_end, numeral.start)
    return bool(listed or _LABELLED.search(before) or _NAMED.search(before))


def _is_count(text: str, numeral: Numeral) -> bool:
    written = text[numeral.start : numeral.end].lower()
    if re.match("(?!ish|x|s\\b)[A-Za-z]", text[numeral.end : numeral.end + 4]):  # "3D"
        return False
    if written == "one" and _AFTER_PRONOUN.match(text, numeral.end):
        return False
    return written not in ("one", "half") or not _BEFORE_PRONOUN.search(_before(text, numeral.start))


def _before(text: str, start: int) -> str:
    return text[max(start - 30, 0) : start]
