"""`tutor review`: a teacher grades the answers that the tutor was least sure of."""

from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.errors import TutorError
from tutor.text import counted

if TYPE_CHECKING:
    from tutor.cli.terminal.screen import Screen
    from tutor.cli.terminal.verdicts import Verdicts
    from tutor.curriculum.schema import Curriculum
    from tutor.school.storage.database import Database

app = typer.Typer()


@app.command()
def review(
    curriculum: Annotated[str, typer.Argument(help="A bundled name, or a file, which gets the verdicts as examples.")],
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
    """Grade the answers that the tutor was least sure of. That corrects the marks, and the tutor learns from it.

    One key a verdict: y yes, p partly, n not mentioned, w wrong, s skip, u undo, q quit. Keys may be piped in.
    """
    from tutor.cli.terminal.screen import Screen
    from tutor.cli.terminal.verdicts import Verdicts
    from tutor.school.intake.sources import opened, own_record

    verdicts, screen = Verdicts(curriculum), Screen()
    with ExitStack() as stack:
        databases = stack.enter_context(opened(sources or (), screen.note))
        # Rulings on transcripts stay in this machine's record, where a report on those files finds them.
        lasting = [stack.enter_context(own_record()) if db.is_temporary else db for db in databases]
        taught = verdicts.keep_in(list({db.place: db for db in lasting}.values()))
        _hold(taught, databases, verdicts, screen, limit, groups)


def _hold(
    curriculum: "Curriculum",
    databases: "list[Database]",
    verdicts: "Verdicts",
    screen: "Screen",
    limit: int,
    groups: int,
) -> None:
    from tutor.cli.terminal.reviewing import Review
    from tutor.curriculum.resources import space_for
    from tutor.evaluation.doubts import Doubts
    from tutor.school.intake.sources import conversations

    found = Doubts(curriculum, conversations(databases))
    if not found.answers:
        raise TutorError(
            f"These conversations have no answers to {curriculum.name}. Name the transcripts or database that do."
        )
    doubts, frequent = found.least_sure()[:limit], found.frequent_unmatched(space_for(curriculum))[:groups]
    screen.show(f"Read {counted(found.answers, 'answer')}. {counted(len(doubts), 'verdict')} to check.")
    if frequent:
        screen.show("After those, these candidate misconceptions:")
        screen.columns([(f"{len(group.conversations)} ×", group.answers[0]) for group in frequent])
    try:
        with suppress(KeyboardInterrupt, EOFError):
            Review(verdicts, screen).run([*doubts, *frequent])
    finally:
        screen.show()
        also = f", and in {verdicts.editor.path}" if verdicts.editor else ""
        screen.note(f"Saved {counted(len(verdicts.history), 'verdict')} in the record of marks{also}.")
