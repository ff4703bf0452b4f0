"""What a turn earns in a conversation, against a matcher whose verdicts the tests decide."""

import pytest

from tutor import Tutor
from tutor.curriculum.schema import Curriculum
from tutor.matching.verdict import Label

DENSE = "Ice is less dense than liquid water."
EXPANDS = "Water expands when it freezes."
AIR = "Air is trapped inside ice."
LOST = "I don't know"
TO_DENSE_HINT = (EXPANDS, LOST)
TO_DENSE_PROMPT = (EXPANDS, LOST, LOST)


def asked(turn):
    return turn.moves[-1].kind, turn.moves[-1].target


@pytest.mark.parametrize(
    ("wording", "label"), [(DENSE, Label.CORRECT), (DENSE, Label.CONTRADICTORY), (AIR, Label.CORRECT)]
)
def test_one_remark_is_not_taken_for_two(talk, matcher, wording, label):
    matcher.script["Frozen water expands", EXPANDS] = Label.CORRECT, 0.95
    matcher.script["Frozen water expands", wording] = label, 0.8
    turn = talk("Frozen water expands")
    assert (turn.feedback, turn.covered, turn.misconceptions) == ("positive", ("expands",), ())
    assert any(rule.startswith("verdict: irrelevant") for rule in turn.trace.rules)


@pytest.mark.parametrize(("rest", "is_covered"), [("", True), (", but really it sinks and is heavier", False)])
def test_a_claim_given_word_for_word_beside_another_is_covered(talk, matcher, rest, is_covered):
    said = f"Ice is less dense than liquid water, and water expands when it freezes{rest}"
    matcher.script[said, EXPANDS] = Label.CORRECT, 0.95
    matcher.script[said, DENSE] = Label.CONTRADICTORY, 0.96
    assert ("dense" in talk(said).covered) == is_covered


def test_an_expectations_own_words_are_never_a_mistake(talk, matcher):
    matcher.script[EXPANDS, AIR] = Label.CORRECT, 0.97
    assert talk(EXPANDS).feedback == "positive"


@pytest.mark.parametrize(("confidence", "feedback"), [(0.8, "neutral"), (0.95, "negative")])
def test_a_word_or_two_is_called_wrong_only_beyond_doubt(talk, matcher, confidence, feedback):
    matcher.script["its lighter", EXPANDS] = Label.CONTRADICTORY, confidence
    assert talk("its lighter").feedback == feedback


def test_two_remarks_may_state_two_claims(talk, matcher):
    text = f"{EXPANDS} A cube weighs little."
    matcher.script[text, DENSE] = Label.CORRECT, 0.75
    assert talk(text).covered == ("dense", "expands")


def test_a_garbled_expectation_does_not_pass_for_its_sibling(talk, matcher):
    matcher.script["Frozen water shrinks", EXPANDS] = Label.CONTRADICTORY, 0.95
    matcher.script["Frozen water shrinks", DENSE] = Label.CORRECT, 0.85
    turn = talk("Frozen water shrinks")
    assert (turn.feedback, turn.covered) == ("negative", ())


def test_a_wrong_answer_in_other_words_is_called_wrong(talk, matcher):
    matcher.script["the cold squashes it smaller", EXPANDS] = Label.CONTRADICTORY, 0.85
    turn = talk("the cold squashes it smaller")
    assert (turn.feedback, asked(turn)) == ("negative", ("hint", "expands"))


def test_a_right_part_beside_a_wrong_one_is_credited_but_not_praised(talk, matcher):
    text = f"{EXPANDS} Ice is heavier."
    matcher.script[text, DENSE] = Label.CONTRADICTORY, 0.8
    turn = talk(text)
    assert (turn.feedback, turn.covered) == ("neutral", ("expands",))


def test_a_claim_that_is_not_recognised_is_not_invited_further(talk):
    turn = talk("cos the ice is colder than the water")
    assert asked(turn)[0] == "hint" and "point" in turn.moves[0].text


@pytest.mark.parametrize("text", ["ice water density liquid", "ice, density, liquid, mass"])
def test_a_list_of_key_words_is_not_praised(talk, matcher, text):
    matcher.script[text, DENSE] = Label.CORRECT, 0.75
    assert talk(text).covered == ()


def test_a_list_of_key_words_is_not_on_the_right_track(talk, matcher):
    matcher.script["ice, density, liquid, mass", DENSE] = Label.PARTIAL, 0.8
    assert talk("ice, density, liquid, mass").feedback == "neutral"


def test_a_terse_sentence_is_no_list(talk, matcher):
    matcher.script["frozen water gets bigger obv", EXPANDS] = matcher.script["cold water grows bigger", EXPANDS] = (
        Label.CORRECT,
        0.8,
    )
    assert talk("cold water grows bigger").covered == talk("frozen water gets bigger obv").covered == ("expands",)


def test_a_pronoun_is_read_with_the_turn_before(talk, matcher):
    matcher.script["Water can freeze. It expands a lot", EXPANDS] = Label.CORRECT, 0.9
    assert talk("Water can freeze.", "It expands a lot").covered == ("expands",)


def test_the_reply_that_a_hint_is_after_gets_a_yes_and_the_next_step(talk, matcher):
    matcher.script["the water weighs more", "no"] = Label.CORRECT, 0.85
    matcher.script["the water weighs more", DENSE] = Label.CONTRADICTORY, 0.8
    turn = talk(*TO_DENSE_HINT, "the water weighs more")
    assert turn.text.startswith("Yes") and asked(turn) == ("prompt", "dense")


