"""The conversations in a database, each with the lesson that its student would be taught today."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sqlalchemy import Connection, select

from tutor.curriculum.load import bundled_names
from tutor.curriculum.schema import Curriculum
from tutor.errors import TutorError
from tutor.evaluation.recordings import Curricula
from tutor.school.record import attempts
from tutor.school.storage import tables
from tutor.school.storage.database import Database, describe
from tutor.school.teaching import lessons, rulings
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import Transcript


def stored_conversations(place: str, curricula: Curricula) -> Iterator[tuple[Transcript, Curriculum]]:
    """The least recently active first. Each curriculum includes the teachers' rulings for its student's class."""
    with Database(place, create=False) as database, database.reading() as connection:

        @cache
        def taught(lesson: int, class_id: int) -> Curriculum:
            held = rulings.standing(connection, tables.rulings.c.lesson == lesson, rulings.heeded_in(class_id))
            return rulings.taught(curricula.chosen or _current(connection, known[lesson], curricula), held)

        known = {lesson.id: lesson for lesson in lessons.every(connection)}
        classes = {student.id: student.class_id for student in connection.execute(select(tables.students))}
        found = attempts.where(connection, ~tables.attempts.c.replaced, tables.attempts.c.length > 0)
        if curricula.chosen:  # a database holds many lessons, and the others are not about this curriculum
            asked = {question.id for question in curricula.chosen.questions}
            found = [attempt for attempt in found if asked.intersection(attempt.questions)]
        if not found:
            about = f" about {curricula.chosen.name}" if curricula.chosen else ""
            raise TutorError(f"{describe(place)} holds no conversations{about}. Name the database that the tutor uses.")
        for attempt in found:
            if transcript := _transcript(connection, attempt.id, place):
                yield transcript, taught(attempt.lesson, classes[attempt.student])


def _transcript(connection: Connection, id: str, place: str) -> Transcript | None:
    try:
        return attempts.transcript(connection, id)
    except (KeyError, TypeError, ValueError) as error:
        raise TutorError(f"A conversation in {describe(place)} is damaged. Restore it from a copy.") from error


def _current(connection: Connection, lesson: Lesson, curricula: Curricula) -> Curriculum:
    """The lesson's file as it is now, if it has one on this machine. Otherwise, its latest version in the database."""
    if not lesson.published and (lesson.source in bundled_names() or Path(lesson.source).is_file()):
        return curricula.load(lesson.source)
    if lesson.version is None:
        raise TutorError(f"Conversations were held on {lesson.source}, which is not here. Name it with --curriculum.")
    return lessons.content(connection, lesson.version)
