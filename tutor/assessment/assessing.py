"""Asks the matcher about an attempt, puts its verdicts to the rules, and sums up what was earned."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.assessment.attempt import Assessment, Attempt
from tutor.assessment.gaps import completed, outweighed, quotes_claim
from tutor.assessment.replies import Fit, Reply, fit, opening_yes_or_no, yes_or_no
from tutor.assessment.rules import FEW_WORDS, SURE, Case, is_decisive, is_near, is_sure, is_wrong, rule_on
from tutor.assessment.words import denies, echoes, keys, refers_back, same_words
from tutor.curriculum.schema import Aid, Claim, Hint, Misconception, Prompt
from tutor.language.repairs import final_claim
from tutor.language.spelling import Speller
from tutor.language.syntax.segmenter import segment
from tutor.language.words.shorthand import write_out
from tutor.lsa.corpus import split_sentences
from tutor.lsa.store import general_space
from tutor.matching.examples import teachers_verdict
from tutor.matching.forms import settle
from tutor.matching.forms.verdicts import absent
from tutor.matching.verdict import BEYOND_DOUBT, CREDIT, Label, Matcher, Target, Verdict

REPLY_WORDS = 12  # a longer turn is judged against the claims alone

Judged = list[tuple[Claim, Verdict]]


def assess(attempt: Attempt, matcher: Matcher) -> Assessment:
    """The one way from a student's words to credit, in a conversation, in homework and in essays."""
    claims = attempt.question.claims
    graded = {claim: one for claim in claims if (one := teachers_verdict(attempt.text, claim.target))}
    approved = any(one.label is Label.CORRECT for claim, one in graded.items() if not isinstance(claim, Misconception))
    attempt = replace(attempt, text=final_claim(attempt.text))
    found = _computed(attempt, matcher) | graded
    reply = _reply(attempt, found)
    if reply.fit is Fit.EXACT and isinstance(attempt.aid, Prompt):  # the rules need no more than this
        found.setdefault(attempt.question.expectation(attempt.focus), Verdict(Label.IRRELEVANT, 0, 0))
        return _summed_up(attempt, *_ruled(attempt, list(found.items()), reply, approved), reply)
    if not graded and all(one.label is Label.IRRELEVANT and not one.advice for one in found.values()):
        if yes_or_no(attempt.text) is not None and not _asks_for_a_yes_or_no(attempt):
            return Assessment(attempt.text, replied=reply.is_right, yes_or_no=True)
        own = _own_words(attempt)
        if not own and reply.fit <= Fit.ABSENT:
            return Assessment(attempt.text, parroted=True)
        attempt = replace(attempt, text=own or attempt.text)
    if unread := [claim for claim in claims if claim not in found]:
        verdicts = matcher.judge(_asked(attempt), attempt.text, list(map(_as_prose, unread)), attempt.said)
        found |= dict(zip(unread, verdicts, strict=True))
    reply = _with_meaning(reply, attempt, matcher) if not _is_computed(attempt, found) else reply
    judged = _with_earlier_words(matcher, attempt, [(claim, found[claim]) for claim in claims])
    return _summed_up(attempt, *_ruled(attempt, judged, reply, approved), reply)


def _computed(attempt: Attempt, matcher: Matcher) -> dict[Claim, Verdict]:
    """The verdicts that forms decide. A reply to help that asks for a step is not wrong for lacking the result."""
    claims, ask = attempt.question.claims, attempt.question.ask
    need = sum(attempt.question.need.values())
    verdicts = settle(ask, attempt.text, [one.target for one in claims], partial(matcher.judge, ask), need)
    is_step = attempt.aid and not _asks_for_the_key(attempt)
    return {
        claim: absent(one.reasons)
        if is_step and one.label is Label.CONTRADICTORY and not one.advice
        else _completed(attempt, claim, one, matcher)
        for claim, one in zip(claims, verdicts, strict=True)
        if one
    }


def _completed(attempt: Attempt, claim: Claim, verdict: Verdict, matcher: Matcher) -> Verdict:
    """Part of a list, or one solution of two, may be the part that the student's last words lacked."""
    before, ask = attempt.near.get(claim.id), attempt.question.ask
    if not (before and verdict.computed and verdict.label is Label.PARTIAL):
        return verdict
    [joined] = settle(ask, f"{before}, {attempt.text}", [claim.target], partial(matcher.judge, ask))
    return joined if joined and joined.score > verdict.score else verdict


def _asks_for_the_key(attempt: Attempt) -> bool:
    claim = attempt.question.expectation(attempt.focus) if attempt.aid else None
    return bool(attempt.aid and claim and claim.form and claim.text in attempt.aid.answer)


