"""Grading answers outside any dialogue."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice

from tutor.errors import TutorError
from tutor.homework.answers import NO_REFERENCE, Answer
from tutor.language.reading import read_ahead
from tutor.lsa.words import tokenize
from tutor.matching.registry import DEFAULT_MATCHER, PAPER_MATCHERS, make_matcher
from tutor.matching.verdict import Example, Label, Target, Verdict

BATCH = 256
PARSED_TOGETHER = 32
WORKERS = 3  # while one holds the interpreter, the others keep the model busy


def grade(
    answers: Iterable[Answer],
    matcher: str = DEFAULT_MATCHER,
    threshold: float | None = None,
    examples: Iterable[Answer] = (),
    progress: Callable[[int], object] | None = None,
) -> list[Verdict]:
    """A verdict for each answer. `examples` are answers with a `label`; `progress` is told how many are done."""
    verdicts = []
    for _, verdict in grade_each(answers, matcher, threshold, examples):
        verdicts.append(verdict)
        if progress:
            progress(len(verdicts))
    return verdicts


def grade_each(
    answers: Iterable[Answer], matcher: str, threshold: float | None = None, examples: Iterable[Answer] = ()
) -> Iterator[tuple[Answer, Verdict]]:
    """Each answer with its verdict, in order, holding one batch at a time."""
    graded = _by_question(examples)
    if graded and matcher in PAPER_MATCHERS:
        raise TutorError(f"The {matcher} matcher cannot learn from examples. Use the calibrated one.")
    judge = make_matcher(matcher, threshold=threshold).judge

    def verdict(one: Answer) -> Verdict:
        if not one.references:  # only an example may go without
            raise TutorError(NO_REFERENCE)
        target = Target(tuple(one.references), _examples_for(one, graded.get(_key(one.question), [])))
        return judge(one.question, one.answer, [target])[0]

    pool = ThreadPoolExecutor(WORKERS)
    waiting = iter(answers)
    try:
        while batch := list(islice(waiting, BATCH)):
            running: dict[Answer, Future[Verdict]] = {}
            # The model remembers recent questions, so answers to one question go in together.
            ordered = iter(sorted(batch, key=lambda one: one.question))
            while some := list(islice(ordered, PARSED_TOGETHER)):
                if matcher != "whole-sentence":
                    read_ahead(text for one in some for text in (one.answer, one.question, *one.references))
                running |= {one: pool.submit(verdict, one) for one in some}
            yield from ((one, running[one].result()) for one in batch)
    finally:
        pool.shutdown(cancel_futures=True)


def _key(question: str) -> str:
    return " ".join(tokenize(question))


def _by_question(examples: Iterable[Answer]) -> dict[str, list[Answer]]:
    grouped = defaultdict(list)
    for example in examples:
        if example.label is None:
            raise TutorError(f"The example {example.answer[:40]!r} has no label. Give it one of: {', '.join(Label)}.")
        grouped[_key(example.question)].append(example)
    return grouped


def _examples_for(answer: Answer, graded: Sequence[Answer]) -> tuple[Example, ...]:
    fitting = (one for one in graded if not one.references or set(one.references) == set(answer.references))
    return tuple(Example(one.answer, one.label) for one in fitting if one.label)
