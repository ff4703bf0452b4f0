"""The error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class TutorError(Exception):
    """A fault in the caller's input or set-up. The message names the cause and the remedy."""


def unknown(what: str, given: str, allowed: Iterable[str]) -> TutorError:
    """The error for a name that is not one of those allowed."""
    names = list(allowed)
    return TutorError(f"There is no {what} {given!r}.{did_you_mean(given, names)} Choose from: {', '.join(names)}.")


def did_you_mean(given: str, allowed: Iterable[str]) -> str:
    """A question to add to a message, with a space before it; or "" if no name is close."""
    return "".join(f" Did you mean {name!r}?" for name in get_close_matches(given.lower(), allowed, n=1))
