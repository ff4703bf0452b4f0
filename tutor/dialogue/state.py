"""All that the tutor remembers of one conversation. It holds authors' ids, so it is not for students' eyes."""

import json
from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, reduce
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tutor.curriculum.marks import Marks, total
from tutor.errors import TutorError

VERSION = 1


class Kind(StrEnum):
    """The tutor's moves."""

    QUESTION = "question"
    PUMP = "pump"  # "What else?"
    HINT = "hint"
    PROMPT = "prompt"  # asks for one word or phrase
    ASSERTION = "assertion"  # states an expectation
    FEEDBACK = "feedback"
    CORRECTION = "correction"  # of a misconception
    ANSWER = "answer"  # to the student's question
    SUMMARY = "summary"  # closes a question
    REMARK = "remark"  # a word that teaches nothing: encouragement, thanks
    SUPPORT = "support"  # for a student in distress
    TRANSITION = "transition"  # leads into a question
    REPORT = "report"  # ends the conversation, with the credit for each question


class Outcome(StrEnum):
    """How an expectation was settled."""

    OPEN = "open"  # it was not
    UNAIDED = "unaided"
    HINTED = "hinted"
    PROMPTED = "prompted"
    RECALLED = "recalled"  # the tutor told it, and the student stated it when asked again later
    TOLD = "told"
    DISPUTED = "disputed"  # the student claims to have said it; a teacher should look
    SKIPPED = "skipped"
    SPARE = "spare"  # the question asks for only some of its points, and others made up the number


_STATED = (Outcome.UNAIDED, Outcome.HINTED, Outcome.PROMPTED, Outcome.RECALLED)


@dataclass(frozen=True)
class Part:
    """Where the student stands on one expectation."""

    id: str
    outcome: Outcome = Outcome.OPEN
    credit: float = 0.0
    hints: int = 0  # how many have been given
    prompts: int = 0
    near: str = ""  # while it is open, the student's words that came near it
    marks: float = 1  # these three are the curriculum's, kept here so that a result can be added up on its own
    group: str = ""
    need: int = 0  # how many parts of its group are needed; 0 for all

    @property
    def open(self) -> bool:
        return self.outcome is Outcome.OPEN

    @property
    def covered(self) -> bool:
        return self.outcome in _STATED


@dataclass(frozen=True)
class Request:
    """What the student was last asked."""

    kind: Kind
    target: str
    text: str
    cued: bool = False  # the first letter of a prompt's answer has been given


@dataclass(frozen=True)
class Visit:
    """A question to be asked."""

    question: str
    again: bool = False  # a return to what the tutor had to tell


@dataclass(frozen=True)
class Work:
    """The question in hand."""

    visit: Visit
    digest: str  # of the question, to notice a changed curriculum
    parts: tuple[Part, ...]
    request: Request
    pumps: int = 0
    asides: int = 0  # turns that neither answered nor moved the help on
    asides_in_a_row: int = 0
    last_settled: str = ""
    misconceptions: tuple[str, ...] = ()
    said: tuple[str, ...] = ()  # the student's last few attempts

    @property
    def open(self) -> list[Part]:
        return [part for part in self.parts if part.open]

    @property
    def due(self) -> list[Part]:
        """As many open parts as are still needed. Those that the student has had help with come first."""
        taken = Counter(part.group for part in self.settled)
        due = set()
        for part in sorted(self.open, key=lambda part: not (part.hints or part.prompts)):
            if not part.need or taken[part.group] < part.need:
                taken[part.group] += 1
                due.add(part.id)
        return [part for part in self.open if part.id in due]

    @property
    def settled(self) -> list[Part]:
        return [part for part in self.parts if part.outcome not in (Outcome.OPEN, Outcome.SPARE)]

    @property
    def focus(self) -> Part | None:
        """The open expectation that the last hint or prompt was for."""
        helping = self.request.kind in (Kind.HINT, Kind.PROMPT)
        return next((part for part in self.open if helping and part.id == self.request.target), None)

    def part(self, id: str) -> Part:
        return next(part for part in self.parts if part.id == id)

    def with_part(self, new: Part) -> "Work":
        return replace(self, parts=tuple(new if part.id == new.id else part for part in self.parts))

    def without_spares(self) -> "Work":
        """Close as spare the open parts of each "any two of" group that already has enough settled."""
        wanting = {part.group for part in self.due}
        spare = [part for part in self.open if part.group not in wanting]
        return reduce(Work.with_part, (replace(part, outcome=Outcome.SPARE, near="") for part in spare), self)


@dataclass(frozen=True)
class Result:
    """How a question went."""

    question: str
    parts: tuple[Part, ...]
    misconceptions: tuple[str, ...] = ()

    @property
    def marks(self) -> Marks:
        return total(self.parts)

    @property
    def credit(self) -> float:
        """From 0 to 1."""
        return self.marks.credit


@dataclass(frozen=True)
class State:
    seed: int = 0
    work: Work | None = None  # None once every question is closed
    agenda: tuple[Visit, ...] = ()  # what comes after the question in hand
    results: tuple[Result, ...] = ()
    first_round: tuple[Result, ...] = ()  # if the student is trying the questions again, the results that count
    ability: float = 0.5  # a running mean of credit
    done: bool = False  # with work in hand, the student left early and may resume
    worries: int = 0  # turns of distress since the question was asked
    paused: bool = False  # the student was asked whether they want to go on
    told: str = ""  # the tutor's last words, which earn nothing if they are typed back
    closed: Work | None = None  # the question that the last turn closed by telling a part, in case that is disputed
    phrases: tuple[tuple[str, int], ...] = ()  # for each set of stock phrases, which one is next

    def to_dict(self) -> dict[str, Any]:
        return {"version": VERSION, **_adapter().dump_python(self, mode="json", exclude_defaults=True)}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    def from_dict(data: object) -> "State":
        version = data.get("version") if isinstance(data, dict) else None
        if version != VERSION:
            raise TutorError(f"This state has format {version}; the tutor reads {VERSION}. Start a new conversation.")
        try:
            return _adapter().validate_python(data)
        except ValidationError as error:
            place = ".".join(map(str, error.errors()[0]["loc"]))
            raise TutorError(f"This state is damaged at {place!r}. Start a new conversation.") from error

    @staticmethod
    def from_json(text: str | bytes) -> "State":
        try:
            return State.from_dict(json.loads(text))
        except (ValueError, RecursionError) as error:
            raise TutorError("This state is not valid JSON. Start a new conversation.") from error


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)
