"""`tutor classes`: rosters, assignments, the live view and the gradebook."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.console import printable, say
from tutor.cli.record import (
    USUAL_SITE,
    ClassArgument,
    DatabaseOption,
    SiteOption,
    command_group,
    day,
    find_class,
    find_teacher,
    pick,
    reading,
    save_table,
    show,
    writing,
)
from tutor.errors import TutorError
from tutor.text import counted

app = typer.Typer()
group = command_group(app, "classes", "Make classes, set their work and read their marks.")
TeacherOption = Annotated[str, typer.Option(metavar="NAME", help="A teacher's name or number.")]
OutputOption = Annotated[Path | None, typer.Option("--output", "-o", help="Write .csv, .xlsx or .jsonl.")]


@group.command("list")
def list_classes(site: SiteOption = USUAL_SITE, database: DatabaseOption = None) -> None:
    """List the classes, each with its link."""
    from tutor.school.people import classes
    from tutor.school.reports.live import head_counts

    with reading(database) as connection:
        every = classes.taught_by(connection)
        counts = head_counts(connection, [one.id for one in every])
    rows = ((one.id, one.name, counts[one.id][0], site.rstrip("/") + classes.student_link(one)) for one in every)
    show(("Number", "Class", "Students", "Link"), rows, "There are none yet. Make one with `tutor classes create`.")


@group.command()
def create(
    name: str, teacher: TeacherOption = "", site: SiteOption = USUAL_SITE, database: DatabaseOption = None
) -> None:
    """Make a class. With no teacher, it is the administrators'."""
    from tutor.school.people import classes

    with writing(database) as connection:
        made = classes.create(connection, name, find_teacher(connection, teacher).id if teacher else None)
    say(f"{made.name} is class {made.id}. Students join at {site.rstrip('/')}{classes.student_link(made)}")


@group.command()
def change(
    class_name: ClassArgument,
    name: Annotated[str, typer.Option(help="Its new name.")] = "",
    joinable: Annotated[
        bool | None, typer.Option("--open/--closed", help="Whether anyone with the link can join.")
    ] = None,
    add_teacher: TeacherOption = "",
    remove_teacher: TeacherOption = "",
    database: DatabaseOption = None,
) -> None:
    """Rename a class, close it to newcomers, or change who teaches it."""
    from tutor.school.people import classes, teachers

    with writing(database) as connection:
        found = find_class(connection, class_name)
        classes.rename(connection, found.id, name or found.name)
        classes.set_joinable(connection, found.id, found.joinable if joinable is None else joinable)
        if add_teacher:
            classes.share(connection, found.id, find_teacher(connection, add_teacher).id)
        if remove_teacher:
            teachers.leave_class(connection, find_teacher(connection, remove_teacher).id, found.id)
    say("Saved.")


