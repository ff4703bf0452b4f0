"""The record behind a report or a review, from wherever it is kept: databases, transcripts, and folders of them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.errors import TutorError
from tutor.files import data_dir, folder_files
from tutor.school import default_database, is_database
from tutor.school.intake import files
from tutor.school.intake.conversations import Intake
from tutor.school.people import students
from tutor.school.record import attempts
from tutor.school.storage import tables
from tutor.school.storage.database import Database, describe
from tutor.school.teaching import rulings
from tutor.school.transcript import Transcript, read_transcripts


def own_record(place: str | None = None) -> Database:
    """The database that is named, or else this machine's, which takes in any transcripts that it lacks."""
    db = Database(place or default_database())
    if not place or place == default_database():
        files.take_in_data_folder(db)
    return db


@contextmanager
def opened(sources: Sequence[str | Path], warn: Callable[[str], None]) -> Iterator[list[Database]]:
    """A database for each that the sources name, and then a temporary one for all their transcripts.

    With no sources, this machine's own. A transcript that cannot be read is left out, and `warn` is told why.
    """
    places = find_sources(sources)
    transcripts = [place for place in places if isinstance(place, Path) and not is_database(str(place))]
    with ExitStack() as stack:
        if not sources:
            yield [stack.enter_context(own_record())]
            return
        named = [stack.enter_context(Database(str(one), create=False)) for one in places if one not in transcripts]
        if transcripts:
            found = _read(transcripts, warn, is_all=not named)
            folder = stack.enter_context(TemporaryDirectory())
            scratch = stack.enter_context(Database(f"{folder}/transcripts.db", is_temporary=True))
            _fill(scratch, [(id, one) for id, one in found.items() if not any(_holds(db, id) for db in named)])
            own = [stack.enter_context(own_record())] if _exists(default_database()) else []
            _copy_rulings([*own, *named], scratch)
            named.append(scratch)
        yield named


def find_sources(sources: Sequence[str | Path] = ()) -> list[str | Path]:
    """The URLs and files that the sources stand for, each once."""
    usual = [place for place in (default_database(), str(data_dir() / "transcripts")) if _exists(place)]
    found = [place for source in sources or usual for place in _expand(str(source))]
    if not found:
        where = ", ".join(map(str, sources or [data_dir()]))
        raise TutorError(f"There are no conversations in {where}. Name a transcript, a folder of them or a database.")
    return list(dict.fromkeys(found))


def conversations(databases: Sequence[Database]) -> Iterator[Transcript]:
    for db in databases:
        with db.reading() as connection:
            try:
                yield from attempts.transcripts(connection, ~tables.attempts.c.replaced)
            except (KeyError, TypeError, ValueError) as error:
                name = describe(db.place)
                raise TutorError(f"A conversation in {name} is damaged. Restore it from a copy.") from error


def _exists(place: str) -> bool:
    return "://" in place or Path(place).expanduser().exists()


def _expand(source: str) -> Sequence[str | Path]:
    if "://" in source:
        return [source]
    path = Path(source).expanduser().resolve()
    if not path.exists():
        raise TutorError(f"There is no {source}. Name a transcript, a folder of them or a database.")
    if not path.is_dir():
        return [path]
    return [one for one in folder_files(path) if one.suffix.lower() in (".jsonl", ".db")]


def _read(paths: Sequence[Path], warn: Callable[[str], None], is_all: bool) -> dict[str, Transcript]:
    """By id. Of two copies of a conversation, the longer is kept."""
    found: dict[str, Transcript] = {}
    faults: list[str] = []
    for path in paths:
        try:
            for id, one in files.identified(path, read_transcripts(path, faults.append)).items():
                found[id] = max(found.get(id, one), one, key=lambda copy: len(copy.entries))
        except TutorError as error:
            faults.append(str(error))
    if is_all and not found:
        raise TutorError("\n".join(faults))
    for fault in faults:
        warn(f"Left out: {fault}")
    return found


def _holds(db: Database, id: str) -> bool:
    with db.reading() as connection:
        return attempts.get(connection, id) is not None


def _fill(db: Database, found: Sequence[tuple[str, Transcript]]) -> None:
    """A transcript names its student by an id. An older one has only a name, or nothing to tell students apart."""
    with db.writing() as connection:
        intake = Intake(connection)
        for _, transcript in found:
            intake.study(transcript)
        for id, transcript in sorted(found, key=lambda pair: pair[1].header.started):
            name = files.name_in(transcript.header)
            subject = transcript.header.learner or (f"named {name.casefold()}" if name else id)
            intake.add(transcript, students.vouched(connection, "transcript", subject, name).id, id)


def _copy_rulings(sources: Sequence[Database], target: Database) -> None:
    """Those that `tutor review` made, which hold in every class."""
    for db in sources:
        with db.reading() as connection:
            held = rulings.standing(connection, tables.rulings.c.class_id.is_(None))
        with target.writing() as connection:
            for ruling in held:
                for lesson in rulings.lessons_with_answer(connection, ruling.answer_key):
                    rulings.rule(connection, replace(ruling, lesson=lesson, teacher=None))
