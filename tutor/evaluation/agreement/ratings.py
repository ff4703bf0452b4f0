"""People's ratings in a table's cells: numbers on any scale, or labels."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tutor.errors import TutorError, unknown
from tutor.matching.verdict import LABEL_CHOICES, Label
from tutor.tables.row import Column, Row, heading_key

Rating = float | Label
Scale = tuple[float, float]

SCORE = Column("score", ("rating", "mark", "marks", "points", "grade"), required=False)
RATINGS = Column("ratings", ("rater scores",), required=False)  # one cell with a list, or with names and ratings
ANY_SCALE = (-1e6, 1e6)
PERCENT = (0.0, 100.0)

_SCORES = (SCORE.name, *SCORE.aliases)
_LABELS = ("label", "verdict", "correct")
_WHO = ("rater", "reader", "grader", "marker", "judge", "annotator")
_WHAT = "(score|rating|grade|mark|label)"
_RATER = re.compile(rf"({'|'.join(_WHO)}|human|teacher).*|.+_({_WHAT}|marker|rater)|{_WHAT}(_.+|[1-9])|r[1-9]")
_MACHINE = "auto|automatic|predicted|model|machine|ai|llm|gpt|lsa|similarity|confidence"
_NO_RATER = re.compile(
    rf"label3|.*out_of|(.*_)?(id|raw|max|maximum|total|avg|average|mean|level|scores|{_MACHINE})(_.*)?"
)
_RANGE = re.compile(r"(?:_(?:out_of|0|0_to)_(?P<top>\d+)|_\d+_(?:to_)?\d+)$")  # "Mark (out of 5)", "Score (0-5)"
_FULL_MARKS = re.compile(r"max(imum)?(_(score|marks?|points|grade))?|.*out_of|full_marks|points_possible")
_MISSING = ("", "-", "–", "—", "?", "n/a", "na", "#n/a", "nan", "none", "null")
_WORDS = dict.fromkeys(("yes", "y", "true", "✓", "✔"), "correct") | dict.fromkeys(
    ("no", "n", "false", "✗", "✘"), "wrong"
)

# Each heading is a column by itself, so that the report can name the one it used, and a repeated heading is refused.
COLUMNS = (*(Column(name, required=False) for name in (*_SCORES, *_LABELS)), RATINGS)


def side_by_side(rows: Sequence[Row]) -> list[Row]:
    """A row for each answer and a column for each rater, however the table has them."""
    headings = _headings(rows)
    who, what = _first(_WHO, headings), _first((*_LABELS, *_SCORES), headings)
    return _gathered(rows, who, what) if who and what else list(map(spread_ratings, rows))


def _gathered(rows: Sequence[Row], who: str, what: str) -> list[Row]:
    """Merge a table that has a row for each rating. If one rater rates the same words twice, they are two answers."""
    answers: dict[tuple[object, ...], Row] = {}
    seen: Counter[tuple[str, ...]] = Counter()
    for row in rows:
        answer, rater = tuple(map(row.text, ("id", "question", "answer"))), heading_key(f"rater {row.text(who)}")
        seen[*answer, rater] += 1
        first = answers.get(key := (*answer, seen[*answer, rater]), row)
        others = {heading: cell for heading, cell in first.cells.items() if heading not in (who, what)}
        answers[key] = replace(first, cells=others | {rater: row.cells.get(what)})
    return list(answers.values())


def spread_ratings(row: Row) -> Row:
    """The row with a column for each rater in its `ratings` cell."""
    given = row.cells[RATINGS.name] if RATINGS.name in row else []
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    named = given if isinstance(given, dict) else dict(enumerate(given if isinstance(given, list) else [given], 1))
    return replace(row, cells={**row.cells, **{heading_key(f"rater {who}"): one for who, one in named.items()}})


def rating_columns(rows: Sequence[Row], named: Sequence[str] = ()) -> tuple[list[str], list[str]]:
    """The columns of people's joint score and label, and those of each rater. Any that are `named` are the raters'."""
    headings = _headings(rows)
    for name in named:
        if heading_key(name) not in headings:
            raise unknown("column", name, headings)
    if named:
        return [], list(dict.fromkeys(map(heading_key, named)))
    joint = list(filter(None, [_first(_SCORES, headings), _first(_LABELS, headings)]))
    raters = [one for one in rater_columns(rows) if one not in joint]
    if "grade" in joint and (len(joint) > 1 or raters):  # beside other ratings, it may be the school year
        joint.remove("grade")
    return joint, raters if len(raters) > 1 or not joint else []


def rater_columns(rows: Sequence[Row]) -> list[str]:
    """The columns that are headed like a rater's and hold ratings, not names or comments."""
    likely = (one for one in _headings(rows) if _RATER.fullmatch(one) and not _NO_RATER.fullmatch(one))
    return [one for one in likely if _holds_ratings(rows, one)]


