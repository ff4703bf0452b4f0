"""What a returning student sees: their assignments and lessons, each with its mark and results."""

from collections.abc import Mapping

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from tutor.dialogue.credit.student import report_line
from tutor.markup import plain
from tutor.school.people.students import Student
from tutor.school.record import marks, places
from tutor.school.teaching import assignments, lessons
from tutor.school.teaching.assignments import Assignment
from tutor.school.teaching.lessons import Lesson
from tutor.school.teaching.tutors import Tutors
from tutor.school.transcript import now


class Mark(BaseModel):
    percent: int
    done: int
    questions: int


class Card(BaseModel):
    curriculum: str
    assignment: int | None
    title: str
    description: str
    due: str | None = Field(description="A day.")
    questions: int
    left: int = Field(description="How many of them are not done.")
    to_revise: int
    unfinished: bool = Field(description="A sitting waits to be picked up.")
    mark: Mark | None
    results: list[str] = Field(description="A line for each question, as in the report that ends a sitting.")


def shelf(connection: Connection, tutors: Tutors, served: Mapping[str, Lesson], student: Student) -> list[Card]:
    """Assignments first, the newest at the top. A teacher's own lesson appears once it is assigned or begun."""
    cards, assigned = [], set()
    for one in reversed(assignments.of_class(connection, student.class_id)):
        if (lesson := lessons.get(connection, one.lesson)) and lesson.version:
            cards.append(_card(connection, student, lesson, "", one))
            assigned.add(lesson.id)
    for lesson in served.values():
        if lesson.id not in assigned and (not lesson.teacher or marks.of(connection, student.id, lesson.id)):
            description = tutors.of(connection, lesson, student.class_id).curriculum.description
            cards.append(_card(connection, student, lesson, description, None))
    return sorted(cards, key=lambda card: not (card.assignment or card.mark))


def _card(
    connection: Connection, student: Student, lesson: Lesson, description: str, assignment: Assignment | None
) -> Card:
    id, place = assignment.id if assignment else None, places.place(connection, student.id, lesson.id)
    questions = [one for one in (assignment.questions if assignment else lesson.questions) if one in lesson.questions]
    mark, results = marks.of(connection, student.id, lesson.id, id), marks.results(connection, student.id, lesson.id)
    return Card(
        curriculum=lesson.name,
        assignment=id,
        title=assignment.title if assignment else lesson.title,
        description=description,
        due=assignment.due if assignment else None,
        questions=len(questions),
        left=len(place.left(questions)),
        to_revise=len(place.to_revise(questions, now())),
        unfinished=any(one.assignment == id for one in places.unfinished(connection, student.id, lesson.id)),
        mark=Mark(percent=mark.percent, done=mark.done, questions=mark.questions) if mark else None,
        results=[plain(report_line(*results[one])) for one in questions if one in results],
    )
