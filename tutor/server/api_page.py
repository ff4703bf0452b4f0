"""What `/docs` and `/openapi.json` say beyond the routes' own types: the errors, and examples that work here."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from tutor.server.guard import Refusal
from tutor.server.school import School

_INTRODUCTION = """\
Press **Try it out** on any route; its example works on this server. To hold a lesson, start a session, and paste its
`id` into the route for turns. **Authorize** takes the teacher's token or the chat token.
"""
_MEANINGS = {
    400: "The request cannot be used, or names a host that the server does not answer to.",
    401: "A token or a student's key is missing or wrong.",
    403: "The request came from a site that is not listed, or asks for what its sender may not do.",
    404: "There is no such lesson, session, class, code or response.",
    409: "Another request went on with this conversation first.",
    410: "The conversation's lesson is no longer served.",
    413: "The body, the message or the conversation is over its limit.",
    422: "A field is missing or not valid.",
    429: "Too many requests. `Retry-After` gives the seconds to wait.",
    503: "The database is out of reach. Try again in a moment.",
}
_TAKES_A_TURN = "/api/sessions/{id}/turns", "/api/me/sitting", "/v1/chat/completions", "/v1/responses"


def describe_api(app: FastAPI, school: School) -> dict[str, Any]:
    """Made afresh each time, since its examples name a lesson that is served now."""
    schema = get_openapi(title=app.title, version=app.version, description=_INTRODUCTION, routes=app.routes)
    refusal = Refusal.model_json_schema(ref_template="#/components/schemas/{model}", mode="serialization")
    types = schema["components"]["schemas"]
    del types["HTTPValidationError"], types["ValidationError"]  # FastAPI's own errors, which are never sent
    types |= refusal.pop("$defs") | {"Refusal": refusal}
    body = {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
    lesson = next((name for name, one in school.served().items() if not one.teacher), "")
    examples = _examples(lesson)
    for path, operations in schema["paths"].items():
        for operation in operations.values():
            errors = {str(code): {"description": _MEANINGS[code], "content": body} for code in _errors(path, operation)}
            operation["responses"] = dict(sorted((operation["responses"] | errors).items()))
            if "requestBody" in operation:
                operation["requestBody"]["content"]["application/json"]["example"] = examples[path]
            for parameter in operation.get("parameters", []):
                if parameter["name"] in ("name", "curriculum"):
                    parameter["example"] = lesson
    return schema


def _errors(path: str, operation: dict[str, Any]) -> set[int]:
    parameters = {parameter["name"] for parameter in operation.get("parameters", [])}
    codes = {400, 403, 503}
    if "security" in operation or "X-Student-Key" in parameters:
        codes |= {401, 429}
    if "requestBody" in operation or parameters:
        codes |= {404, 422, 429}
    if "requestBody" in operation:
        codes |= {413}
    if path in _TAKES_A_TURN:
        codes |= {409} if path.startswith("/v1/") else {409, 410}
    return codes


def _examples(lesson: str) -> dict[str, dict[str, Any]]:
    """A body for each route that takes one."""
    return {
        "/api/sessions": {"curriculum": lesson, "student": "Ada"},
        "/api/sessions/{id}/turns": {"text": "/hint", "number": 1},
        "/api/students": {"name": "Ada"},
        "/api/sign-in": {"code": "Paste a student's code here"},
        "/api/me/sitting": {"curriculum": lesson},
        "/api/grade": {
            "question": "Why does ice float?",
            "references": ["Ice is less dense than water."],
            "answer": "It is less dense than water.",
        },
        "/v1/chat/completions": {"model": lesson, "messages": [{"role": "user", "content": "Hello"}]},
        "/v1/responses": {"model": lesson, "input": "Hello"},
    }
