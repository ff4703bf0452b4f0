"""Repairing typos toward the words of a course, and never into a term that means something else."""

import re
from collections.abc import Collection, Container, Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from tutor.language.words.contrasts import rivals
from tutor.language.words.lexicon import function_words, lemmas, stem, word_set, words_starting
from tutor.language.words.shorthand import in_case_of, write_out
from tutor.language.words.tokens import tokenize

# A bonus, in edits, for a repair toward a word of the question, of the course or of common English. Each is under one
# edit, so it only breaks ties.
ASKED_ABOUT, IN_COURSE, COMMON = 0.6, 0.4, 0.2
USUAL_SLIP = 0.5  # the bonus for a usual kind of typo: swapped, dropped or same-sounding letters

_WORD = re.compile(r"(?<![\w'’])[A-Za-z]{3,30}(?!\w|['’](?!s\b)\w)")
_NOT_TYPOS = word_set("idk lol lmao tbh imo btw omg nah yep yup nope umm hmm etc hrs yrs min mins sec secs mol mph")
_SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in [
        ("ph", "f"),
        ("^kn", "n"),
        ("^wr", "r"),
        ("(?<=[wcr])h|gh(?=t)", ""),
        ("[cst]i(?=[aou])|sh", "S"),
        ("s?c(?=[eiy])|z", "s"),
        ("[cq]", "k"),
        ("x", "ks"),
        ("(?<=.)(le|[aeiou]l)$", "al"),
        ("(?<=..)e(?=[sd]?$)", ""),
        ("(?<=.)[aeiouy]+", "a"),
        (r"(.)\1+", r"\1"),
    ]
]


class Speller:
    """Repairs the spelling of students' answers. Safe to share between threads."""

    def __init__(self, course_text: Iterable[str], known: Container[str]) -> None:
        """`known` holds further real words, in lower case, beside those of the dictionary."""
        self._course = frozenset(word for text in course_text for word in _words(text))
        self._known = known

    def repair(self, text: str, also: Iterable[str] = ()) -> str:
        """The text with its typos repaired. The words of `also`, such as the question, are the likeliest targets."""
        asked = frozenset(word for passage in also for word in _words(passage))

        def repaired(match: re.Match[str]) -> str:
            typed = match[0].lower()
            if _is_acronym(match[0]) or self._is_real(typed, asked):
                return match[0]
            meant = self._meant(typed, asked, is_name=match[0].istitle() and match.start() > 0)
            return in_case_of(match[0], meant) if meant else match[0]

        return _WORD.sub(repaired, write_out(text, keep=asked))

    def _is_real(self, word: str, asked: Container[str]) -> bool:
        if lemmas(word) or word in _NOT_TYPOS or self._standing(word, asked):
            return True
        singular = word.removesuffix("s")  # the plural of a term that the dictionary lacks
        return not lemmas(singular) and singular not in function_words() and bool(self._standing(singular, asked))

    def _standing(self, word: str, asked: Container[str]) -> float:
        if word in asked:
            return ASKED_ABOUT
        if word in self._course or word in function_words():
            return IN_COURSE
        return COMMON if word in self._known else 0

    def _meant(self, typed: str, asked: frozenset[str], is_name: bool) -> str | None:
        """The one word that `typed` is clearly a slip for, if there is one."""
        near = {*_near(typed, asked), *_near(typed, self._course), *_near_in_english(typed)}
        costs = {word: cost - self._standing(word, asked) for word in near if (cost := _slip(typed, word)) is not None}
        if not costs:
            return None
        least = min(costs.values())
        *tied, best = sorted(word for word, cost in costs.items() if cost == least)
        if any(stem(word) != stem(best) for word in tied) or _may_contrast(typed, best):
            return None
        if best in asked or best in self._course:
            return best
        # Outside the course, an unknown word is often a name or a term, so only the plainest slips are repaired.
        return best if self._standing(best, asked) and _slip(typed, best) == 1 - USUAL_SLIP and not is_name else None


def _words(text: str) -> list[str]:
    return [word for word in tokenize(text) if word.isalpha()]


def _is_acronym(word: str) -> bool:
    return len(word) <= 5 if word.isupper() else not word[1:].islower()


def _near(typed: str, words: Collection[str]) -> list[str]:
    return [word for word, _, _ in process.extract(typed, words, scorer=OSA.distance, score_cutoff=3, limit=None)]


@lru_cache(maxsize=5000)
def _near_in_english(typed: str) -> tuple[str, ...]:
    return (*_near(typed, words_starting(typed[0])), *_near(typed, function_words()))


def _slip(typed: str, word: str) -> float | None:
    """How far `typed` is from `word`, or None if nobody would make that slip."""
    edits = OSA.distance(typed, word)
    if len(word) < 3 or edits > (1 if len(word) < 6 else 2):
        return edits - USUAL_SLIP if len(typed) >= 9 and _sound(typed) == _sound(word) else None
    same_start = typed[0] == word[0]
    swapped = sorted(typed) == sorted(word)
    dropped = same_start and Indel.distance(typed, word) == len(word) - len(typed)
    if swapped or dropped or _sound(typed) == _sound(word):
        return edits - USUAL_SLIP
    return edits if same_start and len(typed) >= (5 if edits == 1 else 9) else None


@lru_cache(maxsize=20_000)
def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = letters.sub(sound, word)
    return word


def _may_contrast(typed: str, word: str) -> bool:
    """Whether `typed` is as near to a contrasting term as it is to `word`."""
    edits = OSA.distance(typed, word)
    return any(OSA.distance(typed, rival) <= edits for rival in rivals(word))