def test_a_negative_claim_stated_in_full_at_its_prompt_is_credited(talk, matcher):
    claim = "Plastic does not conduct electricity."
    prompt = {"ask": "What can plastic not do with electricity?", "answer": "conduct it"}
    expectation = {"id": "safe", "text": claim, "hints": ["Well?"], "prompts": [prompt]}
    tutor = Tutor(Curriculum(questions=[{"ask": "Why are wires coated?", "expectations": [expectation]}]), matcher)
    assert talk(LOST, LOST, claim, tutor=tutor).covered == ("safe",)


def graded(ice, text, label):
    data = ice.model_dump(exclude_defaults=True)
    data["questions"][0]["expectations"][0]["examples"] = [{"text": text, "label": label}]
    return Curriculum.model_validate(data)


@pytest.mark.parametrize("before", [(), TO_DENSE_HINT, TO_DENSE_PROMPT])
@pytest.mark.parametrize("text", ["density", "no", "pass", "ice water density liquid", DENSE])
@pytest.mark.parametrize("label", ["correct", "partial", "contradictory"])
def test_a_teachers_grade_is_final_wherever_the_answer_is_typed(ice, matcher, talk, before, text, label):
    matcher.script[text, AIR] = Label.CORRECT, 0.95
    turn = talk(*before, text, tutor=Tutor(graded(ice, text, label), matcher))
    assert ("dense" in turn.covered) == (turn.feedback == "positive") == (label == "correct")
    assert turn.feedback != "neutral_positive" or label == "partial"
    assert turn.feedback == "negative" or label != "contradictory"


@pytest.fixture
def with_reading(tmp_path, ice, matcher):
    notes = "Glaciers move slowly down mountain valleys. Frozen lakes keep their ice on top, as it has a lower density."
    (tmp_path / "notes.md").write_text(notes)
    return Tutor(ice.model_copy(update={"reading": ("notes.md",)}).at(tmp_path / "ice.yaml"), matcher)


def contradict(matcher, remark, sentence):
    matcher.script[remark, sentence] = matcher.script[sentence, remark] = Label.CONTRADICTORY, 0.95


def test_a_false_remark_is_put_right_from_the_reading(talk, matcher, with_reading):
    contradict(matcher, "Glaciers move up valleys", "Glaciers move slowly down mountain valleys.")
    turn = talk("Glaciers move up valleys", tutor=with_reading)
    assert turn.feedback == "negative" and "“Glaciers move slowly down mountain valleys.”" in turn.text


def test_the_reading_is_not_quoted_if_it_gives_an_open_part_away(talk, matcher, with_reading):
    remark = "Frozen lakes keep their ice underneath"
    contradict(matcher, remark, "Frozen lakes keep their ice on top, as it has a lower density.")
    turn = talk(remark, tutor=with_reading)
    assert turn.feedback == "negative" and "density" not in turn.text


def test_a_remark_that_the_reading_supports_is_called_true(talk, matcher, with_reading):
    matcher.script["Glaciers move slowly", DENSE] = Label.CONTRADICTORY, 0.8
    turn = talk("Glaciers move slowly", tutor=with_reading)
    assert (turn.feedback, turn.covered) == ("neutral", ()) and "true" in turn.moves[0].text.lower()


@pytest.mark.parametrize(
    "text",
    ["what does molecules mean", "i dont know what a molecule is", "never heard of molecules", "whats a molecule"],
)
def test_a_definition_is_free(talk, text):
    turn = talk(*TO_DENSE_HINT, text)
    assert "The smallest particle" in turn.text and turn.feedback is None
    assert turn.state.work.parts == talk(*TO_DENSE_HINT).state.work.parts


TOLD_DENSE = (LOST, "it weighs less for its size", LOST)


def test_i_already_said_that_disputes_the_part_just_told_and_no_other(talk):
    before = talk(*TOLD_DENSE)
    assert before.state.work.part("dense").outcome == "told" and asked(before) == ("hint", "expands")
    turn = talk(*TOLD_DENSE, "I already said that")
    assert turn.needs_review and [one.target for one in turn.trace.findings] == ["dense"]
    assert [part.outcome for part in turn.state.work.parts] == ["disputed", "open"]
    assert asked(turn) == ("hint", "expands")


def test_a_dispute_earns_nothing_by_itself_even_after_a_near_match(talk, matcher):
    matcher.script["it is airy", DENSE] = Label.PARTIAL, 0.9
    part = talk("it is airy", "I already said that").state.work.part("dense")
    assert (part.outcome, part.credit) == ("disputed", 0)


def test_i_already_said_that_reaches_back_to_the_question_just_closed(talk):
    lines = (EXPANDS, "it weighs less for its size", LOST, LOST)
    assert asked(talk(*lines)) == ("question", "salt")
    turn = talk(*lines, "i told you that already")
    assert (turn.needs_review, turn.question, turn.trace.answer) == (True, "ice", "it weighs less for its size")
    assert [part.outcome for part in turn.result.parts] == ["disputed", "unaided"]
    assert asked(turn) == ("question", "salt") and turn.state.agenda == ()


def test_i_already_said_that_is_upheld_if_the_earlier_words_add_up(talk, matcher):
    matcher.script["A cube is light. Water is heavy.", DENSE] = Label.CORRECT, 0.9
    turn = talk("A cube is light", "Water is heavy", "I already said that")
    assert turn.covered == ("dense",) and not turn.needs_review