def _headings(rows: Sequence[Row]) -> list[str]:
    """The headings of the columns that are not empty."""
    return list(dict.fromkeys(heading for row in rows for heading in row.cells if heading in row))


def _first(wanted: Sequence[str], headings: Sequence[str]) -> str:
    return next((heading for name in wanted for heading in headings if _RANGE.sub("", heading) == name), "")


def read_column(rows: Sequence[Row], column: str, scale: Scale = ANY_SCALE) -> list[Rating | None]:
    """Each row's rating, or None where it has none."""
    ratings = [_rating(row, column) for row in rows]
    given = [(row, rating) for row, rating in zip(rows, ratings, strict=True) if rating is not None]
    for row, rating in given:
        if isinstance(rating, Label) != isinstance(given[0][1], Label):
            raise row.error(f"{column!r} mixes numbers and labels. Use one or the other.")
        if isinstance(rating, float) and not scale[0] <= rating <= scale[1]:
            raise row.error(f"{column!r} is {rating:g}, off the scale of {scale[0]:g} to {scale[1]:g}. Correct it.")
    if column in _LABELS and {rating for _, rating in given} == {0, 1}:  # no and yes, whatever the scores' scale
        return [None if one is None else Label("correct" if one else "wrong") for one in ratings]
    words = [row.text(column).lower() for row in rows]
    if Label.CONTRADICTORY in words:  # as in SemEval's three labels, where "incorrect" is all the rest
        return [Label.IRRELEVANT if word == "incorrect" else one for word, one in zip(words, ratings, strict=True)]
    return ratings


def full_marks(row: Row, column: str) -> float | None:
    """What a rating is out of, if its heading or another column says."""
    if (stated := _RANGE.search(column)) and stated["top"]:
        return float(stated["top"])
    return next((row.number(heading) for heading in row.cells if _FULL_MARKS.fullmatch(heading)), None)


def as_percentage(row: Row, column: str, rating: Rating | None) -> Rating | None:
    """A number as a percentage of its full marks, which may differ from one question to the next."""
    if not isinstance(rating, float):
        return rating
    top = full_marks(row, column)
    if not top or not 0 <= rating <= top:
        out_of = "with no full marks" if top is None else f"out of {top:g}"
        raise row.error(f"{column!r} is {rating:g} {out_of}. Correct it, or give the ends of the scale with --scale.")
    return 100 * rating / top


def _rating(row: Row, column: str) -> Rating | None:
    text = row.text(column).lower()
    if text in _MISSING:
        return None
    if any(map(str.isdigit, text)):
        return row.number(column)
    try:
        return Label(_WORDS.get(text, text))
    except ValueError as error:
        remedy = f"Write a number, or one of: {LABEL_CHOICES}."
        raise row.error(f"{column!r} is {row.text(column)[:40]!r}. {remedy}") from error


def _holds_ratings(rows: Sequence[Row], column: str) -> bool:
    """Whether most of a column's filled cells are ratings. If so, reading it reports the others as errors."""
    balance = 0
    for row in rows:
        try:
            balance += _rating(row, column) is not None
        except TutorError:
            balance -= 1
    return balance > 0
