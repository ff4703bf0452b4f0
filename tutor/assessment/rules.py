"""The rules that stand between a matcher's verdict on one claim and what the student earns by it.

A matcher judges each claim alone. It does not know what the tutor has just asked for, nor what it found of the other
claims. For each claim the first rule that applies decides, and its reason goes into the trace. If none applies, the
matcher's verdict stands.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from tutor.assessment.attempt import Attempt
from tutor.assessment.gaps import quotes_claim
from tutor.assessment.replies import Fit, Reply, fit
from tutor.assessment.words import denies, keys
from tutor.curriculum.schema import Claim, Hint, Misconception, Prompt
from tutor.language.words.tokens import tokenize
from tutor.lsa.corpus import split_sentences
from tutor.matching.alignment import is_word_list
from tutor.matching.verdict import BEYOND_DOUBT, CREDIT, Label, Verdict

FEW_WORDS = 2
NEAR = 0.4  # the score and the confidence at which the student may have meant a claim
BLAME = 0.55  # the confidence needed to tell a student that they are wrong; a reader's manifest may ask for more
SURE = 0.7  # the confidence needed to praise without reserve, or to name a misconception as one
_PART_END = re.compile(r"[.;]|,? (?:and|but|while|whereas) ")


def is_sure(verdict: Verdict, label: Label, confidence: float = SURE) -> bool:
    return verdict.label is label and verdict.confidence >= confidence


def is_wrong(verdict: Verdict) -> bool:
    return is_sure(verdict, Label.CONTRADICTORY, BLAME)


def is_near(verdict: Verdict) -> bool:
    """A matcher that is lost spreads its chances evenly. That gives a middling score, but no confidence."""
    is_mild = verdict.label in (Label.PARTIAL, Label.IRRELEVANT)
    return is_sure(verdict, Label.PARTIAL) or (is_mild and min(verdict.score, verdict.confidence) >= NEAR)


def is_decisive(claim: Claim, verdict: Verdict) -> bool:
    """Whether the verdict would earn praise or blame."""
    denies_an_expectation = is_wrong(verdict) and not isinstance(claim, Misconception)
    return verdict.label is Label.CORRECT or denies_an_expectation


@dataclass(frozen=True)
class Case:
    """One claim's verdict, with what the rules may know of the rest of the turn."""

    attempt: Attempt
    claim: Claim
    verdict: Verdict
    reply: Reply
    approved: bool  # a teacher has graded these very words as right for some expectation
    spare_words: frozenset[str] | None  # those that no expectation stated beyond doubt explains; None if there is none
    clauses_left: int  # how many of the turn's clauses remain once each surer verdict has taken one

    @property
    def in_focus(self) -> bool:
        return self.claim.id == self.attempt.focus and not isinstance(self.claim, Misconception)

    @property
    def at_prompt(self) -> bool:
        return self.in_focus and isinstance(self.attempt.aid, Prompt)

    @property
    def stated(self) -> bool:
        return self.verdict.label is Label.CORRECT

    @property
    def denied(self) -> bool:
        return self.verdict.label is Label.CONTRADICTORY

    @property
    def blames(self) -> bool:
        return self.stated if isinstance(self.claim, Misconception) else self.denied

    @property
    def doubtful(self) -> bool:
        return self.verdict.confidence < BEYOND_DOUBT


@dataclass(frozen=True)
class Rule:
    reason: str
    label: Label | None  # None lets the verdict stand
    applies: Callable[[Case], object]


def _gives_the_prompts_answer(case: Case) -> bool:
    """The more that a reply adds to the answer, the more the matcher must back it."""
    backed = {
        Fit.EXACT: True,
        Fit.AMONG_EXPECTED_WORDS: not case.denied,
        Fit.AMONG_OTHER_WORDS: case.verdict.label in (Label.CORRECT, Label.PARTIAL)
        or (case.reply.completes and not case.denied),
        Fit.ABSENT: case.reply.is_right and not is_wrong(case.verdict),
    }
    return case.at_prompt and bool(backed.get(case.reply.fit))


def _gives_it_early(case: Case) -> bool:
    """A synonym, or the answer among other words, counts if the reply is near this claim and states no other."""
    attempt, hint, reply = case.attempt, case.attempt.aid, case.reply
    if not (case.in_focus and isinstance(hint, Hint) and attempt.prompts) or case.denied:
        return False
    given = fit(attempt.text, attempt.prompts[0].answer, attempt.prompts[0].ask, case.claim.text)
    has_it = reply.completes or given >= Fit.AMONG_EXPECTED_WORDS or (given > Fit.ABSENT and reply.is_right)
    is_backed = case.stated or is_near(case.verdict) or quotes_claim(hint)
    return given is Fit.EXACT or bool(has_it and is_backed and case.spare_words is None)


def _answers_the_help_alone(case: Case) -> bool:
    """The matcher reads a reply after the hint or prompt, and may find a claim in the tutor's words."""
    is_unsure = case.verdict.confidence < (SURE if case.in_focus and not case.reply.is_narrow else BEYOND_DOUBT)
    return bool(case.reply.is_right) and case.stated and is_unsure and not isinstance(case.claim, Misconception)


