"""Units of measurement. Pint converts them, but we say which words are units: it would take "are" and "at"."""

import re
from functools import cache, lru_cache
from itertools import product
from math import prod
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from pint import UnitRegistry


class Reading(NamedTuple):
    """One thing that a unit may mean: a number in it is `number * scale + offset` in the base units."""

    base: str
    scale: float
    offset: float = 0


_PREFIXES = {"n": "nano", "µ": "micro", "μ": "micro", "m": "milli", "c": "centi", "d": "deci", "": ""}
_PREFIXES |= {"k": "kilo", "M": "mega", "G": "giga", "T": "tera"}

# A unit's name in Pint, its symbol, and the prefixes that people put on that symbol.
_METRIC = [
    ("meter", "m", "nµμmcdk"),
    ("gram", "g", "µμmk"),
    ("second", "s", "nµμm"),
    ("liter", "L", "µμmcd"),
    ("mole", "mol", "m"),
    ("volt", "V", "mk"),
    ("ampere", "A", "µμm"),
    ("ohm", "Ω", "kM"),
    ("watt", "W", "kMG"),
    ("watt_hour", "Wh", "kM"),
    ("joule", "J", "kM"),
    ("calorie", "cal", "k"),
    ("electron_volt", "eV", "kM"),
    ("newton", "N", "k"),
    ("pascal", "Pa", "kM"),
    ("hertz", "Hz", "kMG"),
    ("farad", "F", "nµμ"),
    ("bit", "bit", "kMG"),
    ("byte", "B", "kMGT"),
]
# Pint's names, with "|" between a word's meanings, and the words that people write for them.
_NAMED = {
    "percent": "%, percent, per cent, pct",
    "permille": "‰",
    "centipermille": "pcm",
    "degC": "°c, ° c, ℃, celsius, centigrade, degree celsius, degrees celsius, degrees centigrade, degrees c, deg c",
    "degF": "°f, ° f, ℉, fahrenheit, degree fahrenheit, degrees fahrenheit, degrees f, deg f",
    "kelvin": "k, kelvin, degrees kelvin",
    "degree|degC|degF": "°, deg, degree",
    "degC|coulomb": "c",
    "degF|farad": "f",
    "second": "sec",
    "minute": "min, minute",
    "hour": "h, hr, hour",
    "year": "yr, year",
    "century": "century, centuries",
    "inch": "inch, inches",
    "foot": "ft, foot, feet",
    "yard": "yd, yard",
    "mile": "mi, mile",
    "light_year": "light year, light-year",
    "ounce": "oz, ounce",
    "pound": "lb",
    "pound|sterling": "pound",
    "kilogram": "kilo, kgs",
    "tonne": "tonne",
    "tonne|ton": "ton",
    "gallon|imperial_gallon": "gallon",
    "pint|imperial_pint": "pint",
    "milliliter": "cc",
    "atmosphere": "atm, atmosphere",
    "mmHg": "mmhg, mm hg",
    "mile/hour": "mph",
    "kilometer/hour": "kph, kmh",
    "kilobit/second": "kbps",
    "megabit/second": "mbps",
    "gigabit/second": "gbps",
    "gigabyte|gibibyte": "gig",
    "dollar": "$, dollar, buck, usd",
    "euro": "€, euro",
    "sterling": "£, quid, gbp",
    "centidollar|centieuro": "cent, ¢",
    "centisterling": "pence, penny",
} | {name: name for name in ("day", "week", "month", "decade", "radian", "coulomb", "psi", "acre", "hectare")}
CASED_UNITS = {"Mb": "megabit", "Gb": "gigabit", "mW": "milliwatt", "mJ": "millijoule", "mΩ": "milliohm"}
_BINARY = {"kilobyte": "kibibyte", "megabyte": "mebibyte", "gigabyte": "gibibyte", "terabyte": "tebibyte"}
_OTHER_SPELLING = {"meter": "metre", "liter": "litre", "ampere": "amp", "gram": "gramme"}
_POWERS = {"square": 2, "sq": 2, "squared": 2, "cubic": 3, "cubed": 3, "²": 2, "³": 3, "⁻¹": -1, "⁻²": -2, "⁻³": -3}

