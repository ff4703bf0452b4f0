"""Keys as teachers write them, and what each is read as. All are model-written."""

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from tutor.authoring.help.generate import with_help
from tutor.authoring.keys import read_key, without_html
from tutor.errors import TutorError


def read(ask, cell):
    return read_key(cell, ask).question(ask)


def outline(claims):
    return "; ".join(f"{one.form.kind if one.form else 'prose'} {one.text}" for one in claims)


@pytest.mark.parametrize(
    "cell",
    [
        "Any two from:\n• wind\n• tides\n• sunlight\n(2 marks)",
        "Accept any two of the following for 1 mark each: wind, tides, sunlight",
        "Possible answers include: wind, tides, sunlight. (Need 2.)",
        "Two of: wind; tides; sunlight [2]",
        "(any two) wind / tides / sunlight",
        "wind, tides, sunlight - any 2",
        "1 mark per bullet to max 2\n* wind\n* tides\n* sunlight\nCredit any other valid response.",
        "Pick 2 -- wind, tides or sunlight",
        "2 x 1 mark from:\n(a) wind\n(b) tides\n(c) sunlight",
        "Give credit for any two - wind, tides, sunlight, or other sensible suggestion",
        "Needs two of these for full credit: wind | tides | sunlight",
        "2 of the following\nwind\ntides\nsunlight\nOnly mark the first two answers given",
        "Choose from: wind, tides, sunlight, etc. (2 needed)",
        "Students should list 2 of the 3: wind, tides, sunlight",
        "Any two e.g. wind, tides, sunlight",
        "wind, tides, sunlight [any 2]. Not coal/oil.",
        "Two needed. wind; tides; sunlight",
        "wind OR tides OR sunlight (max 2) Ignore nuclear",
        "Any two: wind, tides. Also sunlight.",
        "Any two: wind, tides. Also accept sunlight.",
        "need any two -> wind, tides, sunlight",
        "wind, tides, sunlight... any two will do",
        "They need two out of wind, tides, sunlight",
        "Any two: wind or tides or sunlight",
        "Either two of wind, tides, sunlight",
        "wind, tides, sunlight – 1 mark each for any two",
        "Candidates may refer to: wind; tides; sunlight (any 2)",
        "Max 2. wind / tides / sunlight. Vague answers = 0",
        "<p>Any <b>two</b> from:</p><ul><li>wind</li><li>tides</li><li>sunlight</li></ul>",
    ],
)
def test_ways_to_say_any_two(cell):
    question = read("Which sources of energy never run out?", cell)
    assert (question.need, outline(question.expectations)) == ({"": 2}, "term wind; term tides; term sunlight")


