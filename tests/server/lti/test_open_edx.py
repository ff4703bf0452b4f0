"""From deep link to gradebook against Open edX's own consumer code, in a browser that blocks third-party cookies."""

import html
import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from tutor import Label
from tutor.school.record import attempts
from tutor.school.teaching import rulings
from tutor.server.lti import gradebook, sites

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
EDX_PYTHON = os.environ.get("TUTOR_TEST_EDX_PYTHON")
pytestmark = pytest.mark.skipif(not (CHROMIUM and EDX_PYTHON), reason="Needs Chromium, and TUTOR_TEST_EDX_PYTHON")
expect.set_options(timeout=30_000)


@pytest.fixture
def tutor(serve, listen, monkeypatch):
    monkeypatch.setattr(gradebook, "LOOK_EVERY_SECONDS", 0.2)
    client = serve()
    client.school.warm()  # as `tutor serve` does: the page gives up on a server that is silent while it loads models
    client.url = listen(client.app)
    return client


@pytest.fixture
def open_edx(tutor):
    command = [EDX_PYTHON, "-I", Path(__file__).with_name("open_edx.py"), tutor.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            urls = (f"{url}/{path}" for path in ("authorize", "token", "keys"))
            with tutor.school.db.writing() as connection:
                sites.save(connection, sites.Site("Open edX", tutor.url, url, "edx-client", ["1"], *urls))
            yield url
        finally:
            process.kill()


@pytest.fixture(params=["ThirdPartyStoragePartitioning", "Translate"], ids=["no storage either", "storage of its own"])
def browser(tmp_path, request):
    """With the setting "Block third-party cookies" on. Without partitioning, that denies a frame all storage."""
    profile = tmp_path / "profile"
    (profile / "Default").mkdir(parents=True)
    (profile / "Default" / "Preferences").write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
    off = f"--disable-features=MediaRouter,OptimizationHints,{request.param}"  # in place of Playwright's list
    loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    options = {"executable_path": CHROMIUM, "args": [off, loopback_only]}
    with sync_playwright() as playwright, playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.set_default_timeout(60_000)
        yield context


def wait_for_score(site, wanted):
    deadline = time.monotonic() + 30
    while True:
        scores = [(one["userId"], one["scoreGiven"]) for one in requests.get(f"{site}/gradebook", timeout=30).json()]
        if scores[-1:] == [wanted] or time.monotonic() > deadline:
            return scores[-1:]
        time.sleep(0.2)


def test_a_lesson_is_chosen_taken_marked_and_marked_again(browser, open_edx, tutor):
    page = browser.new_page()
    frame = page.frame_locator("iframe")
    page.goto(f"{open_edx}/course?user=Lee&role=instructor&choose")
    frame.get_by_label("Why does ice float").uncheck()
    cookie = "document.cookie = 'a=b; SameSite=None; Secure'; document.cookie"
    assert page.frames[1].evaluate(cookie) == ""
    frame.get_by_role("button", name="Set these questions").click()
    expect(frame.locator("body")).to_contain_text("Added Water")

    page.goto(f"{open_edx}/course?user=Ada&role=student")
    expect(frame.get_by_role("log")).to_contain_text("Why does sweating cool you?")
    for text, reply in (("it carries warmth off as it dries", "warmth"), ("/skip", "end of the lesson")):
        frame.get_by_label("Your answer").fill(text)
        frame.get_by_label("Your answer").press("Enter")
        expect(frame.get_by_role("log")).to_contain_text(reply)
        expect(frame.locator("#thinking")).to_be_hidden()
    assert wait_for_score(open_edx, ("id-of-Ada", 0)) == [("id-of-Ada", 0)]

    page.goto(f"{open_edx}/course?user=Lee&role=instructor")
    with browser.expect_page() as opened:
        frame.get_by_role("link", name="Open the class").click()
    opened.value.get_by_role("button", name="Open my classes").click()
    expect(opened.value.get_by_role("heading", name="Physics")).to_be_visible()
    with tutor.school.db.writing() as connection:
        [attempt] = attempts.where(connection)
        [finding, *_] = attempts.entry(connection, attempt.id, 1).turn.trace.findings
        rulings.rule_on_turn(connection, attempt.id, 1, finding.target, Label.CORRECT)
    assert wait_for_score(open_edx, ("id-of-Ada", 100)) == [("id-of-Ada", 100)]

    # A classmate begins a login in their own browser, and has this one finish it.
    source = html.unescape(re.search('src="(.*?)"', requests.get(f"{open_edx}/course?user=Ben&role=student").text)[1])
    answer = html.unescape(re.search('id="onward" href="(.*?)"', requests.get(source).text)[1])
    page.locator("iframe").evaluate("(frame, address) => frame.src = address", answer)
    expect(frame.get_by_role("alert")).to_contain_text("began in this browser")
