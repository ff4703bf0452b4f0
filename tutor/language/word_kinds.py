"""What each word of a sentence could be, and at what cost: the tagger's doubts, checked against the dictionary."""

from __future__ import annotations

from collections import defaultdict
from enum import IntEnum, auto
from math import log
from typing import TYPE_CHECKING

from tutor.language.lexicon import function_words, lemmas, verb_tags, word_set
from tutor.language.parser import possible_tags
from tutor.language.verbs import OFTEN_VERBS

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
_LEAVES_UNCLAIMED = {
    "because": word_set("not n't"),
    "if": word_set("see check know wonder test tell ask decide determine as"),
    "when": word_set("be from on about than to of like know tell"),
}
_PARTICLES = word_set("up down out off back over well still even further while")
_CLASS_OF_TAG = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV", "RP": "ADV"}
_EITHER_NUMBER = word_set("people police fish sheep deer data media species staff cattle prey offspring")
_TRUST = 0.7  # the tagger was trained on edited text, and is too sure of itself on students'
_UNHEARD_OF = 1e-4  # the probability of a reading that only the dictionary offers


def possible_kinds(token: Token) -> dict[Kind, float]:
    """Each kind that the word can be, with its cost."""
    word = token.lower_
    if word == "to":
        return {Kind.PREPOSITION if token.i and token.nbor(-1).lemma_ in ("happen", "due") else Kind.TO: 0}
    if word == "that":
        return {Kind.RELATIVE: 0, Kind.DETERMINER: 1, Kind.PRONOUN: 1}
    if word in LINKS:
        return _link_kinds(token)
    if is_label(token):
        return {Kind.NOUN: 0}
    if word == "'s" and token.i and token.nbor(-1).pos_ in ("NOUN", "PROPN"):
        return {Kind.DETERMINER: 0, Kind.VERB_S: 1}
    if _starts_compound(token):
        return {Kind.OTHER: 0}
    kind = _tagged_kind(token)
    if word in _STAND_ALONE:
        return {kind: 0, Kind.PRONOUN: 1}
    if not token.is_alpha or token.pos_ == "AUX" or (word in function_words() and (word in _PARTICLES or not verb_tags(word))):
        return {kind: 0}
    return {kind: -_TRUST * log(p) for kind, p in _probabilities(token).items()}


def is_label(token: Token) -> bool:
    """Whether a letter names something, as in "bulb a is lit"."""
    if len(token) > 1 or not token.is_alpha or token.lower_ == "i" or not token.is_ascii:
        return False
    after = token.doc[token.i + 1 : token.i + 2]
    return token.lower_ != "a" or not after or after[0].pos_ in ("AUX", "CCONJ", "ADP") or after[0].tag_ in (",", ".", "VBZ")


def _link_kinds(token: Token) -> dict[Kind, float]:
    after = token.doc[token.i + 1 : token.i + 2]
    if token.lower_ not in STRONG_LINKS:
        otherwise = Kind.AND if token.lower_ in ("but", "then") else _tagged_kind(token)
        before_noun = any(word.pos_ in ("DET", "NOUN") for word in after)
        return {Kind.LINK: 0, otherwise: 4 if before_noun and token.lower_ in ("then", "so") else 1}
    if is_unclaimed(token) and after.text != "of":
        return {Kind.RELATIVE: 0}
    has_no_subject = any(word.lower_ == "of" or word.tag_ in ("VBN", "VBG") for word in after)
    return {Kind.LINK: 0, Kind.PREPOSITION: 0 if has_no_subject else 8}


def is_unclaimed(link: Token) -> bool:
    """Whether the clause that a link opens is part of a larger claim, and is not itself said to be so."""
    before = link.nbor(-1) if link.i else link
    return not _LEAVES_UNCLAIMED.get(link.lower_, frozenset()).isdisjoint((before.lemma_, before.lower_))


def _starts_compound(token: Token) -> bool:
    """Whether the token is "short" or the hyphen of "short-term"."""
    return not token.whitespace_ and "-" in [word.text for word in token.doc[token.i : token.i + 2]]


def _probabilities(token: Token) -> dict[Kind, float]:
    """The tagger's belief, moved away from what the dictionary rules out and never nil for what it allows."""
    belief: defaultdict[str, float] = defaultdict(float)
    for tag, p in possible_tags(token).items():
        belief[_CLASS_OF_TAG.get(tag[:2], "OTHER")] += p
    entry = lemmas(token.text)
    if not entry or (token.is_title and not token.is_sent_start):  # a name or a rare term: only the tagger knows
        return dict.fromkeys(_noun_kinds(token), max(belief["NOUN"], 0.1)) | {_tagged_kind(token): 1}
    allowed = sum(belief[name] for name in entry) + _UNHEARD_OF
    found = {_tagged_kind(token): 1 if belief["OTHER"] > 0.5 and token.is_stop else 0.01}
    if "NOUN" in entry:
        found |= dict.fromkeys(_noun_kinds(token), max(belief["NOUN"] / allowed, 0.05))
    if "ADJ" in entry:
        found[Kind.ADJECTIVE] = max(belief["ADJ"] / allowed, 0.02)
    if "ADV" in entry:
        found[Kind.OTHER] = max(belief["ADV"] / allowed, 0.005)
    return found | _verb_probabilities(token, belief["VERB"] / allowed, found.get(Kind.ADJECTIVE, 0))


def _noun_kinds(token: Token) -> list[Kind]:
    word = token.lower_
    singulars = lemmas(word).get("NOUN")
    if not singulars or word in _EITHER_NUMBER:
        return [Kind.NOUN, Kind.PLURAL] if singulars or word[-1] in "sai" else [Kind.NOUN]
    is_plural = any(singular != word for singular in singulars)
    return [Kind.NOUN] * (word in singulars) + [Kind.PLURAL] * (is_plural or token.tag_ == "NNS")


def _verb_probabilities(token: Token, belief: float, as_adjective: float) -> dict[Kind, float]:
    entry, tags = lemmas(token.text), verb_tags(token.text)
    is_expected = len(entry) == 1 or not OFTEN_VERBS.isdisjoint(entry.get("VERB", ()))
    p = max(belief, 0.05 if is_expected else _UNHEARD_OF)
    found = {kind: p for kind, tag in _VERB_KINDS.items() if tag in tags}
    if token.i and token.nbor(-1).lemma_ == "be":  # "why is sleep important"
        found |= dict.fromkeys(found, _UNHEARD_OF)
    if tags & {"VBN", "VBG"}:
        found |= {Kind.PARTICIPLE: p, Kind.ADJECTIVE: max(as_adjective, 0.1 * p if "VB" in tags else 0.1)}
    return found


def _tagged_kind(token: Token) -> Kind:
    return _KIND_OF_TAG.get(token.tag_, Kind.OTHER)
