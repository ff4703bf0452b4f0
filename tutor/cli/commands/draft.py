"""`tutor draft`: a curriculum from a teacher's files, drafted offline or written by a language model."""

import os
from collections.abc import Callable
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import console, printable, progress, say
from tutor.cli.options import ReaderOption
from tutor.errors import TutorError
from tutor.text import counted

if TYPE_CHECKING:
    from tutor.authoring.assistant.commission import Commission
    from tutor.authoring.draft import Draft
    from tutor.matching.verdict import Matcher

app = typer.Typer()

_MODEL = "With a language model"


@app.command()
def draft(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Questions with answers, notes, or both.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The YAML file to write. By default, FILE's name with .yaml.")
    ] = None,
    graded: Annotated[
        Path | None, typer.Option(help="An OpenTutor lesson's graded answers (exp_num, text, label).")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")] = False,
    brief: Annotated[
        bool, typer.Option("--brief", help="Print a brief to paste into any chat assistant.", rich_help_panel=_MODEL)
    ] = False,
    reply: Annotated[
        list[Path] | None,
        typer.Option(help="The assistant's reply, or - to paste it. Repeat for each part.", rich_help_panel=_MODEL),
    ] = None,
    endpoint: Annotated[
        str | None,
        typer.Option(metavar="URL", help="An OpenAI-compatible server to send the brief to.", rich_help_panel=_MODEL),
    ] = None,
    model: Annotated[str, typer.Option(metavar="NAME", help="The endpoint's model.", rich_help_panel=_MODEL)] = "",
    age: Annotated[int | None, typer.Option(help="The students' age in years.", rich_help_panel=_MODEL)] = None,
    count: Annotated[
        int | None, typer.Option(help="How many questions to write from notes: 8 by default.", rich_help_panel=_MODEL)
    ] = None,
    timeout: Annotated[
        float, typer.Option(help="Seconds to wait for each of the endpoint's replies.", rich_help_panel=_MODEL)
    ] = 300,
    max_tokens: Annotated[
        int | None, typer.Option(min=1, help="The longest reply to ask the endpoint for.", rich_help_panel=_MODEL)
    ] = None,
    reader: ReaderOption = None,
) -> None:
    """Turn questions with answers, or notes, into a curriculum."""
    from tutor.authoring import draft as drafting
    from tutor.authoring.importers.read import read_material

    ways = brief + bool(reply) + (endpoint is not None)
    if ways > 1:
        raise TutorError("Give only one of --brief, --reply and --endpoint.")
    if (model and endpoint is None) or (not ways and (age, count) != (None, None)):
        raise TutorError("--age and --count go with --brief or --endpoint, and --model with --endpoint. Add one.")
    material = read_material(files, graded)
    output = output or files[0].with_suffix(".yaml")
    if output.suffix.lower() not in (".yaml", ".yml"):
        raise TutorError(f"A curriculum is a YAML file, and {output} is not. Give a name that ends in .yaml.")
    if not ways:
        _protect(drafting.files_written(material, output), force)
        result = drafting.draft(material)
        result.save(output)
        _report(result, output)
        return

    from tutor.authoring.assistant.commission import Commission
    from tutor.authoring.assistant.workfile import WorkFile

    kept = WorkFile(files[0])
    commission = Commission(material, age, count, kept.work)
    if not reply and not commission.work.age:
        raise TutorError("The lesson is written for an age. Give the students' age in years, as in --age 14.")
    if brief:
        kept.save(commission)
        say(commission.brief())
        names = " ".join(quote(str(file)) for file in files)
        _tell(f"Paste that into a chat assistant. Save its reply, then run: tutor draft {names} --reply reply.txt")
        return
    _protect(drafting.files_written(material, output), force or kept.wrote(commission, output))
    if reply:
        _take_replies(commission, reply, reader, lambda: kept.save(commission, output))
        kept.save(commission, output)
    else:
        from tutor.authoring.assistant.endpoint import KEY_VARIABLE, Endpoint
        from tutor.authoring.assistant.writing import write_lesson

        server = Endpoint(endpoint or "", model, os.environ.get(KEY_VARIABLE, "").strip(), timeout, max_tokens)
        try:
            write_lesson(commission, server, _judge(commission, reader), _tell, lambda: kept.save(commission, output))
        except TutorError as error:
            saved = f" {output} has the {commission.accepted} finished so far; the same command goes on from there."
            raise TutorError(f"{error}{saved if commission.accepted else ''}") from error
        if not commission.accepted:
            raise TutorError(f"{model} gave nothing usable, so nothing is written. Try a larger model.")
        kept.save(commission, output)
    _conclude(commission, output, bool(reply))


def _protect(paths: list[Path], may_replace: bool) -> None:
    if not may_replace and (taken := next((path for path in paths if path.exists()), None)):
        raise TutorError(f"{taken} exists already. Choose another name with --output, or replace it with --force.")


def _judge(commission: "Commission", reader: str | None) -> "Matcher":
    from tutor.matching.registry import make_matcher

    return make_matcher(course_text=commission.course_text, reader=reader)


def _take_replies(commission: "Commission", parts: list[Path], reader: str | None, keep: Callable[[], None]) -> None:
    """`keep` is called after each question, so that an interruption loses none that is finished."""
    from tutor.authoring.assistant.reply import MAX_MB
    from tutor.cli.pasting import read_paste
    from tutor.files import read_text

    texts = [read_paste(MAX_MB) if part == Path("-") else read_text(part, MAX_MB) for part in parts]
    judge = _judge(commission, reader)
    with progress() as bar:
        task = bar.add_task("Rehearsing", total=None)

        def advance(done: int, total: int) -> None:
            keep()
            bar.update(task, completed=done, total=total)

        found = commission.take(texts, judge, advance)
    if not found:
        _tell("The reply holds no whole block for any of the questions. Did you copy all of it?")


def _conclude(commission: "Commission", output: Path, was_pasted: bool) -> None:
    """Say where the lesson stands, and exit with status 1 if it is unfinished. The follow-up alone is on stdout."""
    if commission.accepted:
        _report(commission.draft(), output, _tell)
    if unfinished := len(commission.unfinished):
        needs = f"{unfinished} of {counted(len(commission.assignments), 'question')} could be better."
        if was_pasted:
            _tell(f"{needs} Paste this follow-up into the same chat, and give its reply in the same way:\n")
            say(commission.follow_up())
        else:
            _tell(f"{needs} Run the same command again for another try at those.")
        raise typer.Exit(1)


def _report(result: "Draft", output: Path, show: Callable[[str], None] = say) -> None:
    for note in result.report:
        show(f"Note: {note}")
    questions = result.curriculum.questions
    sizes = counted(len(questions), "question"), counted(sum(len(one.expectations) for one in questions), "expectation")
    show(f"Wrote {output}: {', '.join(sizes)}. Read it over, then run: tutor check {quote(str(output))}")


def _tell(news: str) -> None:
    console(stderr=True).print(printable(news), soft_wrap=True)
