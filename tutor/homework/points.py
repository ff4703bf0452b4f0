"""Marking an answer point by point, as a first reply in a lesson is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.assessment.assessing import assess
from tutor.assessment.attempt import Attempt
from tutor.assessment.rules import SURE
from tutor.authoring.keys import read_key, without_html
from tutor.curriculum.marks import mark
from tutor.curriculum.schema import MAX_PER_QUESTION, MAX_TEXT, Expectation, Question
from tutor.homework.marked import Marked
from tutor.matching.verdict import Label, Matcher, Verdict
from tutor.pauses import pause

UNSURE = "The reader is not sure of this mark."
NEARLY = "It comes close to a point that it did not earn."


@dataclass(frozen=True)
class Reference:
    text: str  # without HTML
    question: Question | None  # None if it is one point of prose, or too long to cut into points
    is_prose: bool = True


@lru_cache(maxsize=4096)
def read_reference(reference: str, asked: str) -> Reference:
    """A reference, read as the same cell would be in a lesson."""
    pause()
    text = without_html(reference, asked)
    if max(len(reference), len(asked)) > MAX_TEXT:
        return Reference(text, None)
    key = read_key(reference, asked)
    if not key.is_prose:
        return Reference(text, key.question(without_html(asked)), is_prose=False)
    has_points = 1 < len(key.fields["expectations"]) <= MAX_PER_QUESTION
    return Reference(text, key.question(without_html(asked)) if has_points else None)


def mark_points(matcher: Matcher, question: Question, answer: str) -> Marked:
    """The answer's marks, with a verdict that sums up those on its points."""
    found = assess(Attempt(question, answer), matcher)
    marks = mark(question, dict.fromkeys(found.covered, 1))
    verdicts = {claim.id: verdict for claim, verdict in found.verdicts if isinstance(claim, Expectation)}
    met, missed = ([verdicts[id] for id in ids if id in verdicts] for ids in (marks.met, marks.missed))
    misconceptions = tuple(one.text for one in question.misconceptions if one.id in found.misconceptions)
    is_wrong = bool(misconceptions or found.contradicted)
    if marks.earned:
        label = Label.CORRECT if marks.credit >= 1 else Label.PARTIAL
    elif is_wrong:
        label = Label.CONTRADICTORY
    elif all(one.label is Label.NON_DOMAIN for one in missed):
        label = Label.NON_DOMAIN
    else:
        label = Label.PARTIAL if found.near else Label.IRRELEVANT
    confidence = min([*(one.confidence for one in met), *map(_chance_of_absence, missed)], default=1.0)
    reviews = {
        "It earns marks, but also says something wrong.": bool(marks.earned) and is_wrong and not _computed(missed),
        UNSURE: any(one.confidence < SURE for one in met),
        NEARLY: confidence < SURE,
    }
    verdict = Verdict(
        label,
        round(marks.credit, 4),
        round(confidence, 4),
        question.summary,
        tuple(dict.fromkeys(pair for one in met for pair in one.matched)),
        tuple(dict.fromkeys(conflict for one in missed for conflict in one.conflicts)),
    )
    met_texts, missed_texts = (tuple(question.expectation(id).text for id in ids) for ids in (marks.met, marks.missed))
    review = next((reason for reason, applies in reviews.items() if applies), "")
    return Marked(verdict, marks.earned, marks.out_of, met_texts, missed_texts, misconceptions, review)


def _computed(verdicts: Sequence[Verdict]) -> bool:
    return bool(verdicts) and all(one.computed for one in verdicts)


def _chance_of_absence(verdict: Verdict) -> float:
    """How likely it is that a point was rightly withheld. A score is about the chance that it was stated."""
    return verdict.confidence if verdict.computed else 1 - verdict.score
