"""Answering a student's question without giving away what they still have to say."""

from tutor.assessment.words import keys
from tutor.curriculum.schema import Question
from tutor.dialogue.course import Course
from tutor.dialogue.state import Part, Work
from tutor.matching.verdict import Label

_MOST_WORDS = 0.75  # of those that an expectation adds to the question


def gives_away(text: str, asked: str, course: Course, question: Question, work: Work) -> Part | None:
    """The open expectation that `text` would give to a student who has `asked` about it."""
    aid = course.open_aid(work)
    if aid and any(keys(answer) <= keys(text) and not keys(answer) <= keys(asked) for answer in aid.answer):
        return work.focus
    targets = [question.expectation(part.id).target for part in work.open]
    for part, target in zip(work.open, targets, strict=True):
        for wording in target.wordings:
            new = keys(wording) - keys(question.ask)
            if new and len(new & keys(text)) >= _MOST_WORDS * len(new):
                return part
    verdicts = course.matcher.judge(question.ask, text, targets)
    return next((part for part, one in zip(work.open, verdicts, strict=True) if one.label is Label.CORRECT), None)


def is_the_request(asked: str, question: Question, work: Work) -> bool:
    """Whether the student is putting the tutor's own question back to it."""
    words = keys(asked)
    return any(
        len(words & own) >= max(2, _MOST_WORDS * len(words), len(own) / 2)
        for own in map(keys, (question.ask, work.request.text))
    )
