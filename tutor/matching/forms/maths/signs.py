"""Mathematics as it is typed, typeset or spoken, rewritten in plain signs: "x² minus ½" is "x^2 - 1/2"."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

from tutor.language.quantities import find_quantities
from tutor.language.quantities.numerals import find_numerals

_TYPESET = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "∙": "*", "⋅": "*", "÷": "/", "∕": "/", "[": "(", "]": ")", "’": "'"}
    | {"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≈": "=", "π": " pi", "√": " sqrt"}
)
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻ⁿⁱˣʸᵃᵇᵏᵐᵗ]+")
_IS = r"(?:(?:is|are|be|(?:has|have|needs?) to be|(?:must|should|can|could|would|will) be) (?:anything )?)?"
_MORE, _LESS = "(?:greater|more|bigger|larger|higher) than", "(?:less|smaller|lower|fewer) than"
_SPOKEN: dict[str, str | Callable[[re.Match[str]], str]] = {
    rf"\b([a-z]) {_IS}between (-?[\d./]+) and (-?[\d./]+)": r"\2 < \1 < \3",
    rf"(?<=\b[a-z] ){_IS}(?:{_MORE} or equal to|at least)\b": ">=",
    rf"(?<=\b[a-z] ){_IS}(?:{_LESS} or equal to|at most)\b": "<=",
    rf"(?<=\b[a-z] ){_IS}(?:{_MORE}|above)\b": ">",
    rf"(?<=\b[a-z] ){_IS}(?:{_LESS}|below)\b": "<",
    rf"\b(?:equals|{_IS}equal to)\b": "=",
    rf"(?<=\b[b-hj-z] )(?=is|has|must|can|could|would){_IS}(?:either )?(?=[-\d(±])": "= ",
    r"\bplus or minus\b|\+/-|\+-": "±",
    r"\bplus\b": "+",
    r"\|(?! )([^|\n]{1,40})(?<! )\|": r"(abs(\1))",
    r"\b(?:the )?(?:absolute value|modulus|mod) (?:of )?([a-z])\b": r"abs(\1)",
    r"\b(?:minus|negative|take away) ": "-",
    r"\b(?:times|multiplied by)\b(?= ?[\d(]| [a-z]\b| pi\b)|(?<=\d) ?x(?= ?\.?\d{2}|\.?\d\.?[\d ]*=)": "*",
    r"\bdivided by\b|(?<=[\d)] )over(?= [\d(])|(?<=\b[a-z] )over(?= \w\b)": "/",
    r" squared\b": "^2",
    r" cubed\b": "^3",
    r" ?\*\* ?| to the power (?:of )?": "^",
    r"(?<=\b[a-z]) to the (-?\d+)(?:st|nd|rd|th)?\b": r"^\1",
    r"[¼-¾⅐-⅞]": lambda part: unicodedata.normalize("NFKC", part[0]).replace("⁄", "/"),
    r"\b(?:the )?(?:square )?root(?: of)? ?(?=[\d(]|[a-z]\b)": "sqrt",
    r"\b(?:[fgh]'*\([a-z]\)|dy/dx|y')(?= ?=)": "y",
    r"(?<=\d)(?:,|(?<!\d{4}) )(?=\d{3}(?!\d))": "",  # 6,000 and 360 000
    r"([$£€]) ?(\d*\.?\d+)": r"\2 \1",
    r"(?<=\d)k(?= [$£€])|(?<=\d) ([$£€])k\b": r"000 \1",
    r"=>|⇒|-+>|→|∴": " so ",
    r"\s+=": " =",  # a line that starts with = goes on from the one before
}
_PLAIN_NUMERAL = re.compile(r"(?:[-\d.,/^*xe+()$£€]| (?!\d/))+", re.I)
_LARGEST_DENOMINATOR = 1000


def in_signs(text: str) -> str:
    """The text with its mathematics in digits and ASCII signs. Other words stay."""
    text = in_digits(in_powers(text).translate(_TYPESET))
    for pattern, signs in _SPOKEN.items():
        text = re.sub(pattern, signs, text, flags=re.I)
    return text


def in_powers(text: str) -> str:
    """The text with ^ before each raised exponent: 2ⁿ is 2^n."""
    return _RAISED.sub(_as_power, text)


def _as_power(raised: re.Match[str]) -> str:
    power = unicodedata.normalize("NFKC", raised[0]).replace("−", "-")
    return f"^{power}" if re.fullmatch(r"-?\d+|\w|\d?[-+]", power) else f"^({power})"


def in_digits(text: str) -> str:
    """The text with each number that is in words, or is a mixed number, written as a decimal or a fraction."""
    spoken = [one for one in find_numerals(text) if not _PLAIN_NUMERAL.fullmatch(text, one.start, one.end)]
    counts = {place for one in find_quantities(text) for place in range(one.start, one.end)} if spoken else set()
    for value, start, end in reversed(spoken):
        written = text[start:end]
        if start in counts and not re.search(r"\^|twice", written, re.I) and abs(value) < 1e15:
            is_decimal = "." in written or "point" in written
            digits = f"{value:.15g}" if is_decimal else str(Fraction(value).limit_denominator(_LARGEST_DENOMINATOR))
            text = text[:start] + digits + text[end:]
    return text
