"""What the reader and the writer agree on."""

import re
from pathlib import Path

from tutor.errors import TutorError

_FORMATS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv", ".txt": "tsv", ".xlsx": "xlsx"}
_LIKE_A_FORMULA = re.compile(r"['\s]*[=+@-]")
_SIGNED_NUMBER = re.compile(r"[+-]\d+(\.\d+)?")


def table_format(path: Path) -> str:
    """`jsonl`, `csv`, `tsv` or `xlsx`, by the file's extension."""
    if path.suffix.lower() not in _FORMATS:
        raise TutorError(f"{path} is not a kind of table that the tutor knows. Use a .csv, .tsv, .xlsx or .jsonl file.")
    return _FORMATS[path.suffix.lower()]


def unzipped_name(path: Path) -> Path:
    """Google Forms gives its responses as "Quiz.csv.zip", or "Quiz.csv (1).zip", which hold one CSV file."""
    return path.with_name(f"{path.stem.removesuffix('.csv')}.csv") if path.suffix.lower() == ".zip" else path


def guard(text: str) -> str:
    """Text that a spreadsheet will not run as a formula when it opens a CSV file."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def unguard(text: str) -> str:
    """The text that `guard` was given."""
    return text[1:] if text.startswith("'") and guard(text[1:]) == text else text
