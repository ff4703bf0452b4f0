"""A formula in words, such as "speed = distance ÷ time". Each quantity becomes a letter, and the rest is algebra."""

import re
from string import ascii_lowercase

from tutor.language.words.tokens import STOP_WORDS
from tutor.matching.forms.maths.algebra import check_algebra, read_algebra
from tutor.matching.forms.verdicts import instead, right, wrong
from tutor.matching.verdict import Form, Label, Verdict

_SIGN = re.compile(r"[=+*/×÷−()^²³½\d.]| [-–x] |\b(?:times|divided by|multiplied by|over|plus|minus|squared|equals)\b")


def quantities_of(wording: str) -> list[str]:
    """The names in a formula that is in words; none if it is anything else."""
    names = [name for piece in _SIGN.split(wording.lower()) if (name := piece.strip())]
    are_names = all(re.fullmatch(r"[a-z]{4,}(?: [a-z]+){0,3}", name) for name in names)
    return list(dict.fromkeys(names)) if wording.count("=") == 1 and len(names) > 2 and are_names else []


def check_word_formula(answer: str, wording: str, form: Form) -> Verdict | None:
    """None where the student has other names or symbols for the quantities, which only a reader can judge."""
    letters: dict[str, str] = {}
    for name in quantities_of(wording):
        letters[name] = next((one for one in name[0] + ascii_lowercase if one not in ("x", *letters.values())), "z")
    said, key = (_in_letters(text, letters) for text in (answer, wording))
    used = {letter for chain in read_algebra(said) for letter in chain.letters}
    strays = re.findall(r"([a-z]{3,}) ?[=*/×÷]|[=*/×÷] ?([a-z]{3,})", said)
    if not used or used - set(letters.values()) or {word for pair in strays for word in pair if word} - STOP_WORDS:
        return None
    verdict = check_algebra("", said, key, form)
    if verdict and verdict.label is Label.CORRECT:
        return right(answer, wording)
    is_in_words = any(name in answer.lower() for name in letters)
    is_wrong = verdict and verdict.label is Label.CONTRADICTORY and is_in_words and len(used) >= len(letters) - 1
    return wrong(instead(answer, wording)) if is_wrong else None


def _in_letters(text: str, letters: dict[str, str]) -> str:
    names = "|".join(sorted(letters, key=len, reverse=True))
    text = re.sub(rf"\b({names}) is (?!equal)", r"\1 = ", text.lower())
    return re.sub(rf"\b(?:the )?({names})(?![a-z])", lambda name: letters[name[1]], text)
