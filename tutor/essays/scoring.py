"""Scoring essays: screen them, estimate their worth by the chosen method, and put that on the teacher's scale."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tutor.errors import TutorError, unknown
from tutor.essays import METHODS
from tutor.essays.background import Background
from tutor.essays.essay import Essay, by_question
from tutor.essays.expert import ExpertRubric
from tutor.essays.feedback import Feedback, Point, Rubric
from tutor.essays.models.paper import NEEDS_EXPERT, Measures
from tutor.essays.models.scale import grades_of, on_scale, quadratic_kappa
from tutor.essays.screening.screen import Flag, Screen, Screened
from tutor.homework.distress import calls_for_help
from tutor.homework.marker import reader_used
from tutor.lsa.space import Floats
from tutor.matching.registry import DEFAULT_MATCHER
from tutor.matching.verdict import Matcher

_FLAGGED_AT_MOST = 1 / 3  # of the way up the scale
_STRAYING_COST = 0.02  # in standard deviations of the grades, for each unit of evidence
_MOST_COST = 0.5
_ON_TOPIC_MARGIN = 2.5  # log odds of distress


@dataclass(frozen=True)
class Scored:
    id: str | int
    score: float
    flag: Flag | None = None  # why a person should read it
    feedback: Feedback | None = None
    contradicted: tuple[Point, ...] = ()  # the expert text's claims that it denies
    reader: str = ""  # the one that read it, if any did

    @property
    def doubtful(self) -> bool:
        return self.flag is not None


def score_essays(
    essays: Iterable[Essay | str],
    graded: Iterable[Essay | tuple[str, float]] = (),
    background: Background | None = None,
    rubric: Rubric | None = None,
    method: str | None = None,
    matcher: str | Matcher = DEFAULT_MATCHER,
    reader: str | None = None,
    progress: Callable[[int], object] | None = None,
) -> list[Scored]:
    """A score for each essay: one of the graded essays' grades, or 0 to 1 if there are none. See docs/essays.md.

    `matcher` and `reader` compare the essays with the expert text. `progress` is told how many are done.
    """
    unscored = [Essay(essay, id=place) if isinstance(essay, str) else essay for place, essay in enumerate(essays)]
    examples = [essay if isinstance(essay, Essay) else Essay(*essay) for essay in graded]
    results = []
    for result in score_each(unscored, examples, background or Background(), rubric, method, matcher, reader=reader):
        results.append(result)
        if progress:
            progress(len(results))
    return results


def score_each(
    essays: Sequence[Essay],
    graded: Sequence[Essay],
    background: Background,
    rubric: Rubric | None = None,
    method: str | None = None,
    matcher: str | Matcher = DEFAULT_MATCHER,
    threshold: float | None = None,
    reader: str | None = None,
    on_fit: Callable[[str, float], object] = lambda question, kappa: None,
) -> Iterator[Scored]:
    """The same, one at a time. `on_fit` hears how well each question's model agrees with grades that it did not see."""
    method = choose_method(method, bool(graded), bool(background.expert), rubric is not None)
    examples = by_question(graded)
    several = len(examples) > 1
    if several and rubric:
        raise TutorError("The graded essays answer several questions, and feedback is for one. Split the tables.")
    results = {}
    for question, group in (by_question(essays) if several else {"": essays}).items():
        if several and question not in examples:
            raise unknown("graded essay on the question", question, examples)
        try:
            texts = [essay.text for essay in group]
            results[question], kappa = _score_question(
                texts, examples[question] if several else graded, background, rubric, method
            )
        except TutorError as error:
            raise TutorError(f"For the question {question!r}: {error}" if several else str(error)) from error
        if kappa is not None:
            on_fit(question, kappa)
    is_checked = background.expert and (graded or method == "coverage")
    expert = ExpertRubric(background.expert, matcher, threshold, reader) if is_checked else None
    named = reader_used(matcher, reader) if reader else ""  # graded essays alone do not load a reader unasked
    for essay in essays:
        screened, score = next(results[essay.question if several else ""])
        result = _read(essay, screened, score, rubric, expert, method == "coverage")
        is_at_risk = _calls_for_help(essay, screened, result.reader or named)
        yield replace(result, flag=Flag.CALL_FOR_HELP) if is_at_risk else result


def _calls_for_help(essay: Essay, screened: Screened, reader: str) -> bool:
    """Essays are often about someone's hardship, so what is on the topic must be plainer than a lesson's turn."""
    asides = " ".join(sentence for sentence, fault in screened.sentences if fault is Flag.OFF_TOPIC)
    return calls_for_help(essay.text, reader, margin=_ON_TOPIC_MARGIN) or (
        bool(asides) and calls_for_help(asides, reader)
    )


