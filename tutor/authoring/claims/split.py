"""An ideal answer cut into claims that each stand alone.

The segmenter's propositions are too fine to teach one by one: "if the motor runs" is no claim of the teacher's. So we
cut only where both sides are asserted, and keep the teacher's words. What cannot stand alone stays joined.
"""

import re
from typing import NamedTuple

from tutor.authoring.claims.cuts import Piece, pieces_of
from tutor.authoring.claims.effects import as_cause, is_effect
from tutor.authoring.claims.fragments import completed, with_predicate
from tutor.authoring.claims.naming import Namer
from tutor.authoring.claims.outline import Outline, as_claim
from tutor.authoring.claims.overlap import mentions
from tutor.authoring.claims.sentences import sentences_of
from tutor.lsa.words import tokenize


class Split(NamedTuple):
    claims: list[str]
    pronouns: list[tuple[str, str]]  # each that points outside its claim, and the name put for it, if any


def split_claims(answer: str, question: str) -> Split:
    """The claims of an answer, as sentences. An opening "Yes" or "B." is no claim, unless it is the whole answer."""
    splitter = _Splitter(question)
    for sentence in sentences_of(answer, question):
        for piece in pieces_of(Piece(completed(sentence, question)), question):
            if re.search(r"\w", piece.text):
                splitter.add(piece)
    claims = splitter.claims
    if len(claims) > 1 and len(tokenize(claims[0])) <= 2 and any(mentions(one, claims[0]) for one in claims[1:]):
        del claims[0]  # a short answer, "40 metres.", that the reasoning then repeats
    if "’" in answer:
        claims = [re.sub(r"(?<=\w)'(?=\w)", "’", claim) for claim in claims]
    return Split(list(dict.fromkeys(claims)) or [answer], list(dict.fromkeys(splitter.pronouns)))


class _Splitter:
    def __init__(self, question: str) -> None:
        self.question = question
        self.claims: list[str] = []
        self.pronouns: list[tuple[str, str]] = []
        self._namer = Namer(question)
        self._main = ""  # after "A because B", the next sentence goes on from A
        self._cause = ""  # what the last claim's "This" stood for

    def add(self, piece: Piece) -> None:
        outline, last = Outline.of(piece.text), self.claims[-1] if self.claims else ""
        follows = self._main if self._main and not piece.joint else last
        if last and outline.subject and outline.subject.text in ("This", "That"):
            self._add_effect(piece)
            return
        named = self._namer.named(_unlinked(outline), follows)
        if last and piece.joint and named.is_doubtful and not set(named.names) <= set(self.pronouns):
            self._extend(piece.tail(self.question))
        else:
            self.claims.append(with_predicate(named.claim, last) if last else named.claim)
            self.pronouns += named.names
        self._main = last if "because" in piece.joint else ""

    def _add_effect(self, piece: Piece) -> None:
        """The two effects of "This lets in light and protects the eye" have one cause."""
        if not is_effect(Outline.of(piece.text)):
            self._cause = ""
        elif piece.joint != " and " or not piece.lead:
            self._cause = as_cause(self.claims[-1], self.question)
        named = self._namer.named(piece.text, self.claims[-1])
        if self._cause and not named.is_doubtful:
            self.claims.append(as_claim(f"{self._cause} {named.claim.partition(' ')[2]}"))
            self.pronouns += named.names
        else:
            self._extend(piece.tail(self.question) if piece.lead else f", which {piece.text.partition(' ')[2]}")

    def _extend(self, words: str) -> None:
        self.claims[-1] = as_claim(self.claims[-1].removesuffix(".") + words)


def _unlinked(claim: Outline) -> str:
    """Without the "also" or "then" before its verb, which only tied it to the last claim."""
    between = claim.doc[claim.subject.end : claim.verb.i] if claim.subject else ()
    links = [word for word in between if word.lower_ in ("also", "then", "therefore", "thus")]
    return "".join(word.text_with_ws for word in claim.doc if word not in links)
