"""YAML as plain text, lists and mappings, with the line of every field."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from tutor.errors import TutorError
from tutor.files import MEGABYTE, read_text

MAX_MB = 2
MAX_DEPTH = 20
MAX_EXPANDED = 4 * MAX_MB * MEGABYTE  # characters, once aliases are written out
_NODE_SIZE = 20  # what a value counts for, beside its text
_NO_BREAK_SPACE = re.compile(r"^ *(?:- *)?(?:\w+:)?\xa0", re.MULTILINE)  # where YAML needs a plain one

Place = tuple[str | int, ...]  # the keys and indexes that lead to a field


@dataclass
class Document:
    """A file's content. Every scalar is a string, and a key with no value is left out."""

    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    repeated_keys: list[tuple[int, str]] = field(default_factory=list)

    def line(self, *place: str | int) -> int:
        """The line of a field, as in `line("questions", 0, "ask")`, or of the nearest thing that holds it."""
        return next((self.lines[place[:end]] for end in range(len(place), 0, -1) if place[:end] in self.lines), 1)


def read_document(path: Path) -> Document:
    text = read_text(path, MAX_MB)
    try:
        return _Builder(YAML(typ="base", pure=True).parse(text)).build()
    except MarkedYAMLError as error:
        line = (error.problem_mark or error.context_mark).line + 1
        start = f" (in what starts on line {error.context_mark.line + 1})" if error.context_mark else ""
        raise TutorError(f"{path}:{line}: not valid YAML: {error.problem}{start}. {_advice(text)}") from error
    except _RefusedError as error:
        raise TutorError(f"{path}:{error}") from error
    except (YAMLError, ValueError, AssertionError, OverflowError) as error:  # the last three: bad escapes, directives
        raise TutorError(f"{path} is not valid YAML: {str(error).partition(chr(10))[0]}. Remove that.") from error


def _advice(text: str) -> str:
    """Copying from a chat or a web page leaves faults that the parser's own message does not name."""
    if text.startswith("```"):
        return "Remove the lines of backticks above and below the lesson."
    if found := _NO_BREAK_SPACE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        return f"Line {line} has a no-break space, which looks like a plain one. Replace all of them with plain spaces."
    return "Indent with spaces, and put quotes round text that holds a colon or starts with a symbol."


def _whole_characters(text: str) -> str:
    """JSON writes an emoji as two escapes, which YAML reads as two halves."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class _RefusedError(Exception):
    def __init__(self, event: Any, reason: str) -> None:
        super().__init__(f"{event.start_mark.line + 1}: {reason}")


class _Builder:
    """Builds from parser events, so that the limits hold before anything large exists."""

    def __init__(self, stream: Iterator[Any]) -> None:
        self.stream = stream
        self.document = Document()
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0

    def build(self) -> Document:
        for event in self.stream:
            if isinstance(event, events.NodeEvent) and (value := self.value(event, ())) is not None:
                if self.document.data is not None:
                    raise _RefusedError(event, "a second document starts here. Remove the '---' above it.")
                self.document.data = value
        return self.document

    def value(self, event: Any, place: Place) -> Any:
        if len(place) > MAX_DEPTH:
            raise _RefusedError(event, f"nested more than {MAX_DEPTH} deep. Check the brackets and indentation.")
        self.document.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            return self.alias(event)
        before = self.size
        value: Any
        self.grow(event, _NODE_SIZE + len(getattr(event, "value", "")))
        if isinstance(event, events.ScalarEvent):
            value = _whole_characters(event.value) if event.value or event.style else None
        elif isinstance(event, events.SequenceStartEvent):
            value = [self.value(item, (*place, index)) for index, item in enumerate(self.children())]
        else:
            value = self.mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - before
        return value

    def mapping(self, place: Place) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        for key in self.children():
            if not isinstance(key, events.ScalarEvent):
                raise _RefusedError(key, "a key must be plain text. Put quotes round it.")
            line, name = key.start_mark.line + 1, _whole_characters(key.value)
            if name in pairs:
                self.document.repeated_keys.append((line, name))
            self.document.lines[*place, name] = line
            pairs[name] = self.value(next(self.stream), (*place, name))
        if isinstance(pairs.get("<<"), dict):  # YAML's merge key
            pairs = pairs.pop("<<") | pairs
        return {key: value for key, value in pairs.items() if value is not None}

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield event

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise _RefusedError(event, f"*{event.anchor} names no earlier anchor. Put quotes round it if it is text.")
        value, size = self.anchors[event.anchor]
        self.grow(event, size)
        return value

    def grow(self, event: Any, size: int) -> None:
        self.size += size
        if self.size > MAX_EXPANDED:
            limit = MAX_EXPANDED // MEGABYTE
            raise _RefusedError(event, f"over {limit} MB once aliases are written out. Use fewer, or split the file.")
