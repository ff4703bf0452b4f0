"""Telling prose from word salad, which LSA cannot: it takes no account of word order.

English keeps certain kinds of word apart: "the of", "of and" and "we the" hardly occur, however poor the writer.
In shuffled words such pairs turn up as often as chance has it.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from tutor.lsa.words import STOP_WORDS, tokenize

_WORDS_BY_KIND = {
    "article": "the an my your their its our",  # "a" is too often a label, as in "bulb A is"
    "preposition": "of to in on at by for from with into through",
    "conjunction": "and or but because",
    "auxiliary": "is are was were has have had does did will would can could",
    "subject": "he she they we i",
}
_KINDS = {word: kind for kind, words in _WORDS_BY_KIND.items() for word in words.split()}
_NEVER_BEFORE = {
    "article": ("article", "preposition", "conjunction", "auxiliary", "subject"),
    "preposition": ("preposition", "conjunction", "auxiliary", "subject"),
    "conjunction": ("conjunction",),
    "auxiliary": ("conjunction",),
    "subject": ("article", "preposition", "subject"),
}
_BREAK = re.compile(r"[.,;:!?()\n]|\b(?:and|or) (?:out|off|from)\b")  # also "in and out", "to and from"
_SLIP_RATE = 0.12  # real writers' odd pairs, as a share of the number that chance would give
_LIST_WORDS = 15
_LIST_STOP_SHARE = 0.1


def disorder(text: str) -> float:
    """The log of the odds that a text's words were shuffled rather than written."""
    kinds = [[_KINDS.get(word, "") for word in tokenize(phrase)] for phrase in _BREAK.split(text)]
    odd = sum(second in _NEVER_BEFORE.get(first, ()) for phrase in kinds for first, second in pairwise(phrase))
    by_chance = sum(map(_odd_pairs_by_chance, kinds))
    return odd * -math.log(_SLIP_RATE) - (1 - _SLIP_RATE) * by_chance  # the ratio of two Poisson likelihoods


def _odd_pairs_by_chance(kinds: Sequence[str]) -> float:
    counts = Counter(kinds)
    pairs = sum(counts[a] * (counts[b] - (a == b)) for a, followers in _NEVER_BEFORE.items() for b in followers)
    return pairs / max(len(kinds), 1)


def is_word_list(words: Sequence[str]) -> bool:
    """Whether this is a long run of keywords with next to no grammar between them."""
    return len(words) >= _LIST_WORDS and sum(word in STOP_WORDS for word in words) < _LIST_STOP_SHARE * len(words)
