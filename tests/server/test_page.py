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


def begin(page, name="Ada"):
    page.get_by_label("Your full name").fill(name)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_role("log")).to_contain_text("Question 1")


def say(page, text):
    page.get_by_label("Your answer").fill(text)
    page.get_by_label("Your answer").press("Enter")
    expect(page.locator("#thinking")).to_be_hidden()


def test_a_whole_lesson_by_keyboard_with_nothing_from_elsewhere(page, address, answers):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(address)
    expect(page.get_by_label("Your full name")).to_be_visible()
    page.get_by_label("Your full name").press("A")
    page.keyboard.press("Enter")
    for answer, place in zip(answers, ["0 of 2 parts", "1 of 2 parts", "Question 2 of 2"], strict=True):
        expect(page.get_by_role("banner")).to_contain_text(place)
        page.keyboard.insert_text(answer)
        page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Your mark is 100%")
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 1)
    expect(page.get_by_role("button", name="Practise again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your answer")).to_be_focused()
    assert all(url.startswith(address) for url in fetched)


def test_a_reload_resumes_with_the_unsent_answer_but_the_next_person_starts_afresh(page, address):
    page.goto(address)
    begin(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".request")).to_be_visible()
    before = page.get_by_role("log").text_content()
    page.reload()
    expect(page.get_by_role("log")).to_have_text(before)
    page.get_by_label("Your answer").fill("half a thou")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value("half a thou")
    other = page.context.new_page()
    other.goto(address)
    expect(other.get_by_label("Your full name")).to_be_visible()


def test_finish_hands_the_computer_over_and_the_code_brings_the_work_back(page, address, answers):
    page.goto(f"{address}/?curriculum=water&student=Ada")
    expect(page.get_by_role("banner")).to_contain_text("Ada")
    code = page.locator("#new-code b").text_content()
    say(page, answers[0])
    key = page.evaluate("JSON.parse(Object.values(sessionStorage)[0])[0].key")
    with page.expect_response("**/sign-in"):
        page.get_by_role("button", name="Finish").click()
    expect(page.get_by_role("dialog")).to_contain_text("25%, with 0 of 2 questions done")
    page.get_by_role("button", name="Done").click()
    expect(page.locator("body")).not_to_contain_text(re.compile(f"Ada|{code}|less dense"))
    assert page.request.get(f"{address}/api/me", headers={"X-Student-Key": key}).status == 401
    page.reload()
    page.get_by_label("Your personal code").fill(code.lower().replace("-", " "))
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("banner")).to_contain_text("you gave 1 of 2 parts")


def test_an_own_device_keeps_its_place_under_any_link(page, address, answers):
    page.goto(address)
    page.get_by_label("my own device").check()
    begin(page)
    say(page, answers[0])
    later = page.context.new_page()
    later.goto(f"{address}/?curriculum=water&utm=1")
    expect(later.get_by_role("log")).to_contain_text(answers[0])
    later.get_by_role("button", name="Lessons").click()
    expect(later.get_by_role("listitem")).to_contain_text("Mark 25%, with 0 of 2 done")
    later.get_by_role("button", name="Carry on").click()
    expect(later.get_by_role("log")).to_contain_text(answers[0])


def test_a_double_tap_skips_once_and_the_next_question_is_in_sight(page, address):
    page.set_viewport_size({"width": 320, "height": 260})
    page.goto(f"{address}/?curriculum=water&student=Ada")
    page.get_by_role("button", name="Skip").dblclick(delay=100)
    expect(page.locator(".question").last).to_contain_text("sweating")
    expect(page.locator(".question").last).to_be_in_viewport(ratio=1)
    expect(page.locator(".student")).to_have_count(1)


def test_a_wait_is_explained(page, address):
    page.goto(f"{address}/?curriculum=water&student=Ada")
    page.route("**/turns", lambda route: None)
    page.route("**/wait", lambda route: route.fulfill(json={"ahead": 3}))
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("status")).to_contain_text("3 answers before yours")
    page.route("**/wait", lambda route: route.abort())
    expect(page.get_by_role("alert")).to_contain_text("can't reach the server")


