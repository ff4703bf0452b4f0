"""The offline draft: a plain curriculum in the teacher's own words, made with no language model."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tutor.authoring.help.generate import with_help
from tutor.authoring.importers.material import Item, Material
from tutor.authoring.importers.read import read_material
from tutor.authoring.keys import Key, read_key, short_name, without_html
from tutor.curriculum.schema import MAX_PER_QUESTION, MAX_TEXT, Curriculum
from tutor.curriculum.write import to_yaml
from tutor.errors import TutorError
from tutor.files import replacing, write_text
from tutor.markup import tidy


@dataclass(frozen=True)
class Draft:
    curriculum: Curriculum
    material: Material
    remarks: list[str] = field(default_factory=list)  # choices made in drafting, which the teacher should check

    @property
    def report(self) -> list[str]:
        """All that the teacher should be told: what was left out, and what was guessed."""
        return [*map(str, self.material.skipped), *self.material.remarks, *self.remarks]

    def save(self, path: Path) -> None:
        """Write the curriculum, with its reading and pictures beside it."""
        curriculum, files = self.curriculum, dict(self.material.files)
        if self.material.notes:
            curriculum = curriculum.model_copy(update={"reading": (_reading_beside(path).name,)})
            files[_reading_beside(path).name] = f"{self.material.notes}\n".encode(errors="replace")
        for name, content in files.items():
            with replacing(path.parent / name) as scratch:
                scratch.write_bytes(content)
        write_text(path, to_yaml(curriculum))


def files_written(material: Material, path: Path) -> list[Path]:
    """All that saving a draft of the material at `path` would write."""
    reading = [_reading_beside(path)] if material.notes else []
    return [path, *reading, *(path.parent / name for name in material.files)]


def _reading_beside(path: Path) -> Path:
    """Where the notes of a curriculum saved at `path` go."""
    return path.with_suffix(".reading.md")


def draft_curriculum(path: Path) -> Curriculum:
    """The curriculum for a teacher's file. What it leaves out is logged."""
    result = draft(read_material([path]))
    for skipped in result.material.skipped:
        logging.getLogger(__name__).warning("%s: %s", path.name, skipped)
    return result.curriculum


def draft(material: Material) -> Draft:
    bare = read_keys(material)
    questions = tuple(map(with_help, bare.curriculum.questions))
    return Draft(bare.curriculum.model_copy(update={"questions": questions}), material, bare.remarks)


def read_keys(material: Material) -> Draft:
    """The teacher's questions, each with its key as expectations, and with no help added."""
    if not material.items:
        raise TutorError(
            f"{material.name} has no question with an answer. Start each question with 'Q:' and each answer with 'A:'. "
            "Or, if these are notes, have a chat assistant write the questions: tutor draft --brief"
        )
    questions, remarks = zip(*(_question(material.name, item) for item in material.items), strict=True)
    data = {"title": material.title, "description": material.description, "glossary": material.glossary}
    try:
        curriculum = Curriculum.model_validate(data | {"questions": questions})
    except ValidationError as error:
        place, message = error.errors()[0]["loc"], error.errors()[0]["msg"]
        where = f", {material.items[int(place[1])].place}" if place[0] == "questions" and place[1:] else ""
        raise TutorError(f"{material.name}{where}: {place[-1]!r} cannot be used ({message}). Correct it.") from error
    return Draft(curriculum, material, [remark for group in remarks for remark in group])


def _question(name: str, item: Item) -> tuple[dict[str, Any], list[str]]:
    """A question's data, and remarks on how its key was read."""
    if max(len(item.ask), len(item.answer)) > MAX_TEXT:
        raise TutorError(f"{name}, {item.place}: the question or answer is over {MAX_TEXT:,} characters. Shorten it.")
    ask = tidy(without_html(item.ask))
    key = (
        Key({"expectations": item.fields["expectations"]})
        if "expectations" in item.fields
        else read_key(item.answer, ask)
    )
    if len(key.fields["expectations"]) > MAX_PER_QUESTION:
        raise TutorError(f"{name}, {item.place}: the answer makes over {MAX_PER_QUESTION} claims. Split the question.")
    wrong = [key.misconception(text) | {"correction": reply} for text, reply in item.misconceptions]
    data = {"id": item.id or short_name(ask), "ask": ask, "source": item.answer, **key.fields}
    data["misconceptions"] = [*key.fields.get("misconceptions", ()), *wrong]
    data |= item.fields
    if item.hints:
        data["expectations"] = [data["expectations"][0] | {"hints": item.hints}, *data["expectations"][1:]]
    return data, [f"{item.place[:1].upper()}{item.place[1:]}: {remark}" for remark in key.remarks]
