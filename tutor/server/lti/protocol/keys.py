"""The key with which the tutor signs, and the keys with which course sites do."""

import time
from typing import Any

import jwt
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration
from sqlalchemy import select

from tutor.errors import TutorError
from tutor.school.storage.database import Database, lock
from tutor.school.storage.lti_tables import lti_keys
from tutor.server.lti.protocol.web import fetch_json
from tutor.server.lti.sites import Site

_KEY_BITS = 2048
_REMEMBER_SECONDS = 600  # a key that a site withdraws is still believed for this long
_fetched: dict[str, tuple[float, dict[str | None, jwt.PyJWK]]] = {}


def public_key_set(database: Database) -> dict[str, Any]:
    return {"keys": [Registration.get_jwk(_own_keys(database)[1])]}


def signer_for(database: Database, site: Site) -> Registration:
    """What the LTI library needs in order to sign a message to a site."""
    private, public = _own_keys(database)
    signer = Registration().set_issuer(site.issuer).set_client_id(site.client_id)
    signer.set_auth_token_url(site.token_url).set_auth_audience(site.audience)
    return signer.set_tool_private_key(private).set_tool_public_key(public)


def key_of(site: Site, key_id: str | None) -> jwt.PyJWK:
    """A site's public key. Sites change keys, so an unknown id has them fetched again."""
    when, keys = _fetched.get(site.keys_url, (0.0, {}))
    if key_id not in keys or time.monotonic() - when > _REMEMBER_SECONDS:
        key_set = fetch_json(site.keys_url, "the course site's public keys")
        try:
            keys = {key.key_id: key for key in jwt.PyJWKSet.from_dict(key_set).keys}
        except (jwt.PyJWTError, AttributeError) as error:
            raise TutorError("The course site's public keyset URL holds no keys. Register the site again.") from error
        _fetched[site.keys_url] = time.monotonic(), keys
    if key_id not in keys:
        raise jwt.InvalidSignatureError("It is signed with a key that the course site does not list")
    return keys[key_id]


def _own_keys(database: Database) -> tuple[str, str]:
    """The private and the public one. They are in the database, so that every server has the same."""
    stored = select(*lti_keys.c["private", "public"])
    with database.reading() as connection:
        row = connection.execute(stored).first()
    if row is None:
        private, public = generate_key_pair(_KEY_BITS)
        with database.writing() as connection:
            lock(connection, "lti key")
            if not connection.execute(stored).first():
                connection.execute(lti_keys.insert().values(private=private, public=public))
            row = connection.execute(stored).one()
    return row.private, row.public
