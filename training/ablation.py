"""What each rule between a reader and the feedback is worth: the development figures with that rule taken out."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from unittest.mock import patch

from training import development
from training.corpus import Graded
from tutor.assessment import rules
from tutor.matching import calibrated
from tutor.matching.registry import make_matcher

CHECKS = ("conflict", "rival_term", "_is_foreign", "_passes_on_key_words")


def ablation(reader: str, held_out: Sequence[Graded]) -> dict[str, dict[str, float]]:
    figures = {}
    for name, change in _changes():
        with change:
            matcher = make_matcher(reader=reader)
            figures[name] = development.own_words(matcher) | development.replies(matcher)
            figures[name] |= development.whole_answers(matcher, held_out) | development.tricks(matcher)
    return figures


def _changes() -> Iterator[tuple[str, AbstractContextManager]]:
    yield "Every rule", nullcontext()
    for rule in rules.RULES[2:]:  # the first two keep the promise that a teacher's grade is final
        yield f"Without: {rule.reason}", patch.object(rules, "RULES", [one for one in rules.RULES if one is not rule])
    for name in CHECKS:
        yield f"Without {name}", patch.object(calibrated, name, lambda *_: "")
