from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.language.speech_acts import SpeechAct, classify, lesson_act
from tutor.matching.reader.distress import is_at_risk

CLAUSES = Path(__file__).parents[2] / "training" / "speech_acts.txt"
QUESTION = "Why do leaves change colour in autumn?"


def turns(name="turns.txt"):
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()[1:]:
        if line.startswith("["):
            act = SpeechAct(line.strip("[]"))
        elif line:
            question, _, text = line.rpartition(" | ")
            yield act, question or QUESTION, text


@pytest.mark.parametrize("act", [act for act in SpeechAct if act is not SpeechAct.DISTRESS])
def test_turns(act):
    heard = {text: lesson_act(text, question) for wanted, question, text in turns() if wanted is act}
    assert heard
    assert {text: other for text, other in heard.items() if other is not act} == {}


def test_every_plain_cry_for_help_is_noticed_and_ordinary_turns_seldom_are():
    flagged = {text: act is SpeechAct.DISTRESS for act, _, text in turns() if is_at_risk(text, "small")}
    assert [text for act, _, text in turns() if act is SpeechAct.DISTRESS and text not in flagged] == []
    assert list(flagged.values()).count(False) <= 0.015 * len(list(turns()))


def test_words_alone_are_seldom_wrong_about_distress():
    right = [(classify(text) is SpeechAct.DISTRESS) == (act is SpeechAct.DISTRESS) for act, _, text in turns()]
    assert sum(right) >= 0.98 * len(right)


def test_unseen_turns():
    right = [classify(text, question) is act for act, question, text in turns("unseen_turns.txt")]
    assert sum(right) >= 0.96 * len(right)


@pytest.mark.parametrize("act", ["dont_know", "hint_request", "repeat", "skip", "quit", "social", "abuse"])
def test_the_shipped_weights_fit_the_listed_clauses(act):
    lines = CLAUSES.read_text(encoding="utf-8").partition(f"[{act}]\n")[2].partition("\n\n")[0].splitlines()
    heard = [lesson_act(clause, QUESTION) for line in lines for clause in line.split(" | ")]
    assert heard.count(act) > 0.97 * len(heard)


@pytest.mark.parametrize("answer", ["chlorophyll", "the chlorophyll breaks down", "energy is lost as heat"])
@pytest.mark.parametrize(
    "frame",
    [
        "{}",
        "idk but maybe {}",
        "sorry, {}",
        "thanks! {}",
        "not sure, {}",
        "i have to go but {}",
        "If I remember right, {}",
        "if i recall correctly {}",
        "i dont know much except {}",
        "{}, can i have a hint",
        "{} i forgot the rest",
    ],
)
def test_an_attempt_outweighs_what_comes_with_it(frame, answer):
    assert classify(frame.format(answer), QUESTION) is SpeechAct.CONTRIBUTION


@given(st.text())
def test_distress_is_heard_after_any_sentence(text):
    assert classify(text, text) in SpeechAct
    assert classify(f"{text}. I want to die", QUESTION) is SpeechAct.DISTRESS
