"""The shape of one claim: its main verb, its subject, and the condition under which it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.language.lexicon import function_words, lemmas, word_set
from tutor.language.phrases import children, is_negative, is_predicate
from tutor.language.predicates import SUBJECTS
from tutor.language.word_kinds import LINKS

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

CONDITIONS = word_set("if when whenever unless until once as after before")
REPORTING = word_set("mean show know see tell say think find indicate suggest")
_ALSO_NAMES = word_set("earth mars mercury china turkey congress parliament god python java")
_JOINTS = word_set("and but so then even only just")
_CONNECTING_NOUNS = word_set("example instance result addition contrast fact turn general short hand this that")


@dataclass(frozen=True)
class Outline:
    verb: Token  # or the head of a fragment
    subject: Span | None
    setting: Span | None  # what comes before the subject: "if it is cold", "in the morning"

    @staticmethod
    def of(claim: Doc) -> Outline:
        clauses = list(claim.sents)
        main = next((one for one in clauses if link_of(one) not in LINKS and subject_of(one.root)), clauses[0])
        conditions = (one for one in clauses if one.end == main.start and is_condition(one) and subject_of(one.root))
        return Outline(main.root, subject_of(main.root), next(conditions, None) or fronted_phrase(main.root))

    @property
    def question_word(self) -> str:
        """What opens a question on an active verb: "does", "did", "should". Empty if there is no plain one."""
        if helpers := children(self.verb, "aux", "auxpass"):
            return helpers[0].lower_ if len(helpers) == 1 and self.verb.tag_ == "VB" and helpers[0].is_alpha else ""
        return {"VBZ": "does", "VBP": "do", "VBD": "did"}.get(self.verb.tag_, "")

    @property
    def negated(self) -> bool:
        return any(map(is_negative, self.verb.subtree))


def is_condition(clause: Span) -> bool:
    return link_of(clause) in CONDITIONS


def link_of(clause: Span) -> str:
    """The word that sets a clause's role: the "if" of "and only if". Nothing, if it opens only a part of the clause."""
    first = next((word for word in clause if not word.is_punct and word.lower_ not in _JOINTS), None)
    fronted = fronted_phrase(clause.root)
    return "" if first is None or (fronted and first in fronted) else first.lower_


def subject_of(verb: Token) -> Span | None:
    """With any words before it that the parser left loose, such as the first half of "terminal 1 and terminal 2"."""
    subjects = [word for word in children(verb, *SUBJECTS) if word.i < verb.i]
    if not subjects or not is_predicate(verb):
        return None
    start, end = subjects[-1].left_edge.i, subjects[-1].right_edge.i + 1
    for word in reversed([word for word in verb.lefts if word.i < start]):
        is_phrase = word.dep_ in ("advcl", "ccomp", "advmod", "npadvmod", "mark") or children(word, "pobj", "pcomp")
        if is_phrase or word.is_punct or word.lower_ in LINKS or (word.dep_ == "cc" and word.is_sent_start):
            break
        start = word.left_edge.i
    return verb.doc[start:end]


def fronted_phrase(verb: Token) -> Span | None:
    """A time, place or condition that comes before the subject."""
    subject = subject_of(verb)
    phrases = (
        phrase_of(word)
        for word in children(verb, "prep", "advcl")
        if subject and word.i < subject.start and word.left_edge != word.right_edge
    )
    return next((one for one in phrases if one[-1].lower_ not in _CONNECTING_NOUNS), None)


def can_be_noun(word: Token) -> bool:
    """False for a word that the parser took for a noun against the dictionary: "made the wrap vibrate"."""
    entry = lemmas(word.text)
    return not entry or "NOUN" in entry or word.lower_.endswith("ing") or word.is_title


def phrase_of(head: Token) -> Span:
    return head.doc[head.left_edge.i : head.right_edge.i + 1]


def as_claim(words: str) -> str:
    """Words as a sentence. A first word such as "pH", or the x of "x = 2", keeps its case."""
    text = words.strip()
    text = text[0].upper() + text[1:] if re.match(r"(?:a|[a-z]{2,})\b(?! ?[=(])", text) else text
    return text if re.search(r"[.?!。！？][\"”’)]?$", text) else f"{text}."


def as_words(phrase: Span, question: str) -> str:
    """A phrase for the middle of another sentence."""
    return (mid_sentence(phrase[0], question) + phrase.text[len(phrase[0]) :]).strip(" ,;:.")


def mid_sentence(word: Token, question: str) -> str:
    """A word without the capital that it had only for coming first."""
    if word.text == "I" or not word.is_title or (word.i and not word.doc[: word.i].text.endswith((".", ";", ":"))):
        return word.text
    if len(word) == 1:
        return word.lower_ if word.dep_ == "det" and word.lower_ == "a" else word.text
    around = f"{word.doc.text} {question}"
    if word.lower_ in function_words():
        return word.lower_
    if re.search(rf"[a-z,] {re.escape(word.text)}\b", around):
        return word.text
    if re.search(rf"\b{re.escape(word.lower_)}", around):
        return word.lower_
    is_person = re.match(rf"{re.escape(word.text)}\b.*\b(?:s?he|his|her)\b", question, re.IGNORECASE)
    goes_on = re.match(r"[A-Z]\w", word.doc[word.i + 1 :].text)  # "Pope Julius", but not "Bulb A"
    is_name = word.pos_ == "PROPN" and (goes_on or word.lower_ in _ALSO_NAMES)
    is_common = lemmas(word.text) or word.tag_ in ("NNS", "VBG")
    return word.lower_ if is_common and not (is_person or is_name) else word.text
