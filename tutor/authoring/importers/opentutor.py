"""OpenTutor's lessons and graded answers, as curriculum data."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from tutor.authoring.importers.sheet import MAX_MB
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


def import_lesson(path: Path, graded: Path | None = None) -> tuple[dict[str, Any], list[str]]:
    """A curriculum's data, and notes of what it could not hold."""
    lesson = _read_lesson(path)
    expectations = [_expectation(one) for one in lesson.expectations]
    notes = list(_losses(lesson))
    if graded:
        notes += _add_examples(expectations, graded)
    summary = lesson.conclusion if isinstance(lesson.conclusion, str) else " ".join(lesson.conclusion)
    question = {"id": lesson.id, "ask": lesson.question, "expectations": expectations, "summary": summary}
    return {"title": lesson.name, "description": lesson.intro, "questions": [question]}, notes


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


def _losses(lesson: Lesson) -> Iterator[str]:
    if lesson.intro:
        yield "The intro is now the description. If the question needs facts from it, move them into 'ask'."
    yield from (f"The lesson's {key!r} is left out." for key in lesson.model_extra or ())
    for number, one in enumerate(lesson.expectations, start=1):
        for key in one.model_extra or ():
            advice = " Give graded examples in place of regular expressions." if key == "features" else ""
            yield f"Expectation {number}: {key!r} is left out.{advice}"
        if len({hint.text for hint in one.hints}) < len(one.hints):
            yield f"Expectation {number}: a repeated hint is left out."
        if any(bool(prompt.prompt) != bool(prompt.answer) for prompt in one.prompts):
            yield f"Expectation {number}: a prompt that lacks its question or its answer is left out."


def _add_examples(expectations: list[dict[str, Any]], graded: Path) -> list[str]:
    """`exp_num` is an expectation's id, or its place counted from 0."""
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
    return [f"Answers that are blank, or graded neither good nor bad, are left out: {ungraded}."] if ungraded else []
