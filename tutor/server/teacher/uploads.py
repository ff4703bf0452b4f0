"""Uploaded files, put where the readers of files can open them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import File, UploadFile

from tutor.errors import TutorError
from tutor.school.editing.files import safe_name

Uploads = Annotated[list[UploadFile], File(default_factory=list)]


@contextmanager
def scratch() -> Iterator[Path]:
    """A private folder, which goes when the block ends. Errors name its files as the teacher knows them."""
    with TemporaryDirectory() as name:
        try:
            yield Path(name)
        except TutorError as error:
            raise TutorError(str(error).replace(f"{name}{os.sep}", "")) from error


def save(uploads: Sequence[UploadFile], folder: Path) -> list[Path]:
    """A file keeps its name where that is plain, since an essay's says who wrote it."""
    paths = []
    for upload in uploads:
        if name := PureWindowsPath(upload.filename or "").name:
            is_plain = name.isprintable() and len(name.encode()) < 200 and not name.startswith(".") and ":" not in name
            path = folder / (name if is_plain else safe_name(name))
            if path.exists():
                raise TutorError(f"Two of the files are called {path.name}. Rename one.")
            with path.open("wb") as file:
                copyfileobj(upload.file, file)
            paths.append(path)
    return paths
