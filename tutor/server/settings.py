"""How the server is set up: what it teaches, who may reach it, and its tokens."""

import os
import re
import secrets
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock

from tutor.authoring.assistant.endpoint import Endpoint
from tutor.errors import TutorError
from tutor.files import data_dir, read_text, replacing, reporting_write_failure
from tutor.matching.registry import DEFAULT_MATCHER
from tutor.server import DEFAULT_RATE

TEACHER_TOKEN, CHAT_TOKEN = "TUTOR_TOKEN", "TUTOR_CHAT_TOKEN"
_ADDRESS = re.compile(r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?", re.ASCII)
_TOKEN = re.compile(r"[!-~]+")


@dataclass(frozen=True)
class Settings:
    curricula: tuple[str, ...]
    database: str = field(repr=False)
    teacher_token: str = field(repr=False)  # opens everything
    chat_token: str = field(repr=False)  # opens the OpenAI route alone
    matcher: str = DEFAULT_MATCHER
    threshold: float | None = None
    reader: str | None = None
    host: str = "127.0.0.1"
    hosts: tuple[str, ...] = ()  # further names by which the server is reached
    origins: tuple[str, ...] = ()  # sites that may embed the page or call the API
    rate: int = DEFAULT_RATE
    notify: tuple[str, ...] = field(default=(), repr=False)  # where alerts go; such an address may hold a password
    assistant: Endpoint | None = None  # a language model that teachers may ask to write lessons

    @property
    def tokens(self) -> tuple[str, str]:
        """Whoever holds either vouches for the names that they send."""
        return self.teacher_token, self.chat_token

    @property
    def private(self) -> bool:
        """Only this machine reaches it. A listed host name means that a proxy passes requests on."""
        return is_loopback(self.host) and not self.hosts


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def origin_of(address: str) -> str:
    """A site as a browser names it, from the address of any of its pages."""
    site = "/".join(address.strip().lower().split("/")[:3])
    if not _ADDRESS.fullmatch(site):
        raise TutorError(f"{address!r} is not a site's address. Write it as https://courses.example.org.")
    return site.removesuffix(":443" if site.startswith("https:") else ":80")


def host_of(address: str) -> str:
    """A host's name, without any scheme, port or path."""
    return str(urlsplit(origin_of(address if "://" in address else f"https://{address}")).hostname)


def token_file(variable: str) -> Path:
    return data_dir() / variable.removeprefix("TUTOR_").lower().replace("_", "-")


def find_token(variable: str) -> str:
    """The token in an environment variable, or else the one in the data folder, which is made on first use."""
    path = token_file(variable)
    given = os.environ.get(variable, "").strip()
    if not given and not path.exists():
        _make_token(path)
    token = given or read_text(path, limit_mb=1).strip()
    if not _TOKEN.fullmatch(token):
        raise TutorError(f"{variable if given else path} is not a token. Use letters and digits, with no spaces.")
    return token


def _make_token(path: Path) -> None:
    """Of servers that start together, the first makes it, and none sees it half written."""
    remedy = f"Set TUTOR_DATA_DIR to a folder that you can write to, or set {TEACHER_TOKEN} and {CHAT_TOKEN}."
    with reporting_write_failure(path, remedy):
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(".token-lock")):
            if not path.exists():
                with replacing(path) as scratch:
                    scratch.touch(mode=0o600)
                    scratch.write_text(f"{secrets.token_urlsafe(24)}\n")
