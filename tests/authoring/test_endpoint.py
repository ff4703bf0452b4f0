import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tutor.authoring.assistant.endpoint import Endpoint
from tutor.authoring.load import load_curriculum
from tutor.errors import TutorError

SILENCE = object()


class Handler(BaseHTTPRequestHandler):
    """Gives the next of the server's `script`: a message, a block, a status, a raw body or silence."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append((self.path, self.headers.get("Authorization"), body))
        step = self.server.script.pop(0)
        if step is SILENCE:
            self.server.finished.wait()
            return
        content = json.dumps(step) if isinstance(step, dict) else step
        reply = (
            step if isinstance(step, bytes) else json.dumps({"choices": [{"message": {"content": content}}]}).encode()
        )
        self.send_response(step if isinstance(step, int) else 200)
        self.send_header("Retry-After", "0")
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *args):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("tutor.authoring.assistant.endpoint.LONGEST_WAIT", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as served:
        served.seen, served.finished = [], threading.Event()
        threading.Thread(target=served.serve_forever, args=(0.01,)).start()
        yield served
        served.finished.set()
        served.shutdown()


@pytest.fixture
def write(run, scripted, server, blocks, tmp_path):
    sheet = tmp_path / "cold.txt"
    sheet.write_text("".join(f"Q: {one['ask']}\nA: {one['expectations'][0]['text']}\n" for one in blocks))

    def call(*script, timeout=30):
        server.script = list(script)
        url = f"http://127.0.0.1:{server.server_port}"
        return run("draft", sheet, "--endpoint", url, "--model", "m", "--age", 12, "--timeout", timeout)

    return call


def written(tmp_path):
    """Whether each question is the model's, and not the offline draft's."""
    return [bool(one.misconceptions) for one in load_curriculum(tmp_path / "cold.yaml").questions]


def test_a_busy_server_and_a_truncated_reply_are_tried_again(write, server, blocks, tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_ASSISTANT_KEY", "made-up")
    result = write(429, blocks[0], json.dumps(blocks[1])[:200], 503, blocks[1])
    assert result.returncode == 0, result.stderr
    assert written(tmp_path) == [True, True]
    assert "Question 2 of 2: passed." in result.stderr
    path, key, body = server.seen[-1]
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer made-up", "m")
    assert [message["role"] for message in body["messages"]] == ["user", "assistant", "user"]
    assert "made-up" not in result.stderr + "".join(file.read_text() for file in tmp_path.glob("cold*"))


@pytest.mark.parametrize("failure", [429, SILENCE], ids=["429", "timeout"])
def test_no_finished_question_is_lost_and_the_next_run_goes_on(write, server, blocks, tmp_path, failure):
    result = write(blocks[0], *[failure] * 4, timeout=0.5)
    assert (result.returncode, written(tmp_path)) == (2, [True, False])
    assert "the same command goes on" in result.stderr
    assert (write(blocks[1]).returncode, written(tmp_path)) == (0, [True, True])


def test_nonsense_is_refused_after_a_bounded_number_of_repairs(write, server, blocks, tmp_path):
    result = write(*["La la la.", None, blocks[0] | {"expectations": ["Rats gnaw through copper."]}] * 2)
    assert (result.returncode, len(server.seen), (tmp_path / "cold.yaml").exists()) == (2, 6, False)
    assert "nothing usable" in result.stderr


@pytest.mark.parametrize(
    ("step", "message"),
    [(401, "TUTOR_ASSISTANT_KEY"), (404, "the model's name"), (307, "status 307"), (b"<html>", "OpenAI's chat API")],
)
def test_a_wrong_address_or_key_is_explained_at_once(write, server, step, message):
    assert message in write(step).stderr
    assert len(server.seen) == 1


def test_no_other_services_key_is_sent(write, server, blocks, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    write(*blocks)
    assert [key for _, key, _ in server.seen] == [None, None]


@pytest.mark.parametrize(
    ("url", "key", "message"),
    [("localhost:11434", "", "an address such as"), ("http://school.invalid/v1", "made-up", "unencrypted")],
)
def test_an_unusable_endpoint_is_refused_before_anything_is_sent(url, key, message):
    with pytest.raises(TutorError, match=message):
        Endpoint(url, "m", key)
