"""How unlikely each kind of word is after each other kind, as costs for the search in `clauses.py`."""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from tutor.language.syntax.parsing.habits import is_compound, modifier_share, object_share, verb_share
from tutor.language.syntax.parsing.parser import beside
from tutor.language.syntax.parsing.word_kinds import JOINS, NOMINAL, NOUNS, RARELY, VERBS, Kind
from tutor.language.words.lexicon import verb_tags, word_set

if TYPE_CHECKING:
    from spacy.tokens import Token

NO_OBJECT = 0.3
NEW_COMPOUND = 1.5
MISMATCH = 5.0

_Costs = dict[tuple[Kind | None, Kind], float]
_SINGULAR = word_set("a an this that each every another")

NEIGHBOURS = {
    (first, second): cost
    for firsts, seconds, cost in [
        ([Kind.NOUN], NOUNS, 0.2),
        ([Kind.PLURAL], NOUNS, 5),
        (NOUNS, [Kind.ADJECTIVE], 2),
        ([*NOUNS, Kind.ADJECTIVE], [Kind.DETERMINER], 4.5),
        ([*NOUNS, Kind.ADJECTIVE, Kind.DETERMINER], [Kind.PRONOUN], 5),
        ([Kind.PRONOUN], NOMINAL, 1.5),
        ([Kind.DETERMINER], [Kind.PREPOSITION, Kind.TO, *JOINS, Kind.RELATIVE], 4),
        ([Kind.DETERMINER], [Kind.PARTICIPLE, Kind.DETERMINER], 2),
    ]
    for first in firsts
    for second in seconds
}


def costs_of_habits(token: Token) -> tuple[_Costs, float]:
    """Extra costs from the previous word's habits: for each pair of kinds, and for ending a clause at that word."""
    before = beside(token, -1)
    costs: _Costs = {(Kind.DETERMINER, Kind.PLURAL): MISMATCH * (before.lower_ in _SINGULAR)}
    costs |= dict.fromkeys([(Kind.NOUN, kind) for kind in NOUNS], _cost_of_compound(before, token))
    if before.pos_ == "AUX" or not verb_tags(before.text):
        return costs, 0
    if before.lemma_ in ("do", "help", "let", "make"):  # a bare verb may follow: "helps digest", "lets it go"
        return costs, MISMATCH * (before.lemma_ in ("let", "make"))
    with_object = 2 * _surprise(object_share(before.text), 0.6)
    following = dict.fromkeys(NOMINAL, with_object) | {Kind.ADJECTIVE: with_object / 2, Kind.VERB: MISMATCH}
    costs |= {(verb, kind): cost for verb in VERBS for kind, cost in following.items()}
    return costs, cost_of_no_object(before)


def cost_of_no_object(verb: Token) -> float:
    return NO_OBJECT + 0.5 * _surprise(1 - object_share(verb.text), 0.6)


def _cost_of_compound(first: Token, second: Token) -> float:
    """Two nouns in a row that are no known term cost more if either can be a verb: "store starch", "bulb lights"."""
    has_rival = any(verb_tags(word.text) and verb_share(word.text) > RARELY for word in (first, second))
    if not has_rival or is_compound(first.text, second.text) or (first.is_title and second.is_title):
        return 0
    return NEW_COMPOUND + 0.7 * _surprise(modifier_share(first.text), 0.2)


def _surprise(share: float, usual: float) -> float:
    return max(log(usual / share), 0)
