"""Keys with several points: any N of them, each with its marks, all of a list, or all in order."""

import re
from dataclasses import replace

from tutor.authoring.keys import notes
from tutor.authoring.keys.alternatives import without_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields
from tutor.authoring.keys.kinds.items import halves, items_of, sequence
from tutor.authoring.keys.kinds.maths import worked
from tutor.authoring.keys.kinds.worded import is_name, is_proper, named, phrased, without_gloss
from tutor.authoring.keys.scheme import SENTENCE_END, Point, Scheme
from tutor.authoring.keys.shorthand import ARROW
from tutor.language.syntax.parsing.habits import verb_share
from tutor.language.words.lexicon import verb_tags
from tutor.matching.forms.words.names import asks_for_spelling
from tutor.matching.verdict import FormKind


def read_stated_choice(scheme: Scheme, asking: Asking) -> Fields | None:
    """A key that says "any two from" is that, whatever else it looks like."""
    return read_choice(scheme, asking) if scheme.need else None


def read_choice(scheme: Scheme, asking: Asking) -> Fields | None:
    """Any N of M: as the key says, or as the question does where the key lists more than it asks for."""
    groups = list(dict.fromkeys(point.group for point in scheme.points))
    is_stated = bool(scheme.need or scheme.most)
    items: list[Point] = []
    need: dict[str, int] = {}
    for group in groups:
        points = [point for point in scheme.points if point.group == group]
        number = _needed(group, scheme, asking, is_only=len(groups) == 1)
        is_a_list = group in scheme.need or not scheme.need
        some = items_of(points, 0 if is_stated else number, is_choice=is_stated) if is_a_list else points
        name = group if len(groups) > 1 else ""
        items += [replace(item, group=name) for item in some]
        if 0 < number < len(some) and (is_stated or name or _is_a_list(points, some)):
            need[name] = number
    needs_all = is_stated and len(items) >= max(2, sum(scheme.need.values()))
    return {"expectations": _expectations(items, asking), "need": need} if need or needs_all else None


def _needed(group: str, scheme: Scheme, asking: Asking, is_only: bool) -> int:
    """How many of a group's points make a full answer; 0 if nothing says that fewer than all will do."""
    if scheme.need and group not in scheme.need:
        return 0
    marks = [point.marks for point in scheme.points if point.marks]
    total = scheme.most or (asking.marks if marks else 0)
    by_marks = int(total / (scheme.each or min(marks, default=1))) if is_only else 0
    return scheme.need.get(group) or by_marks or asking.count or int(group in scheme.need)


def _is_a_list(points: list[Point], items: list[Point]) -> bool:
    """And not a paragraph, or a sentence with commas in it."""
    if all(item.is_listed or item.marks for item in items):
        return True
    if len(points) > 1:
        return not any(point.text.endswith(".") for point in points)
    is_parted = len(re.findall(" / |;", points[0].text)) >= max(len(items) - 1, 2)
    is_pair = len(items) == 2 and " and " in points[0].text
    return (is_parted or _are_names(items)) and not is_pair


def read_order(scheme: Scheme, asking: Asking) -> Fields | None:
    """Order counts if the question or a note says so, or if the key joins names with arrows or "then"."""
    text = "\n".join(point.text for point in scheme.points)
    is_stated = asking.wants_order or scheme.says(notes.IN_ORDER)
    is_chain = len(re.findall(rf"{ARROW.pattern}|\bthen\b", text)) > 1 and not asking.wants_causes
    if scheme.says(notes.ANY_ORDER) or re.search("[↑↓]|=(?!>)", text) or not (is_stated or is_chain):
        return None
    items = items_of(scheme.points, asking.count, ordered=True)
    if len(items) < 2 or not (_are_names(items) or (len(items) > 2 and (is_stated or asking.wants_name))):
        return None
    return {"expectations": [sequence(items, asking) | {"marks": sum(item.marks for item in items)}]}


def read_marked_points(scheme: Scheme, asking: Asking) -> Fields | None:
    """Points that each have their marks. Among them, a line with no mark and no bullet is a remark."""
    last = max((place for place, point in enumerate(scheme.points) if point.marks), default=None)
    if last is None:
        points = items_of(scheme.points, asking.count) if scheme.each else []
    else:
        is_usual = 2 * sum(bool(point.marks) for point in scheme.points) > last + 1
        unmarked = [] if is_usual else scheme.points[:last]
        points = [point for point in scheme.points if point.marks or point.is_listed or point in unmarked]
    return {"expectations": _expectations(_parted(points, keeps_names=True), asking)} if len(points) > 1 else None


