"""Finding a name or a term in an answer. In a wording, " / " parts alternatives and brackets hold optional words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.language.words.lexicon import lemmas, word_set
from tutor.language.words.negation import is_negated
from tutor.language.words.tokens import STOP_WORDS
from tutor.lsa.store import general_space
from tutor.matching.forms.words.alike import same_word
from tutor.matching.forms.words.said import FILLER, TITLES, Said, Span, Word

_ARTICLES = word_set("the a an and of")
_OTHER_PLACE = word_set("north south east west northern southern eastern western new non anti")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_COUNTED = {word: str(place) for words in (_ROMAN, _ORDINALS) for place, word in enumerate(words.split(), start=1)}


class Slot(NamedTuple):
    word: Word
    optional: bool


@lru_cache(maxsize=4096)
def patterns(wording: str) -> tuple[tuple[Slot, ...], ...]:
    """The words of each alternative."""
    found = []
    for alternative in re.split(r" / (?![^()]*\))", wording):
        stretches = enumerate(re.split(r"\(([^()]*)\)", alternative))
        slots = [Slot(word, bool(place % 2)) for place, stretch in stretches for word in Said.of(stretch).words]
        if any(not slot.optional and slot.word.plain not in _ARTICLES for slot in slots):
            slots = [
                Slot(word, optional or (word.plain in _ARTICLES and word.plain != "a")) for word, optional in slots
            ]
            slots = slots[1:] if slots[0].word.plain == "a" and len(slots) > 1 else slots
        found.append(tuple(slots if any(not slot.optional for slot in slots) else (Slot(w, False) for w, _ in slots)))
    return tuple(filter(None, found))


def occurrences(said: Said, wordings: Sequence[str], question: str = "", exact: bool = False) -> Iterator[Span]:
    """Where the answer gives one of the wordings, and does not deny it or make it another name. In no order."""
    asked = {word.plain for word in Said.of(question).words}
    for slots in (one for wording in wordings for one in patterns(wording)):
        slots = slots if exact else _without_given_head(slots, question)
        is_denial = is_negated(slot.word.plain for slot in slots)
        for start in range(len(said.words)):
            end = _end_of_match(said.words, start, slots, exact)
            span = Span(start, end or start)
            if end and (is_denial or not said.denies(span)) and not _is_namesake(said, span, slots, asked):
                yield span


def _without_given_head(slots: tuple[Slot, ...], question: str) -> tuple[Slot, ...]:
    """After "Which treaty ...?", Versailles will do for the Treaty of Versailles."""
    heads = re.findall(r"(?=(?:which|what|name the|(?:type|kind|form) of) (\w+))", question.lower())
    loose = tuple(Slot(word, optional or word.plain in heads) for word, optional in slots)
    return slots if all(slot.optional for slot in loose) else loose


def _end_of_match(words: Sequence[Word], start: int, slots: Sequence[Slot], exact: bool) -> int | None:
    at, place = start, 0
    while place < len(slots):
        (wanted, optional), said = slots[place], words[at : at + 2]
        following = slots[place + 1].word.plain if place + 1 < len(slots) else "?"
        if said and (said[0].text == wanted.text if exact else _fits(said[0], wanted, optional, place)):
            at, place = at + 1, place + 1
        elif not exact and len(said) == 2 and _is_one_word(said[0].plain + said[1].plain, wanted.plain):  # "kilo byte"
            at, place = at + 2, place + 1
        elif not exact and said and _is_one_word(said[0].plain, wanted.plain + following):  # "selfesteem"
            at, place = at + 1, place + 2
        elif optional:
            place += 1
        elif not exact and at > start and len(said) == 2 and _is_passed_over(said, words[at - 1], wanted):
            at += 1
        else:
            return None
    return at


def _is_one_word(said: str, wanted: str) -> bool:
    return said.removesuffix("s") == wanted.removesuffix("s")


def _fits(said: Word, wanted: Word, optional: bool, place: int) -> bool:
    is_initial = optional and 1 in (len(said.plain), len(wanted.plain)) and wanted.plain not in _ARTICLES
    numbers = {_COUNTED.get(one.plain, one.plain) for one in (said, wanted)}
    if is_initial:
        return said.plain[0] == wanted.plain[0]
    return (place > 0 and len(numbers) == 1) or same_word(said.plain, wanted.plain)


def _is_passed_over(said: Sequence[Word], before: Word, wanted: Word) -> bool:
    """An article within a term, or a middle name."""
    is_middle_name = said[1].plain == wanted.plain and not (lemmas(said[0].plain) or said[0].plain in STOP_WORDS)
    return before.chunk == said[1].chunk and (said[0].plain in _ARTICLES or is_middle_name)


def _is_namesake(said: Said, span: Span, slots: Sequence[Slot], asked: set[str]) -> bool:
    """Whether the word before makes it another name: Pierre Curie for (Marie) Curie, West Virginia for Virginia."""
    before, following = "".join(said.before(span)[-1:]), said.words[span.end : span.end + 1]
    if said.text(span) == "a" and any(one.chunk == said.words[span.start].chunk for one in following):
        return len(following[0].plain) > 1 and following[0].plain not in STOP_WORDS  # the article, and no option A
    if not before or before in asked or any(same_word(before, slot.word.plain) for slot in slots):
        return False
    first = slots[0]
    lacks_first_name = (
        first.optional and first.word.plain not in _ARTICLES and not _fits(said.words[span.start], *first, 0)
    )
    is_name = before.isalpha() and before not in FILLER | TITLES and not _is_common(before)
    return before in _OTHER_PLACE or (lacks_first_name and is_name and not _is_common(first.word.plain))


def _is_common(word: str) -> bool:
    return bool(lemmas(word)) and word in general_space()


def share_out(said: Said, items: Sequence[Sequence[str]], question: str, exact: bool = False) -> list[list[Span]]:
    """Each item's occurrences, in order. Words count for the longest item that has them: "double bass", not "bass"."""
    found = [(span, place) for place, item in enumerate(items) for span in occurrences(said, item, question, exact)]
    shares: list[list[Span]] = [[] for _ in items]
    taken: set[int] = set()
    for span, place in sorted(found, key=lambda one: one[0].start - one[0].end):
        if taken.isdisjoint(range(*span)):
            taken.update(range(*span))
            shares[place].append(span)
    return [sorted(spans) for spans in shares]


def shown(wording: str) -> str:
    """A wording as a student is told it: the first alternative, without its brackets."""
    return " ".join(re.sub("[()]", "", re.split(r" / (?![^()]*\))", wording)[0]).split())
