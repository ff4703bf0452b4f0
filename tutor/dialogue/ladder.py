"""The help for each expectation: its author's, or made from its text."""

from dataclasses import dataclass

from tutor.curriculum.schema import Hint, Prompt, Question


@dataclass(frozen=True)
class Ladder:
    """At least one hint, then any prompts. No two rungs in a question read the same."""

    hints: tuple[Hint, ...]
    prompts: tuple[Prompt, ...]


def build_ladders(question: Question) -> dict[str, Ladder]:
    from tutor.curriculum.generate import make_hint, make_prompt

    used: set[str] = set()

    def unused(aid: Hint | Prompt) -> bool:
        fresh = aid.ask.lower() not in used
        used.add(aid.ask.lower())
        return fresh

    ladders = {}
    for number, expectation in enumerate(question.expectations, 1):
        hints = tuple(filter(unused, expectation.hints))
        if not hints:
            hint = Hint(ask=make_hint(expectation.text, question.ask))
            hints = (hint if unused(hint) else Hint(ask=f"Now for point {number} of the answer. {hint.ask}"),)
        prompts = tuple(filter(unused, expectation.prompts or [make_prompt(expectation.text, question.ask)]))
        ladders[expectation.id] = Ladder(hints, prompts)
    return ladders
