"""Years, times, ratios and pairs, rewritten as the key has them.

Only the key shows that "twelve fifteen" is a year.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from tutor.language.quantities.numerals import find_numerals

MONTH = "(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber"
DAY = r"\d{1,2}(?:st|nd|rd|th)?"
PAIR = re.compile(r"\b(\d{1,2}) ?[-–=:.)→]? ?([a-h])\b", re.I)  # of a matching exercise
PAIRS = re.compile(rf"(?:{PAIR.pattern}[,;.]?\s*){{3,}}", re.I)
REMAINDER = re.compile(r"\b(\d+),? ?(?:r|rem|(?:with (?:a )?)?remainder(?: of)?)\.? ?(\d+)\b", re.I)

_RATIO = re.compile(r"\d+(?: ?(?::|to) ?\d+)+")
_ERA = re.compile(r"(?<![\d,])\b(?:A\.?D\.? ?)?(\d{1,4})(?![\d,]\d)(?: ?(B\.?C(?:\.?E)?)| ?A\.?D| ?C\.?E)?\b", re.I)
_YEAR = re.compile(r"\b[12]\d{3}\b")
_DAY_OF_YEAR = re.compile(rf"\b(?:{DAY} (?:of )?(?:{MONTH})|(?:{MONTH}) {DAY})\b,?", re.I)
_TIME = re.compile(r"(?<![\d:.])(\d{1,2})(?:[:.h]?([0-5]\d))?(?: ?([ap])\.?m\b\.?)?(?![:.]?\d)", re.I)
_ASKS_WHEN = re.compile(r"\b(?:when|year|date|what time)\b", re.I)


def as_in_key(question: str, answer: str, wordings: Sequence[str]) -> str:
    if any(map(PAIRS.fullmatch, wordings)):
        return PAIR.sub(r"\1\2,", answer)
    answer = _in_wordings(answer, REMAINDER, wordings, lambda found: found.groups())
    answer = _in_wordings(
        answer, _RATIO, [one for one in wordings if ":" in one], lambda found: re.findall(r"\d+", found[0])
    )
    if not _ASKS_WHEN.search(question):
        return answer
    if any(map(_YEAR.search, wordings)):
        answer = _with_years_in_digits(answer)
    if all(map(_YEAR.fullmatch, wordings)):
        return _DAY_OF_YEAR.sub("", answer) if _YEAR.search(answer) else answer
    eras = [one for one in wordings if not one.isdigit()]
    answer = _in_wordings(answer, _ERA, eras, lambda year: (year[1], bool(year[2])))
    if re.search("12[ -]hour|24[ -]hour", question):  # then the notation is the point
        return answer
    return _in_wordings(answer, _TIME, [one for one in wordings if re.search("[:mM]", one)], _minutes)


def _in_wordings(
    answer: str, notation: re.Pattern[str], wordings: Sequence[str], meaning: Callable[[re.Match[str]], object]
) -> str:
    """The answer with a wording in place of each thing in this notation that means the same."""
    known = [(meaning(found), one) for one in wordings if (found := notation.fullmatch(one))]
    return notation.sub(lambda said: next((one for value, one in known if value == meaning(said)), said[0]), answer)


def _with_years_in_digits(text: str) -> str:
    """ "Seventeen seventy six" is 1776, and "nineteen oh five" is 1905."""
    spaced = text.replace("-", " ")
    spoken = [one for one in find_numerals(spaced) if text[one.start].isalpha()]
    for century, year in reversed(list(pairwise(spoken))):
        between = spaced[century.end : year.start].lower()
        is_year = 10 <= year.value < 100 if between == " " else year.value < 10 and between in (" oh ", " o ")
        if is_year and 10 <= century.value <= 20:
            return (
                f"{_with_years_in_digits(text[: century.start])}{century.value:.0f}{year.value:02.0f}{text[year.end :]}"
            )
    return text


def _minutes(time: re.Match[str]) -> int:
    """Since midnight."""
    hour = int(time[1]) % 12 + 12 * (time[3].lower() == "p") if time[3] else int(time[1])
    return 60 * hour + int(time[2] or 0)
