"""Following another tutor's conversation: each student turn is judged as the reply to what that tutor had said."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tutor.assessment.words import keys
from tutor.curriculum.schema import Curriculum, Question
from tutor.dialogue.credit.student import stated
from tutor.dialogue.state import Kind, Part, Request, State, Visit, Work
from tutor.dialogue.tutor import Tutor
from tutor.dialogue.tutoring.lesson import posed
from tutor.dialogue.tutoring.teaching import REMEMBERED_ATTEMPTS
from tutor.evaluation.replay.logs import Exchange
from tutor.evaluation.replay.steps import Step
from tutor.lsa.corpus import split_sentences
from tutor.text import one_line

SAME_QUESTION = 0.6  # the overlap of main words at which two wordings are one question


def shadow(log: Sequence[Exchange], tutor: Tutor) -> Iterator[Step]:
    """What our tutor makes of each turn. Later turns inherit what was covered, but not our hints: nobody saw those."""
    questions = tutor.curriculum.questions
    question = questions[0] if len(questions) == 1 else None
    covered: set[str] = set()
    earlier: list[str] = []
    for number, exchange in enumerate(log, 1):
        named = None if question and _aid_in(exchange.asked, question) else question_in(exchange.asked, questions)
        if named and named != question:
            question, covered, earlier = named, set(), []
        turn = None
        if question:
            work = _work(question, covered, earlier)
            if not named and (earlier or _aid_in(exchange.asked, question)):
                work = _helped(work, question, exchange.asked)
            turn = tutor.respond(State(work=work, told=exchange.asked), exchange.said)
            covered |= set(turn.covered)
            earlier += [turn.trace.answer] if turn.trace.answer else []
        yield Step(number, exchange.asked, exchange.said, exchange.reply, turn)


def question_in(text: str, questions: Iterable[Question]) -> Question | None:
    """The question that a tutor's turn ends by asking, word for word or nearly."""
    said = split_sentences(text)
    endings = [keys(" ".join(said[-count:])) for count in range(1, min(len(said), 4) + 1)]

    def likeness(question: Question) -> float:
        if (place := text.casefold().rfind(one_line(question.ask).casefold())) >= 0:
            return 1 + place + len(one_line(question.ask))  # the last that is asked in full
        wordings = keys(question.ask), keys(split_sentences(question.ask)[-1])
        return max((_overlap(ending, wording) for ending in endings for wording in wordings), default=0)

    best = max(questions, key=likeness)
    return best if likeness(best) >= SAME_QUESTION else None


def is_about(curriculum: Curriculum, logs: Iterable[Sequence[Exchange]]) -> bool:
    return any(question_in(exchange.asked, curriculum.questions) for log in logs for exchange in log)


def _overlap(first: frozenset[str], second: frozenset[str]) -> float:
    return 2 * len(first & second) / max(len(first) + len(second), 1)


def _work(question: Question, covered: set[str], earlier: Sequence[str]) -> Work:
    """The student's progress on a question. If they have covered all of it, it starts afresh."""
    parts = [Part(expectation.id) for expectation in question.expectations]
    if len(covered) < len(parts):
        parts = [stated(part, again=False) if part.id in covered else part for part in parts]
    return replace(posed(question, Visit(question.id), parts), said=tuple(earlier[-REMEMBERED_ATTEMPTS:]))


def _helped(work: Work, question: Question, asked: str) -> Work:
    """The progress, with the other tutor's last words as the request that awaits a reply.

    They count as one of the curriculum's hints or prompts if they quote it, or else as a hint for the open expectation
    that shares most words with them, or else as a request for more.
    """
    if aid := _aid_in(asked, question):
        kind, id, rung = aid
        if work.part(id).open:
            part = Part(id, hints=rung) if kind is Kind.HINT else Part(id, prompts=rung)
            return replace(work.with_part(part), request=Request(kind, id, asked))
    request = " ".join(split_sentences(asked)[-1:])

    def shared(part: Part) -> float:
        return _overlap(keys(request), keys(" ".join(question.expectation(part.id).target.wordings)))

    nearest = max(work.open, key=shared)
    kind, target = (Kind.HINT, nearest.id) if shared(nearest) else (Kind.PUMP, question.id)
    return replace(work, request=Request(kind, target, request))


def _aid_in(text: str, question: Question) -> tuple[Kind, str, int] | None:
    """The kind, the expectation and the rung of an authored hint or prompt that the text holds."""
    found = (
        (kind, expectation.id, rung)
        for expectation in question.expectations
        for kind, aids in ((Kind.PROMPT, expectation.prompts), (Kind.HINT, expectation.hints))
        for rung, ask in enumerate(dict.fromkeys(aid.ask for aid in aids), 1)
        if one_line(ask).casefold() in text.casefold()
    )
    return next(found, None)
