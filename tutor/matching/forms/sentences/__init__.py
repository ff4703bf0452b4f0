"""Checks of form inside an ordinary sentence, whose meaning is left to the reader model."""

from tutor.matching.forms.sentences import amounts
from tutor.matching.forms.sentences.notation import in_reference_notation, wrong_notation


def conflict(question: str, answer: str, reference: str) -> str:
    """A sentence naming a number, unit, formula or code that is not the one wanted, or "". It rules out praise."""
    return amounts.wrong_amount(question, answer, reference) or wrong_notation(question, answer, reference)


def in_reference_terms(answer: str, reference: str) -> str:
    """The answer with each amount or formula that equals one of the reference's written as the reference has it."""
    return amounts.in_reference_units(in_reference_notation(answer, reference), reference)
