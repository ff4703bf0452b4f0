"""The help for each expectation: its author's, or made from its text."""

from dataclasses import dataclass

from tutor.curriculum.schema import Hint, Prompt, Question
from tutor.dialogue.state import Part, Work


@dataclass(frozen=True)
class Ladder:
    """Any hints, then at least one prompt, none of them twice."""

    hints: tuple[Hint, ...]
    prompts: tuple[Prompt, ...]


def build_ladders(question: Question) -> dict[str, Ladder]:
    from tutor.authoring.help.generate import with_help

    return {
        one.id: Ladder(
            tuple({hint.ask: hint for hint in one.hints}.values()),
            tuple({prompt.ask: prompt for prompt in one.prompts}.values()),
        )
        for one in with_help(question).expectations
    }


def next_prompt(ladder: Ladder, part: Part, work: Work) -> int | None:
    """The place of the next prompt worth putting. A blank tests nothing if its word has just been typed or shown."""
    from tutor.assessment.words import keys

    shown = (one.ask for one in (*ladder.hints[: part.hints], *ladder.prompts[: part.prompts]))
    seen = keys(" ".join([*work.said[-1:], *shown]))
    for place, prompt in enumerate(ladder.prompts[part.prompts :], start=part.prompts):
        if "__" not in prompt.ask or not frozenset() < keys(prompt.answer[0]) <= seen:
            return place
    return None


def times_asked(ask: str, ladders: dict[str, Ladder], work: Work, besides: str) -> int:
    """How often the same words have been put for other expectations, as when siblings share a subject and a verb."""
    return sum(
        aid.ask == ask
        for part in work.parts
        if part.id != besides
        for aid in (*ladders[part.id].hints[: part.hints], *ladders[part.id].prompts[: part.prompts])
    )
