"""A turn's moves with their pictures, and as plain text or Markdown."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.curriculum.pictures import picture_key
from tutor.curriculum.schema import Aid, Curriculum, Question
from tutor.dialogue.state import Kind
from tutor.dialogue.turn import Move, ShownPicture, paragraphs
from tutor.markup import markdown
from tutor.markup.spans import spans

_MAY_ASK = (Kind.QUESTION, Kind.PUMP, Kind.HINT, Kind.PROMPT, Kind.REMARK)


def with_picture(move: Move, curriculum: Curriculum, question: Question) -> Move:
    """The move with the picture of whatever it asks: the question, or one of its hints or prompts."""
    askers: list[Question | Aid] = [question, *(aid for one in question.expectations for aid in one.aids)]
    picture = next((one.picture for one in askers if one.picture and one.ask in move.text), None)
    if not picture or move.kind not in _MAY_ASK:
        return move
    return replace(move, picture=ShownPicture(picture_key(curriculum, picture), picture.description))


def as_text(moves: Sequence[Move]) -> str:
    return _written(moves, lambda move: move.plain, "\n")


def as_markdown(moves: Sequence[Move], pictures_at: str = "") -> str:
    """A picture is described, and is also shown if `pictures_at` says what goes before its key."""

    def write(move: Move) -> str:
        if move.kind is Kind.REPORT:  # its list is the tutor's own Markdown
            lines = move.text.split("\n")
            return "\n".join(f"- {markdown(one[2:])}" if one.startswith("- ") else markdown(one) for one in lines)
        if not move.picture:
            return markdown(move.text)
        image = f"![Picture]({pictures_at}{move.picture.key})\n\n" if pictures_at else ""
        return f"{markdown(move.text)}\n\n{image}{markdown(move.picture.caption)}"

    return _written(moves, write, "\n\n")


def _written(moves: Sequence[Move], write: Callable[[Move], str], line_end: str) -> str:
    return "\n\n".join(
        "".join(f"{write(move)}{line_end if ends_line(move) else ' '}" for move in group).rstrip()
        for group in paragraphs(moves)
    )


def ends_line(move: Move) -> bool:
    """Whether whatever follows the move must start a new line."""
    return bool(move.picture) or any(span.kind in ("block", "display") for span in spans(move.text)[-1:])
