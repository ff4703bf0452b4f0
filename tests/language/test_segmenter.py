import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import TutorError, segment
from tutor.language.syntax.parsing.parser import MAX_CHARACTERS
from tutor.language.syntax.parsing.reading import read, read_ahead
from tutor.language.syntax.phrases import MAX_VARIANTS

LINES = [line for line in Path(__file__).with_name("sentences.txt").read_text().splitlines() if line[0] != "#"]


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def parts(text, **context):
    return [(claim.link, claim.verb, claim.subject, claim.object) for claim in segment(text, **context)]


def fits(wanted, claim):
    subject, verb, object_ = map(words, wanted.split(" / "))
    return (
        subject <= words(claim.subject)
        and (verb <= words(claim.verb) if verb else not claim.verb)
        and object_ <= words(f"{claim.verb} {claim.object}")
        and claim.negated == wanted.startswith("!")
    )


def test_table_1_first_row():
    assert parts("RAM stores the instructions to your programs.") == [
        ("", "stores", "RAM", "the instructions to your programs")
    ]


def test_table_1_second_row():
    assert parts(
        "If the new motherboard uses the same type of RAM, you can just take the SIMMs out of your old motherboard "
        "and install them in your new motherboard."
    ) == [
        ("if", "uses", "the new motherboard", "the same type of RAM"),
        ("", "can just take out of your old motherboard", "you", "the SIMMs"),
        ("and", "install in your new motherboard", "you", "the SIMMs"),
    ]


@pytest.mark.parametrize(
    "line", [pytest.param(line[2:], marks=pytest.mark.xfail(strict=True)) if line[0] == "?" else line for line in LINES]
)
def test_sentences(line):
    said, wanted = line.split(" => ")
    question, _, text = said.rpartition(" | ")
    claims = segment(text, question)
    assert len(claims) == len(wanted.split("; "))
    assert all(any(fits(one, claim) for claim in claims) for one in wanted.split("; "))


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Wind and water erode rock.", "Wind erodes rock. Water erodes rock."),
        ("Iron and tin are metals.", "Iron is one of the metals. Tin is one of the metals."),
        ("The letters were not written by Austen.", "Austen did not write the letters."),
        ("Seeds can be carried by birds.", "Birds can carry seeds."),
        ("The data is lost.", "The data is lost."),
        ("In winter, bears can't find food.", "Bears cannot find food in winter."),
        ("The food that we eat contains energy.", "We eat the food. The food contains energy."),
        ("the acid doesnt get used up", "The acid does not get used up."),
        (
            "The heart pumps blood to the lungs and the body",
            "The heart pumps blood to the lungs. The heart pumps blood to the body.",
        ),
        ("Yes, foil is a metal", "Yes. Foil is a metal."),
        ("um i think its hot lol", "It is hot."),
        ("bulb a is in a path of its own", "Bulb a is in a path of its own."),
    ],
)
def test_each_claim_is_a_sentence(text, sentences):
    assert " ".join(claim.text for claim in segment(text)) == sentences


@pytest.mark.parametrize(
    "text",
    [
        "Some people think the sun orbits the earth.",
        "I do not think that plastic conducts.",
        "It is not because the sun is closer.",
        "Inflation is when prices rise.",
        "There is no gap between terminal 4 and the positive terminal.",
        "Bulb A and bulb C are in the same path.",
    ],
)
def test_what_is_not_claimed_alone_is_not_split_off(text):
    assert [claim.text for claim in segment(text)] == [text]


def test_links_tell_causes_and_alternatives():
    assert [claim.link for claim in segment("Ice floats because water is denser, so fish survive.")] == [
        "",
        "because",
        "so",
    ]
    assert [claim.link for claim in segment("It is either hot or cold.")] == ["or", "or"]


def test_a_teachers_symbols_are_not_chat():
    assert read("Take radius r and then u", chat=False).text == "Take radius r and then u"


def test_texts_read_together_are_kept_apart():
    texts = ["tin is soft wax is softer", "", "A fan cools the chip."]
    read_ahead(texts)
    assert [[claim.subject for claim in segment(text)] for text in texts] == [["tin", "wax"], [], ["A fan"]]


def test_conjunctions_do_not_multiply_without_bound():
    nouns = "cats, dogs, birds, frogs, mice, rats, bats and ants"
    claims = segment(f"{nouns} chase, bite and eat {nouns} near {nouns}.")
    assert len(claims) <= 3 * MAX_VARIANTS
    assert words(nouns) - {"and"} <= words(" ".join(claim.text for claim in claims))


@pytest.mark.parametrize("unit", ["the cell of ", "it grows and ", "that says ", "(", "x"])
def test_a_long_turn_is_read(unit):
    assert segment("Cells " + unit * (1500 // len(unit)))


def test_a_long_run_of_signs_is_cut_short():
    assert read("Ice floats " + "(" * 10_000).text == "Ice floats " + "(" * 20


def test_a_text_over_the_limit_is_refused():
    with pytest.raises(TutorError, match="limit"):
        segment("a" * (MAX_CHARACTERS + 1))


def test_threads_get_the_same_claims():
    texts = [f"The pump moves {n} litres and it stops." for n in range(16)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(segment, texts))
    assert [claims[0].object for claims in found] == [f"{n} litres" for n in range(16)]


CONTENT = ["heart", "pumps", "blood", "stores", "oxygen", "valves", "thick", "carried", "quickly", "Mars", "12"]
GRAMMAR = "the a it they its is was does not n't 's and or but nor if because that which by to of no , . ( ) - ?"


@given(st.lists(st.sampled_from(CONTENT + GRAMMAR.split()), max_size=25))
def test_no_content_word_is_lost(tokens):
    said = " ".join(claim.text for claim in segment(" ".join(tokens), "What does the lung do?")).lower()
    assert all(word.lower()[:4] in said for word in tokens if word in CONTENT)


@given(st.text(st.characters()))
def test_any_text_with_a_word_gives_a_claim(text):
    assert segment(text, text, [text]) or not any(map(str.isalnum, text))
