"""Time every command and Python call, beside its peer, and print a Markdown table. docs/speed.md has the method."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from timing import batches, serving, starts, teaching, turns
from timing.bench import Bench

SECTIONS = {
    "start": starts.start,
    "turns": turns.turns,
    "conversation": turns.conversation,
    "grade": batches.grade,
    "space": batches.space,
    "essays": batches.essays,
    "evaluate": batches.evaluate,
    "segment": batches.segment,
    "lessons": teaching.lessons,
    "homework": teaching.homework,
    "commands": starts.commands,
    "server": serving.server,
    "console": serving.pages,
}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds asap-aes, beetle, mohler, scientsbank and textbook-*")
    parser.add_argument("--peer-python", type=Path, default=sys.executable, help="a Python with the bench extra")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS, metavar="NAME", help="%(choices)s")
    parser.add_argument("--scale", type=float, default=1, help="a share of the full sizes, for a quick trial")
    options = parser.parse_args()
    if not options.data.is_dir():
        parser.error(f"{options.data} is not a folder")
    return options


def main() -> None:
    options, begin = read_options(), perf_counter()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TUTOR_DATA_DIR"] = scratch
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # else both sides would be timed compiling their libraries
        bench = Bench(options.data, Path(scratch), options.peer_python, options.scale)
        bench.tutor("chat", starts.CURRICULUM, typed=["This first run fetches the parser and builds a space."])
        print("| Work | Result | Target | Met |\n|---|---|---|---|")
        for name in options.only:
            for row in SECTIONS[name](bench):
                print(row, flush=True)
    machine = f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}, Python {platform.python_version()}"
    print(f"\n{machine}. The whole run took {perf_counter() - begin:.0f} s.")


if __name__ == "__main__":
    main()
