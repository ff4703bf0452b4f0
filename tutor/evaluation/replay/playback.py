"""Replaying files of any kind, each with the tutor that it calls for."""

from collections.abc import Iterator, Sequence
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
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher
from tutor.school.transcript import Header, read_transcripts


@dataclass(frozen=True)
class Playback:
    """One conversation, run again."""

    number: int  # its place in its file, from 1
    tutor: Tutor
    steps: list[Step]
    is_ours: bool  # another system's log has no verdicts, so nothing in it can have changed

    @property
    def changed(self) -> int:
        return sum(bool(step.changes) for step in self.steps)


class Player:
    """A curriculum, a matcher or a threshold that is given takes the place of the recorded one."""

    def __init__(
        self, curriculum: str | None = None, matcher: str | None = None, threshold: float | None = None
    ) -> None:
        check_matcher(matcher or DEFAULT_MATCHER, threshold)
        self._curricula = Curricula(curriculum)
        self._matcher, self._threshold = matcher, threshold
        self._tutors: dict[tuple[str, str, float | None], Tutor] = {}

    def play(self, path: Path, wording: bool = True) -> Iterator[Playback]:
        if is_transcript(path):
            for number, transcript in enumerate(read_transcripts(path), 1):
                tutor = self.tutor_for(transcript.header, path)
                yield Playback(number, tutor, list(replay(transcript, tutor, wording)), is_ours=True)
        else:
            logs = read_log(path)
            tutor = self._tutor(self._subject_of(logs, path), self._matcher or DEFAULT_MATCHER, self._threshold)
            for number, log in enumerate(logs, 1):
                yield Playback(number, tutor, list(shadow(log, tutor)), is_ours=False)

    def tutor_for(self, header: Header, path: Path) -> Tutor:
        matcher = self._matcher or header.matcher
        recorded = header.threshold if matcher == header.matcher else None  # each matcher has its own scale
        threshold = recorded if self._threshold is None else self._threshold
        return self._tutor(self._curricula.of(header, path), matcher, threshold)

    def _tutor(self, curriculum: Curriculum, matcher: str, threshold: float | None) -> Tutor:
        key = curriculum.source, matcher, threshold
        if key not in self._tutors:
            self._tutors[key] = Tutor(curriculum, matcher, threshold)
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
