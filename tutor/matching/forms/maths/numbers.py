"""A number with working. The result decides, whatever the method."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.matching.forms import verdicts
from tutor.matching.forms.maths.amounts import DECIMAL, FRACTION, MOST_ROUNDING, STANDARD, Amount, Key, rounds_to
from tutor.matching.forms.maths.expressions import close
from tutor.matching.forms.maths.grammar import Chain, Side, find_chains
from tutor.matching.forms.maths.working import CONCLUDING, asserted, first_false_step, fits
from tutor.matching.verdict import Form, Verdict, Written

_RATE = r"(?<=\d)(?: births| deaths| cases| people)? per (?:one |a )?"
_CLEANING = {
    r"(?:±|\+/-) ?[\d.]+ ?%?": "",  # the student's own margin of error
    r"(?<=\d)p\b": " pence",
    r"^(\D*[\d,]+) ?[x×]\W*$": r"\1",  # a magnification
    rf"{_RATE}(?:100|hundred)\W*$": "%",
    rf"{_RATE}(?:1,?000|thousand)\b(?!,\d)": " ‰",
    rf"{_RATE}100,?000\b": " pcm",
    r" per (?:1,?000|100,?000|(?:one |a )?thousand)\b": "",
    r"\b(\d{1,2})h(\d\d)\b": r"\1 h \2 min",
    r"^([^,]*\d),(\d{1,2}(?!\d)[^,]*)$": r"\1.\2",  # a decimal comma
    r"\b(?:to |in )?\d ?(?:d\.? ?p|s\.? ?f|sig\w*\.? ?fig\w*|decimal places?)\b\.?": "",
}
_HOURS = re.compile(r"\b(\d{1,3}) ?(?:h|hrs?|hours?),? (?:and )?(\d{1,2}) ?(?:min|mins|minutes?)\b", re.I)
_HOW_TO_WRITE = {
    Written.FRACTION: "as a fraction",
    Written.SIMPLIFIED: "in its simplest form",
    Written.DECIMAL: "as a decimal",
    Written.PERCENTAGE: "as a percentage",
    Written.STANDARD_FORM: "in standard form",
    Written.ROUNDED: "rounded as the question asks",
    Written.SAME_UNIT: "in the unit that the question asks for",
}
_SAME_RESULT = 0.1  # the share by which an accepted value may differ, and still be in the key's unit
_NOT_FINISHED = "That is a useful step, but it isn't the final answer."


@dataclass(frozen=True)
class Wanted:
    """One wording of a key."""

    text: str
    side: Side
    key: Key
    unknown: str  # the x of "x = 8.5"


def read_number(wording: str, form: Form) -> Wanted | None:
    chains = [chain for chain in measurements(wording) if _result(chain)]
    if not (chains and (side := _result(chains[0]))):
        return None
    amount = Amount.of(side)
    sums = [one for step in form.working for chain in measurements(step) for one in chain.sides if _is_sum(one)]
    values = (Amount.of(one).value for one in reversed(sums))
    exact = next((one for one in values if fits(one, amount.value, 0) or rounds_to(one, amount, most=0.5)), None)
    first = chains[0].sides[0].node
    return Wanted(wording, side, Key(amount, exact, form.tolerance), first.text if first.kind == "letter" else "")


def check_number(question: str, answer: str, keys: Sequence[Wanted], form: Form, is_alone: bool = True) -> Verdict:
    """Unless it `is_alone`, the question asks for other things too, and the result may be anywhere in the answer."""
    main = keys[0]
    keys = [_in_unit_of(main, one) for one in keys]
    chains = measurements(answer, main.unknown)
    results = _results(question, asserted(chains) if is_alone else chains, keys)
    accepted = [(side, one) for _, side in results for one in keys if one.key.accepts(Amount.of(side))]
    if not results:
        return _without_result(chains, main, is_alone)
    last = results[-1][1]
    if accepted and _offers_a_choice(results, [side for side, _ in accepted], is_alone):
        return verdicts.absent(advice=verdicts.ONE_ANSWER)
    if accepted:
        faults = [_fault(side, one, form, chains) for side, one in accepted]
        return verdicts.unfinished(faults[-1]) if all(faults) else verdicts.right(accepted[-1][0].text, main.text)
    if last.unit and any(one.key.accepts(Amount(Amount.of(last).value)) for one in keys):
        return verdicts.unfinished("The number is right, but check its unit.")
    if not is_alone:
        return verdicts.absent(verdicts.instead(last.text, main.text))
    mistake = first_false_step(chains, _solution(chains, main))
    if not mistake and _is_on_the_way(last, main, form, question):
        return verdicts.unfinished(_NOT_FINISHED, share=0.25)
    return verdicts.wrong(verdicts.instead(last.text, main.text), mistake)


def _in_unit_of(main: Wanted, other: Wanted) -> Wanted:
    """In "78.5 cm², accept 25π", the second wording is in cm² too."""
    amount = other.key.amount
    if amount.unit or not fits(amount.value, main.key.amount.value, _SAME_RESULT):
        return other
    return replace(other, key=replace(other.key, amount=replace(amount, unit=main.key.amount.unit)))


def measurements(text: str, unknown: str = "") -> list[Chain]:
    """A text's numbers and sums, with their units."""
    for pattern, replacement in _CLEANING.items():
        text = re.sub(pattern, replacement, text, flags=re.I)
    text = _HOURS.sub(lambda time: f"{int(time[1]) * 60 + int(time[2])} min", text)
    return find_chains(text, units=True, unknowns=[unknown])


