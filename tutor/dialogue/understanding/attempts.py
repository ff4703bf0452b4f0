"""Has an attempt assessed in the light of the conversation, and writes up the result for the trace."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.assessment.assessing import assess
from tutor.assessment.attempt import Assessment, Attempt
from tutor.assessment.gaps import is_hidden_part
from tutor.assessment.remarks import check_remark, is_unforeseen
from tutor.assessment.replies import Fit, fit, invites_yes_or_no
from tutor.assessment.rules import FEW_WORDS
from tutor.assessment.words import keys
from tutor.curriculum.schema import Claim, Misconception, Prompt, Question
from tutor.dialogue.course import Course
from tutor.dialogue.state import Work
from tutor.dialogue.turn import Finding, Trace
from tutor.dialogue.understanding.answering import gives_away
from tutor.dialogue.understanding.listening import COMMANDS, REQUESTS, Heard
from tutor.language.syntax.pronouns import resolve_pronouns
from tutor.language.syntax.segmenter import segment
from tutor.language.words.hedges import HESITATIONS
from tutor.language.words.tokens import tokenize
from tutor.matching.verdict import Verdict


def assess_turn(course: Course, question: Question, work: Work, text: str, told: str) -> Assessment:
    """`told` is what the tutor has just said."""
    focus = work.focus.id if work.focus else ""
    attempt = Attempt(
        question,
        text,
        closed=frozenset(part.id for part in work.parts if not part.open),
        aid=course.open_aid(work),
        focus=focus,
        prompts=course.ladders(question)[focus].prompts if focus else (),
        said=work.said,
        near={part.id: part.near for part in work.open},
        told=told,
    )
    turn = assess(attempt, course.matcher)
    return _with_reading(course, question, work, turn) if is_unforeseen(turn) and not course.likeness_only else turn


def is_a_reply(course: Course, question: Question, work: Work, text: str) -> bool:
    """Whether words that are usually small talk, such as "great" or "sorry", answer what was asked."""
    words = keys(" ".join(word for word in tokenize(text) if word not in HESITATIONS))
    is_expected = words <= keys(" ".join(one.text for one in question.expectations))
    if not (0 < len(words) <= FEW_WORDS and (work.focus or is_expected)):
        return False
    turn = assess_turn(course, question, work, text, "")
    return turn.sure and bool(turn.covered or (turn.replied and not invites_yes_or_no(work.request.text)))


def only_sounds_like_a_request(course: Course, question: Question, work: Work, heard: Heard) -> bool:
    """Whether words such as "leaving" or "repeat" are the very ones that the open hint or prompt keeps back."""
    aid = course.open_aid(work)
    if not (aid and work.focus) or heard.act not in REQUESTS or heard.text.lower() in COMMANDS:
        return False
    return is_hidden_part(aid, question.expectation(work.focus.id).text, heard.text)


def _with_reading(course: Course, question: Question, work: Work, turn: Assessment) -> Assessment:
    remark = resolve_pronouns(course.speller.repair(turn.answer, [question.ask]), question.ask, work.said)
    support = check_remark(course.matcher, question.ask, remark, course.library.about(remark))
    if not support:
        return turn
    rules = (*turn.rules, f"the reading shows it to be {str(support.is_true).lower()}")
    if support.is_true:
        return replace(turn, true_remark=True, contradicted=(), rules=rules)
    is_safe = not gives_away(support.sentence, remark, course, question, work)
    return replace(turn, true_remark=False, quotation=support.sentence if is_safe else "", rules=rules)


def with_twin_prompt(course: Course, question: Question, work: Work, reply: str) -> Work:
    """Move the open prompt to the expectation that the reply answers.

    Two expectations may have the same prompt, such as "What does RAM store?". A right answer to either must count.
    """
    aid, focus = course.open_aid(work), work.focus
    if not (focus and isinstance(aid, Prompt)):
        return work
    for part in work.open:
        twin = next(iter(course.ladders(question)[part.id].prompts), None)
        if twin and twin.ask == aid.ask and not part.prompts and fit(reply, twin.answer, twin.ask, "") is Fit.EXACT:
            work = work.with_part(replace(focus, prompts=focus.prompts - 1)).with_part(replace(part, prompts=1))
            return replace(work, request=replace(work.request, target=part.id))
    return work


def trace_of(turn: Assessment, question: Question, hidden: Iterable[str]) -> Trace:
    """`hidden` are the expectations that the student may not see yet."""
    ids = set(hidden)
    findings = tuple(_finding(claim, verdict, claim.id in ids) for claim, verdict in turn.verdicts)
    return Trace(turn.answer, segment(turn.answer, question.ask) if findings else (), findings)


def _finding(claim: Claim, verdict: Verdict, is_hidden: bool) -> Finding:
    is_wrong_idea = isinstance(claim, Misconception)
    scores = round(float(verdict.score), 3), round(float(verdict.confidence), 3)
    is_open = is_hidden and not is_wrong_idea
    return Finding(claim.id, is_wrong_idea, claim.text, verdict.label, *scores, verdict.reasons, is_open)
