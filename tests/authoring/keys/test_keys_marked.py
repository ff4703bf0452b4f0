"""From a cell to the marks, with a reader that finds nothing, so that all credit is computed. All are model-written."""

import pytest

from tutor.authoring.keys import read_key
from tutor.matching.forms import settle
from tutor.matching.verdict import Label, Verdict


def deaf(text, targets):
    return [Verdict(Label.IRRELEVANT, 0, 0.9) for _ in targets]


def is_full(question, answer):
    need = sum(question.need.values())
    verdicts = settle(question.ask, answer, [one.target for one in question.claims], deaf, need)
    right = [one for one in verdicts[: len(question.expectations)] if one and one.label is Label.CORRECT]
    return len(right) >= (need or len(question.expectations))


@pytest.mark.parametrize(
    ("ask", "cell", "full", "less"),
    [
        ("Name one metal.", "Any one: iron, tin, zinc", "tin; tin or zinc", "wood or tin"),
        (
            "Name two metals.",
            "iron, tin, zinc. Reject brass.",
            "tin, zinc, gold",
            "tin, zinc, wood, clay; tin, zinc, brass",
        ),
        ("Name two gases.", "Two from: methane (CH4), argon, neon", "CH4 and neon", "neon"),
        ("Name two gases.", "Two from: methane, argon, neon", "CH4 and neon", "CH4 and methane"),
        ("Find the sale price.", "80 - 12 = $68. Award 1 mark for 12 seen.", "$68", "$12"),
        ("Find the cost.", "£2.70 (2 marks). Give 1 mark for 270 or 6 x 45.", "£2.70", "£270"),
        ("Find the cost.", "1 mark for 6 x 4\n1 mark for 24", "24", "6"),
        ("Solve 2x + 1 = 7.", "x = 3. Check: 2(3) + 1 = 7", "3", "7"),
        ("Find the energy.", "240 000 J (2.4 x 10^5 J)", "240 kJ", "240 J"),
        ("Find the angle.", "70° because angles in a triangle add to 180°", "70", "180"),
        ("Expand (x + 3)(x - 5).", "x² - 2x - 15 (B2; B1 for 3 correct terms)", "x^2-2x-15", "x^2-15"),
        ("Find the nth term.", "4n - 1, or any equivalent expression", "-1+4n", "4n"),
        ("List the factors of 6.", "1, 2, 3, 6", "6 3 2 1; 1,2,3,6", "1, 2, 3; 1, 2, 3, 4, 6; 1 2 3 4 6"),
        ("Name the two lower chambers.", "L ventricle, R ventricle", "left and right ventricle", "left ventricle"),
        ("Which treaty was it?", "The Treaty of Versailles, 1919", "Versailles", "Treaty of Paris"),
        ("Who found penicillin?", "It was Alexander Fleming. He was lucky.", "Fleming", "Ian Fleming"),
        ("Name two rock types.", "igneous - from magma; sedimentary - in layers", "igneous, sedimentary", "igneous"),
        ("Who led India?", "(Pandit) Jawaharlal Nehru", "Nehru; Jawaharlal Nehru", "Motilal Nehru"),
        ("What three things does fire need?", "heat, fuel, oxygen (air OK)", "air, heat, fuel", "heat, fuel"),
        (
            "Write the word equation.",
            "iron + sulfur → iron sulfide (heat may be written over the arrow)",
            "sulfur + iron -> iron sulfide",
            "iron -> iron sulfide",
        ),
        (
            "Why do we sweat?",
            "sweat evaporates [1]; heat is lost [1]. Accept 'it dries' for the first mark.",
            "it dries, heat is lost",
            "sweat evaporates, it dries",
        ),
        ("What does it do?", "speeds up a reaction / acts as a catalyst", "acts as a catalyst", "a reaction"),
        ("Name the gas CH4.", "methane", "methane", "CH4"),
        ("Give the symbol for cobalt.", "Co", "Co; co; it is Co", "CO; C"),
        ("Give the formula of carbon monoxide.", "CO", "CO; co", "Co"),
        (
            "Describe the test.",
            "lit splint AND squeaky pop [1]",
            "a lit splint, a squeaky pop",
            "squeaky pop; lit splint",
        ),
        ("What is needed?", "CO2 AND water (1)\nlight (1)", "light, water, carbon dioxide", "light, water; CO2, water"),
        ("Name two symptoms.", "Any two: thirst, tiredness, hunger", "thirsty and tired", "thirsty"),
        ("Who proposed it?", "Darwin. Wallace is fine too.", "Darwin; Wallace", "Lamarck"),
        ("Name two.", "red blood cells, white blood cells", "red and white blood cells", "white blood cells"),
        ("Name the colours.", "red, white, blue", "red white blue; red white blue obviously", "red white blue yellow"),
        ("What are the products?", "ethanol (allow alcohol) and water", "alcohol, water", "alcohol, ethanol"),
        ("List them in order.", "1st Mercury, 2nd Venus, 3rd Earth", "mercury venus earth", "venus mercury earth"),
        ("Put them in order.", "0.07, 0.7, 0.77", ".07 .7 .77", ".7 .07 .77"),
        ("Match them.", "1. c 2. a 3. b", "1c 2a 3b; 3-b, 1-c, 2-a", "1a 2b 3c; 1c 2a"),
        ("What is the unit of energy?", "joule", "joules; J", "joule second; joules per kilogram; J/s"),
        ("What is the unit of speed?", "m/s", "metres per second; m/s", "m; m/s2"),
        ("When was the battle?", "1066", "ten sixty six; 14 October 1066", "ten sixty five; 1065 or 1066"),
        ("In what year?", "1905", "nineteen oh five", "nineteen fifty"),
        ("When did it erupt?", "79 AD", "79; AD 79; 79 CE", "79 BC; 97 AD"),
        ("When does it arrive?", "18:40", "6:40pm; 18.40; 1840", "6:40 am; 18:04"),
        ("Simplify the ratio 10:25.", "2:5", "2 : 5; 2 to 5", "5:2; 4:10"),
        ("Divide 23 by 4.", "5 r 3", "5 remainder 3; 5r3", "5; 3 r 5"),
        ("What is the death rate?", "9 per 1,000", "0.9%; 9; 9 deaths per thousand", "9%; 9 per 100"),
        ("What is the rate?", "40 per 100,000", "0.04%; 40", "40 per 1000"),
        ("How many live there?", "approx. 8 million (accept 7-9 million)", "9 million; 7,500,000", "8; 10 million"),
        ("Find the area.", "28.3 m² (accept 9π)", "9pi; 28.27", "28.3 cm2"),
        ("Find the speed.", "60/8 (1) = 7.5 (1) m/s (1)", "7.5 m/s; 27 km/h", "7.5 km/h"),
        ("Work out 1/2 + 2/3.", "M1 for 3/6 + 4/6\nA1 7/6 oe e.g. 1 1/6", "7/6; 1 1/6", "3/5"),
        ("Factorise x² + x - 6.", "(x + 3)(x - 2) oe; B1 for (x ± 3)(x ± 2)", "(x-2)(x+3)", "(x+2)(x-3)"),
        ("How far is x from 3?", "|x - 3|", "abs(3-x); sqrt((x-3)^2)", "x - 3; 3 - x"),
        ("Write the function.", "y = sqrt(x^2)", "y = |x|", "y = x"),
        ("Write an expression.", "sqrt(2gh)", "sqrt(2g)sqrt(h)", "2gh"),
        ("State the formula for kinetic energy.", "KE = ½mv²", "E = 0.5mv^2; KE = mv^2/2", "mv^2"),
        (
            "Write the equation for pressure.",
            "pressure = force / area (allow P = F/A)",
            "force = pressure x area; force divided by area; F = PA",
            "pressure = area / force; weight = force / area; force",
        ),
        ("Which is a bird? A) bat B) emu C) eel", "B (emu)", "b; emu; B) emu", "A; eel"),
        ("True or false: bats are blind.", "False - they can see", "false; false, they can see", "true"),
        ("Write the plural of 'mouse'.", "mice NOT mouses/mices", "mice", "mices"),
        ("Complete: He ___ (not/eat) yet.", "hasn't eaten / has not eaten", "has not eaten", "didn't eat; has eaten"),
    ],
)
def test_full_marks_only_where_due(ask, cell, full, less):
    question = read_key(cell, ask).question(ask)
    assert [one for one in f"{full}; {less}".split("; ") if is_full(question, one)] == full.split("; ")


