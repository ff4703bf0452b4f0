"""Marking many answers, with every core at work."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

from tutor.homework.answers import Answer
from tutor.homework.marked import Marked
from tutor.homework.marker import Marker
from tutor.homework.responses import Response
from tutor.language.syntax.parsing.reading import read_ahead
from tutor.matching.registry import DEFAULT_MATCHER
from tutor.matching.verdict import Matcher, Verdict

BATCH = 32
WORKERS = 3  # while one holds the interpreter, the others keep the model busy
_PARSED_AHEAD = 1000  # characters; the parser's memory grows with the whole batch, so a longer text goes by itself

Progress = Callable[[int], object]  # told how many are done
_One = TypeVar("_One", bound=Answer | Response)
_Result = TypeVar("_Result")


def grade(
    answers: Iterable[Answer],
    matcher: str | Matcher = DEFAULT_MATCHER,
    threshold: float | None = None,
    examples: Iterable[Answer] = (),
    progress: Progress | None = None,
    reader: str | None = None,
) -> list[Verdict]:
    """A verdict for each answer. `examples` are answers with a `label`; `progress` is told how many are done."""
    marker = Marker(None, matcher, threshold, examples, reader)
    return [verdict for _, verdict in _in_parallel(marker.verdict, answers, progress)]


def mark_each(
    responses: Iterable[Response], marker: Marker, progress: Progress | None = None
) -> Iterator[tuple[Response, Marked | None]]:
    """Each response with its marks, in order, as soon as they are known."""
    return _in_parallel(marker.mark, responses, progress)


def _parse_ahead(batch: Iterable[Answer | Response]) -> None:
    texts = (text for one in batch for text in (one.answer, one.question, *one.references))
    read_ahead(text for text in texts if len(text) <= _PARSED_AHEAD)


def _in_parallel(
    work: Callable[[_One], _Result], items: Iterable[_One], progress: Progress | None
) -> Iterator[tuple[_One, _Result]]:
    pool = ThreadPoolExecutor(WORKERS)
    waiting = iter(items)

    def start() -> list[tuple[_One, Future[_Result]]]:
        batch = list(islice(waiting, BATCH))
        _parse_ahead(batch)
        return [(one, pool.submit(work, one)) for one in batch]

    try:
        running, done = start(), 0
        while running:
            following = start()  # parsed while the model reads
            for one, result in running:
                yield one, result.result()
                done += 1
                if progress:
                    progress(done)
            running = following
    finally:
        pool.shutdown(cancel_futures=True)
