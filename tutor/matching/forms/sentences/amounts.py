"""Comparing an answer's numbers and units with a reference's, by value."""

import re
from math import isclose

from tutor.language.quantities import Quantity, find_quantities
from tutor.language.quantities.numerals import find_numerals
from tutor.language.words.lexicon import stem
from tutor.language.words.tokens import content_words

ROUGH_SHARE = 0.05  # how far off a figure may be when the reference says "about"
_ROUGHLY = re.compile(r"(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|close to)|~) ?$", re.I)
_LIMIT = re.compile(r"(?:\b(?:than|least|most|up to|over|under|above|below|within|not)|n't) $", re.I)
_MORE_UNIT = re.compile(r" (?:each|every|per)\b", re.I)


def in_reference_units(answer: str, reference: str) -> str:
    """The answer with each quantity that equals one of the reference's written as the reference writes it."""
    for said in reversed(find_quantities(answer)):
        wanted = next((one for one in find_quantities(reference) if _meets(said, one, reference)), None)
        if not wanted or answer[said.end : said.end + 1].isalnum():
            continue
        if bool(wanted.readings) == bool(said.readings) or said.number != wanted.number:  # never adds or drops a unit
            answer = answer[: said.start] + wanted.text + answer[said.end :]
        elif wanted.readings and (numeral := next(find_numerals(wanted.text), None)):
            answer = answer[: said.start] + wanted.text[numeral.start : numeral.end] + answer[said.end :]
    return answer


def wrong_amount(question: str, answer: str, reference: str) -> str:
    """A sentence naming a quantity that the answer gives in place of the reference's, or ""."""
    said, wanted = find_quantities(answer), find_quantities(reference)
    if not (said and wanted):
        return ""
    given = find_quantities(question)
    missing = [one for one in wanted if not any(_meets(other, one, reference) for other in said)]
    strays = [one for one in said if not any(_meets(one, other, reference) for other in wanted)]
    if len(strays) > len(missing):  # working, such as "ten times ten"
        return ""
    for expected in _asserted(missing, reference, given):
        for stray in _asserted(strays, answer, given):
            if _are_rivals(stray, answer, expected, reference):
                return f"The answer has {stray.text} where {expected.text} is expected."
    return ""


def _meets(said: Quantity, wanted: Quantity, reference: str) -> bool:
    is_rough = said.comparable(wanted) and _ROUGHLY.search(reference, 0, wanted.start)
    values = [_in_base_units(one) if said.readings and wanted.readings else one.number for one in (said, wanted)]
    return said.same_as(wanted) or bool(is_rough and isclose(*values, rel_tol=ROUGH_SHARE))


def _in_base_units(quantity: Quantity) -> float:
    return quantity.number * quantity.readings[0].scale


def _asserted(quantities: list[Quantity], text: str, given: tuple[Quantity, ...]) -> list[Quantity]:
    """Those that are stated as values: not limits, not denied, not part of a rate, and not the question's own."""
    return [
        one
        for one in quantities
        if not (_LIMIT.search(text, 0, one.start) or _MORE_UNIT.match(text, one.end) or any(map(one.same_as, given)))
    ]


def _are_rivals(said: Quantity, answer: str, wanted: Quantity, reference: str) -> bool:
    """Whether two different quantities compete for one fact, rather than being two facts."""
    if said.readings and wanted.readings:
        return said.comparable(wanted) or said.number == wanted.number
    if counted := _counted(said, answer):
        return counted == _counted(wanted, reference)
    stands_alone = not content_words(answer[: said.start] + answer[said.end :])
    return stands_alone and not said.readings and said.number >= 1 and len(find_quantities(reference)) == 1


def _counted(quantity: Quantity, text: str) -> list[str]:
    following = re.match(r"[ -](\w+)", text[quantity.end :])
    return [stem(word) for word in content_words(following[1])] if following else []
