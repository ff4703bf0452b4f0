"""What an essay covers, misses and gets wrong, by a lesson's question."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

import numpy as np
from numpy.typing import NDArray

from tutor.assessment.assessing import assess
from tutor.assessment.attempt import Assessment, Attempt
from tutor.assessment.rules import SURE
from tutor.assessment.words import keys, refers_back
from tutor.authoring.load import load_curriculum
from tutor.curriculum.marks import mark
from tutor.curriculum.schema import Claim, Curriculum, Expectation, Misconception
from tutor.dialogue.course import Course
from tutor.errors import TutorError, unknown
from tutor.homework.marker import reader_used
from tutor.language.syntax.parsing.parser import MAX_CHARACTERS
from tutor.lsa.corpus import read_passages
from tutor.lsa.space import Floats
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher
from tutor.matching.verdict import BEYOND_DOUBT, Label, Matcher, Verdict
from tutor.text import punctuated

_LONGEST_SENTENCE = 400  # characters; a longer run with no full stop is judged in pieces
_NEAREST_SENTENCES = 2  # how many sentences each claim is judged against
_NEAREST_CLAIMS = 2  # how many claims each sentence is judged against
_MOST_SENTENCES = 100  # in a longer essay, only the sentences nearest to some claim are judged

Pairs = NDArray[np.bool_]  # for each sentence and claim, whether they are judged together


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
    contradicted: tuple[Point, ...]
    partly: tuple[Point, ...]  # the missed ones that a sentence states a part of
    coverage: float  # the share of the marks that is earned


class Rubric:
    """One question of a curriculum (itself, a bundled name or a path), and the matcher that the tutor would use."""

    def __init__(
        self,
        curriculum: str | Curriculum,
        question: str = "",
        matcher: str | Matcher = DEFAULT_MATCHER,
        threshold: float | None = None,
        reader: str | None = None,
    ) -> None:
        if isinstance(matcher, str):
            check_matcher(matcher, threshold)
        lesson = curriculum if isinstance(curriculum, Curriculum) else load_curriculum(curriculum)
        self.reader = reader_used(matcher, reader)
        self._course = Course(lesson, matcher, threshold, self.reader)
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

    def feedback(self, sentences: Iterable[str], copied: Iterable[str] = ()) -> Feedback:
        """Each claim with its surest sentence. An expectation that is also denied is not covered.

        `copied` sentences earn nothing, but may be false.
        """
        found = list(self._findings(_statements(sentences), thorough=True))
        denied = self._denied([*found, *self._findings(_statements(copied), thorough=False)])
        stating = sorted((_confidence(one, id), id, text) for text, one in found for id in one.covered)
        surest = {id: text for _, id, text in stating if id not in denied}
        marks = mark(self._question, dict.fromkeys(surest, 1))
        near = {id: text for text, one in found for id in one.near if id not in denied}
        return Feedback(
            covered=tuple(self._point(id, surest[id]) for id in marks.met),
            missed=tuple(self._point(id, denied.get(id, "")) for id in marks.missed),
            misconceptions=tuple(self._held(found).values()),
            contradicted=tuple(self._point(*denial) for denial in denied.items()),
            partly=tuple(self._point(id, near[id]) for id in marks.missed if id in near),
            coverage=marks.credit,
        )

    def score(self, feedback: Feedback) -> float:
        """From 0 to 1."""
        return feedback.coverage

    def denials(self, sentences: Iterable[str]) -> tuple[Point, ...]:
        """The expectations that the essay says the opposite of. It takes less reading than `feedback`."""
        denied = self._denied(list(self._findings(_statements(sentences), thorough=False)))
        return tuple(self._point(*denial) for denial in denied.items())

    def _point(self, id: str, sentence: str) -> Point:
        return Point(id, self._question.expectation(id).text, sentence)

    def _denied(self, found: Sequence[tuple[str, Assessment]]) -> dict[str, str]:
        """A sentence that states one claim does not deny another that the essay also states.

        A true sentence about the right atrium can read as a denial of the claim about the left one.
        """
        stated = {id for _, one in found for id in one.covered}
        return {
            claim.id: text
            for text, one in found
            for claim, verdict in one.verdicts
            if isinstance(claim, Expectation)
            and verdict.label is Label.CONTRADICTORY
            and not (one.covered and claim.id in stated)
            and (self._course.likeness_only or (claim.id in one.contradicted and self._is_proved(claim, verdict, text)))
        }

    def _held(self, found: Iterable[tuple[str, Assessment]]) -> dict[str, Point]:
        return {
            claim.id: Point(claim.id, claim.text, text)
            for text, one in found
            for claim, verdict in one.verdicts
            if isinstance(claim, Misconception)
            and claim.id in one.misconceptions
            and self._is_proved(claim, verdict, text)
        }

    def _is_proved(self, claim: Claim, verdict: Verdict, sentence: str) -> bool:
        """Whether a misconception or a denial is certain enough to report.

        This is stricter than in a lesson: an essay has many sentences to misjudge, and its writer cannot object.
        """
        has_its_words = verdict.confidence >= SURE and has_most_words(sentence, claim)
        return verdict.confidence >= BEYOND_DOUBT or has_its_words

    def _findings(self, sentences: Sequence[str], thorough: bool) -> Iterator[tuple[str, Assessment]]:
        """What each sentence states or denies, judged as a student's turn is. A list or a number may span several."""
        computed = [claim for claim in self._question.claims if claim.form]
        if computed and sentences and thorough:
            yield "", self._assess(" ".join(sentences)[:MAX_CHARACTERS], computed)
        claims = [claim for claim in self._question.claims if not claim.form]
        if not (claims and sentences):
            return
        nearness = self._nearness(sentences, claims)
        chosen = _shortlist(nearness, thorough)
        first = self._judge(sentences, claims, chosen)
        yield from ((sentences[place], found) for place, found in first.items())
        if thorough:
            second = self._judge(sentences, claims, _second_look(nearness, chosen, claims, first))
            yield from ((sentences[place], found) for place, found in second.items())

    def _nearness(self, sentences: Sequence[str], claims: Sequence[Claim]) -> Floats:
        """For each sentence and claim, their cosine plus the share of the claim's words that the sentence has."""
        texts = [" ".join(claim.target.wordings) for claim in claims]
        wanted = list(map(keys, texts))
        shares = [[len(said & words) / (len(words) or 1) for words in wanted] for said in map(keys, sentences)]
        return np.asarray(self._course.space.cosines(sentences, texts) + shares)

    def _judge(self, sentences: Sequence[str], claims: Sequence[Claim], pairs: Pairs) -> dict[int, Assessment]:
        return {
            place: self._assess(sentences[place], list(compress(claims, row)))
            for place, row in enumerate(pairs)
            if row.any()
        }

    def _assess(self, text: str, claims: Sequence[Claim]) -> Assessment:
        only = {
            "expectations": tuple(one for one in claims if isinstance(one, Expectation)),
            "misconceptions": tuple(one for one in claims if isinstance(one, Misconception)),
        }
        return assess(Attempt(self._question.model_copy(update=only), text), self._course.matcher)


