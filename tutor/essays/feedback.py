"""What an essay covers, misses and gets wrong, by a curriculum question."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tutor.authoring.load import load_curriculum
from tutor.curriculum.schema import Claim
from tutor.dialogue.confidence import BEYOND_DOUBT
from tutor.dialogue.course import Course
from tutor.dialogue.judging import Judge
from tutor.dialogue.lesson import posed
from tutor.dialogue.state import Part, Visit
from tutor.dialogue.turn import Finding
from tutor.dialogue.words import keys
from tutor.errors import TutorError, unknown
from tutor.lsa.corpus import read_passages
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher
from tutor.matching.verdict import Label

_LONGEST_SENTENCE = 400  # characters; a longer run with no full stop is judged in pieces
_CONTEXT_SENTENCES = 2


@dataclass(frozen=True)
class Point:
    """An expectation or a misconception, and the essay's sentence that states it."""

    id: str
    claim: str
    sentence: str = ""


@dataclass(frozen=True)
class Feedback:
    covered: tuple[Point, ...]
    missed: tuple[Point, ...]  # with a sentence only if the essay says the opposite
    misconceptions: tuple[Point, ...]

    @property
    def coverage(self) -> float:
        return len(self.covered) / (len(self.covered) + len(self.missed))


class Rubric:
    """One question of a curriculum (a bundled name or a path), and the matcher that the tutor would use for it."""

    def __init__(
        self, curriculum: str, question: str = "", matcher: str = DEFAULT_MATCHER, threshold: float | None = None
    ) -> None:
        check_matcher(matcher, threshold)
        self._course = Course(load_curriculum(curriculum), matcher, threshold)
        questions = self._course.questions
        if not question and len(questions) > 1:
            raise TutorError(f"Say which question the essays answer, with --question: {', '.join(questions)}.")
        if question and question not in questions:
            raise unknown("question", question, questions)
        self._question = questions[question or next(iter(questions))]

    @property
    def text(self) -> str:
        """The question and its claims, which mark out the topic."""
        wordings = (wording for claim in self._question.claims for wording in claim.target.wordings)
        return "\n".join([self._question.ask, self._question.summary, *wordings])

    @property
    def reading(self) -> list[str]:
        return read_passages(self._course.curriculum.reading_paths)

    def feedback(self, sentences: Iterable[str]) -> Feedback:
        """Each claim with its surest sentence. An expectation that is also denied is not covered."""
        found = sorted(self._findings(sentences), key=lambda one: (one[0].label != Label.CORRECT, one[0].confidence))
        surest = {finding.target: (finding, sentence) for finding, sentence in found}
        stated = {id for id, (finding, _) in surest.items() if finding.label == Label.CORRECT}

        def point(claim: Claim) -> Point:
            return Point(claim.id, claim.text, surest[claim.id][1] if claim.id in surest else "")

        return Feedback(
            covered=tuple(point(one) for one in self._question.expectations if one.id in stated),
            missed=tuple(point(one) for one in self._question.expectations if one.id not in stated),
            misconceptions=tuple(point(one) for one in self._question.misconceptions if one.id in stated),
        )

    def _findings(self, sentences: Iterable[str]) -> Iterator[tuple[Finding, str]]:
        """What each sentence states or denies, judged as a student's turn is. To ask something is not to claim it."""
        question = self._question
        work = posed(question, Visit(question.id), (Part(one.id) for one in question.expectations))
        claims = (sentence for sentence in sentences if not sentence.endswith("?"))
        for piece in (piece for sentence in claims for piece in textwrap.wrap(sentence, _LONGEST_SENTENCE)):
            turn = Judge(self._course, question, work).assess(piece, told="")
            yield from ((finding, piece) for finding in turn.trace.findings if self._counts(finding, piece))
            work = replace(work, said=(*work.said, piece)[-_CONTEXT_SENTENCES:])

    def _counts(self, finding: Finding, sentence: str) -> bool:
        """An essay gives the matcher many chances to err, and its writer no reply, so a fault takes more proof."""
        is_sure = finding.confidence >= BEYOND_DOUBT
        if finding.misconception:
            words = keys(finding.text)
            return finding.label == Label.CORRECT and (is_sure or len(words & keys(sentence)) > len(words) / 2)
        if finding.label == Label.CONTRADICTORY:
            return is_sure or self._course.likeness_only  # under which it is a plain negation
        return finding.label == Label.CORRECT
