"""Keeping a terminal's conversation: in the record, in a transcript, and as the student's place.

It loads the database library, so it is imported only once the first question is on the screen.
"""

import os
import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from tutor.curriculum.schema import Curriculum
from tutor.dialogue.state import State
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.errors import TutorError
from tutor.school import bookmarks
from tutor.school.bookmarks import DEFAULT_STUDENT, Bookmark, file_name
from tutor.school.intake import files
from tutor.school.intake.sources import own_record
from tutor.school.people import classes, students
from tutor.school.record import attempts, places
from tutor.school.record.attempts import Attempt
from tutor.school.sitting import Plan
from tutor.school.teaching import lessons
from tutor.school.teaching.tutors import Tutors
from tutor.school.transcript import Entry, Header, append, now, read_transcripts


class Keeper:
    """Saves one student's turns. Call `begin` or `pick_up` first, to choose the conversation."""

    attempt: Attempt
    path: Path  # of the transcript
    tutor: Tutor
    state: State
    _tag: str  # names the conversation on each line of the transcript; format 1 had none

    def __init__(self, name: str, code: str | None) -> None:
        self.db = own_record()
        self._has_bookmark = code is None
        with self.db.writing() as connection:
            student = files.at_this_terminal(connection, name) if code is None else students.by_code(connection, code)
        if not student:
            self.db.close()
            raise TutorError("That code is not known here. Check it, or set TUTOR_DATABASE to the class's database.")
        self.student, self.name = student, name if code is None else student.name

    def bookmark(self, curriculum: Curriculum) -> Bookmark:
        """The student's place in this curriculum, read from the database."""
        old = (self._has_bookmark and bookmarks.read(self.name, curriculum.source)) or Bookmark()
        with self.db.reading() as connection:
            if not (lesson := lessons.find(connection, curriculum.name, curriculum.source, curriculum.digest)):
                return Bookmark(closed=old.closed)
            place = places.place(connection, self.student.id, lesson.id)
            unfinished = bool(places.unfinished(connection, self.student.id, lesson.id))
        return Bookmark(place=place, unfinished=unfinished, closed=old.closed)

    def begin(self, tutor: Tutor, opening: Turn, plan: Plan, path: Path | None) -> None:
        when = f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(2).hex()}"
        name = f"{file_name(tutor.curriculum.name)}-{file_name(self.name)}-{when}.jsonl"
        self.path, self._tag = path or bookmarks.transcripts_folder() / name, secrets.token_hex(16)
        header = Header.of(tutor, opening, self.name or DEFAULT_STUDENT, now())
        entry = Entry(None, opening, header.started)
        with self.db.writing() as connection:
            group = classes.get(connection, self.student.class_id)
            learner = sha256(f"{group and group.link} {self.student.id}".encode()).hexdigest()[:16]
            header = replace(header, conversation=self._tag, learner=learner, assigned=tuple(plan.assigned))
            lesson = lessons.register(connection, tutor.curriculum)
            self.attempt = attempts.begin(connection, self.student.id, lesson, header, id=self._tag)
            attempts.append(connection, self.attempt, entry, tutor.curriculum)
            files.note(connection, self.path, self._tag)
            append(self.path, header, entry, conversation=self._tag)
        self._go_on(lambda one: Tutor(one, tutor.matcher, tutor.threshold, header.reader), opening.state)

    def latest(self, curriculum: Curriculum | None) -> tuple[str, Header] | None:
        """The id and header of the student's last conversation, on this curriculum if one is given."""
        with self.db.reading() as connection:
            lesson = curriculum and lessons.find(connection, curriculum.name, curriculum.source, curriculum.digest)
            own = places.sittings(connection, self.student.id)
            own = [one for one in own if not curriculum or (lesson and one.lesson == lesson.id)]
            transcript = attempts.transcript(connection, own[-1].id) if own else None
        return (own[-1].id, transcript.header) if transcript else None

    def pick_up(
        self, id: str, header: Header, path: Path | None, named: Curriculum | None, reader: str | None
    ) -> Turn | None:
        """Resume a conversation by repeating what the student was last asked. None if nothing is left to ask."""
        with self.db.writing() as connection:
            if named:
                lessons.register(connection, named)  # its file may have moved
            if path and not attempts.get(connection, id):
                files.take_in(connection, [path])
            attempt, transcript = attempts.get(connection, id), attempts.transcript(connection, id)
            if not (attempt and transcript and attempt.question):
                return None
            self.attempt, self._tag = attempt, header.conversation
            self.path = path or files.holding(connection, id) or bookmarks.transcripts_folder() / f"{id[:16]}.jsonl"
            if not self.path.is_file():  # it began on the page, or its file has gone
                append(self.path, transcript.header, *transcript.entries, conversation=self._tag)
                files.note(connection, self.path, id)
        state = transcript.entries[-1].turn.state
        self._go_on(lambda one: Tutor(one, header.matcher, header.threshold, reader or header.reader), state)
        return self.add(None, self.tutor.resume(self.state))

    def add(self, said: str | None, turn: Turn) -> Turn:
        """Save a turn, and give it back as it is to be shown."""
        entry = Entry(said, turn, now())
        with self.db.writing() as connection:
            shown = attempts.append(connection, self.attempt, entry, self.tutor.curriculum)
            attempt = attempts.get(connection, self.attempt.id)
        if not (shown and attempt):
            raise TutorError("This sitting has gone on in another window, or was erased. Run `tutor chat` again.")
        self.attempt, self.state = attempt, turn.state
        append(self.path, entry, conversation=self._tag)  # as the dialogue gave it, so that it replays
        if self._has_bookmark:
            bookmarks.save(self.name, self.tutor.curriculum.source, self.bookmark(self.tutor.curriculum))
        return shown.turn

    def farewell(self) -> Turn:
        """The mark so far, for a student who leaves without a word."""
        with self.db.reading() as connection:
            return attempts.as_told(connection, self.attempt, self.tutor.stop(self.state))

    def _go_on(self, make: Callable[[Curriculum], Tutor], state: State) -> None:
        with self.db.reading() as connection:
            attempt = attempts.get(connection, self.attempt.id)
            going_on = attempt and Tutors(make).going_on(connection, attempt, state)
        if not (attempt and going_on):
            raise TutorError("The file of that sitting's curriculum has gone. Name it: tutor chat FILE --resume")
        self.attempt, (self.tutor, self.state) = attempt, going_on


def latest_in(path: Path, student: str | None) -> tuple[str, Header]:
    """The id and header of a file's last conversation, or of that student's last."""
    found = [(id, one.header) for id, one in files.identified(path, read_transcripts(path)).items()]
    untagged = [id for id, header in found if not header.conversation]
    # Of the conversations whose lines have no id, only the last can be added to.
    open_ended = [pair for pair in found if pair[0] not in untagged[:-1]]
    own = [pair for pair in open_ended if not student or pair[1].student.casefold() == student.casefold()]
    if not own:
        raise TutorError(f"{path} ends with a sitting of {found[-1][1].student}'s. Give another --transcript.")
    return own[-1]
