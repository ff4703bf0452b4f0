"""Putting a clause's phrases into the paper's three components, and into a sentence."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tutor.language import verbs
from tutor.language.phrases import Phrase, children, in_full, is_negative, is_plural, spell
from tutor.language.predicates import OBJECTS, Predicate
from tutor.language.proposition import Proposition, as_sentence

if TYPE_CHECKING:
    from spacy.tokens import Token


def assemble(
    predicate: Predicate, subject: Phrase | None, rest: Sequence[Phrase], names: Mapping[int, str]
) -> Proposition:
    """The proposition for one choice of conjuncts."""
    head = predicate.head
    negated = _is_negated(predicate, [subject, *rest] if subject else rest)
    added_not = any(phrase.negated for phrase in (subject, *rest) if phrase)
    agent = next((phrase for phrase in rest if _is_agent(phrase)), None) if subject else None
    adverbs = [phrase for phrase in rest if _is_mid_adverb(phrase, predicate)]
    others = [phrase for phrase in rest if phrase not in adverbs and phrase != agent]
    others.sort(key=lambda phrase: (phrase.head.i < head.i) * (-1 if _is_object(phrase, predicate) else 1))
    objects = [phrase for phrase in others if _is_object(phrase, predicate)]
    if agent and subject:
        subject, objects, others = Phrase(children(agent.head, "pobj")[0], _actor(agent)), [subject, *objects], [subject, *others]
        plural = is_plural(_first_noun(subject)) or any(word.dep_ == "cc" for word in subject.tokens)
        group = verbs.active([in_full(word) for word in predicate.auxiliaries], head.lemma_, head.text, plural)
    else:
        group = _verb_group(predicate, subject)
    if added_not and not any(map(is_negative, predicate.auxiliaries)):
        group = verbs.negative(group, head.lemma_)
    for adverb in reversed(adverbs):
        at = sum(word.i < adverb.head.i for word in predicate.auxiliaries)
        group.insert(min(at, len(group) - 1), spell(adverb.tokens, names))

    def say(phrases: Sequence[Phrase]) -> str:
        return " ".join(_spell_inside(phrase.tokens, names) for phrase in phrases)

    modifiers = [phrase for phrase in others if phrase not in objects]
    if not objects:
        modifiers, objects = _object_of_preposition(modifiers, head)
    subject_words = spell(subject.tokens, names) if subject else ""
    verb_words = " ".join(group)
    return Proposition(
        subject_words,
        f"{verb_words} {say(modifiers)}".strip(),
        say(objects),
        negated,
        text=as_sentence(f"{subject_words} {verb_words} {_one_of(subject, objects)} {say(others)}"),
    )


def _spell_inside(tokens: Sequence[Token], names: Mapping[int, str]) -> str:
    """A phrase for the middle of a sentence, without any capital that it had for coming first."""
    first = tokens[0]
    lower = first.is_sent_start and first.is_title and first.pos_ != "PROPN" and first.text != "I"
    return spell(tokens, {first.i: first.lower_, **names} if lower and first.i not in names else names)


def _is_negated(predicate: Predicate, phrases: Sequence[Phrase]) -> bool:
    words = list(predicate.auxiliaries)
    for phrase in phrases:
        if phrase.head.dep_ in ("intj", "ccomp", "advcl", "prep"):
            continue
        words += [word for word in phrase.tokens if phrase.head in (word, word.head)]
    return any(phrase.negated for phrase in phrases) or any(map(is_negative, words))


def _is_agent(phrase: Phrase) -> bool:
    is_by = phrase.head.lower_ == "by" and phrase.head.dep_ == "agent"
    return is_by and any(word.dep_ in ("pobj", "conj") for word in phrase.tokens) and bool(children(phrase.head, "pobj"))


def _actor(agent: Phrase) -> tuple[Token, ...]:
    return tuple(word for word in agent.tokens if word != agent.head)


def _first_noun(phrase: Phrase) -> Token:
    return next(word for word in phrase.tokens if word.dep_ in ("pobj", "conj"))


def _is_mid_adverb(phrase: Phrase, predicate: Predicate) -> bool:
    after_subject = predicate.subject is None or phrase.head.i > predicate.subject.i
    return phrase.head.dep_ == "advmod" and after_subject and phrase.head.i < predicate.head.i


def _is_object(phrase: Phrase, predicate: Predicate) -> bool:
    top = phrase.head
    while top.head != predicate.head and top.dep_ in ("conj", "appos", "compound", "nmod"):
        top = top.head
    return top.dep_ in (*OBJECTS, "nsubj", "dative") and top.pos_ != "ADP" or phrase.head.is_ancestor(predicate.head)


def _object_of_preposition(modifiers: list[Phrase], verb: Token) -> tuple[list[Phrase], list[Phrase]]:
    """With no object, the first preposition's serves: "flows to", "the lungs"."""
    for i, phrase in enumerate(modifiers):
        if phrase.head.pos_ == "ADP" and phrase.head.i > verb.i and phrase.tokens[-1] != phrase.head:
            cut = phrase.tokens.index(phrase.head) + 1
            rest = Phrase(phrase.tokens[cut], phrase.tokens[cut:])
            return [*modifiers[:i], Phrase(phrase.head, phrase.tokens[:cut])], [rest, *modifiers[i + 1 :]]
    return modifiers, []


def _is_one_of_several(subject: Phrase | None) -> bool:
    if subject is None or is_plural(subject.head) or any(word.dep_ == "cc" for word in subject.tokens):
        return False
    return bool(subject.head.conjuncts) or subject.head.dep_ == "appos" or bool(children(subject.head, "appos"))


def _verb_group(predicate: Predicate, subject: Phrase | None) -> list[str]:
    tokens = [*predicate.auxiliaries, predicate.head]
    words = [in_full(token).lower() if token.is_sent_start else in_full(token) for token in tokens]
    if _is_one_of_several(subject):
        words[0] = verbs.singular(words[0], tokens[0].lemma_, tokens[0].tag_)
    return words


def _one_of(subject: Phrase | None, objects: Sequence[Phrase]) -> str:
    """ "Iron and tin are metals" gives "Iron is one of the metals"."""
    if not (objects and _is_one_of_several(subject) and objects[0].head.dep_ == "attr" and is_plural(objects[0].head)):
        return ""
    return "one of" if children(objects[0].head, "det", "poss") else "one of the"
