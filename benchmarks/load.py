"""A class working at once against `tutor serve` on loopback: how long does a turn take?

    python benchmarks/load.py --reader large    # 60 students; the 95th percentile must be within 1 s
    python benchmarks/load.py --reader small    # 300 students, within 300 ms
    python benchmarks/load.py [--students N] [--interval 20] [--seconds 180] [--hog] [-- OPTIONS FOR tutor serve]

Half of the students use the native API and half the OpenAI route. Each sends a turn every `interval` seconds, from a
random start. A turn is timed from when it was due, so a server that falls behind cannot hide it. Answers are the
curriculum's claims, reworded at random, so that few of them meet a cache.
"""

import argparse
import json
import math
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from tutor.authoring.load import load_curriculum
from tutor.curriculum.schema import Curriculum, Question
from tutor.dialogue.understanding.listening import MAX_TURN_CHARACTERS

TARGETS = {"large": (60, 1000), "small": (300, 300)}  # students, and milliseconds
TOKEN = "benchmark"
OPENERS = [
    "",
    "",
    "I think",
    "because",
    "maybe",
    "well",
    "is it that",
    "my guess is that",
    "basically",
    "I remember that",
]
CLOSERS = ["", "", "I think", "or something like that", "most of the time", "if I remember right", "as we saw in class"]
ASIDES = ["I don't know", "can I have a hint?", "no idea, sorry", "could you say that again?"]
_open = build_opener(ProxyHandler({})).open


