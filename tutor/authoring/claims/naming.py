"""Names for an answer's pronouns. A wrong name teaches something false, so a doubtful pronoun gets none.

The segmenter always takes the likeliest reading. Here a name is given only where the habits of edited prose leave one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from tutor.authoring.claims.binding import family_of, is_clause_mate, is_in_subject, points_outside, stands_in
from tutor.authoring.claims.outline import HOLDING, Outline, as_claim, read_prose
from tutor.authoring.claims.overlap import mentions, request_of
from tutor.authoring.claims.request import Request
from tutor.authoring.claims.topic import PEOPLE, PLURALS, Referent, nouns_in, person_in, subject_named, topics_of
from tutor.language.phrases import children, in_full, is_predicate
from tutor.language.predicates import SUBJECTS
from tutor.lsa.words import tokenize

if TYPE_CHECKING:
    from spacy.tokens import Token

_PARTS = {"some": "some", "others": "other", "most": "most", "many": "many"}  # as each goes before a noun
# After "Why did Brutus kill Caesar?", "he" is either, unless he wants or fears something.
_DONE_TO_A_PERSON = re.compile(
    r"\b(?:kill|murder|execute|shoot|arrest|punish|banish|betray|blame|hate|fear|love|admire|trust|marry) [A-Z]"
)


class Named(NamedTuple):
    claim: str
    names: list[tuple[str, str]]  # each pronoun that points outside the claim, and the name put for it, if any

    @property
    def is_doubtful(self) -> bool:
        return not all(name for _, name in self.names)


class Namer:
    """Names the pronouns of one answer, claim by claim. Once a subject pronoun has a meaning, it keeps it."""

    def __init__(self, question: str) -> None:
        self.question = question
        self._kept: dict[frozenset[str], Referent | None] = {}

    @cached_property
    def request(self) -> Request | None:
        return Request.of(self.question)

    @cached_property
    def topics(self) -> list[Referent]:
        return topics_of(self.question)

    @cached_property
    def person(self) -> Referent | None:
        return person_in(self.question)

    def named(self, text: str, last: str) -> Named:
        """`last` is the claim that this one follows on from, if any."""
        claim, before = Outline.of(text), Outline.of(last) if last else None
        names: dict[Token, str] = {}
        for word in claim.doc:
            if points_outside(word, claim):
                name = _spelled(word, self._referent(word, claim, before))
                is_taken = any(names[one] == name for one in names if is_clause_mate(one, word))  # "They kill them"
                names[word] = "" if is_taken else name
            elif stands_in(word):
                names[word] = self._with_noun(word.lower_, before)
        named = "".join(_replaced(word, names) + word.whitespace_ for word in claim.doc)
        return Named(as_claim(named), [(word.text, name) for word, name in names.items()])

    def _referent(self, word: Token, claim: Outline, before: Outline | None) -> Referent | None:
        family = family_of(word)
        if family <= PEOPLE:
            person = self._kept.get(family) or self._new_person(claim, before)
            self._kept[family] = None if person and mentions(claim.doc.text, person.name) else person
        elif is_in_subject(word) and any(word in part for part in (claim.subject or (), claim.setting or ())):
            self._kept[family] = self._subject(word, claim, before) if before else self._opening(word, claim)
        elif (found := self._object(word, claim, before)) in self.topics:
            self._kept[family] = found
        else:
            return found
        return self._kept[family]

    def _new_person(self, claim: Outline, before: Outline | None) -> Referent | None:
        """Whom the question or the last claim first speaks of. If that is "she", then "he" is someone else."""
        if _DONE_TO_A_PERSON.search(self.question) and claim.verb.lemma_ not in HOLDING:
            return None
        person = self.person or person_in(before.doc.text if before else "")
        return None if person and person.name in (one.name for one in self._kept.values() if one) else person

    def _opening(self, word: Token, claim: Outline) -> Referent | None:
        """What the question is about."""
        request, topics = self.request, self._fitting(word, claim, self.topics)
        if request and request.deed and word.lower_ == "it" and claim.is_action:
            return Referent(request.deed, request.predicate[0], False)
        if (asked := request_of(self.question)) != self.question and family_of(word) & set(tokenize(asked)):
            story = self._fitting(word, claim, nouns_in(read_prose(self.question)[:]))
            return _only(one for one in story if one.head.dep_ in (*SUBJECTS, "dobj"))
        if not topics and len(self.topics) == 2 and word.lower_ in PLURALS and " each other" in claim.doc.text:
            return Referent(" and ".join(one.name for one in self.topics), self.topics[0].head, True)
        return None if request and _could_be_either(word, claim, request, topics) else next(iter(topics), None)

    def _subject(self, word: Token, claim: Outline, before: Outline) -> Referent | None:
        """The subject before; else its object; else what the question is about."""
        family, topic = family_of(word), self._fitting(word, claim, self.topics)[:1]
        last = self._fitting(word, claim, subject_named(before, self.question))
        said = self._fitting(word, claim, nouns_in(before.doc[:]))
        defines = self.request and self.request.defines
        if last and not defines and _is_acted_on(claim) and _objects(said, before):
            return None  # "The stomach churns food. It is then passed on"
        kept = self._kept.get(family)
        if family in self._kept and (not last or (kept and mentions(before.doc.text, kept.name))):
            return kept
        asked = [one for one in topic if mentions(before.doc.text, one.name)]
        if asked and before.setting and mentions(before.setting.text, asked[0].name):
            return asked[0]
        rivals = [one for one in _objects(said, before) if one.name.startswith("the ") or self._is_asked_about(one)]
        may_be_topic = topic and (word.tag_ == "PRP$" or defines)
        if last and (rivals or may_be_topic) and not self._is_asked_about(last[0]):
            return None  # "The steel attracts the needle, so it turns"
        things = [one for one in said if not _is_minor(one)]
        return _only(last or asked or [*(list(filter(_is_prominent, things)) or things), *topic])

    def _object(self, word: Token, claim: Outline, before: Outline | None) -> Referent | None:
        """The object before, as in "Hands carry germs. Washing removes them"; else the one thing that it can be."""
        nouns = [*subject_named(before, self.question), *nouns_in(before.doc[:])] if before else []
        said = self._fitting(word, claim, nouns)
        if not before or not said:
            return _only(self._fitting(word, claim, self.topics[:1]) or self._fitting(word, claim, self.topics))
        if word.lower_ in tokenize(request_of(self.question)):
            return None
        if said[0].head in (before.subject or ()):
            if _only(said) or not children(before.verb, "dobj"):  # "A gene is a piece of DNA. We inherit it"
                return said[0] if mentions(self.question, said[0].head.text) else None
            if any(mentions(said[0].name, one.name) for one in self.topics[:1]):
                return None  # "Judges decide cases. Nobody can sack them"
        if word.dep_ == "dobj" and (objects := _objects(said, before)):
            said = [one for one in said if one.head in objects[0].head.subtree]
        found = _only(said) if word.tag_ != "PRP$" or all(map(self._is_asked_about, said)) else None
        return found if found and _is_prominent(found) and not _is_minor(found) else None

    def _with_noun(self, word: str, before: Outline | None) -> str:
        """For "Some engulf germs", "some white cells"; for "These survive", the plural before."""
        parts = [one for one in subject_named(before, self.question) if one.name.startswith("some ")] if before else []
        topics = [one for one in (parts or self.topics)[:1] if one.plural]
        if word in _PARTS and topics:
            return f"{_PARTS[word]} {re.sub(r'^(?:the|some|many|most) ', '', topics[0].name)}"
        said = _only([one for one in nouns_in(before.doc[:]) if one.plural] if before else topics)
        if said and word == "both" and " and " in said.name:
            return f"{said.name} both"
        return said.name if said and word == "these" else ""

    def _is_asked_about(self, thing: Referent) -> bool:
        return mentions(request_of(self.question), thing.head.text)

    def _fitting(self, pronoun: Token, claim: Outline, referents: Iterable[Referent]) -> list[Referent]:
        """The things that agree with a pronoun, and that the claim does not call by their own names."""
        is_defined = pronoun.head == claim.verb and children(claim.verb, "attr")  # "It is a kind of number"
        nouns = {one.head.lower_ for one in nouns_in(claim.doc[:]) if not is_defined and "other" not in one.name}
        is_told_of = any(family <= PEOPLE for family in self._kept) or not PEOPLE.isdisjoint(tokenize(self.question))
        things = (one for one in referents if not (is_told_of and self.person and mentions(one.name, self.person.name)))
        agreeing = (one for one in things if one.plural == (pronoun.lower_ in PLURALS))
        return [one for one in agreeing if one.head.lower_ not in nouns]


def _could_be_either(pronoun: Token, claim: Outline, request: Request, topics: list[Referent]) -> bool:
    """After "Why do cacti have spines?", an opening "They" may well be the spines."""
    if request.wh != "why" or len(topics) < 2 or topics[0].head not in request.subject:
        return False
    thing = topics[1].head
    is_tool = thing.head.lemma_ in ("have", "need", "use") and claim.is_action
    is_no_motive = pronoun.lower_ == "they" and claim.verb.lemma_ not in HOLDING and not request.is_negated
    return thing.dep_ == "dobj" and (is_tool or is_no_motive)


def _objects(referents: Iterable[Referent], claim: Outline) -> list[Referent]:
    """Those that the claim's subject acts on."""
    return [one for one in referents if claim.is_action and one.head in children(claim.verb, "dobj")]


