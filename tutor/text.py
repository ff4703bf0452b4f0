"""Small pieces of text handling that every layer needs."""

import re

BULLET = re.compile(r"\s*(?:[-–*]\s+|[•·▪]\s*|\(?(?:\d{1,2}|[a-h]|[ivx]{1,4})[.)]\s+)")  # starts an item in a list
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\xad"))
_SPACES = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")


def plain_spaces(text: str) -> str:
    """Text from Word or a web page, with its no-break and thin spaces made plain and invisible marks gone."""
    return text if text.isascii() else text.translate(_INVISIBLE | _SPACES)


def one_line(text: str) -> str:
    """Text with one space between its words, and none around it."""
    return " ".join(text.split())


def punctuated(text: str) -> str:
    """Text on one line, ending as a sentence does."""
    line = one_line(text)
    return line if re.search(r"[.!?…][\"'”’)]*$", line) else f"{line}."


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 warning", "2 warnings"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def encodable(text: str) -> str:
    """Text with a question mark for half of a surrogate pair, which JSON can hold and UTF-8 cannot."""
    return text.encode(errors="replace").decode()
