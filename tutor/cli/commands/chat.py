"""`tutor chat`"""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.options import ReaderOption, ThresholdOption
from tutor.matching.registry import DEFAULT_MATCHER, MATCHERS

app = typer.Typer()


@app.command()
def chat(
    curriculum: Annotated[
        str | None,
        typer.Argument(help="A bundled name, a YAML file, or a sheet of questions. Leave it out for a menu."),
    ] = None,
    student: Annotated[str | None, typer.Option(metavar="NAME", help="Whose progress to keep.")] = None,
    code: Annotated[
        str | None, typer.Option("--code", metavar="CODE", help="A personal code from a class, in place of a name.")
    ] = None,
    questions: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many to ask in this sitting.  [default: 5]")
    ] = None,
    start: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Begin at this question, not where the last sitting ended.")
    ] = None,
    transcript: Annotated[Path | None, typer.Option(metavar="FILE", help="Add the conversation to this file.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Pick up a sitting that was not finished.")] = False,
    teacher: Annotated[bool, typer.Option("--teacher", help="Let /why show the expected answers.")] = False,
    matcher: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"One of {', '.join(MATCHERS)}.  [default: {DEFAULT_MATCHER}]")
    ] = None,
    threshold: ThresholdOption = None,
    reader: ReaderOption = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Varies the tutor's wording.")] = 0,
) -> None:
    """Be tutored in the terminal. Piped lines are read as the student's turns."""
    from tutor.cli.terminal.opening import Options, TerminalChat

    options = Options(
        curriculum, student, code, questions, start, transcript, resume, teacher, matcher, threshold, reader, seed
    )
    TerminalChat(options).run()
