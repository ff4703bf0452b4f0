"""The console's page on which an administrator registers course sites."""

from typing import Annotated

from fastapi import Form, Response

from tutor.errors import TutorError
from tutor.server import lti
from tutor.server.lti import gradebook, sites
from tutor.server.lti.protocol import registration
from tutor.server.settings import is_loopback
from tutor.server.teacher.access import Admin, Id, console_router
from tutor.server.teacher.pages import go, page, part

router = console_router()
PATH = "/course-sites"
Text = Annotated[str, Form()]


@router.get(PATH)
def list_sites(visit: Admin) -> Response:
    with visit.school.db.reading() as connection:
        found = [(site, gradebook.backlog(connection, site.id)) for site in sites.every(connection)]
    url = visit.request.url
    address = f"{url.scheme if is_loopback(url.hostname or '') else 'https'}://{url.netloc}"
    return page(visit, "server/lti/templates/sites.html", sites=found, address=address, ours=lti.addresses(address))


@router.post(f"{PATH}/invite")
def invite_site(visit: Admin, address: Text, name: Text = "") -> Response:
    with visit.school.db.writing() as connection:
        link = registration.invite(connection, name, address)
    return part(visit, "server/lti/templates/invitation.html", link=link)


@router.post(PATH)
def add_site(
    visit: Admin,
    address: Text,
    issuer: Text,
    client_id: Text,
    deployment: Text,
    login_url: Text,
    token_url: Text,
    keys_url: Text,
    name: Text = "",
) -> Response:
    if not (deployments := deployment.replace(",", " ").split()):
        raise TutorError("The deployment id is empty. Copy it from the course site.")
    with visit.school.db.writing() as connection:
        given = sites.Site(name, address, issuer, client_id, deployments, login_url, token_url, keys_url)
        site = sites.save(connection, given)
    return go(PATH, f"Registered {site.name}.")


@router.post(f"{PATH}/retry")
def retry_marks(visit: Admin) -> Response:
    with visit.school.db.writing() as connection:
        gradebook.retry_now(connection)
    return go(PATH, "The marks will be sent within a few seconds.")


@router.post(PATH + "/{id}/remove")
def remove_site(visit: Admin, id: Id) -> Response:
    with visit.school.db.writing() as connection:
        site = sites.remove(connection, id)
    return go(PATH, f"Removed {site.name}.")