_JOIN = re.compile(r" ?/ ?| per | an? (?=hour|second|minute|day|week|month|year)")
_LOCK = Lock()  # Pint's registry fills its tables as it is used


@cache
def _meanings() -> dict[str, str]:
    """Pint's names for each way to write a unit, in lower case."""
    table = {}
    for name, symbol, prefixes in _METRIC:
        for short, prefix in _PREFIXES.items():
            meaning = "|".join(filter(None, [prefix + name, _BINARY.get(prefix + name)]))
            for spelling in (name, _OTHER_SPELLING.get(name, name)):
                table[prefix + spelling.replace("_", " ")] = meaning
            if short in prefixes:
                table[(short + symbol).lower()] = meaning
    table |= {word: meaning for meaning, words in _NAMED.items() for word in words.split(", ")}
    table |= {f"{name[0]}ib": name for name in _BINARY.values()}
    return {
        f"{word}s": meaning for word, meaning in table.items() if len(word) > 2 or word in ("hr", "yr", "lb")
    } | table


@cache
def _factor_pattern() -> re.Pattern[str]:
    units = "|".join(map(re.escape, sorted(_meanings(), key=len, reverse=True)))
    return re.compile(
        rf"(?:(?P<before>square|sq|cubic) )?(?P<unit>{units})"
        r"(?P<after> squared| cubed|⁻?[¹²³]|\^-?[123]|(?<=[ms])-?[123])?(?![a-z0-9'’])"
    )


def read_unit(text: str, start: int) -> tuple[tuple[Reading, ...], int] | None:
    """The meanings of the unit that begins at `start`, such as "km per hour", and where it ends."""
    typed = text[start : start + 80].replace("º", "°")
    lower = "".join(letter.lower()[0] for letter in typed)
    factors: list[tuple[str, int]] = []
    end, at, sign = 0, 0, 1
    while len(factors) < 4 and (match := _factor_pattern().match(lower, at)):
        meaning, power = _meaning(typed[slice(*match.span("unit"))]), _power(match)
        if not meaning or (factors and sign * power > 0):  # only "m/s" and "m s-1" go on, not "5 kg seconds later"
            break
        factors.append((meaning, sign * power))
        end = match.end()
        join = _JOIN.match(lower, end)
        at, sign = (join.end(), -1) if join else (end + 1, 1)
    return (_readings(tuple(factors)), start + end) if factors else None


def _meaning(typed: str) -> str:
    """Case matters only where it tells two units apart, since students type "ghz" and "ml"."""
    if typed in ("a", "b"):
        return ""
    either_case = {"mw": "milliwatt|megawatt", "mj": "millijoule|megajoule", "M": "molar|meter"}
    return CASED_UNITS.get(typed) or either_case.get(typed) or _meanings().get(typed.lower(), "")


def _power(match: re.Match[str]) -> int:
    written = (match["before"] or match["after"] or "1").strip(" ^")
    return _POWERS.get(written) or int(written.replace("¹", "1"))


@lru_cache(maxsize=1000)
def _readings(factors: tuple[tuple[str, int], ...]) -> tuple[Reading, ...]:
    choices = [[(name, power) for name in meaning.split("|")] for meaning, power in factors]
    with _LOCK:
        return tuple(_reading(choice) for choice in product(*choices))


def _reading(factors: tuple[tuple[str, int], ...]) -> Reading:
    registry = _registry()
    unit = prod((registry.Unit(name) ** power for name, power in factors), start=registry.Unit(""))
    scale, base = registry.get_root_units(unit)
    is_plain = len(factors) == 1 and factors[0][1] == 1  # 0 °C is 273.15 K, but "J/°C" has no such offset
    offset = registry.Quantity(0, unit).to(base).magnitude if is_plain else 0
    return Reading(str(base), float(scale.real), float(offset))


@cache
def _registry() -> "UnitRegistry[Any]":
    from pint import UnitRegistry

    registry: UnitRegistry[Any] = UnitRegistry()
    for currency in ("dollar", "euro", "sterling"):
        registry.define(f"{currency} = [{currency}]")
    return registry
