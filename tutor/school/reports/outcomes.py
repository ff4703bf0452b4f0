"""The words in which reports say how a student came by an idea."""

from typing import NamedTuple

from tutor.dialogue.credit.student import CREDIT
from tutor.dialogue.state import Outcome


class Term(NamedTuple):
    heading: str  # of a column in a table
    sign: str  # so that colour is never the only difference
    words: str  # they follow a number, as in "9 on their own"
    meaning: str


def _earns(outcome: Outcome) -> str:
    return f"Earns {CREDIT[outcome]:.0%}."


SETTLED = {
    Outcome.UNAIDED: Term("Unaided", "✓", "on their own", f"Said it with no help. {_earns(Outcome.UNAIDED)}"),
    Outcome.HINTED: Term("Hinted", "H", "after a hint", f"Said it after a nudge. {_earns(Outcome.HINTED)}"),
    Outcome.PROMPTED: Term(
        "Prompted", "P", "after a prompt", f"Gave the key word when asked for just that. {_earns(Outcome.PROMPTED)}"
    ),
    Outcome.RECALLED: Term(
        "Recalled", "R", "recalled later", f"Was told it, and said it when asked again. {_earns(Outcome.RECALLED)}"
    ),
    Outcome.TOLD: Term("Told", "T", "told by the tutor", "Never said it, so the tutor did. Earns nothing."),
    Outcome.DISPUTED: Term(
        "Disputed",
        "D",
        "disputed",
        "Says that the tutor missed their answer. Earns nothing unless you agree.",
    ),
    Outcome.SKIPPED: Term("Skipped", "S", "skipped", "Skipped the question before saying it. Earns nothing."),
}
TERMS = SETTLED | {Outcome.OPEN: Term("Open", "·", "still to say", "Has begun the question, and has not said it yet.")}
