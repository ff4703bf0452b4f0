"""Answers to be graded, and reading them from a table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.errors import TutorError
from tutor.language.syntax.parsing.parser import MAX_CHARACTERS, within_limit
from tutor.matching.verdict import LABEL_CHOICES, Label
from tutor.tables.headings import KEY_HEADINGS, QUESTION_HEADINGS, RESPONSE_HEADINGS
from tutor.tables.read import read_table
from tutor.tables.row import Column, Row, as_text, find_columns

MAX_REFERENCES = 50
NO_REFERENCE = "There is no reference. Give at least one full answer to compare with."
ID = Column("id", ("answer id",), required=False)
QUESTION = Column("question", QUESTION_HEADINGS)
ANSWER = Column("answer", RESPONSE_HEADINGS)
REFERENCES = Column("references", ("reference", *KEY_HEADINGS, "reference 1"))
LABEL = Column("label", ("grade", "verdict"))

_FURTHER_REFERENCE = re.compile(r"reference_?\d+")
_FURTHER_QUESTION = re.compile(r"(question|(student_)?(response|answer))_?\d+")
_FRACTION = re.compile(r"\d{1,2} ?[/-] ?\d{1,4}|0?[.,]\d+")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_SPREADSHEET_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d?|\d\d? {_MONTH}[a-z]* \d{{4}}", re.IGNORECASE)
_NOT_FULL = ("MINIMAL", "KEYWORD")  # Beetle's marks for a reference that is only part of an answer


@dataclass(frozen=True)
class Answer:
    """A student's answer, with the alternative full answers that it is to be compared with."""

    question: str
    references: Sequence[str]
    answer: str
    id: str | int = ""
    label: Label | None = None  # a teacher's grade, when it serves as an example

    def __post_init__(self) -> None:
        listed = (self.references,) if isinstance(self.references, str) else self.references
        object.__setattr__(self, "references", tuple(text for text in listed if text.strip()))
        if self.label is not None:
            object.__setattr__(self, "label", _as_label(self.label))
        if not self.references and self.label is None:
            raise TutorError(NO_REFERENCE)
        check_limits(self.question, self.answer, self.references)


def check_limits(question: str, answer: str, references: Sequence[str]) -> None:
    """Refuse an answer that would take too much time or memory to mark."""
    if len(references) > MAX_REFERENCES:
        raise TutorError(f"There are {len(references)} references. Give at most {MAX_REFERENCES}.")
    for text in (question, answer, *references):
        within_limit(text)
    if (length := sum(map(len, references))) > MAX_CHARACTERS:
        raise TutorError(f"The references have {length:,} characters in all. Give at most {MAX_CHARACTERS:,}.")


def read_examples(path: Path) -> list[Answer]:
    """A table's graded answers. They need references only to tell apart questions that are worded alike."""
    columns = [QUESTION, replace(REFERENCES, required=False), ANSWER, LABEL]
    return [answer_in(row, graded=True) for row in read_table(path, columns) if "label" in row]


def answer_in(row: Row, graded: bool = False) -> Answer:
    """The answer in a row of a table that has one answer in each."""
    refuse_rival_columns(row)
    columns = reference_columns(row)
    question, references, answer = row.text("question"), references_in(row, columns), row.text("answer")
    refuse_fractions_turned_dates(row, ["answer", *columns])
    id, label = row.identity(), row.text("label") if graded else None
    try:
        return Answer(question, references, answer, id, _as_label(label) if label else None)
    except TutorError as error:
        raise row.error(str(error)) from error


def _as_label(text: str) -> Label:
    try:
        return Label(text)
    except ValueError as error:
        raise TutorError(f"{str(text)[:40]!r} is not a label. Use one of: {LABEL_CHOICES}.") from error


def refuse_rival_columns(row: Row) -> None:
    others = [heading for name, heading in row.headings.items() if name != "answer"]
    if rivals := find_columns(others, [ANSWER]).get("answer"):
        raise row.error(
            f"both {row.headings['answer']!r} and {others[rivals[0]]!r} could hold the student's answer. "
            "If one holds the key, call it 'Reference' (or 'Reference 2', if it is a second key); or remove it."
        )
    if len(reference_columns(row)) > 1 and (second := next(filter(_FURTHER_QUESTION.fullmatch, row.cells), None)):
        raise row.error(f"{row.headings[second]!r} starts a second question. Give each answer a row of its own.")


def refuse_fractions_turned_dates(row: Row, columns: Sequence[str]) -> None:
    """An answer and its key are never one a date and one a fraction, unless a spreadsheet made 3/4 into 4 March."""
    cells = {name: as_text(row.cells.get(name)) for name in columns}
    if any(map(_FRACTION.fullmatch, cells.values())):
        for name in (name for name, text in cells.items() if _SPREADSHEET_DATE.fullmatch(text)):
            raise row.altered(name, "a date, as a spreadsheet stores 3/4 or 2-5")


def reference_columns(row: Row) -> list[str]:
    return ["references", *filter(_FURTHER_REFERENCE.fullmatch, row.cells)]


def references_in(row: Row, columns: Sequence[str]) -> list[str]:
    listed = [one if isinstance(one, dict) else {"text": one} for name in columns for one in _alternatives(row, name)]
    return [as_text(one.get("text")) for one in full_references(listed)]


def _alternatives(row: Row, name: str) -> Sequence[object]:
    """A cell's text is a list of references only if its items are quoted: [0, 5] is an interval."""
    values = row.values(name)
    is_list = bool(values) and all(isinstance(one, str | dict) for one in values)
    return [row.text(name)] if isinstance(row.cells.get(name), str) and name in row and not is_list else values


def full_references(listed: list[dict[str, object]]) -> list[dict[str, object]]:
    """Those that are whole answers, or all of them if none is."""
    return [one for one in listed if one.get("quality") not in _NOT_FULL] or listed
