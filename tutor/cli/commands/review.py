"""`tutor review`: a teacher grades the answers that the tutor was least sure of."""

from contextlib import suppress
from typing import Annotated

import typer

from tutor.errors import TutorError
from tutor.text import counted

app = typer.Typer()


@app.command()
def review(
    curriculum: Annotated[str, typer.Argument(help="The curriculum's file, which gets the verdicts as examples.")],
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SOURCE]...",
            help="Transcripts, folders of them, or the server's database. By default, what chat and serve have kept.",
        ),
    ] = None,
    limit: Annotated[int, typer.Option(min=0, help="How many answers to show.")] = 20,
    groups: Annotated[int, typer.Option(min=0, help="How many groups of frequent unmatched answers to show.")] = 5,
) -> None:
    """Grade the answers that the tutor was least sure of, so that it learns from them.

    One key a verdict: y yes, p partly, n not mentioned, w wrong, s skip, u undo, q quit. Keys may be piped in.
    """
    from tutor.cli.terminal.reviewing import Review
    from tutor.cli.terminal.screen import Screen
    from tutor.curriculum.editor import Editor
    from tutor.curriculum.resources import space_for
    from tutor.evaluation.doubts import Doubts
    from tutor.server.sources import read_conversations

    editor, screen = Editor(curriculum), Screen()
    found = Doubts(editor.curriculum, read_conversations(sources or ()))
    if not found.answers:
        raise TutorError(
            f"These conversations have no answers to {curriculum}. Name the transcripts or database that do."
        )
    doubts, frequent = found.least_sure()[:limit], found.frequent_unmatched(space_for(editor.curriculum))[:groups]
    screen.show(f"Read {counted(found.answers, 'answer')}. {counted(len(doubts), 'verdict')} to check.")
    if frequent:
        screen.show("After those, these candidate misconceptions:")
        screen.columns([(f"{len(group.conversations)} ×", group.answers[0]) for group in frequent])
    try:
        with suppress(KeyboardInterrupt, EOFError):
            Review(editor, screen).run([*doubts, *frequent])
    finally:
        screen.show()
        screen.note(f"Saved {counted(len(editor.history), 'verdict')} in {editor.path}.")
