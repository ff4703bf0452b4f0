"""The kinds of word that each token could be, each with a cost that grows as it gets less likely.

The costs come from the tagger's probabilities, corrected by the dictionary and by the word's habits.
"""

from __future__ import annotations

import re
from collections import defaultdict
from enum import IntEnum, auto
from math import log
from typing import TYPE_CHECKING

from tutor.language.syntax.parsing.habits import verb_share
from tutor.language.syntax.parsing.parser import beside, possible_tags
from tutor.language.words.lexicon import function_words, lemmas, verb_tags, word_set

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


NOUNS = (Kind.NOUN, Kind.PLURAL)
HEADS = (*NOUNS, Kind.PRONOUN, Kind.NUMBER)
NOMINAL = (*HEADS, Kind.DETERMINER, Kind.ADJECTIVE)
VERBS = (Kind.VERB_S, Kind.VERB, Kind.PAST)
JOINS = (Kind.AND, Kind.COMMA)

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
_LEAVES_UNCLAIMED = {
    "because": word_set("not n't"),
    "if": word_set("see check know wonder test tell ask decide determine as"),
    "when": word_set("be from on about than to of like know tell"),
}
_PARTICLES = word_set("up down out off back over well still even further while")
_CLASS_OF_TAG = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV", "RP": "ADV"}
_EITHER_NUMBER = word_set("people police fish sheep deer data media species staff cattle prey offspring")
_TRUST = 0.7  # the tagger was trained on edited text, and is too sure of itself on students'
RARELY = 0.01  # a use with a smaller share is no habit
_PULL = {False: 0.1, True: 0.3}  # the weight of a word's habits against the tagger
_UNHEARD_OF = 1e-4  # the probability of a reading that only the dictionary offers


def possible_kinds(token: Token, doubtful: bool) -> dict[Kind, float]:
    """Each kind that the word can be, with its cost. Where the tagger is `doubtful`, habits count for more."""
    word, before, after = token.lower_, beside(token, -1), beside(token, 1)
    if word == "to":
        return {Kind.PREPOSITION if before.lemma_ in ("happen", "due") else Kind.TO: 0}
    if word == "that":
        return {Kind.RELATIVE: 0, Kind.DETERMINER: 1, Kind.PRONOUN: 1}
    if word in LINKS:
        return _link_kinds(token)
    if is_label(token):
        return {Kind.NOUN: 0}
    if word == "'s" and before.pos_ in ("NOUN", "PROPN"):
        return {Kind.DETERMINER: 0, Kind.VERB_S: 1 if after.tag_ in ("DT", "RB", "VBG", "IN") else 6}
    if not token.whitespace_ and "-" in (word, after.text):  # "short" and the hyphen of "short-term"
        return {Kind.OTHER: 0}
    kind = _tagged_kind(token)
    if word in _STAND_ALONE:
        return {kind: 0, Kind.PRONOUN: 1}
    is_closed = word in _PARTICLES or (word in function_words() and not verb_tags(word))
    if is_closed or token.pos_ == "AUX" or not token.is_alpha:
        return {kind: 0}
    return {kind: -_TRUST * log(p) for kind, p in _probabilities(token, _PULL[doubtful]).items()}


def is_label(token: Token) -> bool:
    """Whether a letter names something, as in "bulb a is lit"."""
    if len(token) > 1 or not token.is_alpha or token.lower_ == "i" or not token.is_ascii:
        return False
    after = beside(token, 1)
    ends_phrase = after == token or after.pos_ in ("AUX", "CCONJ") or after.tag_ in (",", ".", "VBZ")
    return token.lower_ != "a" or ends_phrase or (after.pos_ == "ADP" and after.text not in ("for", "while", "if"))


def _link_kinds(token: Token) -> dict[Kind, float]:
    after = beside(token, 1)
    if token.lower_ not in STRONG_LINKS:
        otherwise = Kind.AND if token.lower_ in ("but", "then") else _tagged_kind(token)
        cost = {"so": 8, "then": 4}.get(token.lower_, 1) if after.pos_ in ("DET", "NOUN") else 1
        return {Kind.LINK: 0, otherwise: cost}
    if is_unclaimed(token) and after.text != "of":
        return {Kind.RELATIVE: 0}
    has_no_subject = after.lower_ == "of" or after.tag_ in ("VBN", "VBG")
    return {Kind.LINK: 0, Kind.PREPOSITION: 0 if has_no_subject else 8}


def is_unclaimed(link: Token) -> bool:
    """Whether the clause that a link opens is part of a larger claim, and is not itself said to be so."""
    before = beside(link, -1)
    return not _LEAVES_UNCLAIMED.get(link.lower_, frozenset()).isdisjoint((before.lemma_, before.lower_))