def _is_sum(side: Side) -> bool:
    return not side.node.letters and not side.has_inner_units and not _is_one_number(side, fraction=False)


def _is_one_number(side: Side, fraction: bool = True) -> bool:
    return any(one.fullmatch(side.bare) for one in (DECIMAL, STANDARD, *[FRACTION] * fraction))


def _result(chain: Chain) -> Side | None:
    """The value that a chain arrives at. An equation that is still to be solved, as 2x = 17 is, has none."""
    first, last = chain.sides[0], chain.sides[-1]
    if set(chain.relations) - {"="}:
        return None
    if last.node.kind == "letter" and last.node.letters:
        first, last = last, first
    is_unsolved = len(first.node.letters) == 1 and first.node.kind != "letter" and not last.unit
    return None if last.node.letters or is_unsolved else last


def _results(question: str, chains: Sequence[Chain], keys: Sequence[Wanted]) -> list[tuple[Chain, Side]]:
    """What may be the student's result, the likeliest last. Each filter is passed over if it would leave nothing."""
    found = [(chain, side) for chain in chains if (side := _result(chain))]
    given = [Amount.of(side).value for chain in measurements(question) for side in chain.sides if not side.node.letters]
    wanted = keys[0].key.amount

    def is_right(side: Side) -> bool:
        return any(one.key.accepts(Amount.of(side)) for one in keys)

    if found and not is_right(found[-1][1]):
        found = _not_used_later(found)
    filters = (
        lambda chain, side: chain.relations or is_right(side) or Amount.of(side).value not in given,
        lambda chain, side: is_right(side) or not side.unit or any(Amount.of(side).in_units_of(wanted)),
    )
    for keep in filters:
        found = [one for one in found if keep(*one)] or found  # type: ignore[no-untyped-call]
    return found


def _not_used_later(results: Sequence[tuple[Chain, Side]]) -> list[tuple[Chain, Side]]:
    """Without the results that a later sum goes on from."""
    kept: list[tuple[Chain, Side]] = []
    later: set[float] = set()
    for chain, result in reversed(results):
        value = Amount.of(result).value
        if not any(close(value, number) for number in later):
            kept.append((chain, result))
        later.update(number for side in chain.sides[:-1] if side.node.parts for number in side.node.numbers)
    return kept[::-1]


def _offers_a_choice(results: Sequence[tuple[Chain, Side]], accepted: Sequence[Side], is_alone: bool) -> bool:
    """Whether a right value is only one of several on offer: "24 or 40", "10, 20, 24", "24, so it is 48"."""
    is_right = [side in accepted for _, side in results]
    joins = [(chain.before, is_right[place] != is_right[place + 1]) for place, (chain, _) in enumerate(results[1:])]
    if any("or" in words and differs for words, differs in joins):
        return True
    if not is_alone or all(is_right):
        return False
    is_bare_list = not any(chain.relations or any(map(str.isalpha, chain.before)) for chain, _ in results[1:])
    chain, last = results[-1]
    is_conclusion = bool(chain.relations or not CONCLUDING.isdisjoint(chain.before) or last.unit == accepted[-1].unit)
    return (is_bare_list and not results[0][0].relations) or (not is_right[-1] and is_conclusion)


