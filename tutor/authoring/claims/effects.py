"""A subject of its own for a claim that leans on the one before, by ", which", ", making" or "This"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.authoring.claims.outline import Outline, as_words, phrase_of
from tutor.authoring.claims.overlap import mentions
from tutor.authoring.claims.topic import PRONOUNS, Referent
from tutor.language.lexicon import inflect, lemmas, verb_tags, word_set
from tutor.language.phrases import children, is_plural

if TYPE_CHECKING:
    from spacy.tokens import Token

SHORT_EVENT, LONGEST_EVENT = 5, 9  # words

# These tell of all that was said, not of its subject or its last noun.
_CAUSING = word_set(
    "give make let increase reduce cause help allow add keep stop prevent lead lower raise leave create mean"
)
# After a comma, these say how or which, and tell of no effect.
_QUALIFYING = word_set(
    "include exclude depend accord follow use regard assume start begin range be have consist involve mean try go"
)


def effect_lead(word: Token, before: Outline, question: str) -> str:
    """What to put for a "which" or a participle after a comma, so that a sentence starts there. Empty if nothing."""
    if word.lower_ in ("which", "who") and len(word.doc) > word.i + 3:
        is_hedged = word.nbor().pos_ == "ADV" and word.nbor(2).lemma_ in _CAUSING  # "which often leads to"
        subject = _subject_for_which(before.last_word, word.nbor(1 + is_hedged))
        return "" if (word.lower_, subject) == ("who", "This") else subject
    if not before.subject or not _tells_of_effect(word, before):
        return ""
    verb = lemmas(word.text)["VERB"][0]
    objects = children(before.verb, "dobj")
    is_own = before.is_action and (verb not in _CAUSING if objects else children(before.verb, "prep"))
    is_many = is_own and (before.finite.tag_ == "VBP" or Referent.of(before.subject.root).plural)
    tag = "VBD" if before.finite.tag_ == "VBD" else "VB" if is_many else "VBZ"
    return f"{as_words(before.subject, question) if is_own else 'This'} {inflect(verb, tag)[0]}"


def _tells_of_effect(word: Token, before: Outline) -> bool:
    """The "releasing" of "..., releasing energy"; not one of a list such as "by running, swimming and flying"."""
    if verb_tags(word.text) != {"VBG"} or lemmas(word.text)["VERB"][0] in _QUALIFYING:
        return False
    rest = word.doc[word.i + 1 :]
    others = (*before.doc[before.verb.i + 1 :], *(one for one in rest if one.dep_ == "conj"))
    return len(rest) > 1 and rest[0].text not in (",", "and", "or") and all(one.tag_ != "VBG" for one in others)


def _subject_for_which(noun: Token, verb: Token) -> str:
    """The "TSH" of "releases TSH, which stimulates the thyroid"; "This" where all of the claim is meant."""
    if not verb_tags(verb.text) and verb.pos_ != "AUX":
        return ""
    is_singular_verb = verb.tag_ == "VBZ" or verb_tags(verb.text) == {"VBZ"}
    if noun.pos_ not in ("NOUN", "PROPN") or (is_plural(noun) and is_singular_verb):
        return "" if verb.pos_ == "AUX" and verb.tag_ != "MD" else "This"
    if noun.head.lower_ == "than" or (verb.lemma_ in _CAUSING and (is_singular_verb or not is_plural(noun))):
        return "This"
    while noun.dep_ == "pobj" and noun.head.lower_ == "of":  # "a layer of air, which insulates"
        noun = noun.head.head
    referent = Referent.of(noun)
    agrees = referent.plural != is_singular_verb or verb.tag_ in ("VBD", "MD")
    if is_singular_verb and verb.pos_ == "VERB" and not (noun.dep_ == "dobj" and noun.head.dep_ == "ROOT"):
        return "This"  # "spins in a field, which induces a current"
    return referent.name if agrees and noun.dep_ in ("dobj", "attr", "pobj") else ""


def is_effect(claim: Outline) -> bool:
    """Not "This diffuses across the gap", which tells of a thing, nor "This is called osmosis"."""
    return claim.verb.lemma_ in (*_CAUSING, "result") or bool(children(claim.verb, "dobj"))


def as_cause(claim: str, question: str) -> str:
    """What the "this" after a claim stands for: "printing money", "a large surface area". Empty if in doubt."""
    outline = Outline.of(claim)
    verb, subject = outline.verb, outline.subject
    if not outline.is_sentence or outline.negated or children(verb, "conj"):
        return ""
    held = children(verb, "attr" if children(verb, "expl") else "dobj")
    if verb.lemma_ in ("have", "contain", "be") and held and not is_plural(held[0]):
        return as_words(phrase_of(held[0]), question)
    event = _as_event(outline, question)
    is_topic = subject and not is_plural(subject.root) and mentions(question, subject.text)
    is_brief = 0 < len(event.split()) <= SHORT_EVENT
    if subject and is_topic and (children(verb, "attr") or (outline.is_action and not is_brief)):
        return as_words(subject, question)
    return event if len(event.split()) <= LONGEST_EVENT and PRONOUNS.isdisjoint(event.split()) else ""


def _as_event(claim: Outline, question: str) -> str:
    """A claim as a noun phrase: "fixing nitrogen from the air", "the pupil getting smaller"."""
    verb, participle = claim.verb, inflect(claim.verb.lemma_, "VBG")
    is_plain = verb.sent == claim.doc[:] and not children(verb, "expl", "ccomp", "xcomp", "agent")
    if not participle or claim.setting or not is_plain:
        return ""
    who = as_words(claim.subject, question) if claim.subject else ""
    rest = claim.doc[verb.i + 1 :].text.strip(" .").partition(",")[0]
    if children(verb, "auxpass"):
        return f"{participle[0]} {who} {rest}".strip()
    has_object = verb.lemma_ not in ("have", "cost") and any(one.pos_ != "ADJ" for one in children(verb, "dobj"))
    return f"{'' if has_object else who} {participle[0]} {rest}".strip()
