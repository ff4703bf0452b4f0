"""Checks of form inside an ordinary sentence, whose meaning is left to the reader model."""

from tutor.matching.forms.sentences import amounts
from tutor.matching.forms.sentences.notation import in_reference_notation, wrong_notation
from tutor.matching.forms.sentences.wording import wrong_wording


def conflict(question: str, answer: str, reference: str) -> str:
    """A sentence naming a number, formula, name or list that is not the one wanted, or "". It rules out praise."""
    answer = in_reference_notation(answer, reference)  # or 2k + 1 would be kelvins, and 2n + 1 newtons
    checks = (amounts.wrong_amount, wrong_notation, wrong_wording)
    return next(filter(None, (check(question, answer, reference) for check in checks)), "")


def in_reference_terms(answer: str, reference: str) -> str:
    """The answer with each amount or formula that equals one of the reference's written as the reference has it."""
    return amounts.in_reference_units(in_reference_notation(answer, reference), reference)
