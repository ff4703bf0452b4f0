"""A teacher's questions and ideal answers, from a table or from `Q:`/`A:` text."""

import re
from pathlib import Path

from tutor.authoring.importers.material import MAX_QUESTIONS, Item, Material, Skipped
from tutor.errors import TutorError
from tutor.files import read_text
from tutor.tables.headings import KEY_HEADINGS, QUESTION_HEADINGS
from tutor.tables.read import Column, Row, read_table
from tutor.tables.row import line_error
from tutor.text import BULLET

MAX_MB = 2

_ANSWER = "ideal answer"
_COLUMNS = (
    Column("question", (*QUESTION_HEADINGS, "q")),
    Column(_ANSWER, (*KEY_HEADINGS, "reference", "answer", "answers", "a")),
    Column("id", ("question id",), required=False),
    Column("misconception", ("misconceptions", "common misconception"), required=False),
    Column("correction", required=False),
)
# "Q:", "**Model answer:**", "Q1.", "3. Question:", "- A - "
_MARK = re.compile(
    rf"[\s#*-]*+(?:\d+[.)]\s*)?\**(?:(?P<question>q|question)|(?P<answer>a|ans|answer|{'|'.join(KEY_HEADINGS)})"
    r"|(?P<misconception>(?:common )?misconception)|(?P<correction>correction)|hints?|marks|notes?|topic)"
    r"\s*+\d*\s*(?P<end>[:.)]|(?<= )[-–](?= ))\**\s*",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"\d+[.)]\s++(?=.*\?$)")  # a question with no mark but its number
_ANSWER_IN_LINE = re.compile(r"(?<=[?.])\s+(?:A|Answer):\s*")


def read_sheet(path: Path) -> Material:
    """The questions that have an answer. A text in which no question has one is taken for notes."""
    lines = read_text(path, MAX_MB).splitlines() if path.suffix.lower() in (".txt", ".md") else None
    is_table = lines is None or (not any(map(_MARK.match, lines)) and any("\t" in line for line in lines))
    sheet = _from_table(path) if is_table else _from_text(path, lines or [])
    unanswered = [one for one in sheet.items if not one.answer]
    sheet.skipped += [Skipped(one.place.capitalize(), f"{one.ask!r} has no answer") for one in unanswered]
    sheet.items = [item for item in sheet.items if item.answer]
    if not sheet.items and is_table:
        raise TutorError(f"{path} has no question with an answer. Fill in both columns.")
    return sheet if sheet.items else Material(str(path), notes="\n".join(lines or []).strip())


def _from_table(path: Path) -> Material:
    sheet, unused = Material(str(path)), set()
    for row in read_table(path, _COLUMNS, fill_merged=False):
        unused |= {name for name in row.cells if name in row} - {column.name for column in _COLUMNS}
        _add_row(sheet, row)
        if len(sheet.items) > MAX_QUESTIONS:
            break
    sheet.skipped += [Skipped(f"The column {name!r}", "a lesson has no use for it") for name in sorted(unused)]
    return sheet


def _add_row(sheet: Material, row: Row) -> None:
    """A row with no question, as under a merged cell, continues the one above."""
    if "question" in row:
        sheet.items.append(Item(f"line {row.line}", row.text("question"), id=row.text("id")))
    elif not any(name in row for name in (_ANSWER, "misconception")):
        return
    elif not sheet.items:
        raise row.error("this row has no question. Fill it in, or remove the row.")
    else:
        sheet.remarks.append(f"Line {row.line} has no question, so it continues the one on {sheet.items[-1].place}.")
    item = sheet.items[-1]
    item.answer = f"{item.answer}\n\n{row.text(_ANSWER)}".strip()
    if "misconception" in row:
        item.misconceptions.append((row.text("misconception"), row.text("correction")))
    elif "correction" in row:
        sheet.skipped.append(Skipped(f"The correction on line {row.line}", "it has no misconception"))


def _from_text(path: Path, lines: list[str]) -> Material:
    sheet = Material(str(path))
    answering, after_blank, style = False, False, ":"
    for number, line in enumerate(map(str.strip, lines), start=1):
        mark = _MARK.match(line)
        numbered = _NUMBERED.match(line) if answering or not sheet.items else None
        is_choice = mark and mark["end"] not in (":", style)  # under "Q:", a line "A." is part of the question
        if start := (mark if mark and mark["question"] else numbered):
            ask, *answer = _ANSWER_IN_LINE.split(line[start.end() :], maxsplit=1)
            sheet.items.append(Item(f"line {number}", ask, "".join(answer)))
            answering, style = bool(answer), mark["end"] if mark else ":"
        elif mark and not is_choice and (sheet.items or mark["answer"]):
            if not sheet.items:
                raise line_error(path, number, "this answer has no question. Put a line that starts 'Q:' above it.")
            _add_marked(sheet, number, mark)
            answering = answering or bool(mark["answer"])
        elif line:
            _add_unmarked(sheet, number, line, answering, after_blank)
        after_blank = not line
    if blank := next((item for item in sheet.items if not item.ask), None):
        raise TutorError(f"{path}, {blank.place}: this question is empty. Write it after the 'Q:'.")
    return sheet


def _add_marked(sheet: Material, number: int, mark: re.Match[str]) -> None:
    item, text = sheet.items[-1], mark.string[mark.end() :]
    if mark["answer"]:
        item.answer = f"{item.answer}\n\n{text}".strip()
    elif mark["misconception"] and text:
        item.misconceptions.append((text, ""))
    elif mark["correction"] and item.misconceptions:
        item.misconceptions[-1] = item.misconceptions[-1][0], text
    else:
        sheet.skipped.append(Skipped(f"Line {number}", f"{mark.string!r}. Add it to the curriculum yourself"))


def _add_unmarked(sheet: Material, number: int, line: str, answering: bool, after_blank: bool) -> None:
    """A line with no mark is the title, more of a question or of an answer, or a heading between questions."""
    item = sheet.items[-1] if sheet.items else None
    is_more = not after_blank or BULLET.match(line) or ". " in f"{line} "
    if not item and not sheet.title:
        sheet.title = line.strip("#* ")
    elif item and not answering:
        item.ask = f"{item.ask} {line}".strip()
    elif item and not item.misconceptions and (is_more or not item.answer):
        item.answer = f"{item.answer}\n{line}".strip()
    else:
        sheet.skipped.append(Skipped(f"Line {number}", f"{line!r} is in no question or answer"))
