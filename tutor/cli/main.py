"""The `tutor` command. It imports next to nothing until it is ready for Ctrl-C."""

import sys

INTERRUPTED = 130  # the status that shells expect after Ctrl-C


def main() -> None:
    try:
        from tutor.cli.app import run

        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