def call(url: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with _open(
        Request(url, data, {"Content-Type": "application/json", "Authorization": f"Bearer {TOKEN}"}), timeout=120
    ) as response:
        return json.load(response)


def compose(curriculum: Curriculum, question: Question, dice: random.Random) -> str:
    """Mostly one or two claims, right or wrong, with a word lost and another mistyped."""
    roll = dice.random()
    if roll < 0.1:
        return dice.choice(ASIDES)
    if roll < 0.15 and curriculum.glossary:
        return f"what does {dice.choice(list(curriculum.glossary))} mean?"
    claims = [text for one in question.claims for text in one.target.wordings]
    chosen = dice.sample(claims, min(len(claims), dice.choice([1, 1, 2])))
    words = " and ".join(text.rstrip(".").lower() for text in chosen).split()
    place = dice.randrange(len(words))
    cut = dice.randrange(len(words[place]))
    words[place] = words[place][:cut] + words[place][cut + 1 :]
    words[dice.randrange(len(words))] = ""
    return " ".join(filter(None, [dice.choice(OPENERS), *words, dice.choice(CLOSERS)]))


class Student:
    def __init__(self, number: int, address: str, curriculum: Curriculum) -> None:
        self.name, self.address, self.curriculum = f"Student {number}", address, curriculum
        self.dice = random.Random(number)
        self.said: list[str] = []
        self.messages: list[dict[str, str]] = []
        self.session = ""
        if number % 2:
            self.reply = self.send("Hello")
        else:
            places = range(1, len(curriculum.questions) + 1)
            start = {"student": self.name, "seed": number, "questions": self.dice.sample(places, len(places))}
            started = call(f"{address}/api/sessions", start)
            self.session, self.reply = started["id"], started["turns"][0]["text"]
        self.question = curriculum.questions[0]

    def send(self, text: str) -> str:
        if self.session:
            turn = {"text": text, "number": len(self.said)}
            return call(f"{self.address}/api/sessions/{self.session}/turns", turn)["text"]
        self.messages.append({"role": "user", "content": text})
        request = {"model": self.curriculum.name, "user": self.name, "messages": self.messages}
        self.messages.append(call(f"{self.address}/v1/chat/completions", request)["choices"][0]["message"])
        return self.messages[-1]["content"]

    def work(self, begin: float, end: float, interval: float) -> list[float]:
        """Each turn's wait in milliseconds. A turn that failed, or that time ran out for, waited for ever."""
        first = begin + self.dice.uniform(0, interval)
        waits = [math.inf] * max(0, math.ceil((end - first) / interval))
        with suppress(OSError):
            for number in range(len(waits)):
                due = first + number * interval
                self.question = next((one for one in self.curriculum.questions if one.ask in self.reply), self.question)
                self.said.append(compose(self.curriculum, self.question, self.dice))
                time.sleep(max(0, due - time.monotonic()))
                if time.monotonic() < end + interval:
                    self.reply = self.send(self.said[-1])
                    waits[number] = 1000 * (time.monotonic() - due)
        return waits

    def hog(self, end: float) -> None:
        while time.monotonic() < end:
            claims = (
                compose(self.curriculum, self.dice.choice(self.curriculum.questions), self.dice) for _ in range(99)
            )
            self.said.append(". ".join(claims)[:MAX_TURN_CHARACTERS])
            self.send(self.said[-1])


@contextmanager
def serving(curriculum: str, options: list[str]) -> Iterator[str]:
    """The address of a server with an empty database of its own."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tutor", "serve", curriculum, "--port", "0", *options]
        environment = os.environ | {"TUTOR_DATA_DIR": folder, "TUTOR_DATABASE": "", "TUTOR_CHAT_TOKEN": TOKEN}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield _when_ready(server)
            finally:
                server.terminate()


def _when_ready(server: "subprocess.Popen[str]") -> str:
    address = next((found[0] for line in server.stdout or () if (found := re.search(r"http://[^/]+", line))), "")
    while address and server.poll() is None:
        with suppress(OSError):
            call(f"{address}/health")
            return address
        time.sleep(0.2)
    sys.exit("The server did not start.")


def run_class(lesson: str, options: list[str], size: int, interval: float, seconds: float, hog: bool) -> list[float]:
    """Every turn's wait, in milliseconds."""
    curriculum = load_curriculum(lesson)
    with serving(lesson, options) as address, ThreadPoolExecutor(size + 1) as pool:
        students = [Student(number, address, curriculum) for number in range(size)]
        begin = time.monotonic() + 1
        if hog:
            pool.submit(Student(2 * size, address, curriculum).hog, begin + seconds)
        each = pool.map(lambda student: student.work(begin, begin + seconds, interval), students)
        return [wait for own in each for wait in own]


def percentile(waits: list[float], share: float) -> float:
    return sorted(waits)[math.ceil(share * len(waits)) - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--reader", choices=TARGETS, default="large")
    parser.add_argument("--students", type=int, help="by default, as many as the reader's target names")
    parser.add_argument("--hog", action="store_true", help="one more student sends the longest turns without a pause")
    parser.add_argument("--interval", type=float, default=20, help="seconds between one student's turns")
    parser.add_argument("--seconds", type=float, default=180)
    parser.add_argument("--curriculum", default="computer-literacy")
    parser.add_argument("options", nargs="*", help="passed on to `tutor serve`")
    given = parser.parse_args()
    usual, target = TARGETS[given.reader]
    given.students = usual if given.students is None else given.students
    if not 0 < given.interval <= given.seconds or given.students < 1:
        parser.error("Give at least one student, and --seconds of at least one --interval.")

    options = ["--reader", given.reader, *given.options]
    waits = run_class(given.curriculum, options, given.students, given.interval, given.seconds, given.hog)
    median, high, worst = (percentile(waits, share) for share in (0.5, 0.95, 1))
    failed = waits.count(math.inf)
    print(f"The {given.reader} reader, {os.cpu_count()} cores")
    print(f"{given.students} students, each every {given.interval:g} s, for {given.seconds:g} s")
    print(f"{len(waits)} turns, {failed} failed")
    print(f"Median {median:.0f} ms; 95th percentile {high:.0f} ms (target {target} ms); slowest {worst:.0f} ms")
    sys.exit(1 if failed or high > target else 0)


if __name__ == "__main__":
    main()
