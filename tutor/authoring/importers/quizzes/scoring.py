"""A QTI item's rules for marks and feedback, read as its right and wrong answers. Both versions share this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tutor.authoring.importers.entry import Choice
from tutor.authoring.importers.quizzes import parts


@dataclass
class Rule:
    """If the response is one of `values`, or lies from `low` to `high`, it earns `score` and is shown `feedback`."""

    values: list[str] = field(default_factory=list)
    score: float = 0
    feedback: str = ""
    low: str = ""
    high: str = ""
    margin: str = ""  # how far from its value a number may be


def offered_choices(options: Mapping[str, str], rules: Sequence[Rule]) -> list[Choice]:
    """A choice for each option, given by its id. Canvas's rules may name one by its text."""
    choices = []
    for name, text in options.items():
        own = [rule for rule in rules if name in rule.values or (text in rule.values and text not in options)]
        credit = max((_credit(rule, rules) for rule in own), default=0)
        choices.append(Choice(text, credit, next((rule.feedback for rule in own if rule.feedback), "")))
    return choices


def typed_choices(rules: Sequence[Rule], is_number: bool) -> list[Choice]:
    """A choice for each answer that the rules foresee."""
    choices: list[Choice] = []
    for rule in rules:
        credit = _credit(rule, rules)
        if rule.low and rule.high:
            choices.append(parts.range_choice(rule.low, rule.high, credit, rule.feedback, *rule.values[:1]))
        elif is_number:
            choices += [parts.numeric_choice(value, rule.margin, credit, rule.feedback) for value in rule.values]
        else:
            choices += [Choice(parts.literal(value), credit, rule.feedback) for value in rule.values]
    best: dict[str, Choice] = {}  # one rule may mark an answer, and another give its feedback
    for one in sorted(choices, key=lambda one: -one.credit):
        first = best.setdefault(one.text, one)
        best[one.text] = first._replace(feedback=first.feedback or one.feedback)
    return list(best.values())


def _credit(rule: Rule, rules: Sequence[Rule]) -> float:
    return rule.score / max(one.score for one in rules) if rule.score > 0 else 0
