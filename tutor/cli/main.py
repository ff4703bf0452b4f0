"""The `tutor` command. It imports next to nothing until it is ready for Ctrl-C."""

import signal
import sys
from types import FrameType

INTERRUPTED = 130  # the status that shells expect after Ctrl-C


def main() -> None:
    pressed = False

    def on_ctrl_c(_: int, frame: FrameType | None) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C ends the process at once
        _interrupt(frame)

    try:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job ignores it
            signal.signal(signal.SIGINT, on_ctrl_c)
        from tutor.cli.app import run

        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception:
        if not pressed:
            raise
        sys.exit(INTERRUPTED)  # a compiled library that is interrupted as it loads raises an error of its own


def _interrupt(frame: FrameType | None, *_: object) -> None:
    """Raise KeyboardInterrupt, but wait until Python is outside its import machinery.

    An exception that is raised inside it can be lost, or can leave an import lock held.
    """
    if frame and frame.f_code.co_filename.startswith(("<frozen importlib", __file__)):
        sys.setprofile(_interrupt)  # raising removes it
    else:
        raise KeyboardInterrupt
