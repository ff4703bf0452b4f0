"""Where files live, and reading and writing them safely."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.errors import TutorError

PACKAGE = Path(__file__).parent
MEGABYTE = 2**20


def bundled(folder: str) -> Path:
    """`curricula` or `transcripts`: inside the package when installed, beside it in a checkout."""
    installed = PACKAGE / folder
    return installed if installed.is_dir() else PACKAGE.parent / folder


def cache_dir() -> Path:
    """The folder for what can be fetched or built again. It may not exist yet."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("TUTOR_CACHE_DIR") or user_cache_path("lsa-tutor"))


def data_dir() -> Path:
    """The folder for students' transcripts and the server's database. It may not exist yet."""
    from platformdirs import user_data_path

    return Path(os.environ.get("TUTOR_DATA_DIR") or user_data_path("lsa-tutor"))


def read_bytes(path: Path, limit_mb: int) -> bytes:
    """A file's content, unless it is over the limit."""
    limit = limit_mb * MEGABYTE
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            content = b"" if size > limit else file.read(-1 if size else limit + 1)  # read(n) reserves n bytes
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror}. Check the name and its permissions.") from error
    if max(size, len(content)) > limit:
        raise TutorError(f"{path} is over the limit of {limit_mb} MB. Split it into smaller files.")
    return content


def read_text(path: Path, limit_mb: int) -> str:
    """A text file in any encoding that Excel or Notepad writes for English."""
    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns about an empty file
    text = UnicodeDammit(read_bytes(path, limit_mb), user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise TutorError(f"{path} is not a text file. Save it as UTF-8 text.")
    return text


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path` only once the block has written it whole."""
    scratch = path.with_name(f".{os.urandom(4).hex()}.{path.name}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise TutorError(f"Cannot write {path}: {error.strerror}. Free some space or choose another place.") from error
    finally:
        if scratch.exists():
            scratch.unlink()
