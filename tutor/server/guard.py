"""What stands between a request and the routes: other sites are turned away, and failures give nothing away."""

import logging
import socket
import traceback
from collections.abc import Mapping
from ipaddress import ip_address
from typing import Literal

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from sqlalchemy.exc import SQLAlchemyError
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tutor.errors import TutorError
from tutor.files import MEGABYTE
from tutor.server.limits import MAX_BODY_BYTES, MAX_UPLOAD_BYTES
from tutor.server.school import is_token
from tutor.server.settings import Settings, host_of, is_loopback
from tutor.text import encodable

_log = logging.getLogger("uvicorn.error")
_FOR_COURSE_SITES = "/lti"  # these pages use no cookie, so any site may frame them and post to them
_TOO_LARGE = "The request is over {} MB. Send it with fewer or smaller attachments."
_EXPLAINED = {  # Starlette's own refusals are only a status's name
    "Not Found": "There is nothing at this address. A chat front-end's base URL ends in /v1, and /docs lists the rest.",
    "Method Not Allowed": "This address does not take that method. /docs lists what it takes.",
    "Content Too Large": _TOO_LARGE.format(MAX_BODY_BYTES // MEGABYTE),
}


class Fault(BaseModel):
    message: str = Field(description="The cause and the remedy, fit to show to a user.")
    type: Literal["invalid_request_error", "server_error"]
    param: None
    code: None


class Refusal(BaseModel):
    """Every route's errors have the shape that OpenAI's clients show to their users."""

    error: Fault


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    fault = Fault(
        message=encodable(message),
        type="invalid_request_error" if status < 500 else "server_error",
        param=None,
        code=None,
    )
    return JSONResponse(Refusal(error=fault).model_dump(), status, headers)


async def explain(_: Request, error: Exception) -> JSONResponse:
    """The answer to a fault in the request. It does not echo what was sent."""
    if isinstance(error, HTTPException):
        return refusal(error.status_code, _EXPLAINED.get(error.detail, error.detail), error.headers)
    if isinstance(error, RequestValidationError):
        faults = "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:5])
        return refusal(422, f"{faults}. Send JSON, with 'Content-Type: application/json', as /docs describes.")
    return refusal(400, str(error))


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._names = {"localhost", *settings.hosts}
        if not is_loopback(settings.host):
            machine = socket.gethostname().lower()
            self._names |= {settings.host.lower(), machine, f"{machine}.local"}
        self._policy = " ".join(["frame-ancestors 'self'", *settings.origins])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._mark(MutableHeaders(scope=message), scope["path"])
            await send(message)

        try:
            await (self._objection(Headers(scope=scope), scope["path"]) or self._app)(scope, receive, send_marked)
        except Exception as error:
            await _failure(error)(scope, receive, send_marked)
        return None

    def _mark(self, headers: MutableHeaders, path: str) -> None:
        if not path.startswith(_FOR_COURSE_SITES):
            headers.append("Content-Security-Policy", self._policy)
        headers["X-Content-Type-Options"] = "nosniff"
        headers["Cache-Control"] = "no-store"

    def _objection(self, headers: Headers, path: str) -> JSONResponse | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        token = headers.get("authorization", "").partition(" ")[2]
        if not self._knows(host) and not is_token(token, self._settings.teacher_token, self._settings.chat_token):
            return refusal(400, "The server does not answer to this name. List it with `tutor serve --allow-host`.")
        is_listed = origin in (None, f"http://{host}", f"https://{host}", *self._settings.origins)
        if not (is_listed or path.startswith(_FOR_COURSE_SITES)):
            return refusal(403, "This site may not use the server. List it with `tutor serve --allow-origin`.")
        limit = MAX_UPLOAD_BYTES if path.startswith("/teacher/") else MAX_BODY_BYTES
        if int(headers.get("content-length", 0)) > limit:
            return refusal(413, _TOO_LARGE.format(limit // MEGABYTE))
        return None

    def _knows(self, host: str) -> bool:
        """Whether the server answers to this Host header.

        An unlisted name is refused, because anyone can point a name at this machine (DNS rebinding). An IP address
        cannot be misused in that way, so it is always accepted.
        """
        try:
            name = host_of(host)
            return name in self._names or bool(ip_address(name))
        except (TutorError, ValueError):
            return False


def _failure(error: Exception) -> JSONResponse:
    """Log where it happened, but not the error's message, which may quote a student."""
    _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    if isinstance(error, SQLAlchemyError):
        return refusal(503, "The database is out of reach or full. Try again in a moment.", {"Retry-After": "5"})
    return refusal(500, "The tutor failed on this request. Try other words, and tell whoever runs the server.")
