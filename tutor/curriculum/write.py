"""A curriculum as YAML that a person would want to edit."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tutor.curriculum.schema import Curriculum

_PLAIN = re.compile(r"[^\W\d_](?:(?!: | #).)*(?<![:\s])")
_NOT_TEXT = re.compile(r"y|n|yes|no|true|false|on|off|null", re.IGNORECASE)  # to other programs that read YAML
_BREAKS_FLOW = re.compile(r"[,:?\[\]{}]")


def to_yaml(curriculum: Curriculum) -> str:
    data = curriculum.model_dump(mode="json", exclude_defaults=True)
    questions = [f"\n{''.join(_item(question, 2))}" for question in data.pop("questions")]
    return "".join([*_mapping({"version": curriculum.version} | data, 0), "\nquestions:", *questions])


def inline(value: Any, in_brackets: bool = False) -> str:
    """Text, a list or a mapping on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if not isinstance(value, str):
        return str(value)
    is_plain = value.isprintable() and _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value)
    return value if is_plain and not (in_brackets and _BREAKS_FLOW.search(value)) else _quoted(value)


def _quoted(text: str) -> str:
    """In double quotes, with an escape for each character that cannot be seen."""
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(one if one.isprintable() else one.encode("unicode_escape").decode() for one in escaped)


def _mapping(data: dict[str, Any], indent: int) -> Iterator[str]:
    for key, value in data.items():
        start = f"{' ' * indent}{inline(key)}:"
        if isinstance(value, list) and key != "answer":
            yield f"{start}\n"
            for item in value:
                yield from _item(item, indent + 2)
        elif key == "glossary" and not indent:
            yield from (f"{start}\n", *_mapping(value, indent + 2))
        else:
            yield f"{start} {inline(value[0] if isinstance(value, list) and len(value) == 1 else value)}\n"


def _item(item: Any, indent: int) -> Iterator[str]:
    dash = f"{' ' * indent}- "
    if not isinstance(item, dict) or "label" in item:
        yield f"{dash}{inline(item)}\n"
    elif list(item) == ["ask"]:  # a hint with no set reply is plain text
        yield f"{dash}{inline(item['ask'])}\n"
    else:
        first, *rest = _mapping(item, indent + 2)
        yield from (dash + first.lstrip(), *rest)
