"""`tutor lessons`: the lessons that are published in the server's database."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import say
from tutor.cli.record import DatabaseOption, command_group, find_teacher, pick, reading, show, writing
from tutor.errors import TutorError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from tutor.school.editing.drafts import Heading

app = typer.Typer()
group = command_group(app, "lessons", "Publish a lesson to a running server, or fetch one from it.")
LessonArgument = Annotated[str, typer.Argument(metavar="LESSON", help="Its name or its number.")]


@group.command("list")
def list_lessons(database: DatabaseOption = None) -> None:
    """List the lessons that the database knows."""
    from tutor.school.teaching import lessons

    with reading(database) as connection:
        every = lessons.every(connection)
    rows = ((one.id, one.name, one.title, len(one.questions), "yes" if one.published else "") for one in every)
    show(("Number", "Name", "Title", "Questions", "Published"), rows, "There are none yet.")


@group.command()
def publish(
    file: Annotated[Path, typer.Argument(help="A lesson's YAML file, or a sheet of questions and answers.")],
    replace: Annotated[str, typer.Option(metavar="LESSON", help="Make it the next version of this lesson.")] = "",
    teacher: Annotated[str, typer.Option(metavar="NAME", help="Whose it is. By default, everyone's.")] = "",
    database: DatabaseOption = None,
) -> None:
    """Serve a lesson at once, with no restart. Teachers can then edit it in the console."""
    from tutor.authoring.load import load_curriculum
    from tutor.school.editing import drafts, starting

    start = starting.copy_of(load_curriculum(file))
    with writing(database) as connection:
        owner = find_teacher(connection, teacher).id if teacher else None
        if replace:
            draft = _draft_of(connection, replace)
            if draft.changed:
                raise TutorError(f"{replace} has changes in the console that would be lost. Publish it there first.")
            drafts.fill(connection, id := draft.id, start.content, start.files)
        else:
            id = drafts.create(connection, owner, start.content, start.files)
            drafts.share(connection, id, owner is None)
        lesson = drafts.publish(connection, id, owner)
    say(f"Published as {lesson.name}.")


@group.command()
def download(
    lesson: LessonArgument,
    folder: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="A new folder to write it in.")],
    database: DatabaseOption = None,
) -> None:
    """Write out a lesson's published version as YAML, with its reading and pictures."""
    from tutor.curriculum.schema import FILE_NAME
    from tutor.curriculum.write import to_yaml
    from tutor.files import replacing
    from tutor.school.editing.starting import portable
    from tutor.school.teaching import lessons

    if folder.exists():
        raise TutorError(f"{folder} exists already. Name a new folder.")
    with reading(database) as connection:
        found = pick("lesson", lesson, [one for one in lessons.every(connection) if one.version])
        curriculum, files = portable(lessons.content(connection, found.version or 0))
    for name, content in (files | {FILE_NAME: to_yaml(curriculum).encode()}).items():
        with replacing(folder / name) as scratch:
            scratch.write_bytes(content)
    say(f"Saved {folder / FILE_NAME}.")


@group.command()
def withdraw(lesson: LessonArgument, database: DatabaseOption = None) -> None:
    """Stop serving a published lesson. Students' work is kept."""
    from tutor.school.editing import drafts

    with writing(database) as connection:
        drafts.remove(connection, _draft_of(connection, lesson).id)
    say(f"Withdrew {lesson}.")


def _draft_of(connection: "Connection", given: str) -> "Heading":
    from tutor.school.editing import drafts
    from tutor.school.teaching import lessons

    written = {one.lesson: one for one in drafts.every(connection)}
    return written[pick("published lesson", given, [one for one in lessons.every(connection) if one.id in written]).id]
