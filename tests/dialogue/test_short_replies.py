"""A word or two in reply to a hint or prompt, against a matcher whose verdicts the tests decide."""

import pytest

from tutor import Tutor
from tutor.assessment.rules import is_near
from tutor.curriculum.schema import Curriculum
from tutor.matching.verdict import Label, Verdict

LOST = "I don't know"
PITY = "He feels pity for Tim."
GOOD = "Copper is a good conductor."
BENDS = "Copper bends easily."


def asked(turn):
    return turn.moves[-1].kind, turn.moves[-1].target


@pytest.fixture
def drafted(matcher):
    question = {"ask": "Why does Scrooge change?", "expectations": [{"id": "pity", "text": PITY}]}
    return Tutor(Curriculum(questions=[question]), matcher)


@pytest.fixture
def written(matcher):
    """Builds a tutor whose first expectation has this hint."""

    def build(ask="Would a rubber wire light a lamp? Why not?", answer=("no, it blocks the current", "an insulator")):
        prompts = [{"ask": "What kind of conductor is copper?", "answer": "good"}]
        good = {"id": "good", "text": GOOD, "hints": [{"ask": ask, "answer": answer}], "prompts": prompts}
        question = {"ask": "Why are wires made of it?", "expectations": [good, {"id": "bends", "text": BENDS}]}
        return Tutor(Curriculum(questions=[question], glossary={"power cable": "A thick wire."}), matcher)

    return build


@pytest.mark.parametrize("before", [(LOST,), (LOST, LOST)])
@pytest.mark.parametrize(("confidence", "covered"), [(0.95, ("pity",)), (0.8, ())])
def test_a_synonym_is_read_in_the_gap_that_it_fills(talk, matcher, drafted, before, confidence, covered):
    matcher.script["He feels sorry for Tim.", PITY] = Label.CORRECT, confidence
    assert talk(*before, "sorry", tutor=drafted).covered == covered


def test_a_choice_of_guesses_fills_no_gap(talk, matcher, drafted):
    matcher.script["He feels sorry or angry for Tim.", PITY] = Label.CORRECT, 0.95
    assert talk(LOST, "sorry or angry", tutor=drafted).covered == ()


def test_a_drafted_hint_comes_before_its_prompt_and_never_after(talk, matcher, drafted):
    matcher.script["because of the boy", PITY] = Label.PARTIAL, 0.9
    assert asked(talk("because of the boy", tutor=drafted)) == ("hint", "pity")
    matcher.script["out of pity", PITY] = Label.PARTIAL, 0.9
    assert asked(talk("out of pity", tutor=drafted)) == ("prompt", "pity")
    assert "assertion" in [move.kind for move in talk("out of pity", LOST, tutor=drafted).moves]


def test_small_talk_is_an_answer_where_it_answers(talk, matcher, written):
    assert talk(BENDS, LOST, LOST, "great", tutor=written()).speech_act == "social"
    matcher.script["Copper is a great conductor.", GOOD] = Label.CORRECT, 0.95
    assert "good" in talk(BENDS, LOST, LOST, "great", tutor=written()).covered


@pytest.mark.parametrize(
    ("reply", "level"),
    [("no", "neutral_positive"), ("no it's an insulator", "neutral_positive"), ("yes", "neutral_negative")],
)
def test_a_yes_or_no_answers_a_hint_that_wants_a_reason_too(talk, written, reply, level):
    assert talk(BENDS, LOST, reply, tutor=written()).feedback == level


@pytest.mark.parametrize("reply", [LOST, "the string"])
def test_a_missed_hint_is_answered_unless_that_gives_the_prompt_away(talk, written, reply):
    assert "“the nail”" in talk(BENDS, LOST, reply, tutor=written("Which lights a lamp?", "the nail")).text
    assert "good one" not in talk(BENDS, LOST, reply, tutor=written("What sort of path is it?", "a good one")).text


@pytest.mark.parametrize("claim", [GOOD, BENDS])
def test_the_reply_to_a_hint_earns_no_claim_on_a_doubtful_verdict(talk, matcher, written, claim):
    matcher.script["the nail", claim] = Label.CORRECT, 0.8
    matcher.script["it shines", GOOD] = Label.CONTRADICTORY, 0.95
    turn = talk("it shines", "the nail", tutor=written("Which lights a lamp?", "the nail"))
    assert (turn.covered, turn.feedback, asked(turn)) == ((), "neutral_positive", ("prompt", "good"))


def test_a_prompt_does_not_ask_for_what_the_reply_to_the_hint_has_given(talk, matcher, written):
    matcher.script["Copper is a superb conductor.", GOOD] = Label.CORRECT, 0.95
    matcher.script["superb", GOOD] = Label.PARTIAL, 0.8
    assert "good" in talk(BENDS, LOST, "superb", tutor=written("What sort of path is a nail?", "superb")).covered


def test_a_key_word_alone_is_not_called_beside_the_point(talk, written):
    turn = talk("conductor", tutor=written())
    assert "feedback: key word" in turn.trace.rules and turn.covered == ()


