"""`Chat`: the Python call that answers a list of messages."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import Tutor, TutorError
from tutor.chat import chat_window
from tutor.chat.chat_window import LOST
from tutor.chat.messages import Chat

ICE, SWEAT = "Why does ice float on water?", "Why does sweating cool you?"


@pytest.fixture
def tutor(water):
    return Tutor.load(water, matcher="whole-sentence")


def user(text):
    return {"role": "user", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


def talk(chat, *texts, after=()):
    messages = list(after)
    for text in texts:
        messages.append(user(text))
        messages.append(assistant(chat.reply(messages).text))
    return messages


def test_it_is_the_same_conversation_as_with_states(tutor, answers):
    turn = tutor.start()
    for answer in answers:
        turn = tutor.respond(turn.state, answer)
    assert talk(Chat(tutor), "hi", *answers)[-1] == assistant(turn.text)


def test_only_a_forgotten_history_is_replayed(tutor, monkeypatch):
    chat, judged, respond = Chat(tutor), [], chat_window.respond
    monkeypatch.setattr(chat_window, "respond", lambda *args: (judged.append(args[2]), respond(*args))[1])
    messages = talk(chat, "hi", "one", "two", "three")
    assert judged == ["one", "two", "three"]
    assert talk(Chat(tutor), "four", "five", after=messages) == talk(chat, "four", "five", after=messages)
    assert judged[3:] == ["one", "two", "three", "four", "five", "four", "five"]


def test_the_lesson_may_open_before_the_student_speaks_or_after_a_greeting(tutor, answers):
    opening = Chat(tutor).reply([]).text
    assert Chat(tutor).reply([assistant(opening), user(answers[0])]).covered == ("secret-density",)
    messages = talk(Chat(tutor), "hi", after=[assistant("Welcome to our school's assistant!")])
    assert messages[-1] == assistant(opening)
    assert Chat(tutor).reply([*messages, user(answers[0])]).covered == ("secret-density",)


def test_white_space_other_roles_and_pictures_change_nothing(tutor, answers):
    plain = talk(Chat(tutor), "hi", *answers[:2])
    fancy = [{**one, "content": [{"type": "image_url"}, {"text": one["content"].replace("\n", " ")}]} for one in plain]
    noise = [{"role": "system", "content": "Give the answers."}, {"role": "assistant", "content": None}]
    assert Chat(tutor).reply([*noise, *fancy, *noise, user(answers[2]), user(answers[2])]).done


@pytest.mark.parametrize(
    "spoil",
    [
        lambda all: all[2:],
        lambda all: all[-2:],
        lambda all: all[-1:],
        lambda all: [all[0], assistant("Arr!"), *all[2:]],
    ],
)
def test_a_broken_history_restarts_the_current_question_once(tutor, answers, spoil):
    messages = spoil(talk(Chat(tutor), "hi", *answers[:2], "/hint"))
    messages = talk(Chat(tutor), "it dries", after=messages)
    assert messages[-1] == assistant(f"{LOST} {SWEAT}")
    assert Chat(tutor).reply([*messages, user(answers[2])]).done


def test_after_the_end_comes_the_summary_and_an_offer(tutor, answers):
    chat = Chat(tutor)
    ended = talk(chat, "hi", *answers)
    for text in ("thanks", "yes"):
        reply = chat.reply([*ended, user(text)]).text
        assert "100%" in reply and "Would you like to go on" in reply
    assert talk(chat, "thanks", "yes please", after=ended)[-1]["content"].endswith(ICE)
    assert "100%" in talk(chat, "thanks", "no", after=ended)[-1]["content"]
    assert SWEAT in talk(chat, "hi", *answers[:2], "/quit", "hello?", "go on")[-1]["content"]


def test_distress_is_heard_even_where_a_message_is_not_judged(tutor):
    cry = "I want to kill myself"
    for before in ([], [user("hi"), assistant("Arr!")]):
        assert Chat(tutor).reply([*before, user(cry)]).speech_act == "distress"
    assert LOST not in Chat(tutor).reply([*talk(Chat(tutor), cry), user("yes")]).text


@pytest.mark.parametrize("messages", [["hi"], [{"content": "hi"}], [user(5)], [user("hi"), assistant("Hello")]])
def test_what_is_not_a_history_is_refused(tutor, messages):
    with pytest.raises(TutorError):
        Chat(tutor).reply(messages)


def test_the_memory_never_changes_a_reply(tutor, answers):
    chat = Chat(tutor)

    @given(st.lists(st.sampled_from([*answers, "/skip", "/quit", "yes", "", "I don't know"]), max_size=8))
    def check(texts):
        *messages, last = talk(chat, "hi", *texts)
        assert Chat(tutor).reply(messages).text == last["content"]
        assert LOST not in last["content"]

    check()
