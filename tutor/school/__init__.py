"""The record of who learned what. The terminal, the page, the APIs and the reports all read and write it here.

Its functions take a connection from `Database.reading` or `Database.writing`, so several can share a transaction.
Importing this module loads no database library.
"""

import os

from tutor.files import data_dir


def default_database() -> str:
    return os.environ.get("TUTOR_DATABASE") or str(data_dir() / "tutor.db")
