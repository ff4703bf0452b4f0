"""People's ratings in a table's cells: numbers on any scale, or labels."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tutor.errors import TutorError, unknown
from tutor.matching.verdict import Label
from tutor.tables.row import Column, Row, heading_key

Rating = float | Label

SCORE = Column("score", ("rating", "grade", "mark", "marks", "points"), required=False)
LABEL = Column("label", ("verdict", "correct"), required=False)
RATINGS = Column("ratings", ("rater scores",), required=False)  # one cell with a list, or with names and ratings

_RATER = re.compile(
    r"(rater|reader|grader|marker|judge|annotator|human|teacher).*"
    r"|(.+_)?(score|rating|grade|mark|label)(_.+|[1-9])?"
)
_NO_RATER = re.compile(r"label3|(.*_)?(id|raw|max|maximum|out_of|total|avg|average|mean|level|scores)(_.*)?")
_MISSING = ("", "-", "–", "—", "?", "n/a", "na", "#n/a", "nan", "none", "null")
_WORDS = {**dict.fromkeys(("yes", "y", "true"), "correct"), **dict.fromkeys(("no", "n", "false"), "wrong")}


def spread_ratings(row: Row) -> Row:
    """The row with a column for each rater in its `ratings` cell."""
    given = row.cells.get("ratings")
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    if "ratings" not in row:
        return row
    named = given if isinstance(given, dict) else dict(enumerate(given if isinstance(given, list) else [given], 1))
    return replace(row, cells={**row.cells, **{heading_key(f"rater {who}"): one for who, one in named.items()}})


def rater_columns(rows: Sequence[Row], named: Sequence[str] = ()) -> list[str]:
    """The columns named; or else those that are headed like a rater's and hold ratings, not names or comments."""
    headings = list(dict.fromkeys(heading for row in rows for heading in row.cells))
    for name in named:
        if heading_key(name) not in headings:
            raise unknown(f"column in {rows[0].path} called", name, headings)
    if named:
        return list(dict.fromkeys(map(heading_key, named)))
    likely = (one for one in headings if _RATER.fullmatch(one) and not _NO_RATER.fullmatch(one))
    return [one for one in likely if one not in (SCORE.name, LABEL.name) and _holds_ratings(rows, one)]


def read_column(rows: Sequence[Row], column: str) -> list[Rating | None]:
    """Each row's rating, or None where it has none."""
    ratings = [_rating(row, column) for row in rows]
    given = [(row, rating) for row, rating in zip(rows, ratings, strict=True) if rating is not None]
    for row, rating in given:
        if isinstance(rating, Label) != isinstance(given[0][1], Label):
            raise row.error(f"{column!r} mixes numbers and labels. Use one or the other.")
    words = [row.text(column).lower() for row in rows]
    if Label.CONTRADICTORY in words:  # as in SemEval's three labels, where "incorrect" is all the rest
        return [Label.IRRELEVANT if word == "incorrect" else one for word, one in zip(words, ratings, strict=True)]
    return ratings


def _rating(row: Row, column: str) -> Rating | None:
    text = row.text(column).lower()
    if text in _MISSING:
        return None
    if any(map(str.isdigit, text)):
        return row.number(column)
    try:
        return Label(_WORDS.get(text, text))
    except ValueError as error:
        choices = ", ".join(["right", "wrong", *Label])
        raise row.error(f"{column!r} is {row.text(column)[:40]!r}. Write a number, or one of: {choices}.") from error


def _holds_ratings(rows: Sequence[Row], column: str) -> bool:
    """Most of its cells must be. The others are then mistakes, and are reported."""
    balance = 0
    for row in rows:
        try:
            balance += _rating(row, column) is not None
        except TutorError:
            balance -= 1
    return balance > 0
