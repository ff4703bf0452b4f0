"""The tables for course sites, which `server.lti` uses. A change here needs a revision in `migrations/versions`."""

from sqlalchemy import JSON, Column, ForeignKeyConstraint, Integer, Table, Text, UniqueConstraint

from tutor.school.storage.tables import (
    Hash,
    Time,
    Words,
    assignments,
    classes,
    identities,
    metadata,
    numbered,
    owned_by,
    required,
    teachers,
)

lti_keys = numbered("tutor_lti_keys", required("private", Text), required("public", Text))  # the tutor's own, as PEM
lti_sites = numbered(  # see `server.lti.sites.Site`
    "tutor_lti_sites",
    *(required(name, Words) for name in ("name", "tutor_url", "issuer", "client_id")),
    required("deployments", JSON),
    *(required(name, Words) for name in ("login_url", "token_url", "keys_url", "audience")),
    UniqueConstraint("issuer", "client_id"),
)
lti_tickets = Table(
    "tutor_lti_tickets",
    metadata,
    Column("id", Hash, primary_key=True),  # the hash of a secret
    required("facts", JSON),
    required("expires", Time, index=True),
)
lti_teachers = Table(
    "tutor_lti_teachers",
    metadata,
    Column("issuer", Words, primary_key=True),
    Column("subject", Words, primary_key=True),
    owned_by("teacher", teachers),
)
lti_activities = numbered(
    "tutor_lti_activities",
    owned_by("site", lti_sites),
    owned_by("class_id", classes),
    required("resource", Words),  # the site's id for it
    required("choice", JSON),  # the site's parameters, from which the assignment was made
    owned_by("assignment", assignments),
    UniqueConstraint("site", "class_id", "resource"),
)
lti_scores = numbered(  # it hangs on the student's identity, so it follows a merge and goes with an erasure
    "tutor_lti_scores",
    owned_by("activity", lti_activities),
    required("issuer", Words),
    required("subject", Words),
    required("class_id", Integer),
    required("column", Words),  # its address in the site's gradebook
    required("sent_mark", Integer, default=0),  # the id and the revision of the mark that last arrived
    required("sent_revision", Integer, default=0),
    required("due", Time),  # nothing is sent before this
    required("failures", Integer, default=0),  # in a row
    required("fault", Text, default=""),
    ForeignKeyConstraint(["issuer", "subject", "class_id"], list(identities.primary_key), ondelete="CASCADE"),
    UniqueConstraint("activity", "subject"),
)
