"""What each word of a sentence could be, and at what cost: the tagger's doubts, checked against the dictionary."""

from __future__ import annotations

from collections import defaultdict
from enum import IntEnum, auto
from math import log
from typing import TYPE_CHECKING

from tutor.language.lexicon import function_words, lemmas, verb_tags, word_set
from tutor.language.parser import beside, possible_tags
from tutor.language.verbs import INTRANSITIVE, OFTEN_VERBS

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
    return {kind: -_TRUST * log(p) for kind, p in _probabilities(token).items()}


def is_label(token: Token) -> bool:
    """Whether a letter names something, as in "bulb a is lit"."""
    if len(token) > 1 or not token.is_alpha or token.lower_ == "i" or not token.is_ascii:
        return False
    after = beside(token, 1)
    ends_phrase = after == token or after.pos_ in ("AUX", "CCONJ", "ADP") or after.tag_ in (",", ".", "VBZ")
    return token.lower_ != "a" or ends_phrase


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
    verbs = entry.get("VERB", ())
    is_expected = len(entry) == 1 or not OFTEN_VERBS.isdisjoint(verbs) or _is_in_list_of_verbs(token)
    p = max(belief, 0.05 if is_expected else _UNHEARD_OF)
    found = {kind: p for kind, tag in _VERB_KINDS.items() if tag in tags}
    if beside(token, -1).lemma_ == "be" or _is_last_object(token):  # "why is sleep important"
        found |= dict.fromkeys(found, _UNHEARD_OF)
    if tags & {"VBN", "VBG"}:
        found |= {Kind.PARTICIPLE: p, Kind.ADJECTIVE: max(as_adjective, 0.1 * p if "VB" in tags else 0.1)}
    return found


def _is_last_object(token: Token) -> bool:
    """Whether the word is "charge" in "it stores charge", where as a verb it would be left with no object."""
    entry, before, after = lemmas(token.text), beside(token, -1).text, beside(token, 1)
    is_last = after == token or after.text == "."
    follows_verb = "VBZ" in verb_tags(before) and not OFTEN_VERBS.isdisjoint(lemmas(before)["VERB"])
    return is_last and follows_verb and "NOUN" in entry and INTRANSITIVE.isdisjoint(entry.get("VERB", ()))


def _is_in_list_of_verbs(token: Token) -> bool:
    """Whether the word is "shape" or "polish" in "cut, shape and polish"."""
    if beside(token, -1).text not in (",", "and"):
        return False
    before = [word for word in token.doc[max(token.i - 5, 0) : token.i] if word.text != "and"]
    comma = next((word for word in before if word.text == "," and beside(word, -1).pos_ == "VERB"), None)
    return comma is not None and all(word.is_punct or verb_tags(word.text) for word in before if word.i > comma.i)


def _tagged_kind(token: Token) -> Kind:
    return _KIND_OF_TAG.get(token.tag_, Kind.OTHER)
