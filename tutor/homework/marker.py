"""Marking one answer: by a lesson's question, by an answer key, or against a whole answer in prose."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from threading import Lock
from typing import Any, TypeVar, cast

from tutor.assessment.rules import SURE
from tutor.authoring.keys import without_html
from tutor.curriculum.schema import Curriculum, Question
from tutor.dialogue.course import Course
from tutor.errors import TutorError
from tutor.homework.answers import NO_REFERENCE, Answer
from tutor.homework.choices import mark_choice
from tutor.homework.distress import DISTRESS, calls_for_help
from tutor.homework.marked import Marked
from tutor.homework.points import NEARLY, UNSURE, mark_points, read_reference
from tutor.homework.responses import Response
from tutor.language.words.tokens import tokenize
from tutor.lsa.store import general_space
from tutor.matching.examples import graded_as
from tutor.matching.forms import as_typed
from tutor.matching.reader.choice import choose_reader
from tutor.matching.registry import DEFAULT_MATCHER, PAPER_MATCHERS, check_matcher, make_matcher
from tutor.matching.verdict import CREDIT, MATHEMATICAL, Example, Label, Matcher, Target, Verdict
from tutor.text import plain_spaces

LONG_ANSWER = 1000  # characters
NEAREST_REFERENCES = 5
DISAGREEMENT = "Read as a whole, it seems {} than its marks say."
NO_QUESTION = "It is not the right answer's own words, and the table does not give the question."

_T = TypeVar("_T")


class Marker:
    """Marks answers one at a time, on the calling thread. Equal answers are judged once. Safe to share.

    `examples` are answers with a teacher's `label`.
    """

    def __init__(
        self,
        lesson: Curriculum | None = None,
        matcher: str | Matcher = DEFAULT_MATCHER,
        threshold: float | None = None,
        examples: Iterable[Answer] = (),
        reader: str | None = None,
    ) -> None:
        self._examples = _by_question(examples)
        if isinstance(matcher, str):
            check_matcher(matcher, threshold)
        if self._examples and matcher in PAPER_MATCHERS:
            raise TutorError(f"The {matcher} matcher cannot learn from examples. Use the calibrated one.")
        self.reader = reader_used(matcher, reader)
        if lesson:
            self._matcher = Course(lesson, matcher, threshold, self.reader).matcher
        elif isinstance(matcher, str):
            self._matcher = make_matcher(matcher, threshold=threshold, reader=self.reader)
        else:
            self._matcher = matcher
        self._done: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, Lock] = {}

    def mark(self, response: Response) -> Marked | None:
        """None if the answer's question has no key, unless the answer calls for help."""
        marked = self._by_key(response)
        if not calls_for_help(plain_spaces(response.answer), self.reader, without_html(response.question)):
            return marked
        return replace(marked or Marked(Verdict(Label.NON_DOMAIN, 0, 1), 0, 0), review=DISTRESS)

    def _by_key(self, response: Response) -> Marked | None:
        asked, references, answer = response.question, response.references, plain_spaces(response.answer)
        if question := response.lesson_question:
            marked = self._once((question.id, answer), lambda: mark_points(self._matcher, question, answer))
        elif not references:
            return None
        elif response.from_moodle and (choice := mark_choice(asked, references[0], answer)):
            marked = choice
        else:
            try:
                marked = self._marked(asked, references, answer)
            except TutorError as error:  # a key that cannot be used
                raise TutorError(f"Line {response.line}: {error}") from error
            if response.from_moodle and not asked and marked.marks and marked.verdict.confidence < 1:
                marked = replace(marked, review=NO_QUESTION)  # it may be a wrong choice that looks like the right one
        return self._as_graded(marked, asked, references, answer)

    def verdict(self, one: Answer) -> Verdict:
        """The verdict that `mark` would give, without the cost of marking prose point by point."""
        asked, references, answer = one.question, tuple(one.references), plain_spaces(one.answer)
        if not references:  # only an example may go without
            raise TutorError(NO_REFERENCE)
        if all(read_reference(reference, asked).is_prose for reference in references):
            return self._judged(asked, references, answer)
        return self._as_graded(self._marked(asked, references, answer), asked, references, answer).verdict

    @cached_property
    def _point_matcher(self) -> Matcher:
        from tutor.assessment.referee import Referee
        from tutor.matching.paper import PaperMatcher

        return Referee(self._matcher) if isinstance(self._matcher, PaperMatcher) else self._matcher

    def _once(self, key: Hashable, make: Callable[[], _T]) -> _T:
        with self._locks.setdefault(key, Lock()):
            if key not in self._done:
                self._done[key] = make()
        return cast(_T, self._done[key])

    def _marked(self, asked: str, references: tuple[str, ...], answer: str) -> Marked:
        return self._once((asked, references, answer), lambda: self._by_references(asked, references, answer))

    def _by_references(self, asked: str, references: tuple[str, ...], answer: str) -> Marked:
        """The references are alternatives, so the one that gives the most counts."""
        keys = {reference: read_reference(reference, asked) for reference in references}
        schemes = {reference: key.question for reference, key in keys.items() if key.question and not key.is_prose}
        worded = tuple(one for one, scheme in schemes.items() if not _is_mathematical(scheme))
        far = {*worded} - {*_worth_reading(worded, answer)}
        options = [mark_points(self._point_matcher, schemes[one], answer) for one in schemes if one not in far]
        if prose := tuple(reference for reference, key in keys.items() if key.is_prose):
            options.insert(0, self._by_prose(asked, prose, answer))
        return max(options, key=lambda one: (one.verdict.label is Label.CORRECT, one.verdict.score))

    def _by_prose(self, asked: str, references: tuple[str, ...], answer: str) -> Marked:
        """The verdict is on the whole answer, which the reader judges best. The marks are for its points."""
        read = [read_reference(reference, asked) for reference in references]
        whole, marked = self._in_one_call(asked, references, answer)
        whole = whole or self._judged(asked, references, answer)
        reference = next((one for one in read if one.text == whole.reference), read[0])
        is_correct = whole.label is Label.CORRECT
        question = reference.question
        if question and whole.label is not Label.NON_DOMAIN and not (is_correct and whole.confidence == 1):
            marked = marked or mark_points(self._point_matcher, question, answer)
            is_full = marked.marks == marked.out_of
            review = DISAGREEMENT.format("worse" if is_full else "better") if is_full != is_correct else marked.review
            return replace(marked, verdict=whole, review=review)
        points = tuple(one.text for one in question.expectations) if question else (reference.text,)
        if is_correct:
            return Marked(whole, len(points), len(points), points, review=UNSURE * (whole.confidence < SURE))
        return Marked(whole, 0, len(points), missed=points, review=NEARLY * (whole.score > 1 - SURE))

    def _in_one_call(
        self, asked: str, references: tuple[str, ...], answer: str
    ) -> tuple[Verdict | None, Marked | None]:
        """The whole answer's verdict and its points' marks, or None for what must wait.

        Among several references, the whole answer's verdict chooses whose points count. A copy needs no points read.
        """
        question, target = read_reference(references[0], asked).question, self._whole(asked, references, answer)
        is_copy = as_typed(answer) == as_typed(target.wordings[0])
        if not question or references[1:] or is_copy or self._point_matcher is not self._matcher:
            return None, None
        matcher = _WithWhole(self._matcher, without_html(asked), answer, target)
        marked = mark_points(matcher, question, answer)
        return matcher.verdict, marked

    def _whole(self, asked: str, references: tuple[str, ...], answer: str) -> Target:
        wordings = tuple(read_reference(one, asked).text for one in _worth_reading(references, answer))
        return Target(wordings, self._examples_for(asked, references), whole=True)

    def _judged(self, asked: str, references: tuple[str, ...], answer: str) -> Verdict:
        target = self._whole(asked, references, answer)
        return self._once(
            (asked, target, answer), lambda: self._matcher.judge(without_html(asked), answer, [target])[0]
        )

    def _as_graded(self, marked: Marked, asked: str, references: Sequence[str], answer: str) -> Marked:
        """A teacher's grade of this very answer is final."""
        label = graded_as(answer, self._examples_for(asked, references))
        if not label:
            return marked
        verdict = Verdict(label, CREDIT[label], 1.0, conflicts=(f"A teacher graded this answer as {label}.",))
        if label is Label.PARTIAL and 0 < marked.marks < marked.out_of:
            return replace(marked, verdict=verdict, review="")
        return Marked(verdict, CREDIT[label] * marked.out_of, marked.out_of)

    def _examples_for(self, asked: str, references: Sequence[str]) -> tuple[Example, ...]:
        graded = self._examples.get(_words(asked), []) if self._examples else []
        fitting = (one for one in graded if not (one.references and references) or {*one.references} == {*references})
        return tuple(Example(one.answer, one.label) for one in fitting if one.label)


