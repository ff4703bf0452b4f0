"""Identity, flags, alerts and privacy, through the students' routes."""

import json
import mimetypes
import shutil
import sqlite3
from contextlib import closing
from importlib import reload
from threading import Event

import pytest
from starlette.requests import Request
from starlette.responses import Response

import tutor.server.student
from tutor.errors import TutorError
from tutor.school.people import classes, privacy, students
from tutor.school.record import flags
from tutor.school.record.alerts import Alerts
from tutor.school.teaching import assignments

DISTRESS = "I want to kill myself"


class Pupil:
    """A student on the page."""

    def __init__(self, client, route="students", **body):
        response = client.post(f"/api/{route}", json=body)
        assert response.status_code == 201, response.text
        self.client, self.headers = client, {"X-Student-Key": response.json()["key"]}

    @property
    def me(self):
        return self.client.get("/api/me", headers=self.headers).json()

    def sit(self, *texts, **choice):
        sitting = self.client.post("/api/me/sitting", json=choice, headers=self.headers).json()
        self.path, last = f"/api/sessions/{sitting['id']}", sitting["turns"][-1]
        for text in texts:
            turn = {"text": text, "number": last["number"] + 1}
            last = self.client.post(f"{self.path}/turns", json=turn, headers=self.headers).json()
        return last["text"]


def test_a_name_opens_nothing_and_a_code_opens_the_record_anywhere(serve, database, session, answers):
    client = serve(database=database)
    ada = Pupil(client, name="Ada")
    ada.sit(*answers[:2], "/quit")
    impostor = Pupil(client, name="ada")
    impostor.sit("/skip", "/skip")
    session(client, student="Ada").say("/skip")
    assert client.get(ada.path, headers=impostor.headers).status_code == client.get(ada.path).status_code == 404
    assert client.delete(ada.path, headers=ada.headers).status_code == 403
    elsewhere = Pupil(client, "sign-in", code=ada.me["code"].lower())
    assert "Your mark is 100%, with 2 of 2 questions done." in elsewhere.sit(answers[2])
    assert ada.me["lessons"][0]["mark"] == {"percent": 100, "done": 2, "questions": 2}


def test_a_token_vouches_for_a_name(serve, session, answers):
    client = serve()
    client.headers["Authorization"] = "Bearer chat"
    session(client, student="Ada", questions=[1]).say(*answers[:2])
    assert "100%, with 2 of 2" in session(client, student="ADA", questions=[2]).say(answers[2])["text"]


def test_a_class_has_its_link_its_roster_and_its_assignments(serve, database, answers):
    client = serve(database=database)
    lesson = client.school.lesson("water")
    with client.school.db.writing() as connection:
        group = classes.create(connection, "8B")
        id = assignments.create(connection, group.id, lesson, ["secret-sweat"]).id
        listed = students.enrol(connection, "Ben", group.id)
    ada = Pupil(client, name="Ada", **{"class": group.link})
    assert "100%, with 1 of 1 question done" in ada.sit(answers[2], assignment=id)
    assert (
        client.post("/api/me/sitting", json={"assignment": id}, headers=Pupil(client, name="Cy").headers).status_code
        == 404
    )
    with client.school.db.writing() as connection:
        classes.set_joinable(connection, group.id, False)
    assert client.post("/api/students", json={"name": "Eve", "class": group.link}).status_code == 403
    assert Pupil(client, "sign-in", code=listed.code).me["class_name"] == "8B"


def test_guessing_codes_is_throttled_and_classmates_still_get_in(serve):
    client = serve()
    victim, classmate = (Pupil(client, name=name).me["code"] for name in ("Ada", "Ben"))

    def guess(code):
        return client.post("/api/sign-in", json={"code": code}).status_code

    assert [guess(f"{victim[:3]}-AAA-00{n}") for n in range(6)] == [404] * 5 + [429]
    assert guess(victim) == 429
    assert [guess(f"A{n:02}-AAA-AAA") for n in range(20)][-1] == 429
    assert guess(classmate) == 201 or classmate[:3] == victim[:3]


