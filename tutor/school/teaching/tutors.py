"""The tutor for each version of each lesson, with the rulings that hold in a class."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from threading import Lock

from sqlalchemy import Connection, bindparam, select

from tutor.curriculum.schema import Curriculum
from tutor.dialogue.state import State
from tutor.dialogue.tutor import Tutor
from tutor.school.record import marks
from tutor.school.record.attempts import Attempt
from tutor.school.storage import tables
from tutor.school.teaching import lessons, rulings
from tutor.school.teaching.lessons import Lesson

KEPT = 64  # tutors

_HEEDED = select(tables.rulings.c.id).filter_by(lesson=bindparam("lesson")).where(rulings.heeded_in(bindparam("class")))


class Tutors:
    """It asks the database each time, so a publication or a ruling takes effect at once on every server."""

    def __init__(self, make: Callable[[Curriculum], Tutor]) -> None:
        self._make = make
        self._made: OrderedDict[tuple[int, ...], Tutor] = OrderedDict()
        self._lock = Lock()

    def of(self, connection: Connection, lesson: Lesson, class_id: int | None = None) -> Tutor:
        """For `lesson.version`, which must exist."""
        assert lesson.version is not None
        key = lesson.version, *sorted(connection.scalars(_HEEDED, {"lesson": lesson.id, "class": class_id}))
        with self._lock:
            if key not in self._made:
                heeded = tables.rulings.c.lesson == lesson.id, rulings.heeded_in(class_id)
                curriculum = lessons.content(connection, lesson.version)
                self._made[key] = self._make(rulings.taught(curriculum, rulings.standing(connection, *heeded)))
            self._made.move_to_end(key)
            if len(self._made) > KEPT:
                self._made.popitem(last=False)
            return self._made[key]

    def going_on(self, connection: Connection, attempt: Attempt, state: State) -> tuple[Tutor, State] | None:
        """The tutor with which a conversation goes on, and its state for that tutor. None if its lesson is lost.

        A conversation keeps its version. One whose version was never stored goes on in the current one.
        """
        lesson = lessons.get(connection, attempt.lesson)
        if not lesson or not (version := attempt.version or lesson.version):
            return None
        tutor = self.of(connection, replace(lesson, version=version), marks.class_of(connection, attempt.student))
        if attempt.version and (work := state.work):
            # A ruling changes the question's digest, which the dialogue would take for a change of wording.
            digests = {question.id: question.digest for question in tutor.curriculum.questions}
            state = replace(state, work=replace(work, digest=digests.get(work.visit.question, work.digest)))
        return tutor, state
