"""What the quiz formats have in common: formatted text, numbers, and reasons for leaving an item out."""

import re
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal, InvalidOperation

from tutor.authoring.importers.entry import Choice, Image, NotOpenError
from tutor.authoring.importers.material import Material
from tutor.markup import from_html
from tutor.markup.spans import as_code

MATCHING = "matching needs its two lists on the screen. Ask about each pair in a question of its own"
SEVERAL_GAPS = "it has several gaps or parts. Make a question of each"
RANDOM_VALUES = "its numbers are drawn at random. Write it with fixed ones"

Finder = Callable[[str], bytes | None]  # the content of the picture at an address, if the export holds it

_LARGEST_POWER = 30


def question_text(html: str, find: Finder) -> tuple[str, list[Image]]:
    content = from_html(html)
    if content.has_media:
        raise NotOpenError("it holds sound, film or an embedded page, which a lesson cannot show")
    return content.text, [Image(one.description, _embedded(one.source) or find(one.source)) for one in content.images]


def _embedded(source: str) -> bytes | None:
    return from_base64(source.partition(";base64,")[2]) if source.startswith("data:") else None


def from_base64(text: str) -> bytes | None:
    with suppress(ValueError):
        return b64decode(text) or None
    return None


def literal(text: str) -> str:
    """Unformatted text. Tags in it are its subject, so they are marked as code."""
    return text.strip() if "`" in text else re.sub(r"</?\w[^<>]{0,80}>", lambda tag: as_code(tag[0]), text.strip())


def number(text: str) -> Decimal:
    with suppress(InvalidOperation):
        if (value := Decimal(text.strip())).is_finite() and abs(value.adjusted()) <= _LARGEST_POWER:
            return value
    raise NotOpenError(f"{text.strip()[:30]!r} is not a number")


def numeric_choice(value: str, margin: str, credit: float, feedback: str = "", unit: str = "") -> Choice:
    """A number that may be off by `margin`, which may end in %."""
    size = abs(number(margin.rstrip("%") or "0"))
    tolerance = f"{size.normalize():f}{'%' if margin.endswith('%') else ''}" if size else ""
    return Choice(f"{number(value).normalize():f} {unit}".strip(), credit, feedback, tolerance)


def range_choice(low: str, high: str, credit: float, feedback: str = "", value: str = "") -> Choice:
    """Any number from `low` to `high`. The middle one is said to be the answer, unless `value` is given."""
    least, most = sorted((number(low), number(high)))
    choice = numeric_choice(value or str((least + most) / 2), "", credit, feedback)
    return choice._replace(tolerance=f"{least.normalize():f} to {most.normalize():f}" if least < most else "")


def add_notes(material: Material, text: str) -> None:
    """Keep an item that only tells the student something."""
    material.notes = f"{material.notes}\n\n{text}".strip()