def _may_be_a_synonym(case: Case) -> bool:
    """The prompt has given most of the claim away, so an unsure match with the claim proves little."""
    return case.at_prompt and (case.doubtful if case.stated else case.reply.may_be_right and not case.denied)


def _is_word_list(case: Case) -> bool:
    attempt = case.attempt
    is_praised = (case.stated or is_near(case.verdict)) and case.doubtful and not case.claim.form
    return is_praised and is_word_list(attempt.text, attempt.question.ask)


def _is_said_beside_another(case: Case) -> bool:
    """A reader can take "the left side does B" for a denial of "the right side does A", even if both are said."""
    claim, spare = case.claim, case.spare_words
    if not case.denied or spare is None or len(spare - keys(claim.text)) >= FEW_WORDS or denies(case.attempt.text):
        return False
    parts = [tokenize(part) for part in _PART_END.split(case.attempt.text) if part.strip()]
    is_quoted = any(tokenize(wording) in parts for wording in claim.target.wordings)
    return is_quoted and min(map(len, parts)) > FEW_WORDS and not isinstance(claim, Misconception)


def _blames_a_right_answer(case: Case) -> bool:
    """A mistake beside a right answer needs words of its own. A less sure one needs more than a word or two."""
    spare = case.spare_words
    if spare is None or not case.blames:
        return False
    is_slight = len(spare) <= FEW_WORDS and len(split_sentences(case.attempt.text)) == 1
    is_less_sure = case.doubtful or (case.denied and case.clauses_left <= 0)
    return not spare or (is_less_sure and is_slight and spare.isdisjoint(keys(case.claim.text)))


def _only_answers_the_request(case: Case) -> bool:
    """A word or two mean something only beside the hint or prompt, unless they are this claim's own."""
    words = keys(case.attempt.text)
    if case.at_prompt:  # the prompt says most of the claim, so any word seems to be a part of it
        return case.reply.is_narrow and case.verdict.label is Label.PARTIAL
    return case.reply.is_narrow and not case.in_focus and not (len(words) > 1 and words <= keys(case.claim.text))


RULES = (
    Rule("A teacher or a computation has settled it.", None, lambda case: case.verdict.computed),
    Rule("A teacher graded this answer as right.", Label.IRRELEVANT, lambda case: case.approved and case.blames),
    Rule("It is the prompt's answer.", Label.CORRECT, _gives_the_prompts_answer),
    Rule("It is the answer to the prompt that would have come next.", Label.CORRECT, _gives_it_early),
    Rule(
        "It is the reply that the tutor asked for.",
        Label.IRRELEVANT,
        lambda case: case.reply.is_right and case.blames and (case.doubtful or case.reply.fit is Fit.EXACT),
    ),
    Rule("It answers the hint or prompt, and may say no more.", Label.IRRELEVANT, _answers_the_help_alone),
    Rule(
        "It denies the prompt's answer, or offers it among others.",
        Label.IRRELEVANT,
        lambda case: (
            case.at_prompt
            and case.reply.fit is Fit.WRONG
            and not case.denied
            and (not case.stated or case.doubtful or case.reply.is_narrow)
        ),
    ),
    Rule("It may mean the same as the prompt's answer.", Label.PARTIAL, _may_be_a_synonym),
    Rule(
        "So short a reply speaks only to the hint or prompt.",
        Label.IRRELEVANT,
        lambda case: not isinstance(case.claim, Misconception) and _only_answers_the_request(case),
    ),
    Rule("It has this claim word for word, beside another.", Label.CORRECT, _is_said_beside_another),
    Rule("It says no more than a right answer.", Label.IRRELEVANT, _blames_a_right_answer),
    Rule(
        "A word or two is too little to call wrong.",
        Label.IRRELEVANT,
        lambda case: case.denied and case.doubtful and len(keys(case.attempt.text)) <= FEW_WORDS,
    ),
    Rule("A list of key words makes no claim.", Label.IRRELEVANT, _is_word_list),
    Rule(
        "Another claim explains these words better.",
        Label.IRRELEVANT,
        lambda case: is_decisive(case.claim, case.verdict) and case.doubtful and case.clauses_left <= 0,
    ),
)


def rule_on(case: Case) -> tuple[Verdict, str]:
    """The verdict after the rules, and the reason if one of them changed it."""
    rule = next((rule for rule in RULES if rule.applies(case)), None)
    verdict = case.verdict
    if not rule or rule.label is None:
        return verdict, ""
    if rule.label is verdict.label:
        return (replace(verdict, confidence=max(verdict.confidence, SURE)) if case.stated else verdict), ""
    confidence = SURE if rule.label is Label.CORRECT else NEAR
    changed = replace(
        verdict, label=rule.label, score=CREDIT[rule.label], confidence=confidence, conflicts=(rule.reason,)
    )
    return changed, rule.reason
