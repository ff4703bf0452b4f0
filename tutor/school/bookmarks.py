"""A copy of each terminal student's places, from which the first question is chosen before the database has loaded."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tutor.errors import TutorError
from tutor.files import data_dir, read_bytes, replacing
from tutor.school.sitting import Place

DEFAULT_STUDENT = "student"
FILE_LIMIT_MB = 10


class Bookmark(BaseModel):
    place: Place = Place()
    unfinished: bool = False
    # Only from format 1, which was the sole record of a student's place.
    closed: list[str] = []
    transcript: Path | None = None

    @property
    def whole_place(self) -> Place:
        """With the questions that were closed in transcripts that the record has never seen."""
        done = list(dict.fromkeys([*(id for id in self.closed if id not in self.place.done), *self.place.done]))
        return Place(self.place.assigned, done, self.place.due)


class _Bookmarks(BaseModel):
    version: Literal[1, 2] = 2
    curricula: dict[str, Bookmark] = {}  # by the curriculum's source


def transcripts_folder() -> Path:
    return data_dir() / "transcripts"


def file_name(name: str) -> str:
    """A name made safe as part of a file's."""
    return re.sub(r"\W+", "-", name.lower())[:30].strip("-") or DEFAULT_STUDENT


def path_of(student: str) -> Path:
    name = student.casefold()
    return data_dir() / "students" / f"{file_name(name)}-{sha256(ascii(name).encode()).hexdigest()[:8]}.json"


def read(student: str, source: str) -> Bookmark | None:
    return _read(path_of(student)).get(source)


def save(student: str, source: str, bookmark: Bookmark) -> None:
    path = path_of(student)
    text = _Bookmarks(curricula=_read(path) | {source: bookmark}).model_dump_json()
    with replacing(path) as scratch:
        scratch.touch(mode=0o600)
        scratch.write_text(text, encoding="utf-8")


def first_format_transcripts() -> list[Path]:
    every = (one for path in data_dir().glob("students/*.json") for one in _read(path).values())
    return [one.transcript for one in every if one.transcript and one.transcript.is_file()]


def _read(path: Path) -> dict[str, Bookmark]:
    """Empty if the file is missing or damaged."""
    try:
        return _Bookmarks.model_validate_json(read_bytes(path, FILE_LIMIT_MB)).curricula
    except (TutorError, ValidationError):
        return {}
