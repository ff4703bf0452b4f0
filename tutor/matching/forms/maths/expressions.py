"""Expressions as trees, and their values.

Two expressions are equal if they agree at a few fixed points. That takes one pass of floating-point arithmetic, so
`9^9^9` overflows at once, where symbolic algebra could run for ever.
"""

import cmath
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal
from zlib import crc32

Values = Mapping[str, complex]

SAMPLES = range(4)
_SCALES = (-1, -12, 12)
_NOT_A_NUMBER = complex("nan")
_FUNCTIONS: dict[str, Callable[[complex], complex]] = {
    "sqrt": cmath.sqrt,
    "sin": cmath.sin,
    "cos": cmath.cos,
    "tan": cmath.tan,
    "ln": cmath.log,
    "log": cmath.log10,
    "exp": cmath.exp,
    "abs": lambda value: complex(abs(value)),
    "-": lambda value: 0 - value,
    "1/": lambda value: 1 / value,
}
_CONSTANTS = {"pi": math.pi, "e": math.e}


@dataclass(frozen=True)
class Node:
    kind: Literal["number", "letter", "sum", "product", "power", "call"]
    text: str = ""  # the digits, the letter or the function's name; "-" negates and "1/" inverts
    parts: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def letters(self) -> set[str]:
        return {one.text for one in self.walk() if one.kind == "letter" and one.text != "pi"}

    @property
    def numbers(self) -> list[float]:
        return [float(one.text) for one in self.walk() if one.kind == "number"]

    def value(self, sample: int = 0, known: Values | None = None) -> complex:
        """Its value at one of the sample points, but for the `known` letters. NaN if it has none."""
        try:
            return self._value(sample, known or {})
        except (ArithmeticError, ValueError):
            return _NOT_A_NUMBER

    def _value(self, sample: int, known: Values) -> complex:
        values = [part._value(sample, known) for part in self.parts]
        match self.kind:
            case "number":
                return complex(self.text)
            case "letter":
                return known[self.text] if self.text in known else sampled(self.text, sample)
            case "sum":
                return sum(values)
            case "product":
                return math.prod(values, start=1 + 0j)
            case "power":
                return values[0] ** values[1]
        return _FUNCTIONS[self.text](values[0])


def sampled(letter: str, sample: int) -> complex:
    """A value from 0.5 to 2.5 that looks random and is always the same."""
    return complex(_CONSTANTS.get(letter) or 0.5 + 2 * (crc32(f"{sample}{letter}{sample}".encode()) * 0.6180339887 % 1))


def close(a: complex, b: complex) -> bool:
    return cmath.isfinite(a) and cmath.isclose(a, b, rel_tol=1e-9, abs_tol=1e-12)


def equal(a: Node, b: Node) -> bool:
    return all(close(a.value(*point), b.value(*point)) for point in _points(a, b))


def _points(a: Node, b: Node) -> Iterator[tuple[int, Values]]:
    """Where to compare two expressions.

    Letters are positive, as lengths and masses are. An absolute value, or a root with one letter in play, is also
    tried at negative and larger values where both expressions are real: that tells x from sqrt(x^2).
    """
    yield from ((sample, {}) for sample in SAMPLES)
    nodes, letters = [*a.walk(), *b.walk()], a.letters | b.letters
    calls = {one.text for one in nodes if one.kind == "call"}
    if "abs" in calls or ("sqrt" in calls and len(letters) == 1):
        for sample, scale in enumerate(_SCALES):
            known = {letter: scale * sampled(letter, sample) for letter in letters - _CONSTANTS.keys()}
            values = (one.value(sample, known) for one in nodes if one.kind in ("call", "power"))
            if all(cmath.isfinite(value) and close(value, value.real) for value in values):
                yield sample, known


def ratio(a: Node, b: Node) -> complex | None:
    """The constant that `b` must be multiplied by to give `a`, if there is one other than zero."""
    quotient = Node("product", parts=(a, Node("call", "1/", (b,))))
    first = quotient.value()
    return first if not close(first, 0) and all(close(quotient.value(*at), first) for at in _points(a, b)) else None


def difference(a: Node, b: Node) -> Node:
    return Node("sum", parts=(a, Node("call", "-", (b,))))


def renamed(node: Node, names: Mapping[str, str]) -> Node:
    text = names.get(node.text, node.text) if node.kind == "letter" else node.text
    return Node(node.kind, text, tuple(renamed(part, names) for part in node.parts))