def _probabilities(token: Token, pull: float) -> dict[Kind, float]:
    """The tagger's probabilities, lowered where the dictionary disagrees and moved toward the word's habits."""
    belief: defaultdict[str, float] = defaultdict(float)
    for tag, p in possible_tags(token).items():
        belief[_CLASS_OF_TAG.get(tag[:2], "OTHER")] += p
    classes, tagged = set(lemmas(token.text)), _tagged_kind(token)
    if not classes or _is_name(token):  # only the tagger knows
        nouns = _noun_probabilities(token, max(belief["NOUN"], 0.1))
        return nouns if tagged in NOUNS else nouns | {tagged: 0.5}
    as_verb = verb_share(token.text) if "VERB" in classes else 0
    if 0 < as_verb < 0.5 and tagged in NOUNS:  # the dictionary has gaps
        classes.add("NOUN")
    allowed = sum(belief[name] for name in classes) + _UNHEARD_OF
    found = {tagged: 1 if belief["OTHER"] > 0.5 and token.is_stop else 0.01}
    if "NOUN" in classes:
        found |= _noun_probabilities(token, _tempered(belief["NOUN"] / allowed, 1 - as_verb, pull))
    if "ADJ" in classes:
        found[Kind.ADJECTIVE] = max(belief["ADJ"] / allowed, 0.02)
    if "ADV" in classes:
        found[Kind.OTHER] = max(belief["ADV"] / allowed, 0.005)
    p = 1 if _is_in_list_of_verbs(token) else _tempered(belief["VERB"] / allowed, as_verb, pull)
    return found | _verb_probabilities(token, p, found.get(Kind.ADJECTIVE, 0))


def _tempered(belief: float, habit: float, pull: float) -> float:
    """The tagger's probability, moved toward the word's usual one and never far above it."""
    return max(min(belief + pull * (habit > RARELY) * (habit - belief), 20 * habit), _UNHEARD_OF)


def _is_name(token: Token) -> bool:
    return token.is_title and not token.is_sent_start


def _noun_probabilities(token: Token, p: float) -> dict[Kind, float]:
    """How likely the word is to be singular or plural, where `p` is the probability that it is a noun at all."""
    word = token.lower_
    singulars = () if _is_name(token) else lemmas(word).get("NOUN", ())
    is_open = word in _EITHER_NUMBER or (not singulars and word[-1] in "sai")
    if not is_open and set(singulars) <= {word} and not (token.tag_ == "NNS" and word.endswith("s")):
        return {Kind.NOUN: p}
    if not is_open and word not in singulars:
        return {Kind.PLURAL: p}
    looks_plural = token.tag_ in ("NNS", "NNPS") or (token.is_lower and re.search("[^siu]s$", word))
    return {Kind.NOUN: p / 2, Kind.PLURAL: p} if looks_plural else {Kind.NOUN: p, Kind.PLURAL: p / 2}


def _verb_probabilities(token: Token, p: float, as_adjective: float) -> dict[Kind, float]:
    """The forms of verb that a word can be, where `p` is the probability that it is a verb at all."""
    tags = verb_tags(token.text)
    before = next((word for word in reversed(token.doc[max(token.i - 3, 0) : token.i]) if word.pos_ != "ADV"), token)
    if "VBN" in tags and before.lemma_ in ("be", "get") and beside(token, 1).lower_ == "by":
        return {Kind.PARTICIPLE: 1, Kind.ADJECTIVE: _UNHEARD_OF}
    tensed = _UNHEARD_OF if before.lemma_ == "be" else p  # "why is sleep important"
    found = {kind: tensed for kind, tag in _VERB_KINDS.items() if tag in tags}
    if tags & {"VBN", "VBG"}:
        found[Kind.PARTICIPLE] = p * (0.1 if token.tag_ == "VBD" else 1)
        found[Kind.ADJECTIVE] = max(as_adjective, 0.1 * p if "VB" in tags else 0.1)
    return found


def _is_in_list_of_verbs(token: Token) -> bool:
    """Whether the word is "shape" or "polish" in "cut, shape and polish"."""
    if beside(token, -1).text not in (",", "and"):
        return False
    before = [word for word in token.doc[max(token.i - 5, 0) : token.i] if word.text != "and"]
    comma = next((word for word in before if word.text == "," and beside(word, -1).pos_ == "VERB"), None)
    return comma is not None and all(word.is_punct or verb_tags(word.text) for word in before if word.i > comma.i)


def _tagged_kind(token: Token) -> Kind:
    return _KIND_OF_TAG.get(token.tag_, Kind.OTHER)