@pytest.mark.parametrize(
    "cell",
    [
        "**The ice melts.** TODO: add a picture.",
        "The ice melts. (Common misconception: it dissolves.)",
        "Answers will vary. Sample answer: The ice melts. (NGSS MS-PS1-4; DOK 2)",
        "Full credit (2 pts): The ice melts. Partial credit (1 pt): it gets wet.",
        "2 points: The ice melts.\n1 point: Mentions water.\n0 points: Blank.",
        "The student response should indicate that the ice melts.",
        "Rationale: the ice melts. Examiner's report: poorly answered. QWC applies.",
        "The ice melts (WTTE). NE: it changes. BOD for 'it thaws'. Mark points independently.",
        "the ice melts ; A thaws R dissolves",
        "the ice melts ✔ it dissolves ✘",
    ],
)
def test_notes_are_no_part_of_the_answer(cell):
    question = read_key(cell, "What happens?").question("What happens?")
    shown = [*(one.text for one in question.expectations), *filter(None, [question.summary])]
    assert {one.lower().strip(".") for one in shown} == {"the ice melts"}


def test_one_point_of_a_choice_is_not_read_as_another_too():
    def eager(text, targets):
        return [Verdict(Label.CORRECT, 1, 0.99) for _ in targets]

    ask = "Give two reasons to recycle."
    targets = [
        one.target for one in read_key("any two of: saves energy; less waste; saves ore", ask).question(ask).claims
    ]
    verdicts = settle(ask, "it saves energy", targets, eager, 2)
    assert [one.label for one in verdicts] == [Label.CORRECT, Label.IRRELEVANT, Label.IRRELEVANT]


