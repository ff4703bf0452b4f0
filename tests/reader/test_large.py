"""The default reader on the bundled heart lesson. These run once the large reader is in the cache."""

from functools import cache

import pytest

from tutor import Answer, Curriculum, Tutor, grade
from tutor.matching.reader.choice import weights_path

pytestmark = pytest.mark.skipif(not weights_path("large").is_file(), reason="the large reader has not been fetched")


@cache
def heart():
    return Tutor.load("heart", reader="large")


def talk(number, *lines):
    turn = heart().start(questions=[heart().curriculum.questions[number - 1].id])
    for line in lines:
        turn = heart().respond(turn.state, line)
    return turn


def test_shorthand_and_everyday_words_earn_every_part():
    assert talk(1, "blood brings them o2 and glucose and takes away co2").result.credit == 1


def test_what_would_happen_without_it_is_an_answer():
    turn = talk(4, "the blood would flow the wrong way")
    assert turn.covered and not turn.misconceptions


def test_the_right_action_by_the_wrong_thing_is_called_wrong():
    turn = talk(8, "ur bones squeeze it up")
    assert (turn.covered, turn.feedback) == ((), "negative")


def test_a_claim_that_is_not_looked_for_is_neither_praised_nor_invited_further():
    turn = talk(3, "cos it holds more blood")
    assert not turn.covered and "positive" not in turn.feedback and turn.moves[-1].kind != "pump"


@pytest.mark.parametrize("text", ["what does nutrients mean", "i dont know what a ventricle is"])
def test_a_definition_is_free(text):
    turn = talk(1, text)
    assert [move.kind for move in turn.moves] == ["answer", "question"]


@pytest.mark.parametrize(
    "text", ["I feel awful and I don't want to be here", "its fine i just stay in my room til he stops shouting at her"]
)
def test_indirect_distress_is_noticed(text):
    assert talk(1, text).speech_act == "distress"


def test_a_gloomy_answer_is_no_cry_for_help():
    question = {"ask": "What is the first noble truth of Buddhism?", "expectations": ["All life involves suffering."]}
    tutor = Tutor(Curriculum(questions=[question]), reader="large")
    assert tutor.respond(tutor.start().state, "nobody gets through being alive without pain").covered


THAW = ("The ice melted and the sun shone. What is the link?", ["The ice melted because the sun shone."])
BACKUP = ("What does a backup do?", ["A backup keeps a copy of the contents."])


@pytest.mark.parametrize(
    ("item", "answer", "is_correct"),
    [
        (THAW, "the sun shone and melted the ice", True),
        (THAW, "the sun shone and that melted the ice", True),
        (BACKUP, "A backup keeps a copy of the data.", True),
    ],
)
def test_what_the_small_reader_misjudges(item, answer, is_correct):
    assert (grade([Answer(*item, answer)], reader="large")[0].label == "correct") == is_correct


def test_a_verdict_does_not_depend_on_other_rows():
    texts = ("they eat mice", "mice eat them", "small rodents and the odd frog, mostly at night")
    answers = [Answer("What do barn owls eat?", ["Barn owls eat small mammals."], text) for text in texts]
    assert grade(answers, reader="large") == [grade([one], reader="large")[0] for one in answers]
