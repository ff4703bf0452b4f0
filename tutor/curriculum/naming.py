"""Which of a claim's pronouns to replace. A wrong name teaches something false, so a doubtful pronoun stays."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tutor.curriculum.outline import is_condition
from tutor.curriculum.overlap import request_of
from tutor.language.lexicon import word_set
from tutor.language.phrases import is_plural
from tutor.language.predicates import SUBJECTS
from tutor.lsa.words import tokenize

if TYPE_CHECKING:
    from spacy.tokens import Token

_PEOPLE = word_set("he him his she her")
_PERSON = re.compile(r"(?:the )?(?:[A-Z][\w'’-]+ ?)+|(?:the|an?) \w+(?:'s)?")  # "Henry VIII", "the king"


def choose_names(claim: Sequence[Token], names: Mapping[int, str], question: str, answer: str) -> dict[int, str]:
    """By token index, the name for each pronoun that needs one; "" if it is in doubt. `answer` is what came before."""
    chosen, said = {}, set()
    for word in claim:
        name = tokenize(names.get(word.i, ""))
        if name and name[-1] not in said and not _needs_no_name(word, claim):
            is_safe = _is_likely(word, names[word.i], question, answer) and _is_clear(word, claim, name)
            chosen[word.i] = names[word.i] if is_safe else ""
        said |= {*name, word.lower_}
    return chosen


def _needs_no_name(word: Token, claim: Sequence[Token]) -> bool:
    """As in "if the key sticks, it is iron" and "beetles grow faster when it is warm"."""
    subjects = [one for one in claim if one.i < word.i and one.dep_ in SUBJECTS and one.pos_ == "NOUN"]
    if word.dep_ in SUBJECTS and word.lower_ not in _PEOPLE and is_plural(word) in map(is_plural, subjects):
        return True
    return word.lower_ == "it" and word.head.lemma_ == "be" and word.sent.start > claim[0].i and is_condition(word.sent)


def _is_likely(pronoun: Token, name: str, question: str, answer: str) -> bool:
    """A story has many things in it, so "it" must be one that the request or the answer has named."""
    if pronoun.lower_ in _PEOPLE:
        return bool(_PERSON.fullmatch(name))
    nearby = tokenize(f"{request_of(question)} {answer} {pronoun.doc[: pronoun.i]}")
    return tokenize(name)[-1] in nearby and not re.search(r"[?^]|\.$", name)


def _is_clear(pronoun: Token, claim: Sequence[Token], name: list[str]) -> bool:
    """A subject carries on the topic. An object could be any earlier noun of its number, so there must be only one."""
    if name[-1] in (word.lower_ for word in claim if word.dep_ != "compound") or pronoun.lower_ in name:
        return False
    if pronoun.lower_ in _PEOPLE or pronoun.dep_ not in ("dobj", "pobj"):
        return True
    nouns = (word for word in pronoun.doc[: pronoun.i] if word.pos_ in ("NOUN", "PROPN") and word not in claim)
    rivals = {word.lower_ for word in nouns if word.dep_ != "compound" and is_plural(word) == is_plural(pronoun)}
    return rivals <= set(name)
