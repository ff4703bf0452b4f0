"""What the student types: edited lines at a terminal, plain ones from a pipe."""

import io
import os
import sys
from functools import cached_property
from typing import TYPE_CHECKING

from tutor.cli.terminal.screen import Screen
from tutor.dialogue.understanding.listening import MAX_TURN_CHARACTERS

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession


class Keyboard:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._lines = sys.stdin or io.StringIO()  # a closed standard input is None
        self.live = self._lines.isatty() and screen.console.file.isatty()
        if isinstance(self._lines, io.TextIOWrapper):
            self._lines.reconfigure(errors="replace")

    def read(self, prompt: str) -> str:
        """One turn. Raises EOFError when there are no more."""
        if self.live:
            return self.editor.prompt([("bold ansicyan", prompt)])
        line = rest = self._lines.readline(MAX_TURN_CHARACTERS + 2)
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):  # the tutor will refuse a line this long, so its tail is not kept
            rest = self._lines.readline(io.DEFAULT_BUFFER_SIZE)
        line = line.rstrip("\r\n").removeprefix("\ufeff")
        self._screen.echo(line)
        return line

    @cached_property
    def editor(self) -> "PromptSession[str]":
        """Its history lasts for the sitting and is never saved."""
        from prompt_toolkit import PromptSession

        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")  # only a menu or a toolbar needs the cursor's position
        return PromptSession()