def _is_acted_on(claim: Outline) -> bool:
    """A plain passive, with no "can" or "not"."""
    return claim.finite.dep_ == "auxpass" and not claim.negated


def _is_minor(referent: Referent) -> bool:
    """A denial or a measure: "no nucleus", "180 degrees"."""
    return referent.name.startswith("no ") or referent.name[0].isdigit()


def _is_prominent(referent: Referent) -> bool:
    """Not part of another thing's name, as the "imports" of "a tax on imports" is."""
    return referent.head.dep_ != "pobj" or is_predicate(referent.head.head.head)


def _only(referents: Iterable[Referent]) -> Referent | None:
    found = list(referents)
    return found[0] if len({one.head.lower_ for one in found}) == 1 else None


def _spelled(pronoun: Token, referent: Referent | None) -> str:
    if referent is None or pronoun.tag_ != "PRP$":
        return referent.name if referent else ""
    if re.search(r"'s |s' | between | in | on ", referent.name):  # "the Sun's rays' energy" helps nobody
        return ""
    return referent.name + ("'" if referent.plural and referent.name.endswith("s") else "'s")


def _replaced(word: Token, names: Mapping[Token, str]) -> str:
    if word.text.startswith("'") and word.i and names.get(word.nbor(-1)):
        return f" {in_full(word)}"
    return re.sub(r"^both (?=\w)", "the ", names.get(word) or word.text)
