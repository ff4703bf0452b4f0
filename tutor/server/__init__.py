"""The HTTP server: its pages and APIs. Importing this needs no extra."""

from importlib.util import find_spec

from tutor.errors import TutorError

DEFAULT_RATE = 120  # requests a minute for each student


def require(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise TutorError("The server needs the `server` extra. In the checkout: pip install '.[server]'")