def _shortlist(nearness: Floats, thorough: bool) -> Pairs:
    """Each sentence with the claims nearest to it. If `thorough`, also each claim with the sentences nearest to it."""
    chosen = _ranks(nearness, axis=1) < _NEAREST_CLAIMS
    chosen &= _ranks(nearness.max(axis=1, keepdims=True), axis=0) < _MOST_SENTENCES
    return chosen | (_ranks(nearness, axis=0) < _NEAREST_SENTENCES) if thorough else chosen


def _second_look(nearness: Floats, judged: Pairs, claims: Sequence[Claim], found: dict[int, Assessment]) -> Pairs:
    """A point in plain words is near to nothing. So each missed one meets a few sentences that earned nothing."""
    covered = {id for one in found.values() for id in one.covered}
    is_missed = [isinstance(claim, Expectation) and claim.id not in covered for claim in claims]
    is_idle = [place not in found or not found[place].covered for place in range(len(nearness))]
    is_open: Pairs = np.outer(is_idle, is_missed) & ~judged
    return is_open & (_ranks(np.where(is_open, nearness, -np.inf), axis=0) < _NEAREST_SENTENCES)


def has_most_words(sentence: str, claim: Claim) -> bool:
    words = keys(claim.text)
    return len(words & keys(sentence)) > len(words) / 2


def _statements(sentences: Iterable[str]) -> list[str]:
    """The sentences to judge. Questions are dropped, and a sentence about "it" is joined to the one before."""
    claims = (sentence for sentence in sentences if not sentence.endswith("?"))
    pieces = [piece for sentence in claims for piece in textwrap.wrap(sentence, _LONGEST_SENTENCE)]
    joined = (
        f"{punctuated(last)} {one}" if last and refers_back(one) else one for last, one in pairwise(["", *pieces])
    )
    return list(dict.fromkeys(joined))


def _confidence(found: Assessment, id: str) -> float:
    return next(verdict.confidence for claim, verdict in found.verdicts if claim.id == id)


def _ranks(values: Floats, axis: int) -> NDArray[np.intp]:
    """Each value's place along an axis, from 0 for the greatest."""
    return (-values).argsort(axis, kind="stable").argsort(axis)
