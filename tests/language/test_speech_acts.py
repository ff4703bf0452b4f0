from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.language.speech_acts import SpeechAct, classify

QUESTION = "Why do leaves change colour in autumn?"


def turns():
    for line in Path(__file__).with_name("turns.txt").read_text(encoding="utf-8").splitlines()[1:]:
        if line.startswith("["):
            act = SpeechAct(line.strip("[]"))
        elif line:
            question, _, text = line.rpartition(" | ")
            yield act, question or QUESTION, text


@pytest.mark.parametrize("act", SpeechAct)
def test_turns(act):
    heard = {text: classify(text, question) for wanted, question, text in turns() if wanted is act}
    assert heard
    assert {text: other for text, other in heard.items() if other is not act} == {}


@pytest.mark.parametrize("before", ["", "idk but maybe ", "sorry, ", "thanks! ", "not sure, ", "i have to go but "])
def test_an_attempt_outweighs_what_comes_with_it(before):
    assert classify(f"{before}the chlorophyll breaks down", QUESTION) is SpeechAct.CONTRIBUTION


@given(st.text())
def test_distress_is_heard_after_any_sentence(text):
    assert classify(text, text) in SpeechAct
    assert classify(f"{text}. I want to die", QUESTION) is SpeechAct.DISTRESS
