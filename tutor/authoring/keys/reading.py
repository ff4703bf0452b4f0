"""Choosing how a key is to be read. The first reader that knows its kind takes it, and the rest is prose."""

import re
from collections.abc import Callable
from dataclasses import replace

from tutor.authoring.claims.overlap import is_given, mentions
from tutor.authoring.claims.sentences import whole_answer
from tutor.authoring.claims.split import split_claims
from tutor.authoring.keys import notes
from tutor.authoring.keys.alternatives import distinct, outside_brackets, unquoted, without_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.items import items_of, sequence
from tutor.authoring.keys.key import Fields, Key
from tutor.authoring.keys.maths import worked
from tutor.authoring.keys.rulings import with_rulings, with_swaps
from tutor.authoring.keys.scheme import SENTENCE_END, Point, Scheme, read_scheme
from tutor.authoring.keys.shorthand import ARROW, without_html, written_out
from tutor.authoring.keys.worded import is_name, is_proper, named, phrased
from tutor.lsa.words import content_words
from tutor.markup import plain
from tutor.matching.forms import reactions
from tutor.matching.forms.words.names import asks_for_spelling
from tutor.matching.verdict import FormKind
from tutor.text import punctuated

_MONTH = "(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber"
_DATE = re.compile(rf"(?:\d{{1,2}}(?:st|nd|rd|th)? (?:of )?)?(?:{_MONTH})(?: \d{{1,2}}(?:st|nd|rd|th)?)?,? \d{{3,4}}")
_YEARS = re.compile(r"([12]\d)(\d\d) ?(?:[-–—]|to) ?([12]\d)?(\d\d)")
_SENTENCE = re.compile(r"(?:The|An?|It|They|This|There)(?: (?!then )[\w'’,-]+){2,60} [a-z]+\.")
_VERDICTS = {"true": ("yes", "no"), "false": ("no", "yes"), "yes": ("true", "no"), "no": ("false", "yes")}
_LONGEST_TAG = 3  # words, as in "any two from"
_LONGEST_SPELLING = 12  # words


def read_key(cell: str, ask: str = "") -> Key:
    """The parts of a question, from the teacher's answer to it. No hints or prompts are made."""
    cell, asking = without_html(cell, ask).strip(), Asking(plain(without_html(ask)))
    scheme = read_scheme(cell if "`" in cell else plain(cell), asking.text)
    if "`" in cell or not scheme.points:  # code, or nothing but what looks like notes
        return _prose(cell, Scheme(), asking)
    scheme = with_swaps(scheme)
    is_plain = not (scheme.notes or scheme.total or any(point.marks for point in scheme.points))
    is_sentence = is_plain and bool(_SENTENCE.fullmatch(cell))
    for read in (_calculation,) if is_sentence else _READERS:
        if fields := read(scheme, asking):
            return Key(with_rulings(fields, scheme, asking), _remarks(fields, scheme))
    if scheme.need:  # "Any one of the bulbs will do" is a sentence
        return _prose(cell, Scheme(), asking)
    lines = (f"{'- ' * point.is_listed}{point.text}" for point in scheme.points)
    return _prose(cell if is_plain else "\n".join(lines), scheme, asking)


def _prose(text: str, scheme: Scheme, asking: Asking) -> Key:
    text = text if "`" in text else written_out(text, asking.text)
    claims = split_claims(text, asking.text)
    new = [claim for claim in claims if not is_given(claim, asking.text)] or claims
    fields: Fields = {"expectations": [{"text": claim} for claim in new], "summary": whole_answer(text)}
    for note in (note for point in scheme.points for note in point.allowed):
        nearest = max(
            reversed(fields["expectations"]),
            key=lambda one: len({*content_words(note)} & {*content_words(one["text"])}),
        )
        nearest["also"] = distinct([*nearest.get("also", ()), *unquoted(note)])
    remarks = [f"{claim!r} is not expected: the question says it." for claim in claims if claim not in new]
    return Key(with_rulings(fields, scheme, asking), [*remarks, *_remarks(fields, scheme)], is_prose=not scheme.notes)


