"""A chat front-end's list of messages, read as exchanges between a student and the tutor."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from tutor.chat.front_ends import answer_hidden_request, typed_by_student
from tutor.dialogue.understanding.listening import MAX_TURN_CHARACTERS
from tutor.errors import TutorError
from tutor.text import one_line

Message = Mapping[str, Any]

_PICTURE = re.compile(r"!\[Picture\]\([^\s()]*\)")  # left out, since its address depends on how the server is set up


@dataclass(frozen=True)
class History:
    exchanges: tuple[tuple[str, str], ...]  # what the student said, and the reply in one line: front-ends respace it
    said: str  # the message that awaits a reply
    instructions: tuple[str, ...] = ()  # the system messages, which only tell a hidden request from a student's

    @staticmethod
    def read(messages: Iterable[Message]) -> "History":
        """Messages of other roles are left out, and so are the empty replies that mark failed requests."""
        exchanges: list[tuple[str, str]] = []
        waiting: list[str] = []
        instructions: list[str] = []
        for message in messages:
            if not isinstance(message, Mapping) or "role" not in message:
                raise TutorError("A message has no role. Give each as {'role': 'user', 'content': '...'}.")
            role = str(message["role"]).lower()
            if role in ("user", "human"):
                waiting.append("\n".join(filter(None, map(typed_by_student, _texts(message)))))
            elif role in ("system", "developer"):
                instructions += _texts(message)
            elif role in ("assistant", "ai") and (reply := one_line(_PICTURE.sub("", " ".join(_texts(message))))):
                if exchanges and not waiting:  # one reply, shown in several bubbles
                    exchanges[-1] = exchanges[-1][0], f"{exchanges[-1][1]} {reply}"
                else:
                    exchanges.append((_joined(waiting), reply))
                waiting = []
        if exchanges and not waiting:
            raise TutorError("The last message is the tutor's. Add the student's reply to it.")
        return History(tuple(exchanges), _joined(waiting), tuple(instructions))

    def hidden_answer(self, title: str) -> str | None:
        """The answer to a front-end's own request, as for a title or an emoji; None if a student is speaking."""
        return answer_hidden_request(self.said, self.instructions, not self.exchanges, title)


def fingerprint(*texts: str) -> str:
    return sha256(json.dumps(texts).encode()).hexdigest()


def _texts(message: Message) -> list[str]:
    """The text of each part of a message. Pictures and files have none."""
    content = message.get("content") or ""
    parts = content if isinstance(content, list | tuple) else [content]
    texts: list[Any] = [part.get("text") or "" if isinstance(part, Mapping) else part for part in parts]
    if not all(isinstance(text, str) for text in texts):
        raise TutorError("A message's content is not text. Give a string, or a list of parts that have 'text'.")
    return texts


def _joined(unanswered: list[str]) -> str:
    """Messages in a row are one turn, but for one that was sent twice or was refused for its length."""
    whole = "\n".join(dict.fromkeys(filter(None, unanswered)))
    return whole if len(whole) <= MAX_TURN_CHARACTERS else unanswered[-1]
