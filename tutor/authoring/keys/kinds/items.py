"""Keys that list several things: any N of them, all of them, or all in order."""

import re
from dataclasses import replace

from tutor.authoring.keys.alternatives import either, outside_brackets, phrase_wordings, without_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields
from tutor.authoring.keys.kinds.worded import is_name, name_wordings
from tutor.authoring.keys.scheme import SENTENCE_END, Point
from tutor.authoring.keys.shorthand import ARROW
from tutor.authoring.keys.vocabulary import is_marker_talk
from tutor.matching.forms.words.said import spelt_in_full
from tutor.matching.verdict import FormKind

_STEPS = rf"{ARROW.pattern}| [<>] |[,;]? (?:and )?then "
_SEMICOLONS = r";(?: and| or)?"
_COMMAS = r",(?!\d{3}\b)(?: and | or )?"
_SLASHES = r" [/|] | OR "
_DASH = re.compile(" [-–—]+ ")
_RANK = r"(?:st|nd|rd|th):?"
_SIDES = re.compile(r"\bL ?(?:&|and|\+|/) ?R\b")
_LINK = re.compile(r"^(?:(?:and|then|first(?:ly)?|next|finally|lastly|step \d:?),? )+", re.I)


def items_of(points: list[Point], count: int = 0, ordered: bool = False) -> list[Point]:
    """The listed things, one a line or all on one. Sentences after the list are remarks on it, and are left out.

    `count` is how many the question asks for, which settles whether "salt and pepper" is one thing or two.
    """
    listed = [point for point in points if point.is_listed or point.marks]
    points = listed if len(listed) > 1 else points
    ways = _ways_to_part(
        spelt_in_full(_SIDES.sub("left and right", SENTENCE_END.split(points[0].text)[0].strip(" ."))), ordered
    )
    if len(points) > 1 and (points is listed or len(ways[0]) < 3):
        return [replace(point, text=_first_sentence(point.text)) for point in points]
    texts = next((way for way in ways if len(way) == count > 1), ways[0])
    if len(texts) > 2 and not _DASH.search("".join(texts[:-1])):  # a remark on the whole list
        texts = [*texts[:-1], _DASH.split(texts[-1])[0]]
    if len(texts) > 2 and is_marker_talk(texts[-1], ""):  # "..., or any other sensible idea"
        texts = texts[:-1]
    if len(texts) == 1 and ordered:
        texts = SENTENCE_END.split(points[0].text.strip(" ."))
    if len(twins := outside_brackets(texts[-1].partition("(")[2].rstrip(")"), _COMMAS)) == len(texts) > 2:
        texts = [
            f"{without_brackets(text)} (or {twin})" for text, twin in zip(texts, twins, strict=True)
        ]  # a, b, c (x, y, z)
    ranked = [found[1] for place, text in enumerate(texts, 1) if (found := re.match(rf"{place}{_RANK} (.+)", text))]
    texts = ranked if len(set(ranked)) == len(texts) > 1 else texts  # but not "1st class, 2nd class"
    allowed = [note for point in points for note in point.allowed]
    items = [replace(points[0], text=_LINK.sub("", text.strip()), marks=0, allowed=[]) for text in texts]
    for note in allowed:  # with the item that it shares most words with; else it is one more
        words = set(note.lower().split())
        max(reversed(items), key=lambda item: len(words & set(item.text.lower().split()))).allowed.append(note)
    return items


def _first_sentence(text: str) -> str:
    return _LINK.sub("", SENTENCE_END.split(text)[0]).strip(" .") or text


def _ways_to_part(line: str, ordered: bool) -> list[list[str]]:
    """The likeliest first."""
    commas = outside_brackets(line, _COMMAS) or [line]
    with_and = [*commas[:-1], *outside_brackets(commas[-1], r" and | & | or | \+ " if commas[1:] else " and | & ")]
    weak = sorted([with_and, outside_brackets(line, _SLASHES)], key=len, reverse=True)
    strong = [outside_brackets(line, one) for one in ([_STEPS, _SEMICOLONS] if ordered else [_SEMICOLONS])]
    others = [commas, outside_brackets(line, r"/| \+ | [-–] ")]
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


def _wordings(item: Point, asking: Asking) -> list[str]:
    names = either(item.text) or [item.text]
    if not all(map(is_name, names)):
        return [*phrase_wordings(item.text), *item.allowed] or [item.text]
    return [*(one for name in names for one in name_wordings(name, FormKind.TERM, asking)), *item.allowed]