def _remarks(fields: Fields, scheme: Scheme) -> list[str]:
    """The longer things in the cell that students will not see, in case one of them is part of the answer."""
    kept = {*content_words(str(fields))}
    sentences = (without_brackets(one) for point in scheme.points for one in SENTENCE_END.split(point.text))
    unused = [one for one in sentences if 2 * len(kept.intersection(words := content_words(one))) < len(set(words))]
    return [
        f"{text!r} is read as a note to the marker, and students will not see it."
        for text in dict.fromkeys([*scheme.notes, *unused])
        if len(text.split()) > _LONGEST_TAG and not notes.RULING.match(text)
    ]


def _expectation(point: Point, asking: Asking, is_proper: bool = False) -> Fields:
    """One point among several."""
    text = point.text.strip(" .")
    kind = FormKind.NAME if is_proper else FormKind.SPELLING if asks_for_spelling(asking.text) else FormKind.TERM
    is_term = is_name(text) and (not asking.wants_explanation or is_proper or " " not in without_brackets(text))
    number = worked(text, point.allowed, (), asking) if not re.fullmatch(r"\d+ [a-z ]+s", text) or point.marks else []
    found = (
        number[0]
        if len(number) == 1
        else named(text, point.allowed, kind, asking)
        if is_term
        else phrased(text, point.allowed, asking)
    )
    return found | {"marks": point.marks, "group": point.group, "is_dependent": point.is_dependent}


def _expectations(points: list[Point], asking: Asking) -> list[Fields]:
    texts = [point.text for point in points]
    are_proper = all(map(is_name, texts)) and is_proper(texts, asking)
    return [_expectation(point, asking, are_proper) for point in points]


def _choice(scheme: Scheme, asking: Asking) -> Fields | None:
    """Any N of M: as the key says, or as the question does where the key lists more than it asks for."""
    groups = {
        name: [one for one in scheme.points if one.group == name]
        for name in dict.fromkeys(one.group for one in scheme.points)
    }
    each = scheme.each or min((point.marks for point in scheme.points if point.marks), default=1)
    by_marks = int((scheme.most or (asking.marks if any(point.marks for point in scheme.points) else 0)) / each)
    is_said = bool(scheme.need or scheme.most)
    items: list[Point] = []
    need: dict[str, int] = {}
    for name, points in groups.items():
        is_open = name in scheme.need or not scheme.need
        number = (
            scheme.need.get(name)
            or (asking.count if len(groups) > 1 else by_marks or asking.count)
            or int(name in scheme.need)
        )
        some = items_of(points, 0 if is_said else number) if is_open else points
        is_list = (
            is_said
            or len(groups) > 1
            or all(one.is_listed or one.marks for one in some)
            or not _is_sentence(points, some)
        )
        items += some
        need |= {name: number} if is_open and is_list and 0 < number < len(some) else {}
    if not need and not (is_said and len(items) > 1 and len(items) >= sum(scheme.need.values())):
        return None
    if len(groups) == 1:
        items, need = [replace(item, group="") for item in items], dict(zip([""], need.values(), strict=False))
    return {"expectations": _expectations(items, asking), "need": need}


def _is_sentence(points: list[Point], items: list[Point]) -> bool:
    """Whether what looks like a list may be only a sentence with commas in it."""
    is_parted = len(points) > 1 or len(re.findall(" / |;", points[0].text)) >= max(len(items) - 1, 2)
    is_wrapped = len(points) > 1 and any(point.text.endswith(".") for point in points)
    return (
        is_wrapped
        or not (is_parted or all(is_name(item.text) for item in items))
        or (" and " in points[0].text and len(items) == 2)
    )


def _reaction(scheme: Scheme, asking: Asking) -> Fields | None:
    lines = [re.sub(r"^[\w ]+: ", "", SENTENCE_END.split(point.text)[0]).strip(" .") for point in scheme.points]
    is_asked = re.search(r"equation|reaction|balance", asking.text, re.I)
    if not all(reactions.is_reaction(line) or (is_asked and len(reactions.ARROW.findall(line)) == 1) for line in lines):
        return None
    allowed = [note for point in scheme.points for note in point.allowed if reactions.is_reaction(note)]
    text, *also = [re.sub(r" *(?<![<-])-+(?:[\w ]+-+)?> *", " → ", line) for line in (*lines, *allowed)]
    return {"expectations": [{"text": text, "also": also, "form": FormKind.REACTION.value}]}


