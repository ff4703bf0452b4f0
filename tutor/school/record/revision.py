"""When an idea should come back, by the FSRS model of forgetting."""

from collections.abc import Sequence
from datetime import datetime

from fsrs import Card, Rating, Scheduler

from tutor.dialogue.state import Outcome
from tutor.school.record.standing import A_LATER_DAY

_RATINGS = {Outcome.UNAIDED: Rating.Good, Outcome.HINTED: Rating.Hard, Outcome.PROMPTED: Rating.Hard}
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)  # so it waits whole days


def due(reviews: Sequence[tuple[datetime, Outcome]]) -> str | None:
    """The time from which an idea is offered again. None if it has never needed help."""
    needed = [(at, outcome) for at, outcome in reviews if outcome is not Outcome.SPARE]
    if all(outcome is Outcome.UNAIDED for _, outcome in needed):
        return None
    card = Card(card_id=0)
    for at, outcome in needed:
        card, _ = _SCHEDULER.review_card(card, _RATINGS.get(outcome, Rating.Again), at)
    return (card.due - A_LATER_DAY).isoformat(timespec="seconds")  # an afternoon's work comes back in the morning
