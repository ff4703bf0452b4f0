"""Other systems' logs: `Tutor:` and `Student:` lines, or a table of speaker and text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from tutor.errors import TutorError
from tutor.files import read_text
from tutor.tables.read import Column, Row, read_table

FILE_LIMIT_MB = 20
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".ndjson")
_COLUMNS = (
    Column("speaker", ("role", "who", "sender", "from", "author")),
    Column("text", ("utterance", "message", "content", "said")),
    Column("conversation", ("conversation id", "dialogue", "dialogue id", "session", "session id"), required=False),
)
_TUTOR = "tutor|autotutor|teacher|instructor|assistant|system|bot|ai"
_STUDENT = "student|learner|pupil|user|you"
_WHICH = r"(?: ?\d+| \([^()]{0,40}\))?"  # "Student 2", "Student (Ada)"
_SPEAKER = re.compile(rf"(?:(?P<tutor>{_TUTOR}|t)|{_STUDENT}|s){_WHICH}", re.I)
_BEFORE_SPEAKER = r"(?:\[[^\]]{0,40}\]|[\d\s:.,/>*_-]){0,40}?"  # a time, a number or Markdown
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # in a log captured from a terminal
_LINE = re.compile(rf"{_BEFORE_SPEAKER}{_SPEAKER.pattern}[*_]* ?:[*_]*(?P<text>.*)", re.I)


@dataclass(frozen=True)
class Exchange:
    asked: str  # the other tutor's last words
    said: str
    reply: str


Utterance = tuple[bool, str]  # whether the tutor spoke, and the words


def read_log(path: Path) -> list[list[Exchange]]:
    """The conversations in a log. What one side says without a break is one turn."""
    if found := [exchanges for one in _conversations(path) if (exchanges := list(_exchanges(one)))]:
        return found
    raise TutorError(
        f"{path} has no student turns. Give a transcript, lines that start with 'Tutor:' and 'Student:', "
        "or a table of speaker and text."
    )


def _conversations(path: Path) -> list[list[Utterance]]:
    if path.suffix.lower() in _TABLE_SUFFIXES:
        return _from_table(path)
    text = _COLOUR.sub("", read_text(path, FILE_LIMIT_MB))
    utterances = _from_text(text)
    from_excel = not utterances and path.suffix.lower() == ".txt" and "\t" in text  # its "Text (tab delimited)"
    return _from_table(path) if from_excel else [utterances]


def _from_text(text: str) -> list[Utterance]:
    """A line with no speaker goes on from the one before."""
    utterances: list[Utterance] = []
    for line in text.splitlines():
        if match := _LINE.match(line):
            utterances.append((bool(match["tutor"]), match["text"]))
        elif utterances:
            utterances.append((utterances[-1][0], line))
    return utterances


def _from_table(path: Path) -> list[list[Utterance]]:
    conversations: dict[str, list[Utterance]] = {}
    name = ""
    for row in read_table(path, _COLUMNS):
        name = row.text("conversation") or name
        conversations.setdefault(name, []).append((_is_tutor(row), row.text("text")))
    return list(conversations.values())


def _is_tutor(row: Row) -> bool:
    if match := _SPEAKER.fullmatch(row.text("speaker").rstrip(":")):
        return bool(match["tutor"])
    raise row.error(f"the speaker is {row.text('speaker')[:40]!r}. Write 'tutor' or 'student'.")


def _exchanges(utterances: Iterable[Utterance]) -> Iterator[Exchange]:
    runs = groupby(utterances, key=lambda utterance: utterance[0])
    turns = [(is_tutor, " ".join(word for _, text in run for word in text.split())) for is_tutor, run in runs]
    texts = ["", *(text for _, text in turns), ""]
    for place, (is_tutor, _) in enumerate(turns):
        if not is_tutor:
            yield Exchange(*texts[place : place + 3])
