"""Keys that are worked out: the result of a calculation, a formula, or the solutions of equations."""

import re
from collections.abc import Sequence
from decimal import Decimal

from tutor.authoring.keys.alternatives import outside_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields
from tutor.authoring.keys.shorthand import ARROW
from tutor.language.quantities import find_quantities
from tutor.language.words.tokens import STOP_WORDS, content_words
from tutor.matching.forms.maths.algebra import read_algebra
from tutor.matching.forms.maths.amounts import DECIMAL
from tutor.matching.forms.maths.expressions import equal
from tutor.matching.forms.maths.grammar import Chain, find_chains
from tutor.matching.forms.maths.numbers import measurements, read_number
from tutor.matching.forms.maths.signs import in_signs
from tutor.matching.forms.maths.tokens import Kind, tokens_of
from tutor.matching.verdict import Form, FormKind, Written

_BETWEEN_STEPS = (
    rf"[;\n]|{ARROW.pattern}|,? \b(?:so|therefore|hence|thus|then|giving|which gives)\b |, (?=[^,=]*=)"
    r"|(?<![Aa]pprox)(?<!^c)\. (?=[A-Z\d])"
)
_REMARK = re.compile(
    r"(?<![-=+*/×÷ ]) +\((?:(?=[^()]*(?:[a-z]{3}|\bor\b|=|\d [a-zA-Z]\S*\)))[^()]*|(?:[^()a-zA-Z]| x )*)\)$"
)  # "800 (6000 / 7.5)", "x = 3 (length is positive)", "4500 m (4.5 km)"
_AFTER_DASH = re.compile(r" [-–—] [a-z]{4,} [a-z]{2}[^=\d\n]*$| \[[^\[\]]*[a-z]{3}[^\[\]]*\]", re.M)  # remarks too
_STEP_LABEL = re.compile(r"^(?:(?:so|therefore|hence|thus|then|ans(?:wer)?)\b[ :,=]*|[A-Za-z ]{3,20}: +)", re.I)
_FIGURE = r"[-−]?\d*\.?\d+"
_MARGIN = re.compile(rf"(?:±|\+/-|\+-|within|tolerance(?: of|:)?) ?({_FIGURE}) ?(%)?")
_RANGE = re.compile(
    rf"(?:between |from |range:? )?[$£€]?({_FIGURE})(?: ?[^\d\s,-–]{{1,6}})? ?(?:to|and|[-–]) ?[$£€]?({_FIGURE})"
)
_ROUGHLY = re.compile(r"^(?:about|around|roughly|approx\w*\.?|~|≈|c\.) ?", re.I)
_LONG_SYMBOL = re.compile("[KP]E|[GE]PE|E_?[kpe]|SA")  # one quantity, and no product of letters
_POWERS_OF_TEN = {"thousand": 3, "million": 6, "billion": 9}
_SPARE_WORDS = 2  # beside a number: "800 candles", "5 full buses"


def worked(text: str, allowed: Sequence[str], notes: Sequence[str], asking: Asking) -> list[Fields]:
    """The results of a key that is mathematics, or none."""
    text = _AFTER_DASH.sub("", re.sub(r"\s+=", " =", text))
    text = text if asking.wants_explanation else re.sub(r",? (?:because|since) .*", "", text)
    margin = next(
        filter(None, map(_MARGIN.search, (*notes, *re.findall(r"(?<=[\d%a-zA-Z]) ?(?:±|\+/-).*", text)))), None
    )
    if margin and not re.search(r"√|sqrt|(?:[a-z] ?= ?-?\d*|\(\d*[a-z]) ?(?:±|\+/-)", text):
        text = re.sub(rf" ?\(?{re.escape(margin[0])}\)?", "", text)
    every = [
        step
        for one in outside_brackets(text, _BETWEEN_STEPS)
        if (step := _STEP_LABEL.sub("", one.strip(" ")).removesuffix("."))
    ]
    steps = [step for step in every if _is_step(step)]
    is_explained = asking.wants_explanation and not (asking.wants_calculation and asking.marks <= 1)
    if not steps or (len(steps) < len(every) and (is_explained or not (every[0] in steps or "=" in "".join(steps)))):
        return []
    if len(steps) > 1 and steps[-2].endswith(f"= {steps[-1]}"):  # the result is said again
        del steps[-1]
    if len(steps) > 1 and "=" not in steps[0] and _is_number(steps[0]):  # the result first, and then how it is reached
        steps = [*steps[1:], steps[0]] if "=" in text else steps
    *working, last = *steps[:-1], _REMARK.sub("", steps[-1])
    working += re.findall(r"\((?!or )([^()]*\d ?[÷×/*x+=] ?\d[^()]*)\)$", steps[-1].removeprefix(last))
    found = _solutions([*working, last], asking) or _several([*working, last], asking)
    found = found or _number(last, working, asking) or _formula(last, working, asking)
    for one in found[-1:]:
        _allow(one, allowed, margin)
    return found