@group.command()
def delete(
    class_name: ClassArgument,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Delete a class, and erase its students and all their work for good."""
    from tutor.school.intake.sources import own_record
    from tutor.school.people.roster import remove_class

    with own_record(database) as db:
        with db.reading() as connection:
            found = find_class(connection, class_name)
        if not yes:
            typer.confirm(f"Delete {printable(found.name)}, with all its students and their work?", abort=True)
        remove_class(db, found.id)
    say(f"Deleted {found.name}.")


@group.command()
def roster(
    class_name: ClassArgument,
    add: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Names to add: a .txt file, or a table with a Name column.")
    ] = None,
    output: OutputOption = None,
    database: DatabaseOption = None,
) -> None:
    """List a class's students with their personal codes."""
    from tutor.school.people import roster, students

    with writing(database) as connection:
        found = find_class(connection, class_name)
        if add:
            say(f"Added {counted(len(roster.add(connection, found.id, roster.read_names(add))[0]), 'student')}.")
        rows = [
            {"Number": one.id, "Name": one.label, "Code": one.code} for one in students.roster(connection, found.id)
        ]
    if output:
        save_table(output, ("Number", "Name", "Code"), rows)
    else:
        show(
            ("Number", "Name", "Code"), (row.values() for row in rows), "It has no students. Add them with --add FILE."
        )


@group.command()
def assign(
    class_name: ClassArgument,
    lesson: Annotated[str, typer.Argument(help="A bundled lesson, or one in `tutor lessons list`.")],
    questions: Annotated[str, typer.Option(metavar="1,3-5", help="Which to set. All of them by default.")] = "",
    due: Annotated[str, typer.Option(metavar="YYYY-MM-DD", help="Later work still counts.")] = "",
    title: Annotated[str, typer.Option(help="By default, the lesson's.")] = "",
    replace: Annotated[int | None, typer.Option(metavar="NUMBER", help="Change this assignment instead.")] = None,
    site: SiteOption = USUAL_SITE,
    database: DatabaseOption = None,
) -> None:
    """Set a lesson's questions for a class, and print the link to them."""
    from tutor.authoring.load import load_curriculum
    from tutor.curriculum.load import bundled_names
    from tutor.school.people.classes import student_link
    from tutor.school.sitting import numbered
    from tutor.school.teaching import assignments, lessons

    with writing(database) as connection:
        found = find_class(connection, class_name)
        if lesson in bundled_names():
            chosen = lessons.register(connection, load_curriculum(lesson))
        else:
            chosen = pick("lesson", lesson, lessons.every(connection))
        asked = numbered(questions, list(chosen.questions)) if questions else None
        if replace is None:
            id = assignments.create(connection, found.id, chosen, asked, day(due), title).id
        elif (replace, chosen.id) in ((one.id, one.lesson) for one in assignments.of_class(connection, found.id)):
            assignments.change(connection, id := replace, chosen, asked, day(due), title)
        else:
            raise TutorError(
                f"{found.name} has no assignment {replace} in that lesson. See `tutor classes assignments`."
            )
    say(f"Assignment {id} is set. Students open it at {site.rstrip('/')}{student_link(found, id)}")


@group.command("assignments")
def list_assignments(
    class_name: ClassArgument,
    remove: Annotated[int | None, typer.Option(metavar="NUMBER", help="Remove one. Students' work stays.")] = None,
    database: DatabaseOption = None,
) -> None:
    """List what a class has been set, and how many have finished it."""
    from tutor.school.reports.gradebook import Gradebook
    from tutor.school.teaching import assignments

    with writing(database) as connection:
        found = find_class(connection, class_name)
        if remove is not None:
            if remove not in (one.id for one in assignments.of_class(connection, found.id)):
                raise TutorError(f"{found.name} has no assignment {remove}. Leave out --remove to list them.")
            assignments.remove(connection, remove)
        book = Gradebook(connection, found.id)
    rows = (
        (one.id, one.title, len(one.questions), one.due, f"{book.summary(column).finished} of {len(book.students)}")
        for column in book.columns
        if (one := column.assignment)
    )
    show(("Number", "Title", "Questions", "Due", "Finished"), rows, "Nothing is set.")


@group.command()
def live(class_name: ClassArgument, database: DatabaseOption = None) -> None:
    """Show who is where just now, the stuck first."""
    from tutor.markup import plain
    from tutor.school.reports.live import seats

    with reading(database) as connection:
        rows = [
            (one.student.label, one.status, plain(one.ask))
            for one in seats(connection, find_class(connection, class_name).id)
        ]
    show(("Student", "Status", "Question"), rows, "It has no students.")


@group.command()
def gradebook(class_name: ClassArgument, output: OutputOption = None, database: DatabaseOption = None) -> None:
    """Show each student's mark on everything that was set."""
    from tutor.school.reports.gradebook import Gradebook

    with reading(database) as connection:
        book = Gradebook(connection, find_class(connection, class_name).id)
    if output:
        save_table(output, *book.table())
        return
    marks = {student: [book.mark(student, column) for column in book.columns] for student in book.students}
    rows = (
        [student.label, *(f"{mark.percent}% ({mark.done} of {mark.questions})" if mark else "" for mark in own)]
        for student, own in marks.items()
    )
    show(["Student", *(column.title for column in book.columns)], rows, "It has no students.")
