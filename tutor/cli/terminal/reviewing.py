"""The teacher's side of `tutor review`: one answer on the screen, one key for a verdict."""

import sys
from collections.abc import Iterator, Mapping, Sequence

import typer

from tutor.cli.terminal.screen import Screen
from tutor.cli.terminal.verdicts import Verdicts
from tutor.errors import TutorError
from tutor.evaluation.doubts import Doubt, Group
from tutor.markup import plain
from tutor.matching.verdict import Label
from tutor.text import counted

WORDINGS_SHOWN = 4

_LABELS = {"y": Label.CORRECT, "p": Label.PARTIAL, "n": Label.IRRELEVANT, "w": Label.CONTRADICTORY}
_FOR_EXPECTATION = {"y": "yes", "p": "partly", "n": "not mentioned", "w": "wrong"}
_FOR_MISCONCEPTION = {"y": "yes", "n": "no"}
_ALWAYS = {"s": "skip", "u": "undo", "q": "quit"}
_WORDS = ("yes", "no", "partly", "wrong", "skip", "undo", "quit", "misconception")
_JUDGED = {
    Label.CORRECT: "says it",
    Label.PARTIAL: "says part of it",
    Label.IRRELEVANT: "does not mention it",
    Label.CONTRADICTORY: "contradicts it",
    Label.NON_DOMAIN: "is no attempt",
}


class Review:
    def __init__(self, verdicts: Verdicts, screen: Screen) -> None:
        self.verdicts, self.screen = verdicts, screen
        self._piped = None if sys.stdin.isatty() else _piped_keys()

    def run(self, items: Sequence[Doubt | Group]) -> None:
        """Until the items or the keys run out. Every verdict is already saved when the next is asked for."""
        decided: list[int] = []
        at = 0
        while at < len(items):
            item = items[at]
            self.screen.show()
            self.screen.title(f"{at + 1} of {len(items)}")
            key = self._ask(self._show_doubt(item) if isinstance(item, Doubt) else self._show_group(item))
            if key == "q":
                return
            if key == "u":
                at = self._undo(decided, at)
                continue
            if key != "s":
                self._record(item, key)
                decided.append(at)
            at += 1

    def _show_doubt(self, doubt: Doubt) -> Mapping[str, str]:
        finding = doubt.finding
        judged = f"The answer {_JUDGED[finding.label]} ({finding.confidence:.0%} sure)."
        rows = [
            ("Question", plain(doubt.question.ask)),
            ("Misconception" if finding.misconception else "Expected", plain(doubt.claim.text)),
            ("Answer", doubt.answer + f"  ({doubt.times} times)" * (doubt.times > 1)),
            ("Tutor", judged + " The student said that it was missed." * doubt.disputed),
        ]
        self.screen.columns(rows, "dim")
        self.screen.show(f"Does the answer {'hold this misconception' if finding.misconception else 'say this'}?")
        return _FOR_MISCONCEPTION if finding.misconception else _FOR_EXPECTATION

    def _show_group(self, group: Group) -> Mapping[str, str]:
        expected = {str(number): plain(one.text) for number, one in enumerate(group.question.expectations[:9], start=1)}
        rows = [("Question", plain(group.question.ask)), *((f"Expected {key}", text) for key, text in expected.items())]
        self.screen.columns([*rows, *(("Answer", text) for text in group.answers[:WORDINGS_SHOWN])], "dim")
        self.screen.show(f"This came up in {counted(len(group.conversations), 'conversation')} and matched nothing.")
        return {"m": "add as a misconception", **{key: f"right for {key}" for key in expected}}

    def _record(self, item: Doubt | Group, key: str) -> None:
        if isinstance(item, Doubt):
            self.verdicts.add_example(item.question, item.claim, item.answer, _LABELS[key])
        elif key == "m":
            self.verdicts.add_misconception(item.question, item.answers[:WORDINGS_SHOWN])
            self.screen.note("Added. Give it a 'correction' in the file." if self.verdicts.editor else "Added.")
        else:
            expectation = item.question.expectations[int(key) - 1]
            self.verdicts.add_example(item.question, expectation, item.answers[0], Label.CORRECT)

    def _undo(self, decided: list[int], at: int) -> int:
        """Take back the last verdict, and give the place of its item."""
        if not decided:
            self.screen.note("There is nothing to undo.")
            return at
        self.verdicts.undo()
        return decided.pop()

    def _ask(self, verdicts: Mapping[str, str]) -> str:
        choices = {**verdicts, **_ALWAYS}
        self.screen.show("  ".join(f"[{key}] {meaning}" for key, meaning in choices.items()))
        while (key := next(self._piped, "q") if self._piped else typer.getchar().lower()) not in choices:
            if self._piped:  # going on would give every later verdict to the wrong answer
                raise TutorError(f"{key!r} is not a verdict here. Use one of: {', '.join(choices)}.")
        self.screen.note(f"> {choices[key]}")
        return key


def _piped_keys() -> Iterator[str]:
    for line in sys.stdin.buffer:
        for word in line.decode(errors="replace").lower().split():
            yield from word[0] if word in _WORDS else word
