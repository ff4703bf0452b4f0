"""From text and Markdown files to passages."""

import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from tutor import documents
from tutor.errors import TutorError, unknown
from tutor.files import expand_folders, folder_files, read_text
from tutor.language.words.tokens import STOP_WORDS
from tutor.text import one_line, punctuated

FILE_LIMIT_MB = 200
MARKDOWN_SUFFIXES = (".md", ".markdown")
TEXT_SUFFIXES = (".txt", *MARKDOWN_SUFFIXES)
DOCUMENT_SUFFIXES = (".doc", ".docx", ".gdoc", ".htm", ".html", ".odt", ".pages", ".pdf", ".rtf")

_ABBREVIATIONS = ("e.g", "i.e", "vs", "cf", "et al", "approx", "fig", "dr", "mr", "mrs", "ms", "prof", "st")
_NO_ABBREVIATION = "".join(rf"(?<!\b{re.escape(short)}\.)" for short in _ABBREVIATIONS)
_SENTENCE_END = re.compile(rf"(?:(?<=[.!?]){_NO_ABBREVIATION}|(?<=[.!?][\"'”’)]))\s", re.IGNORECASE)
_INITIAL = re.compile(r"(?P<name>^|\b[A-Z](?:[a-z]+ |\.))?\b[A-Z]\.$")
_FRONT_MATTER = re.compile(r"\A---\r?\n\w+:.*?\n---\r?\n", re.DOTALL)


def _lines(text: str) -> list[str]:
    return [line for line in map(str.strip, text.splitlines()) if line]


def _blocks(text: str) -> list[str]:
    blocks = "\n".join(map(str.strip, text.splitlines())).split("\n\n")
    return [block.strip().replace("\n", " ") for block in blocks if block.strip()]


def _paragraphs(text: str) -> list[str]:
    """Blank lines separate them; but a word processor saves each as one line, with none between."""
    blocks, lines = _blocks(text), _lines(text)
    whole = sum(line == punctuated(line) for line in map(one_line, lines)) if len(blocks) == 1 else 0
    return lines if whole > len(lines) / 2 else blocks


def split_sentences(text: str) -> list[str]:
    """The sentences of plain text."""
    sentences = []
    for paragraph in _blocks(text):
        pieces = list(map(str.strip, _SENTENCE_END.split(paragraph)))
        starts = [at for at in range(1, len(pieces)) if not _ends_in_initial(pieces[at - 1], pieces[at])]
        sentences += [" ".join(pieces[start:end]) for start, end in pairwise([0, *starts, len(pieces)])]
    return sentences


def _ends_in_initial(piece: str, following: str) -> bool:
    """True of "E. coli", "U.S. Army" and "John F. Kennedy", but not of "bulb A. Bulb B" or "Bulb A. It"."""
    initial = _INITIAL.search(piece[-40:])
    if not initial:
        return False
    return following[0].islower() or (initial["name"] is not None and following.split()[0].lower() not in STOP_WORDS)


_SPLITTERS = {"paragraph": _paragraphs, "line": _lines, "sentence": split_sentences}
PASSAGE_KINDS = tuple(_SPLITTERS)


def strip_markdown(text: str) -> str:
    """The prose of a Markdown text, with each list item and table row as a paragraph. Headings and fenced code go."""
    from markdown_it import MarkdownIt

    pieces = []
    parser = MarkdownIt().enable(["table", "strikethrough"]).disable("code")  # people indent their paragraphs
    tokens = parser.parse(_FRONT_MATTER.sub("", text))
    for before, token in pairwise(tokens):
        if token.type in ("paragraph_close", "tr_close"):
            pieces.append("\n\n")
        elif token.children and before.type != "heading_open":
            for child in token.children:
                if child.type in ("text", "code_inline"):
                    pieces.append(child.content)
                elif child.type in ("softbreak", "hardbreak"):
                    pieces.append("\n")
            pieces.append(" ")
    return "".join(pieces)


def split_passages(text: str, passage: str = "paragraph") -> list[str]:
    """A text's paragraphs, lines or sentences."""
    if passage not in _SPLITTERS:
        raise unknown("kind of passage", passage, PASSAGE_KINDS)
    return _SPLITTERS[passage](text)


def read_passages(paths: Iterable[Path | str], passage: str = "paragraph") -> list[str]:
    """The passages of files and folders."""
    return [found for file in text_files(paths) for found in split_passages(read_prose(file), passage)]


def read_prose(file: Path, limit_mb: int = FILE_LIMIT_MB) -> str:
    """A file's text, without the markup and headings of a Markdown, Word or PDF file."""
    if file.suffix.lower() in documents.SUFFIXES:
        return documents.document_prose(file)
    if file.suffix.lower() in DOCUMENT_SUFFIXES:
        raise TutorError(
            f"{file} is a formatted document of a kind that cannot be read. Save it as .docx or as plain text (.txt)."
        )
    text = read_text(file, limit_mb)
    return strip_markdown(text) if file.suffix.lower() in MARKDOWN_SUFFIXES else text


def unread_documents(folder: Path) -> list[Path]:
    """The formatted documents under a folder that have no plain copy beside them."""
    files = folder_files(folder)
    plain = {file.with_suffix("") for file in files if file.suffix.lower() in TEXT_SUFFIXES}
    return [file for file in files if file.suffix.lower() in DOCUMENT_SUFFIXES and file.with_suffix("") not in plain]


def text_files(paths: Iterable[Path | str]) -> list[Path]:
    """The files named, and the text and Markdown files under the folders named, each once."""
    return expand_folders(paths, TEXT_SUFFIXES, f"holds no text. Put {', '.join(TEXT_SUFFIXES)} files in it.")
