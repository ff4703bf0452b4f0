"""`tutor check`: a curriculum's errors, and then its faults of teaching."""

from typing import Annotated

import typer

from tutor.cli.console import progress, say, say_error
from tutor.cli.options import MatcherOption, ReaderOption, ThresholdOption
from tutor.errors import TutorError
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher
from tutor.text import counted

app = typer.Typer()


def _print_schema(wanted: bool) -> None:
    if wanted:
        from tutor.curriculum.json_schema import json_schema

        print(json_schema(), end="")
        raise typer.Exit


@app.command()
def check(
    curricula: Annotated[list[str], typer.Argument(metavar="CURRICULUM...", help="Files, or bundled names.")],
    strict: Annotated[bool, typer.Option("--strict", help="Exit with status 1 if there is any warning.")] = False,
    matcher: MatcherOption = DEFAULT_MATCHER,
    threshold: ThresholdOption = None,
    reader: ReaderOption = None,
    schema: Annotated[
        bool, typer.Option("--schema", is_eager=True, callback=_print_schema, help="Print the JSON Schema for editors.")
    ] = False,
) -> None:
    """Find a curriculum's errors, and rehearse it to find what would teach badly."""
    check_matcher(matcher, threshold)
    status = 0
    for name in curricula:
        try:
            warnings = _check_one(name, matcher, threshold, reader)
        except TutorError as error:
            say_error(str(error))
            status = 2
        else:
            status = max(status, int(strict and warnings > 0))
    raise typer.Exit(status)


def _check_one(name: str, matcher: str, threshold: float | None, reader: str | None) -> int:
    """Print a curriculum's warnings, and count them."""
    from tutor.authoring.check.faults import find_faults
    from tutor.curriculum.document import read_document
    from tutor.curriculum.editor import find_yaml
    from tutor.curriculum.load import validate
    from tutor.dialogue.course import Course

    path = find_yaml(name)
    document = read_document(path)
    course = Course(validate(document, path), matcher, threshold, reader)
    judge = course.matcher
    with progress() as bar:
        task = bar.add_task("Rehearsing", total=len(course.questions))
        faults = list(find_faults(course.curriculum, judge, lambda done: bar.update(task, completed=done)))
    for line, fault in sorted(((document.line(*one.place), one) for one in faults), key=lambda pair: pair[0]):
        say(f"{path}:{line}: warning: {fault.message} [{fault.rule}]")
    size = counted(len(course.questions), "question")
    say(f"{name}: {size}, no errors, {counted(len(faults), 'warning') if faults else 'no warnings'}.")
    return len(faults)
