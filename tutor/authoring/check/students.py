"""Simulated students, who play one question with the real tutor."""

from collections.abc import Iterator

from tutor.authoring.check.fault import SURE, Fault, is_surely
from tutor.curriculum.schema import Claim, Curriculum, Expectation, Question
from tutor.dialogue.state import Kind
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.matching.forms.words.finding import shown
from tutor.matching.verdict import Label, Matcher

_TURNS_TO_A_PROMPT = 4


class Classroom:
    """One student knows each part, one holds each misconception, and one needs the prompts."""

    def __init__(self, question: Question, matcher: Matcher) -> None:
        self.question, self.matcher = question, matcher
        self.tutor = _tutor(question, matcher)

    def faults(self) -> Iterator[Fault]:
        for number, expectation in enumerate(self.question.expectations):
            yield from self._knowing(number, expectation)
            alone = self._alone(expectation)
            for at, wording in enumerate(expectation.also):
                if not _first_reply(alone, _as_typed(expectation, wording)).covered:
                    message = f"A student who types {wording!r} would get no credit. Write it as a plain answer."
                    yield Fault(("expectations", number, "also", at), "wording-not-credited", message)
            if (answer := _refused_prompt_answer(alone, expectation)) is not None:
                message = f"A student who gives this prompt's answer, {answer!r}, would get no credit. Choose another."
                yield Fault(("expectations", number, "prompts", 0), "cannot-finish", message)
        for number, misconception in enumerate(self.question.misconceptions):
            if earned := self._earned_by(_as_typed(misconception)):
                message = f"A student who says {misconception.text!r} would earn {self._text(earned[0])!r}"
                remedy = "If it is a real mistake, keep it and state only its false part. If not, remove it."
                # Without it, the same words would earn the same credit, and get no correction.
                yield Fault(("misconceptions", number), "misconception-matches", f"{message} {remedy}", keep=True)

    def _earned_by(self, text: str) -> list[str]:
        """What a misconception earns; or would, but for being listed, so that a right answer is called wrong."""
        prose = [one for one in self.question.expectations if not one.form]
        verdicts = self.matcher.judge(self.question.ask, text, [one.target for one in prose]) if prose else []
        stated = [one.id for one, verdict in zip(prose, verdicts, strict=True) if is_surely(verdict, Label.CORRECT)]
        return stated or list(_first_reply(self.tutor, text).covered)

    def _knowing(self, number: int, expectation: Expectation) -> Iterator[Fault]:
        """The student states one part, after any that it depends on."""
        parts = [expectation]
        while parts[0].depends_on:
            parts.insert(0, self.question.expectation(parts[0].depends_on))
        turn = _first_reply(self.tutor, "\n".join(map(_as_typed, parts)))
        for at, one in enumerate(self.question.misconceptions):
            if one.id in turn.misconceptions or self._implies(expectation, one):
                message = f"The misconception {one.text!r} follows from {expectation.text!r}"
                remedy = "A student who is right would be corrected. Make it plainly wrong, or remove it."
                yield Fault(("misconceptions", at), "misconception-matches", f"{message} {remedy}")
        sure = {one.target for one in turn.trace.findings if one.label is Label.CORRECT and one.confidence >= SURE}
        others = [id for id in turn.covered if id in sure and id not in (part.id for part in parts)]
        if expectation.id not in turn.covered and not turn.misconceptions:
            message = f"A student who types {expectation.text!r} would get no credit, and so could not finish."
            remedy = "Write it as a plain answer that adds something to the question."
            yield Fault(("expectations", number), "cannot-finish", f"{message} {remedy}")
        elif others and not expectation.form:
            message = f"Saying {expectation.text!r} also earns {self._text(others[0])!r}"
            yield Fault(("expectations", number), "same-expectations", f"{message} Keep one, or make them differ more.")

    def _implies(self, expectation: Expectation, wrong: Claim) -> bool:
        if expectation.form or wrong.form:
            return False
        return is_surely(self.matcher.judge(self.question.ask, expectation.text, [wrong.target])[0], Label.CORRECT)

    def _alone(self, expectation: Expectation) -> Tutor:
        """A tutor for this part by itself, which has far fewer pairs to judge."""
        part = expectation.model_copy(update={"group": "", "depends_on": ""})
        return _tutor(Question(ask=self.question.ask, expectations=(part,)), self.matcher)

    def _text(self, id: str) -> str:
        return self.question.expectation(id).text


def _tutor(question: Question, matcher: Matcher) -> Tutor:
    """The matcher judges every answer, so the tutor needs no large reader of its own."""
    return Tutor(Curriculum(questions=(question,)), matcher, reader="small")


def _first_reply(tutor: Tutor, text: str) -> Turn:
    return tutor.respond(tutor.start().state, text)


def _refused_prompt_answer(tutor: Tutor, expectation: Expectation) -> str | None:
    """The first prompt's answer, if a student who waits for the prompt and gives it earns nothing."""
    turn = tutor.start()
    for _ in range(_TURNS_TO_A_PROMPT if expectation.prompts else 0):
        turn = tutor.respond(turn.state, "I don't know")
        if turn.moves[-1].kind is Kind.PROMPT and expectation.prompts[0].ask in turn.moves[-1].text:
            answer = expectation.prompts[0].answer[0]
            return None if tutor.respond(turn.state, answer).covered else answer
    return None


def _as_typed(claim: Claim, wording: str = "") -> str:
    """What a student would type. A key's alternatives and optional words are notes for the marker."""
    text, form = wording or claim.text, claim.form
    if not form:
        return text
    if form.kind in ("number", "algebra", "reaction"):
        return "\n".join([*(form.working if form.needs_working else ()), text])
    return ", ".join(map(shown, form.items or [text]))