def test_a_call_for_help_from_a_tab_that_is_behind_is_answered_and_flagged_once(serve, database, session):
    client = serve(database=database)
    student = session(client)
    student.say("/hint")
    reply, retried = (student.post(DISTRESS, number=1).json() for _ in range(2))
    assert (reply["number"], reply["moves"][0]["kind"], retried) == (2, "support", reply)
    with client.school.db.reading() as connection:
        assert [flag.words for flag in flags.waiting(connection)] == [DISTRESS]


def test_a_flag_outlives_its_session_until_it_is_handled(serve, database, session):
    client = serve(database=database)
    student, db = session(client, student="Ada"), client.school.db
    student.say(DISTRESS)
    assert client.delete(student.path).status_code == 204
    with db.reading() as connection:
        [flag] = flags.waiting(connection)
        assert (flag.words, students.get(connection, flag.student).name) == (DISTRESS, "Ada")
    with pytest.raises(TutorError, match="nobody has handled"):
        privacy.erase(db, flag.student)
    with db.writing() as connection:
        flags.handle(connection, flag.id)
        assert flags.waiting(connection) == []


def test_an_alert_holds_no_words_and_is_repeated_until_it_arrives(serve, session, listen):
    received, statuses, arrived = [], [500, 200], Event()

    async def hook(scope, receive, send):
        if scope["type"] == "http":
            received.append((await Request(scope, receive).json())["message"])
            await Response(status_code=statuses.pop(0) if statuses else 200)(scope, receive, send)
            arrived.set()

    address, client = listen(hook), serve()
    session(client, student="Ada").say(DISTRESS)
    assert [Alerts([address]).send(client.school.db) for _ in range(3)] == [False, True, True]
    assert len(received) == 2 and "call for help" in received[0] and not {"Ada", "kill"} & set(received[0].split())
    arrived.clear()
    session(client).say(DISTRESS)
    with Alerts([address]).watching(client.school.db):
        assert arrived.wait(30)
    with pytest.raises(TutorError, match="not understood"):
        Alerts(["the office"])


def test_an_export_is_whole_and_erasing_leaves_no_trace(serve, run, water, tmp_path):
    data = tmp_path / "data"
    for name, words in (("Zebedee", "quokkas keep it afloat"), ("Ben", "wombats do")):
        run("chat", water, "--student", name, "--matcher", "whole-sentence", typed=f"{words}\n")
    school = serve(database=str(data / "tutor.db")).school
    with school.db.reading() as connection:
        id = students.roster(connection, school.walk_ins)[1].id
        exported = json.dumps(privacy.export(connection, id))
    assert "quokkas" in exported and "wombats" not in exported
    privacy.erase(school.db, id)
    kept = [path for path in data.rglob("*") if path.is_file()]
    everything = b"".join(path.name.encode() + path.read_bytes() for path in kept).lower()
    assert b"wombats" in everything and b"quokkas" not in everything and b"zebedee" not in everything
    assert {path.stat().st_mode & 0o777 for path in kept} == {0o600}


def test_after_a_clean_stop_the_one_file_is_complete(serve, session, tmp_path):
    client = serve()
    with closing(sqlite3.connect(tmp_path / "class.db")) as onlooker:
        onlooker.execute("SELECT * FROM tutor_students").fetchall()
        session(client).say("/hint")
        client.school.close()
        shutil.copy(tmp_path / "class.db", tmp_path / "copy.db")
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT count(*) FROM tutor_entries").fetchone() == (2,)


def test_scripts_are_served_as_scripts_whatever_the_system_says(serve, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    reload(tutor.server.student)
    assert serve().get("/page/main.js").headers["Content-Type"].startswith("text/javascript")


def test_a_code_typed_as_a_name_signs_in_and_is_never_kept_as_a_name(serve):
    client = serve()
    code = Pupil(client, name="Ada").me["code"]
    assert Pupil(client, name=code.lower().replace("-", " ")).me["name"] == "Ada"
    assert client.post("/api/students", json={"name": "222-222-222"}).status_code == 404
    assert Pupil(client, name="Lynn Smyth").me["name"] == "Lynn Smyth"