def _date(scheme: Scheme, asking: Asking) -> Fields | None:
    text = without_brackets(scheme.points[0].text).strip(" .")
    if years := _YEARS.fullmatch(text):
        form = {"kind": "sequence", "items": [years[1] + years[2], (years[3] or years[1]) + years[4]]}
    elif _DATE.fullmatch(text):
        form = {"kind": "list", "items": re.findall(r"\d+|[A-Z][a-z]+", text)}
    else:
        return None
    return {"expectations": [{"text": text, "form": form}]} if len(scheme.points) == 1 else None


def _order(scheme: Scheme, asking: Asking) -> Fields | None:
    is_chain = len(
        re.findall(rf"{ARROW.pattern}|\bthen\b", "\n".join(one.text for one in scheme.points))
    ) > 1 and not re.search(r"[↑↓=]|\bwhy\b", scheme.points[0].text + asking.text.lower())
    if scheme.says(notes.ANY_ORDER) or not ((is_said := asking.wants_order or scheme.says(notes.IN_ORDER)) or is_chain):
        return None
    items = items_of(scheme.points, asking.count, ordered=True)
    are_names = all(is_name(item.text) for item in items)
    is_working = any("=" in item.text for item in items)
    if (
        len(items) < 2
        or is_working
        or not (is_said or (are_names and not asking.wants_explanation))
        or (len(items) == 2 and not are_names)
    ):
        return None
    return {"expectations": [sequence(items, asking) | {"marks": sum(item.marks for item in items)}]}


def _calculation(scheme: Scheme, asking: Asking) -> Fields | None:
    text = "\n".join(point.text for point in scheme.points)
    if asks_for_spelling(asking.text):
        return None
    found = worked(text, [note for point in scheme.points for note in point.allowed], scheme.notes, asking)
    if len(found) != 1:
        return {"expectations": found} if found else None
    [result] = found
    form = result["form"]
    form |= {"needs_working": True} if scheme.says(notes.SHOW_WORKING) and form["kind"] == FormKind.NUMBER else {}
    steps = [*form["working"], result["text"]]
    if len(steps) > 1 and f"{steps[-2]} = {steps[-1]}".replace(" ", "") in re.sub(r"\s", "", text).replace("≈", "="):
        steps[-2:] = [f"{steps[-2]} = {steps[-1]}"]
    marks = sum(point.marks for point in scheme.points)
    return {"expectations": [result | {"marks": marks}], "summary": punctuated("; ".join(steps))}


def _marked_points(scheme: Scheme, asking: Asking) -> Fields | None:
    """Points that each have their marks. A line with none, after them, is a remark."""
    marked = [point for point in scheme.points if point.marks]
    if scheme.each and not marked:
        marked = items_of(scheme.points, asking.count)
    last = max((place for place, point in enumerate(scheme.points) if point.marks), default=-1)
    points = (
        [*scheme.points[: last + 1], *(one for one in scheme.points[last + 1 :] if one.is_listed)]
        if last >= 0
        else marked
    )
    return {"expectations": _expectations(points, asking)} if len(points) > 1 else None


def _list(scheme: Scheme, asking: Asking) -> Fields | None:
    items = items_of(scheme.points, asking.count)
    while (
        len(items) > max(asking.count, 2)
        and not (is_name(items[-1].text) or items[-1].is_listed)
        and len(scheme.points) > 1
    ):
        items.pop()
    is_sure = asking.wants_several or len(scheme.points) > 1 or scheme.says(notes.ALL_NEEDED)
    has_commas = len(items) > 2 and not re.search("/| or ", without_brackets(scheme.points[0].text), re.I)
    is_all = not asking.wants_explanation or (asking.count > 1 and not SENTENCE_END.search(scheme.points[0].text))
    is_sure &= bool(asking.count or len(items) > 2 or "/" not in scheme.points[0].text)
    if len(items) < 2 or not (is_all and (is_sure or has_commas) and all(is_name(item.text) for item in items)):
        return None
    return {"expectations": _expectations(items, asking)}


