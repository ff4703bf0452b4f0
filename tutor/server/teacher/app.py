"""Adding the console to the server."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from tutor.files import PACKAGE
from tutor.lsa.store import general_space
from tutor.pages import compile_templates
from tutor.server.teacher.pages import ROOT, TEMPLATES
from tutor.server.teacher.routes import (
    alerts,
    assignments,
    assistant,
    classes,
    conversations,
    editor,
    homework,
    lessons,
    results,
    review,
    settings,
    signing_in,
    students,
    trying,
)

ROUTERS = [
    signing_in.router,
    settings.router,
    classes.router,
    assignments.router,
    students.router,
    results.router,
    conversations.router,
    review.router,
    alerts.router,
    lessons.router,
    editor.router,
    trying.router,
    assistant.router,
    homework.router,
]


def warm_console() -> None:
    for folder in (TEMPLATES, "school/reports/templates", "pages"):
        compile_templates(folder)
    general_space()


def add_console(app: FastAPI) -> None:
    for router in ROUTERS:
        app.include_router(router)

    @app.get(f"{ROOT}/static/report.css", include_in_schema=False)
    async def report_style() -> FileResponse:
        return FileResponse(PACKAGE / "school/reports/templates/report.css", media_type="text/css")

    app.mount(f"{ROOT}/static", StaticFiles(directory=Path(__file__).parent / "static"))
