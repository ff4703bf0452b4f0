"""Answering a student's question without giving away what they still have to say."""

from tutor.assessment.rules import is_sure
from tutor.assessment.words import keys
from tutor.curriculum.schema import Question
from tutor.dialogue.course import Course
from tutor.dialogue.state import Part, Work
from tutor.matching.verdict import BEYOND_DOUBT, Label

_MOST_WORDS = 0.75  # the share of words that two texts must have in common to count as saying the same


def gives_away(
    text: str, asked: str, course: Course, question: Question, work: Work, is_definition: bool = False
) -> Part | None:
    """The open expectation that `text` would give to a student who has `asked` about it.

    A student needs to know what a word means, so a definition is held back only if it states an expectation outright.
    """
    claims = [question.expectation(part.id) for part in work.open]
    said, known = keys(text), keys(f"{question.ask} {asked}")
    for part, claim in zip(work.open, claims, strict=True):
        prompts = () if is_definition else course.ladders(question)[part.id].prompts
        if any(keys(answer) <= said and not keys(answer) <= known for one in prompts for answer in one.answer):
            return part
        for wording in claim.target.wordings[: 1 if is_definition else None]:
            if (
                (new := keys(wording) - known)
                and len(new & said) >= _MOST_WORDS * len(new)
                and (not is_definition or len(keys(wording) & said) > 1)
            ):
                return part
    verdicts = course.matcher.judge(question.ask, text, [claim.target for claim in claims])
    least = BEYOND_DOUBT if is_definition else 0
    return next(
        (part for part, one in zip(work.open, verdicts, strict=True) if is_sure(one, Label.CORRECT, least)), None
    )


def is_the_request(asked: str, question: Question, work: Work) -> bool:
    """Whether the student is putting the tutor's own question back to it."""
    words = keys(asked)
    return any(
        len(words & own) >= max(2, _MOST_WORDS * len(words), len(own) / 2)
        for own in map(keys, (question.ask, work.request.text))
    )
