"""How long a person waits for a command to get going."""

import os
import pty
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from timing.bench import TUTOR, Bench, Row, timed
from tutor.authoring.load import load_curriculum
from tutor.files import bundled
from tutor.matching.reader.choice import LARGE, SMALL

CURRICULUM = "computer-literacy"  # the longest that ships
RUNS = 7
EXAMPLES = Path(__file__).parents[2] / "examples"


def start(bench: Bench) -> Iterator[Row]:
    runs = range(bench.size(RUNS))
    yield timed("`tutor --help`", median(bench.tutor("--help").seconds for _ in runs), most=0.25)
    yield timed("`tutor chat`: the first question on screen", median(_first_question() for _ in runs), most=0.3)
    for reader, seconds, megabytes in ((LARGE, 3, 1200), (SMALL, 1.5, 400)):
        typed = ["it holds the programs that are running"]
        piped = bench.tutor("chat", CURRICULUM, "--start", 1, "--reader", reader, typed=typed)
        yield timed(f"`tutor chat`, {reader} reader: start, judge one answer and stop", piped.seconds, most=seconds)
        yield timed("Its peak memory", piped.megabytes, "MB", most=megabytes)


def _first_question() -> float:
    last_word = load_curriculum(CURRICULUM).questions[0].ask.split()[-1].encode()
    screen, terminal = pty.openpty()
    begin = perf_counter()
    command = [*TUTOR, "chat", CURRICULUM, "--start", "1"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal) as chat:
        os.close(terminal)
        shown = b""
        while last_word not in shown:
            shown += os.read(screen, 4096)
        seconds = perf_counter() - begin
        chat.kill()
    os.close(screen)
    return seconds


def commands(bench: Bench) -> Iterator[Row]:
    transcripts = bundled("transcripts")
    runs = {
        "`tutor segment`, one sentence": ("segment", "RAM stores the running programs and their data."),
        "`tutor draft`, the example sheet": ("draft", EXAMPLES / "sheet.csv", "-o", bench.scratch / "draft.yaml"),
        "`tutor report`, the sample transcripts": ("report", transcripts, "-o", bench.scratch / "report.html"),
    }
    for work, arguments in runs.items():
        yield timed(work, bench.tutor(*arguments).seconds)
    replayed = bench.tutor("replay", transcripts, allowed=(0, 1))  # 1 says that a turn has changed
    yield timed("`tutor replay`, the sample transcripts", replayed.seconds)
