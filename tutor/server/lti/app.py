"""Adding the course sites' routes to the server, if their extra is installed."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from fastapi import FastAPI, HTTPException
from fastapi.staticfiles import StaticFiles

from tutor.school.storage.database import Database
from tutor.server import lti


def add_course_sites(app: FastAPI) -> None:
    if lti.installed():
        from tutor.server.lti import console, routes

        app.include_router(routes.router)
        app.include_router(console.router)
        app.mount("/lti/static", StaticFiles(directory=Path(__file__).parent / "static"))
        return

    async def explain() -> None:
        raise HTTPException(501, lti.NOT_INSTALLED)

    for path in ("/lti/{rest:path}", "/teacher/course-sites"):
        app.add_api_route(path, explain, methods=["GET", "POST"], include_in_schema=False)


def sending_marks(database: Database) -> AbstractContextManager[None]:
    if not lti.installed():
        return nullcontext()
    from tutor.server.lti import gradebook

    return gradebook.sending(database)
