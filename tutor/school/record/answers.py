"""What makes two turns the same answer, so that a teacher's ruling on one holds for the other."""

from hashlib import sha256

from tutor.dialogue.state import Kind, Request
from tutor.dialogue.turn import Turn

_SHORT_REPLY = 3  # words


def stands_alone(turn: Turn) -> bool:
    """Whether the answer makes sense after the question alone. A word or two in reply to a hint or prompt does not."""
    is_reply = turn.replied_to in (Kind.HINT, Kind.PROMPT) and len(turn.trace.answer.split()) <= _SHORT_REPLY
    return turn.needs_review or not is_reply


def answer_key(question: str, answer: str, reply_to: str = "") -> str:
    from tutor.matching.forms import as_typed

    return sha256(ascii([question, reply_to, as_typed(answer)]).encode()).hexdigest()


def key_of(turn: Turn, request: Request | None) -> str | None:
    """None if the turn had nothing to judge. `request` is what the student had been asked."""
    if not (turn.question and turn.trace.answer.strip()):
        return None
    return answer_key(turn.question, turn.trace.answer, request.text if request and not stands_alone(turn) else "")
