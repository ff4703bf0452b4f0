"""The verdict on one block: what of it may be taught, and what its writer must mend."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from tutor.assessment.assessing import assess
from tutor.assessment.attempt import Attempt
from tutor.authoring.assistant.assignment import Assignment, UnusableError, is_computed
from tutor.authoring.check.fault import Fault, one_for_each_field
from tutor.authoring.check.faults import question_faults
from tutor.authoring.check.source import Reading
from tutor.authoring.claims.overlap import mentions, new_words
from tutor.curriculum.document import Place
from tutor.curriculum.schema import Expectation, Question, Text
from tutor.language.words.tokens import tokenize
from tutor.matching.verdict import Label, Matcher, Target

MOST_ERRORS_TOLD = 5
MOST_WORDS_LEFT_OUT = 0.5  # of a point of the teacher's that the judge does not find in the model's claims

_FATAL = ("unsupported", "contradicted", "cannot-finish", "missing-point")
_PIECES = ("also", "hints", "prompts", "misconceptions")
_PRONOUN = re.compile(r"(?:it(?! is| takes| was)|they|he|she|its|their|his|her)\b", re.IGNORECASE)
_GLOSSARY = TypeAdapter(dict[Text, Text])


class Review(BaseModel):
    question: Question | None = None  # without its faulty pieces; None if the block is refused
    glossary: dict[str, str] = {}
    faults: list[Fault] = []  # their places are in the block as it was written
    digest: str = ""  # of the block


def review(block: dict[str, Any], assignment: Assignment, matcher: Matcher, notes: Reading) -> Review:
    try:
        question = assignment.question(block)
        glossary = _GLOSSARY.validate_python(block.get("glossary") or {})
    except UnusableError as error:
        return Review(faults=[Fault(("expectations",), "invalid", str(error))])
    except ValidationError as error:
        return Review(faults=[_as_fault(one["loc"], one["msg"]) for one in error.errors()[:MOST_ERRORS_TOLD]])
    rehearsed = question_faults(question, matcher, notes)
    found = one_for_each_field([*_partial_prompts(question, matcher), *rehearsed, *_shortfalls(question)])
    if assignment.key and not assignment.is_fixed:
        found += _missing_points(assignment.key, question, matcher)
    faults = [fault for fault in found if not _is_the_teachers(fault.place, assignment)]
    if any(map(is_fatal, faults)):
        return Review(faults=faults)
    return Review(question=_without(question, faults, assignment), glossary=glossary, faults=faults)


def is_fatal(fault: Fault) -> bool:
    """Whether the whole block is refused for it. Any other fault costs at most the piece that has it."""
    return fault.rule == "invalid" or (fault.rule in _FATAL and not _is_piece(fault.place))


def _as_fault(place: Place, message: str) -> Fault:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")
    return Fault(place, "invalid", f"`{path or 'The block'}` does not follow the form that I gave: {message}.")


def _shortfalls(question: Question) -> Iterator[Fault]:
    """Where a block gives less than the brief asks for. A teacher who writes by hand is free to."""
    for number, expectation in enumerate(question.expectations):
        yield from _expectation_shortfalls(("expectations", number), expectation)
    for number, one in enumerate(question.misconceptions):
        if not tokenize(one.correction) or not tokenize(one.text):
            yield Fault(("misconceptions", number), "incomplete", f"The misconception {one.text!r} needs a correction.")
    if not tokenize(question.summary):
        yield Fault(("summary",), "incomplete", "The summary is missing. Add it.")


def _expectation_shortfalls(place: Place, expectation: Expectation) -> Iterator[Fault]:
    text = expectation.text
    for kind in ("hints",) if expectation.form else ("also", "hints", "prompts"):
        if not getattr(expectation, kind):
            yield Fault((*place, kind), "incomplete", f"{text!r} has no `{kind}`. Add that.")
    if _PRONOUN.match(text):
        yield Fault(place, "pronoun", f"{text!r} starts with a pronoun. Name what it stands for.")
    for number, hint in enumerate(expectation.hints):
        if len(tokenize(hint.ask)) < 3 or not hint.answer:
            message = f"The hint {hint.ask!r} must be a whole question, with the `answer` that it is after."
            yield Fault((*place, "hints", number), "incomplete", message)
    for number, prompt in enumerate(expectation.prompts):
        is_key = any(mentions(wording, one) for wording in expectation.target.wordings for one in prompt.answer)
        if len(tokenize(prompt.ask)) < 3 or not (is_key or is_computed(expectation)):
            message = f"The prompt {prompt.ask!r} must ask for a key word of {text!r} List that word as its `answer`."
            yield Fault((*place, "prompts", number), "prompt-answer", message)


def _partial_prompts(question: Question, matcher: Matcher) -> Iterator[Fault]:
    """A prompt's answer earns the whole expectation, so one step of a sum or one item of a list will not do."""
    for number, expectation in enumerate(question.expectations):
        for at, prompt in enumerate(expectation.prompts if is_computed(expectation) else ()):
            verdict = dict(assess(Attempt(question, prompt.answer[0]), matcher).verdicts).get(expectation)
            if not verdict or verdict.label is not Label.CORRECT:
                message = f"The prompt {prompt.ask!r} must ask for the whole answer, {expectation.text!r}."
                yield Fault(("expectations", number, "prompts", at), "prompt-answer", message)


def _missing_points(key: Question, written: Question, matcher: Matcher) -> Iterator[Fault]:
    """The parts of the teacher's answer that the model's claims leave out."""
    claims = " ".join(one.text for one in written.expectations)
    for point in key.expectations:
        if len(new_words(point.text, f"{key.ask} {claims}")) > MOST_WORDS_LEFT_OUT * len(
            new_words(point.text, key.ask)
        ):
            (verdict,) = matcher.judge(key.ask, claims, [Target((point.text,))])
            if verdict.label is not Label.CORRECT:
                message = f"No expectation makes the teacher's point {point.text!r} Add one, close to those words."
                yield Fault(("expectations",), "missing-point", message)


def _is_piece(place: Place) -> bool:
    """Whether a question can do without the field."""
    return len(place) > 1 and place[-2] in _PIECES and isinstance(place[-1], int)


def _is_the_teachers(place: Place, assignment: Assignment) -> bool:
    """Whether the field was the teacher's, which the model may not change. `tutor check` tells the teacher of those."""
    key = assignment.key
    match place:
        case ("misconceptions", int(number), *_) if key:
            return number < len(key.misconceptions)
        case ("expectations", int()):
            return assignment.is_fixed
        case ("expectations", int(number), str(kind), int(at)) if key and assignment.is_fixed:
            return at < len(getattr(key.expectations[number], kind))
        case ("expectations", 0, "hints", int(at)) if key:
            return at < sum(len(one.hints) for one in key.expectations)
    return False


def _without(question: Question, faults: list[Fault], assignment: Assignment) -> Question:
    """The question without its faulty wordings, help, misconceptions and summary."""
    data = question.model_dump()
    places = {fault.place for fault in faults if not fault.keep}
    for *path, number in sorted(filter(_is_piece, places), key=lambda place: -int(place[-1])):
        holder, kind = data["expectations"][path[1]] if len(path) > 1 else data, str(path[-1])
        holder[kind] = [piece for at, piece in enumerate(holder[kind]) if at != number]
    for one, fields in zip(question.expectations, data["expectations"], strict=True):
        for prompt in fields["prompts"] if is_computed(one) else ():
            prompt["answer"] = [one.text]  # so that the form judges the reply, and no list of the model's
    if ("summary",) in places:
        data["summary"] = assignment.key.summary if assignment.key else ""
    return Question.model_validate(data)
