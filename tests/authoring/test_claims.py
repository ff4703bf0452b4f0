import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.authoring.claims.overlap import is_given
from tutor.authoring.claims.split import split_claims
from tutor.language.words.tokens import tokenize

SPLITS = {
    "Labour became scarce, so wages rose and rents fell.": "Labour became scarce. | Wages rose. | Rents fell.",
    "The ring does not stick because it is not iron.": "The ring does not stick. | It is not iron.",
    "If the key is held, it is iron; if the key falls, it is brass.": (
        "If the key is held, it is iron. | If the key falls, it is brass."
    ),
    "X. The balance tips, which means the ball is heavy.": "The balance tips. | The ball is heavy.",
    "40 metres. The drop is 40 metres. [The map shows it.]": "The drop is 40 metres. | The map shows it.",
    "It breaks down dead wood and absorbs the nutrients.": "It breaks down dead wood. | It absorbs the nutrients.",
    "Chlorophyll absorbs red light but reflects green light.": (
        "Chlorophyll absorbs red light. | Chlorophyll reflects green light."
    ),
    "No, string is an insulator.": "String is an insulator.",
    "Lemons contain vitamin C. The vitamin stops scurvy.": "Lemons contain vitamin C. | The vitamin stops scurvy.",
    "Loans cost more. However, this reduces spending.": "Loans cost more. | This reduces spending.",
    "Ice floats, so only the top of the pond freezes.": "Ice floats. | Only the top of the pond freezes.",
    "Ice is cold, so it doesn’t melt. It’s hard.": "Ice is cold. | It doesn’t melt. | It’s hard.",
    "• Ice is cold • Steam is hot": "Ice is cold. | Steam is hot.",
    "Three things:\n- a duty of care\n2. a breach\n• damage": "A duty of care. | A breach. | Damage.",
    "You must never:\n- use water\n- move the pan": "You must never: use water. | You must never: move the pan.",
    "The treaty took land from\nGermany.": "The treaty took land from Germany.",
}
SINGLE = [
    "If the motor runs, the object is a conductor.",
    "Waves transfer energy but not matter.",
    "The rock is hard and shiny.",
    "Small parties get lots of votes but few seats, and votes in safe seats are wasted.",
    "Deserts get much sun but little rain and plants are rare.",
    "Water expands when it freezes.",
    "Terminal 1 and the positive terminal are not connected.",
    "A car is made of iron or steel.",
    "The CPU fetches and decodes instructions.",
    "The bulbs that do not burn out continue to shine.",
    "The gap is so wide that no spark can cross.",
    "Ice floats not because it holds air.",
    "The bulb lights if the switch is closed and the battery is charged.",
    "The area depends on the radius r.",
    "Dry soil heats more quickly and cools more quickly than water.",
    "The graph shows that soil heats and cools quickly.",
    "Beetles grow faster when it is warm.",
    "Aristotle believed that the Earth is still and the Sun goes round it.",
    "It is a myth that heavy things fall faster and light things fall slower.",
    "Either the Moon is up and the sky is clear, or you cannot see it.",
    "The steel attracts the needle, so it turns.",
    "Jobs vanish, often because an industry has declined.",
    "Add water to dissolve the salt and filter out the sand.",
    "Turn the second fraction upside down and multiply.",
    "Water rises and it falls, " * 30 + "and so on.",
    "E. coli causes illness.",
    "J. K. Rowling wrote the book.",
    "The U.S. joined the war.",
    "pH measures acidity.",
    "If the wire is cut, the motor will stop and the bulb goes out.",
    "In summer the sun is higher and the days are longer.",
    "Without insulin, glucose builds up, so the blood thickens.",
    "People thought the Earth was flat, so ships fell off the edge.",
    "The bulb would break, so the circuit is open.",
    "Plants take in water and minerals dissolved in it.",
    "Light travels faster than sound and arrives first.",
    "Worms break down leaves, which adds nutrients.",
    "The law (it was unfair, so people fought it) was repealed.",
    "It was settled in Marbury v. Madison.",
    "Plants absorb oxygen and release carbon dioxide at night.",
    "Some snakes lay eggs and guard them.",
    "They must face one way, or they push against each other and no current flows.",
    "No.",
    "光合作用。",
]


@pytest.mark.parametrize(("answer", "claims"), SPLITS.items())
def test_an_answer_is_cut_where_both_sides_are_asserted(answer, claims):
    assert " | ".join(split_claims(answer, "X or Y? Explain.")) == claims


@pytest.mark.parametrize("answer", SINGLE, ids=lambda answer: answer[:40])
def test_a_sentence_that_cannot_safely_be_cut_stays_whole(answer):
    assert split_claims(answer, "Explain.") == [answer]


WORDS = ["and", "so", "if", "because", "it", "they", "this", "not", "water", "rises,", "falls;", "is", "cold.", "A"]


@given(st.lists(st.sampled_from(WORDS), min_size=1).map(" ".join))
def test_every_claim_is_the_teachers_words_in_their_order(answer):
    for claim in split_claims(answer, "Why does ice float?"):
        words = iter(tokenize(answer))
        assert all(word in words for word in tokenize(claim))


@given(st.text(min_size=1).filter(str.strip))
def test_any_answer_gives_a_claim(answer):
    claims = split_claims(answer, "Why does ice float?")
    assert claims
    assert all(claim.strip() for claim in claims)


@pytest.mark.parametrize(
    ("claim", "question", "given"),
    [
        ("Ice floats on water.", "Why does ice float on water?", True),
        ("The root grows first.", "When a seed germinates, why does the root grow first?", True),
        ("Copper is a metal.", "Copper is a metal. What follows?", True),
        ("Ice does not float.", "Why does ice float?", False),
        ("Ice floats.", "Does ice float?", False),
        ("The nickel is harder.", "Is the nickel harder, or the penny?", False),
        ("Black heats faster.", "Amber predicts that black heats faster. Is she right?", False),
        ("Heat causes friction.", "Why does friction cause heat?", False),
    ],
)
def test_what_a_question_takes_for_granted(claim, question, given):
    assert is_given(claim, question) is given


@pytest.mark.parametrize(
    ("answer", "count"),
    [
        ("Tarmac absorbs heat; waste heat from cars; fewer trees to give shade", 3),
        ("Increases blood flow, makes muscles flexible, prepares you mentally", 3),
        ("Plants in the shade, which get little light, grow more slowly", 1),
    ],
)
def test_a_list_of_notes_is_cut_into_its_points(answer, count):
    assert len(split_claims(answer, "Why?")) == count
