"""A class's answers, as read from a table and ready to be marked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tutor.curriculum.schema import Curriculum, Question
from tutor.tables.row import Row, as_text


@dataclass(frozen=True)
class Response:
    """One student's answer to one question. With neither `references` nor `lesson_question`, it cannot be marked."""

    id: str | int  # its row's `id`, or else its line
    line: int
    carried: Mapping[str, object]  # by heading, the cells of its row that are copied to the results: names and so on
    title: str  # of its question, in the gradebook
    question: str
    answer: str
    references: tuple[str, ...] = ()
    lesson_question: Question | None = None
    from_moodle: bool = False  # the reference is Moodle's summary of the right answer


@dataclass(frozen=True)
class Homework:
    responses: list[Response]
    lesson: Curriculum | None = None
    has_row_per_student: bool = False
    notes: list[str] = field(default_factory=list)  # what the teacher should know about how the table was read

    @property
    def carried_headings(self) -> list[str]:
        return list(dict.fromkeys(heading for one in self.responses for heading in one.carried))


def carried_cells(row: Row, names: Iterable[str]) -> dict[str, object]:
    """These cells of a row, by their headings."""
    cells: dict[str, object] = {}
    for name in names:
        heading, value = row.headings[name], row.cells[name]
        is_plain = value is None or isinstance(value, int | float | list | dict)
        cells[name if heading in cells else heading] = value if is_plain else as_text(value)
    return cells
