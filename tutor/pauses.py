"""Places where long work may be made to wait, so that a server can let short work go first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_WAIT: ContextVar[Callable[[], None]] = ContextVar("wait", default=lambda: None)


def pause() -> None:
    """Call this between the steps of slow work, while holding no lock."""
    _WAIT.get()()


@contextmanager
def pausing(wait: Callable[[], None]) -> Iterator[None]:
    """Have `wait` called at each pause in this thread's work."""
    token = _WAIT.set(wait)
    try:
        yield
    finally:
        _WAIT.reset(token)
