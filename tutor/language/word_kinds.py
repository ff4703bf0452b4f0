"""What each word of a sentence could be, and at what cost: the tagger's doubts, checked against the dictionary."""

from __future__ import annotations

from enum import IntEnum, auto
from math import log
from typing import TYPE_CHECKING

from tutor.language.lexicon import function_words, lemmas, verb_tags, word_set
from tutor.language.parser import possible_tags

if TYPE_CHECKING:
    from spacy.tokens import Token


class Kind(IntEnum):
    NOUN = auto()
    PLURAL = auto()
    PRONOUN = auto()
    NUMBER = auto()
    DETERMINER = auto()
    ADJECTIVE = auto()
    PREPOSITION = auto()
    TO = auto()
    VERB_S = auto()  # "stores"
    VERB = auto()  # "store"
    PAST = auto()  # "stored", and the modals, which agree with any subject too
    PARTICIPLE = auto()
    AND = auto()
    COMMA = auto()
    LINK = auto()  # "because": opens a clause that can stand alone
    RELATIVE = auto()  # "which": opens a clause inside another
    OTHER = auto()  # adverbs, quotes and whatever else leaves a clause as it was


STRONG_LINKS = word_set("because if when whenever while whilst whereas although unless")
LINKS = STRONG_LINKS | word_set("so but then therefore thus hence however though since until as after before once")

_KIND_OF_TAG = {
    tag: kind
    for kind, tags in {
        Kind.NOUN: "NN NNP FW XX ADD LS",
        Kind.PLURAL: "NNS NNPS",
        Kind.PRONOUN: "PRP EX",
        Kind.NUMBER: "CD",
        Kind.DETERMINER: "DT PDT PRP$ POS",
        Kind.ADJECTIVE: "JJ JJR JJS",
        Kind.PREPOSITION: "IN",
        Kind.VERB_S: "VBZ",
        Kind.VERB: "VB VBP",
        Kind.PAST: "VBD MD",
        Kind.PARTICIPLE: "VBN VBG",
        Kind.AND: "CC",
        Kind.COMMA: ", :",
        Kind.RELATIVE: "WDT WP WP$ WRB",
    }.items()
    for tag in tags.split()
}
_VERB_KINDS = {Kind.VERB_S: "VBZ", Kind.VERB: "VB", Kind.PAST: "VBD"}
_STAND_ALONE = word_set("this that these those some all both each either neither another any more most less")
_TRUST = 0.7  # the tagger was trained on edited text, and is too sure of itself on students'
_UNHEARD_OF = 1e-4  # the probability of a reading that only the dictionary offers


def possible_kinds(token: Token) -> dict[Kind, float]:
    """Each kind that the word can be, with its cost."""
    word = token.lower_
    if word == "to":
        return {Kind.TO: 0}
    if word == "that":
        return {Kind.RELATIVE: 0, Kind.DETERMINER: 1, Kind.PRONOUN: 1}
    if word in LINKS:
        return _link_kinds(token)
    if _starts_compound(token):
        return {Kind.OTHER: 0}
    kind = _KIND_OF_TAG.get(token.tag_, Kind.OTHER)
    if word in _STAND_ALONE:
        return {kind: 0, Kind.PRONOUN: 1}
    if not token.is_alpha or token.pos_ == "AUX" or (word in function_words() and not lemmas(word).get("VERB")):
        return {kind: 0}
    return {kind: -_TRUST * log(p) for kind, p in _probabilities(token).items()}


def _link_kinds(token: Token) -> dict[Kind, float]:
    before = token.nbor(-1).norm_ if token.i else ""
    after = token.doc[token.i + 1 : token.i + 2]
    if token.lower_ not in STRONG_LINKS:
        otherwise = Kind.AND if token.lower_ in ("but", "then") else _KIND_OF_TAG.get(token.tag_, Kind.OTHER)
        return {Kind.LINK: 0, otherwise: 1}
    if before == "not" and token.lower_ == "because" and after.text != "of":  # what follows is not being claimed
        return {Kind.RELATIVE: 0}
    has_no_subject = any(word.lower_ == "of" or word.tag_ in ("VBN", "VBG") for word in after)
    return {Kind.LINK: 0, Kind.PREPOSITION: 0 if has_no_subject else 8}


def _starts_compound(token: Token) -> bool:
    """Whether the token is "short" or the hyphen of "short-term"."""
    return not token.whitespace_ and "-" in [word.text for word in token.doc[token.i : token.i + 2]]


def _probabilities(token: Token) -> dict[Kind, float]:
    word, entry = token.lower_, lemmas(token.lower_)
    found: dict[Kind, float] = {}
    for tag, p in possible_tags(token).items():
        kind = _KIND_OF_TAG.get(tag, Kind.OTHER)
        if tag == token.tag_ or (kind in (Kind.NOUN, Kind.PLURAL, Kind.ADJECTIVE, Kind.OTHER) and p > 0.01):
            found[kind] = found.get(kind, 0) + p
    as_verb = sum(p for tag, p in possible_tags(token).items() if tag.startswith("VB"))
    is_name = token.is_title and not token.is_sent_start
    for kind, tag in _VERB_KINDS.items():
        if tag in verb_tags(word) and not is_name:
            found[kind] = max(as_verb, _UNHEARD_OF if entry.keys() - {"VERB"} else 0.3)
    if verb_tags(word) & {"VBN", "VBG"}:
        found[Kind.PARTICIPLE] = max(as_verb, _UNHEARD_OF)
        found[Kind.ADJECTIVE] = max(found.get(Kind.ADJECTIVE, 0), 0.1)
    if "NOUN" in entry or not entry:
        is_plural = word not in entry["NOUN"] if entry else word.endswith("s")
        found.setdefault(Kind.PLURAL if is_plural else Kind.NOUN, 0.005)
    elif verb_tags(word) and "ADJ" not in entry and not is_name:  # "erode" is no noun, whatever the tagger says
        found |= {kind: min(found[kind], 0.02) for kind in (Kind.NOUN, Kind.PLURAL) if kind in found}
    if "ADJ" in entry:
        found.setdefault(Kind.ADJECTIVE, 0.005)
    return found or {Kind.NOUN: 1}