def _words(text: str) -> list[str]:
    """Those that are neither mathematics nor units."""
    tokens = tokens_of(in_signs(text), units=True)
    return [one.text.lower() for one in tokens if one.kind is Kind.WORD and one.text[0].isalpha()]


def _is_step(text: str) -> bool:
    """A statement in signs, with at most a label and a few words round it."""
    bare = _REMARK.sub("", text)
    words = [word for word in _words(bare.rpartition("=")[2]) if word not in STOP_WORDS]
    has_values = bool(re.search(r"\d", in_signs(bare))) or any(map(_is_formula, read_algebra(bare)))
    return has_values and bool(find_chains(bare)) and len(words) <= _SPARE_WORDS and len(_words(bare)) <= 8


def _is_formula(chain: Chain) -> bool:
    return bool(chain.letters) and (bool(chain.relations) or bool(chain.sides[0].node.parts))


def _is_number(text: str) -> bool:
    chains = measurements(text)
    return len(chains) == 1 and not (chains[0].letters or chains[0].relations or chains[0].sides[0].has_inner_units)


def _unknowns(asking: Asking) -> set[str]:
    is_solving = "solve" in asking.text.lower()
    return {letter for chain in read_algebra(asking.text) if chain.relations or is_solving for letter in chain.letters}


def _is_variable(letter: str, asking: Asking) -> bool:
    """Whether the n of 2n, or the m of 5m, is no unit."""
    is_algebra = re.search(r"expression|simplify|expand|in terms of|nth|differentiate|integrate", asking.text, re.I)
    return letter not in "mgshlp" or bool(is_algebra)


def _solutions(steps: list[str], asking: Asking) -> list[Fields]:
    """Several values for the question's unknowns, wherever in the working they are reached."""
    unknowns = _unknowns(asking)
    parts = [part for step in steps for part in outside_brackets(step, ", | and | or ")]
    solved = [
        part
        for part in parts
        if (found := re.fullmatch(r"([a-z]) ?=(?:.*=)?([^=a-z]+)", part)) and found[1] in unknowns
    ]
    values = [f"{one[0]} = {one.rpartition('=')[2].strip()}" for one in solved if one not in asking.text]
    if len(set(values)) < 2 or (len(unknowns) == 1 and steps[-1] in solved and len(set(values)) > 2):
        return []
    text = (", " if len({one[0] for one in values}) > 1 else " or ").join(dict.fromkeys(values))
    return [
        _expectation(text, FormKind.ALGEBRA, [step for step in steps if not any(one in step for one in solved)], None)
    ]


def _several(steps: list[str], asking: Asking) -> list[Fields]:
    """Results that the question asks for by name: "mean = 5, median = 4"."""
    request = re.search(
        r"(?i)\b(?:find|calculate|work out|give|state|determine|what (?:is|are))\b([^.?]*\band\b[^.?]*)", asking.text
    )
    wanted = set(content_words(re.split(r" (?:of|if|when|for|with) ", request[1])[0])) if request else set()
    named = {
        label: step
        for step in steps
        if "=" in step and wanted & set(content_words(label := step.partition("=")[0].strip()))
    }
    found = [_number(step, [], asking) for step in named.values()]
    if len(found) < 2 or not all(found):
        return []
    return [one | {"text": f"{label} = {one['text']}"} for label, [one] in zip(named, found, strict=True)]


