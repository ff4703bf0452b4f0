"""What the student sees."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from tutor.cli.console import console, printable
from tutor.dialogue.state import Kind
from tutor.dialogue.turn import Feedback, Move, Progress, Turn, paragraphs
from tutor.dialogue.wording.showing import ends_line

WIDEST = 100  # columns; longer lines are hard to read
_REQUESTS = (Kind.QUESTION, Kind.PUMP, Kind.HINT, Kind.PROMPT)
_COLOURS = {Feedback.POSITIVE: "green", Feedback.NEUTRAL_POSITIVE: "green", Feedback.NEGATIVE: "yellow"}


class Screen:
    def __init__(self) -> None:
        self.console = console()

    def show(self, content: RenderableType = "") -> None:
        self.console.print(content, width=min(self.console.width, WIDEST))

    def note(self, text: str) -> None:
        """A word from the program, not from the tutor. The terminal wraps it, so a path can be copied whole."""
        self.console.print(printable(text), style="dim", soft_wrap=True)

    def title(self, text: str) -> None:
        self.show(Text(printable(text), "bold"))

    def echo(self, typed: str) -> None:
        """Show a piped line, so that the output reads as a conversation."""
        self.console.print(f"You: {printable(typed)}", soft_wrap=True)

    def turn(self, turn: Turn) -> None:
        headed = False
        for moves in paragraphs(turn.moves):
            self.show()
            if moves[0].kind is Kind.TRANSITION and not headed:
                self.show(Text(_heading(turn.progress), "bold cyan"))
                headed = True
            if moves[0].kind is Kind.REPORT:
                self._report(moves[0].plain)
            else:
                self._speech(_paragraph(moves, turn.feedback))
        self.show()

    def columns(self, rows: Sequence[tuple[str, str]], style: str = "") -> None:
        """Short labels, each with text that wraps beside it."""
        grid = Table.grid(Column(justify="right", no_wrap=True, style=style), Column(overflow="fold"), padding=(0, 2))
        for row in rows:
            grid.add_row(*map(printable, row))
        self.show(grid)

    def _speech(self, text: Text) -> None:
        """In a pipe, a paragraph stays one line for whatever reads it."""
        if self.console.is_terminal:
            self.show(text)
        else:
            self.console.print(Text("Tutor: ") + text, soft_wrap=True)

    def _report(self, text: str) -> None:
        opening, *lines = text.splitlines()
        self._speech(Text(printable(opening)))
        if rows := [line.removeprefix("- ").partition(": ")[::2] for line in lines if line]:
            self.show()
            self.columns(rows, "bold")


def _heading(progress: Progress) -> str:
    return "Looking back" if progress.again else f"Question {progress.question} of {progress.questions}"


def _paragraph(moves: Sequence[Move], feedback: Feedback | None) -> Text:
    text = Text()
    for move in moves:
        text.append(_styled(move, feedback)).append("\n" if ends_line(move) else " ")
    text.rstrip()
    return text


def _styled(move: Move, feedback: Feedback | None) -> Text:
    colour = _COLOURS.get(feedback, "") if feedback and move.kind is Kind.FEEDBACK else ""
    return Text(printable(move.plain), "bold" if move.kind in _REQUESTS else colour)
