import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.language.repairs import final_claim


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("It rises, no wait, it falls.", "it falls."),
        ("prices go up... oops I mean prices go down", "prices go down"),
        ("wait no i had that backwards, copper conducts better", "copper conducts better"),
        ("Sorry, I meant the liver makes bile.", "the liver makes bile."),
        ("Bats are mammals. They lay eggs, actually no, they give birth.", "Bats are mammals. they give birth."),
        ("It raises the boiling point, I mean lowers", "It lowers the boiling point"),
        ("the left side pumps harder, no wait, right", "the right side pumps harder"),
        ("it has 4 chambers, no sorry, 3", "it has 3 chambers"),
        ("mitosis no wait meiosis", "meiosis"),
        ("red, no wait, blue, scratch that, green", "green"),
        ("It floats. Never mind, it sinks.", "it sinks."),
    ],
)
def test_the_correction_wins(text, meant):
    assert final_claim(text) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Processes wait for the CPU.",
        "There is no wait time.",
        "There is no wait for the disk.",
        "People forget that the moon turns.",
        "Diamond can scratch that mineral.",
        "Light bends, if you see what I mean.",
        "no wait",
    ],
)
def test_other_uses_of_the_words_change_nothing(text):
    assert final_claim(text) == text


@given(
    st.lists(st.sampled_from(["no wait", "I mean", "oops", "up", "it falls", ",", ".", "7"])).map(" ".join) | st.text()
)
def test_something_is_always_left(text):
    assert final_claim(text).strip() or not text.strip()
