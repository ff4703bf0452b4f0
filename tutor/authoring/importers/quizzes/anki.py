"""Anki's "Notes in Plain Text" export."""

import csv
import io
import re
from functools import partial
from itertools import takewhile
from pathlib import Path

from tutor.authoring.importers.entry import BLANK, Entry, NotOpenError, add_entry, image_beside, is_request
from tutor.authoring.importers.material import Material
from tutor.authoring.importers.quizzes import parts
from tutor.markup import from_html
from tutor.tables.row import line_error
from tutor.text import counted

_HEADER = re.compile(r"#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)", re.I)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c(\d+)::(.{1,1000}?)(?:::[^{}]{0,200})?\}\}(?!\})", re.DOTALL)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_WORDS_IN_TERM = 4


def has_anki_header(text: str) -> bool:
    return bool(_HEADER.match(text))


def read_anki(path: Path, text: str) -> Material:
    lines = io.StringIO(text, newline=None).readlines()
    top = list(takewhile(lambda line: line.startswith("#"), lines))
    header = {found[1].lower(): found[2].rstrip("\t") or "\t" for line in top if (found := _HEADER.match(line))}
    separator = _SEPARATORS.get(header.get("separator", "tab").strip().lower()) or header["separator"][0]
    other_columns = {value.strip() for name, value in header.items() if name.endswith(" column")}
    material = Material(str(path), header.get("deck", "").rpartition("::")[2].strip())
    is_html, line, bare = header.get("html", "true").strip() != "false", len(top) + 1, list[str]()
    try:
        rows = csv.reader(lines[len(top) :], delimiter=separator, strict=True)
        for row in rows:
            fields = [cell for place, cell in enumerate(row, start=1) if str(place) not in other_columns]
            for front, back in _cards(fields) if any(map(str.strip, fields)) else ():
                add_entry(material, f"line {line}", partial(_entry, path, front, back, is_html, bare))
            line = len(top) + rows.line_num + 1
    except (csv.Error, ValueError) as error:
        raise line_error(path, line, f"this note cannot be read ({error}). Export the deck again.") from error
    if bare:
        material.remarks.append(
            f"The front is no question on {counted(len(bare), 'card')}, such as {bare[0]!r}. "
            "Check the question that was made of each."
        )
    if _SOUND.search(text):
        material.remarks.append("The cards' sounds are left out: a lesson cannot play them.")
    return material


def _cards(fields: list[str]) -> list[tuple[str, str]]:
    """The front and back of each card of a note. A cloze note has one for each number."""
    front, back = (*fields, "")[:2]
    gaps = _CLOZE.findall(front)
    numbers = dict.fromkeys(number for number, _ in gaps)
    cards = [
        (_with_gap(front, wanted), ", ".join(dict.fromkeys(text for number, text in gaps if number == wanted)))
        for wanted in numbers
    ]
    return cards or [(front, back)]


def _with_gap(text: str, number: str) -> str:
    return _CLOZE.sub(lambda gap: BLANK if gap[1] == number else gap[2], text)


def _entry(path: Path, front: str, back: str, is_html: bool, bare: list[str]) -> Entry:
    """`bare` collects the fronts that had to be made into questions."""
    front, back = _SOUND.sub("", front), _SOUND.sub("", back)
    if "image-occlusion:" in back:
        raise NotOpenError("it hides a part of a picture")
    if is_html:
        ask, images = parts.question_text(front, lambda source: image_beside(path, source, "").content)
        entry = Entry(ask or "What does this picture show?" * bool(images), from_html(back).text, images=images)
    else:
        entry = Entry(parts.literal(front), parts.literal(back))
    if entry.ask and entry.answer and not is_request(entry.ask):
        bare.append(entry.ask)
        is_explained = len(entry.ask.split()) <= _WORDS_IN_TERM < len(entry.answer.split())
        entry.ask = f"What {'do you know about' if is_explained else 'goes with'} “{entry.ask}”?"
    return entry