def _fault(side: Side, wanted: Wanted, form: Form, chains: Sequence[Chain]) -> str:
    """What is amiss with a result that has the right value, or ""."""
    is_exact = bool(re.search("pi|sqrt", side.bare))
    most_numbers = max(len(wanted.side.node.numbers), 2 * is_exact)
    is_whole = FRACTION.fullmatch(side.bare) and Amount.of(side).value.is_integer()
    if side.bare != wanted.side.bare and (
        is_whole or not (_is_one_number(side) or len(side.node.numbers) <= most_numbers)
    ):
        return "That will give the right value. Now work it out."
    if form.written in _HOW_TO_WRITE and not _is_written(side, wanted.side, form.written):
        return f"That has the right value, but it needs to be {_HOW_TO_WRITE[form.written]}."
    numbers = sum(len(one.node.numbers) for chain in chains for one in chain.sides)
    if form.needs_working and numbers <= len(side.node.numbers):
        return "The question asks for your working. Please give it with your result."
    return ""


def _is_written(side: Side, key: Side, written: Written) -> bool:
    fraction, standard = FRACTION.fullmatch(side.bare), STANDARD.fullmatch(side.bare)
    is_percentage = side.tokens[-1].text.lower().startswith(("%", "per"))
    is_same_number = close(side.node.value(), key.node.value())
    is_same_unit = not (side.unit and key.unit) or not set(side.unit).isdisjoint(key.unit)
    is_lowest = math.gcd(int(fraction[1]), int(fraction[2])) == 1 if fraction else not FRACTION.fullmatch(key.bare)
    is_as_small = max(side.node.numbers, default=0) <= max(key.node.numbers, default=0)
    return {
        Written.FRACTION: bool(fraction),
        Written.SIMPLIFIED: is_same_number and is_lowest and is_as_small,
        Written.DECIMAL: bool(DECIMAL.fullmatch(side.bare)) and not is_percentage,
        Written.PERCENTAGE: is_percentage or (is_same_number and not side.unit),
        Written.STANDARD_FORM: bool(standard and 1 <= abs(float(standard[1])) < 10),
        Written.ROUNDED: is_same_number or not is_same_unit,
        Written.SAME_UNIT: is_same_unit and fits(side.node.value(), key.node.value(), MOST_ROUNDING),
    }[written]


def _solution(chains: Sequence[Chain], wanted: Wanted) -> dict[str, complex]:
    """The student's one unknown, if they solve for it, with the value that it should have."""
    letters = {chain.sides[0].node.text for chain in chains[-1:] if chain.sides[0].node.kind == "letter"}
    return dict.fromkeys(filter(None, [wanted.unknown, *letters]), complex(wanted.key.amount.value))


def _without_result(chains: Sequence[Chain], wanted: Wanted, is_alone: bool) -> Verdict:
    equations = [chain for chain in chains if chain.relations and chain.letters == {wanted.unknown}]
    if not (equations and is_alone):
        return verdicts.absent("It gives no result.")
    if mistake := first_false_step(equations, _solution([], wanted)):
        return verdicts.wrong("A step of the working is false.", mistake)
    return verdicts.unfinished(_NOT_FINISHED, share=0.25)


def _is_on_the_way(side: Side, wanted: Wanted, form: Form, question: str) -> bool:
    """Whether a value is one that the key's own working passes through, and is not offered in the result's unit."""
    said = Amount.of(side)
    if side.unit and wanted.side.unit and any(said.in_units_of(wanted.key.amount)):
        return False
    steps = [_result(chain) for step in form.working for chain in measurements(step) if chain.relations]
    given = [number for chain in measurements(question) for one in chain.sides for number in one.node.numbers]
    return said.value not in given and any(step and Key(Amount.of(step)).accepts(said) for step in steps)
