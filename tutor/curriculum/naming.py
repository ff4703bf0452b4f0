"""Which of an answer's pronouns to replace. A wrong name teaches something false, so a doubtful pronoun stays."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tutor.curriculum.outline import can_be_noun, is_condition
from tutor.curriculum.overlap import request_of
from tutor.curriculum.topic import ABSTRACT, PEOPLE, PLURALS, family_of, person_in, topic_of
from tutor.language.phrases import is_plural
from tutor.language.predicates import SUBJECTS
from tutor.language.pronouns import Mention, antecedents, name_of
from tutor.language.reading import read
from tutor.lsa.words import content_words, tokenize

if TYPE_CHECKING:
    from spacy.tokens import Token

_NAME = re.compile(r"(?:[A-Z][\w'’-]+ ?)+")
_TITLE = re.compile(r"^(?:the|an?) \w+$")  # "the Pope", "a mother"
_MISREAD = re.compile(r"[?^]|^(?:what|how|why)\b", re.IGNORECASE)  # a piece of the question, taken for a name
_ASKS_FOR_DEFINITION = re.compile(r"What (?:is|was) [\w -]+(?:,|\?)")


class Namer:
    """Names the pronouns of one answer, claim by claim. Once a subject pronoun has a meaning, it keeps it."""

    def __init__(self, question: str) -> None:
        self.question = question
        self.earlier: list[str] = []  # the answer's sentences before the present one
        self._kept: dict[frozenset[str], str] = {}

    def names(self, claim: Sequence[Token]) -> dict[int, str]:
        """By token index, the name for each pronoun that points outside the claim; "" if it is in doubt."""
        found = antecedents(claim[0].doc, self.question, self.earlier)
        chosen, met = {}, set()
        for word in claim:
            family, mention = family_of(word.lower_), found.get(word.i)
            if not family or family in met or _is_settled(word, claim, mention) or self._is_empty(word, mention):
                continue
            met.add(family)
            mention = None if mention and _is_unnamed(mention) else mention
            name = self._kept[family] if self._goes_on(word, mention) else self._first_name(word, claim, mention)
            if family == PEOPLE or _is_in_subject(word):
                self._kept[family] = name
            if not name or not _is_named(name, word, claim):
                chosen[word.i] = _as_owner(name, word) if name and word.tag_ == "PRP$" else name
        return chosen

    def _goes_on(self, word: Token, mention: Mention | None) -> bool:
        """Whether the pronoun means what it last did: not if its own sentence has brought in a new subject."""
        family = family_of(word.lower_)
        is_first = not any(one.lower_ in family for one in word.doc[: word.i])
        has_new_subject = mention and mention.head.doc is word.doc and mention.head.dep_ in SUBJECTS and is_first
        return family in self._kept and not has_new_subject

    def _first_name(self, word: Token, claim: Sequence[Token], mention: Mention | None) -> str:
        name = name_of(mention) if mention else ""
        if word.lower_ in PEOPLE:
            return name if _NAME.fullmatch(name) else person_in(self.question) or "".join(_TITLE.findall(name))
        if mention and mention.head.doc.text != read(self.question).text:
            return name if _has_no_rival(word, claim, mention) else ""
        topic = topic_of(self.question, word.lower_)
        if (
            topic
            and not _MISREAD.search(topic)
            and not _is_named(topic, word, claim)
            and (_is_in_subject(word) or word.tag_ != "PRP$")
        ):
            return topic
        return name if mention and _is_asked_about(mention, word, self.question) else ""

    def _is_empty(self, word: Token, mention: Mention | None) -> bool:
        """The "it" of "it is hard to say" or "it takes 40 cubes", but not that of a definition."""
        is_impersonal = word.lower_ == "it" and word.dep_ in SUBJECTS and word.head.lemma_ in ("be", "take", "rain")
        is_anticipating = word.lower_ == "it" and word.head.pos_ == "ADJ"  # "makes it hard to speak"
        defines = not word.i and _ASKS_FOR_DEFINITION.match(self.question)
        has_clause = any(one.lower_ in ("to", "that") for one in word.doc[word.i : word.i + 5])
        if word.lower_ == "it" and word.doc[word.i + 1 : word.i + 2].text == "depends":
            return not self.earlier
        return bool((is_impersonal and not mention and not defines) or (is_anticipating and has_clause))


def _is_settled(word: Token, claim: Sequence[Token], mention: Mention | None) -> bool:
    """Whether the claim itself says what is meant: "if the key sticks, it is iron", "RAM loses its data"."""
    before = [one for one in claim if one.i < word.i]
    if mention and any(one.doc is mention.head.doc and one.i == mention.head.i for one in before):
        return True
    subjects = [one for one in before if one.dep_ in SUBJECTS and one.pos_ in ("NOUN", "PROPN")]
    may_be_subject = word.dep_ in SUBJECTS or word.lower_ == "its" or (word.tag_ == "PRP$" and not mention)
    if may_be_subject and word.lower_ not in PEOPLE and is_plural(word) in map(is_plural, subjects):
        return word.dep_ in SUBJECTS or word.head.head in (one.head for one in subjects) or mention is None
    return word.lower_ == "it" and word.head.lemma_ == "be" and bool(before) and is_condition(word.sent)


def _is_unnamed(mention: Mention) -> bool:
    """Whether the phrase would itself need explaining: "the bare one", "its mass"."""
    return mention.head.lower_ in ("one", "ones") or bool(family_of(mention.head.left_edge.lower_))


def _is_in_subject(word: Token) -> bool:
    return word.dep_ in SUBJECTS or (word.tag_ == "PRP$" and word.head.dep_ in SUBJECTS)


def _is_named(name: str, pronoun: Token, claim: Sequence[Token]) -> bool:
    """Whether the claim has the name already. "A limiting reactant is the reactant that ..." says more than that."""
    wanted, words = content_words(name), {word.lower_ for word in claim if word.dep_ != "compound"}
    return words.issuperset(wanted if pronoun.dep_ in SUBJECTS else wanted[-1:])


def _is_asked_about(mention: Mention, pronoun: Token, question: str) -> bool:
    """A story has many things in it, so the one meant must be in the request, and not as a mere place or time."""
    head = mention.head
    is_incidental = head.dep_ == "pobj" and head.head.lower_ not in ("of", "to", "with", "about")
    is_in_request = head.lower_ in tokenize(request_of(question)) and not _MISREAD.search(name_of(mention))
    is_thing = can_be_noun(head) and head.lemma_ not in ABSTRACT
    return is_in_request and is_thing and not (is_incidental and _is_in_subject(pronoun))


def _has_no_rival(pronoun: Token, claim: Sequence[Token], mention: Mention) -> bool:
    """A subject carries on the topic. An object could be any earlier subject or object, so there must be only one."""
    if pronoun.dep_ not in ("dobj", "pobj"):
        return True
    earlier = pronoun.doc[: pronoun.i] if mention.head.doc is pronoun.doc else mention.head.sent
    nouns = (word for word in earlier if word.pos_ in ("NOUN", "PROPN") and word.dep_ in (*SUBJECTS, "dobj"))
    said = {word.lower_ for word in claim}
    rivals = {word.lower_ for word in nouns if is_plural(word) == is_plural(pronoun)} - said
    return rivals <= set(tokenize(name_of(mention)))


def _as_owner(name: str, pronoun: Token) -> str:
    return name + ("'" if pronoun.lower_ in PLURALS and name.endswith("s") else "'s")
