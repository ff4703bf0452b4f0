"""Turning the points that an answer states into marks. The dialogue, `tutor grade` and essays all count this way."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from tutor.curriculum.schema import Question


class Point(Protocol):
    """An expectation, with the share of it that a student has earned."""

    @property
    def credit(self) -> float: ...  # from 0 to 1
    @property
    def marks(self) -> float: ...
    @property
    def group(self) -> str: ...
    @property
    def need(self) -> int: ...  # how many points of its group count; 0 for all


@dataclass(frozen=True)
class Marks:
    earned: float
    out_of: float
    met: tuple[str, ...] = ()  # the ids of the expectations that were earned in full
    missed: tuple[str, ...] = ()  # those that could still have added marks

    @property
    def credit(self) -> float:
        """From 0 to 1."""
        return self.earned / self.out_of


@dataclass(frozen=True)
class _Scored:
    credit: float
    marks: float
    group: str
    need: int


def mark(question: Question, credits: Mapping[str, float]) -> Marks:
    """The marks for an answer. `credits` has, by an expectation's id, 1 if it was stated, or a share of that."""
    points: dict[str, _Scored] = {}
    for one in question.expectations:
        is_supported = not one.depends_on or points[one.depends_on].credit > 0
        credit = credits.get(one.id, 0.0) if is_supported else 0.0
        points[one.id] = _Scored(credit, one.marks, one.group, question.need.get(one.group, 0))
    by_group = {group: total(members) for group, members in _by_group(points.values()).items()}
    met = tuple(id for id, point in points.items() if point.credit >= 1)
    missed = tuple(id for id, point in points.items() if id not in met and by_group[point.group].credit < 1)
    whole = total(points.values())
    return Marks(whole.earned, whole.out_of, met, missed)


def total(points: Iterable[Point]) -> Marks:
    """The sum of the points. Where only some of a group are needed, the best of them count."""
    earned = out_of = 0.0
    for group in _by_group(points).values():
        best = slice(group[0].need or None)
        earned += sum(sorted((one.credit * one.marks for one in group), reverse=True)[best])
        out_of += sum(sorted((one.marks for one in group), reverse=True)[best])
    return Marks(earned, out_of)


def _by_group(points: Iterable[Point]) -> dict[str, list[Point]]:
    groups = defaultdict(list)
    for point in points:
        groups[point.group].append(point)
    return groups
