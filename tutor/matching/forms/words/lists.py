"""A list, which wants every item, and a sequence, which wants them in order."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from rapidfuzz.distance import Postfix

from tutor.language.words.lexicon import lemmas, stem
from tutor.language.words.tokens import STOP_WORDS
from tutor.matching.forms import verdicts
from tutor.matching.forms.words.alike import same_root, same_word
from tutor.matching.forms.words.finding import occurrences, patterns, share_out, shown
from tutor.matching.forms.words.names import Read
from tutor.matching.forms.words.said import Said, Span
from tutor.matching.verdict import Form, FormKind, Label, Target, Verdict

_TERM_WORDS = 2  # an item with more content words is a step, which a student will put in words of their own
_AFTER = re.compile(
    r"(^|[.;,] )(?!\W*(?:and|then) )([^.;,]{1,80}?) (?:comes |is )?after (?!that|this|which|wards)([^.;,]{1,80})", re.I
)


def check_items(question: str, answer: str, wording: str, form: Form, read: Read, is_alone: bool) -> Verdict:
    """Unless the list `is_alone`, the answer's other names may be for the question's other points."""
    items = form.items
    said = Said.of(_in_order_meant(answer, items))
    places = _places(question, said, items, read)
    given = _given(question, items)
    is_spare = [is_given and sum(given) == 1 for is_given in given]  # as in "Starting from a nebula, ..."
    wanted = [place for place, spare in zip(places, is_spare, strict=True) if place is not None or not spare]
    found = [place for place in wanted if place is not None]
    if not found:
        return verdicts.absent("It has none of the items.")
    in_order = _longest_rise(found) if form.kind is FormKind.SEQUENCE else len(found)
    if in_order == len(wanted) and is_alone and _has_extras(question, said, found, form):
        return verdicts.absent(advice=verdicts.TOO_MANY)
    if in_order == len(wanted):
        return verdicts.right(said.text(Span(0, len(said.words))), wording)
    advice = [verdicts.missing(len(wanted) - len(found))] if len(found) < len(wanted) else ["You have all the items."]
    advice += ["The order isn't right."] * (in_order < len(found))
    return verdicts.unfinished(" ".join(advice), in_order / len(wanted))


def _has_extras(question: str, said: Said, places: Sequence[int], form: Form) -> bool:
    """More numbers than the items have, or another name in a list. A sequence may well start a stage earlier."""
    content, wanted = (one.content(Span(0, len(one.words))) for one in (said, Said.of(", ".join(form.items))))
    if not any(map(str.isalpha, content)):
        return len(content) > len(wanted)
    asked = {word.plain for word in Said.of(question).words}
    unused = (chunk for chunk in said.chunks() if not any(place in range(*chunk) for place in places))
    extras = (said.content(chunk) for chunk in unused if said.is_bare_name(chunk))
    return form.kind is FormKind.LIST and any(asked.union(wanted).isdisjoint(words) for words in extras)


def _given(question: str, items: Sequence[str]) -> list[bool]:
    return [any(occurrences(Said.of(question), [item])) for item in items]


def _in_order_meant(answer: str, items: Sequence[str]) -> str:
    """With "B after A" turned round, and "BDAC" spaced out."""
    if all(len(item) == 1 for item in items):
        return re.sub(rf"(?i)\b[{re.escape(''.join(items))}]{{{len(items)}}}\b", lambda run: " ".join(run[0]), answer)
    return _AFTER.sub(r"\1\3, \2", answer)


def _places(question: str, said: Said, items: Sequence[str], read: Read) -> list[int | None]:
    """Where each item is first given: by name, else by its own words, else in words that the reader takes for it."""
    shares = share_out(said, [[item, *_clipped(item, items)] for item in items], question)
    places = [spans[0].start if spans else None for spans in shares]
    taken = {at for spans in shares for span in spans for at in range(*span)}
    are_offered = all(_given(question, items))  # then a word of each is enough to show which is meant
    for number, words in enumerate(_own_words("" if are_offered else question, items)):
        if places[number] is None and (hits := _hits(said, words, taken, are_offered or _is_step(items[number]))):
            places[number] = hits[0]
            taken.update(hits)
    lost = [number for number, place in enumerate(places) if place is None and re.search("[a-z]{3}", items[number])]
    free = [chunk for chunk in said.chunks() if taken.isdisjoint(range(*chunk)) and _may_paraphrase(said, chunk, items)]
    if not lost or len(free) > 2 * len(items):
        return places
    targets = [Target(tuple(map(shown, items[number].split(" / ")))) for number in lost]
    readings = [
        (one, number, chunk)
        for chunk in free
        for number, one in zip(lost, read(said.text(chunk), targets), strict=True)
    ]
    for verdict, number, chunk in sorted(readings, key=lambda one: -one[0].confidence):
        if verdict.label is Label.CORRECT and places[number] is None and chunk.start not in places:
            places[number] = chunk.start
    return places


def _clipped(item: str, items: Sequence[str]) -> list[str]:
    """The "kilo" of kilobyte, where most items end alike."""
    name, others = _first_word(item), [_first_word(one) for one in items if one != item]
    endings = Counter(Postfix.similarity(name, other) for other in others)
    return [name[:-size] for size, count in endings.items() if count > 1 and 3 < size < len(name) - 2]


def _first_word(item: str) -> str:
    return shown(item).lower().partition(" ")[0]


def _content(item: str) -> list[list[str]]:
    every = ([slot.word.plain for slot in slots if not slot.optional] for slots in patterns(item))
    return [[word for word in words if word not in STOP_WORDS] for words in every]


def _is_step(item: str) -> bool:
    """Whether it is a clause or an instruction, and not a name."""
    words = shown(item).lower().split()
    has_grammar = "VERB" in lemmas(_first_word(item)) and any(word in STOP_WORDS for word in words)
    return has_grammar or len(words) > _TERM_WORDS + 1


def _own_words(question: str, items: Sequence[str]) -> list[list[list[str]]]:
    """For each wording of each item, the words that are not in the question or in another item."""
    stems = [{stem(word) for words in _content(item) for word in words} for item in items]
    asked = {stem(word.plain) for word in Said.of(question).words}
    shared = {word for word, count in Counter(word for some in stems for word in some).items() if count > 1} | asked
    return [[[word for word in words if stem(word) not in shared] for words in _content(item)] for item in items]


def _hits(said: Said, wordings: list[list[str]], taken: set[int], is_step: bool) -> list[int]:
    """Where one chunk has all of a name's own words, or a verb or half of the words of a step."""
    for chunk in said.chunks():
        for words in filter(None, wordings):
            free = [at for at in range(*chunk) if at not in taken and not said.denies(Span(at, at + 1))]
            found = {word: at for at in reversed(free) for word in words if same_root(said.words[at].plain, word)}
            has_verb = any(set(lemmas(word)) == {"VERB"} or word == words[0] for word in found)
            if len(found) == len(words) or (is_step and (has_verb or 2 * len(found) >= len(words))):
                return sorted(found.values())
    return []


def _may_paraphrase(said: Said, chunk: Span, items: Sequence[str]) -> bool:
    """A short chunk with part of a name is another name: "black dwarf" is no way to say "white dwarf"."""
    words = said.content(chunk)
    names = [word for item in items if not _is_step(item) for some in _content(item) if len(some) > 1 for word in some]
    return bool(words) and (
        len(words) > _TERM_WORDS or not any(same_word(word, one) for word in words for one in names)
    )


def _longest_rise(places: Sequence[int]) -> int:
    """How many of the places are in order, at best."""
    tails: list[int] = []
    for place in places:
        at = bisect_left(tails, place)
        tails[at : at + 1] = [place]
    return len(tails)
