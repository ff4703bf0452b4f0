"""The text of Word and PDF documents, within limits."""

import io
import logging
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal
from unicodedata import normalize

from tutor.errors import TutorError
from tutor.files import MEGABYTE, read_bytes, reporting_damage
from tutor.markup.html import write_scripts
from tutor.text import one_line

if TYPE_CHECKING:
    from bs4 import Tag

SUFFIXES = (".docx", ".pdf")
FILE_LIMIT_MB = 50
MARKUP_LIMIT_MB = 10  # of a Word file's XML, which takes some fifty times as much memory to read
UNPACKED_LIMIT_MB = 100  # of all its parts
MAX_PAGES = 500
MAX_CHARACTERS = 2_000_000

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_TITLE_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name='Subtitle'] => h2:fresh"
_NOTE_MARK = "a[href^='#footnote-'], a[href^='#endnote-']"
_WORD_TEXT = "word/document.xml"
_WORD_LISTS = ("word/numbering.xml", "word/styles.xml")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_WORD_BREAK = re.compile(r"(?<=[a-z]{2})-\n(?=[a-z]{2})")


@dataclass(frozen=True)
class Block:
    """A piece of a document. A PDF has no structure to read, so it gives one block for each page."""

    kind: Literal["heading", "paragraph", "bullet", "numbered", "row", "page"]
    text: str  # with its line breaks, and without an automatic bullet or number
    cells: tuple[str, ...] = ()  # of a table's row
    depth: int = 0  # how many lists it is in
    pictures: tuple[tuple[str, bytes], ...] = ()  # the description and the content of each


def read_blocks(path: Path, as_shown: bool = False) -> list[Block]:
    """The blocks of a .docx or .pdf file that hold text, in reading order.

    With `as_shown`, a Word file's blocks keep their pictures, and a numbered one starts with its number.
    """
    content = io.BytesIO(read_bytes(path, FILE_LIMIT_MB))
    is_pdf = path.suffix.lower() == ".pdf"
    blocks, length = [], 0
    remedy = f"Open it and save it again as {path.suffix.lower()} or as plain text, with no password."
    with reporting_damage(f"{path} is damaged, has a password or is another kind of file. {remedy}"):
        for block in _pdf_blocks(path, content) if is_pdf else _word_blocks(path, content, as_shown):
            length += len(block.text)
            if length > MAX_CHARACTERS:
                raise TutorError(f"{path} is over the limit of {MAX_CHARACTERS:,} characters. Split it into parts.")
            blocks.append(block)
    if blocks and is_pdf and not length:
        raise TutorError(f"{path} holds pictures and no text. If it is a scan, run text recognition (OCR) on it first.")
    return [block for block in blocks if block.text or block.pictures]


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


def _word_blocks(path: Path, content: io.BytesIO, as_shown: bool) -> Iterator[Block]:
    """Tracked changes are read as accepted, and comments are left out."""
    import mammoth
    from bs4 import BeautifulSoup

    archive = zipfile.ZipFile(content)
    for limit, endings in ((MARKUP_LIMIT_MB, (".xml", ".rels")), (UNPACKED_LIMIT_MB, ("",))):
        if sum(part.file_size for part in archive.infolist() if part.filename.endswith(endings)) > limit * MEGABYTE:
            raise TutorError(f"{path} unpacks to over the limit of {limit} MB. Split it into parts.")
    pictures: list[bytes] = []

    def keep(image: Any) -> dict[str, str]:
        with image.open() as file:
            pictures.append(file.read())
        if sum(map(len, pictures)) > UNPACKED_LIMIT_MB * MEGABYTE:
            raise TutorError(f"{path} has over {UNPACKED_LIMIT_MB} MB of pictures. Split it into parts.")
        return {"src": str(len(pictures) - 1)}

    html = mammoth.convert_to_html(
        _written_out(archive, as_shown),
        style_map=_TITLE_STYLES,
        include_embedded_style_map=False,
        convert_image=mammoth.images.img_element(keep) if as_shown else lambda image: [],
    )
    page = BeautifulSoup(html.value, "html.parser")
    for mark in page.select(_NOTE_MARK):
        mark.decompose()
    write_scripts(page)
    for line_end in page.select("br, td p, th p, td li, th li, li p"):
        line_end.insert_after("\n")
    return _blocks_in(page, pictures)


def _written_out(archive: zipfile.ZipFile, with_numbers: bool) -> io.BytesIO:
    """The Word file with its equations as text, which mammoth would drop."""
    from xml.etree.ElementTree import tostring

    from defusedxml.ElementTree import fromstring

    from tutor.markup.word import write_equations, write_numbers

    parts = {name: archive.read(name) for name in archive.namelist()}
    if _WORD_TEXT in parts:
        document = fromstring(parts[_WORD_TEXT])
        write_equations(document)
        if with_numbers:
            write_numbers(document, *(fromstring(parts.get(name, "<none/>")) for name in _WORD_LISTS))
        parts[_WORD_TEXT] = tostring(document)
    with zipfile.ZipFile(content := io.BytesIO(), "w") as copy:
        for name, part in parts.items():
            copy.writestr(name, part)
    return content


def _blocks_in(parent: "Tag", pictures: list[bytes], depth: int = 0) -> Iterator[Block]:
    def shown(element: "Tag") -> tuple[tuple[str, bytes], ...]:
        return tuple((str(one.get("alt", "")), pictures[int(str(one["src"]))]) for one in element.select("img"))

    for element in parent.find_all(True, recursive=False):
        if element.name == "tr":
            cells = tuple(map(_text, element.find_all(True, recursive=False)))
            yield Block("row", "\t".join(cells).strip(), cells, pictures=shown(element))
        elif element.name == "li":
            inner_lists = [inner.extract() for inner in element.find_all(["ul", "ol"], recursive=False)]
            yield Block("numbered" if parent.name == "ol" else "bullet", _text(element), (), depth + 1, shown(element))
            for inner in inner_lists:
                yield from _blocks_in(inner, pictures, depth + 1)
        elif element.name in ("p", *_HEADINGS):
            yield Block("paragraph" if element.name == "p" else "heading", _text(element), pictures=shown(element))
        else:
            yield from _blocks_in(element, pictures, depth)


def _text(element: "Tag") -> str:
    return "\n".join(filter(None, map(one_line, element.get_text().splitlines())))
