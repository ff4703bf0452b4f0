"""Keys with one answer: a reaction, a date, a result or a name."""

import re
from itertools import takewhile

from tutor.authoring.claims.overlap import mentions
from tutor.authoring.keys import notes
from tutor.authoring.keys.alternatives import without_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields, kinds_of
from tutor.authoring.keys.kinds.maths import worked
from tutor.authoring.keys.kinds.worded import is_name, is_proper, named, without_gloss
from tutor.authoring.keys.scheme import SENTENCE_END, Point, Scheme
from tutor.language.words.tokens import content_words
from tutor.matching.forms.maths.word_formulas import quantities_of
from tutor.matching.forms.reactions import ARROW, is_reaction
from tutor.matching.forms.rewriting import DAY, MONTH, PAIR, PAIRS, REMAINDER
from tutor.matching.forms.words.names import asks_for_spelling
from tutor.matching.forms.words.symbols import is_in_symbols
from tutor.matching.forms.words.units import is_unit
from tutor.matching.verdict import FormKind
from tutor.text import punctuated

_DATE = re.compile(rf"(?:{DAY} (?:of )?)?(?:{MONTH})(?: {DAY})?,? \d{{3,4}}")
_YEARS = re.compile(r"([12]\d)(\d\d) ?(?:[-–—]|to) ?([12]\d)?(\d\d)")
_EVERY_SIGN_COUNTS = re.compile(r"(?:([a-zA-Z])(?i:\1))+|O\(.*\)|\[.*\]")  # Aa, O(n), [0, 5]
# For each of these keys, a word that means the same and one that means the opposite.
_VERDICTS = {"true": ("yes", "no"), "false": ("no", "yes"), "yes": ("true", "no"), "no": ("false", "yes")}
_REMARK = re.compile(r" [(\[][^()\[\]]*[a-z]{2} [a-z]{2}[^()\[\]]*[)\]]$")  # several words in brackets at the end
_LONGEST_SPELLING = 12  # words


def read_reaction(scheme: Scheme, asking: Asking) -> Fields | None:
    lines = [re.sub(r"^[\w ]+: ", "", SENTENCE_END.split(point.text)[0]).strip(" .") for point in scheme.points]
    lines = [_REMARK.sub("", line) for line in lines]
    is_asked = re.search(r"equation|reaction|balance", asking.text, re.I) and not asking.wants_calculation
    if not all(
        is_reaction(line) or (is_asked and len(ARROW.findall(line)) == 1 and not re.search("=(?!>)", line))
        for line in lines
    ):
        return None
    every = (*lines, *filter(is_reaction, scheme.allowed))
    text, *also = [re.sub(r" *(?<![<-])-+(?:[\w ]+-+)?> *", " → ", line) for line in every]
    return {"expectations": [{"text": text, "also": also, "form": FormKind.REACTION.value}]}


def read_word_formula(scheme: Scheme, asking: Asking) -> Fields | None:
    """Any rearrangement will do, and so will the symbols if the key gives them."""
    lines = (*(point.text.strip(" .") for point in scheme.points), *scheme.allowed)
    formulas = [one for line in lines for one in _formulas(line)]
    own = [one for point in scheme.points for one in _formulas(point.text)]
    if not (asking.wants_formula and any(map(quantities_of, own)) and all("=" in one for one in own)):
        return None
    text, *also = [one for one in formulas if "=" in one]
    return {"expectations": [{"text": text, "also": also, "form": FormKind.ALGEBRA.value}]}


def _formulas(line: str) -> list[str]:
    """A slash parts two formulas only if the second starts right after it."""
    return re.split(r" or | OR | / (?=[^=/]+=)(?<!= )", line)


def read_option(scheme: Scheme, asking: Asking) -> Fields | None:
    """One of the question's lettered choices, by its letter or its words."""
    found = re.fullmatch(r"\(?([a-fA-F])\b[-–.:)( ]*(.*?)[). ]*", scheme.points[0].text)
    option = asking.options.get(found[1].lower()) if found and len(scheme.points) == 1 else None
    if not (found and option and found[2].lower() in ("", option.lower())):
        return None
    return {"expectations": [{"text": found[1].upper(), "also": [option], "form": FormKind.NAME.value}]}


def read_pairs(scheme: Scheme, asking: Asking) -> Fields | None:
    """A matching exercise: "1-b, 2-c, 3-a"."""
    text = ", ".join(point.text for point in scheme.points)
    form = {"kind": FormKind.LIST.value, "items": ["".join(pair) for pair in PAIR.findall(text)]}
    return {"expectations": [{"text": text, "form": form}]} if PAIRS.fullmatch(text) else None


def read_remainder(scheme: Scheme, asking: Asking) -> Fields | None:
    """The r of "3 r 2" is no variable."""
    text = scheme.points[-1].text.rpartition("= ")[2]
    is_division = REMAINDER.match(text) and re.search("divi|÷|/|share|remainder", asking.text, re.I)
    return {"expectations": [named(text, scheme.allowed, FormKind.NAME, asking)]} if is_division else None


