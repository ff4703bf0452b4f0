"""Registering a course site: dynamically, by hand in the console, and on the command line."""

import re

import pytest
from typer.testing import CliRunner

from tutor.cli.app import build_app
from tutor.errors import TutorError
from tutor.school.people import classes, teachers
from tutor.server import lti


@pytest.fixture
def site(course_site, serve):
    return course_site(serve())


@pytest.fixture
def tutor_lti(site):
    def run(*words):
        arguments = ["lti", *words, "--database", site.client.school.settings.database]
        return CliRunner().invoke(build_app("lti"), arguments, catch_exceptions=False).output

    return run


def by_hand(site):
    urls = {f"{name}_url": f"{site.url}/{name}" for name in ("login", "token", "keys")}
    return {"address": "http://localhost", "issuer": site.issuer, "client_id": "tool", "deployment": "1"} | urls


def options(values):
    return [word for name, value in values.items() for word in (f"--{name.replace('_', '-')}", value)]


def test_an_invitation_lets_one_site_register_itself(site, tutor_lti):
    link = tutor_lti("invite", "--address", "http://localhost", "--name", "Moodle").split()[-1]
    asked = {"openid_configuration": f"{site.url}/configuration", "registration_token": "once"}
    assert "has expired" in site.client.get("/lti/register/guess", params=asked).text
    assert "status 401" in site.client.get(link, params=asked | {"registration_token": "stale"}).text
    assert site.registered is None
    assert "is registered" in site.client.get(link, params=asked).text
    assert site.registered["redirect_uris"] == ["http://localhost/lti/launch"]
    assert site.launch().status_code == 200
    assert site.launch(deployment_id="2").status_code == 400
    assert "has been used" in site.client.get(link, params=asked).text


def test_an_invited_site_cannot_take_over_anothers_registration(site, tutor_lti, course_site):
    site.register()
    other, link = course_site(site.client, "canvas"), tutor_lti("invite", "--address", "http://localhost").split()[-1]
    other.issuer = site.issuer
    asked = {"openid_configuration": f"{other.url}/configuration", "registration_token": "once"}
    assert "registered already" in site.client.get(link, params=asked).text
    assert site.launch().status_code == 200


def test_the_command_line_adds_changes_lists_and_removes(site, tutor_lti):
    assert "No site" in tutor_lti("list")
    assert "as site 1" in tutor_lti("add", *options(by_hand(site)))
    assert "as site 1" in tutor_lti("add", *options(by_hand(site)), "--deployment", "2", "--name", "Moodle")
    assert site.launch(deployment_id="2").status_code == 200
    assert re.search(r"1\. Moodle.*Deployments: 1, 2.*0 marks waiting", tutor_lti("list"), re.DOTALL)
    assert "Removed Moodle" in tutor_lti("remove", "1")
    with pytest.raises(TutorError, match="no course site number 1"):
        tutor_lti("remove", "1")


@pytest.mark.parametrize(
    "change",
    [{"keys_url": "http://moodle.example.org/keys"}, {"login_url": "javascript:x"}, {"address": "tutor.example.org"}],
)
def test_an_address_must_be_https(site, tutor_lti, change):
    with pytest.raises(TutorError, match="starts with https://"):
        tutor_lti("add", *options(by_hand(site) | change))


def test_an_administrator_does_the_same_in_the_console(site):
    client, path = site.client, "/teacher/course-sites"
    with client.school.db.writing() as connection:
        client.cookies["tutor_teacher"] = teachers.sign_in(connection, classes.add_teacher(connection, "Lee", True))
    page = client.get(path).text
    assert "http://localhost/lti/keys" in page
    form = {"token": re.search(r'name="token" value="(\w+)"', page)[1], "name": "Moodle"} | by_hand(site)
    assert "starts with https://" in client.post(path, data=form | {"keys_url": "moodle"}).text
    assert "Registered Moodle" in client.post(path, data=form).text
    assert site.launch().status_code == 200
    assert "Removed Moodle" in client.post(f"{path}/1/remove", data=form).text
    link = re.search(r"/lti/register/[\w-]+", client.post(f"{path}/invite", data=form).text)[0]
    client.get(link, params={"openid_configuration": f"{site.url}/configuration", "registration_token": "once"})
    assert "client id tool" in client.get(path).text


def test_without_the_extra_the_remedy_is_named(serve, monkeypatch):
    monkeypatch.setattr(lti, "installed", lambda: False)
    assert "pip install '.[lti]'" in serve().get("/lti/login").json()["error"]["message"]
    with pytest.raises(TutorError, match="`lti` extra"):
        CliRunner().invoke(build_app("lti"), ["lti", "list"], catch_exceptions=False)
