"""How much a caller may send, and how often."""

import math
import time

from fastapi import HTTPException
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from tutor.dialogue.turn import Turn
from tutor.dialogue.understanding.listening import MAX_TURN_CHARACTERS
from tutor.files import MEGABYTE
from tutor.language.speech_acts import SpeechAct

MAX_BODY_BYTES = 2 * MEGABYTE
MAX_UPLOAD_BYTES = 50 * MEGABYTE  # from a teacher who is signed in to the console
MAX_MESSAGES = 2000  # in a history, or in a session
CROWD = 20  # an address may be a whole school's, so it gets this many students' allowance
_WRONG_CODES_ALIKE = RateLimitItemPerMinute(5, 10)  # in ten minutes
_PASSWORDS = RateLimitItemPerMinute(6)
_WRONG_CODES = RateLimitItemPerMinute(20)


class RateLimit:
    """Counts requests by the minute. A known student has an allowance of their own, which nobody else can use up."""

    def __init__(self, per_minute: int) -> None:
        self._one, self._crowd = RateLimitItemPerMinute(per_minute), RateLimitItemPerMinute(per_minute * CROWD)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count_student(self, key: str) -> None:
        self._count(self._one, "student", key)

    def count_address(self, purpose: str, address: str) -> None:
        self._count(self._crowd, purpose, address)

    def count_password(self, address: str, teacher: int) -> None:
        self._count(_PASSWORDS, "password", address, str(teacher))

    def allow_code(self, address: str, code: str) -> None:
        """Refuse to look a code up, right or wrong, after a few wrong ones from this address that began alike.

        That bounds guessing, and one guesser does not lock out the classmates behind the same router.
        """
        if not self._limiter.test(_WRONG_CODES_ALIKE, address, code[:3]):
            raise self._refusal("There have been too many wrong codes.", _WRONG_CODES_ALIKE, address, code[:3])

    def count_wrong_code(self, address: str, code: str) -> None:
        self._limiter.hit(_WRONG_CODES_ALIKE, address, code[:3])
        if not self._limiter.hit(_WRONG_CODES, "codes", address):
            raise self._refusal("That code is wrong, like many before it.", _WRONG_CODES, "codes", address)

    def _count(self, limit: RateLimitItem, *key: str) -> None:
        if not self._limiter.hit(limit, *key):
            raise self._refusal(f"That is over {limit.amount} requests in a minute.", limit, *key)

    def _refusal(self, cause: str, limit: RateLimitItem, *key: str) -> HTTPException:
        wait = max(1, math.ceil(self._limiter.get_window_stats(limit, *key).reset_time - time.time()))
        return HTTPException(429, f"{cause} Wait {wait} seconds and try again.", {"Retry-After": str(wait)})


def check_message(text: str, reply: Turn) -> None:
    """A long message is refused only once the tutor has heard it, so that a call for help is answered and flagged."""
    if len(text) > MAX_TURN_CHARACTERS and reply.speech_act is not SpeechAct.DISTRESS:
        raise HTTPException(413, f"The message is over {MAX_TURN_CHARACTERS:,} characters. Send a shorter one.")


def check_history(messages: int) -> None:
    if messages > MAX_MESSAGES:
        raise HTTPException(413, f"The conversation is over {MAX_MESSAGES:,} messages. Start a new one.")
