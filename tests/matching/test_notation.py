import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.language.quantities.formulas import find_formulas
from tutor.matching.forms.sentences.notation import wrong_notation
from tutor.matching.registry import make_matcher
from tutor.matching.verdict import Example, Label, Target

PRICE = ("By how much did the price fall?", "The price fell by 50%.")
LASER = ("What is the power of the laser?", "The power is 5 mW.")
RANGE = ("What is the solution?", "The solution is x > 3.")
SLOPE = ("What is the derivative of x^2 + 3x?", "The derivative is 2x + 3.")
OHM = ("What is Ohm's law?", "V = IR")
SEARCH = ("How long does a binary search take?", "It takes O(log n).")
POINT = ("Where is the point?", "The point is at (2, 5).")
ENGINE = ("Which language is the engine written in?", "The engine is written in C++.")
CARRIER = ("What genotype does a carrier have?", "A carrier has the genotype Aa.")
ACID = ("Which acid is in a car battery?", "The acid is H2SO4.")
STRAND = ("What does the enzyme do?", "The enzyme builds a new DNA strand.")
BULB = ("Which bulb stays lit?", "Bulb A stays lit.")


def label(item, answer, examples=()):
    question, reference = item
    return make_matcher().judge(question, answer, [Target((reference,), examples)])[0].label


@pytest.mark.parametrize(
    ("item", "right", "wrong"),
    [
        (PRICE, ["50%", "by half"], ["$50"]),
        (LASER, ["5 mW", "5 mw", "0.005 W"], ["5 MW", "The power is 5 MW."]),
        (RANGE, ["x>3", "3 < x", "x is greater than 3"], ["x < 3", "x >= 3", "x is less than 3", "3"]),
        (SLOPE, ["2x+3", "3 + 2x"], ["2x - 3", "3x + 2", "2x"]),
        (OHM, ["v = i * r", "RI = V"], ["V = I / R", "V = I + R"]),
        (SEARCH, ["o(log n)"], ["O(n)", "O(n log n)"]),
        (POINT, ["(2,5)"], ["(5, 2)", "(2, -5)"]),
        (ENGINE, ["c++"], ["C", "C#"]),
        (CARRIER, ["Aa", "aA"], ["aa", "AA", "A carrier has the genotype aa."]),
        (ACID, ["h2so4"], ["HSO4", "H2SO3"]),
        (STRAND, ["it builds a new dna strand"], ["it builds a new rna strand"]),
        (BULB, ["bulb a"], ["Bulb C stays lit."]),
    ],
)
def test_every_sign_counts(item, right, wrong):
    assert [answer for answer in right + wrong if label(item, answer) == Label.CORRECT] == right


@pytest.mark.parametrize(
    ("answer", "reference"),
    [
        ("current rises with voltage, since I = V/R", "A higher voltage drives more current through, as V = IR."),
        ("2x + 3", "y = 2x + 3"),
        ("n times n", "O(n^2)"),
        ("h20", "It is H2O."),
        ("the US", "The USA won."),
        ("it can hold data", "A LAN holds data."),
        ("the bulb I think", "Bulb A stays lit."),
        ("5 MM", "It is 5 mm wide."),
        ("2 times a day", "Two times a day."),
        ("it is more than a bit bigger", "A > B"),
        ("A", "A > B"),
        ("yes", "Yes - a gas."),
        ("1,000", "One thousand (1,000)"),
        ("2, 5", "(2, 5)"),
        ("v = 10/2 = 5 m/s", "v = d/t = 5 m/s"),
        ("c = 3e8 m/s", "c = 3 × 10^8 m/s"),
        ("H₂O", "H2O"),
        ("CO2", "CO₂"),
        ("CO 2", "CO2"),
        ("Ca+2", "Ca2+"),
        ("It takes in carbon dioxide and gives out O2", "It takes in CO2."),
        ("alternating current, not DC", "Mains is AC."),
    ],
)
def test_other_differences_are_left_to_the_model(answer, reference):
    assert wrong_notation("What do you know?", answer, reference) == ""


@pytest.mark.parametrize(
    ("reference", "same", "different"),
    [
        ("F = ma", ["F = m x a", "F = m(a)"], ["F = m x v"]),
        ("E = mc^2", ["E = mc2", "E=mc**2", "E = mc squared"], ["E = mc cubed", "E = mc"]),
        ("x >= 3", ["x => 3", "x >= 3.0"], ["I divided by 2 and got x > 3"]),
        ("2(x+3)", ["2(3+x)"], ["3(x+2)", "2(x-3)"]),
        ("y = 3x", ["f(x) = 3x"], ["y = 2x"]),
        ("O(log n)", ["O(log(n))", "O(log2 n)", "O(lg n)"], ["O(n*log(n))"]),
        ("2H2 + O2", ["2 H2 + O2"], ["H2 + O2"]),
        ("H2O", ["H₂O"], ["H₂O₂"]),
    ],
)
def test_notation_as_students_type_it(reference, same, different):
    assert [answer for answer in same + different if not wrong_notation("What?", answer, reference)] == same


@pytest.mark.parametrize("text", ["I/O and/or x-rays", "3/4 of 12 = 9", "x = 3", "5 m/s", "the cell(s)", "CPU + RAM"])
def test_words_and_quantities_are_no_formulas(text):
    assert find_formulas(text) == ()


def test_a_teacher_can_grade_answers_that_differ_only_in_case():
    examples = (Example("Aa", Label.CORRECT), Example("AA", Label.IRRELEVANT))
    assert [label(CARRIER, answer, examples) for answer in ("Aa", "AA")] == [Label.CORRECT, Label.IRRELEVANT]


@given(st.text("xyO23 +-*/^=<>!(),.²#", max_size=40))
def test_nothing_conflicts_with_itself(text):
    assert wrong_notation("What is it?", text, text) == ""
