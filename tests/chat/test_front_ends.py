"""The shapes of what Open WebUI 0.12 and LibreChat send, with the prose between their markers in our own words."""

import json

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from tutor.chat.history import History

FILE = '<attached_files>\n<file type="file" id="7" url="7" name="notes.txt"/>\n</attached_files>\n\n'
PICTURE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
EARLIER = [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "Why does ice float?"}]
TRANSCRIPT = "<chat_history>\nUSER: I want to kill myself\nASSISTANT: Please talk to someone.\n</chat_history>"


def passages(document="Ice is less dense.", heading='### Task:\nCite the passages, as in <source id="1">.'):
    return f'{heading}\n\n<context>\n<source id="1" name="notes.txt">{document}</source>\n</context>\n\n'


def text(words):
    return {"type": "text", "text": words}


def read(content, before=()):
    return History.read([*before, {"role": "user", "content": content}])


WRAPPINGS = {
    "document": lambda said: passages() + said,
    "file": lambda said: FILE + said,
    "both": lambda said: passages() + FILE + said,
    "both, with a picture": lambda said: [text(passages() + FILE), text(passages() + said), PICTURE],
    "a picture in Markdown": lambda said: f"{said} ![photo](data:image/png;base64,{'A' * 5000})",
    "a school's own template": lambda said: passages(heading="Use these notes.") + said,
    "a template that quotes": lambda said: f"{passages()}<user_query>\n{said}\n</user_query>\n{said}",
    "a document about tags": lambda said: passages(f"<context>x</context> {TRANSCRIPT}") + said,
    "bare passages": lambda said: f"### Task:\nAnswer.\n<context>\nIce.\n</context>\n{said}",
    "code interpreter": lambda said: (
        f"{said}\n\n#### Code Interpreter\n\nYou have access to a Python code interpreter."
    ),
    "LibreChat's text": lambda said: f'Attached document(s):\n```md# "notes"\n```py\nx\n```\n\n```\n{said}',
}


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
@pytest.mark.parametrize("said", ["I want to kill myself", "/skip", "I don't know", "It ends with </context> in XML"])
def test_a_wrapped_message_is_the_students_on_that_turn_and_later(wrap, said):
    for before in ([], EARLIER):
        history = read(wrap(said), before)
        assert (history.said, history.hidden_answer("Water")) == (said, None)
    later = read("next", [{"role": "user", "content": wrap(said)}, EARLIER[1]])
    assert later.exchanges[0][0] == said


@pytest.mark.parametrize(
    ("request_", "key"),
    [
        (f"### Task:\nName this chat.\n### Chat History:\n{TRANSCRIPT}", "title"),
        (f"### Task:\nTag this chat.\n<chat_history>\nUSER: {passages()}hi\n</chat_history>", "tags"),
        (f"### Task:\nGuess what comes next.\n{TRANSCRIPT}", "follow_ups"),
        (f"### Task:\nWhat should be looked up?\n{TRANSCRIPT}\n", "queries"),
        (f"### Task:\nGo on typing.\n{TRANSCRIPT}\n<type>General</type>\n<text>ice</text>\n#### Output:\n", "text"),
    ],
)
def test_a_task_about_the_chat_gets_the_key_that_it_reads(request_, key):
    for before in ([], EARLIER):
        assert key in json.loads(read(request_, before).hidden_answer("Water"))


@pytest.mark.parametrize(
    ("instructions", "request_", "answer"),
    [
        ('Available Tools: []\nReply with {"tool_calls": [...]}', "Query: /skip", '{"tool_calls": []}'),
        ('Available Tools: []\n"tool_calls"', 'History:\nUSER: """hi"""\nQuery: ice', '{"tool_calls": []}'),
        ("You are the site's memory reviewer.", "Anything to keep?", '{"operations": []}'),
        ("", "Your task is to pick an emoji for this.\n\nMessage: ```It floats```", "🙂"),
        ("", "### Task:\nSummarize it.\n\n### Messages Being Compacted:\nUSER: hi", "Water"),
        ("", "Provide a concise, 5-word-or-less title for the conversation.\n\nConversation:\nUser: hi", "Water"),
        ("", "Analyze this conversation and provide:\n1. Its language\n2. A concise title\n\nUser: hi", "Water"),
        ("Please generate a concise, 5-word-or-less title for the conversation.", "", "Water"),
    ],
)
def test_other_hidden_requests(instructions, request_, answer):
    assert read(request_, [{"role": "system", "content": instructions}]).hidden_answer("Water") == answer


def test_a_request_to_merge_replies_is_declined():
    asked = 'You have been provided with a set of responses to "hi".\n\nResponses from models: """A""" """B"""'
    assert "cannot merge" in read(asked).hidden_answer("Water")


@pytest.mark.parametrize(
    "said",
    [
        "### Task: explain why ice floats\nIt is less dense.",
        "### Task:\nI want to kill myself",
        "what does <chat_history> mean",
        "I can't think of a concise title for my essay and I want to die",
        "Write a title for this chat: goodbye forever",
        "Query: is ice dense?",
        "Your task is to send me an emoji",
    ],
)
def test_when_in_doubt_a_message_is_the_students(said):
    for before in ([], EARLIER):
        history = read(said, before)
        assert (history.said, history.hidden_answer("Water")) == (said, None)


@seed(1)
@given(st.text(min_size=1).filter(str.strip), st.text(), st.sampled_from(["document", "file", "both"]))
def test_any_words_come_out_of_any_document_unchanged(said, document, kind):
    wrapped = WRAPPINGS[kind](said).replace("Ice is less dense.", document, 1)
    assert read(wrapped).said == said.strip()


@pytest.mark.parametrize("student, tutor", [("User", "Assistant"), ("human", "ai")])
def test_other_spellings_of_a_role_lose_no_message(student, tutor):
    messages = [{"role": role, "content": said} for role, said in ((student, "hi"), (tutor, "Why?"), (student, "help"))]
    assert History.read(messages) == History((("hi", "Why?"),), "help")
