"""LaTeX as MathML, and MathML or a Word equation as a line of text."""

import html
import re
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MACRO = re.compile(r"\\(?:(?:re)?new|[egx]?def|let|Declare)")  # a few lines of macros can expand without bound
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SIGNS = str.maketrans({"−": "-", "∗": "*", "\u00a0": " ", **dict.fromkeys("\u2061\u2062\u2063")})
_SPACED = frozenset("=+-±×÷·⋅<>≤≥≠≈≡→⟶⇌⇒⇔∈")
_ONE_TERM = re.compile(r"[\d.]+|[^\W\d]|[^\W\d]{3,}|\([^()]*\)|[+-]|∞")
_ONE_FACTOR = re.compile(rf"√?(?:{_ONE_TERM.pattern})(?:\^\w+)?")
_ONE_PRODUCT = re.compile(r"-?[\w.^√]+|\([^()]*\)")
_WORD_NAMES = {"f": "mfrac", "sSup": "msup", "sSub": "msub", "sSubSup": "msubsup", "m": "mtable", "mr": "mtr"}
_WORD_NAMES |= {"eqArr": "mtable", "limLow": "munder", "limUpp": "mover"}


@lru_cache(maxsize=1024)
def mathml(latex: str) -> "Element | None":
    """The formula's tree, or None if it is not LaTeX that can be drawn."""
    from latex2mathml.converter import convert_to_element

    if _MACRO.search(latex) or latex.count("{") - latex.count(r"\{") != latex.count("}") - latex.count(r"\}"):
        return None
    try:
        tree = convert_to_element(latex)
    except Exception:  # the library has no common class for its errors
        return None
    for element in tree.iter():
        element.text = html.unescape(element.text or "")
    unknown_command = any(re.match(r"\\[a-zA-Z]", element.text or "") for element in tree.iter())
    return None if unknown_command else tree


def linear(element: "Element") -> str:
    """A formula as a student would type it: (x + 1)/2."""
    return " ".join(_linear(element).split())


def _name(element: "Element") -> str:
    return element.tag.rpartition("}")[2]


def _linear(element: "Element") -> str:
    name = _WORD_NAMES.get(_name(element), _name(element))
    inner = [one for one in element if not _name(one).endswith("Pr") and not _name(one).startswith("annotation")]
    if not inner:
        text = (element.text or "").translate(_SIGNS)
        return " " if name == "mspace" else f" {text} " if name == "mi" and len(text) > 2 else text
    parts = [_linear(one) for one in inner]
    match name, [" ".join(part.split()) for part in parts]:
        case "mfrac", [top, bottom]:
            if element.get("linethickness") == "0":
                return f"{top} choose {bottom}"
            return f"{_grouped(top, _ONE_PRODUCT)}/{_grouped(bottom, _ONE_FACTOR)}"
        case "msup", [base, power]:
            return f"{_base(base)}{_raised(power)}"
        case "msub" | "munder", [base, index]:
            return f"{base}{_lowered(index)}"
        case "msubsup" | "munderover", [base, index, power]:
            return f"{base}{_lowered(index)}{_raised(power)} "
        case "nary", [index, power, body]:
            return f"{_setting(element, 'chr', '∫')}{_lowered(index)}{_raised(power)} {body}"
        case "msqrt", _:
            return f"√{_grouped(_row(inner, parts).strip())}"
        case ("mroot", [base, degree]) | ("rad", [degree, base]):
            return f"{_grouped(base)}^(1/{_grouped(degree)})" if degree else f"√{_grouped(base)}"
        case "mfenced", texts:
            return f"{element.get('open', '(')}{', '.join(texts)}{element.get('close', ')')}"
        case "d", texts:
            return f"{_setting(element, 'begChr', '(')}{', '.join(texts)}{_setting(element, 'endChr', ')')}"
        case "mtable", texts:
            return "; ".join(texts)
        case "mtr" | "func", texts:
            return " ".join(texts)
        case _:
            return _row(inner, parts)


def _row(elements: list["Element"], parts: list[str]) -> str:
    """Parts side by side, with spaces round a sign that stands between two things."""
    line = ""
    for place, (element, part) in enumerate(zip(elements, parts, strict=True)):
        before, after = line.rstrip()[-1:], "".join(parts[place + 1 : place + 2]).strip()[:1]
        is_fraction = _is_fraction(element)
        if part in _SPACED and before and after and before not in _SPACED and before not in "([,":
            part = f" {part} "
        elif part == ",":
            part = ", " if not (before.isdigit() and re.fullmatch(r"\d{3}", "".join(parts[place + 1 :][:1]))) else ","
        elif is_fraction and before.isdigit() and re.fullmatch(r"\d+/\d+", part):
            part = f" {part}"  # a mixed number
        elif is_fraction and any(side.isalnum() or side in ("(", "/", "÷", "√") for side in (before.strip("("), after)):
            part = f"({part})"
        elif re.search(r"\^\w+$", line) and part[:1].isalnum():
            part = f" {part}"
        line += part
    return line


def _is_fraction(element: "Element") -> bool:
    return _name(element) in ("mfrac", "f") or (
        len(element) == 1 and _name(element) != "msqrt" and _is_fraction(element[0])
    )


def _setting(element: "Element", name: str, default: str) -> str:
    """A property of a part of a Word equation."""
    found = element.find(f"./*/{{*}}{name}")
    return default if found is None else next(iter(found.attrib.values()), default)


def _grouped(text: str, simple: re.Pattern[str] = _ONE_TERM) -> str:
    return text if simple.fullmatch(text) else f"({text})"


def _base(text: str) -> str:
    return f"({text})" if re.search(r"[ /+^-]|^\d+[^\d.]", text) and not _ONE_TERM.fullmatch(text) else text


def _raised(power: str) -> str:
    if not power or set(power) <= set("′″∘°"):
        return power.replace("∘", "°")
    return f"^{power}" if re.fullmatch(r"-?\d+|\d[+-]", power) else f"^{_grouped(power)}"


def _lowered(index: str) -> str:
    return index.translate(SUBSCRIPTS) if index.isdecimal() or not index else f"_{_grouped(index)}"
