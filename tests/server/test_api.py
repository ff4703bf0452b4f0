"""The native API, and what keeps every route safe."""

import json
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy.exc import OperationalError

from tutor.chat import chat_window
from tutor.school.record import flags
from tutor.school.storage import tables
from tutor.server import limits
from tutor.server.limits import CROWD, MAX_BODY_BYTES, MAX_MESSAGES

TEACHER = {"Authorization": "Bearer teacher"}
JSON = {"Content-Type": "application/json"}
HELLO = {"model": "water", "messages": [{"role": "user", "content": "hi"}]}
TO_GRADE = {"question": "Why does ice float?", "references": ["It is less dense."], "answer": "It is less dense."}


def test_a_lesson_from_start_to_finish_and_again(serve, session, answers):
    student = session(serve(), student="  Ada   Lovelace ")
    assert student.started["student"] == "Ada Lovelace"
    progress = student.say(answers[0])["progress"]
    assert progress == {"question": 1, "questions": 2, "settled": 1, "parts": 2, "again": False, "stated": 1}
    assert student.say(*answers[1:])["done"]
    assert "Why does ice float" in student.say("/continue")["text"]


def test_a_session_may_take_some_of_the_questions(serve, session):
    client = serve()
    assert session(client, questions=[2]).started["turns"][0]["text"].endswith("Why does sweating cool you?")
    for numbers in ([0], [3], []):
        assert client.post("/api/sessions", json={"questions": numbers}).status_code in (400, 422)


def test_students_receive_no_ids_answers_or_traces(serve, session, window):
    client = serve()
    student, chat = session(client), window(client)
    student.say("Trapped air bubbles lift it up.", "/hint"), chat.say("Trapped air bubbles lift it up.", "/hint")
    pages = [client.get(path).text for path in (student.path, "/api/curricula", "/v1/models", "/openapi.json")]
    seen = json.dumps([student.started, chat.messages, pages])
    assert not [word for word in ("secret-", "than the liquid", "lattice", "findings") if word in seen]


def test_a_session_outlives_its_curriculum(serve, session):
    student = session(serve())
    student.say("/hint")
    student.client = serve(curricula=("heart",))
    assert (student.post("/hint").status_code, student.said()) == (410, ["/hint"])


def test_grading_and_class_data_need_the_teachers_token(serve, session, answers):
    client = serve()
    session(client, student="Ada").say(*answers)
    for headers in ({}, {"Authorization": "Bearer chat"}, {"Authorization": "Bearer é".encode()}):
        assert client.get("/api/report", headers=headers).status_code == 401
        assert client.post("/api/grade", json=TO_GRADE, headers=headers).status_code == 401
    assert client.post("/api/grade", json=TO_GRADE, headers=TEACHER).json()["label"] == "correct"
    [row] = client.get("/api/report", headers=TEACHER).json()["students"]
    assert (row["Student"], row["Credit %"]) == ("Ada", 100)


def test_grading_uses_the_servers_reader(serve, monkeypatch):
    client = serve(matcher="calibrated", reader="small")
    monkeypatch.setenv("TUTOR_READER", "no such reader")
    assert client.post("/api/grade", json=TO_GRADE, headers=TEACHER).json()["label"] == "correct"


@pytest.mark.parametrize("listening", ["127.0.0.1", "0.0.0.0"])
def test_it_answers_only_to_its_own_names(serve, listening):
    client = serve(host=listening, hosts=("tutor.example.org",))
    known = ["localhost:8000", "127.0.0.1", "[::1]:8000", "192.0.2.7:80", "Tutor.Example.org"]
    strange = ["rebound.example.org:8000", "127.0.0.1.example.org", "localhost@example.org", "[zz", ""]
    codes = [client.get("/health", headers={"Host": host}).status_code for host in known + strange]
    assert codes == [200] * len(known) + [400] * len(strange)
    assert client.get("/v1/models", headers={"Host": "container", "Authorization": "Bearer chat"}).status_code == 200


def test_other_origins_are_refused_unless_listed(serve):
    client = serve(origins=("https://course.example.org",))
    for origin in ("https://other.example.org", "http://localhost:3000", "null"):
        for path, body in (("/api/sessions", {}), ("/v1/chat/completions", HELLO)):
            assert client.post(path, json=body, headers={"Origin": origin}).status_code == 403
    assert list(client.transcripts()) == []
    assert client.post("/api/sessions", json={}, headers={"Origin": "http://localhost"}).status_code == 201
    asking = {"Origin": "https://course.example.org", "Access-Control-Request-Method": "POST"}
    assert client.options("/api/sessions", headers=asking).headers["Access-Control-Allow-Origin"] == asking["Origin"]


