"""What a dictionary says about a word. Only lemminflect's tables are used: its guesser would load a pickle."""

import gzip
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache


def word_set(words: str) -> frozenset[str]:
    """The words of a string, for tables that are easier to read as text."""
    return frozenset(words.split())


def any_of(lines: str) -> str:
    """A pattern for the whole words of any line. `~` stands for up to one more word, and `~~` for up to three."""
    choices = "|".join(line.strip() for line in lines.strip().splitlines())
    return rf"\b(?:{choices})\b".replace("~~ ", r"(?:\w+ ){0,3}").replace("~ ", r"(?:\w+ )?")


@lru_cache(maxsize=20_000)
def lemmas(word: str) -> Mapping[str, tuple[str, ...]]:
    """The word's dictionary forms under each part of speech that it can be: NOUN, VERB, AUX, ADJ, ADV."""
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word.lower()))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """One form for all of a word's inflections: its shortest lemma.

    A word that the dictionary lacks loses a final "s", unless it is as short as "ms" or "dns".
    """
    forms = sorted(form for group in lemmas(word).values() for form in group)
    return min(forms, key=len, default=word.removesuffix("s") if len(word) > 3 else word)


@lru_cache(maxsize=20_000)
def inflect(lemma: str, tag: str) -> tuple[str, ...]:
    """The spellings of a lemma under a Penn tag such as VBZ, the usual one first; none if the lemma is unknown."""
    from lemminflect import getInflection

    return tuple(getInflection(lemma, tag, inflect_oov=False)) if lemma else ()


@lru_cache(maxsize=20_000)
def verb_tags(word: str) -> frozenset[str]:
    """The verb forms that a word can be, among VB, VBZ, VBD, VBN and VBG."""
    return frozenset(
        tag
        for lemma in lemmas(word).get("VERB", ())
        for tag in ("VB", "VBZ", "VBD", "VBN", "VBG")
        if word.lower() in inflect(lemma, tag)
    )


@cache
def function_words() -> frozenset[str]:
    """The commonest words, many of which the dictionary leaves out."""
    from spacy.lang.en.stop_words import STOP_WORDS

    return frozenset(word for word in STOP_WORDS if word.isalpha())


def words_starting(letter: str) -> Sequence[str]:
    """Every English word with this first letter."""
    return _words_by_letter().get(letter, ())


@cache
def _words_by_letter() -> dict[str, list[str]]:
    from lemminflect.config import lemma_lu_fn

    with gzip.open(lemma_lu_fn, "rt", encoding="utf-8") as table:  # each line is: word,part of speech,lemmas
        known = dict.fromkeys(line.partition(",")[0] for line in table)
    grouped = defaultdict(list)
    for word in filter(str.isalpha, [*known, *function_words().difference(known)]):
        grouped[word[0]].append(word)
    return grouped
