"""Answers that people have rated, from a table or from transcripts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean, multimode

import numpy as np

from tutor.errors import TutorError
from tutor.evaluation import ratings
from tutor.evaluation.metrics import FOLDS, Places, numbered
from tutor.lsa.space import Floats
from tutor.matching.answers import ANSWER, ID, QUESTION, REFERENCES, Answer, answer_in
from tutor.matching.verdict import CREDIT, Label
from tutor.tables.read import read_table
from tutor.tables.row import Row

MIN_ANSWERS = 3
HIGH, LOW = 0.75, 0.25  # of the scale: a number from HIGH up means correct, and one up to LOW means wrong


@dataclass(frozen=True)
class Mark:
    """One judgement, both ways."""

    credit: float  # 0 to 1
    label: Label


@dataclass(frozen=True)
class RatedSet:
    name: str
    answers: list[Answer]
    marks: list[Mark]  # people's joint judgement of each answer
    raters: dict[str, list[Mark | None]]  # each one's own
    columns: list[str]  # where the joint judgement comes from
    scale: tuple[float, float] | None  # the lowest and highest number given, if there are any
    has_labels: bool  # or else they are made from the numbers
    unrated: int  # rows that were left out

    @property
    def credits(self) -> Floats:
        return np.array([mark.credit for mark in self.marks])

    @property
    def labels(self) -> list[Label]:
        return [mark.label for mark in self.marks]

    @property
    def questions(self) -> Places:
        """The number of each answer's question."""
        return numbered((one.question, one.references) for one in self.answers)

    @property
    def folds_by_question(self) -> bool:
        return bool(self.questions.max() + 1 >= FOLDS)

    @property
    def folds(self) -> Places:
        """Each answer's fold. A question's answers stay together; with too few questions, equal answers do."""
        groups = self.questions if self.folds_by_question else numbered(one.answer for one in self.answers)
        return groups % FOLDS


def has_references(path: Path) -> bool:
    """Whether a table's answers have anything to be compared with. If not, they are essays."""
    answer = replace(ANSWER, aliases=(*ANSWER.aliases, "essay", "essay text", "text"))
    return any(row.values("references") for row in read_table(path, [answer, replace(REFERENCES, required=False)]))


def table_rows(path: Path) -> Iterator[Row]:
    return read_table(path, [ID, QUESTION, REFERENCES, ANSWER, ratings.SCORE, ratings.LABEL, ratings.RATINGS])


def read_rated(name: str, table: Iterable[Row], raters: Sequence[str] = ()) -> RatedSet:
    """`raters` are the raters' columns, if their headings do not show it. They then count in place of any others."""
    rows = [ratings.spread_ratings(row) for row in table if "question" in row or "answer" in row]  # not the totals
    own = ratings.rater_columns(rows, raters) if rows else []
    overall = [] if raters else [one.name for one in (ratings.SCORE, ratings.LABEL)]
    given = {column: ratings.read_column(rows, column) for column in (*overall, *own)}
    given = {column: cells for column, cells in given.items() if any(cell is not None for cell in cells)}
    joint = [column for column in overall if column in given]
    kept = [place for place in range(len(rows)) if any(cells[place] is not None for cells in given.values())]
    if len(kept) < MIN_ANSWERS:
        raise TutorError(_too_few(name, len(kept)))
    scale = _scale(cell for column in own or joint for cell in given.get(column, ()))
    joint_scale = _scale(cell for column in joint for cell in given[column])
    if scale and joint_scale and scale[0] <= joint_scale[0] and joint_scale[1] <= scale[1]:
        joint_scale = scale  # the raters' mean, not their sum
    marks = [
        _mark([given[column][place] for column in joint], joint_scale)
        or _mark([cells[place] for cells in given.values()], scale)
        for place in kept
    ]
    rated = RatedSet(
        name,
        answers=[answer_in(rows[place]) for place in kept],
        marks=list(filter(None, marks)),
        raters={one: [_mark([given[one][place]], scale) for place in kept] for one in own if one in given},
        columns=joint or list(given),
        scale=joint_scale or scale,
        has_labels=any(isinstance(cell, Label) for column in joint or given for cell in given[column]),
        unrated=len(rows) - len(kept),
    )
    if len({round(mark.credit, 9) for mark in rated.marks}) == 1:
        raise TutorError(
            f"Every answer in {name} has the same rating, so agreement cannot be measured. Add better or worse answers."
        )
    return rated


def _too_few(name: str, count: int) -> str:
    if count:
        return f"{name} has only {count} rated {'answers' if count > 1 else 'answer'}. Rate at least {MIN_ANSWERS}."
    return (
        f"No answer in {name} has a rating. Put numbers or labels under 'score', 'label', or 'rater 1', 'rater 2' "
        "and so on, or name each rater's column with --rater."
    )


def _scale(cells: Iterable[ratings.Rating | None]) -> tuple[float, float] | None:
    numbers = [cell for cell in cells if isinstance(cell, float)]
    return (min(numbers), max(numbers)) if numbers else None


def _mark(cells: Sequence[ratings.Rating | None], scale: tuple[float, float] | None) -> Mark | None:
    """The mean of the numbers, and the commonest label (the stricter, in a tie). Either can stand in for the other."""
    low, high = scale or (0, 1)
    labels = [cell for cell in cells if isinstance(cell, Label)]
    credits = [(cell - low) / (high - low or 1) for cell in cells if isinstance(cell, float)]
    if not labels and not credits:
        return None
    credit = fmean(credits or [CREDIT[label] for label in labels])
    band = Label.CORRECT if credit >= HIGH else Label.PARTIAL if credit > LOW else Label.CONTRADICTORY
    return Mark(credit, min(multimode(labels), key=CREDIT.__getitem__, default=band))
