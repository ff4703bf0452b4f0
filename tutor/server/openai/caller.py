"""Who a front-end says is speaking, and whether it may be believed."""

import os
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import unquote

import jwt
from fastapi import Depends, Header, HTTPException
from pydantic import BaseModel, ConfigDict, Field

from tutor.server.school import Address, Bearer, TheSchool, is_token, student_name

OPEN_WEBUI_SECRET = "TUTOR_OPENWEBUI_SECRET"
_CLOCK_SKEW_SECONDS = 60
STREAM: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}}}


class LessonRequest(BaseModel):
    """What both routes are asked. Other parameters are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    model: str = Field(description="A lesson's name, from `/v1/models`.")
    user: str | None = Field(None, description="The student's name or id.")
    safety_identifier: str | None = Field(None, description="Stands for `user` where that is missing.")
    stream: bool | None = Field(None, description="Send the same reply as server-sent events.")


@dataclass(frozen=True)
class Speaker:
    id: str  # tells students apart; "" if the front-end gave none
    name: str  # what the teacher sees
    is_vouched: bool  # the id came with a token, so it may open that student's record


@dataclass(frozen=True)
class Caller:
    """A front-end, and its signed-in user as Open WebUI forwards them. LibreChat can send the same headers."""

    address: str
    holds_token: bool
    email: str
    name: str
    id: str

    def speaker(self, request: LessonRequest) -> Speaker:
        """Headers come before `user`, which LibreChat fills with an internal id. A name is the last resort as an id."""
        id = student_name(self.email or self.id or request.user or request.safety_identifier or self.name)
        return Speaker(id, student_name(self.email or self.name or id), self.holds_token and bool(id))


async def _caller(
    school: TheSchool,
    address: Address,
    bearer: Bearer,
    x_openwebui_user_email: Annotated[str, Header(description="Names the student, in place of `user`.")] = "",
    x_openwebui_user_name: Annotated[str, Header(description="The name to show if there is no e-mail address.")] = "",
    x_openwebui_user_id: Annotated[str, Header(description="The id, if there is no e-mail address.")] = "",
    x_openwebui_user_jwt: Annotated[str, Header(description="The same three, as a signed token.")] = "",
) -> Caller:
    headers = x_openwebui_user_email, x_openwebui_user_name, x_openwebui_user_id
    # A placeholder that LibreChat has left unfilled would make one student of many.
    user = ["" if one.startswith("{{") else unquote(one) for one in headers]
    holds_token = bool(bearer and is_token(bearer.credentials, *school.settings.tokens))
    return Caller(address, holds_token, *(_read_token(x_openwebui_user_jwt) if x_openwebui_user_jwt else user))


TheCaller = Annotated[Caller, Depends(_caller)]


def _read_token(token: str) -> list[str]:
    """Without the secret, the token is believed as far as a plain header is: on the strength of the chat token."""
    secret = os.environ.get(OPEN_WEBUI_SECRET, "").strip()
    try:
        claims = jwt.decode(
            token, secret, ["HS256"], options={"verify_signature": bool(secret)}, leeway=_CLOCK_SKEW_SECONDS
        )
    except jwt.PyJWTError as error:
        remedy = f"Give {OPEN_WEBUI_SECRET} the value of Open WebUI's FORWARD_USER_INFO_HEADER_JWT_SECRET."
        raise HTTPException(401, f"The user's token is damaged, expired or wrongly signed. {remedy}") from error
    return [str(claims.get(name) or "") for name in ("email", "name", "sub")]
