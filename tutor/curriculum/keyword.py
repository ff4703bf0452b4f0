"""The word that a claim turns on: what a prompt asks for, and what a hint must keep back."""

from os.path import commonprefix
from typing import TYPE_CHECKING

from tutor.language.lexicon import lemmas, word_set
from tutor.lsa.words import STOP_WORDS, content_words, tokenize

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

# How good an answer each role in a clause makes. Anything else counts for nothing.
_ROLES = {
    "acomp": 3.5, "oprd": 3.5, "attr": 3.0, "dobj": 3.0, "pobj": 2.0, "nummod": 2.0, "ROOT": 1.5, "xcomp": 1.5,
    "ccomp": 1.0, "npadvmod": 1.0, "advmod": 0.5, "amod": 0.5, "nsubj": 0.5, "nsubjpass": 0.5,
}  # fmt: skip
# Each of these is one of a pair, so the blank that it leaves is a clear choice.
POLAR = word_set(
    """same different opposite equal separate own more less fewer most least open closed positive negative complete
    incomplete direct inverse high low hot cold north south east west up down upward downward uphill downhill
    increase decrease rise fall attract repel absorb reflect expand contract parallel series before after"""
)
_VAGUE = word_set(
    """be have do make get go take put use give cause become contain include need help allow let mean show know
    continue begin keep happen occur involve provide amount number kind type sort way part lot example result
    person people time able available possible necessary important certain particular main new good exactly
    always only all one second"""
)
_SIDE_CLAUSES = ("advcl", "relcl", "acl", "appos")
_STEM = 4  # words that share this many first letters may give each other away


def key_phrase(claim: "Doc", question: str) -> "Span | None":
    """The word or compound noun that best shows that a student knows the claim. None if it has no words."""
    words = [token for token in claim if any(map(str.isalnum, token.text))]
    given = content_words(question)
    best = max(words, key=lambda token: (_merit(token, given), token.i), default=None)
    return None if best is None else _whole_term(best, given)


def related(word: str, other: str) -> bool:
    """Whether two lower-case words are forms of one another, or close enough to give each other away."""
    shared = len(commonprefix([word, other]))
    return bool(_forms(word) & _forms(other)) or (shared >= _STEM and shared >= min(len(word), len(other)) - 2)


def mentions(text: str, phrase: str) -> bool:
    """Whether a text holds every main word of a phrase, in any form."""
    words, wanted = tokenize(text), content_words(phrase) or tokenize(phrase)
    return bool(wanted) and all(any(related(one, word) for word in words) for one in wanted)


def _forms(word: str) -> set[str]:
    return {word, *(lemma for found in lemmas(word).values() for lemma in found)}


def _merit(token: "Token", given: list[str]) -> float:
    word = token.lower_
    head = _first_conjunct(token)
    polar = _is_polar(token)
    in_question = any(related(word, other) for other in given)
    repeated = any(word in other.lower_ or related(word, other.lower_) for other in token.doc if other != token)
    return (
        _ROLES.get(head.dep_, 0)
        + 3.0 * polar
        + 2.0 * (token.tag_ == "VBN" and token.dep_ == "ROOT" and not _has_complement(token))
        - (1.0 if polar else 2.5) * in_question
        - 2.0 * any(one.dep_ in _SIDE_CLAUSES for one in (token, *token.ancestors))
        - 1.5 * any(one.dep_.startswith("nsubj") for one in token.ancestors)
        - 0.5 * max(sum(one.dep_ == "prep" for one in token.ancestors) - 1, 0)
        - 1.0 * bool(token.conjuncts)
        - 3.5 * (token.lemma_.lower() in _VAGUE and not polar)
        - 4.0 * _is_label(token)
        - 6.0 * _in_brackets(token)
        - 6.0 * repeated
        - 12.0 * (word in STOP_WORDS or token.pos_ in ("PART", "AUX", "PRON"))
    )


def _first_conjunct(token: "Token") -> "Token":
    while token.dep_ == "conj":
        token = token.head
    return token


def _is_polar(token: "Token") -> bool:
    if token.pos_ in ("ADP", "SCONJ") or token.dep_ == "prt":
        return token.lower_ in ("up", "down") and token.head.lemma_ in ("go", "move", "speed", "slow")
    is_degree = token.tag_ in ("JJR", "JJS", "RBR", "RBS")
    return is_degree or token.lower_ in POLAR or (token.pos_ == "VERB" and token.lemma_ in POLAR)


def _has_complement(verb: "Token") -> bool:
    return any(child.dep_ in ("prep", "agent", "oprd", "xcomp") for child in verb.children)


def _is_label(token: "Token") -> bool:
    """The B of "bulb B" or the 2 of "terminal 2": it names a thing, and says nothing about it."""
    is_short = len(token) == 1 or (token.is_digit and len(token) == 2)
    first = _first_conjunct(token)
    return is_short and (token.is_alpha or (first.i > 0 and first.nbor(-1).pos_ in ("NOUN", "PROPN", "ADJ")))


def _in_brackets(token: "Token") -> bool:
    before = token.doc[: token.i].text
    return before.count("(") > before.count(")")


def _whole_term(token: "Token", given: list[str]) -> "Span":
    """A word with what is written solid to it ("D-cell", "45%") and the new nouns of its compound."""
    doc, start, end = token.doc, token.i, token.i + 1
    while (
        start and doc[start - 1].dep_ == "compound" and end - start < 3 and doc[start - 1].head.i in range(start, end)
    ):
        if doc[start - 1].lower_ in given and token.pos_ != "PROPN":
            break
        start -= 1
    while start and not doc[start - 1].whitespace_ and doc[start - 1].text not in "([\"“‘'":
        start -= 1
    while end < len(doc) and not doc[end - 1].whitespace_ and doc[end].text not in (*")]\"”’'.,;:!?", "'s", "’s"):
        end += 1
    return doc[start:end]
