"""Which reader to use. Importing this loads no model."""

import os

from tutor.errors import unknown

LARGE, SMALL = READERS = ("large", "small")


def named_reader(name: str | None = None) -> str | None:
    """The reader that the caller or TUTOR_READER names, if either does."""
    name = (name or os.environ.get("TUTOR_READER", "")).strip().lower()
    if name and name not in READERS:
        raise unknown("reader", name, READERS)
    return name or None


def choose_reader(name: str | None = None) -> str:
    """The reader that is named, or else the best that can be had."""
    return named_reader(name) or SMALL
