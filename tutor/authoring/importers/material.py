"""What a teacher has, whatever file it came in. Every importer gives this, and both kinds of drafting take it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

MAX_QUESTIONS = 1000
MAX_MB = 2  # of a text file


@dataclass
class Item:
    """One question, as the teacher wrote it."""

    place: str  # where to find it in the file, for messages: "line 3", "page 2", "item 7"
    ask: str
    answer: str = ""  # the key: prose, a mark scheme, a list, a number or a formula
    id: str = ""
    misconceptions: list[tuple[str, str]] = field(default_factory=list)  # each wrong answer with its correction
    hints: list[str] = field(default_factory=list)  # the teacher's own, for the first part of the answer
    # Keys of `Question` that the file states outright, such as `picture`, `summary` or `expectations`. They are used
    # as they are, in place of whatever would be made from `answer`.
    fields: dict[str, Any] = field(default_factory=dict)


class Skipped(NamedTuple):
    what: str  # "Line 3", "The column 'marks'"
    reason: str  # "it has no answer"

    def __str__(self) -> str:
        return f"{self.what} is left out: {self.reason}{'' if self.reason.endswith('.') else '.'}"


@dataclass
class Material:
    name: str  # the file's, for messages
    title: str = ""
    description: str = ""
    items: list[Item] = field(default_factory=list)
    notes: str = ""  # the teacher's prose, as Markdown. It becomes the lesson's reading.
    glossary: dict[str, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)  # pictures, by their paths from the curriculum's folder
    skipped: list[Skipped] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # guesses that the teacher should check, each a sentence
