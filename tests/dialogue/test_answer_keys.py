"""Lessons with a real answer key: any N of M, marks, working, lists and notes."""

import csv

import pytest

from tutor import State, Tutor
from tutor.authoring.load import load_curriculum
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


@pytest.fixture
def from_cell(tmp_path, matcher, talk):
    """The last turn of a conversation on a sheet of one row."""

    def converse(ask, cell, *lines):
        with (tmp_path / "key.csv").open("w", newline="", encoding="utf-8") as sheet:
            csv.writer(sheet).writerows([("Question", "Answer"), (ask, cell)])
        return talk(*lines, tutor=Tutor(load_curriculum(tmp_path / "key.csv"), matcher))

    return converse


EQUATION = "Solve 3(x - 2) = 2x + 5.", "3x - 6 = 2x + 5 so x = 11"
STAGES = "Give the stages in order.", "egg, larva, pupa, adult"


def test_a_wrong_result_is_called_wrong_and_the_right_one_is_kept_back(from_cell):
    turn = from_cell(*EQUATION, "3x-2=2x+5 so x=7")
    assert turn.feedback == "negative"
    assert "3x - 2 = 2x + 5" in turn.text
    assert "11" not in turn.text + from_cell(*EQUATION, "x = 7", "x = 8").text
    assert from_cell(*EQUATION, "x = 7", "x = 8", "22/2 = 11").result.credit == 0.5


def test_the_right_value_in_the_wrong_form_gets_another_go(from_cell):
    key = "Factorise 2x + 6.", "2(x + 3)"
    turn = from_cell(*key, "6 + 2x")
    assert (turn.feedback, turn.covered, "isn't factorised" in turn.text) == ("neutral", (), True)
    assert from_cell(*key, "6 + 2x", "2(3+x)").result.credit == 1


def test_solutions_may_come_one_at_a_time(from_cell):
    assert from_cell("Solve x² = 9.", "x = ±3", "3", "3").result is None
    assert from_cell("Solve x² = 9.", "x = ±3", "3", "-3").result.credit == 1


def test_order_counts_at_a_prompt_too(from_cell):
    lost = ["I don't know"] * 2
    assert from_cell(*STAGES, *lost).moves[-1].kind == "prompt"
    assert from_cell(*STAGES, *lost, "egg, pupa, larva, adult").covered == ()
    assert from_cell(*STAGES, *lost, "egg larva pupa adult").result.credit == 0.5


def test_a_list_may_be_given_in_any_order_and_at_any_stage(from_cell):
    key = "Name the three states of matter.", "solid, liquid and gas"
    assert from_cell(*key, "solid and gas").result is None
    assert from_cell(*key, "I don't know", "I don't know", "gas, solid, liquid").done


@pytest.mark.parametrize(("answer", "feedback"), [("true", "positive"), ("yes", "positive"), ("false", "negative")])
def test_true_or_false(from_cell, answer, feedback):
    assert from_cell("The Sun is a star. True or false?", "True", answer).feedback == feedback


def test_a_student_never_sees_notes_or_tags(from_cell):
    key = (
        "<p>Why does ice float?</p>",
        "less dense (1) ALLOW lighter for its size\nopen&nbsp;lattice (1)\nIGNORE bubbles",
    )
    shown = " ".join(from_cell(*key, *["I don't know"] * turns).text for turns in range(8))
    assert "open lattice" in shown
    assert [note for note in ("<p>", "(1)", "ALLOW", "IGNORE", "bubbles", "&nbsp;") if note in shown] == []