def test_sizes_are_limited(serve, session):
    client = serve()
    student, chat = session(client), "/v1/chat/completions"
    too_big = [
        student.post("x" * 4001),
        client.post(chat, json=HELLO | {"messages": HELLO["messages"] * (MAX_MESSAGES + 1)}),
        client.post(chat, content=b" " * (MAX_BODY_BYTES + 1), headers=JSON),
        client.post(chat, content=iter([b" " * MAX_BODY_BYTES, b" "]), headers=JSON),
    ]
    assert [response.status_code for response in too_big] == [413] * 4
    assert client.post("/api/sessions", json={"student": "x" * 201}).status_code == 422
    assert student.said() == []


def test_one_students_flood_does_not_lock_out_a_class_at_the_same_address(serve, session, window, monkeypatch):
    clock = SimpleNamespace(time=lambda: 0.0)
    monkeypatch.setattr(limits, "time", clock)
    monkeypatch.setattr("limits.storage.memory.time", clock)
    client = serve(rate=3)
    flooder, classmate = session(client), session(client)
    *_, last = (flooder.post("/hint") for _ in range(3 * CROWD + 1))
    assert last.status_code == 429 and last.headers["Retry-After"] == "60"
    *_, last = (client.post("/v1/chat/completions", json=HELLO | {"user": "Eve"}) for _ in range(4))
    assert last.status_code == 429
    *_, last = (client.get("/api/sessions/guess") for _ in range(3 * CROWD + 1))
    assert last.status_code == 429
    classmate.say("/hint"), session(client).say("/hint"), window(client, "Ada").say("/hint")
    for _ in range(10):
        window(client).say("/hint")
    clock.time = lambda: 60.0
    flooder.say("/hint")


@pytest.mark.parametrize(("error", "status"), [(ValueError, 500), (lambda text: OperationalError(text, (), None), 503)])
def test_a_failure_logs_no_students_text_and_loses_nothing(serve, session, monkeypatch, caplog, error, status):
    student, words = session(serve()), "my private words"

    def fail(tutor, state, text):
        raise error(text)

    with monkeypatch.context() as broken:
        broken.setattr(chat_window, "respond", fail)
        response = student.post(words)
    assert response.status_code == status
    assert "in fail" in caplog.text and words not in caplog.text + response.text
    student.say(words)
    assert student.said() == [words]


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=()), max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["text", "type"]), inner),
    max_leaves=4,
)
messages = st.lists(st.fixed_dictionaries({"role": st.sampled_from(["user", "assistant"]) | values, "content": values}))


def test_no_body_breaks_a_route(serve, session):
    client = serve(rate=10**6)
    turns = f"{session(client).path}/turns"

    @given(values, messages)
    def check(value, listed):
        for path, body in [
            ("/v1/chat/completions", HELLO | {"messages": listed}),
            *(("/v1/chat/completions", HELLO | {key: value}) for key in ("model", "user")),
            *(("/api/sessions", {key: value}) for key in ("curriculum", "student", "questions", "seed")),
            (turns, {"text": value, "number": 1}),
            (turns, {"text": "hi", "number": value}),
            ("/api/grade", TO_GRADE | {"references": value}),
        ]:
            assert client.post(path, content=json.dumps(body), headers=JSON | TEACHER).status_code < 500

    check()
    for content in (b"\xff", b"{", b"[" * 100_000, b'{"student": "\\ud800", "\\ud800": 1}'):
        assert client.post("/api/sessions", content=content, headers=JSON).status_code in (400, 422)


def test_a_call_for_help_is_heard_though_it_is_too_long(serve, session, window):
    client, long = serve(), f"{'It goes on and on. ' * 1500}I want to kill myself."
    chat = window(client, "Ada")
    replies = [session(client).say(long)["text"], chat.say(long)]
    assert all("talk to a teacher" in one for one in replies)
    assert "lost track" not in chat.say("/hint")
    with client.school.db.reading() as connection:
        assert len(flags.where(connection, tables.flags.c.kind == flags.Kind.DISTRESS)) == 2


def test_the_frameworks_own_refusals_name_a_remedy(serve):
    client = serve()
    assert "ends in /v1" in client.post("/chat/completions", json=HELLO).json()["error"]["message"]
    assert "/docs" in client.delete("/v1/responses").json()["error"]["message"]
    too_big = client.post("/v1/responses", content=b" " * (MAX_BODY_BYTES + 1), headers=JSON)
    assert "fewer or smaller attachments" in too_big.json()["error"]["message"]
