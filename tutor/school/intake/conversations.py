"""Adding conversations that were held without the record."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import PureWindowsPath

from sqlalchemy import Connection

from tutor.authoring.load import load_curriculum
from tutor.curriculum.schema import FILE_NAME, Curriculum
from tutor.errors import TutorError
from tutor.school.record import attempts
from tutor.school.record.attempts import Attempt
from tutor.school.record.wording import Wording
from tutor.school.storage import tables
from tutor.school.teaching import lessons
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import Header, Transcript

UNDATED = "2000-01-01T00:00:00+00:00"  # for a turn that has no time


class Intake:
    """Copies of one lesson's file, such as students have on their own machines, are one lesson."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._by_digest: dict[str, tuple[Lesson, Wording]] = {}
        self._by_source: dict[str, Curriculum | None] = {}

    def study(self, transcript: Transcript) -> None:
        """Learn a lesson's wording. Do so for every conversation first: each shows only a part of it."""
        lesson, wording = self._lesson(transcript.header)
        if lesson.version is None:
            wording.learn(transcript.entries)

    def add(self, transcript: Transcript, student: int, id: str | None = None) -> Attempt:
        header = transcript.header
        lesson, wording = self._lesson(header)
        self._list_questions(lesson.id, header, wording)
        at, timed = _utc(header.started, UNDATED), []
        header = replace(header, started=at)
        for entry in transcript.entries:
            timed.append(replace(entry, at=(at := max(at, _utc(entry.at, at)))))
        attempt = attempts.begin(self.connection, student, lesson, header, id=id)
        if timed:
            attempts.store(self.connection, attempt, timed, wording)
        return attempt

    def _lesson(self, header: Header) -> tuple[Lesson, Wording]:
        """The lesson, at the version that the conversation was held on if that is known, and that version's wording."""
        if header.digest not in self._by_digest:
            connection, source, path = self.connection, header.curriculum, PureWindowsPath(header.curriculum)
            name = path.parent.name if path.name == FILE_NAME else path.stem
            lesson = lessons.find(connection, name, source, header.digest)
            if not (lesson and lesson.version) and (curriculum := self._load(source)):
                lesson = lessons.register(connection, curriculum)
            lesson = lesson or lessons.add(connection, name, source)
            version = lessons.version_with(connection, lesson.id, header.digest)
            wording = Wording.of(lessons.content(connection, version)) if version else Wording()
            self._by_digest[header.digest] = replace(lesson, version=version), wording
        return self._by_digest[header.digest]

    def _load(self, source: str) -> Curriculum | None:
        if source not in self._by_source:
            self._by_source[source] = None
            with suppress(TutorError, OSError):  # it has moved; the conversations hold most of its wording too
                self._by_source[source] = load_curriculum(source)
        return self._by_source[source]

    def _list_questions(self, id: int, header: Header, wording: Wording) -> None:
        """A lesson whose file has gone has the questions that its conversations name."""
        lesson = lessons.get(self.connection, id)
        if lesson and lesson.version is None:
            named = {one: wording.ask(one) for one in header.assigned or header.questions} | lesson.questions
            self.connection.execute(tables.lessons.update().filter_by(id=id).values(questions=named))


def _utc(text: str, otherwise: str) -> str:
    try:
        return datetime.fromisoformat(text).astimezone(UTC).isoformat(timespec="seconds")
    except (ValueError, OverflowError):
        return otherwise
