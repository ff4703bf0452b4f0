"""Which questions a student gets next. It needs no database library, so the terminal can ask it at once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tutor.errors import TutorError
from tutor.text import counted

SIZE = 5  # questions in a sitting
_REVISION_SHARE = 0.4  # the most of a sitting that revision takes while there are new questions


@dataclass(frozen=True)
class Place:
    """Where a student has got to in a lesson."""

    assigned: list[str] = field(default_factory=list)  # the questions that have been set so far
    done: list[str] = field(default_factory=list)  # those behind them, the longest unseen first
    due: dict[str, str] = field(default_factory=dict)  # from when each should be revised

    def left(self, questions: Sequence[str]) -> list[str]:
        return [id for id in questions if id not in self.done]

    def to_revise(self, questions: Sequence[str], now: str) -> list[str]:
        """The longest overdue first."""
        due = [id for id in questions if id in self.done and id in self.due and self.due[id] <= now]
        return sorted(due, key=lambda id: self.due[id])


@dataclass(frozen=True)
class Plan:
    asked: list[str]
    assigned: list[str]  # what the mark is over
    revised: int  # how many of those asked are revision; they come first
    is_practice: bool  # nothing is new or due


def plan(place: Place, lesson: Sequence[str], chosen: Sequence[str] | None, now: str, size: int = SIZE) -> Plan:
    """The next sitting: some revision, then new questions; or else another round.

    `chosen` are the questions that a teacher or a link has set. With none, a newcomer is set the whole `lesson`, and
    anyone else finishes what they were set before going beyond it. Such extra questions count only once they are begun.
    """
    pool = [id for id in chosen or lesson if id in lesson]
    new = place.left(pool)
    if not chosen:
        new = [id for id in new if id in place.assigned] or new
    revised = place.to_revise(pool, now)[: max(int(size * _REVISION_SHARE), size - len(new))]
    asked = [*revised, *new][:size] or [id for id in place.done if id in pool][:size]
    assigned = ([] if chosen else [id for id in pool if id in place.assigned]) or pool
    return Plan(asked, assigned, len(revised), not (revised or new))


def numbered(listed: str, questions: Sequence[str]) -> list[str]:
    """The questions that a list such as "1-3,5" names, counting from 1."""
    chosen: list[str] = []
    for piece in listed.split(","):
        found = re.fullmatch(r"\s*(\d{1,6})\s*(?:[-–]\s*(\d{1,6})\s*)?", piece, re.ASCII)
        if not found:
            raise TutorError(f"{listed[:40]!r} is not a list of questions. Write it as 1-3,5.")
        first, last = int(found[1]), int(found[2] or found[1])
        if first > last:
            raise TutorError(f"The questions {first}-{last} run backwards. Write {last}-{first}.")
        if first < 1 or last > len(questions):
            raise TutorError(
                f"This lesson has {counted(len(questions), 'question')}. Choose from 1 to {len(questions)}."
            )
        chosen += questions[first - 1 : last]
    return list(dict.fromkeys(chosen))
