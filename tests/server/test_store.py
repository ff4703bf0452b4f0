"""The store, through the routes that write to it, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Barrier

import pytest

from tutor.chat import chat_window
from tutor.errors import TutorError
from tutor.school.intake.sources import conversations, opened
from tutor.school.storage.database import Database
from tutor.school.storage.tables import entries


def stored(database):
    """Who said what, in each conversation that has a student's turn."""
    with opened([database], print) as databases:
        every = list(conversations(databases))
    found = [(one.header.student, [e.said for e in one.entries if e.said is not None]) for one in every]
    return sorted(one for one in found if one[1])


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def test_any_text_is_read_back_as_it_was_sent(serve, database, session):
    texts = ["nul \0 and 🧊", "'); DROP TABLE tutor_turns; --"]
    student = session(serve(database=database), student="Zoë\0")
    student.say(*texts)
    assert student.said() == texts
    assert stored(database) == [("Zoë", texts)]


def test_a_retried_turn_counts_once(serve, database, session, answers):
    student = session(serve(database=database))
    first = student.say(answers[0])
    assert student.post(answers[0], number=1).json() == first
    student.say("/hint")
    assert student.post(answers[0], number=1).json() == first
    assert [student.post("other words", number).status_code for number in (1, 2, 4)] == [409] * 3
    assert student.said() == [answers[0], "/hint"]


@pytest.mark.parametrize(("texts", "codes"), [(["/hint", "/skip"], [200, 409]), (["/hint", "/hint"], [200, 200])])
def test_of_two_turns_at_once_one_is_kept(serve, database, session, monkeypatch, texts, codes):
    servers = serve(database=database), serve(database=database)
    student = session(servers[0])
    both_have_read, respond = Barrier(2, timeout=120), chat_window.respond

    def respond_together(*args):
        both_have_read.wait()
        monkeypatch.setattr(chat_window, "respond", respond)
        return respond(*args)

    monkeypatch.setattr(chat_window, "respond", respond_together)

    def post(place):
        return lambda: servers[place].post(f"{student.path}/turns", json={"text": texts[place], "number": 1})

    responses = together(post(0), post(1))
    assert sorted(response.status_code for response in responses) == codes
    assert student.said() == [next(one.json()["said"] for one in responses if one.status_code == 200)]


def test_deleting_a_session_removes_its_turns_and_no_others(serve, database, session):
    client = serve(database=database)
    leaving, staying = session(client, student="Ada"), session(client, student="Ben")
    leaving.say("/hint"), staying.say("/skip")
    assert client.delete(leaving.path).status_code == 204
    assert [client.get(leaving.path).status_code, leaving.post("/hint").status_code] == [404, 404]
    assert stored(database) == [("Ben", ["/skip"])]
    with client.school.db.reading() as connection:
        assert len(connection.execute(entries.select()).all()) == 2


def test_two_servers_carry_one_conversation_in_alternation(serve, database, session, window, answers, monkeypatch):
    servers = serve(database=database), serve(database=database)
    native, chat = session(servers[0], student="Ada"), window(servers[0], "Ben")
    judged, respond = [], chat_window.respond
    monkeypatch.setattr(chat_window, "respond", lambda *args: (judged.append(args[2]), respond(*args))[1])
    for number, answer in enumerate(answers, 1):
        native.client = chat.client = servers[number % 2]
        last = native.say(answer)
        assert chat.say(answer) == last["text"]
    assert last["done"] and "100%" in last["text"]
    assert len(judged) == 2 * len(answers)  # nothing was replayed
    assert stored(database) == [("Ada", answers), ("Ben", answers)]


def test_regenerated_and_edited_turns_are_stored_once(serve, database, window, answers):
    chat = window(serve(database=database), "Ada")
    assert chat.say("/hint") == chat.redo("/hint")
    chat.say("a slip")
    chat.redo(answers[0])
    chat.redo(answers[0])
    chat.say(answers[1])
    assert stored(database) == [("Ada", ["/hint", *answers[:2]])]


def test_an_edit_that_reaches_two_servers_at_once_is_stored_once(serve, database, window, monkeypatch):
    chats = [window(serve(database=database), "Ada") for _ in range(2)]
    for chat in chats:
        chat.say("/hint")
    both_have_read, respond = Barrier(2, timeout=120), chat_window.respond
    monkeypatch.setattr(chat_window, "respond", lambda *args: (respond(*args), both_have_read.wait())[0])
    for number in range(10):
        together(*(partial(chat.redo, f"guess {number}") for chat in chats))
        assert stored(database) == [("Ada", [f"guess {number}"])]


