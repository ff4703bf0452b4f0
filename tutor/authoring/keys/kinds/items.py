"""Keys that list several things: any N of them, all of them, or all in order."""

import re
from dataclasses import replace

from tutor.authoring.keys.alternatives import QUOTED, either, outside_brackets, phrase_wordings, without_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields
from tutor.authoring.keys.kinds.worded import is_name, name_wordings, with_formulas
from tutor.authoring.keys.scheme import SENTENCE_END, Point
from tutor.authoring.keys.shorthand import ARROW
from tutor.authoring.keys.vocabulary import is_marker_talk
from tutor.language.words.lexicon import stem
from tutor.language.words.tokens import content_words
from tutor.matching.forms.words.said import spelt_in_full
from tutor.matching.verdict import FormKind

_STEPS = rf"{ARROW.pattern}| [<>] |[,;]? (?:and )?then "
_SEMICOLONS = r";(?: and| or)?"
_COMMAS = r",(?!\d{3}\b)(?: and | or )?"
_SLASHES = r" [/|] | OR "
_DASH = re.compile(" [-–—]+ ")
_RANK = r"(?:st|nd|rd|th):?"
_LINK = re.compile(r"^(?:(?:and|also|then|first(?:ly)?|next|finally|lastly|step \d:?|e\.?g\.?|such as),? )+", re.I)
_INTRODUCTION = re.compile(r"^[^:,;()]{1,60}: (?=[^:]+$)")
_GOES_ON = re.compile(r"(?:Also|And|Plus|Or|Others(?: are| include)?)[,:]? ")
_LONGEST_ITEM = 12  # words, where each sentence is an item


def items_of(points: list[Point], count: int = 0, ordered: bool = False, is_choice: bool = False) -> list[Point]:
    """The listed things, one a line or all on one. Remarks after the list are left out.

    `count` is how many the question asks for, which settles whether "salt and pepper" is one thing or two.
    With `is_choice`, an answer that the key allows and that is like no item is one more to choose from.
    """
    listed = [point for point in points if point.is_listed or point.marks]
    points = listed if len(listed) > 1 else points
    line = spelt_in_full(points[0].text)
    first, *later = [one.strip(" .") for one in SENTENCE_END.split(line)]
    ways = _ways_to_part(first, ordered)
    if len(ways[0]) > 2:
        ways = _ways_to_part(_INTRODUCTION.sub("", first), ordered)
    if len(points) > 1 and (points is listed or len(ways[0]) < 3):
        return [replace(point, text=_first_sentence(point.text)) for point in points]
    texts = next((way for way in ways if len(way) == count > 1), ways[0])
    if len(texts) > 2 and not _DASH.search("".join(texts[:-1])):  # a remark on the whole list
        texts = [*texts[:-1], _DASH.split(texts[-1])[0]]
    if len(texts) > 2 and is_marker_talk(texts[-1], ""):  # "..., or any other sensible idea"
        texts = texts[:-1]
    texts = _with_later_sentences(texts, first, later, count, ordered)
    if len(twins := outside_brackets(texts[-1].partition("(")[2].rstrip(")"), _COMMAS)) == len(texts) > 2:
        texts = [
            f"{without_brackets(text)} (or {twin})" for text, twin in zip(texts, twins, strict=True)
        ]  # a, b, c (x, y, z)
    ranked = [found[1] for place, text in enumerate(texts, 1) if (found := re.match(rf"{place}{_RANK} (.+)", text))]
    texts = ranked if len(set(ranked)) == len(texts) > 1 else texts  # but not "1st class, 2nd class"
    allowed = [note for point in points for note in point.allowed]
    items = [replace(points[0], text=_LINK.sub("", text.strip()), marks=0, allowed=[]) for text in texts]
    others = []
    for note in allowed:
        nearest = _nearest(note, items)
        if is_choice and not _shared_words(note, nearest) and " for " not in note:
            others += [replace(nearest, text=text, allowed=[]) for text in _answers_in(note)]
        else:
            nearest.allowed.append(note)
    return [*items, *others]


