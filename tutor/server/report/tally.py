"""What each student did in each curriculum. A student counts once on a question, however often they met it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from tutor.authoring.load import load_curriculum
from tutor.dialogue.state import Kind, Outcome, Part, Result
from tutor.errors import TutorError
from tutor.language.speech_acts import SpeechAct
from tutor.school.transcript import Entry, Transcript
from tutor.text import one_line

ClaimKey = tuple[str, str]  # the ids of a question and of one of its expectations or misconceptions


@dataclass(frozen=True)
class Attempt:
    result: Result
    closed: bool
    at: str

    @property
    def rank(self) -> tuple[bool, bool, str]:
        """The latest attempt counts, but one that was skipped or left open does not wipe out real work."""
        tried = any(part.outcome not in (Outcome.SKIPPED, Outcome.OPEN) for part in self.result.parts)
        return tried, self.closed, self.at


@dataclass(frozen=True)
class Flag:
    """A turn that a teacher should read."""

    distress: bool  # otherwise the student disputed the tutor's judgement
    question: str
    words: str
    at: str


@dataclass
class Student:
    name: str
    turns: int = 0
    last_seen: str = ""
    attempts: dict[str, Attempt] = field(default_factory=dict)
    misconceptions: dict[ClaimKey, str] = field(default_factory=dict)  # with the student's words
    flags: list[Flag] = field(default_factory=list)

    @property
    def finished(self) -> list[Result]:
        return [attempt.result for attempt in self.attempts.values() if attempt.closed]

    @property
    def credit(self) -> float | None:
        return fmean(result.credit for result in self.finished) if self.finished else None

    @property
    def parts(self) -> dict[ClaimKey, Part]:
        """The expectations that are settled."""
        results = (attempt.result for attempt in self.attempts.values())
        unsettled = (Outcome.OPEN, Outcome.SPARE)
        return {(one.question, part.id): part for one in results for part in one.parts if part.outcome not in unsettled}

    def add(self, said: str, entry: Entry) -> None:
        turn, question, work = entry.turn, entry.turn.question or "", entry.turn.state.work
        self.turns += 1
        self.last_seen = max(self.last_seen, entry.at)
        if turn.result:
            self._consider(Attempt(turn.result, True, entry.at))
        elif work and work.visit.question == question:
            self._consider(Attempt(Result(question, work.parts), False, entry.at))
        for id in turn.misconceptions:
            self.misconceptions.setdefault((question, id), said)
        if turn.needs_review:
            self.flags.append(Flag(False, question, turn.trace.answer or said, entry.at))
        if turn.speech_act is SpeechAct.DISTRESS:
            self.flags.append(Flag(True, question, said, entry.at))

    def _consider(self, attempt: Attempt) -> None:
        question = attempt.result.question
        if attempt.rank >= self.attempts.setdefault(question, attempt).rank:
            self.attempts[question] = attempt


@dataclass
class Group:
    """Everyone who worked on one curriculum, and its wording."""

    title: str
    students: dict[str | int, Student] = field(default_factory=dict)
    asks: dict[str, str] = field(default_factory=dict)  # in the curriculum's order
    expectations: dict[ClaimKey, str] = field(default_factory=dict)
    misconceptions: dict[ClaimKey, str] = field(default_factory=dict)
    unnamed: int = 0

    @staticmethod
    def of(source: str) -> "Group":
        group = Group(Path(source).parent.name if Path(source).stem == "curriculum" else Path(source).stem)
        with suppress(TutorError):  # it has moved: the conversations hold most of its wording too
            curriculum = load_curriculum(source)
            group.title = curriculum.title_or_name
            for question in curriculum.questions:
                group.asks[question.id] = question.ask
                group.expectations |= {(question.id, one.id): one.text for one in question.expectations}
                group.misconceptions |= {(question.id, one.id): one.text for one in question.misconceptions}
        return group

    def add(self, transcript: Transcript) -> None:
        student = self._student(one_line(transcript.header.student))
        for entry in transcript.entries:
            self._learn_wording(entry)
            if entry.said is not None:
                student.add(entry.said, entry)

    def _student(self, name: str) -> Student:
        if name:
            return self.students.setdefault(name.casefold(), Student(name))
        self.unnamed += 1
        return self.students.setdefault(self.unnamed, Student(f"Unnamed {self.unnamed}"))

    def _learn_wording(self, entry: Entry) -> None:
        for move in entry.turn.moves:
            if move.kind is Kind.QUESTION:
                self.asks.setdefault(move.target, move.text)
        for finding in entry.turn.trace.findings:
            claims = self.misconceptions if finding.misconception else self.expectations
            claims.setdefault((entry.turn.question or "", finding.target), finding.text)


def tally(transcripts: Iterable[Transcript]) -> list[Group]:
    """A group for each curriculum. Copies of one file, such as students have on their own machines, are one."""
    groups: dict[str, Group] = {}
    sources: dict[str, str] = {}
    for transcript in transcripts:
        if any(entry.said is not None for entry in transcript.entries):
            source = sources.setdefault(transcript.header.digest, transcript.header.curriculum)
            if source not in groups:
                groups[source] = Group.of(source)
            groups[source].add(transcript)
    return sorted(groups.values(), key=lambda group: group.title)
