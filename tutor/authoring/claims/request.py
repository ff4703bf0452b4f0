"""The parts of a question such as "Why do firms advertise?", found by word order, which the parser often misreads."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.authoring.claims.outline import can_be_noun, read_prose
from tutor.authoring.claims.overlap import request_of
from tutor.language.lexicon import inflect, lemmas, verb_tags, word_set
from tutor.language.phrases import is_negative

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

_WH = re.compile(r"why|how(?: \w+)?|what(?: \w*[^\Ws])?|when|where|")
_SECOND_REQUEST = re.compile(r"[?,]| and (?=why|how|what|when|where)")
_WHY_VERB = re.compile(r"^Why (?!(?:do|have|can|will|not)\b)(\w+) ")
_NO_DEED = word_set("need use have see be")  # after "Why do we need oxygen?", "it" is the oxygen
_NEVER_IN_A_NAME = ("DET", "ADP", "PRON", "SCONJ", "PART", "AUX", "INTJ")


def read_request(question: str) -> Doc:
    """What a question asks for. "Why recycle?" is read as "Why do we recycle?"."""
    request = request_of(question).strip()
    why = _WHY_VERB.match(request)
    return read_prose(f"Why do we {request[4:]}" if why and "VB" in verb_tags(why[1]) else request)


@dataclass(frozen=True)
class Request:
    wh: str
    auxiliary: Token
    subject: Span
    predicate: Span

    @staticmethod
    def of(question: str) -> Request | None:
        """None unless an auxiliary and its subject open the question, or follow its "why" or "what"."""
        doc = read_request(question)
        auxiliary = next((word for word in doc if word.pos_ == "AUX" or word.lemma_ == "do"), None)
        if auxiliary is None or not _WH.fullmatch(wh := doc[: auxiliary.i].text.lower()):
            return None
        length = len(_SECOND_REQUEST.split(doc.text)[0])
        words = doc[auxiliary.i + 1 : sum(word.idx < length for word in doc)]
        words = words[1:] if words and is_negative(words[0]) else words
        size = _subject_size(words, auxiliary.lemma_ == "be", wh == "what") if words else 0
        return Request(wh, auxiliary, words[:size], words[size:]) if size else None

    @property
    def is_negated(self) -> bool:
        return self.auxiliary.i + 1 < self.subject.start or any(map(is_negative, self.predicate[:1]))

    @property
    def is_of_anyone(self) -> bool:
        return self.subject.text.lower() in ("you", "we", "people") and bool(self.predicate)

    @property
    def defines(self) -> bool:
        """Whether it asks what one thing is."""
        return self.wh == "what" and self.auxiliary.lower_ in ("is", "was") and not self.predicate

    @property
    def deed(self) -> str:
        """The "kneading dough" of "Why do you knead dough?"."""
        if self.wh != "why" or not self.is_of_anyone or self.is_negated or self.predicate[0].lower_ in _NO_DEED:
            return ""
        return self._predicate_in("VBG")

    @property
    def statement(self) -> str:
        """The "firms advertise" of "Why do firms advertise?". Empty if it cannot be made."""
        if self.is_negated:
            return ""
        if self.auxiliary.lemma_ != "do":
            return f"{self.subject} {self.auxiliary.lower_} {self.predicate}".strip()
        predicate = self._predicate_in({"does": "VBZ", "did": "VBD"}.get(self.auxiliary.lower_, "VB"))
        return predicate and f"{self.subject} {predicate}"

    def _predicate_in(self, tag: str) -> str:
        forms = inflect(self.predicate[:1].text, tag)
        return f"{forms[0]} {self.predicate[1:]}".strip() if forms else ""


def _subject_size(words: Span, follows_be: bool, may_be_all: bool) -> int:
    """After "does" or "can", the subject runs up to the verb. After "is", it is the first noun phrase."""
    if words[0].pos_ == "PRON" and words[0].tag_ != "PRP$":
        return 1
    if not follows_be:
        verb = next((one for one in words[1:] if one.pos_ in ("VERB", "AUX") and "VB" in verb_tags(one.text)), None)
        return 0 if verb is None else verb.i - words.start - (verb.nbor(-1).pos_ == "ADV")
    size = next((one.i - words.start for one in words[1:] if _is_past_a_name(one)), len(words))
    if (
        may_be_all
        and not any(one.pos_ in ("ADP", "VERB") and one.lower_ != "of" for one in words[size:])
        and words[-1].lower_ != "like"
    ):
        return len(words)
    while size > 1 + (words[0].pos_ == "DET") and not _may_end_a_name(words[size - 1]):
        size -= 1
    return size


def _is_past_a_name(word: Token) -> bool:
    before = word.nbor(-1)
    if {before.lower_, word.lower_} & {"of", "and", "-", "'s"}:
        return False
    is_after_head = before.tag_ == "NNS" or (before.pos_ in ("NOUN", "PROPN") and word.pos_ in ("ADJ", "VERB", "ADV"))
    return word.pos_ in _NEVER_IN_A_NAME or (is_after_head and not word.like_num and len(word) > 1)


def _may_end_a_name(word: Token) -> bool:
    return not (lemmas(word.text) or word.is_stop) or (
        can_be_noun(word) and word.pos_ not in ("ADJ", "ADV") and word.tag_ != "VBN"
    )
