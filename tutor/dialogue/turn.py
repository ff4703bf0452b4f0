"""What the tutor gives back for each thing that a student types."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from tutor.dialogue.state import Kind, Result, State
from tutor.language.speech_acts import SpeechAct
from tutor.language.syntax.proposition import Proposition
from tutor.markup import page_nodes, plain
from tutor.matching.verdict import Label

_OPENS = (Kind.SUMMARY, Kind.TRANSITION, Kind.REPORT)
_CLOSES = (Kind.ASSERTION, Kind.CORRECTION, Kind.ANSWER)


class Feedback(StrEnum):
    POSITIVE = "positive"
    NEUTRAL_POSITIVE = "neutral_positive"
    NEUTRAL = "neutral"
    NEUTRAL_NEGATIVE = "neutral_negative"
    NEGATIVE = "negative"


@dataclass(frozen=True)
class ShownPicture:
    key: str  # the server gives the file at /api/pictures/KEY
    description: str

    @property
    def caption(self) -> str:
        return f"(Picture: {self.description})"


@dataclass(frozen=True)
class Move:
    kind: Kind
    target: str  # the id of a question, an expectation or a misconception
    text: str  # with its formulas and code as the lesson writes them
    picture: ShownPicture | None = None

    @property
    def plain(self) -> str:
        """For a reader who has only text."""
        return plain(self.text) + (f"\n{plain(self.picture.caption)}" if self.picture else "")

    def for_student(self) -> dict[str, Any]:
        """`nodes` is there if the text has a formula or code to draw, and `picture` if it has one."""
        shown: dict[str, Any] = {"kind": self.kind.value, "text": plain(self.text)}
        if (nodes := page_nodes(self.text)) and nodes != [self.text]:
            shown["nodes"] = nodes
        if self.picture:
            shown["picture"] = {"key": self.picture.key, "description": plain(self.picture.description)}
        return shown


@dataclass(frozen=True)
class Progress:
    """How far the conversation has got, after this turn."""

    question: int  # the place of the question in hand, from 1
    questions: int
    settled: int  # how many of its parts are behind the student
    parts: int
    again: bool  # it is being asked a second time
    stated: int = 0  # how many of the settled parts the student gave; the tutor gave the rest


@dataclass(frozen=True)
class Finding:
    """How the student's words stood to one expectation or misconception."""

    target: str
    misconception: bool
    text: str  # the claim, as its author wrote it
    label: Label
    score: float
    confidence: float
    reasons: str
    open: bool = False  # an expectation that the student may not see yet


@dataclass(frozen=True)
class Trace:
    """Why the tutor said what it did."""

    answer: str = ""  # the words that were judged; for a disputed turn, the student's earlier ones
    propositions: tuple[Proposition, ...] = ()
    findings: tuple[Finding, ...] = ()
    rules: tuple[str, ...] = ()  # those that fired, in order


@dataclass(frozen=True)
class Turn:
    text: str  # all the moves, as plain text
    moves: tuple[Move, ...]
    done: bool
    progress: Progress
    state: State = field(repr=False)
    speech_act: SpeechAct | None = None  # None when the tutor speaks first
    feedback: Feedback | None = None
    question: str | None = None  # the id of the question just answered
    replied_to: Kind | None = None  # the help that the student had: question (none), pump, hint or prompt
    covered: tuple[str, ...] = ()  # so far, for the question just answered
    misconceptions: tuple[str, ...] = ()  # in this turn
    result: Result | None = None  # of the question, if this turn closed it
    needs_review: bool = False  # the student says that the tutor missed their answer
    trace: Trace = Trace()

    def to_dict(self) -> dict[str, Any]:
        """Everything but the state, as JSON values. Ids and the trace give answers away: see `for_student`."""
        data: dict[str, Any] = _adapter().dump_python(self, mode="json", exclude={"state"})
        if self.result:
            data["result"]["credit"] = self.result.credit
        return data

    def for_student(self) -> dict[str, Any]:
        """What may be sent to a student: no ids, expected answers or trace."""
        return {
            "text": self.text,
            "moves": [move.for_student() for move in self.moves],
            "feedback": self.feedback.value if self.feedback else None,
            "progress": asdict(self.progress),
            "done": self.done,
        }

    @staticmethod
    def from_dict(data: dict[str, Any], state: State) -> "Turn":
        """The reverse of `to_dict`. Raises ValueError on anything else."""
        return _adapter().validate_python({**data, "state": state})


def paragraphs(moves: Sequence[Move]) -> list[list[Move]]:
    """Moves grouped as they are shown: a break before a summary, question or report, and after any teaching."""
    groups: list[list[Move]] = []
    for move in moves:
        if not groups or move.kind in _OPENS or groups[-1][-1].kind in _CLOSES:
            groups.append([])
        groups[-1].append(move)
    return groups


@cache
def _adapter() -> TypeAdapter[Turn]:
    return TypeAdapter(Turn)
