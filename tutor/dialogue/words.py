"""Comparing texts word by word, where no model is needed."""

import re
from functools import lru_cache

from tutor.language.lexicon import lemmas, stem, word_set
from tutor.language.shorthand import write_out
from tutor.lsa.words import STOP_WORDS, tokenize

_DENIALS = word_set("not no never cannot neither nor none nothing")
_LEAD_IN = re.compile(
    r"^(?:\W*(?:so|yes|yeah|ok|okay|right,|oh|ah|well|um|because|and|i think|i guess|you said(?: that)?)(?!\w))+", re.I
)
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
    return any(word in _DENIALS or word.endswith("n't") for word in tokenize(write_out(text)))


def echoes(text: str, source: str) -> bool:
    """Whether a text is copied from `source`, give or take articles and a "so" or an "ok"."""
    copy = _bare(text)
    return len(copy) >= _SHORTEST_ECHO and f" {' '.join(copy)} " in f" {' '.join(_bare(source))} "


def same_words(a: str, b: str) -> bool:
    return _bare(a) == _bare(b)


def _bare(text: str) -> list[str]:
    return [word for word in tokenize(_LEAD_IN.sub("", text)) if word not in ("a", "an", "the")]
