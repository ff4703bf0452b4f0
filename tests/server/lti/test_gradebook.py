"""Marks on their way to a course site's gradebook."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import jwt
import pytest
from sqlalchemy import select

from tutor import Label
from tutor.school.people import privacy, students
from tutor.school.storage.lti_tables import lti_scores
from tutor.school.teaching import rulings
from tutor.server.lti import gradebook


@pytest.fixture(autouse=True)
def no_pause_between_scores(monkeypatch):
    monkeypatch.setattr(gradebook, "_BETWEEN_SCORES", timedelta())


def sent(site):
    """What arrives when the queue is next looked at."""
    site.scores.clear()
    gradebook.send_due(site.client.school.db)
    return [(score["userId"], score["scoreGiven"], score["activityProgress"]) for score in site.scores]


def test_each_change_of_the_mark_is_sent_once(course_site, serve, database, answers):
    site = course_site(serve(database=database)).register()
    ada = site.student()
    ada.say()
    assert sent(site) == []
    ada.say(*answers[:2])
    assert sent(site) == [("Ada", 50, "InProgress")]
    assert site.scores[0]["comment"] == "Questions done: 1 of 2."
    assert (site.scores[0]["scoreMaximum"], site.scores[0]["gradingProgress"]) == (100, "FullyGraded")
    site.student().say(answers[2])
    assert [sent(site), sent(site)] == [[("Ada", 100, "Completed")], []]
    [key] = jwt.PyJWKSet.from_dict(site.client.get("/lti/keys").json()).keys
    assert jwt.decode(site.assertion, key, audience=f"{site.url}/token")["sub"] == "tool"


def test_a_mark_outlasts_a_failure_and_a_restart(site, serve, answers, monkeypatch):
    site.student().say(*answers)
    site.status = 503
    assert sent(site) == []
    with site.client.school.db.reading() as connection:
        assert gradebook.backlog(connection, site.id) == gradebook.Backlog(
            1, "the course site answered with status 503"
        )
    assert "status 503" in site.launch(user="Ms Lee", role="Instructor").text
    site.client, site.status = serve(), 200
    assert sent(site) == []  # it is not due yet
    clock = gradebook.now
    monkeypatch.setattr(gradebook, "now", lambda later=timedelta(): clock(later + timedelta(seconds=20)))
    assert sent(site) == [("Ada", 100, "Completed")]


def test_a_mark_that_is_refused_holds_up_no_other(site, answers):
    site.student().say(*answers)
    site.status = 400
    sent(site)
    site.status = 200
    site.student(user="Ben").say(*answers)
    assert sent(site) == [("Ben", 100, "Completed")]
    with site.client.school.db.writing() as connection:
        gradebook.retry_now(connection)
    assert sent(site) == [("Ada", 100, "Completed")]


def test_of_two_servers_one_sends_a_mark(course_site, serve, database, answers):
    site, other = course_site(serve(database=database)).register(), serve(database=database)
    site.student().say(*answers)
    with ThreadPoolExecutor() as pool:
        assert sum(pool.map(gradebook.send_due, [site.client.school.db, other.school.db])) == 1
    assert len(site.scores) == 1


def test_a_mark_that_another_server_sent_in_the_same_second_is_not_sent_again(site, answers, monkeypatch):
    start, db = datetime.now(UTC), site.client.school.db
    monkeypatch.setattr(gradebook, "now", lambda plus=timedelta(): (start + plus).isoformat(timespec="seconds"))
    site.student().say(*answers)

    def overtake():  # between listing the marks and claiming one
        assert gradebook.send_due(db) == 1

    assert gradebook.send_due(db, SimpleNamespace(is_set=overtake)) == 0
    assert len(site.scores) == 1


def test_only_a_learners_mark_is_sent(site, answers):
    site.student(role="Mentor").say(*answers)
    assert sent(site) == []


def test_a_mark_follows_a_merged_student_and_goes_with_an_erased_one(site, answers):
    ada, db = site.student(), site.client.school.db
    ada.say(*answers)
    with db.writing() as connection:
        launched = students.by_code(connection, ada.me["code"])
        kept = students.enrol(connection, "Ada L", launched.class_id)
        students.merge(connection, kept.id, launched.id)
    assert sent(site) == [("Ada", 100, "Completed")]
    privacy.erase(db, kept.id)
    with db.reading() as connection:
        assert connection.execute(select(lti_scores)).all() == []


def test_a_ruling_sends_the_mark_again(site, answers):
    sitting = site.student().say("it is lighter for its size", "/skip", answers[2])
    assert sent(site) == [("Ada", 50, "Completed")]
    with site.client.school.db.writing() as connection:
        rulings.rule_on_turn(connection, sitting["id"], 1, "secret-density", Label.CORRECT)
    assert sent(site) == [("Ada", 75, "Completed")]
