"""What an attempt at an answer has earned, read in the light of the request and of earlier turns."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.curriculum.schema import Claim, Hint, Misconception, Prompt, Question
from tutor.dialogue.assessment import Assessment
from tutor.dialogue.attribution import Attribution
from tutor.dialogue.confidence import BLAME, LIKELY, NEAR_SCORE, SURE, UNLISTED_ANSWER, is_near, is_sure
from tutor.dialogue.course import Course
from tutor.dialogue.replies import Fit, fit, opening_yes_or_no, yes_or_no
from tutor.dialogue.state import Work
from tutor.dialogue.turn import Finding, Trace
from tutor.dialogue.words import echoes, keys, same_words
from tutor.language.repairs import final_claim
from tutor.language.segmenter import segment
from tutor.lsa.corpus import split_sentences
from tutor.matching.verdict import Label, Verdict

RELEVANT_COSINE = 0.2
FRAGMENT_WORDS = 2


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


def finding(claim: Claim, verdict: Verdict) -> Finding:
    scores = round(float(verdict.score), 3), round(float(verdict.confidence), 3)
    return Finding(claim.id, isinstance(claim, Misconception), claim.text, verdict.label, *scores, verdict.reasons)


class Judge:
    """Assesses one turn."""

    def __init__(self, course: Course, question: Question, work: Work) -> None:
        self.course, self.question, self.work = course, question, work
        self.aid = course.open_aid(work)
        self.focus = work.focus.id if work.focus else None

    def assess(self, text: str, told: str) -> Assessment:
        """`told` is what the tutor has just said."""
        meant = final_claim(text)
        reply = self._fit(meant)
        if reply is Fit.EXACT and isinstance(self.aid, Prompt):
            return self._prompt_answered(meant)
        if yes_or_no(meant) is not None:
            replied = None if reply is Fit.ABSENT else reply is Fit.EXACT
            return Assessment(replied=replied, yes_or_no=True, trace=Trace(meant))
        sources = told, self.question.ask
        own = " ".join(one for one in split_sentences(meant) if not any(echoes(one, source) for source in sources))
        if not own and (reply <= Fit.ABSENT or echoes(meant, self.work.request.text)):
            return Assessment(parroted=True, trace=Trace(meant))
        return self._weigh(own or meant, reply)

    def _fit(self, text: str) -> Fit:
        if not (self.aid and self.aid.answer and self.focus):
            return Fit.ABSENT
        if isinstance(self.aid, Hint) and yes_or_no(self.aid.answer[0]) is not None and opening_yes_or_no(text) is None:
            return Fit.ABSENT
        claim = self.question.expectation(self.focus).text
        repaired = self.course.speller.repair(text, self.aid.answer)
        return max(fit(one, self.aid.answer, self.aid.ask, claim) for one in {text, repaired})

    def _prompt_answered(self, text: str) -> Assessment:
        expectation = self.question.expectation(self.work.request.target)
        found = Finding(expectation.id, False, expectation.text, Label.CORRECT, 1, 1, "It is the prompt's answer.")
        return Assessment(covered=(expectation.id,), replied=True, trace=Trace(text, findings=(found,)))

    def _weigh(self, text: str, reply: Fit) -> Assessment:
        self.course.prepare(self.question)
        fragment = self._is_fragment(text)
        # A fragment completes the request, and says nothing of the other expectations.
        expectations = [one for one in self.question.expectations if not fragment or one.id == self.focus]
        misconceptions = self.question.misconceptions
        asked = self.work.request.text if fragment else self.question.ask
        claims = (*expectations, *misconceptions)
        verdicts = self.course.matcher.judge(asked, text, [claim.target for claim in claims], self.work.said)
        propositions = segment(text, asked, self.work.said)
        judged = list(zip(claims, verdicts, strict=True))
        repaired = self.course.speller.repair(text)
        verdicts = Attribution(repaired, len(propositions), self.question.ask, judged).verdicts()
        found = {one.id: verdict for one, verdict in zip(expectations, verdicts, strict=False)}
        held = {one.id: verdict for one, verdict in zip(misconceptions, verdicts[len(found) :], strict=True)}
        if not fragment and all(verdict.label is not Label.CORRECT for verdict in verdicts):
            found |= self._second_look(text, found)
        if self.focus and isinstance(self.aid, Prompt):
            found[self.focus] = _as_prompt_reply(found[self.focus], reply)
        elif self.focus and fragment and self._gives_key_word(text, self.focus):
            found[self.focus] = _as_prompt_reply(found[self.focus], Fit.AMONG_OTHER_WORDS)
        findings = [finding(one, found[one.id]) for one in expectations]
        findings += [finding(one, held[one.id]) for one in misconceptions]
        trace = Trace(text, propositions, tuple(findings))
        replied = {Fit.WRONG: False, Fit.EXACT: True}.get(reply)
        return replace(self._conclude(text, found, held), replied=replied, trace=trace)

    def _gives_key_word(self, text: str, id: str) -> bool:
        """Whether a reply to a hint is already the word that the prompt would ask for."""
        prompts = self.course.ladders(self.question)[id].prompts
        return any(fit(text, prompt.answer, prompt.ask, "") is Fit.EXACT for prompt in prompts)

    def _is_fragment(self, text: str) -> bool:
        """Whether the text makes sense only as a reply to the hint or prompt. "Longer days" may stand alone."""
        words = keys(text)
        if not self.aid or len(words) > FRAGMENT_WORDS:
            return False
        holders = [one.id for one in self.question.expectations if len(words) > 1 and words <= keys(one.text)]
        if holders and self.focus not in holders:
            return False
        return len(text.split()) <= FRAGMENT_WORDS or not any(one.subject and one.verb for one in segment(text))

    def _second_look(self, text: str, found: dict[str, Verdict]) -> dict[str, Verdict]:
        """Judge one expectation again: as a reply to the hint, and joined to the part of it that was said before."""
        halves = [part for part in self.work.open if part.near and is_near(found[part.id])]
        part = self.work.focus or max(halves, key=lambda part: found[part.id].score, default=None)
        if not part or is_sure(found[part.id], Label.CONTRADICTORY, BLAME) or found[part.id].label is Label.NON_DOMAIN:
            return {}
        joined = f"{part.near.rstrip('.')}. {text}" if part in halves and not same_words(part.near, text) else text
        asked = self.work.request.text if self.focus else self.question.ask
        (verdict,) = self.course.matcher.judge(asked, joined, [self.question.expectation(part.id).target])
        return {part.id: verdict} if is_sure(verdict, Label.CORRECT, SURE) else {}

    def _conclude(self, text: str, found: dict[str, Verdict], held: dict[str, Verdict]) -> Assessment:
        stated = _labelled(found, Label.CORRECT)
        covered = tuple(id for id in stated if self.work.part(id).open)
        misconceptions = _labelled(held, Label.CORRECT)
        near = [id for id, verdict in found.items() if self.work.part(id).open and is_near(verdict)]
        rival = max((verdict.score for verdict in held.values() if is_near(verdict)), default=0)
        near = [] if misconceptions else [id for id in near if found[id].score >= rival]
        near.sort(key=lambda id: -found[id].score)
        doubted = _labelled(found, Label.CONTRADICTORY)
        repeated = not covered and (bool(stated) or any(same_words(text, earlier) for earlier in self.work.said))
        decisive = [*(found[id] for id in covered), *(held[id] for id in misconceptions)]
        return Assessment(
            covered=covered,
            near=tuple(near),
            contradicted=tuple(id for id in doubted if found[id].confidence >= BLAME),
            misconceptions=misconceptions,
            sure=all(verdict.confidence >= SURE for verdict in decisive),
            on_the_way=bool(near) and not (doubted or rival) and is_sure(found[near[0]], Label.PARTIAL, SURE),
            relevant=not repeated and self._is_relevant(text, found.values()),
            repeated=repeated,
        )

    def _is_relevant(self, text: str, verdicts: Iterable[Verdict]) -> bool:
        new_words = keys(text) - keys(" ".join([self.question.ask, *self.work.said]))
        if not new_words or all(verdict.label is Label.NON_DOMAIN for verdict in verdicts):
            return False
        subject = " ".join([self.question.ask, self.work.request.text, *(x.text for x in self.question.expectations)])
        return bool(new_words & keys(subject)) or self.course.space.cosine(text, subject) >= RELEVANT_COSINE


def _as_prompt_reply(verdict: Verdict, reply: Fit) -> Verdict:
    """A prompt gives away all of its expectation but the answer, so the answer decides."""
    backed = {
        Fit.WRONG: False,
        Fit.ABSENT: is_sure(verdict, Label.CORRECT, UNLISTED_ANSWER),
        Fit.AMONG_OTHER_WORDS: verdict.label in (Label.CORRECT, Label.PARTIAL),
        Fit.AMONG_EXPECTED_WORDS: verdict.label is not Label.CONTRADICTORY,
    }[reply]
    if backed:
        return replace(verdict, label=Label.CORRECT, score=1, confidence=max(verdict.confidence, SURE))
    if verdict.label is Label.CORRECT and reply is Fit.ABSENT:  # perhaps a synonym
        return replace(verdict, label=Label.PARTIAL, score=NEAR_SCORE, confidence=LIKELY)
    if verdict.label in (Label.CORRECT, Label.PARTIAL):
        conflicts = (*verdict.conflicts, "It does not give the prompt's answer.")
        return replace(verdict, label=Label.IRRELEVANT, score=0, confidence=1 - verdict.confidence, conflicts=conflicts)
    return verdict


def _labelled(verdicts: dict[str, Verdict], label: Label) -> tuple[str, ...]:
    return tuple(id for id, verdict in verdicts.items() if verdict.label is label)
