"""`tutor segment`: show the propositions of a text."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from tutor.cli.console import console, table
from tutor.errors import TutorError

app = typer.Typer()


@app.command()
def segment(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="What a student wrote.")],
    question: Annotated[str, typer.Option(metavar="TEXT", help="The question that it answers, for its pronouns.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Show the subject, verb and object of each claim in a text."""
    from tutor.language.syntax import segmenting

    propositions = segmenting.segment(" ".join(text), question)
    if not propositions:
        raise TutorError('The text holds no claim. Try: tutor segment "RAM stores data and programs."')
    if as_json:
        for proposition in propositions:
            print(json.dumps(asdict(proposition)))
        return
    rows = [(p.link, p.subject, p.verb, p.object, "yes" if p.negated else "") for p in propositions]
    console().print(table(["Link", "Subject", "Verb", "Object", "Negated"], rows))
