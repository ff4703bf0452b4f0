"""Letting pictures and files pass. A front-end sends each again with every later turn, and the tutor reads none."""

import re

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tutor.dialogue.understanding.listening import MAX_TURN_CHARACTERS
from tutor.files import MEGABYTE

MAX_BYTES_WITH_ATTACHMENTS = 500 * MEGABYTE
_KEPT = MAX_TURN_CHARACTERS + 1  # a message that was over the limit stays over it after cutting
_LONG_BASE64 = re.compile(rb"(?<![A-Za-z0-9+/])([A-Za-z0-9+/]{%d})[A-Za-z0-9+/]+" % _KEPT)
# PHP's JSON escapes "/", and .NET's "+". An escaped backslash is matched only to step over it.
_ESCAPE = re.compile(rb"\\\\|\\/|\\u002[Bb]|(?P<unfinished>\\(?:u0{0,2}2?)?\Z)")
_UNESCAPED = {rb"\/": b"/", rb"\u002B": b"+", rb"\u002b": b"+"}


class DropAttachments:
    """Cuts long runs of base64 short as a request to `/v1` arrives, so they neither fill memory nor count as text."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith("/v1/"):
            return await self._app(scope, receive, send)
        headers = MutableHeaders(scope=scope)
        if int(headers.get("content-length", 0)) <= MAX_BYTES_WITH_ATTACHMENTS:
            del headers["content-length"]  # the limit on a body then counts what is left
        received, tail, unfinished = 0, b"", b""

        async def receive_less() -> Message:
            nonlocal received, tail, unfinished
            message = await receive()
            received += len(body := message.get("body", b""))
            if not body or received > MAX_BYTES_WITH_ATTACHMENTS:
                return message
            body, unfinished = _unescape(unfinished + body)
            kept = _LONG_BASE64.sub(rb"\1", tail + body)  # a run may have begun in the part before
            body, tail = kept[len(tail) :], kept[-_KEPT:]
            return {**message, "body": body}

        return await self._app(scope, receive_less, send)


def _unescape(json: bytes) -> tuple[bytes, bytes]:
    """The JSON with base64's signs written plainly, and the start of any escape that ends in the body's next part."""
    unfinished = b""

    def plainly(escape: re.Match[bytes]) -> bytes:
        nonlocal unfinished
        unfinished = escape["unfinished"] or b""
        return b"" if unfinished else _UNESCAPED.get(escape[0], escape[0])

    return _ESCAPE.sub(plainly, json), unfinished
