"""What a prompt's answer earns: given at the prompt, in other words, or before the prompt was put."""

from dataclasses import replace

from tutor.assessment.replies import Fit, fit
from tutor.curriculum.schema import Prompt, Question
from tutor.dialogue.confidence import BLAME, LIKELY, NEAR_SCORE, SURE, UNLISTED_ANSWER, is_sure
from tutor.dialogue.course import Course
from tutor.dialogue.state import Work
from tutor.matching.verdict import Label, Verdict


def with_twin_prompt(course: Course, question: Question, work: Work, reply: str) -> Work:
    """One prompt, such as "What does RAM store?", may serve two expectations. It was for whichever the reply gives."""
    aid, focus = course.open_aid(work), work.focus
    if not (focus and isinstance(aid, Prompt)):
        return work
    for part in work.open:
        twin = next(iter(course.ladders(question)[part.id].prompts), None)
        if twin and twin.ask == aid.ask and not part.prompts and fit(reply, twin.answer, twin.ask, "") is Fit.EXACT:
            work = work.with_part(replace(focus, prompts=focus.prompts - 1)).with_part(replace(part, prompts=1))
            return replace(work, request=replace(work.request, target=part.id))
    return work


def as_prompt_reply(verdict: Verdict, reply: Fit, synonym: Verdict | None) -> Verdict:
    """A prompt gives away all of its expectation but the answer, so the answer decides.

    `verdict` is on the expectation, and `synonym` on the prompt's answers, for a reply that has none of them.
    """
    if synonym and is_sure(synonym, Label.CORRECT, SURE) and not is_sure(verdict, Label.CONTRADICTORY, BLAME):
        return synonym
    backed = {
        Fit.WRONG: False,
        Fit.ABSENT: is_sure(verdict, Label.CORRECT, UNLISTED_ANSWER),
        Fit.AMONG_OTHER_WORDS: verdict.label in (Label.CORRECT, Label.PARTIAL),
        Fit.AMONG_EXPECTED_WORDS: verdict.label is not Label.CONTRADICTORY,
    }[reply]
    if backed:
        return replace(verdict, label=Label.CORRECT, score=1, confidence=max(verdict.confidence, SURE))
    if reply is Fit.ABSENT and (verdict.label is Label.CORRECT or (synonym and _may_be_right(synonym))):
        return replace(verdict, label=Label.PARTIAL, score=NEAR_SCORE, confidence=LIKELY)
    if verdict.label is Label.CONTRADICTORY:
        return verdict
    conflicts = (*verdict.conflicts, "It does not give the prompt's answer.")
    label = Label.NON_DOMAIN if verdict.label is Label.NON_DOMAIN else Label.IRRELEVANT
    return replace(verdict, label=label, score=0, confidence=LIKELY, conflicts=conflicts)


def _may_be_right(verdict: Verdict) -> bool:
    return verdict.score >= NEAR_SCORE and not verdict.conflicts


def is_early_answer(verdict: Verdict, reply: Fit, hinted: bool) -> bool:
    """Whether a turn that gives a prompt's answer before it is asked for has stated the expectation.

    After a hint the answer alone will do. Otherwise the matcher must find a part of the claim, and nothing amiss.
    """
    if hinted and reply is Fit.EXACT:
        return verdict.label is not Label.CONTRADICTORY
    is_part = verdict.label is Label.PARTIAL and verdict.score >= LIKELY and not verdict.conflicts
    return is_part and reply >= Fit.AMONG_EXPECTED_WORDS
