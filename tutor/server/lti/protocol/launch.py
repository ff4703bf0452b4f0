"""Signing in from a course site: the login that it starts, and the signed launch that ends it.

PyJWT checks the launch. The LTI library's own check needs cookies, and lets a launch be used twice.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any, Final, Literal, Self
from urllib.parse import urlencode

import jwt
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from tutor.chat.history import fingerprint
from tutor.errors import TutorError
from tutor.school.storage.database import Database
from tutor.server.lti import LAUNCH, sites, tickets
from tutor.server.lti.protocol.keys import key_of
from tutor.server.lti.sites import Site, secure_url

SCORE_SCOPE: Final = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
_CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
_IN_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"  # a role in the school at large opens nothing
_LOGIN_LASTS = timedelta(minutes=10)
_CLOCK_SKEW_SECONDS = 60
_AGAIN = "Go back to your course, and open the activity again."
_TELL_ADMIN = "Tell whoever runs the tutor's server."

Id = Annotated[str, Field(min_length=1, max_length=255, pattern=r"^[^\x00]*$")]
Url = Annotated[str, AfterValidator(lambda url: secure_url(url, "course site's address for answers"))]


class _Claim(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Place(_Claim):
    """A course, or an activity in one."""

    id: Id
    title: str | None = None
    label: str | None = None


class Gradebook(_Claim):
    scope: list[str] = []
    lineitem: Url | None = None  # the activity's column


class DeepLinking(_Claim):
    deep_link_return_url: Url
    data: Any = None


class Claims(_Claim):
    sub: Id
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    preferred_username: str | None = None
    version: Literal["1.3.0"] = Field(validation_alias=f"{_CLAIM}version")
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(validation_alias=f"{_CLAIM}message_type")
    deployment: Id = Field(validation_alias=f"{_CLAIM}deployment_id")
    roles: list[str] = Field(validation_alias=f"{_CLAIM}roles")
    course: Place | None = Field(None, validation_alias=f"{_CLAIM}context")
    activity: Place | None = Field(None, validation_alias=f"{_CLAIM}resource_link")
    custom: dict[str, Any] | None = Field(None, validation_alias=f"{_CLAIM}custom")
    gradebook: Gradebook | None = Field(None, validation_alias="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint")
    deep_linking: DeepLinking | None = Field(
        None, validation_alias="https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
    )

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind == "LtiResourceLinkRequest":
            self.deep_linking = None
        if not (self.activity if self.kind == "LtiResourceLinkRequest" else self.deep_linking):
            raise ValueError("it names no activity")
        return self

    @property
    def person(self) -> str:
        """Their name; empty if the site keeps names to itself."""
        parts = " ".join(filter(None, [self.given_name, self.family_name]))
        return self.name or parts or self.preferred_username or ""

    @property
    def teaches(self) -> bool:
        return bool({"Instructor", f"{_IN_COURSE}Instructor", f"{_IN_COURSE}Administrator"} & set(self.roles))

    @property
    def learns(self) -> bool:
        return bool({"Learner", f"{_IN_COURSE}Learner"} & set(self.roles)) and not self.teaches

    @property
    def column(self) -> str | None:
        """Where this person's mark goes, if the site takes one."""
        book = self.gradebook
        return book.lineitem if book and SCORE_SCOPE in book.scope and self.learns else None


@dataclass(frozen=True)
class Launch:
    site: Site
    claims: Claims


def begin_login(database: Database, issuer: str, client_id: str, hints: dict[str, str]) -> tuple[str, str]:
    """The login's state, and the address at the course site to which the browser goes next."""
    with database.reading() as connection:
        found = sites.matching(connection, issuer, client_id)
    if len(found) != 1:
        fault = "did not say which of its registrations it means" if found else "is not registered with the tutor"
        raise TutorError(f"This course site {fault} (issuer {issuer!r}, client id {client_id!r}). {_TELL_ADMIN}")
    [site] = found
    with database.writing() as connection:
        state = tickets.issue(connection, "login", {"site": site.id}, _LOGIN_LASTS)
    query = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}
    query |= {"client_id": site.client_id, "redirect_uri": site.tutor_url + LAUNCH, "state": state}
    query |= {"nonce": _nonce(state), **hints}
    return state, f"{site.login_url}{'&' if '?' in site.login_url else '?'}{urlencode(query)}"


def accept_launch(database: Database, state: str, id_token: str) -> Launch:
    """The launch that answers a login, if the site that was asked has signed it. A login is answered only once."""
    with database.writing() as connection:
        login = tickets.use(connection, "login", state)
        site = sites.get(connection, login["site"]) if login else None
    if site is None:
        raise TutorError(f"This sign-in has been used already, or has expired. {_AGAIN}")
    signed = _verified(site, id_token)
    if signed["nonce"] != _nonce(state):
        raise TutorError(f"The course site's answer belongs to another sign-in. {_AGAIN}")
    try:
        claims = Claims.model_validate(signed)
    except ValidationError as error:
        first = error.errors()[0]
        fault = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
        raise TutorError(f"The course site sent a launch that the tutor cannot use: {fault}. {_TELL_ADMIN}") from error
    if site.deployments and claims.deployment not in site.deployments:
        raise TutorError(f"The course site's deployment {claims.deployment!r} is not registered. {_TELL_ADMIN}")
    return Launch(site, claims)


def _nonce(state: str) -> str:
    return fingerprint("nonce", state)


def _verified(site: Site, id_token: str) -> dict[str, Any]:
    try:
        claims: dict[str, Any] = jwt.decode(
            id_token,
            key_of(site, jwt.get_unverified_header(id_token).get("kid")),
            algorithms=["RS256", "RS384", "RS512"],
            audience=site.client_id,
            issuer=site.issuer,
            leeway=_CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "iat", "nonce", "sub"], "verify_sub": False},  # some send a number
        )
        if claims.get("azp", site.client_id) != site.client_id:
            raise jwt.InvalidAudienceError("It was made for another tool")
    except jwt.ExpiredSignatureError as error:
        raise TutorError(f"The course site's launch has expired. {_AGAIN}") from error
    except jwt.PyJWTError as error:
        raise TutorError(f"The launch is refused: {error}. {_TELL_ADMIN}") from error
    return claims
