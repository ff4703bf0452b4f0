"""Finding a curriculum and reading it, with all its errors reported together."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tutor.curriculum import schema
from tutor.curriculum.document import Document, Place, read_document
from tutor.curriculum.pictures import read_picture
from tutor.curriculum.schema import FILE_NAME, Curriculum
from tutor.errors import TutorError, did_you_mean, unknown
from tutor.files import bundled
from tutor.matching.verdict import LABEL_CHOICES

SHEET_SUFFIXES = (  # of the files that a curriculum is drafted from
    *(".csv", ".tsv", ".xlsx", ".jsonl", ".ndjson", ".json"),
    *(".txt", ".md", ".markdown", ".docx", ".pdf", ".gift", ".xml", ".zip", ".imscc"),
)
MAX_ERRORS_SHOWN = 100

Problem = tuple[int, str]  # a line, and what is wrong there

_ITEMS: dict[str | int, type[schema.Part]] = {
    "questions": schema.Question,
    "expectations": schema.Expectation,
    "misconceptions": schema.Misconception,
    "hints": schema.Hint,
    "prompts": schema.Prompt,
    "examples": schema.Example,
    "form": schema.Form,
    "picture": schema.Picture,
}
_MESSAGES = {
    "missing": "{field} is missing. Add it.",
    "string_type": "{field} must be text. Put quotes round text that holds a colon or starts with a bracket.",
    "string_too_short": "{field} is empty. Fill it in.",
    "string_too_long": "{field} is over {max_length} characters. Shorten it.",
    "tuple_type": "{field} must be a list. Start each item with '- '.",
    "too_short": "{field} is empty. Give at least one.",
    "too_long": "{field} has over {max_length} items. Split the question.",
    "dict_type": "{field} must be lines of 'term: definition'.",
    "model_type": "{field} must be 'key: value' lines, with keys from: {keys}.",
    "value_error": f"{{field}} must be one of: {LABEL_CHOICES}.",
    "literal_error": "{field} must be {expected}. A later version needs a later release of the tutor.",
}


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in bundled("curricula").glob(f"*/{FILE_NAME}"))


def find_curriculum(name_or_path: str | Path) -> Path:
    """The file meant by a bundled name, a file's path, or the path of a folder that holds `curriculum.yaml`."""
    path = Path(name_or_path).expanduser()
    if name_or_path in bundled_names():
        return bundled("curricula") / path / FILE_NAME
    if not path.exists() and not path.suffix and len(path.parts) == 1:
        raise TutorError(f"{unknown('curriculum', str(path), bundled_names())} Or give the path of a file.")
    return path / FILE_NAME if path.is_dir() else path


def read_curriculum(path: Path) -> Curriculum:
    """The curriculum in a YAML file."""
    return validate(read_document(path), path)


def validate(document: Document, path: Path, check_files: bool = True) -> Curriculum:
    """The curriculum in a document read from `path`."""
    if not isinstance(document.data, dict):
        raise TutorError(f"{path}:1: not a curriculum. It needs a 'questions:' list; see docs/curriculum.md.")
    problems = [(line, f"{key!r} is given twice. Remove one.") for line, key in document.repeated_keys]
    problems += _repeated_ids(document)
    if check_files:
        problems += [*_missing_files(document, path.parent), *_bad_pictures(document, path.parent)]
    try:
        curriculum = Curriculum.model_validate(document.data).at(path)
    except ValidationError as error:
        problems += [(document.line(*one["loc"]), _explain(one)) for one in error.errors() if not _is_echo(one)]
    if problems:
        raise TutorError(_report(path, sorted(problems)))
    return curriculum


def _report(path: Path, problems: list[Problem]) -> str:
    lines = [f"{path}:{line}: {message}" for line, message in problems[:MAX_ERRORS_SHOWN]]
    if len(problems) > 1:
        shown = f"; the first {MAX_ERRORS_SHOWN} are" if len(problems) > MAX_ERRORS_SHOWN else ""
        lines.insert(0, f"{len(problems)} errors in the curriculum{shown}:")
    return "\n".join(lines)


def _is_echo(error: ErrorDetails) -> bool:
    """Whether Pydantic calls a list too short only because its items had errors, which are reported anyway."""
    return error["type"] == "too_short" and bool(error["input"])


def _explain(error: ErrorDetails) -> str:
    place = error["loc"]
    keys = _keys_at(place)
    if error["type"] == "extra_forbidden":
        guess = did_you_mean(str(place[-1]), keys)
        quote = " If it is text, put quotes round all of it." if " " in str(place[-1]) else ""
        return f"unknown key {place[-1]!r}.{guess or quote} The keys here are: {', '.join(keys)}."
    field = f"item {place[-1] + 1} of {place[-2]!r}" if isinstance(place[-1], int) else repr(place[-1])
    message = _MESSAGES.get(error["type"], "{field}: {msg}.")
    return message.format(field=field, keys=", ".join(keys), msg=error["msg"], **error.get("ctx", {}))


def _keys_at(place: Place) -> list[str]:
    model = next((_ITEMS[step] for step in reversed(place[:-1]) if step in _ITEMS), Curriculum)
    return list(model.model_fields)


def _items(holder: Any, key: str) -> list[Any]:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if isinstance(value, list) else [value]


def _repeated_ids(document: Document) -> Iterator[Problem]:
    questions = _items(document.data, "questions")
    lists: list[tuple[Place, list[Any]]] = [(("questions",), questions)]
    for index, question in enumerate(questions):
        lists += [(("questions", index, key), _items(question, key)) for key in ("expectations", "misconceptions")]
    for place, items in lists:
        first_seen: dict[str, int] = {}
        for index, item in enumerate(items):
            if isinstance(item, dict) and isinstance(name := item.get("id"), str) and name:
                line = document.line(*place, index, "id")
                if name in first_seen:
                    yield line, f"the id {name!r} is already used on line {first_seen[name]}. Choose another."
                first_seen.setdefault(name, line)


def _missing_files(document: Document, folder: Path) -> Iterator[Problem]:
    for key in ("reading", "space"):
        for index, name in enumerate(_items(document.data, key)):
            if isinstance(name, str) and not os.path.exists(folder / name):  # noqa: PTH110 (Path.exists can raise)
                yield document.line(key, index), f"there is no file {name!r}. Give its path from {folder}."


def _bad_pictures(document: Document, folder: Path) -> Iterator[Problem]:
    for place, holder in _picture_holders(document.data, ()):
        for picture in _items(holder, "picture"):
            if isinstance(picture, dict) and isinstance(name := picture.get("file"), str):
                try:
                    read_picture(folder, name)
                except TutorError as error:
                    yield document.line(*place, "picture", "file"), str(error)


def _picture_holders(holder: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    for key in ("questions", "expectations", "hints", "prompts"):
        for index, item in enumerate(_items(holder, key)):
            if isinstance(item, dict):
                yield (*place, key, index), item
                yield from _picture_holders(item, (*place, key, index))