def _read(
    essay: Essay, screened: Screened, score: float, rubric: Rubric | None, expert: Rubric | None, by_coverage: bool
) -> Scored:
    """An essay's result once the reader has compared it with the claims of a lesson, or of the expert text."""
    own, copied, flag = screened.own_sentences, screened.copied_sentences, screened.flag
    marker = rubric or (expert if by_coverage else None)
    feedback = marker.feedback(own, copied) if marker else None
    contradicted: tuple[Point, ...] = ()
    if expert:
        contradicted = feedback.contradicted if feedback and marker is expert else expert.denials([*own, *copied])
    if marker and feedback and by_coverage:
        if flag is Flag.OFF_TOPIC and feedback.covered:
            flag = None  # it is on the topic in words of its own
        score = marker.score(feedback)
        score = min(score, _FLAGGED_AT_MOST) if flag else score
    if contradicted and flag in (None, Flag.OFF_TOPIC):
        flag = Flag.CONTRADICTS
    used = rubric or expert
    return Scored(essay.id, round(score, 4), flag, feedback, contradicted, used.reader if used else "")


def choose_method(method: str | None, graded: bool, expert: bool, rubric: bool) -> str:
    """The method asked for, if it has what it needs; by default, the best that does."""
    if not (graded or expert or rubric):
        raise TutorError(
            "There is nothing to score against. Give graded essays (--graded), an expert text (--expert) "
            "or a curriculum's question (--curriculum)."
        )
    method = method or ("blend" if graded else "coverage")
    if method not in METHODS:
        raise unknown("method", method, METHODS)
    if method in NEEDS_EXPERT and not expert:
        raise TutorError(f"{method} compares each essay with an expert text. Give one with --expert.")
    if method == "coverage" and not (rubric or expert):
        raise TutorError("coverage counts the claims of an expert text or a lesson. Give --expert or --curriculum.")
    if method not in (*NEEDS_EXPERT, "coverage") and not graded:
        raise TutorError(f"{method} learns from graded essays. Give some with --graded.")
    return method


def _score_question(
    texts: Sequence[str], graded: Sequence[Essay], background: Background, rubric: Rubric | None, method: str
) -> tuple[Iterator[tuple[Screened, float]], float | None]:
    """Each essay with its score (which for `coverage` comes later), and the model's held-out kappa."""
    examples = [essay.text for essay in graded]
    sources = [background.expert, *background.corpus, *(rubric.reading if rubric else ())]
    screen = Screen(examples, f"{background.expert}\n{rubric.text if rubric else ''}", sources)
    screened = list(map(screen.examine, texts))
    kept = [essay.text for essay in screened]
    kappa, low, cap = None, 0.0, _FLAGGED_AT_MOST
    if method == "coverage":
        scores = np.zeros(len(kept))
    elif not graded:
        scores = Measures(kept, background.space(kept), background).against_expert(method)
    else:
        grades = grades_of(graded)
        scores, kappa = _learn(list(map(screen.examine, examples)), grades, screened, background, method)
        low = grades.min()
        cap = grades[grades <= low + _FLAGGED_AT_MOST * np.ptp(grades)].max()
    ceilings = [low if not essay.text else cap if essay.flag else np.inf for essay in screened]
    return zip(screened, np.minimum(scores, ceilings).tolist(), strict=True), kappa


def _learn(
    examples: Sequence[Screened], grades: Floats, essays: Sequence[Screened], background: Background, method: str
) -> tuple[Floats, float]:
    """The essays' grades, and the held-out kappa."""
    everything = [*examples, *essays]
    texts, graded = [essay.text for essay in everything], np.arange(len(examples))
    if method == "blend":
        from tutor.essays.models.blend import Blend

        # The new essays stay out of the space, so that none affects another's score.
        estimates = Blend(texts, background.space(texts[: len(examples)])).estimate(graded, grades)
        # An essay with much off-topic padding probably has more that screening missed, so it loses a little.
        estimates -= grades.std() * np.minimum([_STRAYING_COST * essay.straying for essay in everything], _MOST_COST)
    else:
        # These methods use vector length, which is unfairly short for an essay that the space was not built from.
        estimates = Measures(texts, background.space(texts), background).estimate(method, graded, grades)
    scores = on_scale(estimates, estimates[graded], grades)
    return scores[len(examples) :], quadratic_kappa(grades, scores[graded])
