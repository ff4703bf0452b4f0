"""Corrections to attachments that the parser often makes and that cannot be right."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.language.syntax.parsing.parser import beside
from tutor.language.words.lexicon import word_set

if TYPE_CHECKING:
    from spacy.tokens import Token

_KEEPING = word_set("store hold contain have know need use")


def attachment(token: Token) -> tuple[Token, str]:
    """The token's head and its relation to it."""
    if noun := _noun_conjoined_with(token):
        return noun, "cc" if token.dep_ == "cc" else "conj"
    if "subj" in token.dep_ and token.head.dep_ in ("aux", "auxpass"):
        return token.head.head, token.dep_
    # Nothing is kept "to" a place: in "stores the instructions to your programs" the phrase goes with the noun.
    if token.lower_ == "to" and token.dep_ in ("prep", "dative") and token.head.lemma_ in _KEEPING:
        return next(
            (word for word in token.head.rights if word.dep_ == "dobj" and word.i < token.i), token.head
        ), "prep"
    return token.head, token.dep_


def _noun_conjoined_with(token: Token) -> Token | None:
    """Where "and" and "the body" belong when the parser joins them to the verb of "pumps blood to the lungs"."""
    verb = token.head
    if verb.pos_ != "VERB" or token.dep_ not in ("cc", "conj", "dobj"):
        return None
    noun = next((word for word in verb.rights if word.dep_ != "cc" and word.i >= token.i), None)
    if noun is None or noun.pos_ not in ("NOUN", "PROPN") or noun.dep_ not in ("conj", "dobj"):
        return None
    joint = beside(noun.left_edge, -1)
    before = reversed(token.doc[verb.i : joint.i]) if joint.dep_ == "cc" else ()
    return next((word for word in before if word.dep_ in ("dobj", "pobj") and verb.is_ancestor(word)), None)
