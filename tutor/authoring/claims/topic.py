"""The things that a question or a claim speaks of, and so what a pronoun after it could stand for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from tutor.authoring.claims.outline import Outline, as_words, can_be_noun, read_prose
from tutor.authoring.claims.request import Request, read_request
from tutor.language.lexicon import lemmas, word_set
from tutor.language.phrases import children, is_plural
from tutor.language.predicates import SUBJECTS
from tutor.language.pronouns import Mention, name_of
from tutor.lsa.words import tokenize

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

HE, SHE = word_set("he him his"), word_set("she her")
PEOPLE = HE | SHE
PLURALS = word_set("they them their")
THINGS = word_set("it its")
PRONOUNS = PEOPLE | PLURALS | THINGS
LONGEST_NAME = 6  # tokens; a longer subject is named by its head

# Nouns with which a question says what kind of answer it wants.
_ABSTRACT = word_set(
    """way thing reason difference relationship job role purpose advantage disadvantage benefit effect example process
    function importance point cause feature answer one kind type use meaning significance impact"""
)
_ROLES = word_set("king queen emperor pope president mother father student patient author astronaut teacher")
_IS_PLURAL = dict.fromkeys(("do", "are", "were", "have"), True) | dict.fromkeys(("does", "is", "was", "has"), False)


class Referent(NamedTuple):
    name: str
    head: Token
    plural: bool

    @staticmethod
    def of(head: Token, name: str = "") -> Referent:
        name = name or name_of(Mention(head, head, 0, together=True))
        is_inflected = (
            head.is_lower
            and head.text[-1] in "aeis"
            and head.text not in (*lemmas(head.text).get("NOUN", [head.text]), "data")
        )
        return Referent(name, head, is_plural(head) or is_inflected or (bool(head.conjuncts) and " and " in name))


def nouns_in(words: Span) -> Iterator[Referent]:
    """The things that some words name. "The job of the heart" names only the heart."""
    for word in words:
        is_head = word.dep_ not in ("compound", "nmod", "amod", "npadvmod", "conj", "poss")
        is_noun = word.pos_ in ("NOUN", "PROPN") and can_be_noun(word) and not word.left_edge.tag_.startswith("W")
        if is_noun and is_head and not _is_abstract(word):
            yield Referent.of(word)


def _is_abstract(noun: Token) -> bool:
    """The "function" of "the function of the kidneys", but not that of "What is a function?"."""
    return noun.lemma_ in _ABSTRACT and (noun.lemma_ == "one" or bool(children(noun, "prep", "nummod", "poss")))


def subject_named(claim: Outline, question: str) -> list[Referent]:
    """A claim's subject, if it names something."""
    subject = claim.subject
    if not subject or subject.root.pos_ == "PRON" or subject[0].lower_ in ("no", "neither"):
        return []
    is_whole = len(subject) <= LONGEST_NAME or subject.root.tag_ == "VBG"
    return [Referent.of(subject.root, as_words(subject, question) if is_whole else "")]


def topics_of(question: str) -> list[Referent]:
    """What a question asks about, the likeliest first."""
    request = Request.of(question)
    if request and (topic := _topic_of(request)):
        return [
            topic,
            *nouns_in(request.predicate),
            *(one for one in nouns_in(request.subject) if one.head != topic.head),
        ]
    nouns = list(nouns_in(read_request(question)[:]))
    if request and request.is_of_anyone and not nouns and 0 < len(rest := request.predicate[1:]) <= 3:
        is_name = rest[0].text == "the" or not lemmas(rest[-1].text)  # "When do we use the present perfect?"
        return [Referent(rest.text, rest[-1], rest.text.endswith("s"))] * is_name
    return nouns


def _topic_of(request: Request) -> Referent | None:
    """The subject; or "the heart", where that is "the job of the heart"."""
    words, plural = request.subject, _IS_PLURAL.get(request.auxiliary.lower_)
    if _is_abstract(head := _head_of(words)) and head.i + 2 < words.end and head.nbor().text == "of":
        words, plural = words.doc[head.i + 2 : words.end], None
    if (head := _head_of(words)).pos_ == "PRON" or _is_abstract(head):
        return None
    is_many = Referent.of(head).plural or bool(re.search(r" and |^the [A-Z]\w+[^\Wsu]s$", words.text))  # "the Huns"
    return Referent(words.text.strip('"“”'), head, is_many if plural is None else plural)


def _head_of(words: Span) -> Token:
    return next((word.nbor(-1) for word in words[1:] if word.pos_ == "ADP" or word.is_quote), words[-1])


def person_in(text: str) -> Referent | None:
    """Whom a text first speaks of."""
    is_told_of = not PEOPLE.isdisjoint(tokenize(text))
    for word in read_prose(text):
        is_capital = word.text[0].isupper() and (word.i > 0 or is_told_of or not lemmas(word.text))
        is_name = is_capital and len(word) > 1 and word.pos_ != "PRON" and not children(word, "det", "conj")
        is_role = word.lower_ in _ROLES or (is_told_of and word.tag_ == "NN" and word.text.endswith(("er", "ist")))
        if word.dep_ in (*SUBJECTS, "poss") and word.tag_ != "NNPS" and (is_name or is_role):
            return Referent.of(word)._replace(plural=False)
    return None
