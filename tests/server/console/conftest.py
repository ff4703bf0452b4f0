import re
import time

import pytest
from bs4 import BeautifulSoup
from fastapi.testclient import TestClient

from tutor.school.people import classes, students, teachers
from tutor.school.record import attempts


class Desk:
    """A teacher at the console, who sends forms as its script does."""

    def __init__(self, server, name, admin=False):
        self.server, self.school = server, server.school
        self.client = TestClient(server.app, base_url="http://localhost")
        with self.school.db.writing() as connection:
            self.id = classes.add_teacher(connection, name, admin)
            self.client.cookies["tutor_teacher"] = teachers.sign_in(connection, self.id)
        self.token = self.page("/account").find("meta", {"name": "form-token"})["content"]

    def get(self, path, status=200):
        response = self.client.get(f"/teacher{path}")
        assert response.status_code == status, response.text
        return response

    def page(self, path):
        return BeautifulSoup(self.get(path).text, "html.parser")

    def text(self, path):
        return " ".join(self.page(path).main.get_text().split())

    def send(self, path, files=None, json=None, **fields):
        headers = {"X-Form-Token": self.token}
        return self.client.post(f"/teacher{path}", data=fields or None, files=files, json=json, headers=headers)

    def post(self, path, **fields):
        """The path of the page that the form leads to."""
        response = self.send(path, **fields)
        assert response.status_code == 204, response.text
        return response.headers["location"].removeprefix("/teacher")

    def refusal(self, path, **fields):
        response = self.send(path, **fields)
        assert 400 <= response.status_code < 500, response.text
        return response.json()["error"]["message"]

    def new_class(self, *names, lesson="water", **assignment):
        """Its path. It is set the lesson."""
        path, served = self.post("/classes", name="9B"), self.school.lesson(lesson)
        self.post(f"{path}/students", names="\n".join(names))
        self.post(f"{path}/assign", **{"lesson": served.id, "questions": list(served.questions)} | assignment)
        return path

    def student(self, name):
        with self.school.db.reading() as connection:
            rosters = (students.roster(connection, one.id) for one in classes.taught_by(connection, self.id))
            return next(one for roster in rosters for one in roster if one.name == name)

    def conversation(self, name):
        """The path of a student's latest."""
        with self.school.db.reading() as connection:
            return f"/conversations/{attempts.of_student(connection, self.student(name).id)[-1].id}"

    def finished(self, path):
        """The text of a page, once its job has ended."""
        deadline = time.monotonic() + 120
        while "data-refresh" in self.get(path).text:
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return self.text(path)

    def content(self, draft):
        return self.get(f"{draft}/content").json()["content"]

    def save(self, draft, base, content, **more):
        response = self.send(f"{draft}/content", json={"base": base, "content": content, **more})
        assert response.status_code == 200, response.text
        return response.json()

    def invite(self, name):
        return re.search(r"/teacher/welcome/[\w-]+", self.send("/teachers", name=name).text)[0]


@pytest.fixture
def desk_at():
    return Desk


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def desk(server):
    return Desk(server, "Ms Okafor", admin=True)


@pytest.fixture
def talk(session):
    """Has one of a teacher's students say some things in a new conversation."""

    def hold(desk, name, *texts, lesson="water"):
        started = session(desk.server, code=desk.student(name).code, curriculum=lesson)
        if texts:
            started.say(*texts)
        return started

    return hold


@pytest.fixture
def upload():
    return lambda field="files", **files: [
        (field, (name.replace("_", "."), content)) for name, content in files.items()
    ]
