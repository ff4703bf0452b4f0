"""Dynamic registration: a course site that was given an invitation sets itself up."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from sqlalchemy import Connection

from tutor.errors import TutorError
from tutor.school.storage.database import Database
from tutor.server.lti import KEYS, LAUNCH, LOGIN, REGISTER, sites, tickets
from tutor.server.lti.protocol.launch import SCORE_SCOPE
from tutor.server.lti.protocol.web import fetch_json
from tutor.server.lti.sites import Site, secure_url, tutor_address

_INVITATION_LASTS = timedelta(days=7)
_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_NO_INVITATION = "This registration link has been used, or has expired. Make a new one in the tutor's console."


class _Configuration(BaseModel):
    issuer: str
    registration_endpoint: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    authorization_server: str | None = None


class _Deployment(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    deployment_id: str | None = None


class _Registered(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    client_id: str
    tool: _Deployment = Field(_Deployment(), validation_alias=_TOOL)


def invite(connection: Connection, name: str, tutor_url: str) -> str:
    """A link with which one site can register. Whoever registers can vouch for teachers, so it is a secret."""
    facts = {"name": name, "tutor_url": tutor_address(tutor_url)}
    return f"{facts['tutor_url']}{REGISTER}/{tickets.issue(connection, 'invitation', facts, _INVITATION_LASTS)}"


def register(database: Database, invitation: str, configuration_url: str, token: str) -> Site:
    """Describe the tutor to the site, and keep what it answers. If that fails, the invitation can be used again."""
    with database.reading() as connection:
        invited = tickets.read(connection, "invitation", invitation)
    if invited is None:
        raise TutorError(_NO_INVITATION)
    if not configuration_url:
        raise TutorError("This link is for a course site to open. Paste it into the site's page for adding a tool.")
    try:
        url = secure_url(configuration_url, "course site's configuration URL")
        offered = _Configuration.model_validate(fetch_json(url, "the course site's configuration", token=token))
        url = secure_url(offered.registration_endpoint, "course site's registration URL")
        registered = _Registered.model_validate(fetch_json(url, "a registration", _tool(invited["tutor_url"]), token))
    except ValidationError as error:
        missing = error.errors()[0]["loc"] or ["content"]
        raise TutorError(f"The course site's answer has no usable {missing[0]}. Register it by hand.") from error
    site = Site(
        name=invited["name"],
        tutor_url=invited["tutor_url"],
        issuer=offered.issuer,
        client_id=registered.client_id,
        deployments=[registered.tool.deployment_id] if registered.tool.deployment_id else [],
        login_url=offered.authorization_endpoint,
        token_url=offered.token_endpoint,
        keys_url=offered.jwks_uri,
        audience=offered.authorization_server or "",
    )
    with database.writing() as connection:
        if tickets.use(connection, "invitation", invitation) is None:
            raise TutorError(_NO_INVITATION)
        return sites.save(connection, site, may_change=False)


def _tool(tutor_url: str) -> dict[str, Any]:
    choosing = {"type": "LtiDeepLinkingRequest", "target_link_uri": tutor_url + LAUNCH, "label": "Tutor lesson"}
    return {
        "application_type": "web",
        "client_name": "Tutor",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": tutor_url + LOGIN,
        "redirect_uris": [tutor_url + LAUNCH],
        "jwks_uri": tutor_url + KEYS,
        "scope": SCORE_SCOPE,
        _TOOL: {
            "domain": urlsplit(tutor_url).netloc,
            "target_link_uri": tutor_url + LAUNCH,
            "description": "Lessons in which students explain ideas in their own words.",
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "messages": [choosing | {"placements": ["assignment_selection", "link_selection"]}],
            "https://canvas.instructure.com/lti/privacy_level": "name_only",
        },
    }
