"""The server under a class's load, and the console with a year's work stored."""

from collections.abc import Iterator

import console
import load

from timing.bench import Bench, Row, apart, figure, timed

SECONDS, INTERVAL = 60, 20


def server(bench: Bench) -> Iterator[Row]:
    for reader, (students, most) in load.TARGETS.items():
        for hog in (False, True):
            seconds = max(INTERVAL, bench.size(SECONDS))
            waits = load.run_class("computer-literacy", ["--reader", reader], students, INTERVAL, seconds, hog)
            median, slow = load.percentile(waits, 0.5), load.percentile(waits, 0.95)
            work = f"`tutor serve`, {reader} reader, {students} students, 95th percentile"
            result = f"{figure(slow, 'ms')} (median {figure(median, 'ms')})"
            yield Row(
                "The same, and one who sends long turns without a pause" if hog else work,
                result,
                f"{most} ms",
                slow <= most,
            )


def pages(bench: Bench) -> Iterator[Row]:
    students, conversations = bench.size(1000), bench.size(50_000)
    for size in (30, students):
        fetches = apart(console.time_pages, students, conversations, size)
        work = f"The console's slowest page, {students:,} students in classes of {size:,}"
        yield timed(work, max(map(max, fetches.values())), most=console.TARGET_SECONDS)