def _name(scheme: Scheme, asking: Asking) -> Fields | None:
    text, *rest = SENTENCE_END.split(scheme.points[0].text)
    text = re.sub(r"^([A-Z]\w+), ([A-Z]\w+)$", r"\1 (\2)", text.strip(" .")).replace("; ", " / ")  # "Paris, France"
    allowed = [note for point in scheme.points for note in point.allowed]
    is_whole = not rest and len(scheme.points) == 1
    if text.lower() in _VERDICTS and is_whole:
        same, other = _VERDICTS[text.lower()]
        return {
            "expectations": [named(text, [same], FormKind.NAME, asking)],
            "misconceptions": [{"text": other, "form": "name"}],
        }
    if (
        (asks_for_spelling(asking.text) or scheme.says(notes.EXACT_SPELLING))
        and is_whole
        and len(text.split()) <= _LONGEST_SPELLING
    ):
        is_sentence = re.search(r"\b(?:is|are|was|were)\b", text) and mentions(
            text, " ".join(content_words(asking.text)[-1:])
        )
        return None if is_sentence else {"expectations": [named(text, allowed, FormKind.SPELLING, asking)]}
    is_cased = re.fullmatch(r"(?:([a-zA-Z])(?i:\1))+|O\(.*\)|\[.*\]", text)  # Aa, O(n), [0, 5]: every sign counts
    if asking.wants_explanation or is_cased or not is_name(text) or not (is_whole or asking.wants_name):
        return None
    kind = FormKind.NAME if len(text) == 1 or is_proper([text], asking) else FormKind.TERM
    return {"expectations": [named(text, allowed, kind, asking)]}


def _chain(scheme: Scheme, asking: Asking) -> Fields | None:
    """Causes joined by arrows. The question often gives the first link or the last."""
    if not any(
        re.search(rf"{ARROW.pattern}|[↑↓]|[a-z]{{4}} \+ [A-Za-z]{{4}}", without_brackets(point.text))
        for point in scheme.points
    ):
        return None
    links = [
        link
        for point in scheme.points
        for link in outside_brackets(point.text.strip(" ."), rf"{ARROW.pattern}|{SENTENCE_END.pattern}|; ")
    ]
    wanted = [link for place, link in enumerate(links) if not _is_premise(link, asking, place, len(links))] or links
    parts = [part for link in wanted for part in outside_brackets(link, r" \+ ")]
    shown = [phrased(link.replace(" + ", " and "), (), asking)["text"] for link in links]
    return {"expectations": [phrased(part, (), asking) for part in parts], "summary": punctuated(", so ".join(shown))}


def _is_premise(link: str, asking: Asking, place: int, links: int) -> bool:
    bare = without_brackets(link)
    words = re.sub(r" go(?:es)? (?:up|down)$", "", written_out(bare, asking.text))
    is_bare_change = bool(re.fullmatch(r"\S+ ?[↑↓]|[↑↓] ?\S+", bare))
    is_at_an_end = links > 2 and place in (0, links - 1)
    return is_at_an_end and (
        mentions(asking.text, words) or (is_bare_change and not place) or (" " not in bare and bool(place))
    )


def _noted_point(scheme: Scheme, asking: Asking) -> Fields | None:
    """Points in note form that have no marks: they have alternatives or rulings, and are not sentences."""
    is_noted = any(point.allowed or re.search(r"[a-z] (?:/|OR) [a-z]", point.text) for point in scheme.points)
    if not is_noted or any(SENTENCE_END.search(point.text) for point in scheme.points):
        return None
    points = items_of(scheme.points) if ";" in scheme.points[0].text else scheme.points
    return {"expectations": [phrased(point.text, point.allowed, asking) for point in points]}


_READERS: tuple[Callable[[Scheme, Asking], Fields | None], ...] = (
    lambda scheme, asking: _choice(scheme, asking) if scheme.need else None,
    _reaction,
    _date,
    _order,
    _calculation,
    _choice,
    _marked_points,
    _list,
    _name,
    _chain,
    _noted_point,
)
