"""A conversation as a teacher reads it: each answer, why the tutor decided as it did, and any ruling since."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, select

from tutor.dialogue.state import State
from tutor.dialogue.turn import Move, Turn, paragraphs
from tutor.matching.verdict import Label
from tutor.school.record import attempts, marks
from tutor.school.record.attempts import Attempt
from tutor.school.record.standing import Snapshot
from tutor.school.storage import tables
from tutor.school.teaching import rulings

VERDICTS = {
    Label.CORRECT: "Said it",
    Label.PARTIAL: "Partly said it",
    Label.IRRELEVANT: "Did not say it",
    Label.NON_DOMAIN: "Did not say it",
    Label.CONTRADICTORY: "Said the opposite",
}
_STEPS = {
    "heard": "Took the turn as",
    "feedback": "Chose its feedback",
    "pump": "Asked for more",
    "hint": "Gave a hint",
    "prompt": "Gave a prompt",
    "assertion": "Told the idea",
    "summary": "Summed up",
}
_Claim = tuple[bool, str, str]  # whether it is a misconception, its id and its wording


@dataclass(frozen=True)
class Judgement:
    """How one answer stood to one expected idea or misconception."""

    claim: str  # its id
    misconception: bool
    wording: str
    label: Label
    counted: bool  # the tutor gave credit for the idea, or corrected the misconception
    confidence: float | None = None  # None if the answer was not compared with it
    reasons: str = ""
    ruling: Label | None = None

    @property
    def finding(self) -> str:
        return VERDICTS[self.label]

    @property
    def verdict(self) -> str:
        """The finding, and what came of it where that is not plain."""
        if self.confidence is None:
            return "Credited" if self.counted else "Not credited"
        if not self.misconception and (self.label is Label.CORRECT) != self.counted:
            return f"{self.finding}; {'credited' if self.counted else 'no new credit'}"
        return self.finding


@dataclass(frozen=True)
class Exchange:
    number: int
    at: str
    said: str | None  # None where the tutor spoke first
    turn: Turn
    judgements: list[Judgement]

    @property
    def reply(self) -> list[list[Move]]:
        return paragraphs(self.turn.moves)

    @property
    def steps(self) -> list[str]:
        """The rules that fired, with the tutor's terms put in plain words."""
        rules = (rule.partition(": ") for rule in self.turn.trace.rules if rule != "heard: contribution")
        return [f"{_STEPS.get(kind, kind[:1].upper() + kind[1:])}{colon}{reason}" for kind, colon, reason in rules]


def read(connection: Connection, attempt: Attempt) -> list[Exchange]:
    rows = connection.execute(select(tables.entries).filter_by(attempt=attempt.id).order_by("number")).all()
    class_id = marks.class_of(connection, attempt.student)
    table = tables.rulings
    keys = table.c.answer_key.in_({row.answer_key for row in rows} - {None})
    held = rulings.standing(
        connection, table.c.lesson == attempt.lesson, keys, table.c.class_id.is_(None) | (table.c.class_id == class_id)
    )
    exchanges, before = [], State()
    for row in rows:
        entry = attempts.entry_of(row.entry)
        ruled = {
            (one.misconception, one.claim, one.wording): one.label for one in held if one.answer_key == row.answer_key
        }
        ideas = Snapshot.from_json(row.snapshot).ideas if row.snapshot and row.answer_key else {}
        exchanges.append(
            Exchange(row.number, row.at, entry.said, entry.turn, judgements(entry.turn, before, ideas, ruled))
        )
        before = entry.turn.state
    return exchanges


def judgements(
    turn: Turn, before: State, ideas: Mapping[str, str], ruled: Mapping[_Claim, Label | None]
) -> list[Judgement]:
    """The expected ideas first. `ideas` are the question's wordings by id, for those that the trace leaves out."""
    work = before.work
    is_in_hand = work and work.visit.question == turn.question  # a student may dispute a question that has closed
    had = {part.id for part in work.parts if part.covered} if work and is_in_hand else set(turn.covered)
    gained = set(turn.covered) - had
    found: dict[_Claim, Judgement] = {}
    for one in turn.trace.findings:
        key = one.misconception, one.target, one.text
        counted = one.target in (turn.misconceptions if one.misconception else gained)
        about = one.label, counted, one.confidence, one.reasons, ruled.get(key)
        found[key] = Judgement(one.target, one.misconception, one.text, *about)
    for id, wording in ideas.items():
        if id not in had and (key := (False, id, wording)) not in found:
            label = Label.CORRECT if id in gained else Label.IRRELEVANT
            found[key] = Judgement(id, False, wording, label, id in gained, ruling=ruled.get(key))
    return sorted(found.values(), key=lambda one: one.misconception)
