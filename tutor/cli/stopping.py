"""Stopping a long command without losing its work."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]  # Windows has no SIGHUP


@contextmanager
def closing_files_when_killed() -> Iterator[None]:
    """Let `kill`, or closing the terminal, unwind the block as Ctrl-C does. By default it ends Python on the spot."""
    fatal = [number for number in _SIGNALS if signal.getsignal(number) is signal.SIG_DFL]  # not under `nohup`
    for number in fatal:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
