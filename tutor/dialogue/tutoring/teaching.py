"""Carrying out the policy's choices for the question in hand: feedback, corrections and help."""

from dataclasses import replace

from tutor.assessment.attempt import Assessment
from tutor.assessment.replies import opening_yes_or_no
from tutor.assessment.words import same_words
from tutor.curriculum.schema import Question
from tutor.dialogue.course import Course
from tutor.dialogue.credit import student
from tutor.dialogue.state import Kind, Outcome, Part, Request, Work
from tutor.dialogue.turn import Feedback
from tutor.dialogue.tutoring import policy
from tutor.dialogue.tutoring.ladder import next_prompt, times_asked
from tutor.dialogue.understanding.answering import reply_to_show
from tutor.dialogue.wording.script import Script, clauses
from tutor.matching.verdict import Label
from tutor.text import punctuated

REMEMBERED_ATTEMPTS = 3
REMEMBERED_CHARACTERS = 400
MAX_CORRECTIONS = 2  # in one turn
_CHANGE_OF_HELP = {Kind.PROMPT: "prompt", Kind.HINT: "step_back"}
_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}


class Teaching:
    """Lasts one turn. `work` and `ability` are replaced as it goes."""

    def __init__(self, course: Course, question: Question, work: Work, ability: float, script: Script) -> None:
        self.course, self.question, self.script = course, question, script
        self.work, self.ability = work, ability
        self._has_reply = False  # the student has given, or been given, the reply that the last hint was after
        self._near: tuple[str, ...] = ()  # the expectations that this turn came near
        script.about = course.curriculum, question

    def remark(self, name: str, *blanks: object) -> None:
        self.script.say(Kind.REMARK, self.question.id, name, *blanks)

    def settle(self, part: Part) -> None:
        self.work = replace(self.work.with_part(part).without_spares(), last_settled=part.id)
        self.ability = student.updated_ability(self.ability, part)

    def react(self, turn: Assessment) -> Feedback:
        """Give credit, feedback and corrections for an attempt."""
        waiting = [id for id in turn.covered if policy.is_waiting(self.question, self.work, id, turn.covered)]
        turn = replace(turn, covered=tuple(id for id in turn.covered if id not in waiting), near=(*waiting, *turn.near))
        level, rule = policy.choose_feedback(turn, self.work.request)
        self.script.rules += (f"verdict: {line}" for line in turn.rules)
        self.script.rules.append(f"feedback: {rule.replace('_', ' ')}")
        is_first = not self.work.settled
        for part in [self.work.part(id) for id in turn.covered]:
            self.settle(student.stated(part, self.work.visit.again))
        self._has_reply, self._near = rule == "right_reply", turn.near
        words = "" if rule == "advice" else self._feedback(turn, rule, is_first)
        self.script.add(Kind.FEEDBACK, self.question.id, f"{words} {turn.advice if self.work.open else ''}".strip())
        self._correct(turn)
        self._remember(turn)
        return level

    def _feedback(self, turn: Assessment, rule: str, is_first: bool) -> str:
        """`is_first` says that nothing was settled before this turn."""
        work, phrase = self.work, self.script.phrase
        if rule == "right" and not work.open and not work.visit.again:
            if is_first:
                return phrase("right_all")
            if not self.question.summary:  # the summary is about to name it
                return phrase("right_last")
        if turn.covered:
            return phrase(rule, self._clauses(turn.covered))
        if rule == "other_way" and (aid := self.course.open_aid(work)):
            return phrase(rule, "yes" if opening_yes_or_no(aid.answer[0]) else "no")
        if rule == "other_answer" and (shown := self.hints_reply()):
            return shown
        if rule in ("near", "on_the_way") and (shown := self.hints_reply()):
            return f"{phrase(rule)} {shown}"
        if rule == "unmatched" and all(one.form for one in self.question.expectations):
            return phrase("other_answer")
        if (
            rule == "contradiction"
            and turn.contradicted
            and all(self.question.expectation(id).form for id in turn.contradicted)
        ):
            return phrase("wrong_answer")
        if rule == "contradiction" and (settled := [id for id in turn.contradicted if work.part(id) in work.settled]):
            return f"{phrase(rule)} {phrase('as_before', self._clauses(tuple(settled[:1])))}"
        restated = any(verdict.label is Label.CORRECT for _, verdict in turn.verdicts)
        return phrase("repeated_unmatched" if rule == "repeated" and not restated else rule)

    def hints_reply(self) -> str:
        """Words that answer the open hint for a student who could not, if that gives nothing away."""
        reply = reply_to_show(self.course, self.question, self.work)
        self._has_reply = bool(reply)
        return self.script.phrase("hints_reply", reply.rstrip(".")) if reply else ""

    def _clauses(self, ids: tuple[str, ...]) -> str:
        return clauses([self.question.expectation(id) for id in ids], self.question)

    def _correct(self, turn: Assessment) -> None:
        held = [one for one in self.question.misconceptions if one.id in turn.misconceptions]
        if held and turn.covered:
            self.remark("but")
        for one in held[:MAX_CORRECTIONS]:
            text = one.correction or self.script.phrase(
                "refused" if one.form else "untrue", clauses([one], self.question)
            )
            self.script.add(Kind.CORRECTION, one.id, punctuated(text))
        if turn.quotation:
            self.script.say(Kind.CORRECTION, self.question.id, "put_right", turn.quotation)

    def _remember(self, turn: Assessment) -> None:
        work, text = self.work, turn.answer[:REMEMBERED_CHARACTERS]
        for id in (id for id in turn.near if work.part(id).open):
            work = work.with_part(replace(work.part(id), near=text))
        said = work.said
        if turn.verdicts:
            said = (*(one for one in said if not same_words(one, text)), text)[-REMEMBERED_ATTEMPTS:]
        misconceptions = tuple(dict.fromkeys(work.misconceptions + turn.misconceptions))
        self.work = replace(work, said=said, misconceptions=misconceptions)

    def move_on(self, turn: Assessment, asked: bool = False, about: Part | None = None, lead_in: str = "") -> bool:
        """Take the next step, on the expectation `about` if one is given. False if nothing is left to ask.

        `lead_in` names a remark that promises help, and is left out if there is none to give.
        """
        self.work = replace(self.work, asides_in_a_row=0)
        if self.work.open and policy.should_pump(self.work, turn):
            self._pump(turn)
            return True
        if policy.should_ask_again(self.work, turn):
            self.script.rules.append("prompt: it is still unanswered, so it is put again")
            self.ask_again("back")
            return True
        while self.work.open:
            part = about or policy.choose_expectation(self.question, self.work, turn, self.course.space)
            ladder = self.course.ladders(self.question)[part.id]
            step = policy.choose_help(self.work, part, ladder, turn, asked, self.ability)
            self.script.rules.append(f"{step.kind}: {step.rule}")
            if step.kind is Kind.SUMMARY:
                break
            if step.kind is not Kind.ASSERTION:
                if lead_in:
                    self.remark(lead_in)
                if step.cue:
                    self._cue(part, step.kind)
                else:
                    (self._hint if step.kind is Kind.HINT else self._prompt)(part)
                return True
            wording = "given_answer" if self.question.expectation(part.id).form else "assertion"
            wording = "my_wording" if part.id in turn.near else wording
            self.script.say(Kind.ASSERTION, part.id, wording, self._clauses((part.id,)))
            self.settle(student.unstated(part, Outcome.TOLD))
            about, asked, lead_in = None, False, ""
        return False

    def _pump(self, turn: Assessment) -> None:
        work, missing = self.work, len(self.work.due)
        is_list = self.question.need or all(one.form for one in self.question.expectations)
        choices = [
            (turn.advice and not turn.covered, "pump_again"),
            (turn.parroted, "pump_own"),
            (not work.settled, "pump_first"),
            (missing == 1, "pump_last"),
            (is_list, "pump_count"),
            (True, "pump"),
        ]
        name = next(name for applies, name in choices if applies)
        self.script.rules.append("pump: there may be more to come")
        self._request(Kind.PUMP, self.question.id, self.script.phrase(name, missing))
        self.work = replace(self.work, pumps=work.pumps + 1)

    def _hint(self, part: Part) -> None:
        hints = self.course.ladders(self.question)[part.id].hints
        given = min(part.hints + 1, len(hints))
        self._help(Kind.HINT, part, self.script.as_request(hints[given - 1].ask), hints[given - 1].ask)
        self.work = self.work.with_part(replace(part, hints=given))

    def _prompt(self, part: Part) -> None:
        ladder = self.course.ladders(self.question)[part.id]
        place = next_prompt(ladder, part, self.work) or 0
        ask = ladder.prompts[place].ask
        self._help(Kind.PROMPT, part, ask, ask)
        self.work = self.work.with_part(replace(part, prompts=place + 1))

    def _cue(self, part: Part, kind: Kind) -> None:
        """Give the first letter of the prompt's answer: as a hint that was asked for, or as the prompt's second try."""
        prompt = self.course.ladders(self.question)[part.id].prompts[part.prompts - 1]
        cue = self.script.phrase("cue", policy.first_letter(prompt))
        if kind is Kind.HINT:
            self.script.add(Kind.HINT, part.id, cue)
        self.script.add(Kind.PROMPT, part.id, prompt.ask if kind is Kind.HINT else f"{cue} {prompt.ask}")
        self.work = replace(self.work, request=replace(self.work.request, cued=True))

    def _help(self, kind: Kind, part: Part, text: str, ask: str) -> None:
        """Give a hint or a prompt, after a few words that show whether the subject has changed."""
        work = self.work
        if earlier := times_asked(ask, self.course.ladders(self.question), work, besides=part.id):
            text = f"{self.script.phrase('another_answer', _ORDINALS.get(earlier + 1, 'further'))} {text}"
        elif self._has_reply and work.focus == part:
            self.remark("apply")
        elif self.script.moves and self.script.moves[-1].kind is Kind.REMARK:
            pass
        elif work.focus == part:
            self.remark("second_try" if kind is work.request.kind else _CHANGE_OF_HELP[kind])
        elif part.id in self._near:
            self.remark("checking")
        else:
            self.remark("new_hint" if work.last_settled or work.focus else "first_hint")
        self._request(kind, part.id, text)

    def _request(self, kind: Kind, target: str, text: str) -> None:
        self.script.add(kind, target, text)
        self.work = replace(self.work, request=Request(kind, target, text))

    def ask_again(self, lead_in: str = "") -> None:
        """Put the open request once more. After a pump, that is the question."""
        request = self.work.request
        words = [self.script.phrase(lead_in)] if lead_in else []
        if request.kind is Kind.PUMP:
            words += [self.question.ask, self.script.phrase("pump")] if self.work.last_settled else [self.question.ask]
        else:
            words.append(request.text)
        self.script.add(request.kind, request.target, " ".join(words))
