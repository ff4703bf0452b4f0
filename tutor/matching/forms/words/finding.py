"""Finding a name or a term in an answer. In a wording, " / " parts alternatives and brackets hold optional words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from tutor.language.lexicon import lemmas, stem, word_set
from tutor.language.spelling import Speller
from tutor.lsa.store import general_space
from tutor.lsa.words import STOP_WORDS
from tutor.matching.forms.maths.signs import in_digits
from tutor.matching.opposites import is_negated

FILLER = STOP_WORDS | word_set(
    "think guess believe reckon sure pretty called answer um er first next last finally like"
)
_ARTICLES = word_set("the a an and of")
_TITLES = word_set("mr mrs ms miss madame mme dr sir dame lord lady st saint prof")
_OTHER_PLACE = word_set("north south east west northern southern eastern western new non anti")
_TURNING = word_set("less lack except instead rather unlike")

_PIECE = re.compile(
    r"(?P<word>(?<![\w)])-?\d+(?:[./:]\d+)*(?!\w)|[^\W_]+(?:'[^\W_]+)?(?:[+#]+(?!\w))?)|[,;:.!?/&+•<>→()\n]| - "
)
_JOINS = word_set("and or then but")
_ENUMERATOR = re.compile(r"(?:^|(?<=\s))\d{1,2}[.)](?= +[^\W\d])")
_YEARS = re.compile(r"\b(\d\d)(\d\d) ?(?:[-–—]|to) ?(\d\d)?(\d\d)\b")
_UNACCENTED = str.maketrans("łøđðħı", "loddhi")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_COUNTED = {word: str(place) for words in (_ROMAN, _ORDINALS) for place, word in enumerate(words.split(), start=1)}
_REGIONAL = re.compile(r"(?<=...[iy])s(?=e[ds]?$|ation|ing$)")
_ALIKE = ("aeiouy", "ckqsz", "gj", "mn")
_LATIN = (("on", "a"), ("um", "a"), ("us", "i"), ("a", "ae"), ("is", "es"))
_NOUN_ENDINGS = ("ion", "ation", "ment", "ance", "al")


class Word(NamedTuple):
    text: str  # in lower case, with its accents
    plain: str  # without them, and with a number in digits
    chunk: int  # counts the commas and joining words before it


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True)
class Said:
    """An answer's words, in chunks: the items of a list, or the clauses of a sentence."""

    words: tuple[Word, ...]

    @staticmethod
    def of(text: str) -> "Said":
        text = unicodedata.normalize("NFKC", in_digits(_ENUMERATOR.sub(",", text))).lower().replace("’", "'")
        text = _YEARS.sub(lambda years: f"{years[1]}{years[2]} to {years[3] or years[1]}{years[4]}", text)
        text = re.sub(r"(?<=\b[a-z])\.(?=[a-z]\b)|(?<=\b[a-z]\.[a-z])\.|(?<=\d),(?=\d{3}\b)", "", text)  # U.S.A.
        text = re.sub(r"\b([cdjlmnst]|qu)'(?=\w\w)", r"\1 ", text)  # l'eau
        words: list[Word] = []
        chunk = 0
        for piece in _PIECE.finditer(text):
            is_initial = piece[0] == "." and bool(words) and words[-1].text in {*_TITLES, *"bcdefghjklmnopqrstuvwxyz"}
            chunk += (not piece["word"] and not is_initial) or piece[0] in _JOINS
            if word := piece["word"]:
                words.append(Word(word.removesuffix("'s"), _plain(word.removesuffix("'s")), chunk))
        return Said(tuple(words))

    def text(self, span: Span) -> str:
        return " ".join(word.text for word in self.words[span.start : span.end])

    def chunks(self) -> list[Span]:
        starts = [at for at, word in enumerate(self.words) if not at or word.chunk != self.words[at - 1].chunk]
        return [Span(start, end) for start, end in zip(starts, [*starts[1:], len(self.words)], strict=False)]

    def content(self, span: Span) -> list[str]:
        return [word.plain for word in self.words[span.start : span.end] if word.plain not in FILLER]

    def before(self, span: Span) -> list[str]:
        """The words before a span in its chunk."""
        return [word.plain for word in self.words[: span.start] if word.chunk == self.words[span.start].chunk]

    def denies(self, span: Span) -> bool:
        near = self.before(span)[-3:]
        after = [
            word.plain for word in self.words[span.end : span.end + 2] if word.chunk == self.words[span.start].chunk
        ]
        return is_negated([*near, *after]) or not _TURNING.isdisjoint(near)


