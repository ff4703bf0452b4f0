"""The whole question blocks in a reply, whatever surrounds them. A reply is only ever read as data."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from tutor.errors import TutorError

MAX_MB = 2
MAX_BLOCK = 60_000  # characters
MAX_DEPTH = 12

_FENCE = re.compile(r"^[ \t>]*(?:`{3,}|~{3,})(?P<language>[\w-]*)[ \t]*$", re.MULTILINE)
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'  # one that is cut short ends with its line
_BRACE = re.compile(rf"{_STRING}|[{{}}]")
_COMMENT = r"//[^\n]*"
_NOT_JSON = re.compile(rf"(?P<kept>{_STRING})|{_COMMENT}|,(?=(?:\s|{_COMMENT})*+[\]}}])")
_CURLY_DELIMITER = re.compile(r"(?<=[{\[,:])\s*+[“”]|[“”](?=\s*+[:,\]}])")
# A backslash that JSON has no escape for, or that starts a command of a formula, as in \frac and \times.
_LONE_BACKSLASH = re.compile(r'\\\\|\\(?=[^"/bfnrtu]|u(?![0-9a-fA-F]{4})|[bfr][a-z]|t(?:imes|heta|ext|an\b|o\b)|neq)')
_HARMLESS = "\n\t\u2009\u202f\u200c\u200d"  # thin spaces and joiners, which Python does not call printable


def find_blocks(parts: Sequence[str]) -> list[dict[str, Any]]:
    """Each JSON object that has `expectations`, in order. One that is cut short is left out, never guessed at."""
    if sum(map(len, parts)) > MAX_MB * 2**20:
        raise TutorError(f"The reply is over the limit of {MAX_MB} MB. Give fewer parts at a time.")
    texts = list(map(_as_sent, parts))
    # A block that goes on in a later message is whole again once the chatter between the fences is gone.
    rejoined = "".join(piece.strip("\n") for text in texts for piece in list(_fenced(text)) or [text])
    return list({json.dumps(block): block for text in (*texts, rejoined) for block in _blocks(text)}.values())


def _as_sent(pasted: str) -> str:
    """A reply without what a browser or a word processor has done to it."""
    text = re.sub(r"\r\n?", "\n", pasted).replace("\xa0", " ").replace("\u200b", "")
    return _CURLY_DELIMITER.sub('"', text) if "“expectations”" in text else text


def _fenced(text: str) -> Iterator[str]:
    """What is inside each code fence. One that is cut short ends where the next begins."""
    is_inside, start = False, 0
    for fence in _FENCE.finditer(text):
        if is_inside:
            yield text[start : fence.start()]
        is_inside, start = bool(fence["language"]) or not is_inside, fence.end()
    if is_inside:
        yield text[start:]


def _blocks(text: str) -> Iterator[dict[str, Any]]:
    opened: list[int] = []
    last_block = -1  # where it starts; whatever encloses it is only a wrapper
    last_key = -1
    for token in _BRACE.finditer(text):
        if token[0] == "{":
            opened.append(token.start())
        elif token[0] == '"expectations"':
            last_key = token.start()
        elif token[0] == "}" and opened:
            start = opened.pop()
            if last_block < start < last_key and token.end() - start <= MAX_BLOCK:
                last_block = start
                block = _parsed(text[start : token.end()])
                if isinstance(block, dict) and "expectations" in block:
                    yield block


def _parsed(text: str) -> Any:
    """JSON with the slips that models make: comments, a comma before a bracket, a backslash that is not doubled."""
    text = _LONE_BACKSLASH.sub(r"\\\\", _NOT_JSON.sub(lambda found: found["kept"] or "", text))
    try:
        return _cleaned(json.loads(text, parse_float=str, parse_int=str), MAX_DEPTH)
    except (ValueError, RecursionError):
        return None


def _cleaned(value: Any, depth: int) -> Any:
    """Without control codes, and without the keys that have no value."""
    if not depth:
        raise ValueError("nested too deep")
    if isinstance(value, dict):
        kept = ((key, item) for key, item in value.items() if item not in (None, ""))
        return {_cleaned(key, depth): _cleaned(item, depth - 1) for key, item in kept}
    if isinstance(value, list):
        return [_cleaned(item, depth - 1) for item in value]
    return "".join(one for one in value if one.isprintable() or one in _HARMLESS) if isinstance(value, str) else value