def read_halves(scheme: Scheme, asking: Asking) -> Fields | None:
    """Points joined by AND. Each half has its own marks, unless the key gives one mark for both."""
    if not any(map(halves, scheme.points)):
        return None
    is_one_mark = (scheme.total or asking.marks) == 1
    return {"expectations": _expectations(_parted(scheme.points, is_one_mark), asking)}


def _parted(points: list[Point], keeps_names: bool) -> list[Point]:
    """Each half of an AND as a point. Names can be checked as one list, and clauses cannot."""
    both = ((point, halves(point)) for point in points)
    return [
        one
        for point, parts in both
        for one in (parts if parts and not (keeps_names and _are_short(parts)) else [point])
    ]


def _are_short(parts: list[Point]) -> bool:
    return all(is_name(one.text) or len(without_brackets(one.text).split()) <= 2 for one in parts)


def read_list(scheme: Scheme, asking: Asking) -> Fields | None:
    items, line = items_of(scheme.points, asking.count), scheme.points[0].text
    while (
        len(items) > max(asking.count, 2) and scheme.points[1:] and not (items[-1].is_listed or _are_names(items[-1:]))
    ):
        items.pop()  # a remark on a line of its own
    items = [replace(item, text=without_gloss(item.text, asking)) for item in items]
    is_as_asked = len(items) == asking.count > 2 and not asking.wants_explanation and not line.endswith(".")
    is_wanted = asking.wants_several or len(scheme.points) > 1 or scheme.says(notes.ALL_NEEDED)
    has_slash = re.search("/| or ", without_brackets(line), re.I)  # then they may be names for one thing
    is_list = (is_wanted and (asking.count > 1 or len(items) > 2)) if has_slash else is_wanted or len(items) > 2
    is_all = not asking.wants_explanation or (asking.count > 1 and not SENTENCE_END.search(line))
    if len(items) > 1 and (is_as_asked or (is_list and is_all and _are_names(items))):
        return {"expectations": _expectations(items, asking)}
    return None


def _are_names(items: list[Point]) -> bool:
    return all(is_name(item.text) for item in items)


def _is_action(text: str, asking: Asking) -> bool:
    """Half of a term earns nothing, but "goggles" may do for "wear goggles"."""
    verb = text.lower().partition(" ")[0]
    return asking.wants_actions and bool(verb_tags(verb) & {"VB", "VBG", "VBZ"}) and verb_share(verb) > 0.5


def _expectations(points: list[Point], asking: Asking) -> list[Fields]:
    are_proper = _are_names(points) and is_proper([point.text for point in points], asking)
    kind = FormKind.NAME if are_proper else FormKind.SPELLING if asks_for_spelling(asking.text) else FormKind.TERM
    return [
        _expectation(point, kind, asking)
        | {"marks": point.marks, "group": point.group, "is_dependent": point.is_dependent}
        for point in points
    ]


def _expectation(point: Point, kind: FormKind, asking: Asking) -> Fields:
    """In an explanation, two words such as "population growth" are a point that may be put in any way."""
    text = point.text.strip(" .")
    is_feature = re.fullmatch(r"\d+ [a-z ]+s", text) and not point.marks  # "14 lines"
    is_item = text.isdecimal() and not point.marks  # of a list, in which one number too many counts against it
    if not (is_feature or is_item) and len(results := worked(text, point.allowed, (), asking)) == 1:
        return results[0]
    if parts := halves(point):
        text = text.replace(" AND ", " and ")
        if _are_short(parts):
            return sequence(parts, asking, FormKind.LIST) | {"text": phrased(text, (), asking)["text"]}
        return phrased(text, point.allowed, asking)
    is_point = (asking.wants_explanation or _is_action(text, asking)) and " " in without_brackets(text)
    if is_name(text) and (kind is FormKind.NAME or not is_point):
        return named(text, point.allowed, kind, asking)
    return phrased(text, point.allowed, asking)
