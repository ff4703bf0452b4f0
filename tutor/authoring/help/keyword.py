"""The word that a claim turns on: what a prompt asks for, and what a hint must keep back.

Each word is scored by its traits, with weights that `training/key_words.py` fits.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.authoring.claims.outline import Outline, read_prose
from tutor.authoring.help.key_traits import Traits, is_polar
from tutor.language.lexicon import lemmas, verb_tags
from tutor.language.phrases import children
from tutor.lsa.words import STOP_WORDS, content_words
from tutor.text import one_line

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

WEIGHTS = Path(__file__).with_name("key_weights.json")
LONGEST_CLAIM = 600  # characters; of a longer text, only the start is used
_LONGEST_TERM = 3  # nouns
_ASIDE = re.compile(r" \((?=[^()]*[a-z]{2})[^()+=*/^]*\)")  # a remark in brackets; not f(x), nor 2 (a + b)
_CLINGING_STOP = re.compile(r"(?:(?<=[^.][A-Z])\.|[。！？])$")  # the tokenizer takes "C." for an initial


def key_phrase(text: str, question: str) -> Span | None:
    """The word or compound noun that best shows that a student knows the claim. None if it has no words."""
    words = candidates(text, question)
    best = max(words, key=lambda word: merit(words[word], _weights()), default=None)
    return None if best is None else _whole_term(best, content_words(question))


def candidates(text: str, question: str) -> dict[Token, dict[str, float]]:
    """The words of a claim that could be its key, each with its traits."""
    plain = _ASIDE.sub("", one_line(text))[:LONGEST_CLAIM]
    claim = read_prose(_CLINGING_STOP.sub(" .", plain))
    words = [word for word in claim if any(map(str.isalnum, word.text))]
    if not words:
        return {}
    traits = Traits(claim, question)
    return {word: traits.of(word) for word in [*filter(traits.is_eligible, words)] or words}


def key_words(text: str, question: str) -> list[str]:
    """The words that carry a claim: its key phrase, its nouns, and any term that the dictionary lacks."""
    if not (key := key_phrase(text, question)):
        return []
    words = (one for one in key.doc if one in key or one.pos_ in ("NOUN", "PROPN") or not lemmas(one.text))
    terms = content_words(" ".join(word.text for word in words if word.is_alpha and len(word) > 2))
    return list(dict.fromkeys(terms))


def merit(traits: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0) * value for name, value in traits.items())


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_bytes())["weights"])


def _partner(token: Token) -> Token | None:
    """The other word of "iron or steel". Not the "take" of "catch and take up the rain"."""
    other = token.conjuncts[0] if len(token.conjuncts) == 1 else None
    if other is None or abs(other.i - token.i) != 2 or children(max(token, other), "dobj", "prt"):
        return None
    return other if min(token, other).nbor().lower_ in ("and", "or") else None


def _may_be_verb(noun: Token) -> bool:
    """The "falls" of "the average cost falls", if the parser found no other."""
    return "VBZ" in verb_tags(noun.text) and not Outline.of(noun.doc).is_sentence


def _whole_term(token: Token, given: list[str]) -> Span:
    """A word with what belongs to it: "carbon dioxide", "run out", "iron or steel", "D-cell", "45%"."""
    doc, start, end = token.doc, token.i, token.i + 1
    if (
        token.dep_ == "compound"
        and token.head.i == end
        and not is_polar(token)
        and len(token.head) > 1
        and token.is_alpha
        and not _may_be_verb(token.head)
    ):
        end += 1
    if any(word.i == end for word in children(token, "prt")):
        end += 1
    for part in reversed(children(token, "compound", "nmod")):
        is_new = part.lower_ not in STOP_WORDS and part.tag_ != "NNS" and (part.lower_ not in given or token.is_title)
        if (
            part.i == start - 1
            and not is_polar(part)
            and end - start < _LONGEST_TERM
            and is_new
            and not _may_be_verb(token)
        ):
            start -= 1
    if end - start == 1 and (other := _partner(token)):
        start, end = min(token.i, other.i), max(token.i, other.i) + 1
    while start and not doc[start - 1].whitespace_ and doc[start - 1].text not in "([\"“‘'":
        start -= 1
    while end < len(doc) and not doc[end - 1].whitespace_ and doc[end].text not in (*")]\"”’'.,;:!?", "'s"):
        end += 1
    is_unclosed = "(" in doc[start:end].text and doc[end : end + 1].text == ")"
    return doc[start : end + is_unclosed]
