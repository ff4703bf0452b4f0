"""A teacher's prose as the lesson's reading, and the glossary in it."""

import re

from tutor.authoring.importers.worksheets.lines import Line
from tutor.text import BULLET

_GLOSSARY = re.compile(r"(?:glossary|key (?:terms|words)|keywords|vocabulary|definitions)\W{0,3}", re.IGNORECASE)
_TERM_HEADINGS = ("term", "word", "key term", "key word", "keyword")
_DEFINITION = re.compile(r"([^:]{1,60}?)(?::| [-–—=]) (.{3,1000})")


def as_markdown(lines: list[Line]) -> str:
    return "".join(f"{chr(10) * (1 + line.after_blank)}{line.source or line.text}" for line in lines).strip()


def glossary_in(lines: list[Line]) -> dict[str, str]:
    """The definitions under a heading such as "Key terms", or in a table whose first column is "Term"."""
    glossary: dict[str, str] = {}
    inside = False
    for line in lines:
        pair = _pair(line)
        if _GLOSSARY.fullmatch(line.text) or (line.cells and line.cells[0].lower() in _TERM_HEADINGS):
            inside = True
        elif inside and pair:
            glossary[pair[0]] = pair[1]
        elif line.text:
            inside = False
    return glossary


def _pair(line: Line) -> tuple[str, str] | None:
    if line.kind == "row":
        return (line.cells[0], line.cells[1]) if len(line.cells) == 2 and all(line.cells) else None
    bullet = BULLET.match(line.text)
    found = _DEFINITION.fullmatch(line.text[bullet.end() if bullet else 0 :]) if line.kind == "text" else None
    is_mark = found and re.match(r"(?:q|a|question|answer)\s*\d*$", found[1], re.IGNORECASE)
    return (found[1].strip(), found[2].strip()) if found and found[1].strip() and not is_mark else None
