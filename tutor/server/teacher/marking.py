"""Homework as the console keeps it: what `tutor grade` or `tutor essays` would write, and the teacher's changes."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import BaseModel

from tutor.errors import TutorError
from tutor.essays import results as essay_results
from tutor.essays.background import Background
from tutor.essays.essay import Essay
from tutor.essays.feedback import Rubric
from tutor.essays.scoring import choose_method, score_each
from tutor.homework.distress import DISTRESS
from tutor.homework.gradebook import Gradebook
from tutor.homework.marked import Marked
from tutor.homework.marker import Marker
from tutor.homework.responses import Homework, Response
from tutor.homework.results import NO_KEY, for_people, plain_number, result_headings, result_row
from tutor.homework.students import identifies
from tutor.matching.verdict import Label, Verdict
from tutor.school.jobs import Kind
from tutor.server.school import School
from tutor.server.teacher.background import Run

Table = tuple[list[str], list[dict[str, object]]]

_ESSAY_DOUBTS = {
    "empty": "It is empty.",
    "off-topic": "It seems to be off the topic.",
    "copied": "Much of it seems to be copied.",
    "repeated": "It repeats itself.",
    "word-salad": "It seems to be words with no sentences.",
    "contradicts-expert": "It contradicts the model essay.",
    "call-for-help": DISTRESS,
}
_BY_TEACHER = "A teacher gave this mark."
_POINTS = {"covered": "Said", "missed": "Missed", "misconceptions": "Misconception", "contradicted": "Contradicted"}


@dataclass(frozen=True)
class Script:
    """One answer or essay, as the page shows it."""

    place: int
    who: str
    question: str
    text: str
    mark: object  # None if there is no key
    out_of: object  # None for the teacher's own scale
    review: str  # why the teacher should read it
    points: list[tuple[str, str]]  # each with what became of it


class Marking(BaseModel):
    version: Literal[1] = 1
    notes: list[str] = []

    def stored(self) -> dict[str, Any]:
        """With whose each result is, so that erasing a student can find theirs."""
        so_far = self.model_copy()  # marking may be adding results on another thread
        return so_far.model_dump(mode="json") | {"owners": [one.who for one in so_far.scripts()]}

    @abstractmethod
    def scripts(self) -> list[Script]: ...

    @abstractmethod
    def set_mark(self, place: int, typed: str) -> None: ...

    @abstractmethod
    def table(self) -> Table: ...

    def gradebook(self) -> Table:
        return self.table()


class Responses(Marking):
    has_row_per_student: bool = False
    reader: str = ""
    results: list[tuple[Response, Marked | None]] = []

    def mark(self, school: School, run: Run, homework: Homework) -> None:
        settings = school.settings
        marker = Marker(homework.lesson, settings.matcher, settings.threshold, reader=settings.reader)
        self.reader = marker.reader
        for response in homework.responses:
            run.progress(len(self.results), len(homework.responses))
            with school.queue.background():
                marked = marker.mark(response)
            self.results = [*self.results, (replace(response, lesson_question=None), marked)]
        run.progress(len(self.results), len(self.results))

    def scripts(self) -> list[Script]:
        found = []
        for place, (response, marked) in enumerate(self.results):
            who = " · ".join(str(cell) for heading, cell in response.carried.items() if cell and identifies(heading))
            about = place, who or f"Row {response.id}", response.question or response.title, response.answer
            if marked:
                lists = {"Said": marked.met, "Missed": marked.missed, "Misconception": marked.misconceptions}
                points = [(name, point) for name, points in lists.items() for point in points]
                found.append(
                    Script(*about, plain_number(marked.marks), plain_number(marked.out_of), marked.review, points)
                )
            else:
                found.append(Script(*about, None, None, NO_KEY if response.answer else "", []))
        return found

    def set_mark(self, place: int, typed: str) -> None:
        response, marked = self.results[place]
        if not marked:
            raise TutorError("This question has no key, so it has no marks. Mark it in the downloaded table.")
        marks = _number(typed, marked.out_of)
        if marks != plain_number(marked.marks):
            label = Label.CORRECT if marks == marked.out_of else Label.PARTIAL if marks else Label.IRRELEVANT
            marked = Marked(Verdict(label, marks / marked.out_of, 1.0, conflicts=(_BY_TEACHER,)), marks, marked.out_of)
        self.results[place] = response, replace(marked, review="")

    def table(self) -> Table:
        return result_headings(self._homework()), [for_people(result_row(*one, self.reader)) for one in self.results]

    def gradebook(self) -> Table:
        return Gradebook(self._homework()).table(self.results)

    def _homework(self) -> Homework:
        return Homework([response for response, _ in self.results], has_row_per_student=self.has_row_per_student)


class Essays(Marking):
    headings: list[str] = []
    on_own_scale: bool = False  # that of the teacher's graded essays; otherwise from 0 to 1
    results: list[tuple[str, dict[str, Any]]] = []  # each essay, and its row

    def score(
        self,
        school: School,
        run: Run,
        essays: Sequence[Essay],
        graded: Sequence[Essay],
        background: Background,
        rubric: Rubric | None,
    ) -> None:
        settings, given = school.settings, (bool(graded), bool(background.expert), bool(rubric))
        method, letters = choose_method(None, *given), {essay.score: essay.letter for essay in graded}
        self.headings, self.on_own_scale = essay_results.result_headings(essays, method, *given), bool(graded)

        def note(question: str, kappa: float) -> None:
            self.notes = [*self.notes, essay_results.agreement(question, kappa)]

        judge = settings.matcher, settings.threshold, settings.reader
        scores = score_each(essays, graded, background, rubric, method, *judge, note)
        for essay in essays:
            run.progress(len(self.results), len(essays))
            with school.queue.background():
                result = next(scores)
            self.results = [
                *self.results,
                (essay.text, essay_results.result_row(essay, result, letters.get(result.score))),
            ]
        run.progress(len(essays), len(essays))

    def scripts(self) -> list[Script]:
        found = []
        for place, (text, row) in enumerate(self.results):
            who = " · ".join(str(row[name]) for name in self.headings if identifies(name) and row.get(name))
            points = [(name, line) for key, name in _POINTS.items() for line in row.get(key, "").splitlines()]
            review, out_of = _ESSAY_DOUBTS.get(row["review"], row["review"]), None if self.on_own_scale else 1
            found.append(Script(place, who or str(row["id"]), "", text, row["score"], out_of, review, points))
        return found

    def set_mark(self, place: int, typed: str) -> None:
        row = self.results[place][1]
        is_letter = isinstance(row["score"], str)
        row |= {"score": typed.strip()[:8] if is_letter else _number(typed, math.inf if self.on_own_scale else 1)}
        row["review"] = ""

    def table(self) -> Table:
        return self.headings, [row for _, row in self.results]


KINDS: dict[Kind, type[Marking]] = {Kind.RESPONSES: Responses, Kind.ESSAYS: Essays}


def _number(typed: str, most: float) -> float:
    try:
        number = float(typed.replace(",", "."))
    except ValueError:
        number = math.nan
    if not (math.isfinite(number) and 0 <= number <= most):
        raise TutorError(f"Give the mark as a number from 0{f' to {most:g}' if math.isfinite(most) else ''}.")
    return plain_number(number)
