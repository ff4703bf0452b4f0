"""Who may use the console."""

import re
from datetime import timedelta

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient

from tutor.school.people import students, teachers
from tutor.school.storage import tables

OPEN = {"/teacher/sign-in", "/teacher/welcome/{secret}", "/teacher/static", "/teacher/static/report.css"}
PASSWORD = "correct horse battery"


def routes(app):
    found = [one for one in iter_route_contexts(app.routes) if (one.path or "").startswith("/teacher")]
    pairs = [(method, one.path) for one in found if one.path not in OPEN for method in one.methods]
    assert len(pairs) > 70
    return pairs


def dump(school):
    with school.db.reading() as connection:
        return {name: connection.execute(table.select()).all() for name, table in tables.metadata.tables.items()}


def stranger(server):
    return TestClient(server.app, base_url="http://localhost", follow_redirects=False)


def test_every_route_refuses_a_stranger_and_a_student(server, desk):
    desk.new_class("Ada")
    with server.school.db.writing() as connection:
        key, invitation = students.sign_in(connection, desk.student("Ada").id), teachers.invite(connection)
    secrets = [key, desk.student("Ada").code, "chat", invitation]
    callers = [{}, *({"Cookie": f"tutor_teacher={one}", "Authorization": f"Bearer {one}"} for one in secrets)]
    client, before = stranger(server), dump(server.school)
    for method, path in routes(server.app):
        for headers in callers:
            response = client.request(method, re.sub(r"\{\w+\}", "1", path), headers=headers)
            if method == "GET":
                assert response.headers["location"].startswith("/teacher/sign-in"), path
            else:
                assert response.status_code == 401, path
    assert dump(server.school) == before


def test_every_form_refuses_another_site(server, desk):
    before = dump(server.school)
    for method, path in routes(server.app):
        if method != "GET":
            address = re.sub(r"\{\w+\}", "1", path)
            assert desk.client.post(address, data={"name": "x", "token": "guess"}).status_code == 403, path
            assert desk.client.post(address, data={"name": "x"}).status_code == 403, path
    assert dump(server.school) == before


def test_a_site_that_may_embed_the_students_page_may_not_use_the_console(serve, desk_at):
    desk = desk_at(serve(origins=("https://courses.test",)), "Ms Okafor")
    form, origin = {"name": "9B", "token": desk.token}, {"Origin": "https://courses.test"}
    assert desk.client.post("/teacher/classes", data=form, headers=origin).status_code == 403
    assert "frame-ancestors 'none'" in desk.get("").headers["content-security-policy"]
    assert "9B is ready" in desk.client.post("/teacher/classes", data=form).text


def test_no_route_opens_another_teachers_things(server, desk, desk_at, talk, upload):
    group = desk.new_class("Ada")
    talk(desk, "Ada", "no idea what to put", "I want to kill myself")
    draft = desk.post(f"/lessons/{server.school.lesson('water').id}/copy")
    desk.post(f"{draft}/publish")
    brief = desk.post("/briefs", text="Q: Why does ice float?\nA: Ice is less dense than water.", age=12)
    homework = desk.post("/homework/new/responses", files=upload(a_csv="question,reference,answer\nWhy?,Heat.,Heat."))
    desk.finished(homework)
    lesson = server.school.lesson("water-my-copy").id
    made = [group, draft, brief, homework, desk.conversation("Ada"), f"/students/{desk.student('Ada').id}"]
    ids = dict(path.strip("/").split("/") for path in made) | {"lessons": lesson, "assignments": 1, "flags": 1}
    ids["try"] = ids["drafts"]
    others = {"kind": "csv", "table": "marks", "source": "drafts", "field": "file", "teacher": desk.id}
    form = dict.fromkeys(("name", "claim", "question", "wording", "reply", "mark", "state", "text"), "x")
    form |= {"label": "correct", "handled": True, "shared": True, "lesson": lesson, "teacher": 2, "other": 1, "to": 1}
    body = {"base": {}, "content": {}, "question": "x"}

    other, tried = desk_at(server, "Mr Lund", admin=True), 0
    before = dump(server.school)
    for method, path in routes(server.app):
        if "{id}" in path and (own := ids.get(path.split("/")[2])):
            address = re.sub(r"\{(\w+)\}", lambda name, own=own: str((others | {"id": own}).get(name[1], 1)), path)
            address = address.removeprefix("/teacher")
            if method == "GET":
                other.get(address, 404)
            else:
                sent = (
                    {"json": body}
                    if address.endswith(("/content", "/check"))
                    else {"files": upload("file", a_png="x"), **form}
                )
                assert other.send(address, **sent).status_code == 404, path
            tried += 1
    assert tried > 50
    assert dump(server.school) == before
    seen = " ".join(other.text(path) for path in ("", "/review", "/alerts", "/lessons", "/homework"))
    assert not re.search("Ada|9B|kill|my copy|may be in distress", seen)


