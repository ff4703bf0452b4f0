"""The gradebook: a row for each student, and a column for each question."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from tutor.errors import TutorError
from tutor.homework.marked import Marked
from tutor.homework.responses import Homework, Response
from tutor.homework.results import beside, plain_number
from tutor.homework.students import identifies, is_unique_id, names_student
from tutor.tables.row import as_text

TOTALS = ("marks", "out_of", "percent", "review")
_NOBODY = ("", "anonymous")  # as Microsoft Forms writes for an email address that it did not record


@dataclass
class _Attempt:
    """One go at the homework."""

    student: tuple[str, ...]
    is_known: bool  # by more than a name, which two students may share
    answers: dict[str, tuple[Response, Marked | None]] = field(default_factory=dict)  # by the question's title

    @property
    def marks(self) -> float:
        return sum(marked.marks for _, marked in self.answers.values() if marked)


class Gradebook:
    """Making one raises an error if the table does not say whose each answer is, so make it before marking."""

    def __init__(self, homework: Homework) -> None:
        self._homework = homework
        carried = homework.carried_headings
        self._identifying = list(filter(identifies, carried))
        self._by_id = not homework.has_row_per_student and not any(map(names_student, carried))
        responses = homework.responses
        self._titles = list(dict.fromkeys(one.title for one in responses))
        if self._by_id and len(self._titles) > 1 and len({one.id for one in responses}) == len(responses):
            raise TutorError("A gradebook needs to know whose each answer is. Add a 'Name' or 'Student ID' column.")

    def table(self, results: Iterable[tuple[Response, Marked | None]]) -> tuple[list[str], list[dict[str, object]]]:
        """The headings, and the rows by heading. A student with several attempts has the best of them."""
        attempts = self._attempts(results)
        worth: dict[str, float] = {}
        for attempt in attempts:
            for title, (_, marked) in attempt.answers.items():
                worth[title] = max(worth.get(title, 0), marked.out_of if marked else 0)
        students: defaultdict[Hashable, list[_Attempt]] = defaultdict(list)
        for place, attempt in enumerate(attempts):
            students[attempt.student if attempt.is_known else place].append(attempt)
        namesakes = Counter(own[0].student for own in students.values() if any(own[0].student))
        rows = []
        for own in students.values():
            notes = [f"The best of {len(own)} attempts."] * (len(own) > 1)
            notes += ["Another row has the same name."] * (namesakes[own[0].student] > 1)
            rows.append(self._row(max(reversed(own), key=lambda one: one.marks), worth, notes))
        whose = ["id"] * (self._by_id or not self._identifying)
        carried = [one for one in self._homework.carried_headings if all(_is_constant(one, each) for each in attempts)]
        return [*whose, *beside([*TOTALS, *self._titles], carried), *TOTALS, *map(_column, self._titles)], rows

    def _attempts(self, results: Iterable[tuple[Response, Marked | None]]) -> list[_Attempt]:
        """Where each answer has a row, a student's second answer to a question starts a second attempt."""
        attempts: dict[Hashable, _Attempt] = {}
        times: Counter[Hashable] = Counter()
        for response, marked in results:
            cells = {heading: as_text(response.carried.get(heading)).casefold() for heading in self._identifying}
            student = (*cells.values(), *([str(response.id)] if self._by_id else []))
            is_known = self._by_id or any(is_unique_id(name) and cell not in _NOBODY for name, cell in cells.items())
            times[student, response.title] += 1
            key = response.line if self._homework.has_row_per_student else (student, times[student, response.title])
            attempts.setdefault(key, _Attempt(student, is_known)).answers[response.title] = response, marked
        return list(attempts.values())

    def _row(self, attempt: _Attempt, worth: dict[str, float], notes: list[str]) -> dict[str, object]:
        """A question that was not answered counts as nothing. One that has no key is left out of the total."""
        first = next(iter(attempt.answers.values()))[0]
        row: dict[str, object] = {**first.carried, "id": first.id}
        out_of, to_read = 0.0, []
        for title in self._titles:
            response, marked = attempt.answers.get(title, (None, None))
            is_unmarked = not marked and bool(response and response.answer)
            row[_column(title)] = plain_number(marked.marks) if marked else None
            out_of += marked.out_of if marked else 0 if is_unmarked else worth.get(title, 0)
            if is_unmarked or (marked and marked.doubtful):
                to_read.append(f"Read: {title}")
        percent = plain_number(round(100 * attempt.marks / out_of, 1)) if out_of else None
        totals = plain_number(attempt.marks), plain_number(out_of), percent, "\n".join([*notes, *to_read])
        return row | dict(zip(TOTALS, totals, strict=True))


def _column(title: str) -> str:
    return f"Question: {title}" if title in ("", "id", *TOTALS) else title


def _is_constant(heading: str, attempt: _Attempt) -> bool:
    """Whether a column is about the student, and not about one answer."""
    return len({as_text(response.carried.get(heading)).casefold() for response, _ in attempt.answers.values()}) == 1
