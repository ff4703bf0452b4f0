import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import Curriculum, Tutor
from tutor.authoring.help.generate import BLANK, with_help
from tutor.authoring.help.keyword import main_words
from tutor.authoring.load import load_curriculum
from tutor.curriculum.schema import Question
from tutor.language.words.tokens import STOP_WORDS, tokenize


def holds(text, phrase):
    return bool(tokenize(phrase)) and f" {' '.join(tokenize(phrase))} " in f" {' '.join(tokenize(text))} "


def helped(*claims, ask="Why is that?"):
    return with_help(Question(ask=ask, expectations=claims)).expectations


@pytest.mark.parametrize(
    ("claim", "ask", "answer"),
    [
        ("The price rises.", "What happens to the price of wheat?", "rises"),
        ("Plants take in carbon dioxide.", "What do plants need?", "carbon dioxide"),
        ("Harold's army was tired.", "Why did Harold's army lose?", "tired"),
        ("The nickel is harder.", "Is the nickel harder or softer?", "harder"),
        ("The war ended in 1945.", "When did the war end?", "1945"),
        ("`len(items)` returns an integer.", "What comes back?", "integer"),
    ],
)
def test_the_blank_falls_on_the_point(claim, ask, answer):
    assert helped(claim, ask=ask)[0].prompts[0].answer == (answer,)


@pytest.mark.parametrize(
    "claim",
    [
        "Push factors e.g. drought, crop failure.",
        "They're an antagonistic pair.",
        "We'll see a shadow, i.e. darkness.",
        "The U.S. sent food, fuel etc. to Berlin.",
    ],
)
def test_no_blank_falls_on_an_abbreviation_or_inside_a_contraction(claim):
    words = {word.text for word in main_words(claim)}
    assert words
    assert not {"e.g", "i.e", "U.S", "etc", "re", "ll"} & set(" ".join(words).split())


def test_a_hint_starts_the_sentence_or_shows_its_frame():
    (started,) = helped("The government printed money to pay the strikers.")
    (framed,) = helped("People blamed bad air.", ask="Why fear bad air?")
    assert started.hints[0].ask == "One part of the answer starts “The government printed money …”. How might it go on?"
    assert "“People … bad air.”" in framed.hints[0].ask


def test_a_blank_avoids_a_word_that_an_earlier_part_shows():
    assert helped("Antibodies clump bacteria.", "Cells make antibodies.")[1].prompts[0].answer != ("antibodies",)


def test_help_for_a_point_with_alternatives_shows_none_whole():
    (one,) = helped({"text": "more jobs or higher wages", "also": ["more jobs", "higher wages"], "form": "phrase"})
    assert not any(holds(aid.ask, wording) for aid in one.aids for wording in one.also)


def test_an_authors_help_is_kept():
    (one,) = helped({"text": "Ice is less dense.", "hints": ["Weigh a litre of each?"]})
    assert ([hint.ask for hint in one.hints], bool(one.prompts)) == (["Weigh a litre of each?"], True)


def check_help(expectation):
    hints = [hint.ask for hint in expectation.hints]
    for prompt in expectation.prompts:
        assert prompt.ask.endswith("?")
        assert prompt.ask not in hints
        assert not holds(prompt.ask, prompt.answer[0]), prompt
    assert all(hint.endswith("?") and not holds(hint, expectation.prompts[0].answer[0]) for hint in hints), hints


@pytest.mark.parametrize(
    "claim",
    [
        *("No.", "yes", "A", "it", "42", "-5 °C", "H2O", "?!", "…", "🙂", "光合作用", "Вода кипит.", "الماء يغلي"),
        *("The word is missing.", "missing", "word", "number", "idea", "What is it?", "Dog eats dog.", "a a a a"),
        *("To reuse code.", "(see above)", "{0} %s \\1 [b]", "so", "word " * 1000, "x" * 5000, "first\nsecond"),
    ],
    ids=lambda claim: claim[:20],
)
def test_any_expectation_gets_help_that_keeps_its_answer_back(claim):
    check_help(*helped(claim))


@given(st.text(min_size=1, max_size=60).filter(str.strip))
def test_any_text_does(claim):
    check_help(*helped(claim))


def test_help_only_quotes_its_claim_and_blanks_no_trivial_word():
    for question in load_curriculum("heart").questions:
        for one in helped(*(claim.text for claim in question.expectations), ask=question.ask):
            check_help(one)
            quoted = re.search("“(.*?)”", one.hints[0].ask)[1]
            assert all(piece.strip() in one.text for piece in quoted.split("…"))
            for prompt in one.prompts:
                assert prompt.answer[0].lower() not in STOP_WORDS
                assert f"“{one.text}”" in prompt.ask.replace(BLANK, prompt.answer[0])


def play(matcher, claims, *turns):
    tutor = Tutor(Curriculum(questions=[{"ask": "Why did William win?", "expectations": claims}]), matcher)
    turn, replies = tutor.start(), []
    for text in turns:
        turn = tutor.respond(turn.state, text)
        replies.append(turn.text)
    return "\n".join(replies)


def blanks(*words):
    text = "The cavalry broke the shield wall."
    return [
        {
            "text": text,
            "hints": ["Who rode?"],
            "prompts": [{"ask": text.replace(word, BLANK), "answer": word} for word in words],
        }
    ]


def test_no_blank_falls_on_the_word_just_typed(matcher):
    said = play(matcher, blanks("cavalry", "shield"), "the cavalry were all asleep in bed", "hint", "I don't know")
    assert f"The {BLANK} broke" not in said
    assert f"the {BLANK} wall" in said


def test_no_blank_falls_on_a_word_that_the_last_blank_showed(matcher):
    said = play(matcher, blanks("cavalry", "shield"), "I don't know", "I don't know", "William had a better wall")
    assert f"The {BLANK} broke" in said
    assert f"the {BLANK} wall" not in said


@pytest.mark.parametrize(
    ("claim", "word"),
    [
        ("They frightened the English people.", "frightened"),
        ("The sea cools down more slowly than the land.", "slowly"),
        ("They gave the Normans a safe place during a rebellion.", "safe"),
        ("A metaphor equates two ideas, e.g. the classroom was a zoo.", "equates"),
        ("higher wages", "wages"),
    ],
)
def test_the_blank_is_on_the_point_and_not_on_its_setting_or_example(claim, word):
    [expectation] = helped(claim)
    assert expectation.prompts[0].answer == (word,) and all("…" in hint.ask for hint in expectation.hints)


@pytest.mark.parametrize(
    ("claim", "ask", "never"),
    [
        ("Disadv: unlimited liability.", "Why?", {"Disadv"}),
        ("The substrate no longer fits.", "Why?", {"longer"}),
        ("Water runs off quickly.", "Why?", {"runs", "off", "Water"}),
        ("A metaphor says one thing is another.", "What is a metaphor?", {"metaphor"}),
        ("It teaches self-discipline.", "Why fast?", {"teaches"}),
        ("This needs respiration, which releases heat.", "Why?", {"releases"}),
    ],
)
def test_no_blank_falls_on_a_label_half_a_phrase_or_a_word_that_shows_nothing(claim, ask, never):
    prompts = helped(claim, ask=ask)[0].prompts
    assert all(BLANK in one.ask and one.answer[0] not in never for one in prompts)


@pytest.mark.parametrize("claim", ["Smaller file", "Normans had cavalry.", "Disadv: unlimited liability."])
def test_a_hint_that_would_show_one_word_is_left_out(claim):
    assert helped(claim)[0].hints == ()
