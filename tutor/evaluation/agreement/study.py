"""Comparing matchers and baselines with people's ratings, and raters with each other."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from tutor.errors import TutorError
from tutor.evaluation.agreement.baselines import baselines
from tutor.evaluation.agreement.metrics import LabelAgreement, ScoreAgreement, compare_labels, compare_scores
from tutor.evaluation.agreement.mistakes import Bin, Disagreement, by_confidence, by_score, worst
from tutor.evaluation.agreement.rated import MIN_ANSWERS, RatedSet
from tutor.evaluation.agreement.sweep import THRESHOLDS, Sweep, by_question, shares, summarise
from tutor.homework.grading import grade
from tutor.homework.marker import Marker
from tutor.lsa.space import Floats, Space
from tutor.lsa.store import general_space
from tutor.matching.paper import PaperMatcher
from tutor.matching.reader.choice import SMALL, choose_reader
from tutor.matching.registry import MATCHERS, PAPER_MATCHERS
from tutor.matching.verdict import Verdict

USUAL_DIMENSIONS = (25, 50, 100, 200)
PAIRED_RATERS = 12  # at most this many are compared with each other, which makes 66 pairs

Advance = Callable[[int], object]  # told how many more answers a matcher has judged


@dataclass(frozen=True)
class Agreement:
    """How well one judge agrees with another."""

    answers: int
    scores: ScoreAgreement | None  # None for a judge that gives only labels
    labels: LabelAgreement


@dataclass(frozen=True)
class MatcherResult(Agreement):
    by_score: list[Bin]
    by_confidence: list[Bin]
    worst: list[Disagreement]
    sweep: Sweep | None  # for the paper's matchers


@dataclass(frozen=True)
class Study:
    rated: RatedSet
    matchers: dict[str, MatcherResult]
    baselines: dict[str, Agreement]
    raters: dict[str, Agreement]  # for each pair
    reader: str | None  # the one that `calibrated` used; the paper's matchers use none


def run_study(
    rated: RatedSet,
    matchers: Sequence[str] = MATCHERS,
    threshold: float | None = None,
    space: Space | None = None,
    dimensions: Sequence[int] = (),
    advance: Advance = lambda count: None,
    reader: str | None = None,
) -> Study:
    """Each matcher judges as in `tutor grade`. `space` and the `dimensions` to sweep are for the paper's matchers."""
    reader = choose_reader(reader) if set(matchers) - set(PAPER_MATCHERS) else None
    space = space or general_space()
    sizes = _sizes(space, dimensions)
    papers = [PaperMatcher(name, space, threshold) for name in matchers if name in PAPER_MATCHERS]
    verdicts, tables = _judge_by_paper(rated, papers, [space.truncated(size) for size in sizes], advance)
    results = {}
    for name in matchers:
        if name in PAPER_MATCHERS:
            swept = summarise(tables[name], sizes, rated.credits, rated.folds)
            results[name] = replace(_result(rated, verdicts[name]), sweep=swept)
        else:
            graded = grade(rated.answers, name, threshold, progress=lambda done: advance(1), reader=reader)
            results[name] = _result(rated, graded)
    return Study(rated, results, dict(_baselines(rated)), dict(_rater_pairs(rated)), reader)


def _sizes(space: Space, dimensions: Sequence[int]) -> list[int]:
    if dimensions and max(dimensions) > space.dimensions:
        raise TutorError(
            f"The space has {space.dimensions} dimensions, not {max(dimensions)}. "
            "Ask for fewer, or build a larger one from course text with --corpus."
        )
    return sorted(set(dimensions or [*(one for one in USUAL_DIMENSIONS if one < space.dimensions), space.dimensions]))


def _judge_by_paper(
    rated: RatedSet, matchers: Sequence[PaperMatcher], spaces: Sequence[Space], advance: Advance
) -> tuple[dict[str, list[Verdict]], dict[str, Floats]]:
    """Each matcher's verdicts, and its `shares` for the sweep. All judge an answer while its parse is cached."""
    count, names = len(rated.answers), [matcher.name for matcher in matchers]
    verdicts: dict[str, dict[int, Verdict]] = {name: {} for name in names}
    tables = {name: np.zeros((len(spaces), len(THRESHOLDS), count)) for name in names}
    for places in by_question(rated.answers, parse=bool(set(names) - {"whole-sentence"})):
        group = [rated.answers[place] for place in places]
        for matcher in matchers:
            marker = Marker(matcher=matcher, reader=SMALL)  # no reader runs; naming this one avoids a download
            for place, one in zip(places, group, strict=True):
                verdicts[matcher.name][place] = marker.verdict(one)
            tables[matcher.name][..., places] = shares(matcher.name, group, spaces)
            advance(len(group))
    return {name: [found[place] for place in range(count)] for name, found in verdicts.items()}, tables


def _result(rated: RatedSet, verdicts: Sequence[Verdict]) -> MatcherResult:
    scores = np.array([verdict.score for verdict in verdicts])
    return MatcherResult(
        answers=len(verdicts),
        scores=compare_scores(scores, rated.credits),
        labels=compare_labels([verdict.label for verdict in verdicts], rated.labels),
        by_score=by_score(rated, verdicts),
        by_confidence=by_confidence(rated, verdicts),
        worst=worst(rated, verdicts),
        sweep=None,
    )


def _baselines(rated: RatedSet) -> Iterator[tuple[str, Agreement]]:
    for name, scores, labels in baselines(rated):
        by_score = None if scores is None else compare_scores(scores, rated.credits)
        yield name, Agreement(len(labels), by_score, compare_labels(labels, rated.labels))


def _rater_pairs(rated: RatedSet) -> Iterator[tuple[str, Agreement]]:
    """Each pair of raters, over the answers that both rated."""
    busiest = sorted(rated.raters, key=lambda name: rated.raters[name].count(None))[:PAIRED_RATERS]
    raters = [(name, marks) for name, marks in rated.raters.items() if name in busiest]
    for (first, ours), (second, theirs) in combinations(raters, 2):
        both = [(one, other) for one, other in zip(ours, theirs, strict=True) if one and other]
        if len(both) >= MIN_ANSWERS:
            credits = np.array([(one.credit, other.credit) for one, other in both])
            labels = compare_labels([one.label for one, _ in both], [other.label for _, other in both], merge=False)
            yield f"{first} and {second}".replace("_", " "), Agreement(len(both), compare_scores(*credits.T), labels)
