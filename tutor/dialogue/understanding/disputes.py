""" "I already said that": reading a student's earlier words again, for the one part that they can mean."""

from typing import NamedTuple

from tutor.assessment.attempt import Assessment
from tutor.assessment.rules import is_sure
from tutor.assessment.words import keys
from tutor.curriculum.schema import Question
from tutor.dialogue.course import Course
from tutor.dialogue.credit import student
from tutor.dialogue.state import Outcome, Part, Work
from tutor.matching.verdict import Label
from tutor.text import punctuated


class Dispute(NamedTuple):
    part: Part  # as it stands afterwards
    assessment: Assessment  # of the earlier words, against that part alone


def reread(course: Course, question: Question, work: Work) -> Dispute:
    """Judge the student's recent turns again, singly and joined, and credit the disputed part if they state it.

    If they do not, the part is closed for the teacher to check, or stays open if the student has not tried it yet.
    `work.said` must not be empty.
    """
    texts = dict.fromkeys([*reversed(work.said), " ".join(map(punctuated, work.said))])
    parts = _candidates(work)
    claims = [question.expectation(part.id) for part in parts]
    readings = [
        (part, claim, text, verdict)
        for text in texts
        for part, claim, verdict in zip(
            parts, claims, course.matcher.judge(question.ask, text, [one.target for one in claims]), strict=True
        )
    ]
    if stated := [one for one in readings if is_sure(one[3], Label.CORRECT)]:
        part, claim, text, verdict = stated[0]
        turn = Assessment(text, ((claim, verdict),), covered=(part.id,))
        return Dispute(student.stated(part, work.visit.again), turn)
    part, claim, text, verdict = max(
        (one for one in readings if one[2] in work.said),
        key=lambda one: (one[3].score, len(keys(one[2]) & keys(one[1].text) - keys(question.ask))),
    )
    was_tried = not part.open or part.near or part.hints + part.prompts > 1
    return Dispute(
        student.unstated(part, Outcome.DISPUTED) if was_tried else part, Assessment(text, ((claim, verdict),))
    )


def just_told(work: Work) -> Part | None:
    """The part whose answer the tutor gave in its last step."""
    last = work.part(work.last_settled) if work.last_settled else None
    has_moved_on = work.focus and work.focus.hints + work.focus.prompts > 1
    return last if last and last.outcome is Outcome.TOLD and not has_moved_on else None


def _candidates(work: Work) -> list[Part]:
    part = just_told(work) or work.focus
    return [part] if part else work.open
