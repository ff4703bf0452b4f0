"""Where each student has got to in each curriculum, so that the next sitting goes on from there."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tutor.curriculum.schema import Curriculum
from tutor.errors import TutorError
from tutor.files import data_dir, read_bytes, write_text

FILE_LIMIT_MB = 10


class Bookmark(BaseModel):
    transcript: Path | None = None  # of the latest sitting
    unfinished: bool = False
    closed: list[str] = []  # the questions behind the student, in this pass through the curriculum

    def remaining(self, curriculum: Curriculum) -> list[str]:
        closed = set(self.closed)
        return [question.id for question in curriculum.questions if question.id not in closed]


class Bookmarks(BaseModel):
    """One student's, by the curriculum's source, the most recent last."""

    version: Literal[1] = 1
    curricula: dict[str, Bookmark] = {}


def file_name(name: str) -> str:
    """A name made safe as part of a file's."""
    return re.sub(r"\W+", "-", name.lower())[:30].strip("-") or "student"


def _path(student: str) -> Path:
    name = student.casefold()
    return data_dir() / "students" / f"{file_name(name)}-{sha256(ascii(name).encode()).hexdigest()[:8]}.json"


def read_bookmarks(student: str) -> dict[str, Bookmark]:
    """Empty if the file is missing or damaged: the transcripts hold the work itself."""
    try:
        return Bookmarks.model_validate_json(read_bytes(_path(student), FILE_LIMIT_MB)).curricula
    except (TutorError, ValidationError):
        return {}


def save_bookmark(student: str, curriculum: Curriculum, bookmark: Bookmark) -> None:
    others = {source: mark for source, mark in read_bookmarks(student).items() if source != curriculum.source}
    write_text(_path(student), Bookmarks(curricula=others | {curriculum.source: bookmark}).model_dump_json())
