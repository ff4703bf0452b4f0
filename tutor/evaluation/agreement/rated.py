"""Answers that people have rated, from a table or from transcripts."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean, multimode

import numpy as np
from numpy.typing import NDArray

from tutor.dialogue.understanding.listening import COMMANDS
from tutor.errors import TutorError
from tutor.evaluation.agreement import ratings
from tutor.evaluation.agreement.ratings import Rating, Scale
from tutor.homework.answers import ANSWER, ID, QUESTION, REFERENCES, Answer, answer_in
from tutor.lsa.space import Floats
from tutor.matching.verdict import CREDIT, Label
from tutor.tables.read import read_table
from tutor.tables.row import Row
from tutor.text import counted

MIN_ANSWERS = 3
FOLDS = 5
NOT_AN_ANSWER = "not an answer"  # a cell under this name marks a row that is to be left out
HIGH, LOW = 0.75, 0.25  # of the scale: a number from HIGH up means correct, and one up to LOW means wrong

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Mark:
    """One judgement, as a number and as a label."""

    credit: float  # 0 to 1
    label: Label


@dataclass(frozen=True)
class RatedSet:
    name: str
    answers: list[Answer]
    marks: list[Mark]  # people's joint judgement of each answer
    raters: dict[str, list[Mark | None]]  # each rater's own judgements
    columns: list[str]  # where the joint judgement comes from
    scale: Scale | None  # the lowest and highest rating, if they are numbers
    in_percent: bool  # of the full marks that the table states
    has_labels: bool  # or else they are made from the numbers
    unrated: int  # rows left out because nobody rated them
    not_answers: int  # rows left out because they hold a command, a greeting or the like

    @property
    def credits(self) -> Floats:
        return np.array([mark.credit for mark in self.marks])

    @property
    def labels(self) -> list[Label]:
        return [mark.label for mark in self.marks]

    @property
    def questions(self) -> Indices:
        """The number of each answer's question."""
        return _numbered((one.question, one.references) for one in self.answers)

    @property
    def folds_by_question(self) -> bool:
        return bool(self.questions.max() + 1 >= FOLDS)

    @property
    def folds(self) -> Indices:
        """Each answer's fold. A question's answers stay together; with too few questions, equal answers do."""
        groups = self.questions if self.folds_by_question else _numbered(one.answer for one in self.answers)
        return groups % FOLDS


def has_references(path: Path) -> bool:
    """Whether a table's answers have anything to be compared with. If not, they are essays."""
    answer = replace(ANSWER, aliases=(*ANSWER.aliases, "essay", "essay text", "text"))
    return any(row.values("references") for row in read_table(path, [answer, replace(REFERENCES, required=False)]))


def table_rows(path: Path) -> Iterator[Row]:
    return read_table(path, [ID, QUESTION, REFERENCES, ANSWER, *ratings.COLUMNS])


def read_rated(name: str, table: Iterable[Row], raters: Sequence[str] = (), scale: Scale | None = None) -> RatedSet:
    """`raters` names the raters' columns, in place of those found.

    With no `scale`, numbers are out of the full marks that the table states. If it states none, the scale runs from the
    lowest rating given to the highest.
    """
    if scale and not ratings.ANY_SCALE[0] <= scale[0] < scale[1] <= ratings.ANY_SCALE[1]:
        raise TutorError(f"A scale cannot run from {scale[0]:g} to {scale[1]:g}. Give the lowest rating, then the top.")
    turns = ratings.side_by_side([row for row in table if "question" in row or "answer" in row])  # not the totals
    rows = [row for row in turns if NOT_AN_ANSWER not in row and row.text("answer").lower() not in COMMANDS]
    joint, own = ratings.rating_columns(rows, raters)
    given = {column: ratings.read_column(rows, column, scale or ratings.ANY_SCALE) for column in (*joint, *own)}
    kept = [place for place in range(len(rows)) if any(cells[place] is not None for cells in given.values())]
    if len(kept) < MIN_ANSWERS:
        raise TutorError(_too_few(name, len(kept)))
    if in_percent := not scale and _has_full_marks(rows, given):
        scale = ratings.PERCENT
        for column, cells in given.items():
            cells[:] = (ratings.as_percentage(row, column, cell) for row, cell in zip(rows, cells, strict=True))
    joint_scale, own_scale = (scale, scale) if scale else _scales(given, joint, own)

    def marks(columns: Sequence[str], scale: Scale | None) -> list[Mark | None]:
        return [_mark([given[column][place] for column in columns], scale) for place in kept]

    either = zip(marks(joint, joint_scale), marks(own, own_scale), strict=True)
    agreed = list(filter(None, (first or second for first, second in either)))
    if len({round(mark.credit, 9) for mark in agreed}) == 1:
        raise TutorError(
            f"Every answer in {name} has the same rating, so agreement cannot be measured. Add better or worse answers."
        )
    return RatedSet(
        name,
        answers=[answer_in(rows[place]) for place in kept],
        marks=agreed,
        raters={column: marks([column], own_scale) for column in own},
        columns=joint or own,
        scale=joint_scale if joint else own_scale,
        in_percent=in_percent,
        has_labels=any(isinstance(cell, Label) for column in joint or own for cell in given[column]),
        unrated=len(rows) - len(kept),
        not_answers=len(turns) - len(rows),
    )


def _numbered(keys: Iterable[Hashable]) -> Indices:
    """A number for each key, from 0, the same for equal keys."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)


def _too_few(name: str, count: int) -> str:
    if count:
        return f"{name} has only {counted(count, 'rated answer')}. Rate at least {MIN_ANSWERS}."
    return (
        f"No answer in {name} has a rating. Put numbers or labels under 'score', 'label', or 'rater 1', 'rater 2' "
        "and so on, or name each rater's column with --rater."
    )


def _has_full_marks(rows: Sequence[Row], given: Mapping[str, Sequence[Rating | None]]) -> bool:
    cells = ((row, column, cell) for column in given for row, cell in zip(rows, given[column], strict=True))
    return any(isinstance(cell, float) and ratings.full_marks(row, column) for row, column, cell in cells)


def _scales(
    given: Mapping[str, Sequence[Rating | None]], joint: Sequence[str], own: Sequence[str]
) -> tuple[Scale | None, Scale | None]:
    """The scale of the joint score, and that of the raters' scores.

    A joint score that stays within the raters' range, as their mean would, shares their scale. A sum has its own.
    """
    ranges: list[Scale | None] = []
    for columns in (joint, own):
        numbers = [cell for column in columns for cell in given[column] if isinstance(cell, float)]
        ranges.append((min(numbers), max(numbers)) if numbers else None)
    first, second = ranges
    is_within = first and second and second[0] <= first[0] and first[1] <= second[1]
    return second if is_within else first, second


def _mark(cells: Sequence[Rating | None], scale: Scale | None) -> Mark | None:
    """The mean number and the commonest label (the stricter, in a tie). A missing one is derived from the other."""
    low, high = scale or (0, 1)
    labels = [cell for cell in cells if isinstance(cell, Label)]
    credits = [(cell - low) / (high - low or 1) for cell in cells if isinstance(cell, float)]
    if not labels and not credits:
        return None
    credit = fmean(credits or [CREDIT[label] for label in labels])
    band = Label.CORRECT if credit >= HIGH else Label.PARTIAL if credit > LOW else Label.CONTRADICTORY
    return Mark(credit, min(multimode(labels), key=CREDIT.__getitem__, default=band))
