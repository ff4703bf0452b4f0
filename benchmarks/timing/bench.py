"""Running things against the clock, and the rows of the table."""

import json
import os
import random
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

TUTOR = (sys.executable, "-m", "tutor")
PEERS = Path(__file__).with_name("peers.py")
MOST_GROWTH = 12  # in time, for ten times the input


class Row(NamedTuple):
    work: str
    result: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.work} | {self.result} | {self.target} | {verdict} |"


def figure(value: float, unit: str) -> str:
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def timed(work: str, value: float, unit: str = "s", most: float | None = None) -> Row:
    return Row(work, figure(value, unit), *(() if most is None else (f"{most:g} {unit}", value <= most)))


def against(work: str, ours: float, peer: float, least: float | None = None) -> Row:
    result = f"{figure(ours, 's')} against {figure(peer, 's')}: {peer / ours:.1f} times as fast"
    return Row(work, result, *(() if least is None else (f"{least:g} times", peer / ours >= least)))


def growth(work: str, small: float, large: float, unit: str = "s", most: float = MOST_GROWTH) -> Row:
    result = f"{figure(small, unit)}, then {figure(large, unit)}: {large / small:.1f} times"
    return Row(work, result, f"{most:g} times", large / small <= most)


class Run(NamedTuple):
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    data: Path
    scratch: Path
    peer_python: Path
    scale: float

    def size(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def sample(self, name: str, count: int) -> list[str]:
        """The same random lines of a data file every time."""
        lines = (self.data / name).read_text("utf-8").splitlines()
        return random.Random(0).sample(lines, len(lines))[: self.size(count)]

    def write(self, name: str, lines: list[str]) -> Path:
        path = self.scratch / name
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return path

    def tutor(self, *arguments: object, typed: list[str] | None = None, allowed: tuple[int, ...] = (0,)) -> Run:
        return self._run([*TUTOR, *arguments], typed or [], allowed)

    def peer(self, *arguments: object) -> tuple[Run, Any]:
        """A run of `peers.py`, and the JSON that it wrote."""
        output = self.scratch / "peer.json"
        return self._run([self.peer_python, PEERS, output, *arguments], [], (0,)), json.loads(output.read_text())

    def _run(self, command: list[object], typed: list[str], allowed: tuple[int, ...]) -> Run:
        words, log = list(map(str, command)), self.scratch / "log"
        with self.write("typed", typed).open() as keyboard, log.open("w") as screen:
            start = perf_counter()
            process = subprocess.Popen(words, stdin=keyboard, stdout=screen, stderr=screen)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in allowed:
            sys.exit(f"{' '.join(words)} failed:\n{log.read_text()[-2000:]}")
        return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def apart(function: Callable[..., Any], *arguments: object) -> Any:
    """Call in a new interpreter: its caches are empty, and its memory is not counted as a later command's."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def seconds_of(call: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    call(*arguments)
    return perf_counter() - start
