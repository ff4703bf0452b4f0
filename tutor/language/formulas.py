"""Formulas and other notation, in which every sign counts: x > 3, 2x + 3, O(log n), (2, 5), C++."""

import re
from dataclasses import dataclass
from functools import lru_cache

_SPOKEN = {
    "(?:greater|more|bigger) than or equal to": ">=",
    "(?:less|smaller) than or equal to": "<=",
    "(?:greater|more|bigger) than": ">",
    "(?:less|smaller) than": "<",
    "equals|equal to": "=",
    "plus": "+",
    "minus": "-",
    "times": "*",
    "divided by": "/",
}
_TYPESET = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "÷": "/", "²": "^2", "³": "^3", "×": "*", "·": "*"}
)
_CALL = r"[a-z]\((?!s\))[^()]{1,20}\)"
_OPERAND = rf"(?:{_CALL}|\(?[-−]?(?:\d+(?:\.\d+)?[a-z]{{0,3}}|[a-z]{{1,3}})[\d²³]?(?!\w)\)?)"
_OPERATOR = rf"(?: ?(?:[!<>]=|[=<>≤≥≠+*×·/÷^−]) ?| - |(?<=\d[a-z])-| (?:is )?(?:{'|'.join(_SPOKEN)}) )"
_POINT = r"\(-?[\d.]+(?:, ?-?[\d.]+)+\)"
_SIGNED_NAME = r"[a-z]{1,2}(?:\+\+|#)"
_FORMULA = re.compile(
    rf"(?<![\w'’])(?:{_OPERAND}(?:{_OPERATOR}{_OPERAND}){{1,20}}|{_CALL}|{_POINT}|{_SIGNED_NAME})", re.I
)
# Arithmetic and "x = 3" are quantities, and "I/O" is a word.
_NOT_FORMULA = re.compile(r"[^a-z,]+|[a-z]+=-?[\d./]+[a-z]*|[\d.]*[a-z]+/[a-z]+(?:\^?\d)?")
_VARIABLE = re.compile(r"(?<![a-z])[a-z](?![a-z])")


@dataclass(frozen=True)
class Formula:
    text: str
    start: int
    end: int
    sides: tuple[str, ...]  # with the signs between them; equal for 2x + 3 > y and y < 3 + 2x


@lru_cache(maxsize=1024)
def find_formulas(text: str) -> tuple[Formula, ...]:
    found = ((match, _in_signs(match[0])) for match in _FORMULA.finditer(text))
    return tuple(
        Formula(match[0], *match.span(), sides_of(match[0]))
        for match, signs in found
        if (_VARIABLE.search(signs) or "," in signs) and not _NOT_FORMULA.fullmatch(signs)
    )


def _in_signs(text: str) -> str:
    for words, sign in _SPOKEN.items():
        text = re.sub(rf" (?:is )?(?:{words}) ", sign, text, flags=re.I)
    return text.lower().translate(_TYPESET).replace(" ", "")


def sides_of(text: str) -> tuple[str, ...]:
    signs = re.sub(r"^o\((.+)\)$", r"\1", _in_signs(text))  # an order of growth is often given without its O
    signs = re.sub(r"([a-z])\*\1", r"\1^2", signs)
    parts = [_in_order(part) for part in re.split(r"([!<>]?=|[<>])", signs)]
    mirrored = [part.translate(str.maketrans("<>", "><")) for part in reversed(parts)]
    return tuple(min(parts, mirrored))


def _in_order(side: str) -> str:
    """A sum with its terms sorted, and a product of letters with its factors. There is no more algebra than that."""
    if "(" in side or not side[-1:].isalnum():
        return side
    terms = re.findall(r"([+-]?)((?:\^-|[^+-])+)", re.sub(r"\*(?=[a-z])", "", side))
    return "".join(sorted((sign or "+") + ("".join(sorted(term)) if term.isalpha() else term) for sign, term in terms))
