"""Chooses how sure each reader must be to praise or to blame, on the development sets, and writes its manifest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from training import development
from training.corpus import PUBLIC_SETS, Graded
from tutor.assessment.rules import BLAME
from tutor.matching.calibrated import decide
from tutor.matching.reader.choice import LARGE, SMALL
from tutor.matching.reader.manifest import Thresholds, manifest_of, write_manifest
from tutor.matching.registry import make_matcher
from tutor.matching.verdict import Label, Target, Verdict

STEPS = [round(step, 2) for step in np.arange(0.3, 0.96, 0.05).tolist()]
# The most of each fault that is tolerated on the development turns.
FALSE_CREDIT = {LARGE: 0.02, SMALL: 0.04}
RIGHT_TOLD_NO = {LARGE: 0.005, SMALL: 0.01}
FALSE_PRAISE = 0.1  # the most that is tolerated on the held-out real answers
FAULT_COST = 0.25  # what a point of false praise or of false blame costs, in points of F1


class Redeciding:
    """A matcher that reads each answer once, and labels it by whatever `thresholds` now are."""

    name = "calibrated"

    def __init__(self, reader: str) -> None:
        self.thresholds = Thresholds(0.5, 0.5)
        self._judge = cache(make_matcher(reader=reader).judge)

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        return [self._relabelled(one) for one in self._judge(question, answer, tuple(targets), tuple(context))]

    def _relabelled(self, verdict: Verdict) -> Verdict:
        if not verdict.signals:
            return verdict
        label = decide({Label(name): chance for name, chance in verdict.signals.items()}, self.thresholds)
        return replace(verdict, label=label, confidence=verdict.signals[label])


def choose(reader: str, held_out: Sequence[Graded]) -> None:
    matcher = Redeciding(reader)
    claim, whole = _for_claims(matcher, reader), _for_whole_answers(matcher, held_out)
    write_manifest(reader, replace(manifest_of(reader), claim=claim, whole=whole))


def _for_claims(matcher: Redeciding, reader: str) -> Thresholds:
    """The lowest thresholds at which the two worst faults are rare enough."""

    def figures(praise: float, blame: float) -> dict[str, float]:
        matcher.thresholds = Thresholds(praise, blame)
        return development.own_words(matcher)

    praise = next((one for one in STEPS[4:] if figures(one, BLAME)["false credit"] <= FALSE_CREDIT[reader]), STEPS[-1])
    blames = (one for one in STEPS if one >= BLAME and figures(praise, one)["right told no"] <= RIGHT_TOLD_NO[reader])
    return Thresholds(praise, next(blames, STEPS[-1]))


def _for_whole_answers(matcher: Redeciding, held_out: Sequence[Graded]) -> Thresholds:
    """The pair that agrees best with people, with praise then made harder until wrong answers seldom get it."""

    def scored(thresholds: Thresholds) -> dict[str, float]:
        matcher.thresholds = thresholds
        return development.whole_answers(matcher, held_out)

    def merit(thresholds: Thresholds) -> float:
        figures = scored(thresholds)
        faults = figures["false praise"] + figures["false blame"]
        return np.mean([figures[source] for source in PUBLIC_SETS]) - FAULT_COST * faults

    best = max((Thresholds(praise, blame) for praise in STEPS[:9] for blame in STEPS[:7]), key=merit)
    stricter = [replace(best, praise=praise) for praise in STEPS if praise >= best.praise]
    return next((one for one in stricter if scored(one)["false praise"] <= FALSE_PRAISE), stricter[-1])
