"""Conversations from wherever they are kept: transcripts, folders of them, and the server's database."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tutor.errors import TutorError
from tutor.files import data_dir, folder_files
from tutor.school import default_database
from tutor.school.transcript import Transcript, read_transcripts

_SQLITE = b"SQLite format 3\0"


def read_conversations(sources: Sequence[str | Path] = ()) -> Iterator[Transcript]:
    """Each source is a file, a folder or a database's URL. With none: what `tutor serve` and `tutor chat` have kept."""
    for place in find_sources(sources):
        if isinstance(place, str) or _is_sqlite(place):
            yield from _stored(str(place))
        else:
            yield from read_transcripts(place)


def find_sources(sources: Sequence[str | Path] = ()) -> list[str | Path]:
    """The URLs and files that the sources stand for, each once."""
    found = [place for source in sources or _usual() for place in _expand(str(source))]
    if not found:
        where = ", ".join(map(str, sources or [data_dir()]))
        raise TutorError(f"There are no conversations in {where}. Name a transcript, a folder of them or a database.")
    return list(dict.fromkeys(found))


def _usual() -> list[str]:
    places = default_database(), str(data_dir() / "transcripts")
    return [place for place in places if "://" in place or Path(place).expanduser().exists()]


def _expand(source: str) -> Sequence[str | Path]:
    if "://" in source:
        return [source]
    path = Path(source).expanduser().resolve()
    if not path.exists():
        raise TutorError(f"There is no {source}. Name a transcript, a folder of them or a database.")
    if not path.is_dir():
        return [path]
    return [one for one in folder_files(path) if one.suffix.lower() in (".jsonl", ".db")]


def _is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_SQLITE)) == _SQLITE


def _stored(place: str) -> Iterator[Transcript]:
    from tutor.school.record import attempts
    from tutor.school.storage import tables
    from tutor.school.storage.database import Database, describe

    with Database(place, create=False) as db, db.reading() as connection:
        try:
            yield from attempts.transcripts(connection, ~tables.attempts.c.replaced)
        except (KeyError, TypeError, ValueError) as error:
            raise TutorError(f"A conversation in {describe(place)} is damaged. Restore it from a copy.") from error
