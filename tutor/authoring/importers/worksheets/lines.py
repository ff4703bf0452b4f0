"""Text, Markdown, Word and PDF, each as the same kind of lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from tutor.authoring.importers.entry import Image, image_beside
from tutor.documents import Block, read_blocks
from tutor.text import BULLET

_FENCE = re.compile(r"[ \t]*+(`{3,}+)[^`]*+$")
_IMAGE = re.compile(r"!\[([^\[\]]{0,1000})\]\(<?([^()<>\"]{1,500}?)>?(?: \"[^\"]{0,200}\")?\)")
_STRONG = re.compile(r"(?<![\w*])\*\*(?=\S)([^*`]{1,300})(?<=\S)\*\*(?!\*)")
_TABLE_RULE = re.compile(r"[|:\s-]+")
_SECTION = re.compile(r"(?:section|part|exercise|unit|chapter) \w{1,5}(?: ?[:–-] [^.?]{1,60})?", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"(?:page )?\d{1,3}(?: (?:of|/) \d{1,3})?", re.IGNORECASE)
_STARTS_AFRESH = re.compile(r"[A-Z][\w ]{0,20}:|\(?[A-Z][.)]\s")
_COLUMN = 30  # characters; a longer line may be a full one of a narrow column
_FULL_LINE = 0.75  # of the longest on its page: a shorter line was ended by its writer, not by the margin


@dataclass(frozen=True)
class Line:
    place: str  # for messages
    text: str
    kind: Literal["text", "heading", "code", "row"] = "text"
    after_blank: bool = False
    cells: tuple[str, ...] = ()
    images: tuple[Image, ...] = ()
    source: str = ""  # as Markdown, where that is not `text`


def text_lines(path: Path, text: str) -> list[Line]:
    lines: list[Line] = []
    numbered, after_blank = enumerate(text.splitlines(), start=1), False
    for number, raw in numbered:
        place, line = f"line {number}", raw.strip()
        if fence := _FENCE.match(raw):
            code = "\n".join([line, *_code(numbered, fence[1], raw[: fence.start(1)]), fence[1]])
            lines.append(Line(place, code, "code", after_blank))
        elif line:
            lines.append(replace(_markdown_line(path, place, line), after_blank=after_blank, source=raw.rstrip()))
        after_blank = not line
    return lines


def _code(numbered: Iterator[tuple[int, str]], fence: str, indent: str) -> Iterator[str]:
    for _, line in numbered:
        if line.strip() == fence:
            return
        yield line.removeprefix(indent)


def _markdown_line(path: Path, place: str, line: str) -> Line:
    images = tuple(image_beside(path, source, description) for description, source in _IMAGE.findall(line))
    text = _STRONG.sub(r"\1", _IMAGE.sub("", line)).strip()
    if _TABLE_RULE.fullmatch(text):
        return Line(place, "", "row" if "|" in text else "text")
    if text.startswith("|") and text.endswith("|") and text.count("|") > 2:
        return Line(place, text, "row", cells=tuple(map(str.strip, text[1:-1].split("|"))), images=images)
    if heading := re.match(r"#{1,6} ", text):
        return Line(place, text[heading.end() :].strip(), "heading", images=images)
    return _line(place, text.removeprefix("> "), images)


def _line(place: str, text: str, images: tuple[Image, ...] = ()) -> Line:
    return Line(place, text, "heading" if _SECTION.fullmatch(text) else "text", images=images)


def document_lines(path: Path) -> list[Line]:
    read = _page_lines if path.suffix.lower() == ".pdf" else _word_lines
    return [line for number, block in enumerate(read_blocks(path, as_shown=True), 1) for line in read(number, block)]


def _word_lines(number: int, block: Block) -> list[Line]:
    place, images = f"paragraph {number}", tuple(Image(*picture) for picture in block.pictures)
    if block.kind == "row":
        return [Line(place, " | ".join(block.cells), "row", cells=block.cells, images=images)]
    if block.kind == "heading":
        return [Line(place, block.text, "heading", True, images=images, source=f"## {block.text}")]
    first, *others = f"{'- ' if block.kind == 'bullet' else ''}{block.text}".split("\n")
    return [replace(_line(place, first, images), after_blank=True), *(_line(place, text) for text in others)]


def _page_lines(number: int, page: Block) -> list[Line]:
    """A page's lines, joined again where the margin broke them."""
    printed = [line for line in map(str.strip, page.text.splitlines()) if line]
    printed = [one for at, one in enumerate(printed) if 0 < at < len(printed) - 1 or not _PAGE_NUMBER.fullmatch(one)]
    full = _FULL_LINE * max(map(len, printed), default=0)
    lines: list[str] = []
    for above, line in zip(["", *printed], printed, strict=False):
        is_unfinished, is_lower = above[-1:] not in ".?!:", line[0].islower()
        goes_on = (
            (is_unfinished or is_lower) if len(above) >= full else is_unfinished and is_lower and len(above) > _COLUMN
        )
        if goes_on and not BULLET.match(line) and not _STARTS_AFRESH.match(line):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return [replace(_line(f"page {number}", line), after_blank=True) for line in lines]
