"""The HTTP server, its database and chat page, and the class report. Importing this needs no extra."""

import os
from importlib.util import find_spec

from tutor.errors import TutorError
from tutor.files import data_dir

DEFAULT_RATE = 120  # requests a minute for each student


def default_database() -> str:
    return os.environ.get("TUTOR_DATABASE") or str(data_dir() / "tutor.db")


def require(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise TutorError(
            "The server and its database need the `server` extra. In the checkout: pip install '.[server]'"
        )
