"""Putting a clause's phrases into the paper's three components, and into a sentence."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.language.syntax import verbs
from tutor.language.syntax.phrases import Phrase, children, in_full, is_negative, is_plural, spell, spell_inside
from tutor.language.syntax.predicates import Predicate
from tutor.language.syntax.proposition import Proposition, as_sentence

_OBJECTS = ("dobj", "attr", "acomp", "oprd", "ccomp", "xcomp", "dative", "nsubj", "nsubjpass")


class _Voiced(NamedTuple):
    subject: Phrase | None
    verb: list[str]
    rest: list[Phrase]


def assemble(
    predicate: Predicate, subject: Phrase | None, rest: Sequence[Phrase], names: Mapping[int, str]
) -> Proposition:
    """The proposition for one choice of conjuncts. `names` holds the words to put for pronouns."""

    def say(phrases: Sequence[Phrase]) -> str:
        return " ".join(spell_inside(phrase.tokens, names) for phrase in phrases)

    phrases = [subject, *rest] if subject else list(rest)
    adverbs = [phrase for phrase in rest if _is_mid_adverb(phrase, predicate)]
    subject, group, others = _voiced(predicate, subject, [phrase for phrase in rest if phrase not in adverbs])
    if any(phrase.negated for phrase in phrases) and not any(map(is_negative, predicate.auxiliaries)):
        group = verbs.negative(group, predicate.head.lemma_)
    for adverb in reversed(adverbs):
        at = sum(word.i < adverb.head.i for word in predicate.auxiliaries)
        group.insert(min(at, len(group) - 1), say([adverb]))
    others.sort(key=lambda phrase: _place(phrase, predicate))
    modifiers, objects = _modifiers_and_objects(others, predicate)
    actor, verb = spell(subject.tokens, names) if subject else "", " ".join(group)
    text = as_sentence(f"{actor} {verb} {_one_of(subject, objects)} {say(others)}".replace(" can not ", " cannot "))
    return Proposition(
        actor, f"{verb} {say(modifiers)}".strip(), say(objects), _is_negated(predicate, phrases), text=text
    )


def _voiced(predicate: Predicate, subject: Phrase | None, rest: list[Phrase]) -> _Voiced:
    """The clause in the active voice, if it says who acts."""
    head = predicate.head
    words = [in_full(token).lower() for token in (*predicate.auxiliaries, head)]
    for agent in rest:
        nouns = [word for word in agent.tokens if word.dep_ in ("pobj", "pcomp", "conj") and word != agent.head]
        if subject and nouns and agent.head.dep_ == "agent" and nouns[0].pos_ != "VERB":
            actor = Phrase(nouns[0], tuple(word for word in agent.tokens if word != agent.head))
            group = verbs.active(words[:-1], head.lemma_, words[-1], _is_many(actor))
            return _Voiced(actor, group, [subject, *(phrase for phrase in rest if phrase is not agent)])
    if _is_one_of_several(subject):
        first = (*predicate.auxiliaries, head)[0]
        words[0] = verbs.singular(words[0], first.lemma_, first.tag_)
    return _Voiced(subject, words, rest)


def _is_many(phrase: Phrase) -> bool:
    return is_plural(phrase.head) or any(word.dep_ == "cc" for word in phrase.tokens)


def _is_one_of_several(subject: Phrase | None) -> bool:
    if subject is None or _is_many(subject):
        return False
    return bool(subject.head.conjuncts or subject.head.dep_ == "appos" or children(subject.head, "appos"))


def _one_of(subject: Phrase | None, objects: Sequence[Phrase]) -> str:
    """The words that make "Iron and tin are metals" give "Iron is one of the metals"."""
    if not (objects and _is_one_of_several(subject) and objects[0].head.dep_ == "attr" and is_plural(objects[0].head)):
        return ""
    return "one of" if children(objects[0].head, "det", "poss") else "one of the"


def _is_negated(predicate: Predicate, phrases: Sequence[Phrase]) -> bool:
    """Whether the verb, the subject or an object is denied. A "not" deeper in the clause does not count."""
    own = [phrase for phrase in phrases if phrase.head.dep_ not in ("intj", "ccomp", "advcl", "prep")]
    words = [word for phrase in own for word in phrase.tokens if phrase.head in (word, word.head)]
    return any(phrase.negated for phrase in phrases) or any(map(is_negative, [*predicate.auxiliaries, *words]))


def _is_mid_adverb(phrase: Phrase, predicate: Predicate) -> bool:
    after_subject = predicate.subject is None or phrase.head.i > predicate.subject.i
    return phrase.head.dep_ == "advmod" and after_subject and phrase.head.i < predicate.head.i


def _place(phrase: Phrase, predicate: Predicate) -> int:
    """Reorders what stood before the verb: an object goes straight after the verb, and a modifier goes last."""
    if phrase.head.i > predicate.head.i:
        return 0
    return -1 if _is_object(phrase, predicate) else 1


def _is_object(phrase: Phrase, predicate: Predicate) -> bool:
    top = phrase.head
    while top.head != predicate.head and top.dep_ in ("conj", "appos", "compound", "nmod", "amod"):
        top = top.head
    follows_be = predicate.head.lemma_ == "be" and top.i > predicate.head.i
    is_complement = follows_be and top.dep_ in ("advmod", "advcl") and not top.is_stop  # "is fast", "is when it rains"
    return is_complement or (top.dep_ in _OBJECTS and top.pos_ != "ADP") or phrase.head.is_ancestor(predicate.head)


def _modifiers_and_objects(phrases: list[Phrase], predicate: Predicate) -> tuple[list[Phrase], list[Phrase]]:
    """A verb with no object takes that of its first preposition: "flows to", "the lungs"."""
    if objects := [phrase for phrase in phrases if _is_object(phrase, predicate)]:
        return [phrase for phrase in phrases if phrase not in objects], objects
    for i, (head, tokens, *_) in enumerate(phrases):
        if head.pos_ == "ADP" and head.i > predicate.head.i and tokens[-1] != head:
            cut = tokens.index(head) + 1
            return [*phrases[:i], Phrase(head, tokens[:cut])], [Phrase(tokens[cut], tokens[cut:]), *phrases[i + 1 :]]
    return phrases, []
