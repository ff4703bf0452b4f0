"""`/v1/responses`. The id of a response, and of its message, names a turn in the record; nothing else is stored."""

import json
import re
import secrets
import time
from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal

from fastapi import APIRouter, HTTPException
from fastapi.responses import Response
from pydantic import BaseModel, Field

from tutor.chat.history import Message
from tutor.chat.steps import shown
from tutor.school.teaching import lessons
from tutor.server.limits import check_history
from tutor.server.openai.answering import Reply, answer
from tutor.server.openai.caller import STREAM, LessonRequest, TheCaller
from tutor.server.openai.memory import TurnId, turn_at
from tutor.server.school import School, TheSchool
from tutor.server.student.pictures import public_address

router = APIRouter()
_ID = re.compile(r"(?:resp|msg)_([0-9a-f]{1,64})_([0-9]{1,6})")
_UNKNOWN = "There is no such response. Send the conversation's messages in `input`, or start a new one."


class ResponseRequest(LessonRequest):
    input: str | list[dict[str, Any]] = Field("", description="The student's words, or a list of messages.")
    previous_response_id: str | None = Field(None, description="The response that `input` answers.")
    instructions: str | None = Field(None, description="The tutor does not follow them.")
    conversation: None = Field(None, description="Not served. Use `previous_response_id`.")


class OutputText(BaseModel):
    type: Literal["output_text"] = "output_text"
    text: str
    annotations: list[str] = []
    logprobs: list[str] = []


class OutputMessage(BaseModel):
    id: str
    type: Literal["message"] = "message"
    role: Literal["assistant"] = "assistant"
    status: Literal["completed"] = "completed"
    content: list[OutputText]


class ResponseUsage(BaseModel):
    """Always 0. Some clients insist on a count."""

    input_tokens: int = 0
    input_tokens_details: dict[str, int] = {"cached_tokens": 0, "cache_write_tokens": 0}
    output_tokens: int = 0
    output_tokens_details: dict[str, int] = {"reasoning_tokens": 0}
    total_tokens: int = 0


class ModelResponse(BaseModel):
    id: str = Field(description="A secret: whoever has it can read this reply and go on from it.")
    object: Literal["response"] = "response"
    created_at: int
    status: Literal["completed"] = "completed"
    model: str
    previous_response_id: str | None
    output: list[OutputMessage]
    error: None = None
    incomplete_details: None = None
    parallel_tool_calls: bool = False
    tool_choice: Literal["none"] = "none"
    tools: list[str] = []
    usage: ResponseUsage = ResponseUsage()


@router.post("/responses", response_model=ModelResponse, responses=STREAM)
def create_response(request: ResponseRequest, school: TheSchool, caller: TheCaller) -> ModelResponse | Response:
    """The tutor's next message, after a whole history or after an earlier response."""
    previous = _turn_id(request.previous_response_id) if request.previous_response_id else None
    reply = answer(school, caller, request, list(_messages(school, request)), previous)
    response = _response(reply, request.model, time.time(), request.previous_response_id)
    if not request.stream:
        return response
    events = [
        {"type": f"response.{kind}", "sequence_number": number} | data
        for number, (kind, data) in enumerate(_events(response.model_dump(), reply))
    ]
    stream = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return Response(stream, media_type="text/event-stream")


@router.get("/responses/{id}")
def read_response(id: str, school: TheSchool) -> ModelResponse:
    turn = _turn_id(id)
    found = turn_at(school, turn)
    with school.db.reading() as connection:
        lesson = lessons.get(connection, found[0].lesson) if found else None
    if not (found and lesson):
        raise HTTPException(404, _UNKNOWN)
    entry = found[1]
    return _response(
        Reply(shown(entry.turn, public_address()), turn),
        lesson.name,
        datetime.fromisoformat(entry.at).timestamp(),
        None,
    )


def _turn_id(id: object) -> TurnId:
    found = _ID.fullmatch(str(id))
    if not found:
        raise HTTPException(404, _UNKNOWN)
    return TurnId(found[1], int(found[2]))


def _messages(school: School, request: ResponseRequest) -> Iterator[Message]:
    """The Vercel AI SDK sends each earlier reply as a reference to it. Tool calls and the like are left out."""
    items = [{"role": "user", "content": request.input}] if isinstance(request.input, str) else request.input
    check_history(len(items))
    if request.instructions:
        yield {"role": "system", "content": request.instructions}
    for item in items:
        kind = item.get("type") or ("item_reference" if "id" in item and "role" not in item else "message")
        if kind == "message":
            yield item
        elif kind in ("input_text", "text"):  # a message's part, sent without the message
            yield {"role": "user", "content": [item]}
        elif kind == "item_reference":
            if not (found := turn_at(school, _turn_id(item.get("id")))):
                raise HTTPException(404, _UNKNOWN)
            yield {"role": "assistant", "content": shown(found[1].turn)}


def _response(reply: Reply, model: str, created: float, previous: str | None) -> ModelResponse:
    id = f"{reply.id.attempt}_{reply.id.number}" if reply.id else secrets.token_hex(16)
    output = [OutputMessage(id=f"msg_{id}", content=[OutputText(text=reply.text)])]
    return ModelResponse(
        id=f"resp_{id}", created_at=int(created), model=model, previous_response_id=previous, output=output
    )


def _events(response: dict[str, Any], reply: Reply) -> Iterator[tuple[str, dict[str, Any]]]:
    [message] = response["output"]
    [part] = message["content"]
    place = {"item_id": message["id"], "output_index": 0, "content_index": 0}
    for kind in ("created", "in_progress"):
        yield kind, {"response": response | {"status": "in_progress", "output": [], "usage": None}}
    yield "output_item.added", {"output_index": 0, "item": message | {"status": "in_progress", "content": []}}
    yield "content_part.added", place | {"part": part | {"text": ""}}
    for sentence in reply.sentences:
        yield "output_text.delta", place | {"delta": sentence, "logprobs": []}
    yield "output_text.done", place | {"text": reply.text, "logprobs": []}
    yield "content_part.done", place | {"part": part}
    yield "output_item.done", {"output_index": 0, "item": message}
    yield "completed", {"response": response}
