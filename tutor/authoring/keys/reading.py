"""Choosing how a key is to be read. The first reader that knows its kind takes it, and the rest is prose."""

import re

from tutor.authoring.claims.overlap import is_given
from tutor.authoring.claims.sentences import whole_answer
from tutor.authoring.claims.split import split_claims
from tutor.authoring.keys import notes
from tutor.authoring.keys.alternatives import BRACKETS, distinct, unquoted, without_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.codes import tidied, without_codes
from tutor.authoring.keys.key import Fields, Key
from tutor.authoring.keys.kinds import jottings, several, single
from tutor.authoring.keys.rulings import with_rulings, with_swaps
from tutor.authoring.keys.scheme import SENTENCE_END, Scheme, read_scheme
from tutor.authoring.keys.shorthand import with_sides_in_full, without_html, written_out
from tutor.language.words.tokens import content_words, tokenize
from tutor.markup import plain

_READERS = (
    several.read_stated_choice,
    single.read_reaction,
    single.read_word_formula,
    single.read_option,
    single.read_pairs,
    single.read_remainder,
    single.read_date,
    several.read_order,
    single.read_calculation,
    several.read_choice,
    several.read_marked_points,
    several.read_halves,
    several.read_list,
    single.read_name,
    jottings.read_causes,
    jottings.read_alternatives,
)
_SENTENCE = re.compile(r"(?:The|An?|It|They|This|There)(?: (?!then )[\w'’,-]+){2,60} [a-z]+\.")
_ASIDE = re.compile(r"[^=+*/^]*(?:[a-z]{3}|[°%])[^=+*/^]*")
_EXAMPLE = re.compile(r"(?<=\.) (?:For example|For instance|[Ee]\.g\.),? .*?(?:\.(?= [A-Z])|$)")
_LONGEST_TAG = 3  # words, as in "any two from"


def read_key(cell: str, ask: str = "") -> Key:
    """The parts of a question, from the teacher's answer to it. No hints or prompts are made."""
    cell, asking = without_html(cell, ask).strip(), Asking(plain(without_html(ask)))
    cell = cell if "`" in cell else with_sides_in_full(tidied(cell)) or cell
    scheme = read_scheme(cell if "`" in cell else plain(cell), asking.text)
    if "`" in cell or not scheme.points:  # code, or nothing but what looks like notes
        return _prose(cell, Scheme(), asking)
    scheme = with_swaps(scheme)
    is_marked = scheme.total or any(point.marks for point in scheme.points)
    is_plain = not (scheme.notes or is_marked) and without_codes(cell) == cell
    is_sentence = is_plain and bool(_SENTENCE.fullmatch(cell))
    for read in (single.read_calculation,) if is_sentence else _READERS:
        if fields := read(scheme, asking):
            return Key(with_rulings(fields, scheme, asking), _remarks(fields, scheme))
    if any(scheme.need.values()) and not re.search("[:\n]", cell):  # "Any one of the bulbs will do" is a sentence
        return _prose(cell, Scheme(), asking)
    lines = (f"{'- ' * point.is_listed}{point.text}" for point in scheme.points)
    return _prose(cell if is_plain else "\n".join(lines), scheme, asking)


def _prose(text: str, scheme: Scheme, asking: Asking) -> Key:
    text = text if "`" in text else written_out(text, asking.text)
    claims = split_claims(text if asking.wants_example else _EXAMPLE.sub("", text), asking.text)
    new = [claim for claim in claims if not is_given(claim, asking.text)] or claims
    fields: Fields = {"expectations": list(map(_claim, new)), "summary": whole_answer(text)}
    for note in scheme.allowed:
        nearest = max(
            reversed(fields["expectations"]),
            key=lambda one: len({*content_words(note)} & {*content_words(one["text"])}),
        )
        nearest["also"] = distinct([*nearest.get("also", ()), *unquoted(note)])
    remarks = [f"{claim!r} is not expected: the question says it." for claim in claims if claim not in new]
    return Key(with_rulings(fields, scheme, asking), [*remarks, *_remarks(fields, scheme)], is_prose=not scheme.notes)


def _claim(text: str) -> Fields:
    """Words in brackets are optional. A formula or a denial in brackets is not."""
    asides = [aside[1] for aside in BRACKETS.finditer(text)]
    are_words = all(_ASIDE.fullmatch(one) and "not" not in tokenize(one) for one in asides)
    bare = without_brackets(text)
    return (
        {"text": text, "also": [bare]} if asides and are_words and bare != text and "`" not in text else {"text": text}
    )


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
