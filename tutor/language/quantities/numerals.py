"""Reading numbers in digits and in words."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple


class Numeral(NamedTuple):
    value: float
    start: int
    end: int


_ANY_CASE = re.IGNORECASE | re.ASCII
_SCALES = {"dozen": 12, "hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--")

_DIGIT = "zero|one|two|three|four|five|six|seven|eight|nine"
_TEEN = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_NAMED = {word: value for value, word in enumerate([*_DIGIT.split("|"), *_TEEN.split("|")])}
_NAMED |= {word: 10 * value for value, word in enumerate(_TENS.split("|"), 2)}
_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12}
_PARTS |= {re.sub("y$", "ie", word) + "th": n for word, n in _NAMED.items() if n > 3 and n not in (5, 8, 9, 12)}
_PARTS |= {"hundredth": 100, "thousandth": 1000}
_SMALL = rf"(?:(?:{_TENS})(?:[ -](?:{_DIGIT})\b)?|{_TEEN}|{_DIGIT})\b"
_HUNDREDS = rf"(?:(?:(?:{_SMALL}|a) )?hundred\b(?: (?:and )?{_SMALL})?|{_SMALL})"
_LARGE = r"(?:thousand|million|billion)\b"
_WHOLE = rf"(?:{_HUNDREDS}|a(?= {_LARGE}))(?: {_LARGE}(?: (?:and )?{_HUNDREDS})?){{0,3}}"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_PART = rf"(?:{'|'.join(_PARTS)})s?\b"
_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]{1,3}(?: 000)+\b|[0-9]{1,30})(?:\.[0-9]{1,30})?|\.[0-9]{1,30}"
_POWER = r"(?: ?(?:\^|\*\*) ?\(?| to the (?:power (?:of )?)?)(?P<power>[-−]?[0-9]{1,2})\)?|(?P<raised>⁻?[⁰¹²³⁴-⁹]{1,2})"

_OPENINGS = [
    rf"(?P<digits>{_DIGITS})(?P<exponent>e[-+]?[0-9]{{1,2}})?(?![0-9]|\.[0-9]|(?:st|nd|rd|th)\b)",
    r"(?P<vulgar>[¼-¾⅐-⅞])",
    rf"(?P<words>{_WHOLE})(?: point(?P<decimals>(?: (?:{_DIGIT})\b)+))?",
    r"(?:an? )?(?P<half>half)\b(?![ -]?(?:life|lives|way))",
    rf"an?(?= {_SCALE}| quarter\b| {_PART}(?: of\b|\W*$))",
    r"(?P<twice>twice)\b",
]

_START = re.compile(rf"(?<![\w^])(?<![0-9]\.)(?<![a-z]-)(?:{'|'.join(_OPENINGS)})", _ANY_CASE)
_BELOW = rf"(?:[1-9][0-9]{{0,8}}\b|(?!zero){_HUNDREDS})"
_OVER = re.compile(
    rf"(?: ?/ ?| out of | in (?![0-9]{{4}})(?={_BELOW}(?:\W*$| chance)))(?P<below>{_BELOW})(?!/)", _ANY_CASE
)
_NAMED_PART = re.compile(rf"[ -](?P<part>{_PART})(?![ -](?:li[fv]e|grade))", _ANY_CASE)
_AND_PART = re.compile(
    r" and a (?P<part>half|third|quarter)\b| (?P<above>[1-9])/(?P<below>[1-9])\b| ?(?P<vulgar>[¼-¾⅐-⅞])"
)
_TIMES_TEN = re.compile(rf"(?P<times> ?(?:[x×*·]|times) ?10)?(?:{_POWER})", _ANY_CASE)
_SCALED = re.compile(rf"(?: a)? (?P<scale>{_SCALE})", _ANY_CASE)
_SIGN = re.compile(r"(?:(?<![\w)%°])[-−–][$£€]?|\b(?:minus|negative) )$", _ANY_CASE)


def find_numerals(text: str) -> Iterator[Numeral]:
    """The numbers of a text, in order. The digits of "H2O" and "3rd" are not numbers."""
    end = 0
    while match := _START.search(text, end):
        value, start, previous, end = _first_value(match), match.start(), end, match.end()
        for extend in (_fraction, _mixed_number, _power, _scale):
            value, end = extend(text, value, end) or (value, end)
        sign = _SIGN.search(text, max(start - 10, 0), start)
        if sign and (not previous or text[previous : sign.start()].strip()):  # "7 minus 2" has no negative number
            value, start = -value, sign.start()
        yield Numeral(value, start, end)


def _first_value(match: re.Match[str]) -> float:
    if match["digits"]:
        return float(re.sub("[, ]", "", match["digits"]) + (match["exponent"] or ""))
    if match["words"]:
        decimals = "".join(str(_NAMED[digit]) for digit in (match["decimals"] or "").lower().split())
        return _spelt_out(match["words"]) + float(f"0.{decimals}")
    if match["vulgar"]:
        return unicodedata.numeric(match["vulgar"])
    return 0.5 if match["half"] else 2 if match["twice"] else 1


def _spelt_out(words: str) -> float:
    """The value of words that `_WHOLE` has matched. The largest scale multiplies all that comes before it."""
    for scale in ("billion", "million", "thousand", "hundred"):
        before, found, after = words.lower().rpartition(scale)
        if found:
            return (_spelt_out(before) or 1) * _SCALES[scale] + _spelt_out(after)
    return float(sum(_NAMED.get(word, 0) for word in re.split("[ -]", words.lower())))  # "a" and "and" add nothing


def _fraction(text: str, value: float, end: int) -> tuple[float, int] | None:
    if match := _OVER.match(text, end):
        below = match["below"]
        return value / (int(below) if below.isdigit() else _spelt_out(below)), match.end()
    if match := _NAMED_PART.match(text, end):
        part = match["part"].lower()
        return value / (_PARTS.get(part) or _PARTS[part[:-1]]), match.end()
    return None


def _mixed_number(text: str, value: float, end: int) -> tuple[float, int] | None:
    if not (match := _AND_PART.match(text, end)):
        return None
    if match["vulgar"]:
        return value + unicodedata.numeric(match["vulgar"]), match.end()
    return value + int(match["above"] or 1) / int(match["below"] or _PARTS[match["part"]]), match.end()


def _power(text: str, value: float, end: int) -> tuple[float, int] | None:
    if not (match := _TIMES_TEN.match(text, end)):
        return None
    power = int((match["power"] or match["raised"]).translate(_SUPERSCRIPTS))
    with suppress(OverflowError, ZeroDivisionError):
        return value * 10.0**power if match["times"] else value**power, match.end()
    return None


def _scale(text: str, value: float, end: int) -> tuple[float, int] | None:
    match = _SCALED.match(text, end)
    return (value * _SCALES[match["scale"].lower()], match.end()) if match else None
