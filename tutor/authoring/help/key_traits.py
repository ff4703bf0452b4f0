"""What there is to notice about a word of a claim, in judging whether the claim turns on it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tutor.authoring.claims.outline import REPORTING, Outline
from tutor.authoring.claims.overlap import related, request_of
from tutor.language.lexicon import lemmas, word_set
from tutor.language.phrases import children
from tutor.lsa.store import general_space
from tutor.lsa.words import STOP_WORDS, content_words, tokenize

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

# Each of these is one of a pair, so the blank that it leaves is a clear choice.
_POLAR = word_set(
    """same different opposite equal separate similar more less fewer most least open closed positive negative complete
    incomplete direct inverse high low hot cold big large small short strong weak north south east west upward
    downward uphill downhill increase decrease decline rise fall attract repel absorb reflect expand contract
    parallel series"""
)
# Words that link or report, and nouns that only classify: getting one right shows nothing.
VAGUE = REPORTING | word_set(
    """be have do make get go take put use give cause become contain include need help allow let
    continue begin start keep happen occur involve provide create produce form
    leave lead result look seem try want come call consider aim agree hope promise manage
    amount number kind type sort way part lot example person people time data thing place effect order size
    material substance object feature item area side piece process fact case reason degree change period procedure
    able available possible necessary important certain particular main new good correct whole other
    exactly always never only all one own none nothing least"""
)
_IDIOMS = ("at least", "at most", "no longer")  # nothing is compared
_FILLERS = word_set(
    "almost also still only just exactly usually mostly mainly really actually probably always now again"
)
_IN_PHRASE = re.compile(r"in (?:front|order|return|exchange|terms) (?:of|for|to) ")
_SIDE_CLAUSES = ("advcl", "relcl", "acl", "appos")
_TELLING_PREPOSITIONS = word_set("of by into to than with for as like from")
_CLASSES = {"NOUN": "noun", "PROPN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb", "NUM": "number"}
_CHOICE = re.compile(r"\w+,? or (?:an? |the )?\w+")  # to offer "iron or brass" is to give neither
_ASKS_FOR_SUBJECT = re.compile(r"(?:^|[?,] |\band )\s*(?:who|whose|which)\b", re.IGNORECASE)


class Traits:
    """The traits of each word of one claim, as an answer to one question."""

    def __init__(self, claim: Doc, question: str) -> None:
        self.outline = Outline.of(claim)
        request, plain = request_of(question), _CHOICE.sub("", question)
        self.given, self.asked = content_words(plain), content_words(request_of(plain))
        self.offered = tokenize(" ".join(_CHOICE.findall(request)))
        self.named = [word for word in content_words(question) if word not in self.offered]
        self.asks_for_subject = bool(_ASKS_FOR_SUBJECT.search(request))

    def is_eligible(self, word: Token) -> bool:
        """Not a minor word, a label, the noun of "a darker colour", or a subject that is not the news."""
        has_polar_news = any(map(is_polar, word.doc[self.outline.verb.i :])) and not is_polar(word)
        is_known = _is_among(word, self.named) or has_polar_news
        is_topic = word in (self.outline.subject or ()) and is_known and not self.asks_for_subject
        is_compared = word.pos_ == "NOUN" and any(map(self._is_choice, children(word, "amod")))
        return not (is_topic or is_compared or _is_label(word) or (_is_minor(word) and not is_polar(word)))

    def _is_choice(self, adjective: Token) -> bool:
        """The "darker" of "a darker colour", or the "closed" of "a closed path". "More" may be more of anything."""
        if adjective.tag_ in ("JJR", "JJS"):
            return adjective.lower_.endswith(("er", "est"))
        is_size = adjective.lower_ in ("large", "small", "big")
        return is_polar(adjective) and not is_size and not _is_among(adjective, self.given)

    def of(self, word: Token) -> dict[str, float]:
        kind = _CLASSES.get(word.pos_, "other")
        checks = {**self._place(word), **self._novelty(word), **_meaning(word), **_company(word)}
        names = [name for name, holds in checks.items() if holds]
        paired = (f"{kind}, {name}" for name in names)
        traits = dict.fromkeys([f"is {word.lemma_!r}", kind, *_role(word), *names, *paired], 1.0)
        rarity = -math.log10(general_space().commonness(word.lower_)) - 2 if word.is_alpha else 0
        return {**traits, "rarity": rarity, f"{kind}, rarity": rarity}

    def _place(self, word: Token) -> dict[str, bool]:
        verb, subject, setting = self.outline.verb, self.outline.subject, self.outline.setting
        chain = [word, *word.ancestors]
        is_in_subject = subject is not None and word in subject
        return {
            "main verb": word == verb,
            "in the subject": is_in_subject,
            "in the subject asked for": is_in_subject and self.asks_for_subject,
            "in the setting": setting is not None and word in setting,
            "in another clause": verb not in chain,
            "in a side clause": any(one.dep_ in _SIDE_CLAUSES for one in chain),
            "under two prepositions": sum(one.dep_ == "prep" for one in chain) > 1,
            "after than": any(one.lower_ == "than" for one in word.doc[: word.i]),
            "last": all(one.is_punct for one in word.doc[word.i + 1 :]),
            "denied": self.outline.negated and word.i >= verb.i,
        }

    def _novelty(self, word: Token) -> dict[str, bool]:
        others = [other.lower_ for other in word.doc if other != word]
        later = (one for one in word.subtree if one.i > word.i and one.is_alpha and one.lower_ not in STOP_WORDS)
        return {
            "given": _is_among(word, self.given),
            "asked": _is_among(word, self.asked),
            "given subject": word.dep_.startswith("nsubj") and _is_among(word, self.given),
            "offered": _is_among(word, self.offered),
            "describes what is given": word.i < word.head.i and _is_among(word.head, self.given),
            "leads to news": any(not _is_among(one, self.given) for one in later),
            "repeated": word.lower_ in others,
            "given away": any(other != word.lower_ and related(word.lower_, other) for other in others),
        }


def _role(word: Token) -> Iterator[str]:
    first = _first_conjunct(word)
    yield f"as {first.dep_}"
    if first.dep_ in ("pobj", "pcomp") and first.head.lower_ in _TELLING_PREPOSITIONS:
        yield f"after {first.head.lower_}"


def _meaning(word: Token) -> dict[str, bool]:
    return {
        "polar": is_polar(word) and not _grades(word),
        "comparative": word.tag_ in ("JJR", "JJS", "RBR", "RBS") and not _grades(word),
        "grades": _grades(word),
        "graded": any(map(_grades, word.lefts)),
        "vague": word.lemma_ in VAGUE,
        "technical": word.is_alpha and not lemmas(word.text) and word.lower_ not in STOP_WORDS,
        "participle": word.tag_ == "VBN",
    }


def _company(word: Token) -> dict[str, bool]:
    return {
        "definite": any(one.lower_ in ("the", "each", "this") for one in word.lefts),
        "has an adjective": bool(children(word, "amod")),
        "has a polar word": any(is_polar(one) and not _grades(one) for one in word.children),
        "has a number": bool(children(word, "nummod")),
        "has an object": bool(children(word, "dobj", "attr", "acomp", "xcomp", "ccomp")),
        "is defined further": word.dep_ == "attr" and bool(children(word, "prep", "relcl", "acl")),
        "has a preposition": bool(children(word, "prep", "agent")),
        "describes a vague word": word.i < word.head.i and word.head.pos_ == "NOUN" and word.head.lemma_ in VAGUE,
        "follows a vague word": word.i > word.head.i and word.head.lemma_ in VAGUE,
    }


def _is_minor(word: Token) -> bool:
    is_filler = word.pos_ == "ADV" and word.lower_ in _FILLERS
    is_idiom = word.i and _IN_PHRASE.match(word.doc[word.i - 1 :].text)
    return is_filler or bool(is_idiom) or word.lower_ in STOP_WORDS or word.pos_ in ("PART", "AUX", "PRON", "DET")


def _grades(token: Token) -> bool:
    """The "less" of "less dense": it is the "dense" that takes knowing."""
    is_degree = token.lower_ in ("more", "less", "most")
    return is_degree and token.head.i == token.i + 1 and token.head.pos_ in ("ADJ", "ADV")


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
    if token.lower_ in ("left", "right", "before", "after"):
        return token.dep_ == "amod" or (token.dep_ == "prep" and token.head.lemma_ == "be")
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
    is_count = token.dep_ == "nummod" and token.i > 0 and token.nbor(-1).lower_ == "the"  # "the 4 minerals"
    is_pair = token.lower_ == "two" and token.head.dep_.startswith("nsubj")  # "two terminals are connected"
    is_tag = (len(token) == 1 and token.is_alpha) or (len(token) <= 2 and token.is_digit and follows_noun)
    return is_count or is_pair or is_tag