@pytest.mark.parametrize(
    ("ask", "cell", "need", "expected"),
    [
        ("State one precaution.", "Any one: wear goggles; tongs", {"": 1}, "phrase wear goggles; term tongs"),
        ("Name two metals.", "iron, copper, zinc", {"": 2}, "term iron; term copper; term zinc"),
        ("Name the three states.", "solid / liquid / gas", {}, "term solid; term liquid; term gas"),
        ("What are the colours?", "red, green & blue - all required", {}, "term red; term green; term blue"),
        ("Which organelle makes ATP?", "mitochondria / mitochondrion", {}, "term mitochondria"),
        ("Name two seasonings.", "salt and pepper, mustard", {}, "term salt and pepper; term mustard"),
        (
            "Give one advantage and one disadvantage.",
            "Advantages: low cost; no smoke\nDisadvantages: noisy blades; needs wind",
            {"advantages": 1, "disadvantages": 1},
            "phrase low cost; phrase no smoke; phrase noisy blades; phrase needs wind",
        ),
        ("Name them all.", "All of: oak, ash, elm. 1 mark for all three", {}, "term oak; term ash; term elm"),
        ("Name the lungs.", "L & R lungs", {}, "term left lungs; term right lungs"),
        ("List them.", "Must be in order: egg, larva, pupa", {}, "sequence egg, larva, pupa"),
        ("Find v.", "M1 for 100/20, A1 for 5 m/s", {}, "number 5 m/s"),
        ("Find v.", "100/20 = 5 m/s; 1 mark for working, 1 for answer; lose 1 if no units", {}, "number 5 m/s"),
        ("Factorise x² - 9.", "(x + 3)(x - 3) - difference of two squares", {}, "algebra (x + 3)(x - 3)"),
        ("Why?", "Taxes ruined farmers [ref: textbook p88]. Extension: Nero.", {}, "prose Taxes ruined farmers."),
        ("Give the path of food.", "mouth -> gullet -> stomach", {}, "sequence mouth, gullet, stomach"),
        ("Name the stages.", "egg, larva, pupa - order matters", {}, "sequence egg, larva, pupa"),
        ("Order these: 0.3, 1/4, 28%", "1/4 < 28% < 0.3", {}, "sequence 1/4, 28%, 0.3"),
        ("When was the war?", "1939-45", {}, "sequence 1939-45"),
        ("When did it fall?", "9th November 1989", {}, "list 9th November 1989"),
        ("Find the density.", "ρ = m/V (1) = 54/20 (1) = 2.7 g/cm³ (1) Allow ecf.", {}, "number 2.7 g/cm³"),
        ("What is the price?", "15% of 80 = 12, 80 - 12 = £68 (or 80 x 0.85)", {}, "number £68"),
        ("How many buses?", "130 / 48 = 2.7, so she needs 3 buses", {}, "number 3 buses"),
        ("What is the yield?", "75% (12/16 x 100)", {}, "number 75%"),
        ("What current flows?", "I = V/R = 12/4 = 3 A. Units needed for the mark.", {}, "number 3 A"),
        ("How far?", "Distance is speed times time, so 8 x 5 = 40 m. Answer: 40 m", {}, "number 40 m"),
        ("Find the mean and median.", "mean = 15/3 = 5; median = 3", {}, "number mean = 5; number median = 3"),
        ("Solve 3(x - 2) = 2x + 5.", "3x - 6 = 2x + 5 so x = 11", {}, "number x = 11"),
        ("Solve a + b = 5, a - b = 1.", "2a = 6, a = 3\n3 + b = 5 so b = 2", {}, "algebra a = 3, b = 2"),
        ("Expand (x+4)(x-2).", "x² - 2x + 4x - 8 = x² + 2x - 8", {}, "algebra x² + 2x - 8"),
        ("Find the nth term.", "nth term = 3n + 2 oe", {}, "algebra 3n + 2"),
        ("Write any even number.", "2n", {}, "algebra 2n"),
        ("Integrate x.", r"$\frac{x^2}{2} + c$", {}, "algebra x^2/2 + c"),
        ("Balance it.", "2Mg + O₂ → 2MgO (allow multiples)", {}, "reaction 2Mg + O₂ → 2MgO"),
        ("Who proposed it?", "(Charles) Darwin / Wallace", {}, "name Charles Darwin"),
        ("Which mission landed first?", "Apollo 11", {}, "name Apollo 11"),
        ("What is the term?", "onomatopoeia - spelling doesn't matter", {}, "term onomatopoeia"),
        ("What is the past tense of go?", "went", {}, "spelling went"),
        (
            "Why is the rate higher?",
            "M1 particles move faster\nM2 (so) more frequent collisions",
            {},
            "phrase particles move faster; phrase more frequent collisions",
        ),
        (
            "Why do plants wilt?",
            "less water in cells → ↓ turgor pressure ∴ cells go limp w/o it (see p. 17 of booklet)",
            {},
            "phrase less water in cells; phrase less turgor pressure; phrase cells go limp without it",
        ),
        ("Why?", "<p>Ice melts &amp; flows.</p> (See diagram.)", {}, "prose Ice melts and flows."),
    ],
)
def test_the_kind_of_key(ask, cell, need, expected):
    question = read(ask, cell)
    assert (question.need, outline(question.expectations)) == (need, expected)


