"""Words of its own for a claim that leans on the one before: by ", which", ", making", "This" or "does not"."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tutor.curriculum.outline import Outline, as_claim, as_words, subject_of
from tutor.language.lexicon import inflect, lemmas, verb_tags, word_set
from tutor.language.phrases import children, is_plural
from tutor.language.pronouns import Mention, name_of
from tutor.language.reading import read

if TYPE_CHECKING:
    from spacy.tokens import Token

# After ", which", these tell of all that was said, not of its last noun.
_CAUSING = word_set("give make let increase reduce cause help allow add keep stop prevent lead lower raise leave")
_LACKS_PREDICATE = re.compile(r"(?:\w+ ){1,3}(?:do|does|did|can|could|will|would)(?: ?not|n't)\.")


def effect_from(word: Token) -> str:
    """The sentence for an effect that starts at this word, after a comma. Empty if none does, or it cannot be cut."""
    doc = word.doc
    rest = doc[word.i + 1 :].text
    if word.i < 3 or doc[word.i - 1].text != "," or len(rest) < 3 or "," in rest or Outline.of(doc).setting:
        return ""
    if word.lower_ == "which":
        subject = _subject_for_which(word)
        return f"{subject} {rest}" if subject else ""
    lemma = lemmas(word.text).get("VERB", ("",))[0]
    if verb_tags(word.text) != {"VBG"} or lemma not in _CAUSING or "," in doc[: word.i - 1].text:
        return ""
    main = Outline.of(doc).verb
    is_past = any(one.tag_ == "VBD" for one in (main, *children(main, "aux", "auxpass")))
    return f"This {inflect(lemma, 'VBD' if is_past else 'VBZ')[0]} {rest}" if subject_of(main) else ""


def _subject_for_which(which: Token) -> str:
    """The "TSH" of "releases TSH, which stimulates the thyroid"; "This" where all of the claim is meant."""
    noun, verb = which.nbor(-2), which.nbor()
    if not verb_tags(verb.text) and verb.tag_ != "MD":
        return ""
    is_singular_verb = verb_tags(verb.text) == {"VBZ"}
    if noun.pos_ not in ("NOUN", "PROPN") or verb.lemma_ in _CAUSING or (is_plural(noun) and is_singular_verb):
        return "This"
    is_object = noun.dep_ in ("dobj", "attr") or (noun.dep_ == "pobj" and noun.head.lower_ != "of")
    name = name_of(Mention(noun, noun, 0)) if is_object else ""
    return as_claim(name).removesuffix(".") if name else ""


def with_predicate(claim: str, before: str) -> str:
    """After "Light crosses space", the claim "Sound does not" becomes "Sound does not cross space"."""
    if not _LACKS_PREDICATE.fullmatch(claim):
        return claim
    verb = Outline.of(read(before, chat=False)).verb
    predicate = f"{verb.lemma_} {verb.doc[verb.i + 1 :]}".replace(" .", ".")
    return f"{claim.removesuffix('.')} {predicate}" if verb.pos_ == "VERB" and verb.tag_ != "VBN" else claim


def as_event(claim: str, question: str) -> str:
    """A claim as a noun phrase: "fixing nitrogen from the air", "the pupil getting smaller". Empty if it has none."""
    outline = Outline.of(doc := read(claim, chat=False))
    verb, subject = outline.verb, outline.subject
    is_instruction = verb.i == 0 and verb.tag_ == "VB"
    if outline.negated or outline.setting or not (subject or is_instruction) or children(verb, "expl", "conj"):
        return ""
    passive = children(verb, "auxpass")
    first = passive[0] if passive else verb
    participle = inflect(first.lemma_, "VBG")
    if not participle or verb.sent.start or first.i == len(doc) - 1:
        return ""
    is_action = any(one.pos_ != "ADJ" for one in children(verb, "dobj")) and verb.lemma_ not in ("have", "cost")
    who = as_words(subject, question) if subject and not is_action else ""
    rest = doc[first.i + 1 : verb.sent.end].text.strip(" ,.").partition(",")[0]
    return " ".join(filter(None, [who, participle[0], rest]))
