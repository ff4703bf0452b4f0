"""A curriculum from its own file, or drafted on the spot from a teacher's."""

from pathlib import Path

from tutor.curriculum.load import SHEET_SUFFIXES, find_curriculum, read_curriculum
from tutor.curriculum.schema import Curriculum


def load_curriculum(name_or_path: str | Path) -> Curriculum:
    """A curriculum from YAML, or drafted from a sheet of questions and answers."""
    path = find_curriculum(name_or_path)
    if path.suffix.lower() in SHEET_SUFFIXES:
        from tutor.authoring.draft import draft_curriculum

        return draft_curriculum(path).at(path)
    return read_curriculum(path)
