"""Answers to be graded, and reading them from a table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.errors import TutorError
from tutor.language.parser import within_limit
from tutor.matching.verdict import LABEL_CHOICES, Label
from tutor.tables.read import read_table
from tutor.tables.row import Column, Row, as_text

MAX_REFERENCES = 50
NO_REFERENCE = "There is no reference. Give at least one full answer to compare with."
ID = Column("id", ("answer id",), required=False)
QUESTION = Column("question", ("prompt", "ask"))
ANSWER = Column("answer", ("student answer", "response", "student response"))
_RIGHT_ANSWER = ("reference answer", "ideal answer", "model answer", "correct answer", "expected answer", "answer key")
REFERENCES = Column("references", ("reference", *_RIGHT_ANSWER, "reference 1"))
LABEL = Column("label", ("grade", "verdict"))

_FURTHER_REFERENCE = re.compile(r"reference_?\d+")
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
        if len(self.references) > MAX_REFERENCES:
            raise TutorError(f"There are {len(self.references)} references. Give at most {MAX_REFERENCES}.")
        if not self.references and self.label is None:
            raise TutorError(NO_REFERENCE)
        for text in (self.question, self.answer, *self.references):
            within_limit(text)


def read_answers(path: Path) -> Iterator[Answer]:
    """A table's answers. One without an id is known by its line."""
    return map(answer_in, read_table(path, [ID, QUESTION, REFERENCES, ANSWER]))


def read_examples(path: Path) -> list[Answer]:
    """A table's graded answers. They need references only to tell apart questions that are worded alike."""
    columns = [QUESTION, replace(REFERENCES, required=False), ANSWER, LABEL]
    return [answer_in(row, graded=True) for row in read_table(path, columns) if "label" in row]


def answer_in(row: Row, graded: bool = False) -> Answer:
    question, references, answer = row.text("question"), _references(row), row.text("answer")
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


def _references(row: Row) -> list[str]:
    columns = ["references", *filter(_FURTHER_REFERENCE.fullmatch, row.cells)]
    listed = [one if isinstance(one, dict) else {"text": one} for column in columns for one in row.values(column)]
    return [as_text(one.get("text")) for one in full_references(listed)]


def full_references(listed: list[dict[str, object]]) -> list[dict[str, object]]:
    """Those that are whole answers, or all of them if none is."""
    return [one for one in listed if one.get("quality") not in _NOT_FULL] or listed
