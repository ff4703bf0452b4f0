"""The console in Chromium: a teacher's week, two people in one lesson, and an accessibility check of every page."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tutor.school.people import teachers

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
expect.set_options(timeout=30_000)
IDEA, ODD = "Ice is less dense than water.", "it weighs next to nothing"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def context(browser):
    with browser.new_context(viewport={"width": 390, "height": 800}) as made:
        faults = []
        made.on("weberror", lambda fault: faults.append(fault.error))
        made.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "data:")) or faults.append(sent.url))
        yield made
        assert faults == []


@pytest.fixture
def site(desk, listen, context):
    """The console's address, with the browser signed in."""
    address = listen(desk.server.app)
    context.add_cookies([{"name": "tutor_teacher", "value": desk.client.cookies["tutor_teacher"], "url": address}])
    return f"{address}/teacher"


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def test_a_teachers_week(serve, database, listen, context, session):
    server = serve(database=database)
    with server.school.db.writing() as connection:
        link = teachers.welcome_link(teachers.invite_first(connection))
    page = context.new_page()
    page.goto(listen(server.app) + link)
    page.get_by_label("Your name").fill("Ms Okafor")
    page.get_by_label("Choose a password").fill("correct horse battery")
    page.keyboard.press("Enter")
    page.get_by_label("Name of the class").fill("9B")
    page.keyboard.press("Enter")
    press(page, "Students", "link")
    page.get_by_label("Names, one on each line").fill("Ada\nBen")
    press(page, "Add them")
    code, group = page.locator("td code").first.inner_text(), page.url.removesuffix("/students")

    press(page, "Lessons", "link")
    press(page, "New lesson", "link")
    page.get_by_label("Title").fill("Ice")
    press(page, "Draft the lesson")
    expect(page.locator(".refusal")).to_contain_text("nothing to make a lesson from")
    page.get_by_label("Paste questions").fill(f"1. Why does ice float?\nAnswer: {IDEA}")
    press(page, "Draft the lesson")
    page.get_by_label("What the student should say").fill("")
    press(page, "Publish")
    expect(page.get_by_label("What the student should say")).to_have_accessible_description("Fill this in.")
    page.get_by_label("What the student should say").fill(IDEA)
    press(page, "Publish")
    page.get_by_text("Set for a class").click()
    page.get_by_role("main").get_by_role("link", name="9B").click()
    press(page, "Set it")
    press(page, "Live", "link")
    expect(page.get_by_role("main")).to_contain_text("Nobody is working")

    session(server, code=code, curriculum="ice").say(ODD, "I already said that")
    press(page, "Ada", "link")
    expect(page.get_by_label("The mark")).to_contain_text("0%")
    press(page, "Review", "link")
    page.get_by_role("button", name="Said it", exact=True).first.click()
    expect(page.locator("#notice")).to_contain_text("to 100%")
    page.goto(f"{group}/gradebook")
    with page.expect_download() as download:
        press(page, "CSV", "link")
    assert ",100,1,1" in download.value.path().read_text()


def test_two_people_edit_and_a_lost_connection_loses_nothing(desk, site, context):
    draft = desk.post(f"/lessons/{desk.school.lesson('water').id}/copy")
    first, second = context.new_page(), context.new_page()
    second.route("**/content", lambda route: route.abort())
    for page in (first, second):
        page.goto(site + draft)
    first.get_by_label("Summary").fill("Her summary.")
    first.get_by_label("What the tutor says to that").fill("Her correction.")
    expect(first.locator("#saving")).to_have_text("All changes are saved.")
    first.close()
    second.get_by_label("Summary").fill("His summary.")
    expect(second.locator("#saving")).to_contain_text("kept in this browser")
    second.close()

    page = context.new_page()
    page.goto(site + draft)
    expect(page.get_by_label("What the tutor says to that")).to_have_value("Her correction.")
    expect(page.get_by_label("Summary")).to_have_value("His summary.")
    expect(page.locator(".messages blockquote")).to_have_text("Her summary.")
    with desk.school.db.writing() as connection:  # she signs in again in another tab
        context.add_cookies([{"name": "tutor_teacher", "value": teachers.sign_in(connection, desk.id), "url": site}])
    press(page, "Use that")
    press(page, "Remove idea 2")
    press(page, "Undo")
    expect(page.locator("#saving")).to_have_text("All changes are saved.")
    [question, _] = desk.content(draft)["questions"]
    assert (question["summary"], len(question["expectations"])) == ("Her summary.", 2)


def test_a_deletion_is_confirmed_though_the_scripts_are_slow(desk, site, context):
    brief = desk.post("/briefs", text=f"Q: Why?\nA: {IDEA}", age=12)
    page, held, posted = context.new_page(), [], []
    page.route("**/forms.js", lambda route: held.append(route))
    page.on("request", lambda sent: sent.method == "POST" and posted.append(sent.url))
    with page.expect_request("**/forms.js"):
        page.goto(site + brief, wait_until="commit")
    press(page, "Delete")
    assert posted == []
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_contain_text("Delete this brief")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page).to_have_url(f"{site}/lessons")


def test_the_editors_outline_shows_formulas_without_their_latex(desk, site, context):
    page = context.new_page()
    page.goto(site + desk.post("/lessons/new", text="Q: Why is $\\frac{1}{2}$ small?\nA: It is a half."))
    expect(page.locator("#outline")).to_contain_text("Why is 1/2 small?")
    page.locator('[data-path$="/ask"] textarea').first.fill("What is $2 \\times 3$?")
    expect(page.locator("#outline")).to_contain_text("What is 2 × 3?")


def test_every_page_is_accessible_and_fits_a_phone(desk, site, context, talk, upload, answers):
    group, lesson = desk.new_class("Ada", "Ben", "Cy"), desk.school.lesson("water").id
    talk(
        desk, "Ada", ODD, "I already said that", "Trapped air bubbles lift it up.", f"I want to kill myself {'x' * 90}"
    )
    talk(desk, "Ben", ODD, "/hint", *answers)
    homework = desk.post("/homework/new/responses", files=upload(a_csv="question,reference,answer\nWhy?,Heat.,Cold."))
    desk.finished(homework)
    paths = [
        *("", "/sign-in", "/account", "/teachers", "/review", "/review/unrecognised", "/alerts"),
        *(
            group + tab
            for tab in ("", "/live", "/report", "/gradebook", "/students", "/codes", "/settings", "/project")
        ),
        *("/assignments/1", f"/students/{desk.student('Ada').id}", desk.conversation("Ada") + "#turn-1"),
        *(
            "/lessons",
            "/lessons/new",
            f"/lessons/{lesson}",
            f"/try/lessons/{lesson}",
            desk.post(f"/lessons/{lesson}/copy"),
        ),
        *(desk.post("/briefs", text=f"Q: Why?\nA: {IDEA}", age=12), "/homework", "/homework/new/essays", homework),
    ]
    page, axe, faults = context.new_page(), Axe(), []
    for number, path in enumerate(paths):
        page.emulate_media(color_scheme="dark" if number % 4 == 3 else "light")
        page.goto(site + path)
        found = axe.run(page).response["violations"]
        faults += [(path, one["id"], one["nodes"][0]["html"]) for one in found]
        faults += [(path, "too wide")] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert faults == []
