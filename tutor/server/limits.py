"""How much a caller may send, and how often."""

import math
import time
from collections import Counter
from threading import Lock

from fastapi import HTTPException

from tutor.dialogue.listening import MAX_TURN_CHARACTERS
from tutor.files import MEGABYTE

MAX_BODY_BYTES = 2 * MEGABYTE
MAX_MESSAGES = 2000  # in a history, or in a session
MAX_NAME_CHARACTERS = 200
CROWD = 20  # an address may be a whole school's, so it gets this many students' allowance
_WINDOW_SECONDS = 60


class RateLimit:
    """Counts requests by the minute. A known student has an allowance of their own, which nobody else can use up."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._counts: Counter[tuple[str, str]] = Counter()
        self._ends = 0.0
        self._lock = Lock()

    def count_student(self, key: str) -> None:
        self._count(("student", key), self._per_minute)

    def count_address(self, purpose: str, address: str) -> None:
        self._count((purpose, address), self._per_minute * CROWD)

    def _count(self, key: tuple[str, str], allowed: int) -> None:
        with self._lock:
            now = time.monotonic()
            if now >= self._ends:
                self._counts, self._ends = Counter(), now + _WINDOW_SECONDS
            self._counts[key] += 1
            if self._counts[key] > allowed:
                wait = math.ceil(self._ends - now)
                message = f"That is over {allowed} requests in a minute. Wait {wait} seconds and try again."
                raise HTTPException(429, message, {"Retry-After": str(wait)})


def check_message(text: str) -> None:
    if len(text) > MAX_TURN_CHARACTERS:
        raise HTTPException(413, f"The message is over {MAX_TURN_CHARACTERS:,} characters. Send a shorter one.")


def check_history(messages: int) -> None:
    if messages > MAX_MESSAGES:
        raise HTTPException(413, f"The conversation is over {MAX_MESSAGES:,} messages. Start a new one.")
