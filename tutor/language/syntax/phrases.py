"""Phrases of a parse as words: conjunctions distributed, pronouns replaced."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product
from typing import TYPE_CHECKING, NamedTuple

from tutor.language.syntax.parsing.habits import is_compound
from tutor.language.syntax.parsing.parser import beside
from tutor.language.words.lexicon import lemmas, word_set
from tutor.language.words.negation import is_negation
from tutor.text import one_line

if TYPE_CHECKING:
    from spacy.tokens import Token

MAX_VARIANTS = 24  # a clause that would give more propositions keeps its conjunctions

_IN_FULL = {"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "ca": "can", "wo": "will"}
_PLURAL_PRONOUNS = word_set("they them their we you these those i")
_OF_BOTH = word_set("between among mixture mix combination sum product ratio difference total pair")
_COMPOUNDS = ("rain water", "ice water", "sugar water", "clay soil", "milk protein", "water ice", "fruit sugar")
_SUBSTANCES = word_set(
    """hydrogen helium carbon nitrogen oxygen sodium potassium calcium magnesium phosphorus sulfur sulphur chlorine iron
    copper zinc gold silver nickel tin lead aluminium aluminum water air light sunlight heat food shelter soil sand silt
    clay mud gravel coal oil wood glass plastic rubber paper cotton wool silk wheat rice corn meat milk sugar starch
    glucose protein fat land labour labor capital money time wind rain snow ice fuel warmth space energy electricity
    steam smoke ash dust lava stone steel cement leather fur ivory timber grain barley maize bread cheese butter fruit
    fish tea coffee cocoa tobacco salt fibre fiber urea plasma mucus fluorine bromine iodine lithium neon argon silicon
    methane ozone petrol diesel gunpowder"""
)


class Phrase(NamedTuple):
    """One conjunct of a phrase, with all that modifies it."""

    head: Token
    tokens: tuple[Token, ...]
    negated: bool = False  # by "neither ... nor", or as the Y of "X but not Y"
    optional: bool = False  # one of several joined by "or"


def is_predicate(token: Token) -> bool:
    """Whether the token is the verb of a clause or of a conjoined verb phrase."""
    return token.pos_ in ("VERB", "AUX") and token.dep_ not in ("aux", "auxpass", "amod", "compound")


def is_plural(token: Token) -> bool:
    return token.tag_ in ("NNS", "NNPS") or token.lower_ in _PLURAL_PRONOUNS


def is_negative(token: Token) -> bool:
    """Whether the word denies, as "not" does except in "not only"."""
    return is_negation(token.lower_) and beside(token, 1).text not in ("only", "just", ",")


def children(token: Token, *deps: str) -> list[Token]:
    return [child for child in token.children if child.dep_ in deps]


def whole(head: Token, apart: frozenset[int]) -> Phrase:
    """The phrase under `head`, less the clauses in `apart`, which are propositions of their own."""
    tokens = [head]
    for child in head.children:
        if child.i not in apart:
            tokens += whole(child, apart).tokens
    return Phrase(head, tuple(sorted(tokens)))


def distribute(head: Token, apart: frozenset[int]) -> list[Phrase]:
    """A phrase for each conjunct: "to the lungs and body" gives "to the lungs" and "to the body"."""
    of_both = head.lemma_ in _OF_BOTH or any(word.lower_ == "between" for word in head.rights)
    if of_both or (is_predicate(head) and head.dep_ != "xcomp"):
        return [whole(head, apart)]
    members = _conjuncts(head, apart)
    joints = [word for member in members for word in member.children if _is_joint(word)] if members[1:] else []
    words = {word.lower_ for word in joints}
    skipped = apart | {token.i for token in (*members, *joints)}
    phrases = []
    for member in members:
        parts = [distribute(child, apart) for child in member.children if child.i not in skipped]
        shared = _shared_determiner(head, member)
        for choice in islice(product(*parts), MAX_VARIANTS + 1):
            tokens = [*shared, member, *(token for part in choice for token in part.tokens)]
            denied = "nor" in words or (member != head and _is_denied(member)) or any(part.negated for part in choice)
            optional = "or" in words or any(part.optional for part in choice)
            kept = (token for token in tokens if token == member or not (denied and token.lower_ == "not"))
            phrases.append(Phrase(member, tuple(sorted(kept)), denied, optional))
    return phrases if len(phrases) <= MAX_VARIANTS else [whole(head, apart)]


def _is_joint(token: Token) -> bool:
    return (token.dep_ in ("cc", "preconj") or token.text == ",") and not token.n_rights


def _conjuncts(head: Token, apart: frozenset[int]) -> list[Token]:
    members = [head]
    for member in members:
        members += [child for child in member.children if child.i not in apart and _is_listed(child)]
    return sorted(members)


def _is_listed(token: Token) -> bool:
    """Whether the token is an item of the list that its head is in, even where the commas were left out."""
    if token.dep_ == "appos":
        lacks_comma = children(token.head, "conj") and beside(token.left_edge, -1) == token.head
        return bool(children(token, "conj") or lacks_comma) or _is_denied(token)
    if token.dep_ in ("compound", "nmod", "amod") and (children(token.head, "conj") or _is_listed(token.head)):
        pair = (token.lower_, token.head.lower_)
        is_plural_item = token.tag_ == "NNS" and token.head.pos_ == "NOUN" and len(token.head) > 1  # not "bulbs B"
        is_term = is_compound(*pair) or " ".join(pair) in _COMPOUNDS
        return is_plural_item or (_SUBSTANCES.issuperset(pair) and not is_term)
    return token.dep_ == "conj"


def _is_denied(member: Token) -> bool:
    return "not" in (member.left_edge.lower_, beside(member.left_edge, -1).lower_)


def _shared_determiner(head: Token, member: Token) -> list[Token]:
    if member.i <= head.i or member.pos_ != "NOUN" or children(member, "det", "poss", "nummod"):
        return []
    return [word for word in children(head, "det", "poss") if word.lower_ in ("the", "no") or word.tag_ == "PRP$"]


def spell(tokens: Iterable[Token], replacements: Mapping[int, str]) -> str:
    """Tokens as text, with contractions in full and the spacing that they had."""
    text, previous = "", None
    for token in tokens:
        word = replacements.get(token.i) or in_full(token)
        joined = previous is not None and previous.i + 1 == token.i and not previous.whitespace_
        is_clitic = in_full(token) != token.text
        text += word if (joined and not is_clitic) or word in (",", ")", "'s") else f" {word}"
        previous = token
    return one_line(text).strip(" ,;:")


def spell_inside(tokens: Sequence[Token], replacements: Mapping[int, str]) -> str:
    """A phrase for the middle of a sentence, without a capital that it had only for coming first."""
    first = tokens[0]
    is_common = first.pos_ != "PROPN" and first.text != "I" and (first.is_stop or lemmas(first.text))
    if first.is_sent_start and first.is_title and is_common and first.i not in replacements:
        return spell(tokens, {**replacements, first.i: first.lower_})
    return spell(tokens, replacements)


def in_full(token: Token) -> str:
    if token.lower_ == "'s" and token.pos_ in ("AUX", "VERB"):
        return "has" if token.head.lower_ in ("got", "been") else "is"
    if token.lower_ == "'d":
        return "had" if token.head.tag_ == "VBN" and not children(token.head, "auxpass") else "would"
    is_contracted = token.text[0] in "'n" or beside(token, 1).lower_ == "n't"
    return _IN_FULL.get(token.lower_, token.text) if is_contracted else token.text