def _is_computed(attempt: Attempt, found: dict[Claim, Verdict]) -> bool:
    """Whether a form decides the reply to the hint or prompt, so that its words are not to be compared."""
    verdict = found.get(attempt.question.expectation(attempt.focus)) if _asks_for_the_key(attempt) else None
    return bool(verdict and verdict.computed)


def _as_prose(claim: Claim) -> Target:
    return replace(claim.target, form=None)


def _asks_for_a_yes_or_no(attempt: Attempt) -> bool:
    return any(yes_or_no(one.text) is not None for one in attempt.question.expectations)


def _own_words(attempt: Attempt) -> str:
    """The text without the sentences that copy the question or the tutor."""
    sources = attempt.told, attempt.question.ask
    return " ".join(one for one in split_sentences(attempt.text) if not any(echoes(one, source) for source in sources))


def _reply(attempt: Attempt, found: dict[Claim, Verdict]) -> Reply:
    """How the words stand to the reply that the hint or prompt was after, before any model has read them."""
    aid, text = attempt.aid, attempt.text
    if not aid or _is_computed(attempt, found):
        return Reply()
    claim = attempt.question.expectation(attempt.focus).text
    spellings = {text, Speller((), general_space()).repair(text, aid.answer)} if aid.answer else ()
    best = max((fit(one, aid.answer, aid.ask, claim) for one in spellings), default=Fit.ABSENT)
    return Reply(best, is_narrow=(best is Fit.WRONG and opening_yes_or_no(text) is not None) or _is_fragment(text))


def _is_fragment(text: str) -> bool:
    if len(keys(text)) > FEW_WORDS:
        return False
    return len(text.split()) <= FEW_WORDS or not any(one.subject and one.verb for one in segment(text))


def _with_meaning(reply: Reply, attempt: Attempt, matcher: Matcher) -> Reply:
    """The reply as the matcher reads it, if its words left that open."""
    aid = attempt.aid
    if not aid or reply.is_right is False or len(attempt.text.split()) > REPLY_WORDS:
        return reply
    is_direct = isinstance(aid, Prompt) or quotes_claim(aid)
    in_place = _in_place(attempt, aid, matcher) if is_direct else None
    if in_place is None and isinstance(aid, Hint) and reply.is_narrow and attempt.prompts:  # the next prompt's answer?
        in_place = _in_place(attempt, attempt.prompts[0], matcher)
    reply = replace(reply, completes=in_place is Label.CORRECT)
    if is_direct and (reply.completes or (in_place is Label.CONTRADICTORY and "__" in aid.ask)):
        return replace(reply, meaning=in_place)
    if reply.is_right or not aid.answer:
        return reply
    if is_direct and in_place is Label.PARTIAL:  # the prompt quotes the claim, and would sway the matcher again
        return replace(reply, may_be_right=True)
    [verdict] = matcher.judge(aid.ask, attempt.text, [Target(aid.answer)])
    is_possible = verdict.score > CREDIT[Label.PARTIAL]
    return replace(reply, meaning=verdict.label if verdict.confidence >= SURE else None, may_be_right=is_possible)


def _in_place(attempt: Attempt, aid: Aid, matcher: Matcher) -> Label | None:
    """What the expectation becomes, beyond doubt, with the reply in the place of the words that `aid` asks for.

    In a long expectation the reply must also mean those words by itself, or it is only partly right.
    A denial of those words, or a list of guesses, is left to `fit`.
    """
    claim, text = attempt.question.expectation(attempt.focus).text, attempt.text
    is_settled = any(fit(text, one.answer, one.ask, "") in (Fit.WRONG, Fit.EXACT) for one in attempt.prompts[:1])
    if is_settled or " or " in text or not (sentence := completed(aid, claim, text)):
        return None
    [verdict] = matcher.judge(attempt.question.ask, sentence, [Target((claim,))])
    if is_sure(verdict, Label.CORRECT, BEYOND_DOUBT) and (hidden := outweighed(aid, claim, text)):
        [alone] = matcher.judge(attempt.question.ask, text, [Target((hidden,))])
        return Label.CORRECT if is_sure(alone, Label.CORRECT) else Label.PARTIAL
    return verdict.label if verdict.confidence >= BEYOND_DOUBT else None


def _asked(attempt: Attempt) -> str:
    return f"{attempt.question.ask} {attempt.aid.ask}" if attempt.aid else attempt.question.ask


