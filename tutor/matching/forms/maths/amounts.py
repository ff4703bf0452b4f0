"""Whether a student's result is the key's: in any unit, sensibly rounded, or within the key's tolerance."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.language.quantities.units import Reading
from tutor.matching.forms.maths.grammar import Side

DECIMAL = re.compile(r"[-+]?\d*\.?\d+")
STANDARD = re.compile(rf"({DECIMAL.pattern})(?:\*10\^\(?|e)([-+]?\d{{1,2}})\)?")
FRACTION = re.compile(r"-?\(?-?(\d+)/(\d+)\)?")
MOST_ROUNDING = 0.02  # the share of a value that rounding may lose: 1.67 is 1.7, but 8.5 is not 9
_EARLY_ROUNDING = 0.0015  # where the key itself is rounded: 3.14 for pi, or 6.66 for 6.67
_NO_UNIT = Reading("dimensionless", 1)


@dataclass(frozen=True)
class Amount:
    value: float
    step: float = 0  # the worth of its last digit; 0 if it is exact, as a fraction is
    unit: tuple[Reading, ...] = ()

    @staticmethod
    def of(side: Side) -> "Amount":
        standard = STANDARD.fullmatch(side.bare)
        digits = standard[1] if standard else side.bare if DECIMAL.fullmatch(side.bare) else ""
        power = (int(standard[2]) if standard else 0) - len(digits.partition(".")[2])
        value = side.node.value()
        return Amount(value.real if value.imag == 0 else math.nan, 10.0**power if digits else 0, side.unit)

    def in_units_of(self, other: "Amount") -> Iterator["Amount"]:
        """What it may be in the other's unit. A bare number is taken to be in that unit already."""
        if not (self.unit and other.unit):
            yield self
        for ours in self.unit or (_NO_UNIT,):
            for theirs in other.unit or (_NO_UNIT,):
                if ours.base == theirs.base:
                    value = (self.value * ours.scale + ours.offset - theirs.offset) / theirs.scale
                    yield Amount(value, self.step * ours.scale / theirs.scale, other.unit)


@dataclass(frozen=True)
class Key:
    amount: Amount
    exact: float | None = None  # the unrounded value, where the key's working gives it
    tolerance: str = ""

    def accepts(self, said: Amount) -> bool:
        return any(map(self._accepts, said.in_units_of(self.amount)))

    def _accepts(self, said: Amount) -> bool:
        key = self.amount
        exact = key.value if self.exact is None else self.exact
        if _same(said.value, key.value) or _same(said.value, exact):
            return True
        if self.tolerance:
            low, high = self._bounds()
            is_within = low <= said.value <= high or _same(said.value, low) or _same(said.value, high)
            if is_within or _same(exact, key.value):
                return is_within
        if not _same(exact, key.value):
            return rounds_to(exact, said) or math.isclose(said.value, exact, rel_tol=_EARLY_ROUNDING)
        is_perhaps_rounded = self.exact is None and key.step not in (0, 1)
        return rounds_to(key.value, said) or (is_perhaps_rounded and rounds_to(said.value, key, MOST_ROUNDING / 2))

    def _bounds(self) -> tuple[float, float]:
        low, to, high = self.tolerance.partition(" to ")
        if to:
            return min(float(low), float(high)), max(float(low), float(high))
        value = self.amount.value
        margin = float(low.rstrip("% ")) * (abs(value) / 100 if low.endswith("%") else 1)
        return value - margin, value + margin


def rounds_to(value: float, short: Amount, most: float = MOST_ROUNDING) -> bool:
    """Whether `short` is the value, rounded at its last digit. An exact half, as in 37.5, is not rounded away."""
    off = abs(value - short.value)
    is_tie = _same(off, short.step / 2)
    return off <= most * abs(value) * (1 + 1e-9) and (off < abs(value) / 200 if is_tie else off < short.step / 2)


def _same(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-9)