class _WithWhole:
    """Adds the whole reference to the call that judges an answer's points, so that the answer is read once."""

    def __init__(self, matcher: Matcher, question: str, answer: str, whole: Target) -> None:
        self.name, self._matcher, self._whole = matcher.name, matcher, whole
        self._about = question.split(), answer.split()
        self.verdict: Verdict | None = None  # on the whole; None if the answer was never judged as it was written

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        if (question.split(), answer.split()) != self._about:
            return self._matcher.judge(question, answer, targets, context)
        self.verdict, *others = self._matcher.judge(question, answer, [self._whole, *targets], context)
        return others


def reader_used(matcher: str | Matcher, reader: str | None) -> str:
    """The name to record. The papers' matchers use no reader, and only the caller knows what its own matcher uses."""
    if not isinstance(matcher, str):
        return reader or ""
    return "" if matcher in PAPER_MATCHERS else choose_reader(reader)


def _is_mathematical(scheme: Question) -> bool:
    return all(one.form and one.form.kind in MATHEMATICAL for one in scheme.expectations)


def _worth_reading(references: tuple[str, ...], answer: str) -> tuple[str, ...]:
    """A long answer is read in several pieces for each reference, so only against the few that LSA finds nearest."""
    if len(answer) <= LONG_ANSWER or len(references) <= NEAREST_REFERENCES:
        return references
    nearest = (-general_space().cosines([answer], references)[0]).argsort(kind="stable")[:NEAREST_REFERENCES]
    return tuple(references[place] for place in nearest)


def _words(question: str) -> str:
    return " ".join(tokenize(question))


def _by_question(examples: Iterable[Answer]) -> dict[str, list[Answer]]:
    grouped = defaultdict(list)
    for example in examples:
        if example.label is None:
            raise TutorError(f"The example {example.answer[:40]!r} has no label. Give it one of: {', '.join(Label)}.")
        grouped[_words(example.question)].append(example)
    return grouped
