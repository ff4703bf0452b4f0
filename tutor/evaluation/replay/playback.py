"""Replaying transcripts, databases and other systems' logs, each with the tutor that it calls for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.curriculum.load import bundled_names
from tutor.curriculum.schema import Curriculum
from tutor.dialogue.tutor import Tutor
from tutor.errors import TutorError
from tutor.evaluation.recordings import Curricula, is_transcript
from tutor.evaluation.replay.logs import Exchange, read_log
from tutor.evaluation.replay.shadow import is_about, shadow
from tutor.evaluation.replay.steps import Step, replay
from tutor.matching.reader.choice import named_reader
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher
from tutor.school import is_database
from tutor.school.transcript import Header, Transcript, read_transcripts


@dataclass(frozen=True)
class Playback:
    """One conversation, run again."""

    source: str  # its file or database, with no password
    number: int  # its place there, from 1
    student: str
    tutor: Tutor
    steps: list[Step]
    is_ours: bool  # another system's log has no verdicts, so nothing in it can have changed

    @property
    def changed(self) -> int:
        return sum(bool(step.changes) for step in self.steps)


class Player:
    """A curriculum, matcher, threshold or reader that is given takes the place of the recorded one."""

    def __init__(
        self,
        curriculum: str | None = None,
        matcher: str | None = None,
        threshold: float | None = None,
        reader: str | None = None,
    ) -> None:
        check_matcher(matcher or DEFAULT_MATCHER, threshold)
        self._curricula = Curricula(curriculum)
        self._matcher, self._threshold = matcher, threshold
        self._reader = named_reader(reader) if reader else None  # TUTOR_READER does not overrule a recorded reader
        self._tutors: dict[tuple[object, ...], Tutor] = {}

    def play(self, source: str, wording: bool = True) -> Iterator[Playback]:
        """Each conversation in a file or database. Without `wording`, other words for the same moves are no change."""
        path = Path(source)
        if is_database(source):
            from tutor.evaluation.replay.stored import stored_conversations
            from tutor.school.storage.database import describe

            yield from self._play_ours(describe(source), stored_conversations(source, self._curricula), wording)
        elif is_transcript(path):
            found = ((one, self._curricula.of(one.header, path)) for one in read_transcripts(path))
            yield from self._play_ours(source, found, wording)
        else:
            logs, matcher = read_log(path), self._matcher or DEFAULT_MATCHER
            tutor = self._tutor(self._subject_of(logs, path), matcher, self._threshold, self._reader)
            for number, log in enumerate(logs, 1):
                yield Playback(source, number, "", tutor, list(shadow(log, tutor)), is_ours=False)

    def tutor_for(self, header: Header, path: Path) -> Tutor:
        return self._as_recorded(header, self._curricula.of(header, path))

    def _play_ours(
        self, source: str, conversations: Iterable[tuple[Transcript, Curriculum]], wording: bool
    ) -> Iterator[Playback]:
        for number, (transcript, curriculum) in enumerate(conversations, 1):
            tutor = self._as_recorded(transcript.header, curriculum)
            steps = list(replay(transcript, tutor, wording))
            yield Playback(source, number, transcript.header.student, tutor, steps, is_ours=True)

    def _as_recorded(self, header: Header, curriculum: Curriculum) -> Tutor:
        matcher = self._matcher or header.matcher
        recorded = header.threshold if matcher == header.matcher else None  # each matcher has its own scale
        threshold = recorded if self._threshold is None else self._threshold
        return self._tutor(curriculum, matcher, threshold, self._reader or header.reader)

    def _tutor(self, curriculum: Curriculum, matcher: str, threshold: float | None, reader: str | None) -> Tutor:
        key = curriculum.source, curriculum.digest, matcher, threshold, reader
        if key not in self._tutors:
            self._tutors[key] = Tutor(curriculum, matcher, threshold, reader)
        return self._tutors[key]

    def _subject_of(self, logs: Sequence[Sequence[Exchange]], path: Path) -> Curriculum:
        """The chosen curriculum, or else the bundled one whose question the log asks."""
        chosen = self._curricula.chosen
        if chosen and len(chosen.questions) == 1:
            return chosen
        for curriculum in [chosen] if chosen else map(self._curricula.load, bundled_names()):
            if is_about(curriculum, logs):
                return curriculum
        raise TutorError(
            f"The tutor in {path} asks no question of {chosen.name if chosen else 'a bundled curriculum'}. "
            "Put its questions and their answers in a curriculum, and name that with --curriculum."
        )
