"""Text to propositions, as the 2000 paper did by hand: atomic clauses, pronouns resolved, conjunctions distributed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import prod
from typing import TYPE_CHECKING

from tutor.language.syntax import pronouns
from tutor.language.syntax.components import assemble
from tutor.language.syntax.parsing.reading import read
from tutor.language.syntax.phrases import (
    MAX_VARIANTS,
    Phrase,
    children,
    distribute,
    is_negative,
    is_predicate,
    spell,
    whole,
)
from tutor.language.syntax.predicates import Predicate, claim_heads, is_empty, predicate_of, relative_pronouns
from tutor.language.syntax.proposition import Proposition
from tutor.language.words.lexicon import lemmas, verb_tags, word_set
from tutor.text import one_line

if TYPE_CHECKING:
    from spacy.tokens import Token

# "A and B are equal" says nothing of A alone.
_MUTUAL = word_set("together same equal opposite different separate similar other apart")
_RECIPROCAL = word_set(
    "connect separate combine react mix meet collide attract repel touch join link bond differ share"
)


def segment(text: str, question: str = "", context: Sequence[str] = ()) -> tuple[Proposition, ...]:
    """The atomic claims of a text. `context` is what was said since the question, oldest first."""
    return _segment(text, question, tuple(context[-pronouns.RECENT_TURNS :]))


@lru_cache(maxsize=8192)
def _segment(text: str, question: str, context: tuple[str, ...]) -> tuple[Proposition, ...]:
    doc = read(_with_subject(text, question, context))
    names = pronouns.replacements(doc, question, context)
    for i, noun in relative_pronouns(doc).items():
        names[i] = pronouns.name_of(pronouns.Mention(noun, noun, 0))
    heads = claim_heads(doc)
    apart = frozenset(head.i for head in heads)
    predicates = [predicate_of(head, apart) for head in heads]
    found: list[Proposition] = []
    for predicate in [predicate for predicate in predicates if not is_empty(predicate)]:
        found += _propositions(predicate, apart, names)
    if not found and any(map(str.isalnum, text)):
        return (Proposition("", "", one_line(text)),)
    return tuple(dict.fromkeys(found))


def _with_subject(text: str, question: str, context: Sequence[str]) -> str:
    """A reply such as "carries oxygen", with a pronoun for the subject that the question gave it."""
    doc = read(text)
    if len(doc) < 2 or not (tags := verb_tags(doc[0].text) & {"VB", "VBZ"}) or doc[0].pos_ == "AUX":
        return text
    starts_with_verb = doc[0].dep_ == "ROOT" and is_predicate(doc[0])
    # "Filters waste" could be a whole clause, but not after "What does a kidney do?".
    could_start_with_verb = "VBZ" in tags and re.search(r"\bdoes .* do\b", question) and "NOUN" in lemmas(doc[1].text)
    plural = "VBZ" not in tags
    if (starts_with_verb or (could_start_with_verb and len(doc) < 5)) and pronouns.has_topic(question, context, plural):
        return f"{'they' if plural else 'it'} {doc[0].lower_}{doc[0].whitespace_}{doc[1:].text}"
    return text


def _propositions(predicate: Predicate, apart: frozenset[int], names: Mapping[int, str]) -> Iterator[Proposition]:
    if not is_predicate(predicate.head):
        yield from _fragments(predicate, apart, names)
        return
    subjects = [] if predicate.subject is None else [predicate.subject]
    heads = [*subjects, *predicate.rest]
    choices = [_variants(head, predicate, apart) for head in heads]
    if prod(map(len, choices)) > MAX_VARIANTS:
        choices = [[whole(head, apart)] for head in heads]
    for phrases in product(*choices):
        subject = phrases[0] if subjects else None
        proposition = assemble(predicate, subject, phrases[len(subjects) :], names)
        yield _linked(proposition, predicate.link, phrases)


def _variants(head: Token, predicate: Predicate, apart: frozenset[int]) -> list[Phrase]:
    if head.is_ancestor(predicate.head):  # the noun that a relative clause is about
        return [whole(head, apart | {word.i for word in children(head, "cc", "conj")})]
    return [whole(head, apart)] if head == predicate.subject and _is_mutual(predicate) else distribute(head, apart)


def _is_mutual(predicate: Predicate) -> bool:
    words = {token.lower_ for head in predicate.rest for token in head.subtree}
    names_partner = words & {"to", "with", "from", "as", "than"} or children(predicate.head, "dobj")
    if "together" in words or {"each", "other"} <= words:
        return True
    return not names_partner and bool(words & _MUTUAL or predicate.head.lemma_ in _RECIPROCAL)


def _fragments(predicate: Predicate, apart: frozenset[int], names: Mapping[int, str]) -> Iterator[Proposition]:
    """A phrase with no verb is new information, so it goes in the object."""
    head = predicate.head
    idle = {word.i for word in head.children if word not in (*predicate.rest, *predicate.auxiliaries)}
    for phrase in distribute(head, apart | idle):
        words = spell(phrase.tokens, names)
        negated = phrase.negated or any(is_negative(word) for word in phrase.tokens[:2] if phrase.tokens[1:])
        yield _linked(
            Proposition("", "", f"not {words}" if phrase.negated else words, negated), predicate.link, [phrase]
        )


def _linked(proposition: Proposition, link: str, phrases: Sequence[Phrase]) -> Proposition:
    is_alternative = any(phrase.optional for phrase in phrases) and not proposition.negated
    return replace(proposition, link=link or ("or" if is_alternative else ""))
