"""A teacher's answer key, as written in one cell, read as the parts of a question."""

from tutor.authoring.keys.key import Key, short_name
from tutor.authoring.keys.reading import read_key
from tutor.authoring.keys.shorthand import without_html

__all__ = ["Key", "read_key", "short_name", "without_html"]