@pytest.mark.parametrize(
    "cell",
    [
        "Stir it into water. Allow the water to evaporate. The salt must be left behind.",
        "Any one of the bulbs will go out, since the circuit is broken.",
        "Not all metals are magnetic, but iron, nickel and cobalt are.",
        "Terminal 1 and the positive terminal are separated by the gap",
        "The bulb does NOT light because the voltage is 0.",
        "Banks give credit to firms, which accept the risk.",
        "`print(x + 1)`",
        "The Normans defeated the English.",
        "The reaction makes salt and water.",
        "Blood gains oxygen and loses heat",
        "Food contains sugar",
    ],
)
def test_ordinary_sentences_stay_prose(cell):
    assert read_key(cell, "What are the facts?").is_prose


def test_points_keep_their_marks_and_rulings():
    question = read(
        "Explain why alloys are hard.",
        "atoms / ions are different sizes (1) ALLOW particles for atoms\n"
        "(so) layers cannot slide (over each other) (2) dependent on first mark\n"
        "IGNORE references to density\nDO NOT ACCEPT stronger bonds or 'melts'",
    )
    first, second = question.expectations
    assert {"ions are different sizes", "particles are different sizes"} <= set(first.also)
    assert (second.text, second.marks, second.depends_on) == ("layers cannot slide", 2, first.id)
    assert [(one.text, one.label) for one in second.examples] == [("density", "irrelevant")]
    assert outline(question.misconceptions) == "phrase stronger bonds; phrase melts"


@pytest.mark.parametrize(
    ("ask", "cell", "field", "value"),
    [
        ("Find a.", "15/3 = 5 m/s^2 ± 0.1", "tolerance", "0.1"),
        ("Find it.", "42 g (+/- 5%)", "tolerance", "5%"),
        ("Find it.", "12.6 cm (accept 12.5 - 12.7)", "tolerance", "12.5 to 12.7"),
        ("Find 6 × 7. Show your working.", "42", "needs_working", True),
        ("Find 6 × 7.", "6 × 7 = 42", "needs_working", False),
        ("Write 0.5 as a fraction.", "1/2", "written", "fraction"),
    ],
)
def test_what_a_number_may_and_must_be(ask, cell, field, value):
    assert getattr(read(ask, cell).expectations[0].form, field) == value


@pytest.mark.parametrize(
    ("ask", "cell", "secret"),
    [
        ("Solve 3(x - 2) = 2x + 5.", "3x - 6 = 2x + 5\n3x - 2x = 11\nx = 11", "11"),
        ("How far?", "45 min = 0.75 h; d = 32 × 0.75 = 24.0 = 24 km", "24"),
        ("Expand (x+4)(x-2).", "x² - 2x + 4x - 8 = x² + 2x - 8", "x² + 2x - 8"),
        ("Who wrote Emma?", "(Jane) Austen", "Austen"),
        ("Give them in order.", "egg, larva, pupa", "larva"),
    ],
)
def test_help_never_shows_the_result(ask, cell, secret):
    aids = with_help(read(ask, cell)).expectations[0].aids
    assert len(aids) == 2
    assert [aid.ask for aid in aids if secret in aid.ask] == []


def test_tags_stay_where_they_are_the_subject_and_text_is_composed():
    assert without_html("<p>...</p>", "Which HTML tag makes a paragraph?") == "<p>...</p>"
    assert without_html("cafe\u0301&nbsp;if a<b and b>c") == "café if a<b and b>c"


PIECES = [
    *"()[]/,;.:=→↑+-•\n\"'",
    " ",
    " / ",
    "(1)",
    "any 2 from",
    "ALLOW ",
    "NOT ",
    "max 3",
    "1) ",
    "2) ",
    "x",
    "12",
    "Ice",
    " or ",
]


