"""The tables behind the teacher's console. A change here needs a revision in `migrations/versions`."""

from sqlalchemy import JSON, Boolean, Column, Integer, LargeBinary, String, Table, Text

from tutor.school.storage.tables import (
    Hash,
    Time,
    Words,
    lessons,
    mentions,
    metadata,
    numbered,
    owned_by,
    required,
    teachers,
)

passwords = Table(
    "tutor_passwords",
    metadata,
    owned_by("teacher", teachers, primary_key=True),
    required("login", Words, unique=True),  # the teacher's name, in lower case
    required("hash", Text),
)
teacher_keys = numbered(
    "tutor_teacher_keys",
    required("hash", Hash, unique=True),
    required("kind", String(16)),  # a `teachers.Kind`
    owned_by("teacher", teachers, nullable=True),  # none for an invitation
    required("admin", Boolean),  # what an invitation makes of whoever accepts it
    required("note", Words),  # whom an invitation is for, or the browser that is signed in
    required("created", Time),
    required("expires", Time),
)
drafts = numbered(
    "tutor_drafts",
    mentions("teacher", teachers),
    mentions("lesson", lessons, unique=True),  # none until it is first published
    required("folder", Hash, unique=True),  # where its files are unpacked
    required("title", Words),
    required("shared", Boolean, default=False),  # with the teachers who sign in by password
    required("changed", Boolean),  # since it was last published
    required("updated", Time),
    required("notes", JSON),  # what was left out or guessed in making it
    required("clashes", JSON),  # see `merge.Clash`
    required("content", JSON),  # see `editing.content`
)
files = Table(  # a draft's reading and pictures. None is ever changed, so earlier versions keep theirs.
    "tutor_files",
    metadata,
    owned_by("draft", drafts, primary_key=True),
    Column("name", Words, primary_key=True),
    required("content", LargeBinary),
)
jobs = numbered(
    "tutor_jobs",
    owned_by("teacher", teachers, index=True),
    required("kind", String(16)),  # a `jobs.Kind`
    required("title", Words),
    required("done", Integer),
    required("total", Integer),
    required("finished", Boolean),
    required("failure", Words),
    required("created", Time),
    required("updated", Time),
    required("result", JSON),
)
