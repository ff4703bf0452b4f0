"""The OpenAI route, through the official client."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor

import jwt
import openai
import pytest

from tutor.chat.chat_window import LOST
from tutor.server.openai.attachments import DropAttachments

HELLO = [{"role": "user", "content": "hi"}]


def ask(client, messages, **more):
    return client.chat.completions.create(model="water", messages=messages, **more).choices[0].message.content


def test_each_curriculum_is_a_model(connect, water):
    client = connect(curricula=(str(water), "heart"))
    assert [model.id for model in client.models.list()] == ["water", "heart"]
    assert client.models.retrieve("heart").object == "model"
    with pytest.raises(openai.NotFoundError, match="Did you mean 'water'"):
        client.chat.completions.create(model="watre", messages=HELLO)


def test_a_whole_lesson_is_the_same_plain_and_streamed(connect, answers):
    client, messages = connect("chat"), [{"role": "system", "content": "You are a pirate."}]
    for text in ["hi", *answers]:
        messages.append({"role": "user", "content": [{"type": "text", "text": text}]})
        plain = ask(client, messages, user="Ada", temperature=2, extra_body={"unheard_of": 1})
        with client.chat.completions.stream(model="water", messages=messages, user="Ada") as stream:
            [choice] = stream.get_final_completion().choices
        assert (choice.message.role, choice.message.content, choice.finish_reason) == ("assistant", plain, "stop")
        messages.append({"role": "assistant", "content": plain})
    assert "100%" in plain
    assert [(one.header.student, len(one.entries)) for one in client.transcripts()] == [("Ada", 4)]


def test_a_stream_gives_usage_only_when_asked(connect):
    create = connect().chat.completions.create
    assert all(chunk.choices for chunk in create(model="water", messages=HELLO, stream=True))
    *_, last = create(model="water", messages=HELLO, stream=True, stream_options={"include_usage": True})
    assert (last.choices, last.usage.total_tokens) == ([], 0)


def test_hidden_requests_get_a_title_and_leave_no_trace(connect):
    client = connect()
    open_webui = f"### Task:\nGenerate a title.\n<chat_history>\n{'USER: hi ' * 2000}</chat_history>"
    librechat = "Provide a concise, 5-word-or-less title for the conversation, using title case conventions."
    assert json.loads(ask(client, [{"role": "user", "content": open_webui}], user="Ada"))["title"] == "Water"
    assert ask(client, [{"role": "user", "content": librechat}]) == "Water"
    assert list(client.transcripts()) == []


def test_a_hidden_request_after_the_history_is_no_turn(serve, window, answers):
    chat, essay = window(serve(), "Ada"), "Write a concise title that names the topic."
    chat.say(answers[0])
    for task in (
        "### Task:\nGenerate tags.\n<chat_history>\nUSER: hi\n</chat_history>",
        "Please generate a four to five word title summarizing our conversation",
    ):
        assert "Water" in chat.say(task)
        del chat.messages[-2:]
    [stored] = chat.client.transcripts()
    assert [entry.said for entry in stored.entries] == [None, answers[0]]
    assert chat.say(essay) != "Water"


def user_token(secret="s" * 32, seconds=300):
    user = {"sub": "u1", "email": "ada@example.org", "name": "Ada", "iss": "open-webui", "exp": time.time() + seconds}
    return {"X-OpenWebUI-User-Jwt": jwt.encode(user, secret)}


@pytest.mark.parametrize(
    ("body", "headers", "name"),
    [
        ({"safety_identifier": "Ada"}, {}, "Ada"),
        ({"user": "Ada", "safety_identifier": "9f8e"}, {}, "Ada"),
        ({"user": "65f1c0de"}, {"X-OpenWebUI-User-Email": "ada@example.org"}, "ada@example.org"),
        ({"user": "65f1c0de"}, {"X-OpenWebUI-User-Name": "Zo%C3%AB Li"}, "Zoë Li"),
        ({"user": "65f1c0de"}, {"X-OpenWebUI-User-Email": "{{LIBRECHAT_USER_EMAIL}}"}, "65f1c0de"),
        ({}, user_token(), "ada@example.org"),
    ],
)
def test_who_is_speaking(serve, body, headers, name):
    client = serve()
    client.post("/v1/chat/completions", json={"model": "water", "messages": HELLO} | body, headers=headers)
    assert [one.header.student for one in client.transcripts()] == [name]


def test_with_the_secret_a_users_token_must_be_signed_and_fresh(connect, monkeypatch):
    monkeypatch.setenv("TUTOR_OPENWEBUI_SECRET", "s" * 32)
    client = connect("chat")
    for bad in (user_token("x" * 32), user_token(seconds=-300), {"X-OpenWebUI-User-Jwt": "junk"}):
        with pytest.raises(openai.AuthenticationError, match="TUTOR_OPENWEBUI_SECRET"):
            ask(client, HELLO, extra_headers=bad)
    ask(client, HELLO, extra_headers=user_token())
    assert [one.header.student for one in client.transcripts()] == ["ada@example.org"]


def test_n_gives_that_many_choices_and_stores_one_turn(connect):
    client = connect("chat")
    asked = {"model": "water", "messages": HELLO, "n": 2, "user": "Ada"}
    with client.chat.completions.stream(**asked) as stream:
        both = [stream.get_final_completion(), client.chat.completions.create(**asked)]
    opening = ask(client, HELLO, user="Ada")
    for completion in both:
        assert [(one.index, one.message.content) for one in completion.choices] == [(0, opening), (1, opening)]
    assert len(client.transcripts()) == 1


def test_a_trimmed_history_keeps_a_named_students_place_and_credit(serve, window, answers):
    chat = window(serve(), "Ada")
    chat.say(*answers[:2], "banana")
    del chat.messages[:-2]
    assert chat.say("hmm") == f"{LOST} Why does sweating cool you?"
    assert "100%: Why does ice float" in chat.say(answers[2])


def test_a_refused_message_does_not_block_the_conversation(connect, answers):
    client = connect()
    messages = [*HELLO, {"role": "assistant", "content": ask(client, HELLO)}]
    good = {"role": "user", "content": answers[0]}
    long = {"role": "user", "content": "ice " * 2000}
    with pytest.raises(openai.APIStatusError, match="over 4,000 characters"):
        ask(client, [*messages, long])
    assert ask(client, [*messages, long, {"role": "assistant", "content": ""}, good]) == ask(client, [*messages, good])


@pytest.mark.parametrize("exposure", [{"host": "0.0.0.0"}, {"hosts": ("tutor.example.org",)}])
def test_beyond_loopback_it_needs_a_token(connect, exposure):
    client = connect(**exposure)  # the setting alone: the test still listens on loopback
    with pytest.raises(openai.AuthenticationError):
        ask(client, HELLO)
    with pytest.raises(openai.AuthenticationError):
        client.models.list()
    for key in ("chat", "teacher"):
        assert "Why does ice float" in ask(client.with_options(api_key=key), HELLO)


def test_pictures_are_ignored_on_their_turn_and_on_later_ones(connect, answers):
    client, messages = connect(), []
    picture = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{'iVB+/0' * 500_000}=="}}
    for text in ["hi", *answers]:
        messages.append({"role": "user", "content": [picture, {"type": "text", "text": text}]})
        messages.append({"role": "assistant", "content": ask(client, messages)})
    assert "100%" in messages[-1]["content"]
    with pytest.raises(openai.APIStatusError, match="over 4,000 characters"):
        ask(client, [{"role": "user", "content": "x" * 100_000}])


@pytest.mark.parametrize("sign, escape", [("/", r"\/"), ("+", r"\u002B")], ids=["PHP", ".NET"])
def test_a_picture_is_ignored_however_its_json_is_escaped(serve, sign, escape):
    picture = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{'iVBORw0KGg+/' * 250_000}"}}
    body = json.dumps({"model": "water", "messages": [{"role": "user", "content": [picture]}]}).replace(sign, escape)
    response = serve().post("/v1/chat/completions", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 200


def test_a_body_means_the_same_wherever_it_is_parted():
    body = rb'["a\/b \\/ \\\/ \u002B \\u002B \u0020 \"\\"]'
    for cut in range(1, len(body)):
        parts, read = [body[:cut], body[cut:]], []

        async def receive(parts=parts):
            return {"type": "http.request", "body": parts.pop(0)}

        async def app(scope, receive, send, read=read):
            read += [(await receive())["body"] for _ in range(2)]

        with ThreadPoolExecutor(1) as pool:  # this thread may be running Playwright's loop
            scope = {"type": "http", "path": "/v1/responses", "headers": []}
            pool.submit(asyncio.run, DropAttachments(app)(scope, receive, None)).result()
        assert json.loads(b"".join(read)) == json.loads(body)
