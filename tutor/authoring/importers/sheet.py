"""A teacher's questions and ideal answers, from a table."""

from pathlib import Path

from tutor.authoring.importers.material import MAX_QUESTIONS, Item, Material, Skipped
from tutor.errors import TutorError
from tutor.tables.headings import KEY_HEADINGS, QUESTION_HEADINGS
from tutor.tables.read import Column, Row, read_table

_ANSWER = "ideal answer"
_COLUMNS = (
    Column("question", (*QUESTION_HEADINGS, "q")),
    Column(_ANSWER, (*KEY_HEADINGS, "reference", "answer", "answers", "a")),
    Column("id", ("question id",), required=False),
    Column("misconception", ("misconceptions", "common misconception"), required=False),
    Column("correction", required=False),
)


def has_headings(text: str) -> bool:
    """Whether text that is parted by tabs names a column of questions or answers."""
    cells = {cell.strip(' "').lower() for line in text.splitlines()[:30] if "\t" in line for cell in line.split("\t")}
    return (
        any(name in cells for column in _COLUMNS[:2] for name in column.names if len(name) > 1) or {"q", "a"} <= cells
    )


def read_sheet(path: Path) -> Material:
    """The questions that have an answer."""
    sheet = _from_table(path)
    unanswered = [one for one in sheet.items if not one.answer]
    sheet.skipped += [Skipped(one.place.capitalize(), f"{one.ask!r} has no answer") for one in unanswered]
    sheet.items = [item for item in sheet.items if item.answer]
    if not sheet.items:
        raise TutorError(f"{path} has no question with an answer. Fill in both columns.")
    return sheet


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
