import os
import secrets
import socket
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
import uvicorn
from fastapi.testclient import TestClient
from sqlalchemy import create_engine, make_url

from tutor.school.record import attempts
from tutor.school.storage import tables
from tutor.server.app import create_app
from tutor.server.school import School
from tutor.server.settings import Settings


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch):
    for name in ("TUTOR_DATABASE", "TUTOR_TOKEN", "TUTOR_CHAT_TOKEN", "TUTOR_OPENWEBUI_SECRET"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def water(tmp_path):
    """A curriculum that a test may edit. Every id in it starts with "secret"."""
    path = tmp_path / "water.yaml"
    path.write_text(Path(__file__).with_name("water.yaml").read_text())
    return path


@pytest.fixture
def answers():
    """Its expectations, in order."""
    return [
        "Ice is less dense than the liquid.",
        "Hydrogen bonds hold the molecules in an open lattice.",
        "Evaporation takes heat from the skin.",
    ]


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield str(tmp_path / "class.db")
        return
    if not (given := os.environ.get("TUTOR_TEST_POSTGRES_URL")):
        pytest.skip("TUTOR_TEST_POSTGRES_URL is not set")
    url, schema = make_url(given), f"test_{secrets.token_hex(6)}"
    engine = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
        yield url.update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    engine.dispose()


def transcripts(school):
    with school.db.reading() as connection:
        return list(attempts.transcripts(connection, ~tables.attempts.c.replaced))


@pytest.fixture
def serve(water, tmp_path):
    """Makes a server with any changes to its settings, and gives its client. `client.school` is the inside."""
    with ExitStack() as stack:

        def make(**changes):
            usual = {"curricula": (str(water),), "database": str(tmp_path / "class.db"), "matcher": "whole-sentence"}
            school = School(Settings(teacher_token="teacher", chat_token="chat", **usual | changes))
            stack.callback(school.close)
            client = stack.enter_context(TestClient(create_app(school), base_url="http://localhost"))
            client.school, client.transcripts = school, lambda: transcripts(school)
            return client

        yield make


@pytest.fixture
def listen():
    """Puts an application on a real loopback port, and gives its address."""
    with ExitStack() as stack:

        def start(app):
            port = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
            thread = threading.Thread(target=server.run, args=([port],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return f"http://127.0.0.1:{port.getsockname()[1]}"

        yield start


class Session:
    """A student on the native API."""

    def __init__(self, client, **start):
        response = client.post("/api/sessions", json=start)
        assert response.status_code == 201, response.text
        self.client, self.started, self.number = client, response.json(), 1
        self.path = f"/api/sessions/{self.started['id']}"

    def post(self, text, number=None):
        return self.client.post(f"{self.path}/turns", json={"text": text, "number": number or self.number})

    def say(self, *texts):
        for text in texts:
            response = self.post(text)
            assert response.status_code == 200, response.text
            self.number += 1
        return response.json()

    def said(self):
        return [turn["said"] for turn in self.client.get(self.path).json()["turns"][1:]]


class Window:
    """A student in a chat front-end, who has said hello."""

    def __init__(self, client, user=None, key="chat", headers=()):
        self.client, self.user, self.messages = client, user, []
        self.headers = {"Authorization": f"Bearer {key}", **dict(headers)}
        self.opening = self.say("hi")

    def say(self, *texts):
        for text in texts:
            self.messages.append({"role": "user", "content": text})
            body = {"model": "water", "messages": self.messages, "user": self.user}
            response = self.client.post("/v1/chat/completions", json=body, headers=self.headers)
            assert response.status_code == 200, response.text
            self.messages.append(response.json()["choices"][0]["message"])
        return self.messages[-1]["content"]

    def redo(self, text):
        """Edit the last message, or regenerate its reply."""
        del self.messages[-2:]
        return self.say(text)


@pytest.fixture
def session():
    return Session


@pytest.fixture
def window():
    return Window
