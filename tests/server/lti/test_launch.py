"""Who gets in from a course site, and as whom."""

import time
from datetime import timedelta

import jwt
import pytest
from bs4 import BeautifulSoup
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from tutor.school.people import classes, students
from tutor.server.lti import sites
from tutor.server.lti.protocol import launch

DEEP = "https://purl.imsglobal.org/spec/lti-dl/claim/"


def rosters(site):
    with site.client.school.db.reading() as connection:
        found = [(one.name, students.roster(connection, one.id)) for one in classes.taught_by(connection)]
    return [(name, [one.name for one in roster]) for name, roster in found if roster]


def field(page, name):
    return BeautifulSoup(page.text, "html.parser").find("input", attrs={"name": name})["value"]


def test_a_launch_makes_the_course_a_class_and_finds_the_same_student_again(course_site, serve, database):
    site = course_site(serve(database=database)).register()
    first, again, namesake = site.student(), site.student(), site.student(user="2", name="Ada")
    assert first.me["code"] == again.me["code"] != namesake.me["code"]
    assert first.assignment == namesake.assignment
    assert (first.me["class_name"], first.me["lessons"][0]["title"]) == ("Physics", "Homework")
    assert rosters(site) == [("Physics", ["Ada", "Ada"])]
    assert not site.client.cookies


def test_the_login_asks_for_what_the_standard_says(site):
    asked = site.log_in()
    assert asked.pop("state") != asked.pop("nonce")
    assert asked == {
        **{"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"},
        **{"client_id": "tool", "redirect_uri": "http://localhost/lti/launch"},
        **{"login_hint": "7", "lti_message_hint": "a&b"},
    }


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"exp": int(time.time()) - 300}, "expired"),
        ({"exp": None}, "exp"),
        ({"iat": int(time.time()) + 86400}, "not yet valid"),
        ({"signer": "canvas"}, "Signature verification failed"),
        ({"iss": "https://other.example.org"}, "issuer"),
        ({"aud": "another tool"}, "Audience"),
        ({"aud": ["tool", "other"], "azp": "other"}, "another tool"),
        ({"nonce": "made up"}, "another sign-in"),
        ({"deployment_id": "2"}, "not registered"),
        ({"sub": None}, "sub"),
        ({"version": "1.1"}, "version"),
        ({"resource_link": None}, "no activity"),
        ({"custom": {"lesson": "watre"}}, "Did you mean"),
        ({"custom": {"lesson": "water", "questions": "1-9"}}, "Choose from 1 to 2"),
    ],
)
def test_a_faulty_launch_is_refused_and_leaves_nothing(site, changes, message):
    page = site.launch(**changes)
    assert (page.status_code, message in page.text, rosters(site)) == (400, True, [])


def test_an_unsigned_launch_is_refused(site):
    form = site.answer(site.log_in())
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    assert site.post(form | {"id_token": jwt.encode(claims, None, "none", {"kid": "first"})}).status_code == 400


def test_a_launch_works_once_on_any_server(course_site, serve, database):
    site, other_server = course_site(serve(database=database)).register(), serve(database=database)
    form = site.answer(site.log_in())
    assert other_server.post("/lti/launch", data=form).status_code == 200
    assert "used already" in site.post(form).text
    assert "another sign-in" in site.post(form | {"state": site.log_in()["state"]}).text


def test_a_login_expires(site, monkeypatch):
    monkeypatch.setattr(launch, "_LOGIN_LASTS", timedelta(seconds=-1))
    assert "has expired" in site.launch().text


def test_an_unregistered_or_removed_site_is_refused(site):
    for unknown in ({"iss": "https://other.example.org"}, {"iss": site.issuer, "client_id": "x"}, {"iss": "\0"}):
        assert "not registered" in site.client.get("/lti/login", params=unknown | {"login_hint": "7"}).text
    form = site.answer(site.log_in())
    with site.client.school.db.writing() as connection:
        sites.remove(connection, site.id)
    assert site.post(form).status_code == 400


