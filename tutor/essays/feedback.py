"""What an essay covers, misses and gets wrong, by a curriculum question."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.curriculum.load import load_curriculum
from tutor.dialogue.course import Course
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
        surest = self._surest(sentences)
        points = [
            {label: Point(claim.id, claim.text, sentence) for label, (_, sentence) in found.items()}
            for claim, found in zip(self._question.claims, surest, strict=True)
        ]
        expectations = self._question.expectations
        return Feedback(
            covered=tuple(found[Label.CORRECT] for found in points[: len(expectations)] if Label.CORRECT in found),
            missed=tuple(
                found.get(Label.CONTRADICTORY, Point(claim.id, claim.text))
                for claim, found in zip(expectations, points, strict=False)
                if Label.CORRECT not in found
            ),
            misconceptions=tuple(
                found[Label.CORRECT] for found in points[len(expectations) :] if Label.CORRECT in found
            ),
        )

    def _surest(self, sentences: Iterable[str]) -> list[dict[Label, tuple[float, str]]]:
        """For each claim and each label, the sentence that earns it most surely."""
        pieces = [piece for sentence in sentences for piece in textwrap.wrap(sentence, _LONGEST_SENTENCE)]
        targets = [claim.target for claim in self._question.claims]
        surest: list[dict[Label, tuple[float, str]]] = [{} for _ in targets]
        for place, piece in enumerate(pieces):
            context = tuple(pieces[max(place - _CONTEXT_SENTENCES, 0) : place])
            verdicts = self._course.matcher.judge(self._question.ask, piece, targets, context)
            for found, verdict in zip(surest, verdicts, strict=True):
                if verdict.label not in found or verdict.confidence > found[verdict.label][0]:
                    found[verdict.label] = verdict.confidence, piece
        return surest
