"""`tutor draft`: a curriculum from a sheet."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.console import say
from tutor.errors import TutorError
from tutor.text import counted

app = typer.Typer()


@app.command()
def draft(
    sheet: Annotated[
        Path, typer.Argument(help="Questions and ideal answers (.csv, .xlsx, Q:/A: .txt), or an OpenTutor .json.")
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The YAML file to write. By default, SHEET's name with .yaml.")
    ] = None,
    graded: Annotated[
        Path | None, typer.Option(help="An OpenTutor lesson's graded answers (exp_num, text, label).")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")] = False,
) -> None:
    """Turn questions with ideal answers into a curriculum."""
    from shlex import quote

    from tutor.authoring import draft as drafting
    from tutor.curriculum.write import to_yaml
    from tutor.files import write_text

    if sheet.is_dir():
        raise TutorError(f"{sheet} is a folder. Give the file that holds the questions.")
    output = output or sheet.with_suffix(".yaml")
    if output.suffix.lower() not in (".yaml", ".yml"):
        raise TutorError(f"A curriculum is a YAML file, and {output} is not. Give a name that ends in .yaml.")
    if output.exists() and not force:
        raise TutorError(f"{output} exists already. Choose another name with --output, or replace it with --force.")
    result = drafting.draft(sheet, graded)
    write_text(output, to_yaml(result.curriculum))
    for note in (*result.notes, *result.guesses):
        say(f"Note: {note}")
    questions = result.curriculum.questions
    sizes = counted(len(questions), "question"), counted(sum(len(one.expectations) for one in questions), "expectation")
    say(f"Wrote {output}: {', '.join(sizes)}. Read it over, then run: tutor check {quote(str(output))}")