def _plain(word: str) -> str:
    letters = (
        one for one in unicodedata.normalize("NFKD", word.translate(_UNACCENTED)) if not unicodedata.combining(one)
    )
    return _REGIONAL.sub("z", re.sub(r"(?<=\d)(?:st|nd|rd|th)$", "", "".join(letters))).replace("sulph", "sulf")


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
        is_denial = is_negated(slot.word.plain for slot in slots)
        for start in range(len(said.words)):
            end = _end_of_match(said.words, start, slots, exact)
            span = Span(start, end or start)
            if end and (is_denial or not said.denies(span)) and not _is_namesake(said, span, slots, asked):
                yield span


def _end_of_match(words: Sequence[Word], start: int, slots: Sequence[Slot], exact: bool) -> int | None:
    at, place = start, 0
    while place < len(slots):
        (wanted, optional), said = slots[place], words[at : at + 2]
        following = slots[place + 1].word.plain if place + 1 < len(slots) else "?"
        if said and (said[0].text == wanted.text if exact else _fits(said[0], wanted, optional, place)):
            at, place = at + 1, place + 1
        elif not exact and len(said) == 2 and said[0].plain + said[1].plain == wanted.plain:  # "kilo byte"
            at, place = at + 2, place + 1
        elif not exact and said and said[0].plain == wanted.plain + following:  # "selfesteem"
            at, place = at + 1, place + 2
        elif optional:
            place += 1
        elif not exact and at > start and len(said) == 2 and _is_passed_over(said, words[at - 1], wanted):
            at += 1
        else:
            return None
    return at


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
    is_name = before.isalpha() and before not in FILLER | _TITLES and not _is_common(before)
    return before in _OTHER_PLACE or (lacks_first_name and is_name and not _is_common(first.word.plain))


def _is_common(word: str) -> bool:
    return bool(lemmas(word)) and word in general_space()


@lru_cache(maxsize=50_000)
def same_word(said: str, wanted: str) -> bool:
    """Give or take a typo, an ending, or a verb for its noun: "evaporates" for "evaporation"."""
    if said == wanted or not (said.isalpha() and wanted.isalpha()) or min(len(said), len(wanted)) < 3:
        return said == wanted
    if said[0] != wanted[0] and OSA.distance(said, wanted) > 2:
        return False
    verbs = [verb.removesuffix("e") for verb in lemmas(said).get("VERB", ()) if len(verb) > 4]
    is_latin_plural = len(wanted) > 5 and any(
        said.removesuffix(a) == wanted.removesuffix(b)
        for pair in _LATIN
        for a, b in (pair, pair[::-1])
        if said.endswith(a) and wanted.endswith(b)
    )
    if (
        stem(said) == stem(wanted)
        or is_latin_plural
        or any(wanted == verb + ending for verb in verbs for ending in _NOUN_ENDINGS)
    ):
        return True
    if OSA.distance(said, wanted) > 3 or abs(len(said) - len(wanted)) > 1 + (len(wanted) > 9):
        return False
    changed = [{ours, theirs} for ours, theirs in zip(said, wanted, strict=False) if ours != theirs]
    if len(said) == len(wanted) < 9 and len(changed) == 1 and not any(changed[0] <= set(one) for one in _ALIKE):
        return False  # Iceland is no slip for Ireland
    return wanted in {(repaired := Speller((), general_space()).repair(said, [wanted, f"{wanted}s"])), repaired[:-1]}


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
