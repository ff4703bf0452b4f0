import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.authoring.help.generate import BLANK, make_hint, make_prompt
from tutor.authoring.load import load_curriculum
from tutor.curriculum.load import bundled_names
from tutor.lsa.words import tokenize


def holds(text, phrase):
    return bool(tokenize(phrase)) and f" {' '.join(tokenize(phrase))} " in f" {' '.join(tokenize(text))} "


@pytest.mark.parametrize(
    ("claim", "question", "ask", "answers"),
    [
        ("Insulin lowers blood sugar.", "What is insulin for?", "What does insulin lower?", ["blood sugar"]),
        ("Austria issued an ultimatum.", "Why war?", "What did Austria issue?", ["ultimatum"]),
        ("String is an insulator.", "Why no light?", "String is an ____. Which word is missing?", ["insulator"]),
        (
            "There is no gap in the wire.",
            "Why?",
            'There is no ____ in the wire. Which word, starting with "g", is missing?',
            ["gap"],
        ),
        (
            "If the string is shorter, the pitch is higher.",
            "",
            "If the string is shorter, the pitch is ____. Which word is missing?",
            ["higher"],
        ),
        (
            "Light travels at 300,000 km/s.",
            "How fast is light?",
            "Light travels at ____ km/s. Which number is missing?",
            ["300,000"],
        ),
        ("x = 2", "Solve it.", "x = ____. Which number is missing?", ["2"]),
        (
            "The fire gives off heat (energy).",
            "Why?",
            'The fire gives off ____. Which word, starting with "h", is missing?',
            ["heat", "energy"],
        ),
        (
            "Evaporation.",
            "Why do puddles dry?",
            'The word that I am after starts with "E". What is it?',
            ["Evaporation"],
        ),
        ("1945", "When did it end?", "I am after a number. What is it?", ["1945"]),
    ],
)
def test_prompts(claim, question, ask, answers):
    prompt = make_prompt(claim, question)
    assert (prompt.ask, list(prompt.answer)) == (ask, answers)


def test_the_prompt_asks_for_what_the_question_does_not_give():
    claim = "The liver makes bile."
    assert make_prompt(claim, "What does the liver make?").answer == ("bile",)
    assert make_prompt(claim, "Which organ makes bile?").answer == ("liver",)


@pytest.mark.parametrize(
    ("claim", "hint"),
    [
        ("Ice is less dense than liquid water.", "How would you compare ice with liquid water?"),
        (
            "If the string is shorter, the pitch will be higher.",
            "What will happen to the pitch if the string is shorter?",
        ),
        ("Henry VIII wanted a male heir.", "What did Henry VIII want?"),
        ("Fabric A has a finer texture.", "Think about the texture. What can you say about fabric A?"),
        ("Both solutions are saturated.", "What can you say about both solutions?"),
    ],
)
def test_hints_name_the_given_part(claim, hint):
    assert make_hint(claim, "Explain.") == hint


def test_a_hint_starts_from_the_questions_topic():
    assert make_hint("RAM stores the running programs.", "What is RAM for?") == "What does RAM do?"


@pytest.mark.parametrize(
    ("claim", "question", "answer"),
    [
        ("The calcite crystals are shaped like needles.", "Describe the crystals.", "needles"),
        ("Fizzing indicates a gas.", "Amy saw a gas come off. What does fizzing show?", "gas"),
        ("In a series circuit the light is dim.", "Why?", "dim"),
        ("Ice is less dense than water.", "Why does ice float?", "dense"),
        ("The bulb will light.", "Kate has a light bulb. What will happen?", "light"),
        ("The price will also be the same.", "Will the price be the same?", "same"),
        ("Topaz is the hardest of the 4 minerals.", "How hard is topaz?", "hardest"),
        ("The urea is removed by the kidneys.", "What happens to urea?", "kidneys"),
        ("The green sheet is the darkest color.", "Which sheet is best, the green or the white?", "darkest"),
        ("O(n^2).", "How slow is it?", "O(n^2)"),
        ("The chemicals run out.", "Why does a battery go flat?", "run out"),
    ],
)
def test_the_blank_falls_on_the_point(claim, question, answer):
    assert make_prompt(claim, question).answer == (answer,)


@pytest.mark.parametrize(
    ("claim", "nonsense"),
    [
        ("The vibrating air made the plastic wrap vibrate.", "wrap vibrate?"),
        ("Flick the ruler so that it vibrates.", "that it"),
        ("Glucose helps the gut absorb sodium.", "Glucose"),
        ("The more blocks it carries, the less distance the truck travels.", "the truck do"),
        ("Paragraphs group related ideas together.", "paragraphs group"),
        ("The state spends more than it collects in taxes.", "with it"),
        ("Only one circuit can be complete at a time.", "a time"),
        ("Oxidation occurs at the anode.", "oxidation do"),
    ],
)
def test_a_hint_is_not_built_on_a_misreading(claim, nonsense):
    assert nonsense not in make_hint(claim, "Explain.")


def test_a_hint_adds_something_to_the_question():
    question = "What does bile do?"
    assert make_hint("Bile emulsifies fats.", question) == "Think about fats. What does bile do?"
    assert make_hint("Bile emulsifies.", question) != question


def test_a_name_keeps_its_capital():
    assert make_hint("Greta should keep the beetles warm.", "Greta has beetles. Any advice?") == "What should Greta do?"


def test_a_sibling_gets_another_hint():
    first = make_hint("The mixture is clear.", "Why?")
    second = make_hint("The mixture is saturated.", "Why?", used=[first])
    assert second != first
    assert "the mixture" in second


def check_help(claim, question="Why is that?"):
    prompt, hint = make_prompt(claim, question), make_hint(claim, question)
    assert prompt.ask.endswith("?")
    assert hint.endswith("?")
    assert hint != prompt.ask
    for answer in prompt.answer:
        assert not holds(prompt.ask, answer), prompt
        assert not holds(hint, answer), hint
    return prompt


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
    check_help(claim)


@given(st.text(min_size=1, max_size=60).filter(str.strip))
def test_any_text_does(claim):
    check_help(claim)


@pytest.mark.parametrize("name", bundled_names())
def test_a_gap_and_its_short_answer_make_up_the_claim(name):
    for question in load_curriculum(name).questions:
        for expectation in question.expectations:
            prompt = check_help(expectation.text, question.ask)
            assert len(prompt.answer[0].split()) <= 3
            if BLANK in prompt.ask:
                filled = re.sub(r" (Which word|Which number|Can you fill).*", "", prompt.ask).replace(
                    BLANK, prompt.answer[0]
                )
                assert tokenize(filled) == tokenize(expectation.text)
