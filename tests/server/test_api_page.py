"""The API's page is true: its examples work, and no answer is one that it does not describe."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
TEACHER = {"Authorization": "Bearer teacher"}


@pytest.fixture
def client(serve):
    return serve(hosts=("tutor.example.org",), rate=10_000)  # with a listed host, /v1 needs its token


@pytest.fixture
def schema(client):
    return schemathesis.openapi.from_dict(client.get("/openapi.json").json())


@pytest.fixture
def check(schema):
    """Fails unless the page describes a response to that route; gives its status."""

    def described(response, path, method):
        schema[path][method].Case(path_parameters={"id": "1", "name": "1"}).validate_response(response, checks=CHECKS)
        return response.status_code

    return described


def operations(client):
    paths = client.get("/openapi.json").json()["paths"]
    return [(path, method, operation) for path, methods in paths.items() for method, operation in methods.items()]


def test_every_example_works(client, check):
    """Only what the reader is told to paste is filled in: a token, a key, a code or an id."""
    for path, method, operation in operations(client):
        if path == "/api/pictures/{key}":  # this lesson has none
            continue
        session = client.post("/api/sessions", json={}).json()
        key = client.post("/api/sign-in", json={"code": session["code"]}).json()["key"]
        response = client.post("/v1/responses", json={"model": "water"}, headers=TEACHER).json()
        given = {one["name"]: one["example"] for one in operation.get("parameters", []) if "example" in one}
        body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")
        answer = client.request(
            method,
            path.format(id=(response if "responses" in path else session)["id"], **given),
            params={name: value for name, value in given.items() if f"{{{name}}}" not in path},
            json=body and body | ({"code": session["code"]} if "code" in body else {}),
            headers=TEACHER | {"X-Student-Key": key},
        )
        assert check(answer, path, method) < 300, (path, answer.text)


def test_the_errors_are_as_described(client, check, session):
    student, turns = session(client), "/api/sessions/{id}/turns"
    assert check(student.post("/hint", number=5), turns, "post") == 409
    assert check(student.post("x" * 4001), turns, "post") == 413
    assert check(client.post(f"{student.path}/turns", json={}), turns, "post") == 422
    assert check(client.get("/api/sessions/none"), "/api/sessions/{id}", "get") == 404
    assert check(client.get("/health", headers={"Origin": "https://example.org"}), "/health", "get") == 403
    for path in ("/api/report", "/api/me", "/v1/models"):
        assert check(client.get(path), path, "get") == 401
    unsized = client.post(
        "/v1/responses", content=iter([b" " * 3_000_000]), headers={"Content-Type": "application/json"}
    )
    assert check(unsized, "/v1/responses", "post") == 413


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode), ids=lambda mode: mode.value)
def test_generated_requests_get_only_described_answers(client, schema, listen, mode):
    address = listen(client.app)
    for path, method, operation in operations(client):
        if mode.value == "negative" and "requestBody" not in operation:
            continue

        @seed(1)
        @settings(max_examples=5, deadline=None, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
        @given(schema[path][method].as_strategy(generation_mode=mode))
        def send(case):
            case.call_and_validate(base_url=address, headers=TEACHER, checks=CHECKS, allow_redirects=False)

        send()
