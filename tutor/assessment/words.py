"""Comparing texts word by word, where no model is needed."""

import re
from functools import lru_cache

from tutor.language.lexicon import lemmas, stem, word_set
from tutor.language.shorthand import write_out
from tutor.lsa.words import STOP_WORDS, is_bare_list, tokenize
from tutor.matching.opposites import is_negated

_PRONOUNS = word_set("it its they their he his she her this that these those")
_LEAD_IN = re.compile(
    r"^(?:\W*(?:so|yes|yeah|ok|okay|right,|oh|ah|well|um|because|and|i think|i guess|you said(?: that)?)(?!\w))+", re.I
)
_SIGN = re.compile(r"[<>=+*^%$£€≤≥≠×÷]|(?<!\w)[-−](?=\w)")
_SHORTEST_ECHO = 3  # words


def key(word: str) -> str:
    """A word's stem. A short word that the dictionary lacks, such as "dns", is no plural."""
    return stem(word) if len(word) > 3 or lemmas(word) else word


@lru_cache(maxsize=4096)
def keys(text: str) -> frozenset[str]:
    """The words that carry a text's meaning. A last "a" is a name, as in "bulb A"."""
    words = tokenize(text)
    return frozenset([key(word) for word in words if word not in STOP_WORDS] + [w for w in words[-1:] if w == "a"])


def denies(text: str) -> bool:
    return is_negated(tokenize(write_out(text)))


def is_word_list(text: str, ask: str) -> bool:
    """Whether a text has no grammar between its words. New words between commas may name what was asked for."""
    return is_bare_list(tokenize(text)) and ("," not in text or bool(keys(text) & keys(ask)))


def refers_back(text: str) -> bool:
    """Whether a text has a pronoun near its start, which may stand for something in the turn before."""
    return not _PRONOUNS.isdisjoint(tokenize(text)[:3])


def echoes(text: str, source: str) -> bool:
    """Whether a text is copied from `source`, give or take articles and a "so" or an "ok"."""
    copy = _bare(text)
    has_signs = set(_SIGN.findall(text)) <= set(_SIGN.findall(source))
    return len(copy) >= _SHORTEST_ECHO and has_signs and f" {' '.join(copy)} " in f" {' '.join(_bare(source))} "


def same_words(a: str, b: str) -> bool:
    """Give or take the same, but not a sign: "x < 3" is not "x > 3"."""
    return _bare(a) == _bare(b) and _SIGN.findall(a) == _SIGN.findall(b)


def _bare(text: str) -> list[str]:
    return [word for word in tokenize(_LEAD_IN.sub("", text)) if word not in ("a", "an", "the")]
