"""The database's tables. A change here needs a revision in `migrations/versions`.

Times are text in UTC, as `transcript.now` writes them, so they sort.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)

from tutor.text import encodable

metadata = MetaData()
Hash, Time = String(64), String(32)


class Words(TypeDecorator[str]):
    """Text that people typed. No database takes half a surrogate pair, and PostgreSQL takes no NUL."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and encodable(value).replace("\0", "")


def numbered(name: str, *parts: Any) -> Table:
    """A table whose rows have a rising `id` that is never used twice."""
    return Table(name, metadata, Column("id", Integer, primary_key=True), *parts, sqlite_autoincrement=True)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def owned_by(name: str, table: Table, nullable: bool = False, **options: Any) -> Column[Any]:
    """A column that names another row, and whose own row is deleted with that one."""
    return Column(name, ForeignKey(table.c.id, ondelete="CASCADE"), nullable=nullable, **options)


def mentions(name: str, table: Table, **options: Any) -> Column[Any]:
    """A column that names another row, and is emptied when that one is deleted."""
    return Column(name, ForeignKey(table.c.id, ondelete="SET NULL"), **options)


# People

teachers = numbered(
    "tutor_teachers",
    required("name", Words),
    required("admin", Boolean, default=False),  # also teaches the classes that have no teacher
    required("created", Time),
)
classes = numbered(
    "tutor_classes",
    required("name", Words),
    required("link", Hash, unique=True),  # the secret in the link by which students join
    required("joinable", Boolean, default=True),  # otherwise a student needs a code from the roster
    Column("issuer", Words),  # who made it, if not a teacher: a course site, or the tutor itself
    Column("subject", Words),  # the issuer's id for it
    required("created", Time),
    UniqueConstraint("issuer", "subject"),
)
class_teachers = Table(
    "tutor_class_teachers",
    metadata,
    owned_by("class_id", classes, primary_key=True),
    owned_by("teacher", teachers, primary_key=True),
)
students = numbered(
    "tutor_students",
    owned_by("class_id", classes, index=True),
    required("name", Words),
    required("code", Hash, unique=True),
    required("created", Time),
)
identities = Table(  # how others know a student
    "tutor_identities",
    metadata,
    Column("issuer", Words, primary_key=True),
    Column("subject", Words, primary_key=True),
    owned_by("class_id", classes, primary_key=True),
    owned_by("student", students, index=True),
)
sign_ins = Table(
    "tutor_sign_ins",
    metadata,
    Column("id", Hash, primary_key=True),  # the hash of the key that a browser holds
    owned_by("student", students, index=True),
    required("expires", Time),
)

# Teaching

lessons = numbered(
    "tutor_lessons",
    required("name", Words, index=True),
    required("source", Words, unique=True),  # a bundled name or a path; its reading is found from there
    required("title", Words),
    required("questions", JSON),  # each question's id and wording, in order
    Column("version", Integer),  # the current one; none if the lesson is known only from conversations
    required("published", Boolean, default=False),  # by a teacher, so it is served without being named
    mentions("teacher", teachers),
)
versions = numbered(
    "tutor_versions",
    owned_by("lesson", lessons, index=True),
    required("digest", Hash, index=True),
    mentions("teacher", teachers),
    required("created", Time),
    required("content", Text),  # the curriculum, as JSON
)
assignments = numbered(
    "tutor_assignments",
    owned_by("class_id", classes, index=True),
    owned_by("lesson", lessons),
    required("title", Words),
    required("questions", JSON),  # their ids
    Column("due", String(10)),  # a day
    required("created", Time),
)
rulings = numbered(
    "tutor_rulings",
    owned_by("lesson", lessons, index=True),
    owned_by("class_id", classes, nullable=True),  # none for every class
    mentions("teacher", teachers),
    required("question", Words),
    required("misconception", Boolean),  # otherwise the claim is an expectation
    required("claim", Words),  # its id
    required("wording", Words),  # the claim's; the ruling lapses if this changes
    required("correction", Words, default=""),  # for a misconception that the lesson lacks
    required("answer", Words),
    required("answer_key", Hash, index=True),
    Column("label", String(16)),  # none withdraws the earlier rulings
    required("teaches", Boolean),  # the answer makes sense alone, so the judge learns from it
    required("at", Time),
)