@seed(0)
@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(["", "Name two.", "In order?", "Who?"])
)
def test_any_cell_is_read_or_refused_in_words(cell, ask):
    try:
        question = with_help(read(ask, cell))
    except TutorError:
        assert not any(map(str.isalnum, cell))
    else:
        assert all(one.hints and one.prompts for one in question.expectations)


def test_a_sentence_after_jottings_is_part_of_the_answer():
    last = "This makes them more stable and harder to knock over"
    question = read("Why do rugby players crouch?", f"Lower centre of gravity + wider base of support. {last}.")
    assert question.expectations[-1].text == last
    assert question.summary == f"Lower centre of gravity and wider base of support. {last}."


@pytest.mark.parametrize(
    ("note", "refused"),
    [("NOT because we are closer to the Sun!", "we are closer to the Sun"), ("NOT because of distance.", "distance")],
)
def test_a_refused_answer_can_be_quoted_by_itself(note, refused):
    question = read("Why do we have seasons?", f"The Earth's axis is tilted. {note}")
    assert [one.text for one in question.misconceptions] == [refused]


@pytest.mark.parametrize(
    ("ask", "cell", "expected"),
    [
        ("Name the three types of rock.", "Igneous. Sedimentary. Metamorphic.", "Igneous; Sedimentary; Metamorphic"),
        ("Give two uses.", "Any two. Making cement. Making glass. Paving.", "Making cement; Making glass; Paving"),
        ("Name two gases.", "Neon, argon. Xenon and radon also count. Any two.", "Neon; argon; Xenon; radon"),
        ("What happens to price if supply falls?", "S↓ → shortage → P↑", "shortage; price goes up"),
        ("Why does it slow?", "temp ↓ → fewer collisions", "temperature goes down; fewer collisions"),
        ("Why does a fall in temperature slow it?", "temp ↓ → fewer collisions", "fewer collisions"),
        ("What is diffusion?", "mvmt from high → low conc.", "movement from high to low concentration"),
        ("What does amylase do?", "starch → sugar", "starch turned into sugar"),
        ("How does it form?", "bank erodes >> neck narrows", "bank erodes; neck narrows"),
        ("What does ozone do?", "absorbs UV > protects life", "absorbs UV; protects life"),
        ("Why wilt?", "water loss > uptake → cells shrink", "water loss is greater than uptake; cells shrink"),
        ("Why is it used?", "gd conductor, v. ductile, cheap", "good conductor; very ductile; cheap"),
        ("Compare them.", "mass = amt of matter; weight = a force", "mass is amount of matter; weight is a force"),
        ("Why seasons?", "Earth's axis is tilted (23.5°) NOT distance", "Earth's axis is tilted (23.5°)."),
        ("Describe the test.", "lit splint AND squeaky pop", "lit splint; squeaky pop"),
        ("Which gate is it?", "AND gate", "AND gate"),
    ],
)
def test_the_points_of_a_key_in_note_form(ask, cell, expected):
    assert "; ".join(one.text for one in read(ask, cell).expectations) == expected


def test_a_heading_with_a_mark_starts_a_group():
    cell = "Physical (1): rain, snowmelt. Human (1): deforestation, urbanisation."
    assert read("Give one physical and one human cause.", cell).need == {"physical": 1, "human": 1}


def test_words_in_brackets_are_optional_in_prose_and_a_formula_is_not():
    assert read("Why?", "Ice is less dense (it has gaps).").expectations[0].also == ("Ice is less dense.",)
    assert not read("Why?", "Each term has a factor (x + 1).").expectations[0].also


def test_a_long_chain_of_jottings_is_summed_up_as_numbered_steps():
    question = read("Why do we shiver?", "muscles contract → more respiration → releases heat")
    assert question.summary == "(1) muscles contract, (2) more respiration, (3) releases heat."
