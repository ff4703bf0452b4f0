"""The tutor: a state and a student's text go in, a turn comes out. It does no I/O beyond loading its models."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor.authoring.load import load_curriculum
from tutor.curriculum.schema import Curriculum
from tutor.dialogue.course import Course
from tutor.dialogue.state import Kind, State, Visit, Work
from tutor.dialogue.turn import Trace, Turn
from tutor.dialogue.tutoring import lesson, policy
from tutor.dialogue.wording.script import Script
from tutor.errors import TutorError, unknown
from tutor.language.speech_acts import SpeechAct
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher
from tutor.matching.verdict import Matcher

if TYPE_CHECKING:
    from tutor.dialogue.understanding.listening import Heard

DEFAULT_SUPPORT = "a teacher, a counsellor or someone else you trust"
_TEACHES = (Kind.HINT, Kind.PROMPT, Kind.ASSERTION, Kind.CORRECTION, Kind.ANSWER, Kind.SUMMARY)
_TOLD_CHARACTERS = 1500


class Tutor:
    """Teaches one curriculum. It keeps nothing about any student, so many threads may share it."""

    def __init__(
        self,
        curriculum: Curriculum,
        matcher: str | Matcher = DEFAULT_MATCHER,
        threshold: float | None = None,
        reader: str | None = None,
    ) -> None:
        """`matcher` is a name, or any object that is a `Matcher`. `reader` is "large" or "small"."""
        if isinstance(matcher, str):
            check_matcher(matcher, threshold)
        self.curriculum = curriculum
        self.matcher = matcher if isinstance(matcher, str) else matcher.name
        self.threshold = threshold
        self._course = Course(curriculum, matcher, threshold, reader)

    @classmethod
    def load(
        cls,
        curriculum: str | Path,
        matcher: str = DEFAULT_MATCHER,
        threshold: float | None = None,
        reader: str | None = None,
    ) -> "Tutor":
        """The tutor for a bundled name or a path. Models load on the first `respond`, or on `warm`."""
        return cls(load_curriculum(curriculum), matcher, threshold, reader)

    @property
    def reader(self) -> str:
        """The name of the reader in use. Asking may fetch the large one."""
        return self._course.reader

    def warm(self, read_ahead: bool = True) -> None:
        """Load the models now, so that no student waits for them. `read_ahead` also parses the lesson's own texts."""
        from tutor.language.quantities import find_quantities

        find_quantities("2 volts")
        opening = self.start(questions=[self.curriculum.questions[0].id])
        for text in (self.curriculum.questions[0].expectations[0].text, "What is a vlot?", "/hint"):
            self.respond(opening.state, text)
        if read_ahead:
            self._course.read_ahead()

    def start(self, seed: int = 0, questions: Iterable[str] | None = None) -> Turn:
        """The opening turn. `questions` are the ids of those to ask, in order; all of them by default."""
        ids = list(dict.fromkeys(self._course.questions if questions is None else questions))
        for id in ids:
            if id not in self._course.questions:
                raise unknown("question", id, self._course.questions)
        if not ids:
            raise TutorError("There are no questions to ask. Name at least one.")
        state = State(seed, agenda=tuple(map(Visit, ids)))
        script = Script(state)
        return _turn(lesson.open_next(self._course, state, script, "welcome"), script)

    def resume(self, state: State) -> Turn:
        """Pick up a conversation that was left, by putting its open request again. A finished one gets its report."""
        state = replace(state, done=False, paused=False, worries=0)
        script, work = Script(state), state.work
        if not work:
            return self.stop(state)
        if self._has_changed(work):
            return _turn(self._restart(state, work, script), script)
        question = self._course.questions[work.visit.question]
        script.about = self.curriculum, question
        script.say(Kind.TRANSITION, question.id, "resume")
        script.add(Kind.QUESTION, question.id, question.ask)
        if work.request.kind is not Kind.QUESTION:
            script.say(Kind.TRANSITION, question.id, "resume_help")
            script.add(work.request.kind, work.request.target, work.request.text)
        return _turn(state, script, state.told)

    def stop(self, state: State) -> Turn:
        """The report so far, for a student who leaves without a word."""
        script = Script(state)
        return _turn(lesson.end(self._course, state, script), script, state.told)

    def respond(self, state: State, text: str) -> Turn:
        """The reply to whatever a student types. Once the conversation is done, that is its report again."""
        from tutor.assessment.replies import yes_or_no

        heard, script, work = self._hear(state, text), Script(state), state.work
        if heard.act is SpeechAct.DISTRESS:
            after = self._support(state, script)
        elif state.paused and not state.done and (heard.act is SpeechAct.QUIT or yes_or_no(heard.text) is False):
            script.say(Kind.SUPPORT, "", "stop_for_now")
            after = replace(state, paused=False, done=True)
        elif state.done or not work or heard.act is SpeechAct.QUIT:
            script.rules.append("report: the conversation is over")
            after = lesson.end(self._course, state, script)
        elif self._has_changed(work):
            return _turn(self._restart(state, work, script), script, speech_act=heard.act)
        else:
            return self._teach(state, work, heard, script)
        about = _about(work, work) if work and not state.done else {}
        return _turn(after, script, state.told, speech_act=heard.act, **about)

    def _hear(self, state: State, text: str) -> "Heard":
        from tutor.dialogue.understanding.attempts import is_a_reply, only_sounds_like_a_request
        from tutor.dialogue.understanding.listening import Heard, hear
        from tutor.matching.reader.distress import is_at_risk

        work = state.work
        if not work or self._has_changed(work):
            return hear(text, partial(is_at_risk, reader=self.reader), work.request.text if work else "")
        question = self._course.questions[work.visit.question]
        is_answer = partial(self._course.is_answer, question)
        at_risk = partial(is_at_risk, reader=self.reader, question=question.ask, is_answer=is_answer)
        aid = self._course.open_aid(work)
        answers = [wording for one in question.expectations for wording in one.target.wordings]
        answers += [example.text for claim in question.claims for example in claim.examples]
        if aid and not state.paused:
            heard = hear(text, at_risk, f"{question.ask} {aid.ask}", [*answers, *aid.answer])
            if only_sounds_like_a_request(self._course, question, work, heard):
                return Heard(heard.text, SpeechAct.CONTRIBUTION)
        else:
            heard = hear(text, at_risk, question.ask, answers, pumped=work.request.kind is Kind.PUMP)
        if heard.term and (heard.act is SpeechAct.QUESTION or self._course.library.defines(heard.term)):
            return replace(heard, text=f"What does {heard.term} mean?", act=SpeechAct.QUESTION)
        if heard.act is SpeechAct.SOCIAL and not state.paused and is_a_reply(self._course, question, work, heard.text):
            return Heard(heard.text, SpeechAct.CONTRIBUTION)
        return heard

    def _teach(self, state: State, work: Work, heard: "Heard", script: Script) -> Turn:
        from tutor.dialogue.tutoring.exchange import Exchange
        from tutor.dialogue.understanding.attempts import trace_of
        from tutor.dialogue.understanding.listening import Remark

        closed = state.closed
        if closed and heard.remark is Remark.ALREADY_SAID and not self._has_changed(closed):
            exchange = Exchange(self._course, state, work := closed, script)
            after = exchange.review_closed()
        else:
            exchange = Exchange(self._course, state, work, script)
            after = replace(exchange.respond(heard), paused=False)
        assessment, now = exchange.assessment, exchange.work
        still_told = state.told if assessment.parroted or now.asides > work.asides else ""
        return _turn(
            after,
            script,
            still_told,
            trace_of(assessment, exchange.question, (part.id for part in now.open if not exchange.result)),
            speech_act=heard.act,
            feedback=exchange.feedback,
            misconceptions=assessment.misconceptions,
            result=exchange.result,
            needs_review=exchange.needs_review,
            **_about(work, now),
        )

    def _support(self, state: State, script: Script) -> State:
        """A kind word and a person to talk to, and no teaching."""
        script.rules.append("support: the student is in distress")
        script.say(Kind.SUPPORT, "", "support", self.curriculum.support.rstrip(".") or DEFAULT_SUPPORT)
        done = state.done or state.worries + 1 >= policy.MAX_WORRIES
        script.say(Kind.SUPPORT, "", "stop_for_now" if done else "check_in")
        return replace(state, worries=state.worries + 1, paused=not done, done=done)

    def _has_changed(self, work: Work) -> bool:
        question = self._course.questions.get(work.visit.question)
        if not question or question.digest != work.digest:
            return True
        return [part.id for part in work.parts] != [one.id for one in question.expectations]

    def _restart(self, state: State, work: Work, script: Script) -> State:
        script.rules.append("question: the curriculum has changed")
        state = replace(state, agenda=(work.visit, *state.agenda), paused=False)
        return lesson.open_next(self._course, state, script, "changed")


def _about(before: Work, after: Work) -> dict[str, Any]:
    """The fields of a turn that describe the question just answered."""
    covered = tuple(part.id for part in after.parts if part.covered)
    return {"question": before.visit.question, "replied_to": before.request.kind, "covered": covered}


def _turn(state: State, script: Script, still_told: str = "", trace: Trace | None = None, **fields: Any) -> Turn:
    taught = (move.text for move in script.moves if move.kind in _TEACHES and move.text not in still_told)
    told = " ".join([still_told, *taught]).strip()[-_TOLD_CHARACTERS:]
    state = replace(state, told=told, phrases=script.rotation)
    trace = replace(trace or Trace(), rules=tuple(script.rules))
    return Turn(script.text, tuple(script.moves), state.done, lesson.progress(state), state, trace=trace, **fields)
