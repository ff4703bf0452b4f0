"""One student turn, from its speech act to the tutor's reply."""

from dataclasses import replace

from tutor.assessment.attempt import Assessment
from tutor.assessment.replies import invites_yes_or_no, yes_or_no
from tutor.dialogue.course import Course
from tutor.dialogue.state import Kind, Part, Result, State, Work
from tutor.dialogue.turn import Feedback
from tutor.dialogue.tutoring import lesson, policy
from tutor.dialogue.tutoring.teaching import Teaching
from tutor.dialogue.understanding import disputes
from tutor.dialogue.understanding.answering import asks_to_define, gives_away, is_the_request
from tutor.dialogue.understanding.attempts import assess_turn, with_twin_prompt
from tutor.dialogue.understanding.listening import MAX_TURN_CHARACTERS, Heard, Remark, question_within
from tutor.dialogue.wording.script import Script, clauses
from tutor.language.speech_acts import SpeechAct
from tutor.text import counted

# Replies that end with the request itself. When the tutor gives the next help instead, they are not needed.
_NUDGES = ("social", "go_on", "silence", "hello")


class Exchange(Teaching):
    """Lasts one turn. After `respond`, its attributes say what happened."""

    def __init__(self, course: Course, state: State, work: Work, script: Script) -> None:
        super().__init__(course, course.questions[work.visit.question], work, state.ability, script)
        self.state = state
        self.assessment = Assessment()
        self.feedback: Feedback | None = None
        self.result: Result | None = None
        self.needs_review = False

    def respond(self, heard: Heard) -> State:
        """The state after the turn."""
        going_on = self._take(heard)
        state = replace(self.state, work=self.work, ability=self.ability, closed=None)
        if going_on:
            return state
        if self.work.said and not self.work.open and disputes.just_told(self.work):
            state = replace(state, closed=self.work)
        self.script.rules.append("summary: the question is closed")
        lesson.summarise(self.question, self.work, self.script, skipped=heard.act is SpeechAct.SKIP)
        state, self.result = lesson.record(state, self.work)
        return lesson.open_next(self.course, state, self.script)

    def _take(self, heard: Heard) -> bool:
        """Reply to the turn. False if that closes the question."""
        act, remark = heard.act, heard.remark
        self.script.rules.append(f"heard: {(remark or act).replace('_', ' ')}")
        if self.state.paused and (act is SpeechAct.SOCIAL or yes_or_no(heard.text)):
            return self._aside("noted")
        if act is SpeechAct.SKIP:
            self.remark("skip")
            return False
        if act is SpeechAct.CONTRIBUTION and remark is not Remark.TOO_LONG:
            return self._attempt(heard)
        if remark is Remark.ALREADY_SAID:
            return self._dispute()
        if remark in (Remark.TELL_ME, Remark.EXPLAIN, Remark.WHICH_PART) or (
            act is SpeechAct.HINT_REQUEST and not remark
        ):
            return self.move_on(Assessment(), asked=remark is not Remark.TELL_ME, lead_in=remark or act)
        if remark in (Remark.NOTHING_MORE, Remark.STRUGGLING) or (act is SpeechAct.DONT_KNOW and not remark):
            self.remark(remark or act)
            if shown := self.hints_reply():
                self.script.add(Kind.REMARK, self.question.id, shown)
            return self.move_on(Assessment())
        if remark is Remark.WHY or (act is SpeechAct.QUESTION and not remark):
            return self._answer(heard)
        return self._chat(heard)

    def _attempt(self, heard: Heard) -> bool:
        self.work = with_twin_prompt(self.course, self.question, self.work, heard.text)
        turn = assess_turn(self.course, self.question, self.work, heard.text, self.state.told)
        if heard.remark is Remark.ALREADY_SAID and self.work.said and not (turn.covered or turn.misconceptions):
            return self._dispute()
        self.assessment = turn
        if turn.yes_or_no and yes_or_no(heard.text) and turn.replied is None and not self._asked_yes_or_no():
            return self._aside("go_on")
        self.feedback = self.react(turn)
        if asked := question_within(heard.text, self.question.ask):
            self._look_up(asked)
        return self.move_on(turn)

    def _asked_yes_or_no(self) -> bool:
        return self.work.focus is not None and invites_yes_or_no(self.work.request.text)

    def _dispute(self) -> bool:
        if not self.work.said:
            self.remark("not_yet_said")
            return self.move_on(Assessment())
        focus = self.work.focus
        self.review()
        if self.work.open and self.work.focus == focus:  # the request has not been tried yet
            return self._aside("")
        return self.move_on(Assessment())

    def review(self) -> None:
        """Read the student's earlier words again. If they still earn nothing, mark the turn for the teacher."""
        part, self.assessment = disputes.reread(self.course, self.question, self.work)
        self.needs_review = not part.covered
        if part.covered:
            self.remark("upheld", clauses([self.question.expectation(part.id)], self.question))
        else:
            self.remark("disputed")
        if not part.open:
            self.settle(part)

    def review_closed(self) -> State:
        """`review` a question that the last turn closed, then go back to the question that is now being asked."""
        self.review()
        in_hand = self.state.work
        assert in_hand
        agenda = tuple(visit for visit in self.state.agenda if visit.question != self.question.id)
        state, self.result = lesson.record(replace(self.state, agenda=agenda, closed=None), self.work)
        if in_hand.visit.question == self.question.id:  # it was being asked again, for the part that was told
            return lesson.open_next(self.course, state, self.script)
        self.script.add(Kind.QUESTION, in_hand.visit.question, f"{self.script.phrase('back')} {in_hand.request.text}")
        return state

    def _answer(self, heard: Heard) -> bool:
        is_asked = asks_to_define(self.question, heard.term) or is_the_request(heard.text, self.question, self.work)
        if heard.remark is Remark.WHY or (is_asked and not self.course.library.defines(heard.term)):
            return self.move_on(Assessment(), asked=True, lead_in="why" if heard.remark else "my_question")
        if withheld := self._look_up(heard.text, heard.term):
            return self.move_on(Assessment(), asked=True, about=self.work.focus or withheld, lead_in="would_leak")
        return self._aside("", on_task=bool(heard.term))

    def _look_up(self, text: str, term: str = "") -> Part | None:
        """Answer a question, or else return the open expectation that the answer would give away."""
        asked = self.course.speller.repair(text, [self.question.ask])
        passage = self.course.library.look_up(asked)
        part = passage and gives_away(passage.text, asked, self.course, self.question, self.work, passage.is_definition)
        if not passage or (part and term and not passage.is_definition):
            self.script.say(Kind.ANSWER, self.question.id, "no_definition" if term else "no_answer")
        elif part:
            self.script.rules.append("answer: it would give an expectation away")
            return part
        elif passage.phrase:
            self.script.say(Kind.ANSWER, self.question.id, passage.phrase, passage.text)
        else:
            self.script.add(Kind.ANSWER, self.question.id, passage.text)
        return None

    def _chat(self, heard: Heard) -> bool:
        if heard.remark is Remark.TOO_LONG:
            return self._aside("too_long", f"{MAX_TURN_CHARACTERS:,}")
        if heard.remark is Remark.STANDING:
            at, parts = lesson.progress(self.state), self.work.parts
            of = counted(at.parts, "part")
            return self._aside("standing", at.question, at.questions, sum(part.covered for part in parts), of)
        if heard.act is SpeechAct.REPEAT and not heard.remark:  # asked for, so it is always given
            if policy.may_digress(self.work):
                return self._aside("", lead_in="repeat")
            self.script.add(Kind.REMARK, self.question.id, f"{self.script.phrase('repeat')} {self.question.ask}")
            return self.move_on(Assessment())
        return self._aside(heard.act if heard.act is SpeechAct.ABUSE else heard.remark or heard.act)

    def _aside(self, reply: str, *blanks: object, lead_in: str = "back", on_task: bool = False) -> bool:
        """Reply, then put the open request again; or, after too many such turns, go on to the next help."""
        work = self.work
        if not policy.may_digress(work, on_task):
            if reply and reply not in _NUDGES:
                self.remark(reply, *blanks)
            self.script.rules.append("aside: too many, so on to the next help")
            return self.move_on(Assessment())
        self.work = replace(work, asides=work.asides + 1, asides_in_a_row=work.asides_in_a_row + (not on_task))
        self.script.rules.append("aside: the request is put again")
        if reply in _NUDGES:
            self.ask_again(reply)
        else:
            if reply:
                self.remark(reply, *blanks)
            self.ask_again(lead_in)
        return True
