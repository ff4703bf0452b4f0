"""Telling prose from word salad, which LSA cannot: it takes no account of word order.

English keeps certain kinds of word apart: "the of", "of and" and "we the" hardly occur, however poor the writer.
In shuffled words such pairs turn up as often as chance has it. Graded essays add the pairs usual in their subject.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from tutor.language.words.tokens import is_bare_list, tokenize

_WORDS_BY_KIND = {
    "article": "the an my your their its our",  # "a" is too often a label, as in "bulb A is"
    "preposition": "of to in on at by for from with into through",
    "conjunction": "and or but because",
    "auxiliary": "is are was were has have had does did will would can could",
    "subject": "he she they we i",
}
_KINDS = {word: kind for kind, words in _WORDS_BY_KIND.items() for word in words.split()}
_NEVER_BEFORE = {
    "article": ("article", "preposition", "conjunction", "auxiliary", "subject", "end"),
    "preposition": ("preposition", "conjunction", "auxiliary", "subject"),
    "conjunction": ("conjunction",),
    "auxiliary": ("conjunction",),
    "subject": ("article", "preposition", "subject"),
}
_BREAK = re.compile(r"[.,;:!?()\n]|\b(?:and|or) (?:out|off|from)\b")  # also "in and out", "to and from"
_SLIP_RATE = 0.12  # real writers' odd pairs, as a share of the number that chance would give
_PAIR_TRUST = 0.5  # the two kinds of evidence overlap
_LIST_WORDS = 15
_LIST_COMMAS = 7
_LIST_STOP_SHARE = 0.1


class WordOrder:
    """Knows which words follow which in some prose."""

    def __init__(self, prose: Iterable[str]) -> None:
        phrases = [phrase for text in prose for phrase in _phrases(text)]
        self._words = Counter(chain(*phrases))
        self._total = self._words.total()
        self._pairs = Counter(pair for phrase in phrases for pair in pairwise(phrase))
        self._followers = Counter(first for first, _ in self._pairs)

    def disorder(self, text: str) -> float:
        """The log of the odds that a text's words were shuffled rather than written."""
        phrases = _phrases(text)
        surprise = -sum(math.log(self._lift(*pair)) for phrase in phrases for pair in pairwise(phrase))
        return _PAIR_TRUST * surprise + _disorder_of_kinds(phrases)

    def _lift(self, first: str, second: str) -> float:
        """How many times as likely `second` is after `first` as anywhere, with Witten-Bell smoothing."""
        followers = self._followers[first]
        if not followers or second not in self._words:
            return 1
        seen = self._pairs[first, second] * self._total / self._words[second]
        return (seen + followers) / (self._words[first] + followers)


def _phrases(text: str) -> list[list[str]]:
    return [tokenize(phrase) for phrase in _BREAK.split(text)]


def _disorder_of_kinds(phrases: Iterable[Sequence[str]]) -> float:
    kinds = [[*(_KINDS.get(word, "") for word in phrase), "end"] for phrase in phrases]
    odd = sum(second in _NEVER_BEFORE.get(first, ()) for phrase in kinds for first, second in pairwise(phrase))
    by_chance = sum(map(_odd_pairs_by_chance, kinds))
    return odd * -math.log(_SLIP_RATE) - (1 - _SLIP_RATE) * by_chance  # the ratio of two Poisson likelihoods


def _odd_pairs_by_chance(kinds: Sequence[str]) -> float:
    counts = Counter(kinds)
    pairs = sum(counts[a] * (counts[b] - (a == b)) for a, followers in _NEVER_BEFORE.items() for b in followers)
    return pairs / max(len(kinds), 1)


def is_long_list(sentence: str) -> bool:
    """Whether this is a long run of keywords with next to no grammar between them."""
    words = tokenize(sentence)
    items = sentence.split(", ")  # "Blood carries oxygen, salts, urea, ..." starts with more than a term
    is_long = len(words) >= _LIST_WORDS or (len(items) > _LIST_COMMAS and len(items[0].split()) <= 2)
    return is_long and is_bare_list(words, _LIST_STOP_SHARE)
