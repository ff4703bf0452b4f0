"""Alembic runs this file to apply revisions."""

from alembic import context

from tutor.school.storage.migrations import REVISION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=REVISION_TABLE)
context.run_migrations()
