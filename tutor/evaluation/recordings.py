"""Finding recorded conversations, and the curricula that they were held on."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from tutor.authoring.load import load_curriculum
from tutor.curriculum.load import bundled_names
from tutor.curriculum.schema import Curriculum
from tutor.errors import TutorError
from tutor.files import expand_folders
from tutor.school.transcript import FORMAT, Header

_HEADER_WITHIN = 4096  # bytes


def input_files(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the .jsonl files under the folders named, each once."""
    return expand_folders(paths, [".jsonl"], "holds no .jsonl files. Name a transcript, or a folder of them.")


def is_transcript(path: Path) -> bool:
    """Whether a file starts as a transcript does, whatever it is called."""
    try:
        with path.open("rb") as file:
            start = file.read(_HEADER_WITHIN)
    except OSError:
        return False  # whatever tries to read the file next reports the error
    return f'"{FORMAT}"'.encode() in start or b'"turn": {"text": ' in start  # the latter, if the header was lost


class Curricula:
    """Loads each curriculum once. One that is `chosen` takes the place of any that was recorded."""

    def __init__(self, chosen: str | None = None) -> None:
        self.load = cache(load_curriculum)
        self.chosen = self.load(chosen) if chosen else None

    def of(self, header: Header, transcript: Path) -> Curriculum:
        return self.chosen or self.load(_locate(header.curriculum, transcript))


def _locate(recorded: str, transcript: Path) -> str:
    """Where a recorded curriculum is now.

    If /old/course/lesson.yaml is gone, look for course/lesson.yaml, then lesson.yaml, in the transcript's folder and
    each one above it.
    """
    if recorded in bundled_names() or Path(recorded).exists():
        return recorded
    parts = recorded.replace("\\", "/").split("/")
    for start in range(1, len(parts)):
        for folder in transcript.resolve().parents:
            if (moved := folder.joinpath(*parts[start:])).is_file():
                return str(moved)
    raise TutorError(f"{transcript} was recorded on {recorded}, which is not here. Name it with --curriculum.")
