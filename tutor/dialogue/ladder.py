"""The help for each expectation: its author's, or made from its text."""

from dataclasses import dataclass

from tutor.curriculum.schema import Hint, Prompt, Question
from tutor.dialogue.state import Work


@dataclass(frozen=True)
class Ladder:
    """At least one hint, then at least one prompt, none of them twice."""

    hints: tuple[Hint, ...]
    prompts: tuple[Prompt, ...]


def build_ladders(question: Question) -> dict[str, Ladder]:
    from tutor.authoring.help.generate import make_hint, make_prompt

    ladders: dict[str, Ladder] = {}
    for expectation in question.expectations:
        used = [hint.ask for ladder in ladders.values() for hint in ladder.hints]
        given = expectation.hints or [Hint(ask=make_hint(expectation.text, question.ask, used))]
        hints = {one.ask: one for one in given}
        prompts = {one.ask: one for one in expectation.prompts or [make_prompt(expectation.text, question.ask)]}
        ladders[expectation.id] = Ladder(tuple(hints.values()), tuple(prompts.values()))
    return ladders


def times_asked(ask: str, ladders: dict[str, Ladder], work: Work, besides: str) -> int:
    """How often the same words have been put for other expectations, as when siblings share a subject and a verb."""
    return sum(
        aid.ask == ask
        for part in work.parts
        if part.id != besides
        for aid in (*ladders[part.id].hints[: part.hints], *ladders[part.id].prompts[: part.prompts])
    )
