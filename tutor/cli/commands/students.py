"""`tutor students`: one student's record, their conversations, and flags."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import say
from tutor.cli.record import DatabaseOption, command_group, find_class, find_student, reading, saving, show, writing
from tutor.errors import TutorError
from tutor.matching.verdict import Label

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from tutor.school.record.attempts import Attempt

app = typer.Typer()
group = command_group(app, "students", "Read a student's work, overrule a verdict, or export or erase their data.")
StudentArgument = Annotated[str, typer.Argument(metavar="STUDENT", help="Their name, number or code.")]
ConversationArgument = Annotated[str, typer.Argument(metavar="CONVERSATION", help="As `tutor students show` lists it.")]
_SHORT_ID = 10  # characters


@group.command("show")
def show_student(student: StudentArgument, database: DatabaseOption = None) -> None:
    """Show a student's marks, and list their conversations."""
    from tutor.school.record import attempts
    from tutor.school.reports.gradebook import Gradebook
    from tutor.school.teaching import lessons

    with reading(database) as connection:
        found = find_student(connection, student)
        book, own = Gradebook(connection, found.class_id, found), attempts.of_student(connection, found.id)
        titles = {one.id: one.title for one in lessons.every(connection)}
    say(f"{found.label}: student {found.id}, code {found.code}")
    marks = ((column.title, mark) for column in book.columns if (mark := book.mark(found, column)))
    rows = ((title, f"{mark.percent}%", f"{mark.done} of {mark.questions}") for title, mark in marks)
    show(("Work", "Mark", "Done"), rows, "They have no mark yet.")
    listed = (
        (one.id[:_SHORT_ID], titles[one.lesson], one.updated[:16].replace("T", " "), one.length - 1) for one in own
    )
    show(("Conversation", "Lesson", "Last turn (UTC)", "Turns"), listed, "They have had no conversation.")


@group.command()
def conversation(id: ConversationArgument, database: DatabaseOption = None) -> None:
    """Show a conversation, with why the tutor decided as it did."""
    from tutor.markup import plain
    from tutor.school.reports.conversation import VERDICTS, read

    with reading(database) as connection:
        exchanges = read(connection, _attempt(connection, id))
    for exchange in exchanges:
        if exchange.said is not None:
            say(f"\nTurn {exchange.number}. Student: {exchange.said}")
            for one in exchange.judgements:
                ruled = f" A teacher ruled: {VERDICTS[one.ruling].lower()}." if one.ruling else ""
                kind = "Misconception" if one.misconception else "Expected"
                say(f"    {kind} [{one.claim}] {plain(one.wording)}\n      {one.verdict}. {plain(one.reasons)}{ruled}")
            say(f"    {'. '.join(exchange.steps)}.")
        say(f"Tutor: {exchange.turn.text}")


@group.command()
def overrule(
    id: ConversationArgument,
    turn: Annotated[int, typer.Argument(min=1, max=10**6, help="Its number in the conversation.")],
    claim: Annotated[str, typer.Argument(help="The name in brackets of the expected idea or the misconception.")],
    label: Annotated[Label | None, typer.Argument(help="Leave it out to withdraw a ruling.")] = None,
    misconception: Annotated[bool, typer.Option("--misconception", help="The claim is a misconception.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Say whether an answer stated a claim. It changes the mark, and the tutor learns from it."""
    from tutor.school.record import marks
    from tutor.school.teaching.rulings import rule_on_turn

    with writing(database) as connection:
        attempt = _attempt(connection, id)
        rule_on_turn(connection, attempt.id, turn, claim, label, misconception=misconception)
        mark = marks.of(connection, attempt.student, attempt.lesson, attempt.assignment)
    say(f"Saved. Their mark is {mark.percent if mark else 0}%.")


@group.command("flags")
def list_flags(
    handle: Annotated[
        int | None, typer.Option(metavar="NUMBER", min=1, max=2**31 - 1, help="Mark one as handled.")
    ] = None,
    reopen: Annotated[int | None, typer.Option(metavar="NUMBER", min=1, max=2**31 - 1, help="Undo that.")] = None,
    database: DatabaseOption = None,
) -> None:
    """List the distress flags and the disputes that nobody has handled."""
    from tutor.school.people import students
    from tutor.school.record import flags

    with writing(database) as connection:
        for number, change in ((handle, flags.handle), (reopen, flags.reopen)):
            if number and not flags.get(connection, number):
                raise TutorError(f"There is no flag {number}. Leave out the option to list them.")
            if number:
                change(connection, number)
        rows = [
            (one.id, one.kind, student.label, one.words, (one.attempt or "")[:_SHORT_ID], one.number)
            for one in flags.waiting(connection)
            if (student := students.get(connection, one.student))
        ]
    show(("Number", "Kind", "Student", "Words", "Conversation", "Turn"), rows, "Nothing is waiting.")


@group.command()
def change(
    student: StudentArgument,
    name: Annotated[str, typer.Option(help="Their new name.")] = "",
    move_to: Annotated[str, typer.Option(metavar="CLASS", help="Put them, with their work, in this class.")] = "",
    merge: Annotated[str, typer.Option(metavar="STUDENT", help="Give them this record's work, and remove it.")] = "",
    new_code: Annotated[bool, typer.Option("--new-code", help="Replace their code, and sign them out.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Rename or move a student, merge two records, or replace a code."""
    from tutor.school.people import students

    with writing(database) as connection:
        found = find_student(connection, student)
        if merge:
            students.merge(connection, found.id, find_student(connection, merge).id)
        if name:
            students.rename(connection, found.id, name)
        if move_to:
            students.move(connection, found.id, find_class(connection, move_to).id)
        code = students.new_code(connection, found.id) if new_code else ""
    say(f"Saved. Their code is now {code}." if code else "Saved.")


@group.command()
def export(
    student: StudentArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The JSON file to write.")],
    database: DatabaseOption = None,
) -> None:
    """Write out all that is held about a student."""
    from tutor.files import write_text
    from tutor.school.people import privacy

    if output.suffix.lower() != ".json":
        raise TutorError(f"The export is JSON, and {output} is not. Give a name that ends in .json.")
    with reading(database) as connection, saving(output):
        write_text(output, json.dumps(privacy.export(connection, find_student(connection, student).id), indent=1))


@group.command()
def erase(
    student: StudentArgument,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Remove a student and all their work for good."""
    from tutor.cli.console import printable
    from tutor.school.intake.sources import own_record
    from tutor.school.people import homework, privacy

    with own_record(database) as db:
        with db.reading() as connection:
            found = find_student(connection, student)
            named = homework.mentions(connection, found)
        if not yes:
            for one in (one for one in named if one.is_sure):
                say(f"This also removes {one.owner} from the homework {one.job.title}.")
            typer.confirm(f"Erase {printable(found.label)} (student {found.id}) and all their work?", abort=True)
        kept = privacy.erase(db, found.id)
    say(f"Erased {found.label}.")
    for one in kept:
        say(f"Kept {one.owner} in the homework {one.job.title}: it may be someone else. The console can remove it.")


def _attempt(connection: "Connection", start: str) -> "Attempt":
    from tutor.school.record import attempts
    from tutor.school.storage import tables

    found = (
        attempts.where(connection, tables.attempts.c.id.startswith(start, autoescape=True)) if start.isascii() else []
    )
    if len(found) != 1:
        raise TutorError(f"No one conversation begins {start!r}. Copy it from `tutor students show`.")
    return found[0]
