"""The OpenAI-compatible route: one model for each curriculum."""

import json
import re
import secrets
import time
from collections.abc import Iterator
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import APIRouter, Depends, Header
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, ConfigDict, Field

from tutor.chat.history import History
from tutor.chat.messages import Chat
from tutor.server.limits import check_history, check_message
from tutor.server.openai.memory import StoredSteps
from tutor.server.school import Address, TheSchool, front_ends_only, student_name

router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"], dependencies=[Depends(front_ends_only)])
_STARTED = int(time.time())
_NO_TOKENS = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}  # some clients insist on a count


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class Completion(BaseModel):
    """Other parameters are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    model: str = Field(description="A curriculum's name.")
    messages: list[dict[str, Any]] = Field(min_length=1)
    user: str | None = Field(None, description="The student's name or id.")
    stream: bool | None = None
    stream_options: StreamOptions | None = None


@router.get("/models")
async def list_models(school: TheSchool) -> dict[str, Any]:
    return {"object": "list", "data": [await read_model(name, school) for name in school.served()]}


@router.get("/models/{name}")
async def read_model(name: str, school: TheSchool) -> dict[str, Any]:
    title = school.lesson(name).title
    return {"id": name, "object": "model", "created": _STARTED, "owned_by": "tutor", "name": title}


@router.post("/chat/completions")
def complete(
    request: Completion,
    school: TheSchool,
    address: Address,
    x_openwebui_user_email: Annotated[str, Header(description="Names the student if `user` does not.")] = "",
) -> Response:
    lesson = school.lesson(request.model)
    tutor = school.tutor(lesson)
    student = student_name(request.user or unquote(x_openwebui_user_email))
    check_history(len(request.messages))
    history = History.read(request.messages)
    text = history.hidden_answer(tutor.curriculum.title_or_name)
    if text is None:
        check_message(history.said)
        if student:
            school.rate.count_student(student)
        else:
            school.rate.count_address("chat", address)
        text = Chat(tutor, StoredSteps(school.db, lesson, tutor, student)).answer(history, student).text
    about = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": request.model}
    if request.stream:
        with_usage = bool(request.stream_options and request.stream_options.include_usage)
        events = [json.dumps(about | {"object": "chat.completion.chunk"} | one) for one in _chunks(text, with_usage)]
        return Response("".join(f"data: {event}\n\n" for event in [*events, "[DONE]"]), media_type="text/event-stream")
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return JSONResponse(about | {"object": "chat.completion", "choices": [choice], "usage": _NO_TOKENS})


def _chunks(text: str, with_usage: bool) -> Iterator[dict[str, Any]]:
    """The reply a sentence at a time. It is whole and stored before the first is sent."""
    sentences = ({"content": one} for one in re.split(r"(?<=[.?!])(?=\s)", text))
    for delta in ({"role": "assistant", "content": ""}, *sentences, {}):
        yield {"choices": [{"index": 0, "delta": delta, "finish_reason": None if delta else "stop"}]}
    if with_usage:
        yield {"choices": [], "usage": _NO_TOKENS}
