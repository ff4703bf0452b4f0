"""Which reader to use. Importing this loads no model."""

import os
import sys
from functools import cache
from pathlib import Path

from tutor.errors import TutorError, unknown
from tutor.files import cache_dir
from tutor.matching.reader.manifest import WEIGHTS_FILE, folder_of, manifest_of

LARGE, SMALL = READERS = ("large", "small")


def named_reader(name: str | None = None) -> str | None:
    """The reader that the caller or TUTOR_READER names, if either does."""
    name = (name or os.environ.get("TUTOR_READER", "")).strip().lower()
    if name and name not in READERS:
        raise unknown("reader", name, READERS)
    return name or None


def choose_reader(name: str | None = None) -> str:
    """The reader that is named, or else the best that can be had. The large one is fetched now if it is missing."""
    if not (name := named_reader(name)):
        return _best_reader()
    weights_of(name)
    return name


def weights_path(reader: str) -> Path:
    if reader == SMALL:
        return folder_of(SMALL) / WEIGHTS_FILE
    return cache_dir() / f"reader-{reader}-{manifest_of(reader).weights_id}.safetensors"


def weights_of(reader: str) -> Path:
    """The file that holds a reader's weights, which for the large one is made on first use."""
    path = weights_path(reader)
    if reader != SMALL and not path.is_file():
        from tutor.matching.reader.install import install

        install(reader, path)
    return path


@cache
def _best_reader() -> str:
    try:
        return choose_reader(LARGE)
    except TutorError as error:
        print(f"Using the small reader, which misjudges more answers. {error}", file=sys.stderr)
        return SMALL