def test_going_back_to_an_earlier_branch_makes_it_the_one_that_counts(serve, database, window, answers):
    chat = window(serve(database=database), "Ada")
    chat.say(answers[0])
    first_branch = list(chat.messages)
    chat.redo("/hint")
    chat.messages = first_branch
    chat.say(answers[1])
    assert stored(database) == [("Ada", answers[:2])]


def test_a_second_chat_does_not_replace_the_first(serve, database, window, answers):
    client = serve(database=database)
    window(client, "Ada").say(*answers)
    window(client, "Ada").say(answers[0], "/skip")
    assert stored(database) == [("Ada", [answers[0], "/skip"]), ("Ada", answers)]


@pytest.mark.parametrize("users", [["Ada", "Ben", "Cy", "Di"], [None] * 4])
def test_students_with_the_same_history_stay_apart(serve, database, window, answers, users):
    servers = serve(database=database), serve(database=database)
    chats = [window(servers[number % 2], user) for number, user in enumerate(users)]
    together(*(lambda chat=chat: chat.say("/hint", answers[0]) for chat in chats))
    assert stored(database) == [(user or "", ["/hint", answers[0]]) for user in users]


def test_a_history_from_elsewhere_is_replayed_and_stored(serve, database, window, answers, tmp_path):
    chat = window(serve(database=str(tmp_path / "other.db")), "Ada")
    chat.say(*answers[:2])
    chat.client = serve(database=database)
    assert "100%" in chat.say(answers[2])
    assert stored(database) == [("Ada", answers)]


def test_a_front_end_that_always_trims_still_reaches_the_end(serve, database, window):
    chat, replies = window(serve(database=database)), []
    while "end of the lesson" not in "".join(replies) and len(replies) < 40:
        del chat.messages[:-2]
        replies.append(chat.say("I don't know"))
    assert "end of the lesson" in replies[-1]
    assert sum(chat_window.LOST in reply for reply in replies) == 1


@pytest.mark.parametrize("edit", [("Why does sweating", "How does sweat"), ("Why does ice", "How can ice")])
def test_a_changed_curriculum_carries_conversations_on(serve, database, session, window, water, answers, edit):
    before = serve(database=database)
    native, chat = session(before, student="Ada"), window(before, "Ben")
    native.say(answers[0]), chat.say(answers[0])
    water.write_text(water.read_text().replace(*edit))
    native.client = chat.client = serve(database=database)
    assert "Why does sweating" in native.say(answers[1])["text"]  # it keeps the version on which it began
    assert "Why does sweating" in chat.say(answers[1])
    assert stored(database) == [("Ada", answers[:2]), ("Ben", answers[:2])]


def test_servers_may_start_together(database):
    for store in together(*[lambda: Database(database)] * 4):
        with closing(store):
            assert stored(database) == []


def test_servers_never_race_to_set_up_a_sqlite_file(tmp_path):
    for attempt in range(20):
        for store in together(*[partial(Database, str(tmp_path / f"{attempt}.db"))] * 6):
            with closing(store), store.engine.connect() as connection:
                assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_another_version_is_refused(database):
    with closing(Database(database)) as store, store.writing() as connection:
        connection.exec_driver_sql("UPDATE tutor_revision SET version_num = '99'")
    with pytest.raises(TutorError, match=r"format 99.*Upgrade"):
        Database(database)


def test_a_new_sqlite_file_is_private_and_holds_no_session_id(serve, session, tmp_path):
    id = session(serve()).started["id"]
    files = list(tmp_path.glob("class.db*"))
    assert {path.stat().st_mode & 0o777 for path in files} == {0o600}
    assert not any(id.encode() in path.read_bytes() for path in files)


@pytest.mark.parametrize(
    ("place", "message"),
    [("mysql://host/db", "SQLite or PostgreSQL"), ("://", "not a URL"), ("sqlite://", "in memory")],
)
def test_a_bad_address_is_explained(place, message):
    with pytest.raises(TutorError, match=message):
        Database(place)


def test_a_file_that_is_no_database_is_left_alone(water):
    before = water.read_bytes()
    with pytest.raises(TutorError, match="not a database"):
        Database(str(water))
    assert water.read_bytes() == before


def test_a_failure_to_connect_hides_the_password(tmp_path: Path):
    with pytest.raises(TutorError, match="Cannot use the database") as raised:
        Database(f"postgresql://tutor:hunter2@/school?host={tmp_path}")
    assert "hunter2" not in str(raised.value)
