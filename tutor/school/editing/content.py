"""A draft's content: a curriculum's fields as they stand in a form, which may be unfinished or wrong.

It is JSON with the curriculum's keys, in their long forms. A mapping, such as the glossary, is a list of `name` and
`value` pairs. Each object in a list has a `_key`, so that it can be followed when the list is edited.
"""

import secrets
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tutor.curriculum.document import Place
from tutor.curriculum.schema import Curriculum

KEY = "_key"
Content = dict[str, Any]
Path = tuple[str, ...]  # the field names and `_key`s that lead to a field

_MAPPINGS = ("glossary", "need")
_MESSAGES = {
    "missing": "Fill this in.",
    "string_too_short": "Fill this in.",
    "string_too_long": "This is over {max_length} characters. Shorten it.",
    "too_short": "Add at least one.",
    "too_long": "There can be at most {max_length}. Split the question.",
}


@dataclass(frozen=True)
class Problem:
    path: Path
    message: str


def content_of(curriculum: Curriculum) -> Content:
    content: Content = _as_content(curriculum)
    return content


def blank(title: str) -> Content:
    return {"title": title, "questions": [_keyed({"expectations": [_keyed({})]})]}


def read(content: Content, files: Collection[str]) -> tuple[Curriculum | None, list[Problem]]:
    """The curriculum, or else all that is wrong. It may name only `files`, so it can read no others on the server."""
    problems = list(_repeats(content, ()))
    for holder, key, path in file_fields(content):
        for name in holder[key] if isinstance(holder[key], list) else [holder[key]]:
            if name and not (isinstance(name, str) and name in files):
                problems.append(Problem(path, f"The file {name!r} is not in this lesson. Upload it, or remove it."))
    try:
        curriculum = Curriculum.model_validate(_as_data(content))
    except ValidationError as error:
        refused = (one for one in error.errors() if not (one["type"] == "too_short" and one["input"]))
        return None, [*problems, *(Problem(path_of(content, one["loc"]), _explain(one)) for one in refused)]
    return (None, problems) if problems else (curriculum, [])


def with_ids(content: Content, curriculum: Curriculum) -> Content:
    """The content with the ids that were made for it, so that students' work survives a later rewording."""
    questions = []
    for given, question in zip(content["questions"], curriculum.questions, strict=True):
        claims = {
            name: [one | {"id": claim.id} for one, claim in zip(given[name], getattr(question, name), strict=True)]
            for name in ("expectations", "misconceptions")
            if given.get(name)
        }
        questions.append(given | claims | {"id": question.id})
    return content | {"questions": questions}


def path_of(content: Content, place: Place) -> Path:
    """The field at a place in the curriculum, or the nearest thing that holds it."""
    path: list[str] = []
    here: Any = content
    for step in place:
        if isinstance(here, dict) and isinstance(step, str):
            path.append(step)
            here = here.get(step)
        elif is_keyed(here) and isinstance(step, int) and step < len(here):
            here = here[step]
            path.append(here[KEY])
        else:
            break
    return tuple(path)


def is_keyed(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(one, dict) and isinstance(one.get(KEY), str) for one in value)


def file_fields(value: Any, path: Path = ()) -> Iterator[tuple[dict[str, Any], str, Path]]:
    """Each field that names files, as its holder, its key and its path. It also reads a YAML file's data."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if key == "file" or (key in ("reading", "space") and not path):
                yield value, key, (*path, key)
            elif key not in _MAPPINGS:
                yield from file_fields(inner, (*path, key))
    elif isinstance(value, list):
        for one in value:
            yield from file_fields(one, (*path, str(one.get(KEY)) if isinstance(one, dict) else ""))


def rename_files(data: Any, new_name: Callable[[str], str]) -> None:
    for holder, key, _ in file_fields(data):
        named = holder[key]
        holder[key] = [new_name(str(one)) for one in named] if isinstance(named, list) else new_name(str(named))


def _keyed(item: Content) -> Content:
    return {KEY: secrets.token_hex(6), **item}


def _as_content(value: Any) -> Any:
    if isinstance(value, BaseModel):
        fields = type(value).model_fields.items()
        given = (
            name
            for name, field in fields
            if not field.exclude and getattr(value, name) != field.get_default(call_default_factory=True)
        )
        return {name: _as_content(getattr(value, name)) for name in given}
    if isinstance(value, dict):
        return [_keyed({"name": name, "value": one}) for name, one in value.items()]
    if isinstance(value, tuple):
        return [_keyed(_as_content(one)) if isinstance(one, BaseModel) else one for one in value]
    return value


def _as_data(value: Any, key: str = "") -> Any:
    """What the schema reads. An empty field is left out, so that it takes its default."""
    if key in _MAPPINGS and is_keyed(value):
        pairs = ((str(one.get("name", "")).strip(), one.get("value", "")) for one in value)
        return {name: given for name, given in pairs if name or given}
    if isinstance(value, dict):
        data = {name: _as_data(one, name) for name, one in value.items() if name != KEY}
        return {name: one for name, one in data.items() if not _is_empty(one)}
    if isinstance(value, list):
        return [_as_data(one) for one in value if isinstance(one, dict) or not _is_empty(one)]
    return value


def _is_empty(value: object) -> bool:
    return not value.strip() if isinstance(value, str) else value in (None, [], {})


def _repeats(value: Any, path: Path) -> Iterator[Problem]:
    """An id or a term that is given twice. The schema would rename the one and drop the other."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _repeats(inner, (*path, key))
    elif is_keyed(value):
        field = "name" if path[-1] in _MAPPINGS else "id"
        names: Sequence[str] = [str(one.get(field) or "").strip() for one in value]
        for place, one in enumerate(value):
            if names[place] and names[place] in names[:place]:
                yield Problem((*path, one[KEY], field), f"{names[place]!r} is used twice. Change one of them.")
            yield from _repeats(one, (*path, one[KEY]))


def _explain(error: ErrorDetails) -> str:
    if message := _MESSAGES.get(error["type"]):
        return message.format(**error.get("ctx", {}))
    return f"{error['msg'][:1].upper()}{error['msg'][1:].replace('nput should', 't must', 1).rstrip('.')}."
