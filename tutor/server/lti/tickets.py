"""Secrets that stand for a few facts until they expire or are used. They do the job of cookies, on any server."""

import secrets
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from tutor.chat.history import fingerprint
from tutor.school.storage.lti_tables import lti_tickets
from tutor.school.transcript import now

Facts = dict[str, Any]


def issue(connection: Connection, purpose: str, facts: Facts, lasts: timedelta) -> str:
    ticket = secrets.token_urlsafe(24)
    connection.execute(lti_tickets.delete().where(lti_tickets.c.expires < now()))
    connection.execute(lti_tickets.insert().values(id=fingerprint(purpose, ticket), facts=facts, expires=now(lasts)))
    return ticket


def read(connection: Connection, purpose: str, ticket: str) -> Facts | None:
    facts: Facts | None = connection.scalar(select(lti_tickets.c.facts).where(_is_live(purpose, ticket)))
    return facts


def use(connection: Connection, purpose: str, ticket: str) -> Facts | None:
    """As `read`, but only once: of two requests at the same moment, one gets None."""
    used = lti_tickets.delete().where(_is_live(purpose, ticket)).returning(lti_tickets.c.facts)
    facts: Facts | None = connection.scalar(used)
    return facts


def _is_live(purpose: str, ticket: str) -> ColumnElement[bool]:
    return (lti_tickets.c.id == fingerprint(purpose, ticket)) & (lti_tickets.c.expires > now())
