"""The word that a claim turns on: what a prompt asks for, and what a hint must keep back."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from tutor.curriculum.outline import REPORTING, Outline
from tutor.curriculum.overlap import related, request_of
from tutor.language.lexicon import lemmas, word_set
from tutor.language.phrases import children
from tutor.language.reading import read
from tutor.lsa.words import STOP_WORDS, content_words

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

# How good an answer each role in a clause makes. Any other counts for nothing.
_ROLES = {
    "acomp": 3.5, "oprd": 3.5, "attr": 3.0, "dobj": 3.0, "pobj": 2.0, "nummod": 3.0, "ROOT": 1.5, "xcomp": 1.5,
    "ccomp": 1.0, "npadvmod": 1.0, "advmod": 0.5, "amod": 0.5, "nsubj": 0.5, "nsubjpass": 0.5,
}  # fmt: skip
# Each of these is one of a pair, so the blank that it leaves is a clear choice.
_POLAR = word_set(
    """same different opposite equal separate similar more less fewer most least open closed positive negative complete
    incomplete direct inverse high low hot cold big large small strong weak north south east west upward
    downward uphill downhill increase decrease decline rise fall attract repel absorb reflect expand contract
    parallel series"""
)
# Words that link or report, and nouns that only classify: getting one right shows nothing.
_VAGUE = REPORTING | word_set(
    """be have do make get go take put use give cause become contain include need help allow let
    continue begin start keep happen occur involve provide create produce form
    leave lead result look seem try want come call consider
    amount number kind type sort way part lot example person people time data thing place effect order size
    material substance object feature item area side piece process fact case reason degree change
    able available possible necessary important certain particular main new good correct whole other
    exactly always never only all one own none nothing least"""
)
_IDIOMS = ("at least", "at most", "no longer")  # nothing is compared
_MERE_LINKS = word_set("like as of for into")  # "shaped like", "made of", "turns into": what follows is the point
_SIDE_CLAUSES = ("advcl", "relcl", "acl", "appos")
_ASIDE = re.compile(r" \((?=[^()]*[a-z]{2})[^()+=*/^]*\)")  # a remark in brackets; not f(x), nor 2 (a + b)
_CLINGING_STOP = re.compile(r"(?:(?<=[^.][A-Z])\.|[。！？])$")  # the tokenizer takes "C." for an initial
_CHOICE = re.compile(r"\w+,? or (?:an? |the )?\w+")  # to offer "iron or brass" is to give neither
_LONGEST_TERM = 3  # nouns
LONGEST_CLAIM = 600  # characters; of a longer text, only the start is used


def key_phrase(text: str, question: str) -> Span | None:
    """The word or compound noun that best shows that a student knows the claim. None if it has no words."""
    plain = _ASIDE.sub("", " ".join(text.split()))[:LONGEST_CLAIM]
    claim = read(_CLINGING_STOP.sub(" .", plain), chat=False)
    words = [token for token in claim if any(map(str.isalnum, token.text))]
    if not words:
        return None
    outline, question = Outline.of(claim), _CHOICE.sub("", question)
    given, asked = content_words(question), content_words(request_of(question))

    def merit(token: Token) -> tuple[float, int]:
        return _by_place(token, outline) + _by_meaning(token) + _by_novelty(token, given, asked) - _by_repetition(
            token
        ), token.i

    return _whole_term(max(words, key=merit), asked)


def key_words(text: str, question: str) -> list[str]:
    """The words that carry a claim: its key phrase, its nouns, and any term that the dictionary lacks."""
    if not (key := key_phrase(text, question)):
        return []
    words = (one for one in key.doc if one in key or one.pos_ in ("NOUN", "PROPN") or not lemmas(one.text))
    terms = content_words(" ".join(word.text for word in words if word.is_alpha and len(word) > 2))
    return list(dict.fromkeys(terms))


def _by_place(token: Token, outline: Outline) -> float:
    """New information comes in the main clause's predicate, near its verb, and seldom after "the"."""
    chain = [token, *token.ancestors]
    is_aside = outline.verb not in chain or any(one.dep_ in _SIDE_CLAUSES for one in chain)
    only_links = token.pos_ == "VERB" and token.doc[token.i + 1 : token.i + 2].text in _MERE_LINKS
    return (
        _ROLES.get(_first_conjunct(token).dep_, 0)
        + 2.0 * (token.tag_ == "VBN" and token == outline.verb)
        - 3.0 * only_links
        - 1.5 * any(word.like_num and word.i < token.i for word in children(token, "nummod"))
        - (1.5 if token.i > outline.verb.i else 2.5) * is_aside
        - 4.0 * (outline.setting is not None and outline.setting.root.pos_ == "ADP" and token in outline.setting)
        - 2.5 * any(one.dep_.startswith("nsubj") for one in chain[1:])
        - 0.5 * max(sum(one.dep_ == "prep" for one in chain) - 1, 0)
        - 0.75 * any(one.lower_ in ("the", "each", "this") for one in token.lefts if token.i > outline.verb.i)
        - 2.0 * any(map(is_polar, children(token, "amod")))
    )


