"""Lessons whose questions need only some of their points, or weigh them unequally."""

import pytest

from tutor import State, Tutor
from tutor.curriculum.schema import Curriculum

FRUITS = ("Apples grow", "Pears ripen", "Plums fall", "Figs dry")


def point(text, **more):
    name = text.split()[0].lower()
    help = {"hints": [f"Think of {name[0]}?"], "prompts": [{"ask": f"Starts with {name[0]}?", "answer": name}]}
    return {"id": name, "text": f"{text}."} | help | more


@pytest.fixture
def orchard(matcher, talk):
    def converse(*lines, points=None, **more):
        question = {"ask": "What happens in autumn?", "expectations": points or list(map(point, FRUITS))} | more
        return talk(*lines, tutor=Tutor(Curriculum(questions=[question]), matcher))

    return converse


@pytest.mark.parametrize("lines", [["Figs dry and pears ripen"], ["Figs dry", "Pears ripen"], [". ".join(FRUITS[1:])]])
def test_the_question_closes_at_the_number_asked_for(orchard, lines):
    turn = orchard(*lines, need=2)
    assert turn.done
    assert (turn.result.marks.earned, turn.result.marks.out_of) == (2, 2)
    assert "100%" in turn.text


def test_the_same_point_twice_counts_once_and_the_student_hears_how_many_are_missing(orchard):
    assert "2 more" in orchard("Figs dry", need=3).text
    turn = orchard("Figs dry", "So figs dry", need=2)
    assert (turn.result, turn.progress.settled, turn.progress.parts) == (None, 1, 2)


def test_only_as_many_points_as_are_needed_are_told_and_any_other_will_do_later(orchard):
    turn = orchard("Figs dry", *["I don't know"] * 3, need=2)
    assert sorted(part.outcome for part in turn.result.parts) == ["spare", "spare", "told", "unaided"]
    assert turn.result.credit == 0.5
    spare = next(part.id for part in turn.result.parts if part.outcome == "spare")
    again = orchard("Figs dry", *["I don't know"] * 3, next(one for one in FRUITS if spare in one.lower()), need=2)
    assert again.done
    assert again.result.credit == pytest.approx(0.65)


def test_a_skip_loses_only_the_marks_that_were_on_offer(orchard):
    turn = orchard("Figs dry", "/skip", need=2)
    assert turn.result.credit == 0.5
    assert "1 on your own, 1 skipped" in turn.text


def test_marks_weigh_the_credit(orchard):
    turn = orchard("Apples grow", "/skip", points=[point(FRUITS[0], marks=3), point(FRUITS[1])])
    assert turn.result.credit == 0.75
    assert State.from_json(turn.state.to_json()).results[0].credit == 0.75


def test_a_dependent_point_waits_for_the_one_before(orchard):
    points = [point(FRUITS[0]), point(FRUITS[1], depends_on="apples")]
    assert orchard("Pears ripen", points=points).covered == ()
    assert orchard("Pears ripen and apples grow", points=points).result.credit == 1
