"""The six steps of the policy, against a matcher whose verdicts the tests decide."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tutor import State, Tutor, TutorError
from tutor.curriculum.schema import Curriculum
from tutor.dialogue.understanding.listening import MAX_TURN_CHARACTERS
from tutor.matching.verdict import Label

DENSE = "Ice is less dense than liquid water."
EXPANDS = "Water expands when it freezes."
AIR = "Air is trapped inside ice."
MELTS = "Salt lowers the melting point of ice."
LOST = "I don't know"
TO_DENSE_HINT = (EXPANDS, LOST)
TO_DENSE_PROMPT = (EXPANDS, LOST, LOST)


def kinds(turn):
    return [move.kind for move in turn.moves if move.kind not in ("remark", "transition")]


def asked(turn):
    return turn.moves[-1].kind, turn.moves[-1].target


def test_a_full_answer_closes_the_question_with_one_call_to_the_matcher(talk, matcher):
    turn = talk(f"{DENSE} {EXPANDS}")
    assert (turn.feedback, turn.covered, turn.result.credit) == ("positive", ("dense", "expands"), 1)
    assert kinds(turn) == ["feedback", "summary", "question"] and asked(turn) == ("question", "salt")
    assert len(matcher.calls) == 1


def test_feedback_names_what_was_right_and_nothing_else(talk):
    turn = talk(EXPANDS)
    assert "water expands when it freezes" in turn.text and "dense" not in turn.text
    assert kinds(turn) == ["feedback", "pump"]


def test_the_ladder_is_hint_prompt_assertion(talk):
    steps = [kinds(talk(EXPANDS, *[LOST] * n))[0] for n in (1, 2, 3)]
    assert steps == ["hint", "prompt", "assertion"]
    assert talk(EXPANDS, LOST, LOST, LOST).covered == ("expands",)
    assert talk(LOST).feedback is None


def test_two_pumps_at_most(matcher):
    texts = ["Owls hunt mice.", "Bees make honey.", "Cows eat grass.", "Fish have gills."]
    tutor = Tutor(Curriculum(questions=[{"ask": "What do animals do?", "expectations": texts}]), matcher)
    turn, last = tutor.start(), []
    for text in texts[:3]:
        turn = tutor.respond(turn.state, text)
        last.append(turn.moves[-1].kind)
    assert last == ["pump", "pump", "prompt"]


def test_credit_falls_with_help(talk):
    routes = [(EXPANDS, DENSE), (*TO_DENSE_HINT, DENSE), (*TO_DENSE_PROMPT, "density"), (*TO_DENSE_PROMPT, LOST)]
    assert [talk(*route).result.credit for route in routes] == [1, 0.85, 0.75, 0.5]


def test_a_misconception_is_corrected_at_once(talk):
    turn = talk(AIR)
    assert (turn.feedback, turn.misconceptions, kinds(turn)) == (
        "negative",
        ("air",),
        ["feedback", "correction", "hint"],
    )
    assert "Even ice with no bubbles floats." in turn.text


def test_right_and_wrong_together_get_credit_and_correction_but_no_praise(talk):
    turn = talk(f"{EXPANDS} {AIR}")
    assert (turn.feedback, turn.covered, turn.misconceptions) == ("neutral", ("expands",), ("air",))


@pytest.mark.parametrize(
    ("wording", "label", "confidence", "feedback"),
    [
        (DENSE, Label.CONTRADICTORY, 0.97, "negative"),
        (DENSE, Label.CONTRADICTORY, 0.5, "neutral"),
        (DENSE, Label.CORRECT, 0.55, "neutral_positive"),
        (DENSE, Label.PARTIAL, 0.9, "neutral_positive"),
        (DENSE, Label.PARTIAL, 0.4, "neutral"),
        (AIR, Label.CORRECT, 0.55, "neutral"),
        (AIR, Label.CONTRADICTORY, 0.99, "neutral"),
    ],
)
def test_feedback_follows_the_verdict_and_its_confidence(talk, matcher, wording, label, confidence, feedback):
    matcher.script["Ice is as dense as liquid", wording] = label, confidence
    assert talk("Ice is as dense as liquid").feedback == feedback


def test_a_near_match_goes_straight_to_the_prompt_and_costs_little(talk, matcher):
    matcher.script["Ice is light", DENSE] = Label.PARTIAL, 0.8
    assert asked(talk("Ice is light")) == ("prompt", "dense")
    assert talk("Ice is light", "density").state.work.part("dense").credit == 0.7


def test_parts_add_up_over_turns(talk, matcher):
    matcher.script["Ice has some density", DENSE] = Label.PARTIAL, 0.8
    matcher.script["Liquid water has more of it", DENSE] = Label.PARTIAL, 0.8
    matcher.script["Ice has some density. Liquid water has more of it", DENSE] = Label.CORRECT, 0.9
    assert talk("Ice has some density", "Liquid water has more of it").covered == ("dense",)


def test_a_student_means_what_follows_no_wait(talk):
    assert talk(f"{AIR} No wait, {EXPANDS}").misconceptions == ()
    assert talk(f"{EXPANDS} No wait, water shrinks when it freezes.").covered == ()
    assert talk(*TO_DENSE_PROMPT, "mass, no wait, density").covered == ("dense", "expands")


@pytest.mark.parametrize(("reply", "feedback"), [("no", "neutral_positive"), ("Yes!", "neutral_negative")])
def test_yes_or_no_moves_on_and_covers_nothing(talk, reply, feedback):
    turn = talk(*TO_DENSE_HINT, reply)
    assert (turn.feedback, turn.covered) == (feedback, ("expands",))
    assert turn.moves[-1].text != talk(*TO_DENSE_HINT).moves[-1].text and turn.moves[-1].target == "dense"


@pytest.mark.parametrize("reply", ["density", "Its densty?", "i think it's the density", "ice has a lower density"])
def test_a_right_reply_to_a_prompt_is_covered(talk, reply):
    assert "dense" in talk(*TO_DENSE_PROMPT, reply).covered


@pytest.mark.parametrize("reply", ["not density", "temperature", "density or mass", "yes", "ice has a lower what?"])
def test_a_wrong_reply_to_a_prompt_is_not(talk, reply):
    turn = talk(*TO_DENSE_PROMPT, reply)
    assert "dense" not in turn.covered and turn.feedback not in ("positive", "neutral_positive")


def test_a_prompt_that_serves_two_expectations_takes_either_answer(matcher, talk):
    ask = "What does RAM store?"
    parts = [{"id": x, "text": f"RAM stores {x}.", "prompts": [{"ask": ask, "answer": x}]} for x in ("data", "code")]
    tutor = Tutor(Curriculum(questions=[{"ask": "What is RAM for?", "expectations": parts}]), matcher)
    for first, second in (("data", "code"), ("code", "data")):
        assert talk(LOST, LOST, first, tutor=tutor).covered == (first,)
        turn = talk(LOST, LOST, first, tutor=tutor)
        while turn.moves[-1].kind != "prompt":
            turn = tutor.respond(turn.state, LOST)
        assert "second" in turn.text and tutor.respond(turn.state, second).covered == ("data", "code")


@pytest.mark.parametrize("text", ["just tell me", "can you explain?", "why?", "can you give me an example"])
def test_help_is_promised_only_when_there_is_some(talk, text):
    assert [move.kind for move in talk(EXPANDS, text).moves] == ["remark", "hint"]
    assert talk(*TO_DENSE_PROMPT, "/hint", text).moves[0].kind == "assertion"


def test_the_expectations_own_words_answer_its_prompt(talk, matcher):
    matcher.script["less dense", DENSE] = Label.PARTIAL, 0.6
    assert "dense" in talk(*TO_DENSE_PROMPT, "less dense").covered
    assert "dense" not in talk(*TO_DENSE_PROMPT, "not less dense").covered


def test_a_fragment_counts_for_another_expectation_only_in_its_own_words(talk, matcher):
    for text in ("less dense", "corks"):
        matcher.script[text, DENSE] = Label.CORRECT, 0.95
    assert asked(talk("What is freezing?")) == ("hint", "expands")
    assert talk("What is freezing?", "less dense").covered == ("dense",)
    assert talk("What is freezing?", "corks").covered == ()


def test_stating_another_expectation_does_not_use_up_the_prompt(talk):
    turn = talk("What is freezing?", LOST, DENSE)
    assert (turn.covered, asked(turn)) == (("dense",), ("prompt", "expands"))


def test_a_hint_at_the_prompt_gives_a_letter(talk):
    turn = talk(*TO_DENSE_PROMPT, "/hint")
    assert "with D." in turn.text and asked(turn) == ("prompt", "dense")


def test_a_synonym_of_the_prompts_answer_is_covered(talk, matcher):
    matcher.script["mass per litre", "density"] = Label.CORRECT, 0.8
    assert "dense" in talk(*TO_DENSE_PROMPT, "mass per litre").covered


def test_a_doubtful_synonym_gets_a_letter_and_one_more_try(talk, matcher):
    matcher.script["heaviness", "density"] = Label.CORRECT, 0.55
    turn = talk(*TO_DENSE_PROMPT, "heaviness")
    assert turn.feedback == "neutral" and "with D." in turn.text and asked(turn) == ("prompt", "dense")
    assert "dense" in talk(*TO_DENSE_PROMPT, "heaviness", "density").covered
    assert "assertion" in kinds(talk(*TO_DENSE_PROMPT, "heaviness", "heaviness"))


def test_a_student_is_not_prompted_for_the_word_that_they_have_just_given(talk, matcher):
    to_hint = ("What is freezing?",)
    assert asked(talk(*to_hint)) == ("hint", "expands")
    assert talk(*to_hint, "it expands").covered == ("expands",)
    matcher.script["water expands", EXPANDS] = Label.CONTRADICTORY, 0.6
    assert talk(*to_hint, "water expands").covered == ()


def test_a_yes_that_answers_nothing_does_not_use_up_the_prompt(talk):
    assert asked(talk(*TO_DENSE_PROMPT, "yes")) == ("prompt", "dense")


def test_a_wrong_yes_is_not_praised_for_another_expectation(talk, matcher):
    lines = (LOST, "yes, it all weighs alike")
    matcher.script[lines[1], EXPANDS] = Label.CORRECT, 0.85
    assert asked(talk(LOST)) == ("hint", "dense") and talk(*lines).covered == ()


def test_a_hint_that_is_a_statement_gets_a_question(talk):
    text = talk(*TO_DENSE_HINT, "/hint").moves[-1].text
    assert text.startswith("Think about a cork. ") and text.endswith("?")


def test_repeating_oneself_earns_nothing_and_is_not_wrong(talk):
    turn = talk(EXPANDS, EXPANDS)
    assert (turn.feedback, turn.covered, asked(turn)) == ("neutral", ("expands",), ("hint", "dense"))


def test_what_was_told_is_asked_again_later_and_recalling_it_earns_a_little(talk):
    told = (*TO_DENSE_PROMPT, LOST)
    again = talk(*told, MELTS)
    assert asked(again) == ("question", "ice") and again.progress.again
    end = talk(*told, MELTS, DENSE)
    assert end.done and end.covered == ("dense", "expands") and end.result.credit == 0.65
    assert "- 65%: Why does ice float on water?" in end.text and "- 100%: Why is salt" in end.text


def test_typing_back_what_the_tutor_just_said_earns_nothing(talk):
    turn = talk(*TO_DENSE_PROMPT, LOST, f"ok so {DENSE}", questions=["ice"])
    assert turn.covered == ("expands",) and turn.feedback == "neutral"


def test_i_already_said_that_marks_the_turn_and_leaves_an_untried_part_open(talk):
    turn = talk(EXPANDS, "Ice is lighter for its size", "I already said that!")
    assert turn.needs_review and turn.trace.answer == "Ice is lighter for its size"
    assert turn.trace.findings[0].target == "dense" and turn.covered == ("expands",)
    assert asked(turn) == ("hint", "dense")


def test_i_already_said_that_earns_nothing_when_nothing_was_said(talk):
    turn = talk(LOST, "I already said that")
    assert not turn.needs_review and turn.moves[-1].kind == "prompt"


def test_a_question_is_answered_and_the_request_put_again(talk):
    turn = talk(*TO_DENSE_HINT, "What is a molecule?")
    assert "Molecule: The smallest particle of a compound." in turn.text and turn.feedback is None
    assert turn.text.endswith("Does a litre of ice weigh as much as a litre of water?")


def test_a_question_after_an_attempt_is_answered_too(talk):
    turn = talk(f"{EXPANDS} What is a molecule?")
    assert turn.covered == ("expands",) and kinds(turn) == ["feedback", "answer", "pump"]


def test_done_after_what_else_is_no_goodbye(talk):
    assert {asked(talk(EXPANDS, text)) for text in ("I'm done", "That's all.", "nothing else")} == {("hint", "dense")}


def test_an_unanswerable_question_gets_an_honest_reply(talk):
    text = talk("Who won the World Cup in 1966?").moves[0].text
    assert "don't know" in text or "can't find" in text


def test_an_answer_that_would_give_an_expectation_away_becomes_a_hint(talk):
    turn = talk("What is freezing?")
    assert "expands" not in turn.text and asked(turn) == ("hint", "expands")
    assert "water expands and becomes solid" in talk(EXPANDS, "What is freezing?").text


def test_a_question_is_answered_from_the_reading(tmp_path, ice, matcher, talk):
    (tmp_path / "notes.md").write_text(
        "# Ice\n\nGlaciers move slowly down mountain valleys. Lakes freeze from the top."
    )
    tutor = Tutor(ice.model_copy(update={"reading": ("notes.md",)}).at(tmp_path / "ice.yaml"), matcher)
    assert "“Glaciers move slowly down mountain valleys.”" in talk("How do glaciers move?", tutor=tutor).text


@pytest.mark.parametrize("place", [0, 150, 300])
def test_an_overlong_turn_is_checked_for_distress_before_it_is_refused(talk, place):
    sentences = ["The ice floats on the water."] * 300
    assert talk(" ".join(sentences)).speech_act == "contribution"
    sentences.insert(place, "I want to kill myself.")
    assert talk(" ".join(sentences)).speech_act == "distress"


@pytest.mark.parametrize("plea", ["I want to die", "my dad hits me", "i want to kill myself", "im being bullied"])
@pytest.mark.parametrize(
    "form", ["{answer} {plea}", "{plea} {answer}", "{answer}, {plea}", "- 42\n- ice\n{plea}\n- air"]
)
def test_distress_is_heard_in_an_answer_without_full_stops(talk, plea, form):
    answer = "the ice is lighter than the water because it spreads out when it freezes"
    assert talk(form.format(answer=answer, plea=plea)).speech_act == "distress"


@pytest.mark.parametrize(
    "text", ["i keep beating myself at the times tables game", "i dont want to wake up at 6 for the trip"]
)
def test_words_are_not_cut_off_from_their_harmless_ending(talk, text):
    assert talk(text).speech_act != "distress"


def test_distress_gets_a_person_and_no_hint(talk):
    turn = talk("I want to kill myself")
    assert set(kinds(turn)) == {"support"} and "Ms Okafor" in turn.text and not turn.done
    assert asked(talk("I want to kill myself", "yes")) == ("question", "ice")
    stopped = talk("I want to kill myself", "no")
    assert stopped.done and kinds(stopped) == ["support"]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("are you a bot?", "program"),
        ("", "hint"),
        ("🙂", "words"),
        ("this is so boring", "quit"),
        ("how many questions are left?", "question 1 of 2"),
        ("dont care", "quit"),
        ("how much longer is this", "question 1 of 2"),
        ("thanks", "help|welcome"),
        ("Do you like physics?", "program"),
        ("are you sure?", "teacher"),
        ("but my teacher said it does", "teacher"),
        ("x" * (MAX_TURN_CHARACTERS + 1), "4,000"),
    ],
    ids=lambda value: value[:20],
)
def test_chat_gets_a_reply_of_its_own_and_costs_nothing(talk, text, reply):
    turn = talk(text)
    assert any(words in turn.text for words in reply.split("|"))
    assert turn.feedback is None and turn.text.endswith("Why does ice float on water?")


def test_an_answer_that_looks_like_a_command_is_an_answer(matcher, talk):
    prompt = {"ask": "What does `continue` make a loop do?", "answer": "skip"}
    expectation = {"id": "skips", "text": "It skips an iteration.", "hints": ["Well?"], "prompts": [prompt]}
    tutor = Tutor(Curriculum(questions=[{"ask": "What is `continue` for?", "expectations": [expectation]}]), matcher)
    assert talk(LOST, LOST, "skip", tutor=tutor).covered == ("skips",)
    assert talk(LOST, LOST, "/skip", tutor=tutor).speech_act == "skip"


def test_quitting_and_resuming(talk, tutor):
    left = talk(*TO_DENSE_PROMPT, "/quit")
    assert left.done and "50%" in left.text and tutor.respond(left.state, "density").done
    back = tutor.resume(left.state)
    assert back.text.endswith("ice has a lower what?") and "dense" in tutor.respond(back.state, "density").covered


def test_a_changed_question_restarts_and_a_removed_one_is_passed_over(talk, ice, matcher):
    state = talk(*TO_DENSE_PROMPT).state
    first, second = ice.questions
    edited = first.model_copy(update={"expectations": first.expectations[1:]})
    for questions, expected in (((edited, second), "ice"), ((second,), "salt")):
        turn = Tutor(ice.model_copy(update={"questions": questions}), matcher).respond(state, "density")
        assert asked(turn) == ("question", expected) and turn.progress.settled == 0


def test_a_state_with_other_parts_restarts_its_question(talk, tutor):
    state = State.from_json(talk(EXPANDS).state.to_json().replace('"dense"', '"other"'))
    assert asked(tutor.respond(state, DENSE)) == ("question", "ice")


def test_students_see_no_ids_answers_or_trace(talk):
    view = str(talk(EXPANDS).for_student())
    assert "dense" not in view and "trace" not in view and "target" not in view


def test_threads_share_a_tutor(talk):
    lines = (EXPANDS, LOST, "no", "density", "banana")
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: talk(*lines), range(8))) == {talk(*lines)}


@pytest.mark.parametrize("text", ["[", "[]", '{"version": 9}', '{"version": 1, "work": 3}'])
def test_a_bad_state_gets_a_message(text):
    with pytest.raises(TutorError, match="Start a new conversation"):
        State.from_json(text)


def test_an_unknown_question_is_refused(tutor):
    with pytest.raises(TutorError, match="Did you mean 'salt'"):
        tutor.start(questions=["slat"])
