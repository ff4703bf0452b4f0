"""Applying what a key says to the marker: its marks, and the answers that it allows, refuses or ignores."""

import re
from dataclasses import replace

from tutor.authoring.keys.alternatives import distinct, unquoted
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields, kinds_of, short_name
from tutor.authoring.keys.notes import FOR_MARKER
from tutor.authoring.keys.scheme import Point, Scheme
from tutor.curriculum.schema import MAX_PER_QUESTION
from tutor.matching.verdict import FormKind, Label

_SWAP = re.compile(r"(.+) (?:for|instead of|in place of) ['\"“‘]?(.+?)['\"”’]?")
_PLACES = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2}
_FOR_POINT = re.compile(rf"(.+) for (?:the )?({'|'.join(_PLACES)}) (?:mark(?:ing point)?|point)", re.I)
_ANYTHING = re.compile(
    r"(?:any |other |all )+|(?:phonetic|minor|reasonable|reverse|converse|equivalent|either|in any)\b|.*spelling", re.I
)
_AROUND_AN_ANSWER = re.compile(r"^because (?:of )?|(?<=[a-z]{2})!+$", re.I)  # "NOT because it is nearer!", but "5!"
_WORDED = (FormKind.NAME, FormKind.TERM, FormKind.SPELLING)


def with_swaps(scheme: Scheme) -> Scheme:
    """The scheme with "allow disk for secondary storage" made a wording of each point that has those words."""
    points = [replace(point, allowed=[]) for point in scheme.points]
    for owner, point in zip(points, scheme.points, strict=True):
        for note in (one for one in point.allowed if not _ANYTHING.match(one) or re.search(r"\d", one)):
            if (aimed := _FOR_POINT.fullmatch(note)) and (place := _PLACES[aimed[2].lower()]) < len(points):
                points[place].allowed.append(aimed[1])
                continue
            swap = _SWAP.fullmatch(note)
            is_swapped = swap and [one for one in points if _swap_in(one, swap[2], unquoted(swap[1]), len(points))]
            owner.allowed += [] if is_swapped or FOR_MARKER.search(note) else [note]
    return replace(scheme, points=points)


def _swap_in(point: Point, old: str, new: list[str], points: int) -> bool:
    """Whether the point has the old words. If so, the new ones are now allowed in their place."""
    if not (found := re.search(rf"\b{re.escape(old)}\b", point.text, re.I)):
        return False
    before, after = point.text[: found.start()], point.text[found.end() :]
    if points == 1 and point.text.count(",") > 1:  # it is an item of a list on one line
        point.text = f"{before}{found[0]} (or {' / '.join(new)}){after}"
    else:
        point.allowed += [before + words + after for words in new]
    return True


def with_rulings(fields: Fields, scheme: Scheme, asking: Asking) -> Fields:
    """The question's fields with ids, marks and misconceptions. An ignored answer is graded as beside the point."""
    expectations = [dict(one) for one in fields["expectations"]]
    kinds = kinds_of(expectations)
    wanted = {text.lower() for one in expectations for text in (one["text"], *one.get("also", ()))}
    refused, ignored = (
        [one for note in some for one in _answers_in(note) if one.lower() not in wanted]
        for some in (scheme.refused, scheme.ignored)
    )
    is_computed = not kinds.isdisjoint((FormKind.NUMBER, FormKind.ALGEBRA, FormKind.REACTION))
    examples = [{"text": text, "label": Label.IRRELEVANT} for text in distinct(ignored)]
    examples += [{"text": text, "label": Label.CONTRADICTORY} for text in distinct(refused) if is_computed]
    share = _share(expectations, fields.get("need", {}), scheme, asking)
    for place, one in enumerate(expectations):
        one |= {
            "id": _new_id(one["text"], expectations[:place]),
            "marks": one.get("marks") or share,
            "examples": examples,
        }
        if one.pop("is_dependent", False) and place:
            one["depends_on"] = expectations[place - 1]["id"]
    kind = FormKind.NAME if kinds <= set(_WORDED) else FormKind.PHRASE
    kind = FormKind.SPELLING if kinds == {FormKind.SPELLING} else kind  # or "children" would pass for "childs"
    wrong = [{"id": short_name(text), "text": text, "form": kind.value} for text in refused if not is_computed]
    return fields | {
        "expectations": expectations,
        "misconceptions": [*fields.get("misconceptions", ()), *wrong][:MAX_PER_QUESTION],
    }


def _answers_in(note: str) -> list[str]:
    return [_AROUND_AN_ANSWER.sub("", one) for one in unquoted(note)]


def _share(expectations: list[Fields], need: dict[str, int], scheme: Scheme, asking: Asking) -> float:
    """The marks of a point that has none of its own: its share of the whole, if that is in whole or half marks."""
    needed = sum(need.values()) + sum(one.get("group", "") not in need for one in expectations)
    share = (scheme.total or asking.marks) / needed
    return scheme.each or (share if share and (2 * share).is_integer() else 1)


def _new_id(text: str, earlier: list[Fields]) -> str:
    name = short_name(text) or "answer"
    return f"{name}-{len(earlier) + 1}" if any(one["id"] == name for one in earlier) else name
