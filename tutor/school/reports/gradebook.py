"""The gradebook: a row for each student of a class, and a column for each thing that they were set."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from tutor.dialogue.credit.mark import Mark
from tutor.school.people import students
from tutor.school.people.students import Student
from tutor.school.record import marks
from tutor.school.reports.report import Summary, lessons_of
from tutor.school.teaching import assignments
from tutor.school.teaching.assignments import Assignment
from tutor.school.teaching.lessons import Lesson


@dataclass(frozen=True)
class Column:
    """An assignment, or a lesson that students took up without being set it."""

    lesson: Lesson
    assignment: Assignment | None

    @property
    def title(self) -> str:
        return self.assignment.title if self.assignment else self.lesson.title

    @property
    def key(self) -> str:
        return f"assignment-{self.assignment.id}" if self.assignment else f"lesson-{self.lesson.id}"


class Gradebook:
    def __init__(self, connection: Connection, class_id: int, only: Student | None = None) -> None:
        self.students = [only] if only else students.roster(connection, class_id)
        self.columns = columns_of(connection, class_id)
        self._marks = marks.of_class(connection, class_id)

    @property
    def newest_first(self) -> list[Column]:
        return sorted(self.columns, key=lambda column: -column.assignment.id if column.assignment else 0)

    def mark(self, student: Student, column: Column) -> Mark | None:
        """None if they have not begun."""
        return self._marks.get((student.id, column.lesson.id, column.assignment.id if column.assignment else None))

    def summary(self, column: Column) -> Summary:
        return Summary.of(self.mark(student, column) for student in self.students)

    def table(self) -> tuple[list[str], list[dict[str, object]]]:
        """The headings and rows. Questions done and set are apart, or Excel would read 3/4 as a date."""
        titles = _distinct([column.title for column in self.columns])
        headings = ["Student", "Student number"]
        headings += [f"{title}: {part}" for title in titles for part in ("mark %", "questions done", "questions set")]
        rows = []
        for student in self.students:
            cells: list[object] = [student.label, student.id]
            for mark in (self.mark(student, column) for column in self.columns):
                cells += (mark.percent, mark.done, mark.questions) if mark else (None, None, None)
            rows.append(dict(zip(headings, cells, strict=True)))
        return headings, rows


def columns_of(connection: Connection, class_id: int) -> list[Column]:
    """Assignments, the oldest first, and then the other lessons."""
    lessons = {one.id: one for one in lessons_of(connection, class_id)}
    columns = [Column(lessons[one.lesson], one) for one in assignments.of_class(connection, class_id)]
    assigned = {column.lesson.id for column in columns}
    return columns + [Column(lesson, None) for lesson in lessons.values() if lesson.id not in assigned]


def _distinct(titles: Sequence[str]) -> list[str]:
    return [f"{title} ({place})" if titles.count(title) > 1 else title for place, title in enumerate(titles, 1)]
