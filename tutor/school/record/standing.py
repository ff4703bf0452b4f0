"""Where a student stands on one question, from all their turns on it and the teachers' rulings.

Each idea counts as it was first settled, with all the help that the student had had on it in any conversation. So a
second try never lowers a mark, and an answer that was shown cannot be pasted back for credit. An idea that earned
nothing earns the credit for recall once the student states it on a later day.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cache

from pydantic import TypeAdapter

from tutor.dialogue.credit import student
from tutor.dialogue.state import Outcome, Part, Result

A_LATER_DAY = timedelta(hours=12)

Claim = tuple[str, str]  # the id and the wording of an expectation or a misconception
Rulings = Mapping[tuple[str, bool, Claim], bool]  # by answer key, whether it is a misconception, and claim: was it said


@dataclass(frozen=True)
class Snapshot:
    """How a question stood in one conversation after a turn, in the wording that the student saw."""

    result: Result
    ask: str
    ideas: dict[str, str]  # each expectation's wording, by id
    closed: bool = False  # this turn closed the question, so its answer was shown
    again: bool = False  # the tutor had told the answer, and was asking for it back
    misconceptions: dict[str, str] = field(default_factory=dict)  # those stated in this turn
    answer: str = ""  # the words that were judged

    def to_json(self) -> str:
        return _adapter().dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_json(text: str) -> "Snapshot":
        return _adapter().validate_json(text)


@cache
def _adapter() -> TypeAdapter[Snapshot]:
    return TypeAdapter(Snapshot)


@dataclass(frozen=True)
class Event:
    """One turn."""

    attempt: str
    number: int
    at: str
    answer_key: str | None
    snapshot: Snapshot


@dataclass
class Idea:
    part: Part  # as it counts
    event: Event  # that last changed it
    reviews: list[tuple[datetime, Outcome]] = field(default_factory=list)  # how it went, once for each day


class Standing:
    def __init__(self, events: Iterable[Event], rulings: Rulings) -> None:
        """`events` are in order of time, and there is at least one."""
        self.misconceptions: dict[Claim, Event] = {}
        self._rulings = rulings
        self._ideas: dict[Claim, Idea] = {}
        self._latest: dict[tuple[str, Claim], Part] = {}  # in each conversation
        self._shown: datetime | None = None  # when the answer last was
        self.event: Event  # whose wording counts: the first to close the question, or else the latest
        for event in events:
            self._take(event)

    @property
    def ideas(self) -> dict[Claim, Idea]:
        return {claim: self._ideas[claim] for claim, _ in _parts(self.event.snapshot)}

    @property
    def result(self) -> Result:
        parts = tuple(idea.part for idea in self.ideas.values())
        held = tuple(dict.fromkeys(id for id, _ in self.misconceptions))
        return replace(self.event.snapshot.result, parts=parts, misconceptions=held)

    def _take(self, event: Event) -> None:
        snapshot, at = event.snapshot, datetime.fromisoformat(event.at)
        if self._shown is None:
            self.event = event
        for claim, part in _parts(snapshot):
            self._take_part(claim, part, event, at)
        ruled = {claim: said for (key, kind, claim), said in self._rulings.items() if kind and key == event.answer_key}
        for claim, said in (dict.fromkeys(snapshot.misconceptions.items(), True) | ruled).items():
            if said:
                self.misconceptions.setdefault(claim, event)
        if snapshot.closed:
            self._shown = at

    def _take_part(self, claim: Claim, part: Part, event: Event, at: datetime) -> None:
        fresh = replace(part, outcome=Outcome.OPEN, credit=0.0, hints=0, prompts=0, near="")
        before = self._latest.get((event.attempt, claim), fresh)
        self._latest[event.attempt, claim] = part
        idea = self._ideas.setdefault(claim, Idea(fresh, event))
        said = self._rulings.get((event.answer_key or "", False, claim))
        is_disputed = part.outcome is Outcome.DISPUTED and before.outcome is not Outcome.DISPUTED
        if said and not before.covered and (before.open or event.snapshot.again or is_disputed):
            part = student.stated(before, event.snapshot.again)
        elif part == before:
            return
        elif said is False and (part.credit > before.credit or is_disputed):
            part = student.unstated(part, Outcome.TOLD)

        kept = idea.part
        if is_disputed and not kept.covered and idea.event.attempt == event.attempt and not event.snapshot.again:
            kept = replace(kept, outcome=Outcome.OPEN)  # a dispute is about an answer from before the idea was told
        is_later_day = not idea.reviews or at - idea.reviews[-1][0] >= A_LATER_DAY
        counted = _counted(kept, part, is_later_day and (not self._shown or at - self._shown >= A_LATER_DAY))
        if counted != idea.part:
            idea.part, idea.event = counted, event
        if not part.open and is_later_day:
            idea.reviews.append((at, part.outcome if idea.reviews else counted.outcome))


def _counted(kept: Part, new: Part, after_a_break: bool) -> Part:
    """What counts for an idea, given what counted so far and how it has just gone."""
    if kept.open:
        helped = replace(new, hints=max(kept.hints, new.hints), prompts=max(kept.prompts, new.prompts))
        if new.covered and helped != new:
            return min(student.stated(helped, again=False), helped, key=lambda part: part.credit)
        return helped
    if new.outcome is Outcome.RECALLED or (new.covered and after_a_break):
        return max(kept, student.stated(kept, again=True), key=lambda part: part.credit)
    return kept


def _parts(snapshot: Snapshot) -> list[tuple[Claim, Part]]:
    return [((part.id, snapshot.ideas[part.id]), part) for part in snapshot.result.parts]
