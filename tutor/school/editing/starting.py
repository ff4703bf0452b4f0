"""What a draft starts from: another lesson, a lesson's YAML file, or anything that `tutor draft` reads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.authoring.draft import Draft, draft
from tutor.authoring.importers.read import read_material
from tutor.curriculum.document import read_document
from tutor.curriculum.load import validate
from tutor.curriculum.schema import Curriculum
from tutor.errors import TutorError
from tutor.files import folder_files, read_bytes, write_text
from tutor.lsa.corpus import text_files
from tutor.school.editing.attachments import MAX_MB, for_field
from tutor.school.editing.content import Content, content_of, rename_files
from tutor.school.editing.files import safe_name

YAML_SUFFIXES = (".yaml", ".yml")


@dataclass
class Start:
    content: Content
    files: dict[str, bytes] = field(default_factory=dict)  # by the names that `content` gives them
    notes: list[str] = field(default_factory=list)


def copy_of(curriculum: Curriculum) -> Start:
    flat, files = portable(curriculum)
    return Start(content_of(flat), files)


def portable(curriculum: Curriculum) -> tuple[Curriculum, dict[str, bytes]]:
    """A lesson with all its files beside it, and those files by name. It reads them, so the lesson must be trusted."""
    data = curriculum.model_dump(mode="json", exclude_defaults=True)
    files: dict[str, bytes] = {}

    def take(named: str) -> str:
        content, name = read_bytes(curriculum.path.parent / named, MAX_MB), safe_name(named)
        name = name if files.get(name, content) == content else f"{len(files)}-{name}"
        files[name] = content
        return name

    if reading := curriculum.reading_paths:
        data["reading"] = list(map(str, text_files(reading)))
    rename_files(data, take)
    return Curriculum.model_validate(data), files


def save_pasted(text: str, folder: Path) -> Path:
    """Pasted text as a file: a lesson's YAML, or else plain text, which the importers tell apart by its content."""
    is_lesson = re.search(r"^questions:\s*\n\s*-", text, re.MULTILINE)
    path = folder / f"My lesson{'.yaml' if is_lesson else '.txt'}"
    write_text(path, text.replace("\r\n", "\n"))
    return path


def from_files(paths: Sequence[Path]) -> Start:
    """A lesson's YAML file with its reading and pictures; or else questions or notes to draft a lesson from."""
    lessons = [path for path in paths if path.suffix.lower() in YAML_SUFFIXES]
    if len(lessons) > 1:
        raise TutorError(f"{lessons[0].name} and {lessons[1].name} are two lessons. Give one at a time.")
    if lessons:
        return _from_yaml(lessons[0], paths)
    if not (material := read_material(paths)).items:
        remedy = (
            "Put 'Answer:' and its answer under each question. If these are notes, have an assistant write from them."
        )
        raise TutorError(
            "\n".join([f"{material.name} has no question with an answer. {remedy}", *map(str, material.skipped[:5])])
        )
    return from_draft(draft(material))


def from_draft(made: Draft) -> Start:
    with TemporaryDirectory() as name:
        path = Path(name) / "lesson.yaml"
        made.save(path)
        start = _from_yaml(path, folder_files(path.parent))
    start.notes += made.report
    return start


def _from_yaml(path: Path, given: Sequence[Path]) -> Start:
    """Each file that the lesson names is looked for among those given, and nowhere else."""
    document, at_hand = read_document(path), {safe_name(one.name): one for one in given}
    files: dict[str, bytes] = {}

    def take(named: str) -> str:
        if (name := safe_name(named)) in at_hand:
            files[name] = read_bytes(at_hand[name], MAX_MB)
        return name

    rename_files(document.data, take)
    curriculum = validate(document, path, check_files=False)  # the editor points out a missing file
    for field_name, names in (("reading", curriculum.reading), ("space", [curriculum.space])):
        for name in filter(files.get, names):
            for_field(field_name, at_hand[name])
    return Start(content_of(curriculum), files)
