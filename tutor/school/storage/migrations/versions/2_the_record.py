"""Format 2: classes, students, lessons, and the record of their work."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = None


def upgrade() -> None:
    op.execute("CREATE TABLE IF NOT EXISTS tutor_schema (version INTEGER NOT NULL PRIMARY KEY)")
    op.execute("DELETE FROM tutor_schema")
    op.execute("INSERT INTO tutor_schema VALUES (2)")
    op.create_table(
        "tutor_classes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("link", sa.String(64), nullable=False),
        sa.Column("joinable", sa.Boolean(), nullable=False),
        sa.Column("issuer", sa.Text()),
        sa.Column("subject", sa.Text()),
        sa.Column("created", sa.String(32), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("issuer", "subject"),
        sa.UniqueConstraint("link"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tutor_teachers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("admin", sa.Boolean(), nullable=False),
        sa.Column("created", sa.String(32), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tutor_class_teachers",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("teacher", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["tutor_classes.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["teacher"], ["tutor_teachers.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("class_id", "teacher"),
    )
    op.create_table(
        "tutor_jobs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("teacher", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("done", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("failure", sa.Text(), nullable=False),
        sa.Column("created", sa.String(32), nullable=False),
        sa.Column("updated", sa.String(32), nullable=False),
        sa.Column("result", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["teacher"], ["tutor_teachers.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_jobs_teacher", "tutor_jobs", ["teacher"])
    op.create_table(
        "tutor_lessons",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("questions", sa.JSON(), nullable=False),
        sa.Column("version", sa.Integer()),
        sa.Column("published", sa.Boolean(), nullable=False),
        sa.Column("teacher", sa.Integer()),
        sa.ForeignKeyConstraint(["teacher"], ["tutor_teachers.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("source"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_lessons_name", "tutor_lessons", ["name"])
    op.create_table(
        "tutor_passwords",
        sa.Column("teacher", sa.Integer(), nullable=False),
        sa.Column("login", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["teacher"], ["tutor_teachers.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("teacher"),
        sa.UniqueConstraint("login"),
    )
    op.create_table(
        "tutor_students",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("code", sa.String(64), nullable=False),
        sa.Column("created", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["tutor_classes.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("code"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_students_class_id", "tutor_students", ["class_id"])
    op.create_table(
        "tutor_teacher_keys",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("hash", sa.String(64), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("teacher", sa.Integer()),
        sa.Column("admin", sa.Boolean(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("created", sa.String(32), nullable=False),
        sa.Column("expires", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["teacher"], ["tutor_teachers.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tutor_assignments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("questions", sa.JSON(), nullable=False),
        sa.Column("due", sa.String(10)),
        sa.Column("created", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["tutor_classes.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_assignments_class_id", "tutor_assignments", ["class_id"])
    op.create_table(
        "tutor_drafts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("teacher", sa.Integer()),
        sa.Column("lesson", sa.Integer()),
        sa.Column("folder", sa.String(64), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("shared", sa.Boolean(), nullable=False),
        sa.Column("changed", sa.Boolean(), nullable=False),
        sa.Column("updated", sa.String(32), nullable=False),
        sa.Column("notes", sa.JSON(), nullable=False),
        sa.Column("clashes", sa.JSON(), nullable=False),
        sa.Column("content", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["teacher"], ["tutor_teachers.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("folder"),
        sa.UniqueConstraint("lesson"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tutor_ideas",
        sa.Column("student", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("wording", sa.Text(), nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("credit", sa.Double(), nullable=False),
        sa.Column("hints", sa.Integer(), nullable=False),
        sa.Column("prompts", sa.Integer(), nullable=False),
        sa.Column("attempt", sa.String(64), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("at", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student"], ["tutor_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("student", "lesson", "question", "id"),
    )
    op.create_table(
        "tutor_identities",
        sa.Column("issuer", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("student", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["tutor_classes.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student"], ["tutor_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("issuer", "subject", "class_id"),
    )
    op.create_index("ix_tutor_identities_student", "tutor_identities", ["student"])
    op.create_table(
        "tutor_misconceptions",
        sa.Column("student", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("wording", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("attempt", sa.String(64), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("at", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student"], ["tutor_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("student", "lesson", "question", "id"),
    )
    op.create_table(
        "tutor_results",
        sa.Column("student", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("ask", sa.Text(), nullable=False),
        sa.Column("credit", sa.Double(), nullable=False),
        sa.Column("done", sa.Boolean(), nullable=False),
        sa.Column("due", sa.String(32)),
        sa.Column("seen", sa.Integer(), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("attempt", sa.String(64), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("at", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student"], ["tutor_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("student", "lesson", "question"),
    )
    op.create_table(
        "tutor_rulings",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer()),
        sa.Column("teacher", sa.Integer()),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("misconception", sa.Boolean(), nullable=False),
        sa.Column("claim", sa.Text(), nullable=False),
        sa.Column("wording", sa.Text(), nullable=False),
        sa.Column("correction", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("answer_key", sa.String(64), nullable=False),
        sa.Column("label", sa.String(16)),
        sa.Column("teaches", sa.Boolean(), nullable=False),
        sa.Column("at", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["tutor_classes.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["teacher"], ["tutor_teachers.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_rulings_answer_key", "tutor_rulings", ["answer_key"])
    op.create_index("ix_tutor_rulings_lesson", "tutor_rulings", ["lesson"])
    op.create_table(
        "tutor_sign_ins",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("student", sa.Integer(), nullable=False),
        sa.Column("expires", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["student"], ["tutor_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_tutor_sign_ins_student", "tutor_sign_ins", ["student"])
    op.create_table(
        "tutor_versions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("teacher", sa.Integer()),
        sa.Column("created", sa.String(32), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["teacher"], ["tutor_teachers.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_versions_digest", "tutor_versions", ["digest"])
    op.create_index("ix_tutor_versions_lesson", "tutor_versions", ["lesson"])
    op.create_table(
        "tutor_attempts",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("student", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer()),
        sa.Column("assignment", sa.Integer()),
        sa.Column("questions", sa.JSON(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("started", sa.String(32), nullable=False),
        sa.Column("updated", sa.String(32), nullable=False),
        sa.Column("question", sa.Text()),
        sa.Column("done", sa.Boolean(), nullable=False),
        sa.Column("stuck", sa.Integer(), nullable=False),
        sa.Column("family", sa.String(64), nullable=False),
        sa.Column("replaced", sa.Boolean(), nullable=False),
        sa.Column("history", sa.String(64)),
        sa.Column("header", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["assignment"], ["tutor_assignments.id"], ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student"], ["tutor_students.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["version"], ["tutor_versions.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_tutor_attempts_assignment", "tutor_attempts", ["assignment"])
    op.create_index("ix_tutor_attempts_family", "tutor_attempts", ["family"])
    op.create_index("ix_tutor_attempts_history", "tutor_attempts", ["history"])
    op.create_index("ix_tutor_attempts_lesson", "tutor_attempts", ["lesson"])
    op.create_index("ix_tutor_attempts_student", "tutor_attempts", ["student", "lesson"])
    op.create_index("ix_tutor_attempts_updated", "tutor_attempts", ["updated"])
    op.create_table(
        "tutor_files",
        sa.Column("draft", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["draft"], ["tutor_drafts.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("draft", "name"),
    )
    op.create_table(
        "tutor_marks",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("student", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("assignment", sa.Integer()),
        sa.Column("credit", sa.Double(), nullable=False),
        sa.Column("done", sa.Integer(), nullable=False),
        sa.Column("questions", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("changed", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["assignment"], ["tutor_assignments.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student"], ["tutor_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_marks_assignment", "tutor_marks", ["assignment"])
    op.create_index("ix_tutor_marks_student", "tutor_marks", ["student", "lesson"])
    op.create_table(
        "tutor_entries",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("attempt", sa.String(64), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("at", sa.String(32), nullable=False),
        sa.Column("question", sa.Text()),
        sa.Column("answer_key", sa.String(64)),
        sa.Column("confidence", sa.Double()),
        sa.Column("history", sa.String(64)),
        sa.Column("reply", sa.String(64)),
        sa.Column("version", sa.String(64)),
        sa.Column("history_lost", sa.Boolean()),
        sa.Column("snapshot", sa.Text()),
        sa.Column("entry", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["attempt"], ["tutor_attempts.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("attempt", "number"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_entries_answer_key", "tutor_entries", ["answer_key"])
    op.create_index("ix_tutor_entries_history", "tutor_entries", ["history"])
    op.create_index("ix_tutor_entries_reply", "tutor_entries", ["reply"])
    op.create_table(
        "tutor_flags",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("student", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("attempt", sa.String(64)),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("claim", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("at", sa.String(32), nullable=False),
        sa.Column("handled", sa.String(32)),
        sa.Column("handled_by", sa.Integer()),
        sa.Column("alerted", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["attempt"], ["tutor_attempts.id"], ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["handled_by"], ["tutor_teachers.id"], ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["lesson"], ["tutor_lessons.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student"], ["tutor_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_flags_attempt", "tutor_flags", ["attempt"])
    op.create_index("ix_tutor_flags_handled", "tutor_flags", ["handled"])
    op.create_index("ix_tutor_flags_student", "tutor_flags", ["student"])
    op.create_table(
        "tutor_transcript_files",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("attempt", sa.String(64)),
        sa.ForeignKeyConstraint(["attempt"], ["tutor_attempts.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tutor_transcript_files_attempt", "tutor_transcript_files", ["attempt"])
