"""Telling a text's numbers, letters, signs and units from its ordinary words."""

import re
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from tutor.language.quantities.units import Reading, read_unit
from tutor.language.words.tokens import STOP_WORDS

FUNCTIONS = ("sqrt", "sin", "cos", "tan", "ln", "log", "exp", "abs")
RELATIONS = ("=", "<", ">", "<=", ">=")
OPERATORS = ("+", "-", "*", "/", "^", *RELATIONS)
_MOST_LETTERS = 3  # in a product written as one word: "mgh"

_TOKEN = re.compile(
    r"(?P<word>\d+(?:st|nd|rd|th)\b|[^\W\d_]+'[a-z]+)"
    r"|(?P<number>(?:[0-9]{1,30}(?:\.[0-9]{1,30})?|\.[0-9]{1,30})(?:e[-+]?[0-9]{1,2}\b)?)"
    r"|(?P<letters>[^\W\d_]+)|(?P<sign>[<>]=?|[-+*/^=()])|\n|\S"
)
_NAMED = re.compile(rf"(n?)({'|'.join(FUNCTIONS)}|pi)([xnrdθ]?)")


class Kind(Enum):
    NUMBER = auto()
    LETTER = auto()  # a variable, or pi
    FUNCTION = auto()
    SIGN = auto()
    UNIT = auto()
    WORD = auto()  # anything else, punctuation too


class Token(NamedTuple):
    kind: Kind
    text: str
    glued: bool = False  # no space stands before it
    readings: tuple[Reading, ...] = ()  # a unit's meanings


END = Token(Kind.WORD, "")


def tokens_of(signs: str, units: bool = False, unknowns: Collection[str] = ()) -> list[Token]:
    """The tokens of a text that `in_signs` has rewritten. With `units`, "5 m" is metres, unless m is an unknown."""
    rough = _rough_tokens(signs, units, unknowns)
    tokens: list[Token] = []
    for place, token in enumerate(rough):
        before, (after, further) = tokens[-1] if tokens else END, [*rough[place + 1 : place + 3], END, END][:2]
        if token.kind is not Kind.LETTER:
            tokens += _with_power(token, before, after)
        elif _is_times(token, before, after, further):
            tokens.append(Token(Kind.SIGN, "*"))
        else:
            tokens += _letters(token, before, after)
    return tokens


def _rough_tokens(signs: str, units: bool, unknowns: Collection[str]) -> list[Token]:
    """Here every run of letters is a LETTER."""
    kinds = {"number": Kind.NUMBER, "letters": Kind.LETTER, "sign": Kind.SIGN}
    tokens, at = [END], 0
    while match := _TOKEN.search(signs, at):
        token = Token(kinds.get(match.lastgroup or "", Kind.WORD), match[0], match.start() == at)
        at = match.end()
        may_be_unit = tokens[-1].kind is Kind.NUMBER or tokens[-1].text in ("pi", ")")
        is_unknown = token.glued and token.text in unknowns
        if units and may_be_unit and not is_unknown and (unit := read_unit(signs, match.start())):
            readings, at = unit
            token = Token(Kind.UNIT, signs[match.start() : at], token.glued, readings)
        tokens.append(token)
    return tokens[1:]


def _with_power(token: Token, before: Token, after: Token) -> list[Token]:
    """The 2 of "mc2" is a power."""
    is_power = token.text in ("2", "3") and token.glued and before.kind is Kind.LETTER and before.text != "pi"
    return [Token(Kind.SIGN, "^"), token] if is_power else [token]


def _is_times(token: Token, before: Token, after: Token, further: Token) -> bool:
    """Whether this is the x of "6 x 4" or "6x4", and not of "6x + 4"."""
    follows_value = before.kind in (Kind.NUMBER, Kind.LETTER, Kind.UNIT) or before.text == ")"
    is_word = after.kind is Kind.LETTER and (after.text in STOP_WORDS - {"a", "i"} or len(after.text) > _MOST_LETTERS)
    precedes_value = (after.kind in (Kind.NUMBER, Kind.LETTER) and not is_word) or after.text == "("
    is_spaced = not token.glued and (not after.glued or after.kind is Kind.NUMBER)
    is_between_digits = before.kind is Kind.NUMBER is after.kind and after.glued and after.text not in ("2", "3")
    is_sum = before.kind is Kind.NUMBER is after.kind and after.glued and further.text == "="
    return token.text in "xX" and follows_value and precedes_value and (is_spaced or is_between_digits or is_sum)


def _letters(token: Token, before: Token, after: Token) -> list[Token]:
    """A run of letters as a function, as variables or as a word."""
    text = token.text
    touches = (token.glued and (before.kind is Kind.NUMBER or before.text == ")")) or (
        after.glued and after.text in ("(", "^")
    )
    is_operand = touches or before.text in OPERATORS or before.kind is Kind.FUNCTION or before.text == "pi"
    if (named := _NAMED.fullmatch(text.lower())) and (is_operand or after.text in OPERATORS or named[0] == named[2]):
        parts = [(Kind.FUNCTION if part in FUNCTIONS else Kind.LETTER, part) for part in named.groups() if part]
    elif _are_variables(text, before, after, touches, is_operand):
        parts = [(Kind.LETTER, letter) for letter in text]
    else:
        parts = [(Kind.WORD, text)]
    return [Token(kind, part, token.glued or bool(place)) for place, (kind, part) in enumerate(parts)]


def _are_variables(text: str, before: Token, after: Token, touches: bool, is_operand: bool) -> bool:
    is_before_word = after.kind is Kind.LETTER and len(after.text) > 1 and not after.glued
    if len(text) == 1:  # "a" and "I" are words in "a bit" and "24 - I think"
        is_article = is_before_word and after.text not in STOP_WORDS and not touches
        return text not in "aAIi" or not (is_article or (is_before_word and not is_operand))
    if len(text) > _MOST_LETTERS + touches:
        return False
    if text.lower() in STOP_WORDS:  # the "at" of "u + at"
        return (
            touches or (before.text in OPERATORS and before.text != "-" and not is_before_word) or _ends(before, after)
        )
    return is_operand or after.text in OPERATORS


def _ends(before: Token, after: Token) -> bool:
    """Whether a word stands where only a term could: "v - at", with nothing or a sign after it."""
    return (before.text in OPERATORS and after.kind in (Kind.WORD, Kind.SIGN)) or after.text == "="
