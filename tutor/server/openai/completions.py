"""`/v1/chat/completions`."""

import json
import secrets
import time
from collections.abc import Iterator
from typing import Any, Literal

from fastapi import APIRouter
from fastapi.responses import Response
from pydantic import BaseModel, Field

from tutor.server.openai.answering import Reply, answer
from tutor.server.openai.caller import STREAM, LessonRequest, TheCaller
from tutor.server.school import TheSchool

router = APIRouter()
MAX_CHOICES = 128


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class CompletionRequest(LessonRequest):
    messages: list[dict[str, Any]] = Field(
        min_length=1, description="The whole conversation, with `role` and `content`."
    )
    n: int | None = Field(None, ge=1, le=MAX_CHOICES, description="How many choices. They are all the same.")
    stream_options: StreamOptions | None = None


class Usage(BaseModel):
    """Always 0. Some clients insist on a count."""

    prompt_tokens: int = 0
    completion_tokens: int = 0
    total_tokens: int = 0


class TutorMessage(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str


class CompletionChoice(BaseModel):
    index: int
    message: TutorMessage
    finish_reason: Literal["stop"] = "stop"


class Completion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[CompletionChoice]
    usage: Usage = Usage()


@router.post("/chat/completions", response_model=Completion, responses=STREAM)
def complete_chat(request: CompletionRequest, school: TheSchool, caller: TheCaller) -> Completion | Response:
    """The tutor's next message. The student's first one starts the lesson."""
    reply, indexes = answer(school, caller, request, request.messages), range(request.n or 1)
    about: dict[str, Any] = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time())}
    about["model"] = request.model
    if not request.stream:
        choices = [CompletionChoice(index=index, message=TutorMessage(content=reply.text)) for index in indexes]
        return Completion(choices=choices, **about)
    chunks = _chunks(reply, indexes, bool(request.stream_options and request.stream_options.include_usage))
    events = [json.dumps(about | {"object": "chat.completion.chunk"} | chunk) for chunk in chunks]
    return Response("".join(f"data: {event}\n\n" for event in [*events, "[DONE]"]), media_type="text/event-stream")


def _chunks(reply: Reply, indexes: range, with_usage: bool) -> Iterator[dict[str, Any]]:
    for delta in ({"role": "assistant", "content": ""}, *({"content": one} for one in reply.sentences), {}):
        for index in indexes:
            yield {"choices": [{"index": index, "delta": delta, "finish_reason": None if delta else "stop"}]}
    if with_usage:
        yield {"choices": [], "usage": Usage().model_dump()}
