"""Adding to a curriculum's file. Text is only ever inserted, so its comments and layout stay as they are."""

import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from tutor.curriculum.document import MAX_MB, Place, read_document
from tutor.curriculum.load import validate
from tutor.curriculum.write import inline
from tutor.errors import TutorError
from tutor.files import read_text, replacing

_NEWLINE = re.compile(r"\r\n?|\n")


def add_item(path: Path, place: Place, key: str, item: dict[str, Any]) -> None:
    """Add an item to the list `key` of the question or claim at `place`. The file changes whole, or not at all."""
    text, document = read_text(path, MAX_MB), read_document(path)
    node = parent = YAML(typ="base", pure=True).compose(text)
    for step in place:
        parent, node = node, _child(node, step)
    with replacing(path) as scratch:
        edited = _inserted(text, node, key, inline(item), _is_bracketed(parent)) if node else text
        scratch.write_text(edited, encoding="utf-8", newline="")
        if not _holds(scratch, _with_item(document.data, place, key, item)):
            remedy = "Write it out as plain 'key: value' lines with no alias, and see that it is within the limits."
            raise TutorError(f"{path}:{document.line(*place)}: cannot add to the {key} here. {remedy}")


def _with_item(data: Any, place: Place, key: str, item: dict[str, Any]) -> Any:
    """A copy of the data as it should be afterwards."""
    if place:
        copy = data.copy()
        copy[place[0]] = _with_item(data[place[0]], place[1:], key, item)
        return copy
    holder = {"text": data} if isinstance(data, str) else data
    return holder | {key: [*holder.get(key, []), item]}


def _holds(path: Path, data: Any) -> bool:
    """Whether the file is a valid curriculum with exactly this content."""
    try:
        validate(document := read_document(path), path)
    except TutorError:
        return False
    return bool(document.data == data)


def _child(node: Node | None, step: str | int) -> Any:
    if isinstance(node, MappingNode):
        return next((value for name, value in node.value if name.value == step), None)
    return node.value[step] if node else None


def _is_bracketed(node: Node) -> bool:
    return isinstance(node, MappingNode | SequenceNode) and bool(node.flow_style)


def _inserted(text: str, node: Node, key: str, item: str, in_brackets: bool) -> str:
    if isinstance(node, ScalarNode):
        return _spelt_out(text, node, key, item, in_brackets)
    items = _child(node, key)
    if items is None and _is_bracketed(node):
        return _in_brackets(text, node, f"{key}: [{item}]")
    if items is not None and _is_bracketed(items):
        return _in_brackets(text, items, item)
    if isinstance(items, SequenceNode):
        return _lines_after(text, _end(text, items), items.start_mark.column, [f"- {item}"])
    column = node.value[0][0].start_mark.column
    if items is None:
        return _lines_after(text, _end(text, node), column, [f"{key}:", f"  - {item}"])
    empty_key = next(name for name, _ in node.value if name.value == key)
    return _lines_after(text, empty_key.end_mark.index, column, [f"  - {item}"])


def _spelt_out(text: str, node: ScalarNode, key: str, item: str, in_brackets: bool) -> str:
    """The file's text, with a claim that was plain text rewritten as a mapping so that it can hold the new item."""
    start, end = node.start_mark.index, _end(text, node)
    if in_brackets:
        return f"{text[:start]}{{text: {text[start:end]}, {key}: [{item}]}}{text[end:]}"
    claim = f"text: {inline(node.value) if _NEWLINE.search(text[start:end]) else text[start:end]}"
    return _lines_after(text[:start] + claim + text[end:], start, node.start_mark.column, [f"{key}:", f"  - {item}"])


def _end(text: str, node: Node) -> int:
    """Where a node's last word ends. The parser's own mark for a block lies beyond the comments that follow it."""
    if isinstance(node, ScalarNode) or _is_bracketed(node):
        return len(text[: node.end_mark.index].rstrip())
    if isinstance(node, SequenceNode):
        return max(_end(text, item) for item in node.value)
    return max(_end(text, part) for pair in node.value for part in pair)


def _in_brackets(text: str, node: Node, addition: str) -> str:
    if not node.value:
        at = node.end_mark.index - 1
        return f"{text[:at]}{addition}{text[at:]}"
    at = _end(text, node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])
    return f"{text[:at]}, {addition}{text[at:]}"


def _lines_after(text: str, index: int, column: int, lines: list[str]) -> str:
    """New lines below the one that holds `index`."""
    end = _NEWLINE.search(text, index)
    at, newline = end.start() if end else len(text), (end or _NEWLINE.search(text) or ["\n"])[0]
    return text[:at] + "".join(f"{newline}{' ' * column}{line}" for line in lines) + text[at:]