def _with_earlier_words(matcher: Matcher, attempt: Attempt, judged: Judged) -> Judged:
    """A turn that decides nothing is joined to earlier words that came near the same claim, or that it refers to."""
    if any(is_decisive(*one) for one in judged):
        return judged
    last = attempt.said[-1] if attempt.said and refers_back(attempt.text) else ""
    choices = [
        (verdict.score, place, before)
        for place, (claim, verdict) in enumerate(judged)
        if not (verdict.computed or isinstance(claim, Misconception) or claim.id in attempt.closed)
        and (before := (is_near(verdict) and attempt.near.get(claim.id)) or last)
        and (is_near(verdict) or keys(attempt.text) & keys(claim.text))
        and not same_words(before, attempt.text)
    ]
    if not choices:
        return judged
    _, place, before = max(choices)
    claim = judged[place][0]
    [verdict] = matcher.judge(_asked(attempt), f"{before.rstrip('.')}. {attempt.text}", [_as_prose(claim)])
    return [*judged[:place], (claim, verdict), *judged[place + 1 :]] if is_sure(verdict, Label.CORRECT) else judged


def _ruled(attempt: Attempt, judged: Judged, reply: Reply, approved: bool) -> tuple[Judged, list[str]]:
    """The verdicts after the rules, which take the surest first, and a line for each change."""
    several = sum(is_decisive(*one) for one in judged) > 1
    clauses = max(1, len(segment(attempt.text, attempt.question.ask))) if several else len(judged)
    right = [
        claim
        for claim, one in judged
        if one.label is Label.CORRECT and (one.confidence >= BEYOND_DOUBT or echoes(claim.text, attempt.text))
    ]
    wordings = [wording for claim in right if not isinstance(claim, Misconception) for wording in claim.target.wordings]
    spare = keys(write_out(attempt.text)) - keys(" ".join([attempt.question.ask, *wordings])) if wordings else None
    ruled, lines, denials = dict(enumerate(judged)), [], 0
    for place, (claim, found) in sorted(ruled.items(), key=lambda one: -one[1][1].confidence):
        left = clauses + denials * isinstance(claim, Misconception)  # a misconception says why a clause is wrong
        verdict, reason = rule_on(Case(attempt, claim, found, reply, approved, spare, left))
        ruled[place] = claim, verdict
        clauses -= is_decisive(claim, verdict)
        denials += is_decisive(claim, verdict) and is_wrong(verdict)
        lines += [f"{verdict.label}, not {found.label}: {reason}"] if reason else []
    return list(ruled.values()), lines


def _summed_up(attempt: Attempt, judged: Judged, rules: Sequence[str], reply: Reply) -> Assessment:
    found = {claim.id: verdict for claim, verdict in judged if not isinstance(claim, Misconception)}
    wrong_ideas = {claim.id: verdict for claim, verdict in judged if isinstance(claim, Misconception)}
    still_open = {id: verdict for id, verdict in found.items() if id not in attempt.closed}
    covered, held = _stated(still_open), _stated(wrong_ideas)
    near = [] if held else [id for id, verdict in still_open.items() if is_near(verdict)]
    near.sort(key=lambda id: -found[id].score)
    near = near[:1] if len(keys(attempt.text)) <= FEW_WORDS else near  # a word or two cannot mean several claims
    has_doubts = any(one.label is Label.CONTRADICTORY for one in found.values()) or any(
        map(is_near, wrong_ideas.values())
    )
    repeated = not covered and (bool(_stated(found)) or any(same_words(attempt.text, one) for one in attempt.said))
    new_words = keys(attempt.text) - keys(" ".join([attempt.question.ask, *attempt.said]))
    own = keys(attempt.text) - keys(_asked(attempt))
    is_key_word = bool(own) and len(attempt.text.split()) <= FEW_WORDS + 1 and not (has_doubts or denies(attempt.text))
    subject = keys(" ".join([_asked(attempt), *(claim.text for claim, _ in judged)]))
    return Assessment(
        attempt.text,
        tuple(judged),
        tuple(rules),
        covered=tuple(covered),
        near=tuple(near),
        contradicted=tuple(id for id, verdict in found.items() if is_wrong(verdict)),
        misconceptions=tuple(held),
        sure=all(verdict.confidence >= SURE for verdict in (*covered.values(), *held.values())),
        on_the_way=bool(near) and not has_doubts and is_sure(found[near[0]], Label.PARTIAL),
        key_word=is_key_word and any(own <= keys(attempt.question.expectation(id).text) for id in still_open),
        replied=reply.is_right,
        advice=next((verdict.advice for verdict in still_open.values() if verdict.advice), ""),
        relevant=not repeated and bool(new_words) and bool(keys(attempt.text) & subject),
        repeated=repeated,
    )


def _stated(verdicts: dict[str, Verdict]) -> dict[str, Verdict]:
    return {id: verdict for id, verdict in verdicts.items() if verdict.label is Label.CORRECT}