def _nearest(note: str, items: list[Point]) -> Point:
    return max(reversed(items), key=lambda item: _shared_words(note, item))


def _shared_words(note: str, item: Point) -> int:
    return len({*map(stem, content_words(note))} & {*map(stem, content_words(item.text))})


def _answers_in(note: str) -> list[str]:
    """Those that commas or "and" part are different answers, and those that slashes part are one."""
    return QUOTED.findall(note) or (_ways_to_part(note, ordered=False)[0] if re.search(",| and ", note) else [note])


def _with_later_sentences(texts: list[str], first: str, later: list[str], count: int, ordered: bool) -> list[str]:
    """Each sentence may be an item ("Igneous. Sedimentary."), or go on with the list ("Also plasma and platelets")."""
    are_short = all(len(one.split()) <= _LONGEST_ITEM for one in (first, *later))
    is_a_list = len(texts) > 2 or len(texts) == count or all(map(is_name, texts))
    if (len(texts) == 1 and (ordered or are_short)) or (len(later) > 1 and are_short and not is_a_list):
        return [first, *later]
    more = (_ways_to_part(one[found.end() :], ordered)[0] for one in later if (found := _GOES_ON.match(one)))
    return [*texts, *(text for some in more if all(map(is_name, some)) for text in some)]


def _first_sentence(text: str) -> str:
    return _LINK.sub("", SENTENCE_END.split(text)[0]).strip(" .") or text


def _ways_to_part(line: str, ordered: bool) -> list[list[str]]:
    """The likeliest first."""
    commas = outside_brackets(line, _COMMAS) or [line]
    with_and = [*commas[:-1], *outside_brackets(commas[-1], r" and | & | or | \+ " if commas[1:] else " and | & ")]
    weak = sorted([with_and, outside_brackets(line, _SLASHES)], key=len, reverse=True)
    strong = [outside_brackets(line, one) for one in ([_STEPS, _SEMICOLONS] if ordered else [_SEMICOLONS])]
    others = [commas, outside_brackets(line, r"/| \+ | [-–] ")]
    others += [outside_brackets(line, " or ")] if line.count(" or ") > 1 else []
    return [way for way in (*strong, *weak, *others) if len(way) > 1] or [[line]]


def sequence(items: list[Point], asking: Asking, kind: FormKind = FormKind.SEQUENCE) -> Fields:
    """One expectation for all the items."""
    wordings = [_wordings(item, asking) for item in items]
    shown = [
        without_brackets(phrase_wordings(item.text)[0] if len(one) > 1 else one[0])
        for item, one in zip(items, wordings, strict=True)
    ]
    joint = "; " if any(len(one.split()) > 3 for one in shown) else ", "
    return {"text": joint.join(shown), "form": {"kind": kind.value, "items": [" / ".join(one) for one in wordings]}}


def halves(point: Point) -> list[Point]:
    """The parts of a point such as "lit splint AND squeaky pop", which needs them all. Any other point has none."""
    parts = outside_brackets(point.text.strip(" ."), " AND ")
    are_words = all(
        re.search("[a-z]{3}|[A-Z][a-z]?\\d", one) and not re.search(r"[=<>]|^gates?\b|\. ", one) for one in parts
    )
    if len(parts) < 2 or not are_words:
        return []
    found = [replace(point, text=one, marks=point.marks / len(parts), allowed=[]) for one in parts]
    for note in point.allowed:
        wordings = re.split(" (?i:and) ", note)
        for place, wording in enumerate(wordings if len(wordings) == len(found) else [note]):
            (found[place] if wording != note else _nearest(note, found)).allowed.append(wording)
    return found


def _wordings(item: Point, asking: Asking) -> list[str]:
    names = either(item.text) or [item.text]
    if not all(map(is_name, names)):
        return [*phrase_wordings(item.text), *item.allowed] or [item.text]
    wordings = [one for name in names for one in name_wordings(name, FormKind.TERM, asking)]
    return [*with_formulas(wordings, asking), *item.allowed]