# The record

attempts = Table(
    "tutor_attempts",
    metadata,
    Column("id", Hash, primary_key=True),
    owned_by("student", students),
    owned_by("lesson", lessons, index=True),
    mentions("version", versions),  # none if it began on a version that the database never held
    mentions("assignment", assignments, index=True),
    required("questions", JSON),  # the ids of those that were set; one sitting may ask only some
    required("length", Integer),  # in turns, with the opening
    required("started", Time),
    required("updated", Time, index=True),
    Column("question", Words),  # the one in hand; none once all are closed
    required("done", Boolean, default=False),  # it ended, or the student left
    required("stuck", Integer, default=0),  # turns on this question since the student last earned credit
    required("family", Hash, index=True),  # shared by a conversation and its edited copies
    required("replaced", Boolean, default=False),  # by an edited copy
    Column("history", Hash, index=True),  # its last turn's
    required("header", Text),  # a transcript's first line
    Index("ix_tutor_attempts_student", "student", "lesson"),
)
entries = numbered(
    "tutor_entries",
    owned_by("attempt", attempts),
    required("number", Integer),  # the opening is 0
    required("at", Time),
    Column("question", Words),  # the one that was answered
    Column("answer_key", Hash, index=True),  # the same for the same answer; none if nothing was judged
    Column("confidence", Double),  # of the least sure verdict
    # Only from a chat front-end: see `chat.messages.Step`.
    Column("history", Hash, index=True),
    Column("reply", Hash, index=True),
    Column("version", Hash),
    Column("history_lost", Boolean),
    Column("snapshot", Text),  # see `standing.Snapshot`
    required("entry", Text),  # a transcript's line
    UniqueConstraint("attempt", "number"),
)
files = numbered(  # the terminal's transcripts
    "tutor_transcript_files",
    required("path", Words),
    mentions("attempt", attempts, index=True),
)
flags = numbered(
    "tutor_flags",
    owned_by("student", students, index=True),
    owned_by("lesson", lessons),
    mentions("attempt", attempts, index=True),  # a flag outlives its conversation
    required("number", Integer),
    required("kind", String(16)),
    required("question", Words),  # its wording
    required("claim", Words),  # the wording of the expectation that is disputed
    required("words", Words),
    required("at", Time),
    Column("handled", Time, index=True),
    mentions("handled_by", teachers),
    required("alerted", Boolean, default=False),
)

# Derived from the record by `marks.refresh`, and written nowhere else


def _per_question(name: str, *parts: Any) -> Table:
    return Table(
        name,
        metadata,
        owned_by("student", students, primary_key=True),
        owned_by("lesson", lessons, primary_key=True),
        Column("question", Words, primary_key=True),
        *parts,
        required("attempt", Hash),  # with `number`, the turn that decided it
        required("number", Integer),
        required("at", Time),
    )


results = _per_question(
    "tutor_results",
    required("ask", Words),  # as the student saw it, like every wording below
    required("credit", Double),
    required("done", Boolean),
    Column("due", Time),  # for revision
    required("seen", Integer),  # the id of the latest turn on it
    required("result", Text),  # a `Result`, as JSON
)
ideas = _per_question(
    "tutor_ideas",
    Column("id", Words, primary_key=True),
    required("place", Integer),
    required("wording", Words),
    required("outcome", String(16)),
    required("credit", Double),
    required("hints", Integer),
    required("prompts", Integer),
)
misconceptions = _per_question(
    "tutor_misconceptions",
    Column("id", Words, primary_key=True),
    required("wording", Words),
    required("words", Words),  # the student's
)
marks = numbered(
    "tutor_marks",
    owned_by("student", students),
    owned_by("lesson", lessons),
    owned_by("assignment", assignments, nullable=True, index=True),  # none for all that was set in the lesson
    required("credit", Double),
    required("done", Integer),
    required("questions", Integer),
    required("revision", Integer),  # rises whenever the three above change
    required("changed", Time),
    Index("ix_tutor_marks_student", "student", "lesson"),
)
