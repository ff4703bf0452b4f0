"""Checking a file that a teacher adds to a draft, so that it cannot fail later in front of a class."""

from pathlib import Path

from tutor.curriculum.pictures import picture_suffix, read_picture
from tutor.files import read_bytes
from tutor.lsa.corpus import read_prose

MAX_MB = 50


def for_field(field: str, path: Path) -> tuple[str, bytes]:
    """The name and the content to store for a picture's `file`, the lesson's `reading` or its `space`."""
    if field == "reading":
        return f"{path.stem}.txt", read_prose(path).encode(errors="replace")
    if field == "space":
        from tutor.lsa.store import load_space

        load_space(path)
        return path.name, read_bytes(path, MAX_MB)
    content, _ = read_picture(path.parent, path.name)
    return f"{path.stem}{picture_suffix(content)}", content
