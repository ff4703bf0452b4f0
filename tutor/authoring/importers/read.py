"""A teacher's files, each given to the importer for its kind."""

from collections.abc import Sequence
from pathlib import Path

from tutor.authoring.importers.material import MAX_QUESTIONS, Material
from tutor.authoring.importers.opentutor import import_lesson
from tutor.authoring.importers.sheet import read_sheet
from tutor.errors import TutorError
from tutor.text import one_line


def read_material(paths: Sequence[Path], graded: Path | None = None) -> Material:
    """All that the files hold. `graded` is a table of an OpenTutor lesson's graded answers."""
    whole, *others = parts = [_read_one(path, graded) for path in paths]
    for part in parts if others else ():
        _name_the_file(part)
    for part in others:
        whole.items += part.items
        whole.notes = f"{whole.notes}\n\n{part.notes}".strip()
        whole.glossary |= part.glossary
        whole.files |= part.files
        whole.skipped += part.skipped
        whole.remarks += part.remarks
    whole.name = ", ".join(part.name for part in parts)
    if len(whole.items) > MAX_QUESTIONS:
        raise TutorError(f"{whole.name} is over the limit of {MAX_QUESTIONS:,} questions. Make several lessons of it.")
    name = one_line(paths[0].stem.replace("_", " ").replace("-", " "))
    whole.title = whole.title or name[:1].upper() + name[1:]
    return whole


def _read_one(path: Path, graded: Path | None) -> Material:
    if path.is_dir():
        raise TutorError(f"{path} is a folder. Give the files that hold the questions or the notes.")
    if path.suffix.lower() == ".json":
        return import_lesson(path, graded)
    if graded:
        raise TutorError(f"Graded answers go with an OpenTutor lesson, and {path} is not one. Leave out {graded}.")
    return read_sheet(path)


def _name_the_file(part: Material) -> None:
    part.skipped = [one._replace(what=f"{part.name}: {one.what}") for one in part.skipped]
    part.remarks = [f"{part.name}: {remark}" for remark in part.remarks]
    for item in part.items:
        item.place += f" of {part.name}"
