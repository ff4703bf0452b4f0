"""The student model: credit for each expectation, a running ability, and the report that ends a lesson."""

from collections import Counter
from dataclasses import replace

from tutor.dialogue.state import Outcome, Part, Result
from tutor.markup.spans import without_blocks

CREDIT = {Outcome.UNAIDED: 1.0, Outcome.HINTED: 0.7, Outcome.PROMPTED: 0.5, Outcome.RECALLED: 0.3}
MEMORY = 0.7  # the old ability's weight when it is averaged with a new expectation's credit

_DESCRIBED = {
    Outcome.UNAIDED: "on your own",
    Outcome.HINTED: "after a hint",
    Outcome.PROMPTED: "after I asked for a key word",
    Outcome.RECALLED: "remembered later",
    Outcome.TOLD: "that I told you",
    Outcome.DISPUTED: "for your teacher to check",
    Outcome.SKIPPED: "skipped",
    Outcome.OPEN: "still to do",
}


def stated(part: Part, again: bool) -> Part:
    """The part as covered by the student. The more help they had, the less credit it gets."""
    helped = Outcome.PROMPTED if part.prompts else Outcome.HINTED if part.hints else Outcome.UNAIDED
    outcome = Outcome.RECALLED if again else helped
    # After a near match the judge may have missed a right answer, so the prompt costs only what a hint does.
    cheap = outcome is Outcome.PROMPTED and part.near and not part.hints
    return replace(part, outcome=outcome, credit=CREDIT[Outcome.HINTED if cheap else outcome], near="")


def unstated(part: Part, outcome: Outcome) -> Part:
    """A part that is closed without being covered. Even a disputed one earns nothing, until a teacher upholds it."""
    return replace(part, outcome=outcome, credit=0.0, near="")


def updated_ability(ability: float, part: Part) -> float:
    return round(MEMORY * ability + (1 - MEMORY) * part.credit, 3)


def report_line(ask: str, result: Result) -> str:
    """One question's credit and how it came about."""
    counts = Counter(part.outcome for part in result.parts)
    ways = [f"{counts[outcome]} {words}" for outcome, words in _DESCRIBED.items() if counts[outcome]]
    how = ", ".join(ways) if len(ways) > 1 else ways[0].partition(" ")[2]
    how = {"that I told you": "I gave the answer", "still to do": "not answered yet"}.get(how, how)
    return f"- {result.credit:.0%}: {without_blocks(ask)} ({how})"
