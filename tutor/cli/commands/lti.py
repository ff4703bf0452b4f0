"""`tutor lti`: register the course sites that may launch the tutor."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import say
from tutor.school import default_database
from tutor.server import lti
from tutor.text import counted

if TYPE_CHECKING:
    from tutor.school.storage.database import Database

app = typer.Typer()
lti_app = typer.Typer(help="Let Moodle, Canvas or Open edX launch the tutor (LTI 1.3).", no_args_is_help=True)
app.add_typer(lti_app, name="lti")

DatabaseOption = Annotated[str | None, typer.Option("--database", metavar="PLACE", help="As for `tutor serve`.")]
Address = Annotated[str, typer.Option(metavar="URL", help="The tutor's own, such as https://tutor.example.org.")]
Name = Annotated[str, typer.Option(help="What to call the site.")]


@contextmanager
def _opened(place: str | None) -> Iterator["Database"]:
    lti.require()
    from tutor.school.storage.database import Database

    with Database(place or default_database()) as database:
        yield database


@lti_app.command()
def invite(address: Address, name: Name = "", database: DatabaseOption = None) -> None:
    """Make a link with which one site registers itself. Moodle and Canvas can."""
    with _opened(database) as opened, opened.writing() as connection:
        from tutor.server.lti.protocol import registration

        link = registration.invite(connection, name, address)
    say(f"Give this link to the site's administrator, and to nobody else. It works once, within a week.\n{link}")


@lti_app.command()
def addresses(address: Address) -> None:
    """Show what to type into a site that is registered by hand."""
    lti.require()
    from tutor.server.lti.sites import tutor_address

    for name, url in lti.addresses(tutor_address(address)).items():
        say(f"{name}: {url}")


@lti_app.command()
def add(
    address: Address,
    issuer: Annotated[str, typer.Option(metavar="URL", help="Moodle calls it the platform id.")],
    client_id: Annotated[str, typer.Option(metavar="ID", help="The site's id for the tutor.")],
    deployment: Annotated[list[str], typer.Option(metavar="ID", help="A deployment's id. May be repeated.")],
    login_url: Annotated[str, typer.Option(metavar="URL", help="Where the site takes authentication requests.")],
    token_url: Annotated[str, typer.Option(metavar="URL", help="Where it gives access tokens.")],
    keys_url: Annotated[str, typer.Option(metavar="URL", help="Its public keyset.")],
    name: Name = "",
    database: DatabaseOption = None,
) -> None:
    """Register a site by hand. The same issuer and client id again change its registration."""
    with _opened(database) as opened, opened.writing() as connection:
        from tutor.server.lti import sites

        given = sites.Site(name, address, issuer, client_id, deployment, login_url, token_url, keys_url)
        site = sites.save(connection, given)
    say(f"Registered {site.name} as site {site.id}.")


@lti_app.command("list")
def list_sites(database: DatabaseOption = None) -> None:
    """Show the registered sites, and the marks that wait to be sent to each."""
    with _opened(database) as opened, opened.reading() as connection:
        from tutor.server.lti import gradebook, sites

        found = [(site, gradebook.backlog(connection, site.id)) for site in sites.every(connection)]
    for site, backlog in found:
        say(f"{site.id}. {site.name}: issuer {site.issuer}, client id {site.client_id}")
        say(f"   Deployments: {', '.join(site.deployments) or 'any'}")
        say(f"   {counted(backlog.waiting, 'mark')} waiting{f', because {backlog.fault}' if backlog.fault else ''}.")
    if not found:
        say("No site is registered. Begin with `tutor lti invite` or `tutor lti add`.")


@lti_app.command()
def remove(
    site: Annotated[int, typer.Argument(help="Its number in `tutor lti list`.")], database: DatabaseOption = None
) -> None:
    """Stop a site's launches and marks. Its classes and their work stay."""
    with _opened(database) as opened, opened.writing() as connection:
        from tutor.server.lti import sites

        removed = sites.remove(connection, site)
    say(f"Removed {removed.name}.")


@lti_app.command()
def retry(database: DatabaseOption = None) -> None:
    """Have the server send waiting marks now, not at its next try."""
    with _opened(database) as opened, opened.writing() as connection:
        from tutor.server.lti import gradebook

        gradebook.retry_now(connection)
    say("The server will send them within a few seconds. `tutor lti list` shows what still waits.")