@pytest.mark.parametrize("same_issuer", [False, True])
def test_one_sites_users_never_become_anothers(site, course_site, same_issuer):
    other = course_site(site.client, "canvas")
    other.issuer = site.issuer if same_issuer else other.issuer
    other.register("second")
    assert site.student().me["code"] != other.student(client_id="second").me["code"]
    assert rosters(site) == [("Physics", ["Ada"])] * 2
    assert site.post(other.answer(site.log_in(), iss=site.issuer)).status_code == 400


def test_registrations_of_one_site_share_its_people(site):
    """Open edX makes one for each activity."""
    assert site.student().me["code"] == site.register("second").student(client_id="second").me["code"]


def test_a_site_may_change_its_key(site):
    site.student()
    site.name, site.key_id = "canvas", "second"
    assert site.launch().status_code == 200


def test_only_a_teacher_of_the_course_gets_the_console_and_only_for_that_class(site):
    site.student(context={"id": "c2", "title": "Chemistry"})
    elsewhere = ["http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"]
    assert "/teacher/" not in site.launch(user="Cy", roles=elsewhere).text
    page = BeautifulSoup(site.launch(user="Ms Lee", role="Instructor").text, "html.parser")
    assert "Why does ice float" in page.text
    link, _, wanted = page.find("a", class_="button")["href"].partition("?next=")
    console = site.client.post(link, data={"next": wanted})
    assert "Physics" in console.text and "Chemistry" not in console.text
    assert site.client.get("/teacher/course-sites").status_code == 403


def test_deep_linking_gives_the_site_an_activity_that_launches_those_questions(site):
    asked = {f"{DEEP}deep_linking_settings": {"deep_link_return_url": f"{site.url}/back", "data": "echo"}}
    asked |= {"message_type": "LtiDeepLinkingRequest", "resource_link": None}
    assert "Only a teacher" in site.launch(**asked).text
    choice = {"ticket": field(site.launch(role="Instructor", **asked), "ticket"), "lesson": "water"}
    assert "Tick at least one" in site.client.post("/lti/choose", data=choice).text
    last = list(site.client.school.lesson("water").questions)[-1]
    token = field(site.client.post("/lti/choose", data=choice | {"question": last}), "JWT")
    key = jwt.PyJWKSet.from_dict(site.client.get("/lti/keys").json())[jwt.get_unverified_header(token)["kid"]]
    claims = jwt.decode(token, key, audience=site.issuer, issuer="tool")
    [item] = claims[f"{DEEP}content_items"]
    assert (claims[f"{DEEP}data"], item["title"], item["lineItem"]["scoreMaximum"]) == ("echo", "Water", 100)
    assert "Why does sweating" in site.student(custom=item["custom"]).say()["turns"][0]["text"]
    assert site.client.post("/lti/choose", data=choice | {"ticket": "guess", "question": last}).status_code == 400


def test_without_deep_linking_the_teacher_chooses_on_first_opening_the_activity(site):
    assert "not yet chosen" in site.launch(custom=None).text
    ticket = field(site.launch(role="Instructor", custom=None), "ticket")
    questions = list(site.client.school.lesson("water").questions)
    site.client.post("/lti/choose", data={"ticket": ticket, "lesson": "water", "question": questions})
    assert site.student(custom=None).me["lessons"][0]["questions"] == 2


def test_what_a_site_sends_stays_text(site):
    page = site.launch(role="Instructor", resource_link={"id": "r1", "title": "<script>x</script>" + "y" * 300})
    assert "&lt;script&gt;x" in page.text and "<script>x" not in page.text


def test_only_the_course_sites_pages_may_be_framed_by_anyone(site):
    def is_limited(path):
        return "frame-ancestors" in site.client.get(path).headers.get("content-security-policy", "")

    assert [is_limited(path) for path in ("/lti/login", "/lti-lesson", "/", "/teacher")] == [False, False, True, True]


def test_any_claim_gets_a_page_and_never_a_failure(site):
    values = st.recursive(
        st.none() | st.integers() | st.text(), lambda one: st.lists(one) | st.fixed_dictionaries({"id": one})
    )
    names = st.sampled_from(["sub", "name", "nonce", "aud", "exp", "roles", "context", "resource_link", "custom"])

    @seed(1)
    @settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
    @given(names, values)
    def check(name, value):
        assert site.launch(**{name: value}).status_code in (200, 400)

    check()
