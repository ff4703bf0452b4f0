"""The tutor's side of one turn, gathered move by move."""

import re
from collections.abc import Sequence
from zlib import crc32

from tutor.curriculum.schema import Claim, Curriculum, Question
from tutor.dialogue.state import Kind, State
from tutor.dialogue.turn import Move
from tutor.dialogue.wording.phrases import PHRASES
from tutor.dialogue.wording.showing import as_text, with_picture
from tutor.language.words.labels import with_labels_in_words
from tutor.language.words.lexicon import lemmas
from tutor.language.words.tokens import STOP_WORDS
from tutor.lsa.corpus import split_sentences
from tutor.matching.verdict import FormKind
from tutor.text import one_line, punctuated

_ASKS = re.compile(r"\?|__|\.\.\.$|…$|^(?:explain|describe|name|say|tell|give|list|state|compare)\b", re.I)
_SHORT_POINT = 3  # words; longer points in note form run together if commas join them


class Script:
    def __init__(self, state: State) -> None:
        self.moves: list[Move] = []
        self.rules: list[str] = []
        self.about: tuple[Curriculum, Question] | None = None  # whose pictures go with the moves that are added
        self._seed = state.seed
        self._next = dict(state.phrases)

    @property
    def text(self) -> str:
        return as_text(self.moves)

    @property
    def rotation(self) -> tuple[tuple[str, int], ...]:
        return tuple(sorted((name, place) for name, place in self._next.items() if place))

    def phrase(self, name: str, *blanks: object) -> str:
        """The next phrase of a set, in an order that the seed decides."""
        options = sorted(PHRASES[name], key=lambda text: crc32(f"{text}{self._seed}{text}".encode()))
        place = self._next.get(name, 0) % len(options)
        self._next[name] = (place + 1) % len(options)
        return options[place].format(*blanks)

    def add(self, kind: Kind, target: str, text: str) -> None:
        move = Move(kind, target, text)
        self.moves.append(with_picture(move, *self.about) if self.about else move)

    def say(self, kind: Kind, target: str, name: str, *blanks: object) -> None:
        self.add(kind, target, self.phrase(name, *blanks))

    def as_request(self, hint: str) -> str:
        """A hint that ends with something to answer."""
        return hint if _ASKS.search(hint) else f"{punctuated(hint)} {self.phrase('hint_question')}"


def inline(text: str, question: Question) -> str:
    """A sentence to follow a colon: without its capital, unless its first word may be a name."""
    text = with_labels_in_words(text)
    first = re.split(r"[\s,'’-]", text, maxsplit=1)[0]
    around = "\n".join([question.ask, question.summary, *(one.text for one in question.expectations)])
    if first == "I" or not first.istitle() or (first != "A" and re.search(rf"[a-z,] {re.escape(first)}\b", around)):
        return text
    common = first.lower() in STOP_WORDS or re.search(rf"\b{re.escape(first.lower())}\b", around) or _is_common(text)
    return text[0].lower() + text[1:] if common else text


def _is_common(text: str) -> bool:
    from tutor.language.syntax.parsing.parser import parse

    first = parse(punctuated(split_sentences(text)[0]))[0]
    is_name = first.pos_ == "PROPN" and (first.dep_ != "compound" or not first.head.is_lower)
    is_plural = first.lower_ not in lemmas(first.text).get("NOUN", [first.lower_])
    return first.tag_ == "VBG" or is_plural or (bool(lemmas(first.text)) and not is_name)


def clauses(claims: Sequence[Claim], question: Question) -> str:
    """Claims joined into the middle of a sentence. A name or a formula stays as its author wrote it."""
    *others, last = (_clause(one, question) for one in claims)
    if others and any(one.form and len(one.text.split()) > _SHORT_POINT for one in claims):
        return "; ".join([*others, last])
    joint = " and " if all(one.form for one in claims) else ", and "
    return f"{', '.join(others)}{joint}{last}" if others else last


def _clause(claim: Claim, question: Question) -> str:
    text = one_line(claim.text)
    return text if claim.form and claim.form.kind is not FormKind.PHRASE else inline(text.rstrip(".!"), question)
