"""Where files live, and reading and writing them safely."""

import logging
import os
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager, suppress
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


def read_bytes(path: Path, limit_mb: int, remedy: str = "Split it into smaller files.") -> bytes:
    """A file's content, unless it is over the limit."""
    limit = limit_mb * MEGABYTE
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            content = b"" if size > limit else file.read(-1 if size else limit + 1)  # read(n) reserves n bytes
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror}. Check the name and its permissions.") from error
    if max(size, len(content)) > limit:
        raise TutorError(f"{path} is over the limit of {limit_mb} MB. {remedy}")
    return content


def read_text(path: Path, limit_mb: int) -> str:
    """A text file in any encoding that Excel or Notepad writes for English."""
    return decode_text(path, read_bytes(path, limit_mb))


def decode_text(path: Path, content: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns about an empty file
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup
    if text is None or "\0" in text:
        raise TutorError(f"{path} is not a text file. Save it as UTF-8 text.")
    if decoded.original_encoding == "windows-1252":
        _refuse_mixed_encodings(path, content)
    return text


def _refuse_mixed_encodings(path: Path, content: bytes) -> None:
    """A file that is partly UTF-8 is garbled if it is read as Windows-1252."""
    if not content.decode(errors="ignore").isascii():
        line = content.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        raise TutorError(
            f"{path}, line {line}: this line is not UTF-8, as other parts of the file are. "
            "Type its accents and quotation marks again, and save the file as UTF-8."
        )


def folder_files(folder: Path) -> list[Path]:
    """The files at any depth that are not hidden, in order of name."""
    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file() and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]


def expand_folders(paths: Iterable[Path | str], suffixes: Container[str], if_none: str) -> list[Path]:
    """The files named, and those with these suffixes under the folders named, each once.

    `if_none` ends the error for a folder that has none.
    """
    files = []
    for path in map(Path, paths):
        found = [file for file in folder_files(path) if file.suffix.lower() in suffixes] if path.is_dir() else [path]
        if not found:
            raise TutorError(f"{path} {if_none}")
        files += found
    return list({file.resolve(): file for file in files}.values())


def owner_only(name: str, flags: int) -> int:
    """An `opener` for `open`, with which a new file is private to its owner."""
    return os.open(name, flags, 0o600)


@contextmanager
def reporting_damage(message: str) -> Iterator[None]:
    """For a library that reads a file format, and lets out whatever error its zip, XML or lookup code raised."""
    try:
        yield
    except (TutorError, MemoryError):
        raise
    except Exception as error:
        raise TutorError(message) from error


@contextmanager
def reporting_write_failure(what: Path | str, remedy: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TutorError(f"Cannot write {what}: {error.strerror or error}. {remedy}") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path` only once the block has written it whole.

    A link still leads to the file, and a private file stays private.
    """
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".{os.urandom(4).hex()}.{target.name}"
    try:
        with reporting_write_failure(path, "Free some space or choose another place."):
            if path.exists() and not path.is_file():  # a folder, or a device such as /dev/null
                raise TutorError(f"Cannot write {path}: it is not an ordinary file. Name a file to write.")
            target.parent.mkdir(parents=True, exist_ok=True)
            yield scratch
            with suppress(OSError):  # a new file, or a disk with no permissions
                scratch.chmod(target.stat().st_mode)
            scratch.replace(target)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_text(path: Path, text: str) -> None:
    """Write a UTF-8 file whole or not at all."""
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", errors="replace")
