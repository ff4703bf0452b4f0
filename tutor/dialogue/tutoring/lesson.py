"""Moving through a lesson: opening and closing questions, coming back to them, and the final report."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from tutor.assessment.words import keys
from tutor.curriculum.schema import Question
from tutor.dialogue.course import Course
from tutor.dialogue.credit import student
from tutor.dialogue.credit.mark import PRACTICE, mark_of, report
from tutor.dialogue.state import Kind, Outcome, Part, Request, Result, State, Visit, Work
from tutor.dialogue.turn import Progress
from tutor.dialogue.wording.script import Script, clauses, inline
from tutor.text import punctuated

REVISIT_AFTER = 4  # other questions, or at the end if that comes sooner
DID_WELL, DID_POORLY = 0.8, 0.35


def posed(question: Question, visit: Visit, parts: Iterable[Part]) -> Work:
    """The work on a question that has just been put."""
    return Work(visit, question.digest, tuple(parts), Request(Kind.QUESTION, question.id, question.ask))


def open_next(course: Course, state: State, script: Script, lead_in: str = "") -> State:
    """Ask the first question on the agenda that the curriculum still has, or end the lesson."""
    for place, visit in enumerate(state.agenda):
        question = course.questions.get(visit.question)
        if question and (parts := _parts(question, visit, state)):
            usual = "revisit_at_once" if state.work and state.work.visit.question == question.id else "revisit"
            state = replace(state, work=posed(question, visit, parts), agenda=state.agenda[place + 1 :], worries=0)
            script.say(Kind.TRANSITION, question.id, lead_in or (usual if visit.again else "next_question"))
            script.about = course.curriculum, question
            script.add(Kind.QUESTION, question.id, question.ask)
            return state
    return end(course, replace(state, work=None, agenda=()), script)


def _parts(question: Question, visit: Visit, state: State) -> tuple[Part, ...]:
    """Fresh parts; for a second visit, the earlier ones with what was told open again, if they still fit."""
    fresh = fresh_parts(question)
    if not visit.again:
        return fresh
    earlier = next((result.parts for result in state.results if result.question == question.id), ())
    if list(map(_as_authored, earlier)) != list(fresh):
        return ()
    told = {part.group for part in earlier if part.outcome is Outcome.TOLD}
    return tuple(
        replace(part, outcome=Outcome.OPEN)
        if part.group in told and part.outcome in (Outcome.TOLD, Outcome.SPARE)
        else part
        for part in earlier
    )


def fresh_parts(question: Question) -> tuple[Part, ...]:
    return tuple(
        Part(one.id, marks=one.marks, group=one.group, need=question.need.get(one.group, 0))
        for one in question.expectations
    )


def _as_authored(part: Part) -> Part:
    return Part(part.id, marks=part.marks, group=part.group, need=part.need)


def summarise(question: Question, work: Work, script: Script, skipped: bool) -> None:
    whole = inline(punctuated(question.summary), question) if question.summary else _sentences(question, work.parts)
    if work.visit.again and not work.open:
        script.say(Kind.SUMMARY, question.id, "remembered")
    elif work.visit.again:
        script.say(Kind.SUMMARY, question.id, "reminder", _sentences(question, work.due))
    elif _has_just_been_said(whole, question, script):
        script.say(Kind.SUMMARY, question.id, "summary_said")
    elif question.need and not question.summary:
        script.say(Kind.SUMMARY, question.id, "summary_choice", whole)
    else:
        script.say(Kind.SUMMARY, question.id, "skipped_summary" if skipped else "summary", whole)


def _has_just_been_said(summary: str, question: Question, script: Script) -> bool:
    """Whether this turn has stated a question's only point, and the summary has no word to add to it."""
    point, *others = question.expectations
    stated = clauses([point], question)
    is_stated = any(f": {stated}" in move.text for move in script.moves)
    return not others and is_stated and keys(summary) <= keys(stated)


def _sentences(question: Question, parts: Iterable[Part]) -> str:
    """The expectations, to follow a colon."""
    claims = [question.expectation(part.id) for part in parts]
    if any(claim.form for claim in claims):
        return punctuated(clauses(claims, question))
    return inline(" ".join(punctuated(claim.text) for claim in claims), question)


def record(state: State, work: Work) -> tuple[State, Result]:
    """Put a closed question's result in the state, and plan a return to whatever had to be told."""
    left = Outcome.TOLD if work.visit.again else Outcome.SKIPPED
    parts = tuple(student.unstated(part, left) if part.open else part for part in _only_due(work))
    name = work.visit.question
    before = next((one.misconceptions for one in state.results if one.question == name), ())
    result = Result(name, parts, tuple(dict.fromkeys(before + work.misconceptions)))
    results = {one.question: one for one in (*state.results, result)}
    agenda = state.agenda
    if not work.visit.again and not work.open and any(part.outcome is Outcome.TOLD for part in parts):
        agenda = (*agenda[:REVISIT_AFTER], Visit(name, again=True), *agenda[REVISIT_AFTER:])
    return replace(state, results=tuple(results.values()), agenda=agenda), result


def _only_due(work: Work) -> tuple[Part, ...]:
    """The parts, with no more of them open than are needed."""
    due = work.due
    return tuple(
        student.unstated(part, Outcome.SPARE) if part.open and part not in due else part for part in work.parts
    )


def end(course: Course, state: State, script: Script) -> State:
    """Say goodbye, with the mark and the credit for each question so far."""
    results, work = list(state.results), state.work
    if work and not work.visit.again and work.settled:
        results.append(Result(work.visit.question, _only_due(work)))
    credit = fmean([result.credit for result in results] or [0])
    verdict = "finished_well" if credit >= DID_WELL else "finished" if credit >= DID_POORLY else "finished_weakly"
    counting = {one.question: one for one in (*results, *state.first_round) if one.question in course.questions}
    ahead = {visit.question for visit in (*state.agenda, *([work.visit] if work else []))}
    mark = mark_of(counting.keys() | (ahead & course.questions.keys()), counting.values())
    lines = [(course.questions[id].ask, result) for id, result in counting.items()]
    farewell = script.phrase("goodbye" if work else verdict)
    script.add(Kind.REPORT, "", report(farewell, mark, lines, PRACTICE if state.first_round else ""))
    return replace(state, done=True)


def progress(state: State) -> Progress:
    work = state.work
    reached = len(state.results) + (work is not None and not work.visit.again)
    total = reached + sum(not visit.again for visit in state.agenda)
    if not work:
        return Progress(reached, total, 0, 0, again=False)
    settled = len(work.settled)
    return Progress(
        reached, total, settled, settled + len(work.due), work.visit.again, sum(part.covered for part in work.parts)
    )
