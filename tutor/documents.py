"""The text of Word and PDF documents, within limits."""

import io
import logging
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from unicodedata import normalize

from tutor.errors import TutorError
from tutor.files import MEGABYTE, read_bytes, reporting_damage
from tutor.text import one_line

if TYPE_CHECKING:
    from bs4 import Tag

SUFFIXES = (".docx", ".pdf")
FILE_LIMIT_MB = 50
MARKUP_LIMIT_MB = 10  # of a Word file's XML, which takes some fifty times as much memory to read
MAX_PAGES = 500
MAX_CHARACTERS = 2_000_000

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_TITLE_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name='Subtitle'] => h2:fresh"
_NOTE_MARK = "a[href^='#footnote-'], a[href^='#endnote-']"
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_WORD_BREAK = re.compile(r"(?<=[a-z]{2})-\n(?=[a-z]{2})")


@dataclass(frozen=True)
class Block:
    """A piece of a document. A PDF has no structure to read, so it gives one block for each page."""

    kind: Literal["heading", "paragraph", "bullet", "numbered", "row", "page"]
    text: str  # with its line breaks, and without an automatic bullet or number
    cells: tuple[str, ...] = ()  # of a table's row
    depth: int = 0  # how many lists it is in


def read_blocks(path: Path) -> list[Block]:
    """The blocks of a .docx or .pdf file that hold text, in reading order."""
    content = io.BytesIO(read_bytes(path, FILE_LIMIT_MB))
    read = _pdf_blocks if path.suffix.lower() == ".pdf" else _word_blocks
    blocks, length = [], 0
    remedy = f"Open it and save it again as {path.suffix.lower()} or as plain text, with no password."
    with reporting_damage(f"{path} is damaged, has a password or is another kind of file. {remedy}"):
        for block in read(path, content):
            length += len(block.text)
            if length > MAX_CHARACTERS:
                raise TutorError(f"{path} is over the limit of {MAX_CHARACTERS:,} characters. Split it into parts.")
            blocks.append(block)
    if blocks and read is _pdf_blocks and not length:
        raise TutorError(f"{path} holds pictures and no text. If it is a scan, run text recognition (OCR) on it first.")
    return [block for block in blocks if block.text]


def document_prose(path: Path) -> str:
    """A document's text without its headings, with a blank line between blocks."""
    return "\n\n".join(block.text for block in read_blocks(path) if block.kind != "heading")


def _pdf_blocks(path: Path, content: io.BytesIO) -> Iterator[Block]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports each flaw that it works around
    pages = PdfReader(content).pages
    if len(pages) > MAX_PAGES:
        raise TutorError(f"{path} is over the limit of {MAX_PAGES} pages. Split it into parts.")
    return (Block("page", _without_typesetting(page.extract_text())) for page in pages)


def _without_typesetting(text: str) -> str:
    return _WORD_BREAK.sub("", _LIGATURE.sub(lambda found: normalize("NFKC", found[0]), text)).strip()


def _word_blocks(path: Path, content: io.BytesIO) -> Iterator[Block]:
    """Tracked changes are read as accepted. Pictures, comments and Word's equation objects are left out."""
    import mammoth
    from bs4 import BeautifulSoup

    parts = zipfile.ZipFile(content).infolist()
    if sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels"))) > MARKUP_LIMIT_MB * MEGABYTE:
        raise TutorError(f"{path} unpacks to over the limit of {MARKUP_LIMIT_MB} MB. Split it into parts.")
    html = mammoth.convert_to_html(
        content, style_map=_TITLE_STYLES, include_embedded_style_map=False, convert_image=lambda image: []
    )
    page = BeautifulSoup(html.value, "html.parser")
    for mark in page.select(_NOTE_MARK):
        mark.decompose()
    for raised in page.select("sup"):
        if (power := raised.get_text().strip()) and power not in _ORDINAL_ENDINGS:
            raised.replace_with(f"^{power}" if power.lstrip("-−").isalnum() else f"^({power})")
    for line_end in page.select("br, td p, th p, td li, th li, li p"):
        line_end.insert_after("\n")
    return _blocks_in(page)


def _blocks_in(parent: "Tag", depth: int = 0) -> Iterator[Block]:
    for element in parent.find_all(True, recursive=False):
        if element.name == "tr":
            cells = tuple(map(_text, element.find_all(True, recursive=False)))
            yield Block("row", "\t".join(cells).strip(), cells)
        elif element.name == "li":
            inner_lists = [inner.extract() for inner in element.find_all(["ul", "ol"], recursive=False)]
            yield Block("numbered" if parent.name == "ol" else "bullet", _text(element), depth=depth + 1)
            for inner in inner_lists:
                yield from _blocks_in(inner, depth + 1)
        elif element.name in ("p", *_HEADINGS):
            yield Block("paragraph" if element.name == "p" else "heading", _text(element))
        else:
            yield from _blocks_in(element, depth)


def _text(element: "Tag") -> str:
    return "\n".join(filter(None, map(one_line, element.get_text().splitlines())))
