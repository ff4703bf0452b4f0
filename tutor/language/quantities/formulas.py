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
_TIMES = r"(?<=\b[a-z]|\d) x (?=[a-z]\b|\d)"  # m x a
_AS_SIGNS = {rf" (?:is )?(?:{words}) ": sign for words, sign in _SPOKEN.items()} | {
    _TIMES: "*",
    r"\*\*": "^",
    " squared": "^2",
    " cubed": "^3",
    "=>": ">=",
}
_SAME_FORMULA = {
    r"^o\((.+)\)$": r"\1",  # an order of growth is often given without its O
    r"^\(([^()]+)\)$": r"\1",
    r"^f\(x\)=": "y=",
    r"\(([a-z])\)": r"\1",
    r"log2(?=n)|\blg": "log",
    r"([a-z])\*\1": r"\1^2",
    r"(?<=[a-z])([23])\b": r"^\1",
    r"(?<=\d)\.0+\b": "",
}
_CALL = r"[a-z]\((?!s\))(?:[^()]|\(\w\)){1,20}\)"
_TERM = r"(?:\d [a-z](?=\d)|\d+(?:\.\d+)?[a-z]{0,3}|[a-z]{1,3})[\d²³]?(?!\w)"
_OPERAND = rf"(?:{_CALL}|(?:\d{{0,3}}\()?[-−]?{_TERM}\)?(?: squared| cubed)?)"
_MINUS = r"(?<![a-z]{3})(?<!\bno) - |(?<=\d[a-z])-"  # not the dash of "Yes - a gas"
_OPERATOR = rf"(?: ?(?:[!<>]=|=>|\*\*|[=<>≤≥≠+*×·/÷^−]) ?|{_MINUS}|{_TIMES}| (?:is )?(?:{'|'.join(_SPOKEN)}) )"
_POINT = r"\((?!\d+,\d{3}\b)-?[\d.]+(?:, ?-?[\d.]+)+\)"
_SIGNED_NAME = r"[a-z]{1,2}(?:\+\+|#)"
_FORMULA = re.compile(
    rf"(?<![\w'’])(?:{_OPERAND}(?:{_OPERATOR}{_OPERAND}){{1,20}}|{_CALL}|{_POINT}|{_SIGNED_NAME})", re.I
)
# Arithmetic, "x = 3" and "v = d/t = 5" are quantities, and "I/O" is a word.
_NOT_FORMULA = re.compile(
    r"[^a-z,]+|[a-z]+=(?:.+=)?-?[\d./]+(?:\*10\^-?\d+|e\d)?(?!x)[a-z]*|[\d.]*[a-z]+/[a-z]+(?:\^?\d)?"
)
_VARIABLE = re.compile(r"(?<![a-z])[a-z](?![a-z])")


@dataclass(frozen=True)
class Formula:
    text: str
    start: int
    end: int
    sides: tuple[str, ...]  # with the signs between them; equal for 2x + 3 > y and y < 3 + 2x

    @property
    def is_spoken(self) -> bool:
        """Whether it is all in words, and so may be ordinary prose: "two times a day"."""
        return self.text.replace(" ", "").isalnum()


@lru_cache(maxsize=1024)
def find_formulas(text: str) -> tuple[Formula, ...]:
    found = ((match, _in_signs(match[0])) for match in _FORMULA.finditer(text))
    return tuple(
        Formula(match[0], *match.span(), sides_of(match[0]))
        for match, signs in found
        if (_VARIABLE.search(signs) or "," in signs) and not _NOT_FORMULA.fullmatch(signs)
    )


def _in_signs(text: str) -> str:
    return _rewritten(text.lower(), _AS_SIGNS).translate(_TYPESET).replace(" ", "")


def _rewritten(text: str, rules: dict[str, str]) -> str:
    for pattern, replacement in rules.items():
        text = re.sub(pattern, replacement, text)
    return text


def sides_of(text: str) -> tuple[str, ...]:
    signs = _rewritten(_in_signs(text), _SAME_FORMULA)
    parts = [_in_order(part) for part in re.split(r"([!<>]?=|[<>])", signs)]
    mirrored = [part.translate(str.maketrans("<>", "><")) for part in reversed(parts)]
    return tuple(min(parts, mirrored))


def _in_order(side: str) -> str:
    """A sum with its terms sorted, and a product of letters with its factors. There is no more algebra than that."""
    if "(" in side:
        return re.sub(r"\*?\(([^()]+)\)", lambda inner: f"({_in_order(inner[1])})", side)
    if not side[-1:].isalnum():
        return side
    terms = re.findall(r"([+-]?)((?:\^-|[^+-])+)", re.sub(r"\*(?=[a-z])", "", side))
    return "".join(sorted((sign or "+") + ("".join(sorted(term)) if term.isalpha() else term) for sign, term in terms))
