"""A draft's reading and pictures. The database holds them, and they are unpacked wherever the lesson is needed."""

import re
from hashlib import sha256
from pathlib import Path, PureWindowsPath

from sqlalchemy import Connection, select

from tutor.files import data_dir, replacing
from tutor.school.storage.console_tables import drafts, files

_LONGEST_STEM = 50  # characters


def safe_name(given: str) -> str:
    """A file's name with no folder in it, which any system can store."""
    path = PureWindowsPath(given)
    stem, suffix = (re.sub(r"\W+", "-", part).strip("-") for part in (path.stem, path.suffix))
    return f"{stem[:_LONGEST_STEM] or 'file'}{'.' if suffix else ''}{suffix[:10].lower()}"


def add(connection: Connection, draft: int, given: str, content: bytes) -> str:
    """Store a file, and give the name that it has in the lesson. A name is never used for other content."""
    name = safe_name(given)
    taken = {one.casefold(): one for one in names(connection, draft)}
    if name.casefold() in taken and read(connection, draft, name) != content:
        name = f"{sha256(content).hexdigest()[:8]}-{name.casefold()}"
    if name.casefold() not in taken:
        connection.execute(files.insert().values(draft=draft, name=name, content=content))
    return name


def names(connection: Connection, draft: int) -> list[str]:
    return list(connection.scalars(select(files.c.name).filter_by(draft=draft)))


def read(connection: Connection, draft: int, name: str) -> bytes | None:
    content: bytes | None = connection.scalar(select(files.c.content).filter_by(draft=draft, name=name))
    return content


def folder_of(connection: Connection, draft: int) -> Path:
    return data_dir() / "lessons" / str(connection.scalar(select(drafts.c.folder).filter_by(id=draft)))


def unpack(connection: Connection, draft: int) -> Path:
    """A folder on this machine that holds the draft's files."""
    folder = folder_of(connection, draft)
    for name in names(connection, draft):
        if not (folder / name).exists():
            with replacing(folder / name) as scratch:
                scratch.write_bytes(read(connection, draft, name) or b"")
    return folder


def unpack_lesson(connection: Connection, lesson: int) -> Path | None:
    """As `unpack`, for a lesson that was published from a draft. None for any other."""
    draft = connection.scalar(select(drafts.c.id).filter_by(lesson=lesson))
    return unpack(connection, draft) if draft else None
