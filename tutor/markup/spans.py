"""A lesson's text, cut into prose, formulas and code."""

import re
from typing import Literal, NamedTuple

MAX_FORMULA = 500  # characters; a longer one stays as it was typed

# A single $ opens a formula only if no space is just inside the pair and no letter or digit is just outside it.
# So "$5 and $10", "$5-$10" and "US$5" are money.
_MARKUP = re.compile(
    r"(?<!`)(?P<fence>`{3,}+)(?P<language>[\w+#-]*+)[ \t]*\n(?P<block>(?s:.*?))\n[ \t]*(?P=fence)(?!`)"
    r"|(?<!`)(?P<ticks>`{1,3}+)(?P<code>[^\n]*?[^`\n])(?P=ticks)(?!`)"
    rf"|\$\$(?P<display>[^$]{{1,{MAX_FORMULA}}})\$\$"
    rf"|\\\[(?P<display2>(?s:.){{1,{MAX_FORMULA}}}?)\\\]"
    rf"|\\\((?P<formula>.{{1,{MAX_FORMULA}}}?)\\\)"
    rf"|(?<![\w$\\])\$(?!\s)(?P<formula2>[^$\n]{{1,{MAX_FORMULA}}})(?<![\s\\])\$(?![\w$])"
)

Kind = Literal["text", "formula", "display", "code", "block"]
_KINDS: tuple[Kind, ...] = ("block", "code", "display", "formula")


class Span(NamedTuple):
    kind: Kind  # a display is a formula on a line of its own, and a block is code on lines of its own
    content: str
    source: str  # with its delimiters
    language: str = ""


def spans(text: str) -> list[Span]:
    found, end = [], 0
    for match in _MARKUP.finditer(text):
        groups = {name.rstrip("2"): content for name, content in match.groupdict().items() if content is not None}
        kind = next(kind for kind in _KINDS if kind in groups)
        content = groups[kind] if kind == "block" else groups[kind].strip()
        if content.strip():
            before = text[end : match.start()]
            found += [Span("text", before, before), Span(kind, content, match[0], groups.get("language", ""))]
            end = match.end()
    return [span for span in (*found, Span("text", text[end:], text[end:])) if span.source]


def tidy(text: str) -> str:
    """Text on one line, apart from its blocks of code."""
    lines = [""]
    for span in spans(text):
        if span.kind == "block":
            lines += [span.source, ""]
        else:
            lines[-1] += span.source
    return "\n".join(filter(None, (line if odd % 2 else " ".join(line.split()) for odd, line in enumerate(lines))))


def without_blocks(text: str) -> str:
    """Text on one line, for a list that only needs to name it."""
    return " ".join("".join(" " if span.kind == "block" else span.source for span in spans(text)).split())


def as_code(code: str, block: bool = False, language: str = "") -> str:
    """Code between more backticks than it holds."""
    ticks = "`" * max([3 if block else 1, *(len(run) + 1 for run in re.findall("`+", code))])
    if block:
        return f"{ticks}{language}\n{code}\n{ticks}"
    return f"{ticks} {code} {ticks}" if "`" in code else f"{ticks}{code}{ticks}"
