"""Comparing texts word by word, where no model is needed."""

import re
from functools import lru_cache

from tutor.language.words.hedges import HESITATIONS
from tutor.language.words.lexicon import stem, word_set
from tutor.language.words.negation import is_negated
from tutor.language.words.shorthand import write_out
from tutor.language.words.tokens import STOP_WORDS, tokenize

_PRONOUNS = word_set("it its they their he his she her this that these those")
_OPENERS = "|".join([*sorted(HESITATIONS), "i think|i guess|so|yes|yeah|right,|ah|well|because|and|you said(?: that)?"])
_LEAD_IN = re.compile(rf"^(?:\W*(?:{_OPENERS})(?!\w))+", re.I)
_SIGN = re.compile(r"[<>=+*^%$£€≤≥≠×÷]|(?<!\w)[-−](?=\w)")
_SHORTEST_ECHO = 3  # words


@lru_cache(maxsize=4096)
def keys(text: str) -> frozenset[str]:
    """The words that carry a text's meaning. A last "a" is a name, as in "bulb A"."""
    words = tokenize(text)
    return frozenset([stem(word) for word in words if word not in STOP_WORDS] + [w for w in words[-1:] if w == "a"])


def denies(text: str) -> bool:
    return is_negated(tokenize(write_out(text)))


def refers_back(text: str) -> bool:
    """Whether a text has a pronoun near its start, which may stand for something in the turn before."""
    return not _PRONOUNS.isdisjoint(tokenize(text)[:3])


def echoes(text: str, source: str) -> bool:
    """Whether a text is copied from `source`, ignoring articles and an opening "so" or "ok"."""
    copy = _bare(text)
    has_signs = set(_SIGN.findall(text)) <= set(_SIGN.findall(source))
    return len(copy) >= _SHORTEST_ECHO and has_signs and _joined(copy) in _joined(_bare(source))


def same_words(a: str, b: str) -> bool:
    """Whether two texts differ only in articles and an opening "so" or "ok". Signs count: "x < 3" is not "x > 3"."""
    return _bare(a) == _bare(b) and _SIGN.findall(a) == _SIGN.findall(b)


def quotes_answer(text: str, answer: str, question: str) -> bool:
    """Whether a text is the part of an answer that matters, as "a skip" is of "Rubble goes in a skip".

    It must be copied from the answer, and either hold all that the answer adds to the question, or be its last words.
    """
    copy, whole = _joined(_bare(text)), _joined(_bare(answer))
    is_ending = len(tokenize(text)) > 1 and whole.endswith(copy)
    return bool(keys(text)) and copy in whole and (is_ending or keys(answer) - keys(question) <= keys(text))


def _joined(words: list[str]) -> str:
    return f" {' '.join(words)} "


def _bare(text: str) -> list[str]:
    return [word for word in tokenize(_LEAD_IN.sub("", text)) if word not in ("a", "an", "the")]
