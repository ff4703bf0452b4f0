"""`tutor teachers`: who may sign in to the console."""

from typing import Annotated

import typer

from tutor.cli.console import say
from tutor.cli.record import USUAL_SITE, DatabaseOption, SiteOption, command_group, find_teacher, reading, show, writing

app = typer.Typer()
group = command_group(app, "teachers", "Invite teachers to the console, or end their sign-ins.")
TeacherArgument = Annotated[str, typer.Argument(metavar="TEACHER", help="Their name or their number.")]


@group.command("list")
def list_teachers(database: DatabaseOption = None) -> None:
    """List the teachers."""
    from tutor.school.people import teachers

    with reading(database) as connection:
        rows = [
            (one.id, one.name, "yes" if one.admin else "", len(teachers.sign_ins(connection, one.id)))
            for one in teachers.every(connection)
        ]
    show(
        ("Number", "Name", "Administrator", "Sign-ins"),
        rows,
        "There are none yet. Add one with `tutor teachers invite`.",
    )


@group.command()
def invite(
    name: str,
    admin: Annotated[bool, typer.Option("--admin", help="Let them manage teachers too.")] = False,
    site: SiteOption = USUAL_SITE,
    database: DatabaseOption = None,
) -> None:
    """Print a link by which a new teacher chooses a password. It works once, within 7 days."""
    from tutor.school.people import teachers

    with writing(database) as connection:
        secret = teachers.invite(connection, name, admin)
    say(site.rstrip("/") + teachers.welcome_link(secret))


@group.command()
def reset(teacher: TeacherArgument, site: SiteOption = USUAL_SITE, database: DatabaseOption = None) -> None:
    """Print a link for a teacher who has lost their password. It works once, within 12 hours."""
    from tutor.school.people import teachers

    with writing(database) as connection:
        secret = teachers.reset_link(connection, find_teacher(connection, teacher).id)
    say(site.rstrip("/") + teachers.welcome_link(secret))


@group.command()
def sign_out(teacher: TeacherArgument, database: DatabaseOption = None) -> None:
    """End a teacher's sign-ins on every device."""
    from tutor.school.people import teachers

    with writing(database) as connection:
        found = find_teacher(connection, teacher)
        teachers.end(connection, *teachers.sign_ins(connection, found.id))
    say(f"{found.name} is signed out everywhere.")


@group.command()
def remove(teacher: TeacherArgument, database: DatabaseOption = None) -> None:
    """Remove a teacher. Classes and lessons that were theirs alone pass to the administrators."""
    from tutor.school.people import teachers

    with writing(database) as connection:
        found = find_teacher(connection, teacher)
        teachers.remove(connection, found.id)
    say(f"Removed {found.name}.")
