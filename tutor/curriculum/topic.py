"""What a question is about, and so what the "it" or "she" that opens its answer stands for."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tutor.curriculum.overlap import request_of
from tutor.language.lexicon import word_set
from tutor.language.parser import parse
from tutor.language.phrases import children, is_plural
from tutor.language.predicates import SUBJECTS
from tutor.language.pronouns import Mention, name_of
from tutor.lsa.words import tokenize

if TYPE_CHECKING:
    from spacy.tokens import Token

PEOPLE = word_set("he him his she her")
PLURALS = word_set("they them their")
THINGS = word_set("it its")

# Nouns with which a question says what kind of answer it wants.
ABSTRACT = word_set("way thing reason difference relationship job role purpose advantage effect example process")
_WHAT_DOES = re.compile(r"What (?:does|do|did) ((?:(?!\b(?:it|they|you|have|to)\b)[^,?])+?) do\b")


def family_of(pronoun: str) -> frozenset[str]:
    """The pronouns that could mean the same as this one; none if it is no pronoun."""
    return next((one for one in (PEOPLE, PLURALS, THINGS) if pronoun in one), frozenset())


def topic_of(question: str, pronoun: str) -> str:
    """The subject of the request, or that of the story if the request has the pronoun too. Empty if in doubt."""
    request, subjects, person = request_of(question), _subjects(question), person_in(question).lower()
    asked = [one for one in subjects if "?" in one.sent.text]
    things = [one for one in subjects if _names_a_topic(one) and _name(one).lower() != person]
    if asked and asked[0] in things:
        topic = asked[0]
    elif things and not family_of(pronoun).isdisjoint(tokenize(request)) and not _has_rival(things[-1]):
        topic = things[-1]
    else:
        return ""
    if (is_plural(topic) or bool(topic.conjuncts)) != (pronoun in PLURALS):
        return ""
    return whole[1] if (whole := _WHAT_DOES.match(request)) else _name(topic)


def person_in(question: str) -> str:
    """Whom a story that says "he" or "she" begins with."""
    subjects = _subjects(question)
    if not subjects or PEOPLE.isdisjoint(tokenize(question)):
        return ""
    first = [*children(subjects[0], "poss"), subjects[0]][0]
    if first.pos_ == "PRON" or first.conjuncts:
        return ""
    return first.text if first.is_title and first.left_edge == first else _name(first)


def _subjects(question: str) -> list[Token]:
    """One for each sentence, by the plain parse, which is better at questions than the reading made for answers."""
    verbs = (_telling_verb(sentence.root) for sentence in parse(question).sents)
    subjects = (one for verb in verbs for one in children(verb, *SUBJECTS)[-1:])
    return [one for one in subjects if one.i < one.head.i or one.head.lemma_ == "be"]


def _telling_verb(root: Token) -> Token:
    """The "has" of "What happens if a function has no base case?"."""
    is_about_clause = root.lemma_ == "happen" and not children(root, "prep")
    return next(iter(children(root, "advcl")), root) if is_about_clause else root


def _has_rival(subject: Token) -> bool:
    """After "An astronaut takes a rock to the Moon", "it" may be the rock."""
    objects = children(subject.head, "dobj")
    return any(is_plural(one) == is_plural(subject) and not children(one, "poss") for one in objects)


def _names_a_topic(subject: Token) -> bool:
    is_asked_for = any(word.tag_.startswith("W") for word in subject.doc[subject.left_edge.i : subject.i])
    is_abstract = subject.lemma_ in (*ABSTRACT, "one") or (subject.lemma_ == "function" and children(subject, "prep"))
    return subject.pos_ in ("NOUN", "PROPN") and not is_asked_for and not is_abstract


def _name(subject: Token) -> str:
    return name_of(Mention(subject, subject, 0, together=True))
