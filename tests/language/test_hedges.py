import pytest

from tutor.language.words.hedges import bare_reply, without_hedges


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("If I remember right, ice floats", "ice floats"),
        ("I could be wrong but ice floats", "ice floats"),
        ("ice floats but I'm not sure", "ice floats"),
        ("iron sinks lol, wood floats", "iron sinks, wood floats"),
        ("my answer is .5", ".5"),
    ],
)
def test_a_hedge_is_left_out(text, claim):
    assert without_hedges(text) == claim


@pytest.mark.parametrize(
    "text",
    ["I don't know if ice floats", "I don't think ice floats", "I am not sure", "if I remember the code it opens"],
)
def test_words_that_claim_something_or_stand_alone_are_kept(text):
    assert without_hedges(text) == text


@pytest.mark.parametrize(
    "reply", ["um i think oxygen or something", "oxygen tbh", "could it be oxygen", "im guessing oxygen"]
)
def test_a_short_reply_loses_every_kind_of_hedge(reply):
    assert bare_reply(reply).split() == ["oxygen"]
