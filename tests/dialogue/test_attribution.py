"""Which claims a turn is taken to state, when the matcher finds too many or too few."""

import pytest

from tutor.matching.verdict import Label

DENSE = "Ice is less dense than liquid water."
EXPANDS = "Water expands when it freezes."
AIR = "Air is trapped inside ice."


@pytest.mark.parametrize("text", ["Frozen water expands", "Frozen water expands and the water freezes"])
@pytest.mark.parametrize(
    ("wording", "label"), [(DENSE, Label.CORRECT), (DENSE, Label.CONTRADICTORY), (AIR, Label.CORRECT)]
)
def test_one_remark_is_not_taken_for_two(talk, matcher, text, wording, label):
    matcher.script[text, EXPANDS] = Label.CORRECT, 0.95
    matcher.script[text, wording] = label, 0.88
    turn = talk(text)
    assert (turn.feedback, turn.covered, turn.misconceptions) == ("positive", ("expands",), ())


@pytest.mark.parametrize(
    ("alone", "covered"), [(Label.CORRECT, ("dense", "expands")), (Label.IRRELEVANT, ("expands",))]
)
def test_a_doubtful_second_claim_is_judged_on_what_is_left(talk, matcher, alone, covered):
    text = f"{EXPANDS} A cube weighs little."
    matcher.script[text, DENSE] = Label.CORRECT, 0.6
    matcher.script["A cube weighs little.", DENSE] = alone, 0.8
    assert talk(text).covered == covered


def test_a_claim_that_is_lost_among_its_neighbours_is_judged_alone(talk, matcher):
    text = f"{EXPANDS} The cube is less dense."
    matcher.script[text, DENSE] = Label.CONTRADICTORY, 0.7
    matcher.script["The cube is less dense.", DENSE] = Label.CORRECT, 0.8
    assert talk(text).covered == ("dense", "expands")


def test_a_remark_on_something_else_is_not_called_wrong(talk, matcher):
    matcher.script["Icebergs drift south", DENSE] = Label.CONTRADICTORY, 0.95
    assert talk("Icebergs drift south").feedback == "neutral"


def test_a_remark_that_may_as_well_be_a_misconception_is_not_praised(talk, matcher):
    matcher.script["Ice holds air", DENSE] = Label.CORRECT, 0.6
    matcher.script["Ice holds air", AIR] = Label.CORRECT, 0.55
    turn = talk("Ice holds air")
    assert (turn.feedback, turn.covered) == ("neutral", ())


def test_a_misconception_in_none_of_its_own_words_is_raised_gently(talk, matcher):
    matcher.script["Ice has holes", AIR] = Label.CORRECT, 0.85
    turn = talk("Ice has holes")
    assert (turn.feedback, turn.misconceptions) == ("neutral", ("air",))


def test_a_garbled_expectation_does_not_pass_for_its_sibling(talk, matcher):
    matcher.script["Frozen water shrinks", EXPANDS] = Label.CONTRADICTORY, 0.82
    matcher.script["Frozen water shrinks", DENSE] = Label.CORRECT, 0.85
    turn = talk("Frozen water shrinks")
    assert (turn.feedback, turn.covered) == ("negative", ())


@pytest.mark.parametrize("text", ["ice water density liquid", "ice, density, liquid, mass"])
def test_a_list_of_key_words_is_not_praised(talk, matcher, text):
    matcher.script[text, DENSE] = Label.CORRECT, 0.75
    assert talk(text).covered == ()


def test_a_pronoun_is_read_with_the_turn_before(talk, matcher):
    matcher.script["Water can freeze. It expands a lot", EXPANDS] = Label.CORRECT, 0.9
    assert talk("Water can freeze.", "It expands a lot").covered == ("expands",)