def read_date(scheme: Scheme, asking: Asking) -> Fields | None:
    text = without_brackets(scheme.points[0].text).strip(" .")
    if years := _YEARS.fullmatch(text):
        form = {"kind": "sequence", "items": [years[1] + years[2], (years[3] or years[1]) + years[4]]}
    elif _DATE.fullmatch(text):
        form = {"kind": "list", "items": re.findall(r"\d+|[A-Z][a-z]+", text)}
    else:
        return None
    return {"expectations": [{"text": text, "form": form}]} if len(scheme.points) == 1 else None


def read_calculation(scheme: Scheme, asking: Asking) -> Fields | None:
    """The marks for each step go to the result, and the summary is the working."""
    points = _without_consolation(scheme.points, asking)
    text = _as_working(points)
    if _is_list_of_numbers(text, asking):
        return None
    found = [] if asks_for_spelling(asking.text) else worked(text, scheme.allowed, scheme.notes, asking)
    if len(found) != 1:
        return {"expectations": found} if found else None
    [result] = found
    if scheme.says(notes.SHOW_WORKING) and result["form"]["kind"] == FormKind.NUMBER:
        result["form"]["needs_working"] = True
    steps = [*result["form"]["working"], result["text"]]
    if "=".join(steps[-2:]).replace(" ", "") in re.sub(r"\s", "", text).replace("≈", "="):
        steps[-2:] = [" = ".join(steps[-2:])]
    marks = sum(point.marks for point in points)
    return {"expectations": [result | {"marks": marks}], "summary": punctuated("; ".join(steps))}


def _as_working(points: list[Point]) -> str:
    """A unit with a mark of its own goes on the line of its number."""
    return "".join((" " if is_unit(point.text) else "\n") + point.text for point in points).strip()


def _without_consolation(points: list[Point], asking: Asking) -> list[Point]:
    """After the result, "1 mark for 12" is for a student who misses it."""
    first = list(takewhile(lambda point: not point.is_awarded, points))
    results = worked(_as_working(first), (), (), asking) if 0 < len(first) < len(points) else []
    is_final = results and (kinds_of(results) == {FormKind.NUMBER} or not asking.wants_calculation)
    return first if is_final else points


def _is_list_of_numbers(text: str, asking: Asking) -> bool:
    """Factors or primes, each of which is a point."""
    numbers = re.split(",? and |, ", text.strip(" ."))
    is_listed = len(set(numbers)) == len(numbers) > 2 and all(map(str.isdecimal, numbers))
    return is_listed and asking.wants_several and not asking.wants_calculation


def read_name(scheme: Scheme, asking: Asking) -> Fields | None:
    """Where the question asks only for a name, what follows it in the key is a remark."""
    text, *rest = re.split(rf"{SENTENCE_END.pattern}| [-–—] (?=[a-z])", scheme.points[0].text)
    text = text if asking.wants_several else without_gloss(text.strip(" ."), asking)
    text = re.sub(r"^([A-Z]\w+), ([A-Z]\w+)$", r"\1 (\2)", text.strip(" .")).replace("; ", " / ")  # "Paris, France"
    is_whole = not rest and len(scheme.points) == 1
    is_true_or_false = text.lower() in ("true", "false") and not (
        asking.wants_explanation or "correct" in asking.text.lower()
    )
    if (is_whole or is_true_or_false) and text.lower() in _VERDICTS:
        same, opposite = _VERDICTS[text.lower()]
        wrong = {"text": opposite, "form": FormKind.NAME.value}
        return {"expectations": [named(text, [same], FormKind.NAME, asking)], "misconceptions": [wrong]}
    if asks_for_spelling(asking.text) or scheme.says(notes.EXACT_SPELLING):
        kind = FormKind.SPELLING if _is_all_spelling(text, asking) else None
    elif (is_name(text) or is_unit(text)) and not asking.wants_explanation and not _EVERY_SIGN_COUNTS.fullmatch(text):
        is_symbol = len(text) == 1 or (asking.wants_symbol and is_in_symbols(text))
        kind = FormKind.NAME if is_symbol or is_proper([text], asking) else FormKind.TERM
    else:
        kind = None
    is_enough = is_whole or asking.wants_name or kind is FormKind.SPELLING
    return {"expectations": [named(text, scheme.allowed, kind, asking)]} if kind and is_enough else None


def _is_all_spelling(text: str, asking: Asking) -> bool:
    """And not a sentence about it, such as "The past tense of go is went"."""
    repeats_question = mentions(text, " ".join(content_words(asking.text)[-1:]))
    return len(text.split()) <= _LONGEST_SPELLING and not (repeats_question and re.search(r"\b(?:is|are)\b", text))
