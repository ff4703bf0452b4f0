"""The report's tables, as rows by heading. The terminal, files, the page and the API all show these."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean

from tutor.dialogue.state import Outcome, Part
from tutor.server.report.tally import ClaimKey, Group, Student

Row = dict[str, str | int | None]

HELP = {
    Outcome.UNAIDED: "Unaided",
    Outcome.HINTED: "Hinted",
    Outcome.PROMPTED: "Prompted",
    Outcome.RECALLED: "Recalled",
    Outcome.TOLD: "Told",
    Outcome.DISPUTED: "Disputed",
    Outcome.SKIPPED: "Skipped",
}
CREDIT = "Credit %"
FEW = 1 / 3  # of the students who tried the expectation that most did


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]
    cells: Callable[[Group], Iterable[Iterable[str | int | None]]]

    def rows(self, group: Group) -> list[Row]:
        return [dict(zip(self.headings, cells, strict=True)) for cells in self.cells(group)]

    def rows_of_all(self, groups: Iterable[Group]) -> list[Row]:
        return [{"Curriculum": group.title, **row} for group in groups for row in self.rows(group)]


def roll(group: Group) -> list[Student]:
    """The students by name, with "Unnamed 2" before "Unnamed 10"."""

    def padded(student: Student) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(12), student.name.casefold())

    return sorted(group.students.values(), key=padded)


def percent(credit: float | None) -> int | None:
    return None if credit is None else round(100 * credit)


def _counts(parts: Iterable[Part]) -> list[int]:
    counts = Counter(part.outcome for part in parts)
    return [counts[outcome] for outcome in HELP]


def _when(at: str) -> str:
    return at[:16].replace("T", " ")


def _wording(group: Group, claims: dict[ClaimKey, str], key: ClaimKey) -> tuple[str, str]:
    return group.asks.get(key[0], key[0]), claims.get(key, key[1])


def _students(group: Group) -> Iterable[list[str | int | None]]:
    for one in roll(group):
        counts = [*_counts(one.parts.values()), len(one.misconceptions), one.turns]
        yield [one.name, len(one.finished), percent(one.credit), *counts, _when(one.last_seen)]


def _help(group: Group) -> Iterable[list[str | int | None]]:
    for one in roll(group):
        for key, part in one.parts.items():
            wording = _wording(group, group.expectations, key)
            yield [one.name, *wording, HELP[part.outcome], part.hints, part.prompts, percent(part.credit)]


def _expectations(group: Group) -> Iterable[list[str | int | None]]:
    """The hardest first, but those that few students reached last. A skip says nothing of difficulty."""
    settled: dict[ClaimKey, list[Part]] = defaultdict(list)
    for student in group.students.values():
        for key, part in student.parts.items():
            settled[key].append(part)
    tried = {key: [one.credit for one in parts if one.outcome is not Outcome.SKIPPED] for key, parts in settled.items()}
    few = FEW * max(map(len, tried.values()), default=0)
    for key in sorted(filter(tried.get, tried), key=lambda key: (len(tried[key]) < few, fmean(tried[key]))):
        wording = _wording(group, group.expectations, key)
        yield [*wording, len(tried[key]), percent(fmean(tried[key])), *_counts(settled[key])]


def _misconceptions(group: Group) -> Iterable[list[str | int | None]]:
    """The commonest first."""
    holders: dict[ClaimKey, list[Student]] = defaultdict(list)
    for student in roll(group):
        for key in student.misconceptions:
            holders[key].append(student)
    for key, students in sorted(holders.items(), key=lambda item: -len(item[1])):
        names = "; ".join(student.name for student in students)
        yield [*_wording(group, group.misconceptions, key), len(students), names, students[0].misconceptions[key]]


def _attention(group: Group) -> Iterable[list[str | int | None]]:
    flagged = [(student, flag) for student in roll(group) for flag in student.flags]
    for student, flag in sorted(flagged, key=lambda pair: not pair[1].distress):
        why = "May be in distress" if flag.distress else "Says the tutor missed their answer"
        yield [student.name, why, flag.words, group.asks.get(flag.question, ""), _when(flag.at)]


TABLES = {
    "students": Table(
        ("Student", "Questions", CREDIT, *HELP.values(), "Misconceptions", "Turns", "Last seen (UTC)"), _students
    ),
    "help": Table(("Student", "Question", "Expectation", "Outcome", "Hints", "Prompts", CREDIT), _help),
    "expectations": Table(("Question", "Expectation", "Students", CREDIT, *HELP.values()), _expectations),
    "misconceptions": Table(("Question", "Misconception", "Students", "Who", "Example"), _misconceptions),
    "attention": Table(("Student", "Why", "Words", "Question", "When (UTC)"), _attention),
}
