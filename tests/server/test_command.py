"""`tutor serve` as a process."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Barrier, Semaphore

import httpx2
import pytest

from tutor.errors import TutorError
from tutor.files import data_dir
from tutor.server.settings import TEACHER_TOKEN, find_token, host_of, origin_of


@pytest.fixture
def spawn(water):
    """Starts a real server, and gives its process and a client."""
    with ExitStack() as stack:

        def start(*options):
            command = [sys.executable, "-m", "tutor", "serve", water, "--port", "0", "--matcher", "whole-sentence"]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            process = stack.enter_context(subprocess.Popen([*command, *options], start_new_session=True, **pipes))
            stack.callback(lambda: process.poll() is None and os.killpg(process.pid, signal.SIGKILL))
            address = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
            client = stack.enter_context(httpx2.Client(base_url=address, timeout=120))
            while process.poll() is None:
                with suppress(httpx2.ConnectError):
                    assert client.get("/health").json() == {"status": "ok"}
                    break
                time.sleep(0.05)
            return process, client

        yield start


def test_killing_the_server_under_load_loses_no_acknowledged_turn(spawn, serve, session, database):
    process, client = spawn("--database", database, "--rate-limit", "100000")
    students, acknowledged = [session(client) for _ in range(8)], Semaphore(0)

    def work(student):
        replies = []
        with suppress(httpx2.TransportError):
            while True:
                replies.append(student.say(f"Ice floats for reason {student.number}."))
                acknowledged.release()
        return replies

    with ThreadPoolExecutor(len(students)) as pool:
        running = [pool.submit(work, student) for student in students]
        busy = all(acknowledged.acquire(timeout=60) for _ in range(60))
        process.kill()
    assert busy
    restarted = serve(database=database)
    for student, replies in zip(students, (one.result() for one in running), strict=True):
        student.client = restarted
        assert restarted.get(student.path).json()["turns"][1 : len(replies) + 1] == replies
        student.say(f"Ice floats for reason {student.number}.")  # the turn that was in flight, retried
        assert len(student.said()) == len(replies) + 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_after_a_stop_the_database_file_alone_is_complete(spawn, serve, session, tmp_path, stop):
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be running under nohup
    process, client = spawn()
    signal.signal(signal.SIGHUP, usual)
    student = session(client)
    student.say("/hint")
    process.send_signal(stop)
    assert "Traceback" not in process.stdout.read()
    process.wait()
    student.client = serve(database=str(shutil.copy(data_dir() / "tutor.db", tmp_path / "copy.db")))
    assert student.said() == ["/hint"]


def test_workers_share_the_default_database_and_log_no_secrets(spawn, session, answers, run):
    process, client = spawn("--workers", "2")
    client.headers["Connection"] = "close"
    student = session(client, student="Ada")
    assert student.say(*answers)["done"]
    token = (data_dir() / "token").read_text().strip()
    assert (data_dir() / "token").stat().st_mode & 0o777 == 0o600
    assert client.get("/api/report", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    process.send_signal(signal.SIGINT)
    log = process.stdout.read()
    assert process.wait() == 0
    assert not [one for one in (token, student.started["id"], "Ada", "dense", "Traceback") if one in log]
    assert "Ada" in run("report").stdout


def test_servers_that_start_together_get_one_token(tmp_path, monkeypatch):
    ready = Barrier(6)
    with ThreadPoolExecutor(ready.parties) as pool:
        for attempt in range(20):
            monkeypatch.setenv("TUTOR_DATA_DIR", str(tmp_path / str(attempt)))
            tokens = pool.map(lambda _: (ready.wait(), find_token(TEACHER_TOKEN))[1], range(ready.parties))
            assert len(set(tokens)) == 1


def test_a_busy_port_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", taken.getsockname()[1])
    assert result.returncode == 2 and "Choose another --port" in result.stderr


def test_two_curricula_may_not_share_a_name(run, water):
    heart = water.rename(water.with_name("heart.yaml"))
    assert "Rename one" in run("serve", "heart", heart, "--port", "0").stderr


def test_sites_are_read_as_people_paste_them():
    assert origin_of(" HTTPS://Course.example.org:443/unit/3?x=1") == "https://course.example.org"
    assert origin_of("http://localhost:8080/") == "http://localhost:8080"
    assert host_of("Tutor.example.org:8000") == host_of("https://tutor.example.org/") == "tutor.example.org"
    for bad in ("*", "course.example.org", "https://a.org; script-src *"):
        with pytest.raises(TutorError, match="not a site's address"):
            origin_of(bad)


def test_the_printed_link_signs_in_the_first_teacher(spawn):
    process, client = spawn()
    link = re.search(r"http://\S+/teacher/welcome/\S+", process.stdout.readline())[0]
    form = {"name": "Ms Okafor", "password": "correct horse battery"}
    assert "Welcome, Ms Okafor" in client.post(link, data=form, follow_redirects=True).text
    assert client.get(link).status_code == 404
