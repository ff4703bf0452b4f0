"""A teacher's verdicts, each saved in the curriculum's file as it is given."""

import os
from collections.abc import Sequence
from pathlib import Path
from shlex import quote
from typing import Any

from tutor.curriculum.document import MAX_MB, Place
from tutor.curriculum.insert import add_item
from tutor.curriculum.load import SHEET_SUFFIXES, bundled_names, find_curriculum, read_curriculum
from tutor.curriculum.schema import Claim, Misconception, Question
from tutor.errors import TutorError
from tutor.files import PACKAGE, read_bytes, replacing
from tutor.matching.verdict import Label

_SHORT_LABELS = {Label.CORRECT: "right", Label.CONTRADICTORY: "wrong"}


def find_yaml(name: str) -> Path:
    """The file of a curriculum that has been written out, not a sheet."""
    path = find_curriculum(name)
    if path.suffix.lower() in SHEET_SUFFIXES:
        raise TutorError(f"{path} is not a curriculum yet. Make one from it with: tutor draft {quote(str(path))}")
    return path


class Editor:
    """The file is read afresh for each change, so it may be open in a text editor meanwhile."""

    def __init__(self, name: str) -> None:
        self.curriculum = read_curriculum(find_yaml(name))
        self.path = self.curriculum.path
        self.history: list[tuple[bytes, bytes]] = []  # the file before and after each change
        if name in bundled_names() or self.path.is_relative_to(PACKAGE.resolve()):
            copy = f"my-{self.curriculum.name}"
            commands = f"cp -r {quote(str(self.path.parent))} {copy} && tutor review {copy}"
            raise TutorError(f"{name} comes with the tutor, and an upgrade would lose changes. Use a copy: {commands}")
        if not os.access(self.path, os.W_OK):
            raise TutorError(f"{self.path} is read-only. Allow writing to it, or review a copy.")

    def add_example(self, question: Question, claim: Claim, text: str, label: Label) -> None:
        number, current = self._find(read_curriculum(self.path).questions, question.id)
        kind = "misconceptions" if isinstance(claim, Misconception) else "expectations"
        place = ("questions", number, kind, self._find(getattr(current, kind), claim.id)[0])
        self._add(place, "examples", {"text": text, "label": _SHORT_LABELS.get(label, label.value)})

    def add_misconception(self, question: Question, wordings: Sequence[str]) -> None:
        number, _ = self._find(read_curriculum(self.path).questions, question.id)
        text, *others = wordings
        self._add(("questions", number), "misconceptions", {"text": text} | ({"also": others} if others else {}))

    def undo(self) -> None:
        before, after = self.history[-1]
        if read_bytes(self.path, MAX_MB) != after:
            raise TutorError(f"{self.path} has been edited since that verdict. Remove the example by hand.")
        with replacing(self.path) as scratch:
            scratch.write_bytes(before)
        self.history.pop()

    def _add(self, place: Place, key: str, item: dict[str, Any]) -> None:
        before = read_bytes(self.path, MAX_MB)
        add_item(self.path, place, key, item)
        self.history.append((before, read_bytes(self.path, MAX_MB)))

    def _find(self, items: Sequence[Any], id: str) -> tuple[int, Any]:
        for number, item in enumerate(items):
            if item.id == id:
                return number, item
        raise TutorError(f"{id!r} is no longer in {self.path}. Start the review again.")
