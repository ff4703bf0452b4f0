"""A sentence cut at each joint where both sides are asserted.

A parser errs far less on a short sentence than on a long one. So each side of a joint is read by itself, and the cut
is made only if both are then sentences.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from tutor.authoring.claims.conjuncts import by_predicate, shared_lead
from tutor.authoring.claims.effects import effect_lead
from tutor.authoring.claims.outline import (
    CONDITIONS,
    Outline,
    as_claim,
    as_words,
    is_condition,
    is_enclosed,
    read_prose,
    subject_of,
)
from tutor.language.parser import parse
from tutor.language.phrases import children, is_negative
from tutor.language.word_kinds import LINKS

if TYPE_CHECKING:
    from spacy.tokens import Token

LONGEST_SENTENCE = 80  # words; each joint costs a parse, so a longer sentence stays whole

_OPENER = (
    r"(?:and|but|so(?! (?:that|as|long|much|many|far|\w+ that)\b)|yet|therefore|thus|hence|however(?= ?,| the| it)"
    r"|also|then|consequently|instead(?! of)|moreover|finally|firstly|secondly|first(?=,)|as a result(?! of)"
    r"|for example|in addition(?! to)|in return(?! for)|(?:this|that|it) is (?:because|why)"
    r"|(?:this|that|which) means(?: that)?)\b,?\s+"
)
_CONCESSION = r"(?:although|(?:even )?though|while|whereas|because(?! of)|since)\s+"
_OPENING = re.compile(rf"^(?:{_OPENER})*", re.IGNORECASE)
_CONCEDING = re.compile(_CONCESSION, re.IGNORECASE)
_REASON = re.compile(r"(?:because(?! of)|so that|(?:this|that) way,?(?! is)) (?=\w)", re.IGNORECASE)
_JOINT = re.compile(
    rf"(?:[;:,]| [–—-]|(?= (?:and|but|so|because|since|whereas|although|yet|which means)[ ,]))\s+"
    rf"(?:(?:{_OPENER})+|{_CONCESSION}|(?<=, )where (?=\w))?"
)
_HEDGES = ("often", "usually", "mainly", "mostly", "partly", "perhaps", "probably", "only", "just", "simply")


class Piece(NamedTuple):
    """Something that a sentence asserts. It may still lean on the piece before, by a pronoun."""

    text: str
    joint: str = ""  # the teacher's words that tied it to the piece before; none if it opens a sentence
    lead: str = ""  # the words put in their place, with which the text starts

    def tail(self, question: str) -> str:
        """The words that join it to the piece before again."""
        words = as_words(read_prose(self.text)[:], question)
        return self.joint + words[len(self.lead) * words.lower().startswith(self.lead.lower()) :].lstrip()


def pieces_of(whole: Piece, question: str) -> Iterator[Piece]:
    text = as_claim(_OPENING.sub("", whole.text) or whole.text)
    if len(text.split()) > LONGEST_SENTENCE:
        yield whole._replace(text=text)
    elif cut := _first_cut(text, question):
        yield from pieces_of(whole._replace(text=cut[0]), question)
        yield from pieces_of(cut[1], question)
    elif reason := _REASON.match(text):
        yield from pieces_of(whole._replace(text=text[reason.end() :]), question)
    else:
        (_, first), *rest = by_predicate(text)
        yield whole._replace(text=as_claim(first))
        yield from (Piece(as_claim(f"{lead} {own}"), " and ", lead) for lead, own in rest)


def _first_cut(sentence: str, question: str) -> tuple[str, Piece] | None:
    doc = read_prose(sentence)
    start = conceded.end() if (conceded := _CONCEDING.match(doc.text)) else 0
    for joint in sorted(_JOINT.finditer(doc.text), key=lambda one: not one[0].startswith(";")):
        word = next((one for one in doc if one.idx >= joint.end()), None)
        left = doc.text[start : joint.start()]
        if word is None or is_enclosed(word) or not re.search(r"\w", left):
            continue
        if joint[0].startswith(";"):
            return doc.text[: joint.start()], Piece(doc[word.i :].text, joint[0])
        before = Outline.of(as_claim(left))
        is_qualified = (
            is_negative(before.last_word) or before.last_word.lower_ in _HEDGES
        )  # "not because", "often because"
        if not before.is_sentence or is_qualified or (conceded and joint[0] != ", "):
            continue
        if right := _piece_from(word, ", but " if conceded else joint[0], before, question):
            return left, _in_setting(right, before, question)
    return None


def _piece_from(word: Token, joint: str, before: Outline, question: str) -> Piece | None:
    """What follows a joint, as a sentence. None if it asserts nothing by itself."""
    right = word.doc[word.i :]
    if joint == ", " and (lead := effect_lead(word, before, question)):
        return Piece(f"{lead} {right[1:]}", f", {word} ", lead)
    if joint.strip(", ") in ("and", "but") and (lead := shared_lead(word, before)):
        return Piece(f"{lead} {right}", joint, lead)
    after = Outline.of(as_claim(right.text))
    is_embedded = word.tag_.startswith("W") and word.lower_ != "when"
    if not after.is_sentence or is_embedded or (after.is_instruction and not before.is_instruction):
        return None
    return Piece(right.text, joint) if len(right) > 2 and _joins_claims(joint, word, before, after) else None


def _joins_claims(joint: str, word: Token, before: Outline, after: Outline) -> bool:
    """An "and" or a comma may also join two nouns or two conditions, and a "while" may tell only when."""
    link, has_comma = joint.strip(", "), joint.startswith(",")
    if link not in ("", "and"):
        return has_comma or link not in ("while", "since")
    if not link and (word.lower_ in LINKS or " and " not in word.doc[word.i :].text):  # a list ends with "and"
        return False
    if before.doc[0].lower_ == "either" or (not has_comma and _may_go_on(before)):
        return False
    return _opens_clause(word) or (after.verb.text == before.verb.text and after.verb.pos_ == "VERB")


def _may_go_on(claim: Outline) -> bool:
    """Whether it ends in a condition or a report, to which the next clause may belong: "Some say that A and B"."""
    is_report = any(word.text == "that" and word.dep_ in ("mark", "dobj") for word in claim.doc[claim.verb.i :])
    return is_report or is_condition(list(claim.doc.sents)[-1])


def _opens_clause(word: Token) -> bool:
    """By either parse of the whole sentence."""
    if word.i - word.sent.start <= 1 and (subject_of(word.sent.root) or is_condition(word.sent)):
        return True
    verbs = (one for one in parse(word.doc.text) if one.dep_ == "conj" and one.head.dep_ in ("ROOT", "conj"))
    return any(one.left_edge.idx == word.idx and children(one, "nsubj", "nsubjpass") for one in verbs)


def _in_setting(piece: Piece, before: Outline, question: str) -> Piece:
    """A condition or a time that opens a sentence holds for each claim in it."""
    setting, after = before.setting, Outline.of(as_claim(piece.text))
    if not setting or after.setting or after.doc[0].lower_ in ("this", *CONDITIONS):
        return piece
    if setting[0].lower_ not in CONDITIONS and "because" in piece.joint and after.finite.tag_ == "VBD":
        return piece  # in "In 1929 banks failed because they had lent too much", the lending was not in 1929
    opening = f"{as_words(setting, question)}, "
    return Piece(opening + as_words(after.doc[:], question), piece.joint, opening + piece.lead)
