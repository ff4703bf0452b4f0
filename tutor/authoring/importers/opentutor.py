"""OpenTutor's lessons and graded answers."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from tutor.authoring.importers.material import MAX_MB, Item, Material, Skipped
from tutor.errors import TutorError
from tutor.files import read_text
from tutor.matching.verdict import Label
from tutor.tables.read import Column, read_table

_GRADED_COLUMNS = (Column("exp_num"), Column("text"), Column("label"))
_LABELS = {"good": Label.CORRECT, "bad": Label.IRRELEVANT}  # a bad answer earns nothing, but need not be false


class _Record(BaseModel):
    model_config = ConfigDict(extra="allow", str_strip_whitespace=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value not in (None, "", [], {}) and key != "__typename"}


class _Hint(_Record):
    text: str = ""


class _Prompt(_Record):
    prompt: str = ""
    answer: str = ""


class _Expectation(_Record):
    id: str = Field("", alias="expectationId")
    expectation: str
    hints: list[_Hint] = []
    prompts: list[_Prompt] = []


class Lesson(_Record):
    id: str = Field("", alias="lessonId")
    name: str = ""
    intro: str = ""
    question: str
    conclusion: str | list[str] = ""
    expectations: list[_Expectation]


def import_lesson(path: Path, graded: Path | None = None) -> Material:
    lesson = _read_lesson(path)
    expectations = [_expectation(one) for one in lesson.expectations]
    summary = lesson.conclusion if isinstance(lesson.conclusion, str) else " ".join(lesson.conclusion)
    answer = " ".join(one.expectation for one in lesson.expectations)
    fields = {"expectations": expectations, "summary": summary}
    item = Item("its question", lesson.question, answer, lesson.id, fields=fields)
    material = Material(str(path), lesson.name, lesson.intro, [item], skipped=list(_losses(lesson)))
    if lesson.intro:
        material.remarks.append("The intro is now the description. Move any facts that the question needs into 'ask'.")
    if graded and (ungraded := _add_examples(expectations, graded)):
        material.remarks.append(f"Answers that are blank, or graded neither good nor bad, are left out: {ungraded}.")
    return material


def _read_lesson(path: Path) -> Lesson:
    try:
        data = json.loads(read_text(path, MAX_MB))
    except (ValueError, RecursionError) as error:
        raise TutorError(f"{path} is not valid JSON: {error}. Export the lesson again.") from error
    for wrapper in ("data", "me", "lesson"):
        data = data.get(wrapper, data) if isinstance(data, dict) else data
    try:
        return Lesson.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        fault = f"{'.'.join(map(str, first['loc']))}: {first['msg']}" if first["loc"] else "it is not one JSON object"
        remedy = "Give one lesson with a question and expectations, or a sheet as .csv, .xlsx or .txt."
        raise TutorError(f"{path} is not an OpenTutor lesson ({fault}). {remedy}") from error


def _expectation(source: _Expectation) -> dict[str, Any]:
    return {
        "id": source.id,
        "text": source.expectation,
        "hints": list(dict.fromkeys(hint.text for hint in source.hints if hint.text)),
        "prompts": [{"ask": one.prompt, "answer": one.answer} for one in source.prompts if one.prompt and one.answer],
        "examples": [],
    }


def _losses(lesson: Lesson) -> Iterator[Skipped]:
    yield from (Skipped(f"The lesson's {key!r}", "it has no counterpart here") for key in lesson.model_extra or ())
    for number, one in enumerate(lesson.expectations, start=1):
        for key in one.model_extra or ():
            advice = ". Give graded examples in place of regular expressions" if key == "features" else ""
            yield Skipped(f"The {key!r} of expectation {number}", f"it has no counterpart here{advice}")
        if len({hint.text for hint in one.hints}) < len(one.hints):
            yield Skipped(f"A repeated hint of expectation {number}", "each hint is used only once")
        if any(bool(prompt.prompt) != bool(prompt.answer) for prompt in one.prompts):
            yield Skipped(f"A prompt of expectation {number}", "it lacks its question or its answer")


def _add_examples(expectations: list[dict[str, Any]], graded: Path) -> int:
    """Add the graded answers, and count the others. `exp_num` is an expectation's id, or its place counted from 0."""
    by_number = {str(place): one for place, one in enumerate(expectations)} | {one["id"]: one for one in expectations}
    ungraded = 0
    for row in read_table(graded, _GRADED_COLUMNS):
        number, label = row.text("exp_num"), row.text("label").lower()
        if not number or number not in by_number:
            raise row.error(f"the lesson has no expectation {number!r}. Give its id, or its place counted from 0.")
        if label in _LABELS and "text" in row:
            by_number[number]["examples"].append({"text": row.text("text"), "label": _LABELS[label]})
        else:
            ungraded += 1
    return ungraded