def _number(last: str, working: list[str], asking: Asking) -> list[Fields]:
    lead, _, result = (part.strip() for part in re.sub("≈(?<!^≈)", "=", last).rpartition("="))
    result, *others = outside_brackets(result, " or | OR | / (?=\\D*\\d+\\D*$)(?<=[a-z%] / )") or [result]
    is_rough = _ROUGHLY.match(result)
    if (
        not _is_number(result)
        or re.search(r"\d ?: ?\d|\b(?:BCE?|AD|CE|am|pm)\b|^\[", result)
        or (asking.wants_formula and re.search("[a-z]", result))
        or (others and _unknowns(asking) and len(lead) == 1)
    ):
        return []
    if (letter := re.fullmatch(r"-?[\d./]+([a-z])[²³]?(?:\^\d)?", result)) and _is_variable(letter[1], asking):
        return []
    if (
        not lead
        and not is_rough
        and re.match(r"[^\W\d]", result)
        and not any(one.start == 0 for one in find_quantities(result))
    ):
        if not (
            working and (amounts := find_quantities(result))
        ):  # "Apollo 11" is a name; "so she needs 5 buses" is not
            return []
        result = result[amounts[0].start :]
    unknown = lead.partition("=")[0].strip()
    text = f"{unknown} = {result}" if unknown in _unknowns(asking) else result
    if not read_number(text, Form(FormKind.NUMBER)):
        return []
    written = asking.written if asking.written not in (Written.EXPANDED, Written.FACTORISED) else None
    found = _expectation(text, FormKind.NUMBER, [*working, *([lead] if re.search(r"\d|=", lead) else [])], written)
    found["form"] |= {"needs_working": asking.wants_working, "tolerance": "5%" if is_rough else ""}
    return [found | {"also": others}]


def _formula(last: str, working: list[str], asking: Asking) -> list[Fields]:
    lead, _, result = (part.strip() for part in last.rpartition("="))
    chains = read_algebra(last)
    is_labelled = len(chains) == 1 and not chains[0].relations and "=" in last  # "nth term = 3n + 1"
    is_labelled |= bool(_LONG_SYMBOL.fullmatch(lead))
    is_rewritten = any(one.relations[-1:] == ("=",) and equal(one.sides[-2].node, one.sides[-1].node) for one in chains)
    if is_labelled or is_rewritten:
        working, last, chains = [*working, *[lead] * is_rewritten], result, read_algebra(result)
    elif len(chains) == 1 and set(chains[0].relations) == {"="} and len(chains[0].sides) > 2:
        working, last = [*working, lead], f"{last.partition('=')[0].strip()} = {result}"
    is_values = (
        len(chains) > 1
        and all(DECIMAL.fullmatch(one.sides[-1].bare) for one in chains)
        and not re.search(r"[\[:]|\d[-–]\d", last)
    )
    is_code = re.fullmatch(
        r"(?:\d*[A-Z][a-z]?\d*)+[+-]?|[a-zA-Z]\w*(?:[-/][a-zA-Z]+)+|O\(.*\)|\d+[A-Z]", last
    )  # H2O, I/O, 3D
    if set(_words(last)) - {"or", "and"} or is_code or not (is_values or any(map(_is_formula, chains))):
        return []
    are_alternatives = (
        len(chains) > 1
        and not is_values
        and all(set(one.relations) <= {"="} and one.sides[-1].node.letters for one in chains)
    )
    text, *others = outside_brackets(last, " or | OR ") if are_alternatives else [last]
    written = asking.written if asking.written in (Written.EXPANDED, Written.FACTORISED, Written.SIMPLIFIED) else None
    return [_expectation(text, FormKind.ALGEBRA, working, written) | {"also": others}]


def _expectation(text: str, kind: FormKind, working: list[str], written: Written | None) -> Fields:
    return {"text": text, "form": {"kind": kind.value, "working": working, "written": written}}


def _allow(expectation: Fields, allowed: Sequence[str], margin: re.Match[str] | None) -> None:
    """Add the ranges and the other answers that the key accepts."""
    form, also = expectation["form"], expectation.setdefault("also", [])
    is_number = form["kind"] == FormKind.NUMBER
    if margin and is_number:
        form["tolerance"] = margin[1].lstrip("-−") + "%" * bool(margin[2] and "%" not in expectation["text"])
    for note in allowed:
        note = re.sub(r"(?<=\d),(?=\d{3})", "", note)
        if is_number and (span := _RANGE.search(note)):
            power = next((power for word, power in _POWERS_OF_TEN.items() if f"{span[0]} {word}" in note), 0)
            low, high = (f"{Decimal(end.replace('−', '-')).scaleb(power):f}" for end in span.groups())
            form["tolerance"], note = f"{low} to {high}", note.replace(span[0], "")
        others = (one.strip("'\"") for one in outside_brackets(note, r", |\b(?:or|OR) ") if not _MARGIN.search(one))
        is_partial = re.search(r"\bfor \w+ marks?\b", note)
        also += [one for one in others if _is_step(one) and not _words(one) and not is_partial]
