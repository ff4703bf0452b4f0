"""Format 3: the course sites that launch the tutor, and the marks that are owed to them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _numbered("tutor_lti_keys", *_texts("private", "public"))
    _numbered(
        "tutor_lti_sites",
        *_texts("name", "tutor_url", "issuer", "client_id", "login_url", "token_url", "keys_url", "audience"),
        sa.Column("deployments", sa.JSON(), nullable=False),
        sa.UniqueConstraint("issuer", "client_id"),
    )
    op.create_table(
        "tutor_lti_tickets",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("facts", sa.JSON(), nullable=False),
        sa.Column("expires", sa.String(32), nullable=False, index=True),
    )
    op.create_table(
        "tutor_lti_teachers",
        *_texts("issuer", "subject"),
        _owned_by("teacher", "tutor_teachers"),
        sa.PrimaryKeyConstraint("issuer", "subject"),
    )
    _numbered(
        "tutor_lti_activities",
        _owned_by("site", "tutor_lti_sites"),
        _owned_by("class_id", "tutor_classes"),
        *_texts("resource"),
        sa.Column("choice", sa.JSON(), nullable=False),
        _owned_by("assignment", "tutor_assignments"),
        sa.UniqueConstraint("site", "class_id", "resource"),
    )
    identity = ["issuer", "subject", "class_id"]
    counts = "class_id", "sent_mark", "sent_revision", "failures"
    _numbered(
        "tutor_lti_scores",
        _owned_by("activity", "tutor_lti_activities"),
        *_texts("issuer", "subject", "column", "fault"),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in counts),
        sa.Column("due", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(identity, [f"tutor_identities.{name}" for name in identity], ondelete="CASCADE"),
        sa.UniqueConstraint("activity", "subject"),
    )


def _numbered(name: str, *parts: Any) -> None:
    op.create_table(name, sa.Column("id", sa.Integer(), primary_key=True), *parts, sqlite_autoincrement=True)


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def _owned_by(name: str, table: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False)
