"""The course sites that may launch the tutor."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from urllib.parse import urlsplit

from sqlalchemy import ColumnElement, Connection, select

from tutor.errors import TutorError
from tutor.school.people.classes import tidy_name
from tutor.school.storage.database import lock
from tutor.school.storage.lti_tables import lti_sites
from tutor.server.settings import is_loopback, origin_of

MAX_FIELD_CHARACTERS = 2000


@dataclass(frozen=True)
class Site:
    name: str
    tutor_url: str  # the tutor's own address, as this site knows it
    issuer: str
    client_id: str
    deployments: Sequence[str]  # none if the site registered itself and did not say; any is then accepted
    login_url: str
    token_url: str
    keys_url: str
    audience: str = ""  # of a request for an access token, if not `token_url`
    id: int = 0

    @property
    def realm(self) -> str:
        """A key for the sites among which one user id always means one person.

        It leaves out the client id, because Open edX has one for each activity. It includes the host of the site's
        keys, because unrelated copies of Canvas share an issuer.
        """
        return f"lti {origin_of(self.keys_url)} {self.issuer}"


def secure_url(given: str, what: str) -> str:
    """An address that is fit to carry sign-ins and marks."""
    url = _field(given, what)
    try:
        parts = urlsplit(origin_of(url))
    except (TutorError, ValueError):
        parts = urlsplit("")
    if parts.scheme != "https" and not (parts.scheme == "http" and is_loopback(parts.hostname or "")):
        raise TutorError(f"The {what} must be a whole address that starts with https://, but it is {url!r}.")
    return url


def tutor_address(given: str) -> str:
    return origin_of(secure_url(given, "tutor's address"))


def save(connection: Connection, given: Site, may_change: bool = True) -> Site:
    """Register a site, or change the registration that has its issuer and client id."""
    site = replace(
        given,
        name=tidy_name(given.name) or _field(given.issuer, "issuer"),
        tutor_url=tutor_address(given.tutor_url),
        issuer=_field(given.issuer, "issuer"),
        client_id=_field(given.client_id, "client id"),
        deployments=[_field(one, "deployment id") for one in given.deployments],
        login_url=secure_url(given.login_url, "authentication URL"),
        token_url=secure_url(given.token_url, "access token URL"),
        keys_url=secure_url(given.keys_url, "public keyset URL"),
    )
    lock(connection, "course sites")
    row = {name: value for name, value in asdict(site).items() if name != "id"}
    for old in matching(connection, site.issuer, site.client_id):
        if not may_change:
            raise TutorError("A site with that issuer and client id is registered already. Remove it first.")
        connection.execute(lti_sites.update().filter_by(id=old.id).values(row))
        return replace(site, id=old.id)
    return replace(site, id=connection.execute(lti_sites.insert().values(row).returning(lti_sites.c.id)).scalar_one())


def remove(connection: Connection, id: int) -> Site:
    """Stop its launches and its marks. Its classes stay, and are found again if it is registered again."""
    site = get(connection, id)
    if site is None:
        raise TutorError(f"There is no course site number {id}. Look at the list of them again.")
    connection.execute(lti_sites.delete().where(lti_sites.c.id == id))
    return site


def get(connection: Connection, id: int) -> Site | None:
    return next((one for one in every(connection) if one.id == id), None)


def matching(connection: Connection, issuer: str, client_id: str = "") -> list[Site]:
    return [one for one in every(connection, lti_sites.c.issuer == issuer) if client_id in ("", one.client_id)]


def every(connection: Connection, *conditions: ColumnElement[bool]) -> list[Site]:
    query = select(*(lti_sites.c[field.name] for field in fields(Site))).where(*conditions)
    return [Site(*row) for row in connection.execute(query.order_by(lti_sites.c.id))]


def _field(given: str, what: str) -> str:
    value = given.strip()
    if not (value and value.isprintable() and len(value) <= MAX_FIELD_CHARACTERS):
        raise TutorError(f"The {what} is empty, too long or not one line. Copy it again from the course site.")
    return value