def test_a_misconception_explains_a_wrong_answer(talk, matcher):
    matcher.script["bubbles", "Ice is less dense than liquid water."] = Label.CONTRADICTORY, 0.95
    matcher.script["bubbles", "Air is trapped inside ice."] = Label.CORRECT, 0.8
    assert talk("bubbles").misconceptions == ("air",)


def test_a_right_remark_is_not_also_blamed_for_its_neighbour(talk, matcher):
    matcher.script["Freezing water swells", "Water expands when it freezes."] = Label.CORRECT, 0.97
    matcher.script["Freezing water swells", "Ice is less dense than liquid water."] = Label.CONTRADICTORY, 0.91
    assert talk("Freezing water swells").feedback == "positive"


@pytest.mark.parametrize(("confidence", "near"), [(0.2, False), (0.5, True)])
def test_a_middling_score_is_near_only_with_some_confidence(confidence, near):
    assert is_near(Verdict(Label.PARTIAL, 0.45, confidence)) is near


def test_asking_about_several_words_in_a_row_costs_no_help(talk):
    turn = talk("whats a molecule", "whats molecule mean", "wdym by molecules", "whats a quark")
    assert asked(turn) == ("question", "ice") and "defin" in turn.moves[0].text


def test_part_of_a_term_finds_its_definition(talk, written):
    assert "A thick wire" in talk("whats a cable", tutor=written()).text


def test_a_word_that_the_question_asks_about_is_the_students_to_define(talk, matcher):
    question = {"ask": "What is the difference between a simile and a metaphor?", "expectations": ["One says like."]}
    turn = talk("whats a simile", tutor=Tutor(Curriculum(questions=[question]), matcher))
    assert turn.moves[-1].kind == "hint"


@pytest.mark.parametrize("text", ["no clue how to do binary", "wat bit is wrong?", "what am i missing"])
def test_a_call_for_help_gets_a_hint_and_no_verdict(talk, text):
    turn = talk(text)
    assert (turn.feedback, turn.moves[-1].kind) == (None, "hint")


def test_the_missing_word_counts_among_others_if_the_sentence_then_states_the_claim(talk, matcher, drafted):
    matcher.script["He feels deep pity for Tim.", PITY] = Label.CORRECT, 0.95
    assert talk(LOST, "deep pity", tutor=drafted).covered == ("pity",)


def test_a_drafted_hint_for_a_number_never_shows_its_reply(talk, matcher):
    question = {"ask": "What is 6 times 7?", "expectations": [{"text": "42", "form": "number"}]}
    assert "42" not in talk(LOST, LOST, tutor=Tutor(Curriculum(questions=[question]), matcher)).text


def one_point(matcher, claim, ask="Why was that?", **more):
    return Tutor(Curriculum(questions=[{"ask": ask, "expectations": [{"id": "it", "text": claim}]}], **more), matcher)


@pytest.mark.parametrize(("reply", "act"), [("leaving", "contribution"), ("quit", "quit"), ("stop", "quit")])
def test_the_lessons_own_word_in_a_gap_is_no_command(talk, matcher, reply, act):
    tutor = one_point(matcher, "To stop skilled workers leaving East Germany for the West.")
    assert talk(LOST, reply, tutor=tutor).speech_act == act


@pytest.mark.parametrize("before", [(LOST,), (LOST, LOST)])
@pytest.mark.parametrize(("alone", "covered"), [(Label.CORRECT, ("it",)), (Label.IRRELEVANT, ())])
def test_a_word_in_a_long_claim_must_mean_the_missing_word_by_itself(talk, matcher, before, alone, covered):
    claim = "People blamed bad air, so they did not boil it."
    matcher.script[claim.replace("blamed", "accused"), claim] = Label.CORRECT, 0.97
    matcher.script["accused", "blamed"] = alone, 0.9
    assert talk(*before, "accused", tutor=one_point(matcher, claim)).covered == covered


def test_a_term_in_the_question_is_defined(talk, matcher):
    glossary = {"median": "The median is the middle value."}
    tutor = one_point(
        matcher, "When there are outliers.", "When is the median better than the mean?", glossary=glossary
    )
    assert "the middle value" in talk("whats a median", tutor=tutor).text


def test_an_only_point_is_said_once(talk, matcher):
    question = {"ask": "Why does Scrooge change?", "expectations": [PITY], "summary": PITY}
    tutor = Tutor(Curriculum(questions=[question]), matcher)
    assert talk(LOST, LOST, LOST, tutor=tutor).text.count("pity for Tim") == 1
    assert talk(PITY, tutor=tutor).text.count("pity for Tim") == 1


def test_a_label_is_said_in_words(talk, matcher):
    turn = talk("/skip", tutor=one_point(matcher, "Adv: keep all the profit. Disadv: unlimited liability."))
    assert "eep all the profit (an advantage). Unlimited liability (a disadvantage)." in turn.text


def test_a_point_too_short_for_a_hint_starts_at_its_prompt(talk, matcher):
    tutor = one_point(matcher, "Concrete is impermeable.")
    assert asked(talk("/hint", tutor=tutor)) == ("prompt", "it")
    assert talk("/hint", "impermeable", tutor=tutor).covered == ("it",)
