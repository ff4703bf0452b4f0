"""A fragment of an answer made into a sentence, with words from the question or from the claim before."""

import re

from tutor.authoring.claims.outline import Outline, as_claim, as_words
from tutor.authoring.claims.overlap import mentions
from tutor.authoring.claims.request import Request
from tutor.language.parser import parse
from tutor.language.phrases import children

_LACKS_PREDICATE = re.compile(r"(?:\w+ ){1,3}(?:do|does|did|can|could|will|would)(?: ?not|n't)\.")


def completed(fragment: str, question: str) -> str:
    """A purpose after "Why", or a definition after "What is", as a sentence. Any other claim stays as it is."""
    claim = Outline.of(fragment)
    is_purpose = re.match(r"(?:To|In order to|Because of) ", fragment) and not claim.is_sentence
    request = Request.of(question) if is_purpose or (len(claim.doc) > 4 and _is_phrase(claim)) else None
    if not request or not request.statement or request.subject.text in ("it", "they", "this"):
        return fragment
    fits = (is_purpose and request.wh == "why") or (request.defines and not mentions(fragment, request.subject.text))
    return as_claim(f"{request.statement} {as_words(claim.doc[:], question)}") if fits else fragment


def _is_phrase(claim: Outline) -> bool:
    """The reading for answers looks hard for a verb, and finds one in "A network of trade routes"."""
    if claim.doc[0].lower_ in ("a", "an") and next(parse(claim.doc.text).sents).root.pos_ == "NOUN":
        return True
    is_phrase = claim.verb.pos_ == "NOUN" or claim.verb.tag_ == "VBG" or children(claim.verb, "agent")
    return bool(is_phrase) and not claim.is_sentence


def with_predicate(claim: str, before: str) -> str:
    """After "Light crosses space", the claim "Sound does not" becomes "Sound does not cross space"."""
    if not _LACKS_PREDICATE.fullmatch(claim):
        return claim
    verb = Outline.of(before).verb
    predicate = f"{verb.lemma_} {verb.doc[verb.i + 1 :]}".replace(" .", ".")
    return f"{claim.removesuffix('.')} {predicate}" if verb.pos_ == "VERB" and verb.tag_ != "VBN" else claim