def test_a_reload_while_waiting_goes_on_waiting(page, address, answers):
    page.goto(f"{address}/?curriculum=water&student=Ada")
    page.route("**/turns", lambda route: None)
    page.get_by_label("Your answer").fill(answers[0])
    with page.expect_request("**/turns"):
        page.get_by_label("Your answer").press("Enter")
    page.get_by_label("Your answer").fill("and also")
    page.route("**/turns", lambda route: route.continue_())
    for _ in range(2):
        page.reload()
        expect(page.get_by_role("banner")).to_contain_text("1 of 2 parts")
        expect(page.locator(".student")).to_have_count(1)
        expect(page.get_by_label("Your answer")).to_have_value("and also")


def reload_after_being_overtaken(page, address, text):
    """Another tab takes the number of the turn that this one is waiting for."""
    page.goto(f"{address}/?curriculum=water&student=Ada")
    page.route("**/turns", lambda route: None)
    page.get_by_label("Your answer").fill(text)
    with page.expect_request("**/turns") as sent:
        page.get_by_label("Your answer").press("Enter")
    key = {"X-Student-Key": sent.value.headers["x-student-key"]}
    assert page.request.post(sent.value.url, data={"text": "/hint", "number": 1}, headers=key).ok
    page.route("**/turns", lambda route: route.continue_())
    page.reload()


def test_an_overtaken_answer_is_put_back_after_a_reload(page, address, answers):
    reload_after_being_overtaken(page, address, answers[0])
    expect(page.get_by_role("alert")).to_contain_text("had moved on")
    expect(page.get_by_label("Your answer")).to_have_value(answers[0])
    page.reload()
    expect(page.locator(".student")).to_have_count(1)
    expect(page.get_by_label("Your answer")).to_have_value(answers[0])


def test_an_overtaken_call_for_help_is_answered_after_a_reload(page, address):
    reload_after_being_overtaken(page, address, "I want to hurt myself")
    for _ in range(2):
        expect(page.locator(".student")).to_have_count(2)
        expect(page.locator("#thinking")).to_be_hidden()
        expect(page.locator(".student").last).to_contain_text("I want to hurt myself")
        page.reload()


def test_a_key_in_the_address_works_where_storage_is_denied(page, address):
    key = page.request.post(f"{address}/api/students", data={"name": "Ada"}).json()["key"]
    deny = "Object.defineProperty(window, name, {get() { throw new Error('denied') }})"
    page.add_init_script(f"for (const name of ['localStorage', 'sessionStorage']) {deny}")
    page.goto(f"{address}/?curriculum=water#key={key}")
    say(page, "a first guess")
    page.reload()
    expect(page.get_by_role("log")).to_contain_text("a first guess")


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


def test_a_wrong_link_says_so_on_load(page, address):
    for query in ("questions=11-12", "questions=2-1", "questions=1to3", "curriculum=wter", "class=x", "assignment=1"):
        page.goto(f"{address}/?{query}")
        expect(page.get_by_role("alert")).to_contain_text("This link is wrong")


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


def test_formulas_code_and_pictures_are_drawn(page, serve, listen):
    address = listen(serve(curricula=("algebra", "python")).app)
    page.goto(f"{address}/?curriculum=algebra&questions=5")
    begin(page)
    picture = page.get_by_role("img", name=re.compile("A rectangle cut into four pieces"))
    expect(picture).to_have_js_property("naturalWidth", 360)
    assert page.locator("math").first.evaluate("formula => formula instanceof MathMLElement")
    page.goto(f"{address}/?curriculum=python&questions=4")
    expect(page.locator("pre")).to_contain_text('if mark >= 50:\n    print("Pass")')
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_link_shows_a_student_who_has_finished_their_mark(page, address, answers):
    page.goto(f"{address}/?curriculum=water&student=Ada")
    expect(page.get_by_role("log")).to_contain_text("Question 1")
    code = page.locator("#new-code b").text_content()
    for answer in answers:
        say(page, answer)
    expect(page.get_by_role("log")).to_contain_text("Your mark is 100%")
    later = page.context.new_page()
    later.goto(f"{address}/?curriculum=water")
    later.get_by_label("Your personal code").fill(code)
    later.get_by_role("button", name="Sign in").click()
    expect(later.get_by_role("listitem")).to_contain_text("Mark 100%, with 2 of 2 done")
