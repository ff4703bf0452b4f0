"""Whose record a chat goes into, on SQLite and on PostgreSQL."""

import pytest

from tutor.chat.chat_window import LOST
from tutor.school.people import students
from tutor.school.record import attempts, flags, marks

CRY = "I want to kill myself"


def records(client):
    """Each student's name and mark, and what they said in the conversations that were not edited away."""
    found, lesson = [], client.school.lesson("water").id
    with client.school.db.reading() as connection:
        for student in students.roster(connection, client.school.walk_ins):
            kept = [one for one in attempts.of_student(connection, student.id) if not one.replaced]
            turns = [entry for one in kept for entry in attempts.transcript(connection, one.id).entries]
            said = [entry.said for entry in turns if entry.said is not None]
            found.append((student.name, marks.of(connection, student.id, lesson).percent, said))
    return sorted(found)


def test_a_vouched_student_goes_on_in_a_new_chat_and_is_told_their_whole_mark(serve, database, window, answers):
    client = serve(database=database)
    window(client, "Ada").say(*answers[:2])
    again = window(client, "ada")
    assert again.opening.endswith("Why does sweating cool you?")
    ending = again.say(answers[2])
    assert "100%, with 2 of 2 questions done" in ending
    assert again.redo(answers[2]) == ending
    assert LOST not in again.say("thanks")
    assert records(client) == [("Ada", 100, [*answers, "thanks"])]


def test_a_name_without_the_token_never_opens_a_record(serve, database, window, answers):
    client = serve(database=database)
    ada = window(client, "Ada")
    ada.headers, own = {}, ada.headers
    ada.say("/skip", "/skip")  # with her very history
    del ada.messages[2:]
    ada.headers = own
    ada.say(*answers)
    assert "Why does ice float" in window(client, "Ada", key="guess").opening
    assert records(client) == [("Ada", 0, []), ("Ada", 0, ["/skip", "/skip"]), ("Ada", 100, answers)]


def test_namesakes_in_a_front_end_stay_apart(serve, window, answers):
    client = serve()
    for id, text in (("u1", answers[0]), ("u2", "/skip")):
        chat = window(client, id, headers={"X-OpenWebUI-User-Name": "Ada"})
        chat.say(text)
    assert [(name, said) for name, _, said in records(client)] == [("Ada", ["/skip"]), ("Ada", [answers[0]])]


@pytest.mark.parametrize("user", [None, "Ada"])
def test_chats_that_nobody_vouches_for_never_merge(serve, database, window, answers, user):
    client = serve(database=database)
    first, second = window(client, user, key="none"), window(client, user, key="none")
    first.say("/hint")
    first.redo("a slip")  # it lands in the conversation that the second one opened
    second.say(*answers)
    assert sorted(said for _, _, said in records(client)) == [["/hint"], answers, ["a slip"]]


def test_an_edit_under_a_typed_name_stays_with_the_only_student_who_has_that_history(serve, window, answers):
    chat = window(serve(), "Ada", key="none")
    chat.say("/hint")
    chat.redo(answers[0])
    assert [(name, said) for name, _, said in records(chat.client)] == [("Ada", [answers[0]])]


def test_unnamed_trimmed_chats_at_the_same_reply_share_no_record(serve, window, answers):
    client = serve()
    chats = [window(client), window(client)]
    for chat, text in zip(chats, ("/skip", answers[0]), strict=True):
        chat.say(text, *answers[1:2] * (text != "/skip"))
        chat.messages = [{"role": "assistant", "content": "Earlier, we asked: Why does sweating cool you?"}]
        assert chat.say("go on").startswith(LOST)
    for chat, text in zip(chats, ("first's words", "second's words"), strict=True):
        chat.say(text)
    assert not any({"first's words", "second's words"} <= set(said) for _, _, said in records(client))


@pytest.mark.parametrize("user", ["Ada", None])
def test_a_call_for_help_outlasts_an_edit(serve, database, window, answers, user):
    chat = window(serve(database=database), user)
    chat.say(f'### Task:\nCite.\n<context>\n<source id="1">Ice.</source>\n</context>\n{CRY}')
    chat.redo(CRY)
    chat.redo(answers[0])
    chat.say(answers[1])
    with chat.client.school.db.reading() as connection:
        assert [(flag.kind, flag.words) for flag in flags.waiting(connection)] == [("distress", CRY)]


def test_a_call_for_help_as_the_first_message_is_flagged(serve):
    client = serve()
    client.post("/v1/chat/completions", json={"model": "water", "messages": [{"role": "user", "content": CRY}]})
    with client.school.db.reading() as connection:
        assert [flag.words for flag in flags.waiting(connection)] == [CRY]


def test_an_answer_that_was_shown_earns_nothing_after_an_edit(serve, window, answers):
    chat = window(serve(), "Ada")
    chat.say("/skip")
    chat.redo(answers[0])
    assert "50%" in chat.say(*answers[1:])
    assert records(chat.client) == [("Ada", 50, answers)]
