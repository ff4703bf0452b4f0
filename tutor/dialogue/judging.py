"""What an attempt at an answer has earned, read in the light of the request and of earlier turns."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tutor.assessment.replies import Fit, fit, opening_yes_or_no, yes_or_no
from tutor.assessment.words import echoes, is_word_list, keys, refers_back, same_words
from tutor.curriculum.schema import Claim, Hint, Misconception, Prompt, Question
from tutor.dialogue.assessment import Assessment
from tutor.dialogue.attribution import Attribution
from tutor.dialogue.confidence import BLAME, LIKELY, SURE, is_near, is_sure
from tutor.dialogue.course import Course
from tutor.dialogue.prompting import as_prompt_reply, is_early_answer
from tutor.dialogue.state import Part, Work
from tutor.dialogue.turn import Finding, Trace
from tutor.language.proposition import Proposition
from tutor.language.repairs import final_claim
from tutor.language.segmenter import segment
from tutor.lsa.corpus import split_sentences
from tutor.matching.examples import graded_as
from tutor.matching.forms import settle
from tutor.matching.forms.verdicts import absent
from tutor.matching.verdict import Label, Target, Verdict

RELEVANT_COSINE = 0.2
FRAGMENT_WORDS = 2
SYNONYM_WORDS = 3


def finding(claim: Claim, verdict: Verdict) -> Finding:
    scores = round(float(verdict.score), 3), round(float(verdict.confidence), 3)
    return Finding(claim.id, isinstance(claim, Misconception), claim.text, verdict.label, *scores, verdict.reasons)


class Judge:
    """Assesses one turn."""

    def __init__(self, course: Course, question: Question, work: Work) -> None:
        self.course, self.question, self.work = course, question, work
        self.aid = course.open_aid(work)
        self.focus = work.focus.id if work.focus else None
        self.settled: dict[Claim, Verdict] = {}  # the claims that their forms decide

    def assess(self, text: str, told: str) -> Assessment:
        """`told` is what the tutor has just said."""
        meant = final_claim(text)
        self.settled = self._settle(meant)
        reply = self._fit(meant)
        if reply is Fit.EXACT and isinstance(self.aid, Prompt):
            return self._prompt_answered(meant)
        if any(one.label is not Label.IRRELEVANT or one.advice for one in self.settled.values()):
            return self._weigh(meant, reply)
        if yes_or_no(meant) is not None:
            replied = None if reply is Fit.ABSENT else reply is Fit.EXACT
            return Assessment(replied=replied, yes_or_no=True, trace=Trace(meant))
        sources = told, self.question.ask
        own = " ".join(one for one in split_sentences(meant) if not any(echoes(one, source) for source in sources))
        if not own and (reply <= Fit.ABSENT or echoes(meant, self.work.request.text)):
            return Assessment(parroted=True, trace=Trace(meant))
        return self._weigh(own or meant, reply)

    def _settle(self, text: str) -> dict[Claim, Verdict]:
        """A reply to help that asks for something else is not called wrong for lacking the final answer."""
        claims, ask = self.question.claims, self.question.ask
        verdicts = settle(ask, text, [one.target for one in claims], partial(self.course.matcher.judge, ask))
        is_aside = self.aid and not self._asks_for_the_key()
        return {
            claim: absent(one.reasons) if is_aside and one.label is Label.CONTRADICTORY and not one.advice else one
            for claim, one in zip(claims, verdicts, strict=True)
            if one and not graded_as(text, claim.target.examples)
        }

    def _asks_for_the_key(self) -> bool:
        claim = self.question.expectation(self.focus) if self.focus else None
        return bool(self.aid and claim and claim.form and claim.text in self.aid.answer)

    def _fit(self, text: str) -> Fit:
        is_computed = self._asks_for_the_key() and any(one.id == self.focus for one in self.settled)
        if is_computed or not (self.aid and self.aid.answer and self.focus):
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
        # A fragment completes the request, and a wrong yes or no is about the hint alone.
        is_narrow = fragment or (reply is Fit.WRONG and opening_yes_or_no(text) is not None)
        expectations = [one for one in self.question.expectations if not is_narrow or one.id == self.focus or one.form]
        misconceptions = self.question.misconceptions
        claims = (*expectations, *misconceptions)
        propositions, verdicts = self._judge(self.work.request.text if fragment else self.question.ask, text, claims)
        found = {one.id: verdict for one, verdict in zip(expectations, verdicts, strict=False)}
        held = {one.id: verdict for one, verdict in zip(misconceptions, verdicts[len(found) :], strict=True)}
        is_short = self._is_short_reply_to_prompt(text)
        may_add_up = not is_short or any(map(is_near, found.values()))
        if may_add_up and not is_narrow and all(verdict.label is not Label.CORRECT for verdict in verdicts):
            found |= self._second_look(text, found)
        found = {id: self._if_early(id, verdict, text) for id, verdict in found.items()}
        computed = {one.id: verdict for one in expectations if (verdict := self.settled.get(one)) and verdict.computed}
        if self.focus and isinstance(self.aid, Prompt) and self.focus not in computed:
            is_free = all(one.label is not Label.CORRECT for id, one in (found | held).items() if id != self.focus)
            synonym = self._as_synonym(text, self.aid) if is_short and is_free and reply is Fit.ABSENT else None
            found[self.focus] = as_prompt_reply(found[self.focus], reply, synonym)
        found |= computed
        findings = [finding(one, found[one.id]) for one in expectations]
        findings += [finding(one, held[one.id]) for one in misconceptions]
        trace = Trace(text, propositions, tuple(findings))
        replied = {Fit.WRONG: False, Fit.EXACT: True}.get(reply)
        return replace(self._conclude(text, found, held), replied=replied, trace=trace)

    def _judge(self, asked: str, text: str, claims: Sequence[Claim]) -> tuple[tuple[Proposition, ...], list[Verdict]]:
        """The text's propositions, and the verdict on each claim once they have been weighed together."""
        matcher, said = self.course.matcher, self.work.said
        read = [claim for claim in claims if claim not in self.settled]
        verdicts = matcher.judge(asked, text, [replace(one.target, form=None) for one in read], said) if read else []
        repaired = text if self.course.likeness_only else self.course.speller.repair(text)
        propositions = segment(repaired, asked, said) if read else ()
        if not self.course.likeness_only:  # the referee has shared the propositions out already
            judged, judge = list(zip(read, verdicts, strict=True)), partial(self.course.verdict, asked)
            verdicts = Attribution(self.question.ask, repaired, propositions, judged, judge).verdicts()
        every = dict(zip(read, verdicts, strict=True)) | self.settled
        return propositions, [every[claim] for claim in claims]

    def _if_early(self, id: str, verdict: Verdict, text: str) -> Verdict:
        """A student who has given a prompt's answer already is not to be asked for it."""
        hinted = id == self.focus and isinstance(self.aid, Hint)
        if verdict.label is Label.CORRECT or not (hinted or (id != self.focus and is_near(verdict))):
            return verdict
        prompts = self.course.ladders(self.question)[id].prompts
        early = max(fit(text, one.answer, one.ask, f"{self.question.ask} {verdict.reference}") for one in prompts)
        if is_word_list(text, self.question.ask) or not is_early_answer(verdict, early, hinted):
            return verdict
        return replace(verdict, label=Label.CORRECT, score=1, confidence=LIKELY, conflicts=())

    def _is_short_reply_to_prompt(self, text: str) -> bool:
        return isinstance(self.aid, Prompt) and len(keys(text) - keys(self.aid.ask)) <= SYNONYM_WORDS

    def _as_synonym(self, text: str, prompt: Prompt) -> Verdict | None:
        """The verdict on a reply against the prompt's own answers. Likeness cannot tell a synonym from a rival."""
        if self.course.likeness_only:
            return None
        distinct = {keys(answer): answer for answer in reversed(prompt.answer)}
        return self.course.verdict(prompt.ask, text, Target(tuple(distinct.values())))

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
        """Judge one expectation again: as a reply to the hint, or joined to what the student said before."""
        part = self._likeliest(text, found)
        if not part or is_sure(found[part.id], Label.CONTRADICTORY, BLAME) or found[part.id].label is Label.NON_DOMAIN:
            return {}
        before = part.near if is_near(found[part.id]) else ""
        before = before or (self.work.said[-1] if self.work.said and refers_back(text) else "")
        joined = f"{before.rstrip('.')}. {text}" if before and not same_words(before, text) else text
        asked = self.work.request.text if part.id == self.focus else self.question.ask
        if (asked, joined) == (self.question.ask, text):
            return {}
        verdict = self.course.verdict(asked, joined, self.question.expectation(part.id).target)
        return {part.id: verdict} if is_sure(verdict, Label.CORRECT, SURE) else {}

    def _likeliest(self, text: str, found: dict[str, Verdict]) -> Part | None:
        """The open expectation that a turn which states none is most likely to be about."""
        news = keys(text) - keys(self.question.ask)

        def signs(part: Part) -> float:
            shared = news & keys(self.question.expectation(part.id).text)
            return len(shared) + is_near(found[part.id]) * (1 + found[part.id].score) + (part.id == self.focus)

        return max((part for part in self.work.open if signs(part)), key=signs, default=None)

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
            advice=next((one.advice for id, one in found.items() if one.advice and self.work.part(id).open), ""),
        )

    def _is_relevant(self, text: str, verdicts: Iterable[Verdict]) -> bool:
        new_words = keys(text) - keys(" ".join([self.question.ask, *self.work.said]))
        if not new_words or all(verdict.label is Label.NON_DOMAIN for verdict in verdicts):
            return False
        subject = " ".join([self.question.ask, self.work.request.text, *(x.text for x in self.question.expectations)])
        return bool(new_words & keys(subject)) or self.course.space.cosine(text, subject) >= RELEVANT_COSINE


def _labelled(verdicts: dict[str, Verdict], label: Label) -> tuple[str, ...]:
    return tuple(id for id, verdict in verdicts.items() if verdict.label is label)
