"""Conversations as JSON Lines: a header, then a line for each turn.

A file may hold several. A turn's line names its conversation, or else belongs to the last header that has no id.
"""

import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from tutor.dialogue.state import State
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.errors import TutorError
from tutor.files import owner_only, read_bytes, reporting_write_failure

FORMAT = "tutor-transcript"
VERSION = 2  # 1 is read too: it lacks the fields of `Header` from `reader` on
FILE_LIMIT_MB = 200
_ENTRY_KEYS = ("said", "turn", "state", "at")


def now(plus: timedelta = timedelta()) -> str:
    return (datetime.now(UTC) + plus).isoformat(timespec="seconds")


@dataclass(frozen=True)
class Header:
    """What it takes to hold the same conversation again."""

    curriculum: str  # a bundled name or a path
    digest: str
    matcher: str
    threshold: float | None
    seed: int
    student: str
    questions: tuple[str, ...]
    started: str = ""
    reader: str = "small"
    conversation: str = ""  # its id, which keeps it apart from others that are written to one file at the same time
    learner: str = ""  # the student's id, which keeps namesakes apart
    assigned: tuple[str, ...] = ()  # the questions that were set, if this sitting asks only some of them

    @staticmethod
    def of(tutor: Tutor, opening: Turn, student: str, started: str = "") -> "Header":
        """The header for the conversation that `tutor.start` opened."""
        state, curriculum = opening.state, tutor.curriculum
        visits = [state.work.visit, *state.agenda] if state.work else []
        questions = tuple(visit.question for visit in visits)
        return Header(
            curriculum.source,
            curriculum.digest,
            tutor.matcher,
            tutor.threshold,
            state.seed,
            student,
            questions,
            started,
            tutor.reader,
        )

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, "version": VERSION, **asdict(self)}

    @staticmethod
    def from_dict(row: dict[str, Any]) -> "Header":
        return _header_adapter().validate_python(row)


@cache
def _header_adapter() -> TypeAdapter[Header]:
    return TypeAdapter(Header)


@dataclass(frozen=True)
class Entry:
    """One line after the header."""

    said: str | None  # None where the tutor spoke first: the opening, or a resumed sitting
    turn: Turn  # with the state after it
    at: str = ""
    extra: dict[str, Any] = field(default_factory=dict)  # keys that people added to the line, such as ratings

    def to_dict(self) -> dict[str, Any]:
        own = self.said, self.turn.to_dict(), self.turn.state.to_dict(), self.at
        return dict(zip(_ENTRY_KEYS, own, strict=True)) | self.extra

    @staticmethod
    def from_dict(row: dict[str, Any]) -> "Entry":
        if not isinstance(row["said"], str | None):
            raise TypeError("what a student said is text")
        turn = Turn.from_dict(row["turn"], State.from_dict(row["state"]))
        extra = {key: value for key, value in row.items() if key not in (*_ENTRY_KEYS, "conversation")}
        return Entry(row["said"], turn, str(row.get("at", "")), extra)


@dataclass(frozen=True)
class Transcript:
    header: Header
    entries: list[Entry]


def append(path: Path, *records: Header | Entry, conversation: str = "") -> None:
    """Add lines to a file, and have them on the disk before returning. A new file is private to its owner."""
    named = {"conversation": conversation} if conversation else {}
    content = "".join(json.dumps(record.to_dict() | named) + "\n" for record in records).encode()
    remedy = "Free some space, or choose another place with --transcript."
    with reporting_write_failure(f"the transcript {path}", remedy):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a+b", opener=owner_only) as file:
            if size := file.seek(0, os.SEEK_END):
                file.seek(size - 1)
                content = content if file.read(1) == b"\n" else b"\n" + content  # end a torn line
            file.write(content)
            file.flush()
            if path.is_file():  # not /dev/null
                os.fsync(file.fileno())


def read_transcripts(path: Path, warn: Callable[[str], None] | None = None) -> list[Transcript]:
    """The conversations in a file. A line that a crash cut short is passed over.

    Any other damage is an error; or, with `warn`, is told to that and passed over too.
    """
    found: list[Transcript] = []
    by_id: dict[str, Transcript] = {}
    torn = 0

    def damaged(number: int) -> None:
        message = f"{path}:{number}: this line is damaged. Mend it, remove it, or restore the file from a copy."
        if not warn:
            raise TutorError(message)
        warn(message)

    content = read_bytes(path, FILE_LIMIT_MB)
    for number, line in enumerate(BytesIO(content), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            record = _record(row, f"{path}:{number}")
        except (ValueError, RecursionError):
            torn = torn or number
            continue
        if isinstance(record, Header):
            found.append(Transcript(record, []))
            by_id[record.conversation] = found[-1]
        elif not found:
            break
        elif "conversation" not in row:
            if torn and record.said is not None:  # after a crash, the tutor speaks first
                damaged(torn)
            by_id.get("", found[-1]).entries.append(record)
        elif own := by_id.get(str(row["conversation"])):  # it may follow a line that another writer's crash tore
            own.entries.append(record)
        else:
            damaged(torn or number)
        torn = 0
    if not found:
        raise TutorError(f"{path} is not a transcript: it has no header line. Give a file that `tutor chat` wrote.")
    if torn and content.endswith(b"\n"):  # a crash leaves its line unended
        damaged(torn)
    return found


def _record(row: Any, place: str) -> Header | Entry:
    is_header = isinstance(row, dict) and row.get("format") == FORMAT
    if is_header and row.get("version") not in (1, VERSION):
        given = row.get("version")
        raise TutorError(f"{place}: format {given!r}, but this tutor reads up to {VERSION}. Upgrade the tutor.")
    try:
        return Header.from_dict(row) if is_header else Entry.from_dict(row)
    except (KeyError, TypeError, ValueError, TutorError) as error:
        raise TutorError(f"{place}: not a line of a transcript. Give a file that `tutor chat` wrote.") from error
