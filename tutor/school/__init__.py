"""The record of who learned what. The terminal, the page, the APIs and the reports all read and write it here.

Its functions take a connection from `Database.reading` or `Database.writing`, so several can share a transaction.
Importing this module loads no database library.
"""

import os
from pathlib import Path

from tutor.files import data_dir

_SQLITE = b"SQLite format 3\0"


def default_database() -> str:
    return os.environ.get("TUTOR_DATABASE") or str(data_dir() / "tutor.db")


def is_database(place: str) -> bool:
    """Whether this is a URL, or the path of a SQLite file."""
    if "://" in place:
        return True
    try:
        with Path(place).open("rb") as file:
            return file.read(len(_SQLITE)) == _SQLITE
    except OSError:
        return False  # whatever tries to read the file next reports the error
