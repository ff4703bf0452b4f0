"""`/v1/responses`, through the official client."""

import openai
import pytest
from openai.types.responses import Response, ResponseStreamEvent
from pydantic import TypeAdapter


def said(client):
    return [(one.header.student, [entry.said for entry in one.entries[1:]]) for one in client.transcripts()]


@pytest.mark.parametrize("user", ["Ada", None])
def test_a_whole_lesson_by_previous_response_id(connect, answers, user):
    client = connect("chat")
    response = client.responses.create(model="water", input="hi", safety_identifier=user)
    for text in answers:
        previous = response.id
        response = client.responses.create(model="water", input=text, previous_response_id=previous)
    Response.model_validate(response.to_dict())
    assert "100%" in response.output_text and response.previous_response_id == previous
    assert client.responses.retrieve(response.id).output_text == response.output_text
    assert client.responses.create(model="water", input=text, previous_response_id=previous).id == response.id
    assert said(client) == [(user or "", answers)]


@pytest.mark.parametrize(
    "as_input",
    [
        lambda response: response.output[0].to_dict(),
        lambda response: {"role": "assistant", "content": response.output_text},
        lambda response: {"type": "item_reference", "id": response.output[0].id},
    ],
    ids=["its output", "plain text", "a reference, as from the Vercel AI SDK"],
)
def test_a_whole_lesson_by_history_streamed(connect, answers, as_input):
    client, items = connect("chat"), [{"role": "developer", "content": "Be brief."}, {"type": "reasoning", "id": "r"}]
    for text in ["hi", *answers]:
        items.append({"role": "user", "content": [{"type": "input_text", "text": text}, {"type": "input_image"}]})
        with client.responses.stream(model="water", input=items, user="Ada") as stream:
            pieces = [event.delta for event in stream if event.type == "response.output_text.delta"]
            response = stream.get_final_response()
        assert "".join(pieces) == response.output_text
        items.append(as_input(response))
    assert "100%" in response.output_text
    assert said(client) == [("Ada", answers)]


def test_every_event_is_as_the_client_defines_it(connect):
    events = [event.to_dict() for event in connect().responses.create(model="water", input="hi", stream=True)]
    checked = TypeAdapter(list[ResponseStreamEvent]).validate_python(events)
    assert [event.sequence_number for event in checked] == list(range(len(events)))
    assert (checked[0].type, checked[-1].type) == ("response.created", "response.completed")


def test_unnamed_students_who_began_alike_each_go_on_from_their_own_response(connect, answers):
    client = connect()
    first, second = (client.responses.create(model="water", input="hi").id for _ in range(2))
    for previous, text in ((first, answers[0]), (second, "/hint")):
        assert (
            client.responses.create(model="water", input=text, previous_response_id=previous).id[:-2] == previous[:-2]
        )
    assert sorted(said(client)) == [("", ["/hint"]), ("", [answers[0]])]


def test_a_response_of_another_student_or_lesson_is_not_found(connect, water):
    client = connect("chat", curricula=(str(water), "heart"))
    asked = {"model": "water", "input": "/hint", "user": "Ada"}
    asked["previous_response_id"] = client.responses.create(**asked).id
    for change in ({"user": "Ben"}, {"model": "heart"}, {"previous_response_id": "resp_1"}):
        with pytest.raises(openai.NotFoundError, match="no such response"):
            client.responses.create(**asked | change)
    with pytest.raises(openai.NotFoundError):
        client.responses.create(model="water", input=[{"type": "item_reference", "id": "msg_ab_1"}])


def test_a_hidden_request_is_not_stored(connect):
    client = connect()
    asked = {"instructions": "Available Tools: [] Reply with tool_calls.", "input": "Query: hi"}
    assert client.responses.create(model="water", **asked).output_text == '{"tool_calls": []}'
    assert said(client) == []


def test_a_part_sent_without_its_message_is_still_the_students(connect, answers):
    client = connect()
    first = client.responses.create(model="water", input="hi")
    part = {"type": "input_text", "text": answers[0]}
    client.responses.create(model="water", input=[part], previous_response_id=first.id)
    assert said(client) == [("", [answers[0]])]