def _by_meaning(token: Token) -> float:
    if _grades(token):
        return 0.0
    if is_polar(token) or any(map(_grades, token.lefts)):
        return 3.0
    if token.lower_ in STOP_WORDS or token.pos_ in ("PART", "AUX", "PRON", "ADP"):
        return -15.0
    return -7.0 if _is_label(token) else -5.5 if token.lemma_ in _VAGUE else 0.0


def _grades(token: Token) -> bool:
    """The "less" of "less dense": it is the "dense" that takes knowing."""
    return token.lower_ in ("more", "less") and token.head.i == token.i + 1 and token.head.pos_ in ("ADJ", "ADV")


def _by_novelty(token: Token, given: list[str], asked: list[str]) -> float:
    """`asked` holds the words of the request itself, and `given` those of the story before it too."""
    describes_given = token.dep_ == "amod" and _is_among(token.head, given)
    if not _is_among(token, given):
        return 2.0 * (describes_given and not is_polar(token))
    if is_polar(token) and (token.lower_, token.head.lower_) not in pairwise(given):
        return -1.0
    return -1.0 - 2.0 * _is_among(token, asked) - 4.0 * token.dep_.startswith("nsubj")


def _by_repetition(token: Token) -> float:
    """A word that comes twice needs two blanks, and another form of it gives it away."""
    word, others = token.lower_, [other.lower_ for other in token.doc if other != token]
    if any(other != word and (word in other or related(word, other)) for other in others):
        return 6.0
    return (5.0 if is_polar(token) else 3.5) * (word in others)


def _is_among(token: Token, words: list[str]) -> bool:
    return any(related(token.lower_, word) for word in words)


def _first_conjunct(token: Token) -> Token:
    while token.dep_ == "conj":
        token = token.head
    return token


def is_polar(token: Token) -> bool:
    """Whether the word is one end of a scale or one of a pair."""
    if token.lower_ == "one" and token.i:
        return token.nbor(-1).lower_ == "only"
    if token.lower_ in ("up", "down"):
        return token.head.lemma_ in ("go", "move", "push", "drive")
    if token.doc[max(token.i - 1, 0) : token.i + 1].text.lower() in _IDIOMS or (
        token.lower_ == "most" and children(token, "prep")
    ):
        return False
    entry = lemmas(token.text)
    is_inflected = "NOUN" not in entry and token.lower_ not in entry.get("ADJ", (token.lower_,))  # "coarser"
    is_degree = is_inflected or token.tag_ in ("JJR", "JJS", "RBR", "RBS")
    return is_degree or token.lower_ in _POLAR or (token.pos_ == "VERB" and token.lemma_ in _POLAR)


def _is_label(token: Token) -> bool:
    """The B of "bulb B" or the 2 of "terminal 2": it names a thing, and says nothing about it."""
    first = _first_conjunct(token)
    follows_noun = first.i > 0 and first.nbor(-1).pos_ in ("NOUN", "PROPN", "ADJ")
    return (len(token) == 1 and token.is_alpha) or (len(token) <= 2 and token.is_digit and follows_noun)


def _whole_term(token: Token, given: list[str]) -> Span:
    """A word with what belongs to it: "carbon dioxide", "run out", "iron or steel", "D-cell", "45%"."""
    doc, start, end = token.doc, token.i, token.i + 1
    if token.pos_ == "PROPN" and token.dep_ == "compound" and token.head.i == end and token.head.is_title:
        end += 1
    if any(word.i == end for word in children(token, "prt")):
        end += 1
    for part in reversed(children(token, "compound", "nmod")):
        is_new = part.lower_ not in STOP_WORDS and (part.lower_ not in given or token.is_title)
        if part.i == start - 1 and not is_polar(part) and end - start < _LONGEST_TERM and is_new:
            start -= 1
    if len(token.conjuncts) == 1 and abs(token.conjuncts[0].i - token.i) == 2 and end - start == 1:
        start, end = min(token.i, token.conjuncts[0].i), max(token.i, token.conjuncts[0].i) + 1
    while start and not doc[start - 1].whitespace_ and doc[start - 1].text not in "([\"“‘'":
        start -= 1
    while end < len(doc) and not doc[end - 1].whitespace_ and doc[end].text not in (*")]\"”’'.,;:!?", "'s"):
        end += 1
    return doc[start:end]
