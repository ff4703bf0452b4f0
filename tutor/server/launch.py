"""Starting uvicorn, in this process or in several workers."""

import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from typing import Any

import uvicorn
from fastapi import FastAPI
from pydantic import TypeAdapter

from tutor.errors import TutorError
from tutor.matching.reader.budget import read_side_by_side
from tutor.school.people import teachers
from tutor.school.record.alerts import Alerts
from tutor.school.storage.database import describe
from tutor.server.app import create_app
from tutor.server.school import School
from tutor.server.settings import CHAT_TOKEN, TEACHER_TOKEN, Settings, is_loopback, token_file
from tutor.server.teacher.app import warm_console

_HANDED_DOWN = "TUTOR_WORKER_SETTINGS"
_SETTINGS = TypeAdapter(Settings)
_QUIET: dict[str, Any] = {"access_log": False, "log_level": "warning"}  # an access log would hold sessions' secret ids
_QUESTION_MEGABYTES = 400  # a class is on many questions and hints at once
_HUNG_SECONDS = 60  # uvicorn kills a worker that is silent for longer; one that loads models on a busy machine is slow


def launch(settings: Settings, port: int, workers: int, tell: Callable[[str], None]) -> None:
    """Serve until interrupted. Whatever can be wrong with the set-up is found before any worker starts."""
    _listen(settings.host, port).close()  # a busy port need not wait for the models
    alerts = Alerts(settings.notify) if settings.notify else None
    school = School(settings)
    tell("Loading the models ...")
    _warm(school)
    models = ", ".join(school.served())
    with school.db.writing() as connection:
        invitation = teachers.invite_first(connection)
    app = create_app(school)
    watching = alerts.watching(school.db) if alerts else nullcontext()  # here, so that workers do not each send one
    with closing(school), watching, _listen(settings.host, port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        if workers == 1:
            tell(_welcome(settings, models, port, invitation))
            _run_here(app, listener)
        else:
            listener.close()  # uvicorn opens the socket that its workers share
            school.close()
            tell(_welcome(settings, models, port, invitation))
            _run_workers(settings, port, workers)


def _run_here(app: FastAPI, listener: socket.socket) -> None:
    server = uvicorn.Server(uvicorn.Config(app, **_QUIET))
    logging.getLogger("uvicorn.error").addFilter(lambda _: not server.force_exit)  # a second Ctrl-C cancels requests
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:  # so not under nohup
        signal.signal(signal.SIGHUP, server.handle_exit)  # closing the terminal is a clean stop too
    server.run([listener])


def _run_workers(settings: Settings, port: int, workers: int) -> None:
    os.environ[_HANDED_DOWN] = _SETTINGS.dump_json(settings).decode()
    uvicorn.run(
        f"{__name__}:{worker.__name__}",
        factory=True,
        host=settings.host,
        port=port,
        workers=workers,
        timeout_worker_healthcheck=_HUNG_SECONDS,
        **_QUIET,
    )


def worker() -> FastAPI:
    school = School(_SETTINGS.validate_json(os.environ[_HANDED_DOWN]))
    _warm(school)
    return create_app(school)


def _warm(school: School) -> None:
    read_side_by_side(_QUESTION_MEGABYTES)
    school.warm()
    warm_console()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise TutorError(f"Cannot listen on {host}, port {port}: {cause}. Choose another --port or --host.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # asyncio does so only for sockets of its own
    return listener


def _welcome(settings: Settings, models: str, port: int, invitation: str | None) -> str:
    host = socket.gethostname() if settings.host in ("0.0.0.0", "::") else settings.host
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    lines = {
        "Chat page": f"{address}/",
        "Teachers": f"{address}/teacher" + (f"/welcome/{invitation} (this link works once)" if invitation else ""),
        "OpenAI API": f"{address}/v1 (models: {models})",
        "API docs": f"{address}/docs",
        "Database": describe(settings.database),
        "Teacher's token": _kept_in(TEACHER_TOKEN),
        "Chat token": "not needed on this machine" if settings.private else _kept_in(CHAT_TOKEN),
    }
    reach = "Only this machine can connect; --host 0.0.0.0 lets a class in. " if is_loopback(settings.host) else ""
    return "\n".join(
        [*(f"{name + ':':17}{value}" for name, value in lines.items()), f"{reach}Ctrl-C stops the server."]
    )


def _kept_in(variable: str) -> str:
    return f"in {variable if os.environ.get(variable) else token_file(variable)}"
