"""Answering a student's question without giving away what they still have to say."""

import re

from tutor.assessment.replies import yes_or_no
from tutor.assessment.rules import is_sure
from tutor.assessment.words import keys
from tutor.curriculum.schema import Hint, Question
from tutor.dialogue.course import Course
from tutor.dialogue.state import Part, Work
from tutor.matching.verdict import BEYOND_DOUBT, Label

_WANTS_MEANING = re.compile(r"define\b|what (?:is|are) (?:the difference|meant by|(?:an? )?\S+(?: \S+)?\?)", re.I)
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


def reply_to_show(course: Course, question: Question, work: Work) -> str:
    """The reply that the open hint was after, unless the student still has to find some of it."""
    hint = course.open_aid(work)
    if not (work.focus and isinstance(hint, Hint) and hint.answer):
        return ""
    reply, claim = hint.answer[0], question.expectation(work.focus.id)
    if claim.text in hint.answer:
        return ""
    if yes_or_no(reply) is not None and yes_or_no(claim.text) is None:
        return reply
    wanted = [answer for prompt in course.ladders(question)[work.focus.id].prompts for answer in prompt.answer]
    is_safe = (
        keys(reply)
        and keys(reply).isdisjoint(keys(" ".join(wanted)))
        and not gives_away(reply, "", course, question, work)
    )
    return reply if is_safe else ""


def asks_to_define(question: Question, term: str) -> bool:
    """Whether the question itself is what a term means."""
    return bool(_WANTS_MEANING.match(question.ask)) and frozenset() < keys(term) <= keys(question.ask)


def is_the_request(asked: str, question: Question, work: Work) -> bool:
    """Whether the student is putting the tutor's own question back to it."""
    words = keys(asked)
    return any(
        len(words & own) >= max(2, _MOST_WORDS * len(words), len(own) / 2)
        for own in map(keys, (question.ask, work.request.text))
    )
