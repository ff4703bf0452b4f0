"""A long text from standard input, piped or pasted."""

import sys

from tutor.files import MEGABYTE


def read_paste(limit_mb: int) -> str:
    """Of a pipe, at most one byte more than the limit is read."""
    if not sys.stdin.isatty():
        return sys.stdin.buffer.read(limit_mb * MEGABYTE + 1).decode(errors="replace")

    # A terminal's own line editing would cut each line off, on some systems after 1,024 characters.
    from prompt_toolkit import PromptSession
    from prompt_toolkit.key_binding import KeyBindings
    from prompt_toolkit.output import create_output

    keys = KeyBindings()
    keys.add("c-d")(lambda event: event.current_buffer.validate_and_handle())
    session: PromptSession[str] = PromptSession(multiline=True, key_bindings=keys, output=create_output(sys.stderr))
    return session.prompt("Paste the reply, and then press Ctrl-D.\n")