def test_only_an_administrator_manages_teachers(server, desk, desk_at):
    other = desk_at(server, "Mr Lund")
    other.get("/teachers", 403)
    for path in (
        "/teachers",
        "/invitations/1/withdraw",
        *(f"/teachers/{desk.id}/{one}" for one in ("reset", "sign-out", "remove")),
    ):
        assert other.refusal(path, name="Me") == "Only an administrator can do this."
    assert "only administrator" in desk.refusal(f"/teachers/{desk.id}/remove")


def test_an_invitation_works_once_and_then_the_password_does(server, desk):
    link, client = desk.invite("Mr Lund"), stranger(server)
    assert 'value="Mr Lund"' in client.get(link).text
    assert "10 to 200" in client.post(link, data={"name": "Mr Lund", "password": "short"}).text
    accepted = client.post(link, data={"name": "Mr Lund", "password": PASSWORD})
    assert re.search("HttpOnly.*Path=/teacher.*SameSite=lax", accepted.headers["set-cookie"])
    assert "Welcome, Mr Lund" in client.get("/teacher").text
    assert stranger(server).post(link, data={"name": "Eve", "password": PASSWORD}).status_code == 400

    again, form = (
        stranger(server),
        {"name": " mr  lund", "password": PASSWORD, "next": "https://elsewhere.test/teacher/"},
    )
    assert again.post("/teacher/sign-in", data=form | {"password": "wrong"}).status_code == 403
    assert again.post("/teacher/sign-in", data=form).headers["location"] == "/teacher"
    assert (
        "Another teacher"
        in stranger(server).post(desk.invite("x"), data={"name": "MR LUND", "password": PASSWORD}).text
    )


def test_guessing_a_password_is_slowed(server):
    tries = [stranger(server).post("/teacher/sign-in", data={"name": "x", "password": "y"}) for _ in range(7)]
    assert [one.status_code for one in tries] == [403] * 6 + [429]


@pytest.mark.parametrize("how", ["expires", "signs out", "is signed out", "is removed"])
def test_a_sign_in_ends(server, desk, desk_at, how):
    other = desk_at(server, "Mr Lund")
    secret = other.client.cookies["tutor_teacher"]
    if how == "expires":
        with server.school.db.writing() as connection:
            secret = teachers.sign_in(connection, other.id, timedelta(seconds=-1))
    elif how == "signs out":
        other.post("/sign-out")
    else:
        desk.post(f"/teachers/{other.id}/{'remove' if how == 'is removed' else 'sign-out'}")
    response = stranger(server).get("/teacher/lessons", headers={"Cookie": f"tutor_teacher={secret}"})
    assert response.headers["location"] == "/teacher/sign-in?next=/teacher/lessons"


def test_the_first_link_is_offered_only_until_there_is_an_administrator(server):
    with server.school.db.writing() as connection:
        old, new = teachers.invite_first(connection), teachers.invite_first(connection)
        assert teachers.find_key(connection, old) is None
        assert teachers.get(connection, teachers.accept(connection, new, "Ms Okafor", PASSWORD)).admin
        assert teachers.invite_first(connection) is None


def test_a_class_can_be_shared_and_taken_back(server, desk, desk_at):
    other, group = desk_at(server, "Mr Lund"), desk.new_class("Ada")
    with server.school.db.writing() as connection:
        for id, name in ((desk.id, "Ms Okafor"), (other.id, "Mr Lund")):
            teachers.set_login(connection, id, name, PASSWORD)
    desk.post(f"{group}/teachers", teacher=other.id)
    assert "Ada" in other.text(f"{group}/students")
    desk.post(f"{group}/teachers/{other.id}/remove")
    other.get(f"{group}/students", 404)
    assert "needs a teacher" in desk.refusal(f"{group}/teachers/{desk.id}/remove")


def test_a_removed_teachers_lesson_passes_to_the_administrator_and_stays_unlisted(server, desk, desk_at):
    other = desk_at(server, "Mr Lund")
    draft = other.post(f"/lessons/{server.school.lesson('water').id}/copy")
    other.post(f"{draft}/publish")
    desk.post(f"/teachers/{other.id}/remove")
    assert "Water (my copy)" in desk.text(draft)
    assert [one["name"] for one in server.get("/api/curricula").json()] == ["water"]
