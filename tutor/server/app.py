"""The ASGI application: the routes, the chat page and the guards around them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from anyio import to_thread
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from tutor.errors import TutorError
from tutor.server import lti, teachers
from tutor.server.api_page import describe_api
from tutor.server.guard import Guard, explain
from tutor.server.limits import MAX_BODY_BYTES
from tutor.server.lti.app import add_course_sites, sending_marks
from tutor.server.openai import routes as openai
from tutor.server.openai.attachments import DropAttachments
from tutor.server.school import School
from tutor.server.student import desk, pictures, sessions
from tutor.server.teacher.app import add_console

PAGE = Path(__file__).parent / "student" / "page"
_THREADS = 1000  # a turn that waits for the reader holds one, and must not keep other requests waiting
_PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"


def create_app(school: School) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        to_thread.current_default_thread_limiter().total_tokens = _THREADS
        with sending_marks(school.db):
            yield
        school.close()

    app = FastAPIOffline(title="Tutor", version=version("lsa-tutor"), redoc_url=None, lifespan=lifespan)
    app.state.school = school
    for module in (sessions, desk, pictures, teachers, openai):
        app.include_router(module.router)
    add_console(app)
    add_course_sites(app)
    app.openapi = lambda: describe_api(app, school)  # type: ignore[method-assign]
    app.mount("/page", StaticFiles(directory=PAGE))

    @app.get("/", include_in_schema=False)
    @app.get(lti.LESSON, include_in_schema=False)
    async def chat_page() -> FileResponse:
        return FileResponse(PAGE / "index.html", headers={"Content-Security-Policy": _PAGE_POLICY})

    @app.get("/health", tags=["health"])
    def health() -> dict[str, str]:
        """200 if the database answers, 503 if not."""
        school.served()
        return {"status": "ok"}

    for fault in (HTTPException, RequestValidationError, TutorError):
        app.add_exception_handler(fault, explain)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)  # for bodies of no stated length
    app.add_middleware(
        CORSMiddleware,
        allow_origins=school.settings.origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
    )
    app.add_middleware(Guard, settings=school.settings)
    app.add_middleware(DropAttachments)
    return app
