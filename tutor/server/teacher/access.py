"""Who may use the console. Every route of a `console_router` refuses a stranger before it reads the request's body."""

import secrets
from collections.abc import Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from tutor.errors import TutorError
from tutor.server.limits import MAX_UPLOAD_BYTES
from tutor.server.teacher.pages import ROOT, go, page
from tutor.server.teacher.visit import Visit

_Handler = Callable[[Request], Coroutine[Any, Any, Response]]
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}


class OpenRoute(APIRoute):
    """A page that anyone may ask for. A form that the console's script sends is answered in JSON."""

    async def admit(self, request: Request) -> None:
        host, origin = request.headers.get("host"), request.headers.get("origin")
        if request.method != "GET" and origin not in (None, f"http://{host}", f"https://{host}"):
            raise HTTPException(403, "This form came from another site, so nothing was changed.")

    def get_route_handler(self) -> _Handler:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                await self.admit(request)
                response = await handle(request)
            except (HTTPException, RequestValidationError, TutorError) as error:
                response = _refusal(request, error)
            if _is_scripted(request) and response.status_code == 303:
                response.status_code = 204  # the script follows the Location itself, so the page is loaded only once
            for name, value in _HEADERS.items():
                response.headers.append(name, value)
            return response

        return guarded


class TeacherRoute(OpenRoute):
    async def admit(self, request: Request) -> None:
        await super().admit(request)
        visit = await run_in_threadpool(Visit.of, request)
        if not visit:
            raise HTTPException(401, "You are signed out. Sign in again in another tab, then come back and try again.")
        request.state.visit = visit
        if request.method != "GET":
            await _allow_uploads(request)
            token = request.headers.get("x-form-token") or (await request.form()).get("token")
            if not secrets.compare_digest(ascii(token), ascii(visit.token)):
                raise HTTPException(403, "This page is from an earlier sign-in, so nothing was changed. Reload it.")


def console_router() -> APIRouter:
    return APIRouter(prefix=ROOT, route_class=TeacherRoute, include_in_schema=False)


async def _visit(request: Request) -> Visit:
    visit: Visit = request.state.visit
    return visit


async def _admins_visit(request: Request) -> Visit:
    visit = await _visit(request)
    if not visit.teacher.admin:
        raise HTTPException(403, "Only an administrator can do this.")
    return visit


Teacher = Annotated[Visit, Depends(_visit)]
Admin = Annotated[Visit, Depends(_admins_visit)]
Id = Annotated[int, Field(ge=0, lt=2**31)]


async def _allow_uploads(request: Request) -> None:
    """Raise the server's limit on a body for this request. Starlette lets an inner limit replace an outer one."""

    async def nothing(*_: object) -> None: ...

    await RequestBodyLimitMiddleware(nothing, MAX_UPLOAD_BYTES)(request.scope, request.receive, nothing)


def _is_scripted(request: Request) -> bool:
    return "x-form-token" in request.headers


def _refusal(request: Request, error: Exception) -> Response:
    status, message = 400, str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        names = ", ".join(dict.fromkeys(str(one["loc"][-1]).replace("_", " ") for one in error.errors()))
        message = f"This is missing or not valid: {names}. Correct it and try again."
    if _is_scripted(request):
        return JSONResponse({"error": {"message": message.encode(errors="replace").decode()}}, status)
    if status == 401 and request.method == "GET":
        wanted = f"{request.url.path}?{request.url.query}".removesuffix("?")
        return go("/sign-in" if wanted == ROOT else f"/sign-in?next={quote(wanted)}")
    return page(getattr(request.state, "visit", request), "refusal.html", status, message=message)
