"""A whole lesson written by an endpoint: one question to a conversation, so that a small context is enough."""

from collections.abc import Callable

from tutor.authoring.assistant.assignment import Assignment
from tutor.authoring.assistant.commission import Commission
from tutor.authoring.assistant.endpoint import Endpoint
from tutor.errors import TutorError
from tutor.matching.verdict import Matcher
from tutor.text import counted

MAX_REPAIRS = 2  # follow-ups for one question
MAX_FAILURES = 3  # questions in a row with nothing usable, after which the model is given up on


def write_lesson(
    commission: Commission,
    endpoint: Endpoint,
    matcher: Matcher,
    tell: Callable[[str], None] = lambda news: None,
    keep: Callable[[], None] = lambda: None,
) -> None:
    """Have each unfinished question written. `tell` hears of progress, and `keep` is called after each reply.

    If this raises, the commission still holds all that was finished, and another call goes on from there.
    """
    total, failures = len(commission.assignments), 0
    for assignment in commission.unfinished:
        name = f"Question {assignment.number} of {total}"
        messages = [{"role": "user", "content": commission.brief([assignment])}]
        for attempt in range(1 + MAX_REPAIRS):
            tell(f"{name}: {'asking for repairs' if attempt else 'writing'}…")
            reply = endpoint.complete(messages, tell)
            commission.take(reply, matcher, only=assignment)
            keep()
            if not (follow_up := commission.follow_up([assignment])):
                break
            messages[1:] = [{"role": "assistant", "content": reply or "…"}, {"role": "user", "content": follow_up}]
        is_usable, outcome = _outcome(commission, assignment)
        tell(f"{name}: {outcome}")
        failures = 0 if is_usable else failures + 1
        if failures == MAX_FAILURES:
            raise TutorError(
                f"{endpoint.model} gave nothing usable for {failures} questions in a row. Try a larger model."
            )


def _outcome(commission: Commission, assignment: Assignment) -> tuple[bool, str]:
    found = commission.review_of(assignment)
    if not found:
        return False, "refused. No reply held a whole block of JSON."
    if not found.question:
        return False, f"refused. {found.faults[0].message}"
    return True, f"kept, with {counted(len(found.faults), 'fault')} set aside." if found.faults else "passed."