@pytest.mark.parametrize(
    "cell",
    [
        "Award [1] for walls are thin. Award [1] for blood flows fast. [2 max]",
        "(i) walls are thin\n(ii) blood flows fast\n(Any two points) 2×1=2",
        "P1 walls are thin\nP2 blood flows fast\nTreat as neutral: references to size",
        "walls are thin 1\nblood flows fast 1",
        "walls are thin (1m) and blood flows fast (1m)",
        "Key idea: walls are thin. Blood flows fast. Bonus: they are moist. We did this in May.",
        "Walls are thin. For example, some have one cell. Blood flows fast.",
    ],
)
def test_only_the_points_are_expected(cell):
    expectations = read_key(cell, "Why do alveoli work well?").fields["expectations"]
    assert [one["text"].lower().strip(".") for one in expectations] == ["walls are thin", "blood flows fast"]


@pytest.mark.parametrize("cell", ["thin walls - short path - fast diffusion", "thin walls: short path; fast diffusion"])
def test_dashes_and_colons_part_jottings(cell):
    expectations = read_key(cell, "Why do alveoli work well?").fields["expectations"]
    assert [one["text"] for one in expectations] == ["thin walls", "short path", "fast diffusion"]


def test_a_date_stays_in_the_key_if_the_question_asks_for_it():
    [point] = read_key("Alexander Fleming in 1928", "Who found penicillin, and when?").fields["expectations"]
    assert "1928" in point["text"]


@pytest.mark.parametrize(("cell", "answer"), [("carbon monoxide", "CO2"), ("oxygen, heat, fuel", "water")])
def test_another_substance_is_no_synonym_of_a_term(cell, answer):
    def eager(text, targets):
        return [Verdict(Label.CORRECT, 1, 0.99) for _ in targets]

    points = read_key(cell, "Which gas?").question("Which gas?").claims
    verdict, *_ = settle("Which gas?", answer, [point.target for point in points], eager)
    assert verdict.label is Label.IRRELEVANT


def test_the_right_spelling_is_not_taken_for_a_refused_one():
    ask = "Give the plural of child."
    targets = [one.target for one in read_key("children (not childs)", ask).question(ask).claims]
    assert [one.label for one in settle(ask, "children", targets, deaf)] == [Label.CORRECT, Label.IRRELEVANT]
