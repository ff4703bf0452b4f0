"""The bundled curricula, under every matcher."""

from functools import cache
from itertools import cycle

import pytest

from tutor import Tutor
from tutor.curriculum.load import bundled_names
from tutor.matching.registry import MATCHERS, PAPER_MATCHERS
from tutor.text import punctuated

load = cache(Tutor.load)
every_lesson = pytest.mark.parametrize(("name", "matcher"), [(n, m) for n in bundled_names() for m in MATCHERS])


def needed(question):
    return sum(question.need.values()) or len(question.expectations)


@every_lesson
def test_typing_the_expectations_completes_every_question(name, matcher):
    tutor = load(name, matcher)
    turn = tutor.start()
    for question in tutor.curriculum.questions:
        enough = question.expectations[-needed(question) :]
        for expectation in enough:
            turn = tutor.respond(turn.state, expectation.text)
            assert expectation.id in turn.covered and turn.feedback == "positive", expectation.text
            if turn.result:
                break
        assert turn.result and set(turn.covered) >= {one.id for one in enough}
    assert turn.done


@every_lesson
def test_typing_them_all_at_once_does_too(name, matcher):
    tutor = load(name, matcher)
    turn = tutor.start()
    for question in tutor.curriculum.questions:
        turn = tutor.respond(turn.state, " ".join(punctuated(one.text) for one in question.expectations))
        assert turn.result and turn.result.credit == 1 and not turn.misconceptions, question.id


@every_lesson
def test_a_prompts_answer_gets_credit(name, matcher):
    tutor = load(name, matcher)
    turn = tutor.start()
    for question in tutor.curriculum.questions:
        for _ in range(needed(question)):
            while turn.moves[-1].kind != "prompt":
                turn = tutor.respond(turn.state, "I don't know")
            expectation = question.expectation(turn.moves[-1].target)
            replies = [tutor.respond(turn.state, answer) for answer in expectation.prompts[0].answer]
            assert all(expectation.id in reply.covered for reply in replies)
            turn = replies[0]
    # A reply that comes near the next part makes that part's prompt cost only what a hint does.
    assert turn.done and all(0.5 <= result.credit < 0.7 for result in turn.state.results)


@pytest.mark.parametrize(("name", "matcher"), list(zip(bundled_names(), cycle(MATCHERS))))
def test_a_stray_word_reaches_the_end_with_no_credit(name, matcher):
    """This is the longest play, so the matchers take the lessons in turn."""
    tutor = load(name, matcher)
    turn = tutor.start()
    wants_name = {
        question.id
        for question in tutor.curriculum.questions
        if any(one.form and one.form.kind == "name" for one in question.expectations)
    }
    while not turn.done:
        turn = tutor.respond(turn.state, "trombone")
        assert not turn.covered
        assert turn.feedback == "neutral" or (turn.feedback == "negative" and turn.question in wants_name)
    assert [result.credit for result in turn.state.results] == [0] * len(tutor.curriculum.questions)


@pytest.mark.parametrize("matcher", PAPER_MATCHERS)
def test_the_papers_matchers_give_no_credit_for_the_opposite_polarity(matcher):
    tutor = load("heart", matcher)
    state = tutor.start(questions=["why-circulate"]).state
    assert tutor.respond(state, "The blood delivers oxygen to all the cells.").covered == ("oxygen",)
    assert tutor.respond(state, "Blood does not deliver oxygen to the cells.").covered == ()
    assert tutor.respond(state, "The cells do not use up the blood as fuel.").misconceptions == ()


@pytest.mark.parametrize("matcher", MATCHERS)
@pytest.mark.parametrize("reply", ["nitrogen", "not oxygen", "carbon dioxide", "Blood delivers nitrogen to the cells."])
def test_a_wrong_reply_to_a_prompt_gets_no_credit(matcher, reply):
    tutor = load("heart", matcher)
    turn = tutor.start(questions=["why-circulate"])
    while (turn.moves[-1].kind, turn.moves[-1].target) != ("prompt", "oxygen"):
        turn = tutor.respond(turn.state, "I don't know")
    assert tutor.respond(turn.state, reply).covered == ()
