"""The chat page, in Chromium."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from starlette.responses import HTMLResponse

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def address(serve, listen):
    return listen(serve().app)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 320, "height": 568}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


def begin(page):
    page.get_by_label("Your full name").fill("Ada")
    page.get_by_role("button", name="Start the lesson").click()
    expect(page.get_by_role("log")).to_contain_text("Question 1")


def say(page, text):
    page.get_by_label("Your answer").fill(text)
    page.get_by_label("Your answer").press("Enter")
    expect(page.locator("#thinking")).to_be_hidden()


def test_a_whole_lesson_by_keyboard_with_nothing_from_elsewhere(page, address, answers):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(address)
    expect(page.get_by_role("radio", name="Water")).to_be_checked()
    for key in ("Tab", "Tab", "A", "Enter"):
        page.keyboard.press(key)
    for answer, place in zip(answers, ["0 of 2 parts", "1 of 2 parts", "Question 2 of 2"], strict=True):
        expect(page.get_by_role("banner")).to_contain_text(place)
        page.keyboard.insert_text(answer)
        page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Your mark is 100%")
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 1)
    page.keyboard.press("Enter")  # the focus is on the button that starts again
    expect(page.get_by_label("Your answer")).to_be_focused()
    assert all(url.startswith(address) for url in fetched)


def test_a_reload_resumes_but_the_next_person_starts_afresh(page, address):
    page.goto(address)
    begin(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".request")).to_be_visible()
    before = page.get_by_role("log").text_content()
    page.reload()
    expect(page.get_by_role("log")).to_have_text(before)
    other = page.context.new_page()
    other.goto(address)
    expect(other.get_by_role("button", name="Start the lesson")).to_be_visible()


def test_an_own_device_remembers_until_the_student_leaves(page, address):
    page.goto(address)
    page.get_by_label("my own device").check()
    begin(page)
    later = page.context.new_page()
    later.goto(address)
    later.get_by_role("button", name="Leave", exact=True).click()
    later.get_by_role("button", name="Leave the lesson").click()
    later.reload()
    expect(later.get_by_label("Your full name")).to_be_visible()


def test_markup_stays_text_and_nothing_overflows_a_phone(page, address):
    page.goto(address)
    begin(page)
    typed = "<img src=x onerror=alert(1)><b>" + "w" * 200
    say(page, typed)
    expect(page.locator(".student")).to_contain_text(typed)
    assert page.locator("#log img, #log b").count() == 0
    assert page.evaluate("[document.documentElement, conversation].every(one => one.scrollWidth <= one.clientWidth)")
    expect(page.get_by_role("button", name="Finish")).to_be_in_viewport(ratio=1)


def test_a_lost_reply_is_retried_and_a_refused_message_is_kept(page, address, answers):
    page.goto(address)
    begin(page)
    page.route("**/turns", lambda route: (route.fetch(), route.abort()), times=1)
    say(page, answers[0])
    say(page, "x" * 4001)
    expect(page.get_by_role("alert")).to_contain_text("over 4,000 characters")
    expect(page.get_by_label("Your answer")).to_have_value("x" * 4001)
    page.reload()
    expect(page.locator(".student")).to_have_text([re.compile(answers[0])])


def test_a_link_may_give_a_range_of_questions(page, address):
    page.goto(f"{address}/?questions=1-2,")
    begin(page)
    expect(page.get_by_role("banner")).to_contain_text("Question 1 of 2")


def test_a_session_that_has_gone_leads_back_to_the_start(page, address):
    page.goto(address)
    begin(page)
    id = page.evaluate("Object.values(sessionStorage)[0]")
    assert page.request.delete(f"{address}/api/sessions/{id}").ok
    say(page, "hello?")
    expect(page.get_by_role("alert")).to_contain_text("start a new one")
    begin(page)


def test_only_a_listed_course_page_can_embed_it(page, serve, listen):
    async def course(scope, receive, send):
        if scope["type"] == "http":
            frame = f'<iframe src="{tutor}/?curriculum=water&questions=2" height="500"></iframe>'
            await HTMLResponse(frame)(scope, receive, send)

    listed, unlisted = listen(course), listen(course)
    tutor = listen(serve(origins=(listed,)).app)
    page.goto(listed)
    begin(page.frame_locator("iframe"))
    page.reload()
    expect(page.frame_locator("iframe").get_by_role("log")).to_contain_text("Why does sweating cool you?")
    with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        page.goto(unlisted)
