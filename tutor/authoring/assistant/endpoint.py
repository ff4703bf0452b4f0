"""An OpenAI-compatible server that the teacher has named. Nothing else in drafting uses the network."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import requests

from tutor.authoring.assistant.reply import MAX_MB
from tutor.errors import TutorError
from tutor.files import MEGABYTE
from tutor.text import one_line

KEY_VARIABLE = "TUTOR_ASSISTANT_KEY"
DEFAULT_TIMEOUT = 300.0  # seconds; a model on a laptop takes minutes over one question
TRIES = 4
LONGEST_WAIT = 60.0  # seconds, whatever the server asks for
_BUSY = (408, 429, 500, 502, 503, 504, 529)
_QUOTED = 300  # characters of a server's error


class _BusyError(Exception):
    """A failure that may pass. `wait` is how long the server asks to be left, in seconds."""

    def __init__(self, reason: str, wait: float | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


@dataclass(frozen=True)
class Endpoint:
    url: str  # such as http://localhost:11434/v1
    model: str
    key: str = field(default="", repr=False)
    timeout: float = DEFAULT_TIMEOUT
    max_tokens: int | None = None  # for one reply; the server's own limit by default

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_valid = False
        if not is_valid or parts.username is not None:
            raise TutorError(
                "The endpoint must be an address such as http://localhost:11434/v1, with no password in it."
            )
        if not self.model.strip():
            raise TutorError("The endpoint needs the name of a model. Give it with --model.")
        if not (self.key.isascii() and self.key.isprintable()):
            raise TutorError("The endpoint's key has a character that no key has. Copy it again.")
        if self.key and parts.scheme == "http" and not self._is_local:
            raise TutorError(f"The key would travel to {parts.hostname} unencrypted. Use an https address, or no key.")
        if not 0 < self.timeout <= 86_400:
            raise TutorError(f"The timeout is {self.timeout}. Give a number of seconds, up to 86400.")

    def complete(self, messages: Sequence[dict[str, str]], tell: Callable[[str], None] = lambda news: None) -> str:
        """The model's next message. A timeout or a busy server is tried again, and `tell` hears of each wait."""
        attempt = 0
        while True:
            attempt += 1
            try:
                return self._ask(messages)
            except _BusyError as error:
                if attempt == TRIES:
                    raise TutorError(f"{self._host} {error}, {TRIES} times over. Try again later.") from error
                wait = min(2.0**attempt if error.wait is None else error.wait, LONGEST_WAIT)
                tell(f"{self._host} {error}. Trying again in {wait:g} s.")
                time.sleep(wait)

    @property
    def _host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def _is_local(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    def _ask(self, messages: Sequence[dict[str, str]]) -> str:
        parts = urlsplit(self.url)
        base = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        body: dict[str, Any] = {"model": self.model, "messages": messages} | (
            {"max_tokens": self.max_tokens} if self.max_tokens else {}
        )
        with requests.Session() as session:
            session.trust_env = not self._is_local  # a proxy has no business with this machine's own server
            try:
                response = session.post(
                    parts._replace(path=f"{base}/chat/completions").geturl(),
                    json=body,
                    headers={"Authorization": f"Bearer {self.key}"} if self.key else {},
                    timeout=self.timeout,
                    allow_redirects=False,  # the lesson goes only where the teacher said
                    stream=True,
                )
            except requests.Timeout as error:
                raise _BusyError(f"did not reply within {self.timeout:g} s") from error
            except requests.RequestException as error:
                raise TutorError(
                    f"Cannot reach {self._host}. Check the address, and that the server is running."
                ) from error
            return self._message(response, self._body(response))

    def _body(self, response: requests.Response) -> bytes:
        deadline, content = time.monotonic() + self.timeout, bytearray()
        try:
            for chunk in response.iter_content(1024):
                content += chunk
                if len(content) > MAX_MB * MEGABYTE:
                    raise TutorError(f"{self._host} sent a reply of over {MAX_MB} MB. Set --max-tokens.")
                if time.monotonic() > deadline:
                    raise _BusyError(f"did not finish its reply within {self.timeout:g} s")
        except requests.RequestException as error:
            raise _BusyError("broke off its reply") from error
        return bytes(content)

    def _message(self, response: requests.Response, body: bytes) -> str:
        status = response.status_code
        if status in _BUSY:
            wait = response.headers.get("Retry-After", "")
            raise _BusyError(f"is busy or failing (status {status})", float(wait) if wait.isdecimal() else None)
        if status in (401, 403):
            raise TutorError(f"{self._host} refused the request (status {status}). Put its key in {KEY_VARIABLE}.")
        if status != 200:
            said = one_line(body.decode(errors="replace"))
            said = (said.replace(self.key, "…") if self.key else said)[:_QUOTED]
            raise TutorError(
                f"{self._host} answered with status {status}: {said} Check the address and the model's name."
            )
        try:
            content: Any = json.loads(body)["choices"][0]["message"]["content"]
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise TutorError(f"{self._host} does not answer as OpenAI's chat API does. Check the address.") from error
        return content if isinstance(content, str) else ""
