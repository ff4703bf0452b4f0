"""A chat front-end's list of messages, read as exchanges between a student and the tutor."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from tutor.dialogue.listening import MAX_TURN_CHARACTERS
from tutor.errors import TutorError
from tutor.text import one_line

Message = Mapping[str, Any]

# What Open WebUI and LibreChat ask the chat's own model behind the student's back.
_WANTS_JSON = re.compile(r"\A\s*### Task:|<chat_history>")
_WANTS_TITLE = re.compile(r"\b(?:concise|5-word-or-less)\b[^\n]{0,40}\btitle\b", re.I)
# Others add theirs to the history, where a student's answer may speak of titles too.
_TITLE_FOR_THE_CHAT = re.compile(
    r"\A(?:please )?(?:generate|provide|create|write) .{0,60}\btitle\b.{0,60} (?:our|this) (?:conversation|chat)", re.I
)


@dataclass(frozen=True)
class History:
    exchanges: tuple[tuple[str, str], ...]  # what the student said, and the reply in one line: front-ends respace it
    said: str  # the message that awaits a reply

    @staticmethod
    def read(messages: Iterable[Message]) -> "History":
        """Messages of other roles are left out, and so are the empty replies that mark failed requests."""
        exchanges: list[tuple[str, str]] = []
        waiting: list[str] = []
        for message in messages:
            if not isinstance(message, Mapping) or "role" not in message:
                raise TutorError("A message has no role. Give each as {'role': 'user', 'content': '...'}.")
            if message["role"] == "user":
                waiting.append(_text(message))
            elif message["role"] == "assistant" and (reply := one_line(_text(message))):
                if exchanges and not waiting:  # one reply, shown in several bubbles
                    exchanges[-1] = exchanges[-1][0], f"{exchanges[-1][1]} {reply}"
                else:
                    exchanges.append((_joined(waiting), reply))
                waiting = []
        if exchanges and not waiting:
            raise TutorError("The last message is the tutor's. Add the student's reply to it.")
        return History(tuple(exchanges), _joined(waiting))

    def housekeeping(self, title: str) -> str | None:
        """The answer to a front-end's hidden request for a title, tags or follow-ups, if this is one."""
        if _WANTS_JSON.search(self.said):
            return json.dumps({"title": title, "tags": ["Education"], "follow_ups": [], "queries": []})
        wanted = _TITLE_FOR_THE_CHAT.search(self.said) or (not self.exchanges and _WANTS_TITLE.search(self.said))
        return title if wanted else None


def fingerprint(*texts: str) -> str:
    return sha256(json.dumps(texts).encode()).hexdigest()


def _text(message: Message) -> str:
    content = message.get("content") or ""
    if isinstance(content, str):
        return content.strip()
    parts = content if isinstance(content, list | tuple) else [content]
    texts = [part.get("text", "") if isinstance(part, Mapping) else part for part in parts]
    if not all(isinstance(text, str) for text in texts):
        raise TutorError("A message's content is not text. Give a string, or a list of parts that have 'text'.")
    return "\n".join(filter(None, texts)).strip()


def _joined(unanswered: list[str]) -> str:
    """Messages in a row are one turn, but for one that was sent twice or was refused for its length."""
    whole = "\n".join(dict.fromkeys(filter(None, unanswered)))
    return whole if len(whole) <= MAX_TURN_CHARACTERS else unanswered[-1]
