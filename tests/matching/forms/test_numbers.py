import time

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from tutor.matching.verdict import Label, Written

MOLES = "How many moles are in 88 g of carbon dioxide (Mr 44)?"
TRAIN = "A train covers 150 km in 2 hours. What is its speed?"


@pytest.mark.parametrize(
    ("question", "key", "form", "labels"),
    [
        (
            MOLES,
            "2 mol",
            {"working": ("n = m/Mr = 88/44",)},
            {
                "right": "88/44 = 2 | 2 | two moles | n = 88 ÷ 44 = 2.0 mol | 2000 mmol | 2 because 88/44"
                " | 2 (88/44) | Answer - 2"
                " | it's 3, no wait, 2 | 44 x 2 = 88 so 2 mol | 44x2=88 so 2 | 2 mol of CO2 in 88 g",
                "wrong": "44/88 = 0.5 | -2 | 20 | 88 x 44 = 3872 mol | 2.4",
                "partly": "88/44 | 2 g",
                "nothing": "2 or 3 | 1, 2, 3 | you divide them | not 2 | 2 so the answer is 4",
            },
        ),
        (
            TRAIN,
            "75 km/h",
            {},
            {
                "right": "75kph | 20.8 m/s | 46.6 mph | 75 kilometres per hour | 150 km / 2 h = 75 km/h"
                " | 75 km/h, or 20.8 m/s"
                " | in 1 hour it goes 75 km so 75 km/h | 1.25 km/min | 75 km/h (150/2)",
                "wrong": "300 km/h | 76 km/h | 80 | 74.6",
                "partly": "75 m/s | 75 km",
            },
        ),
        (
            "Share 20 litres among three.",
            "6.67",
            {"working": ("20/3",)},
            {
                "right": "6.7 | 6.666 | 6.66 | 6 2/3 | 6⅔ | 6,67",
                "wrong": "7 | 6.6 | 6.8",
            },
        ),
        (
            "What is the charge?",
            "1.6 × 10⁻¹⁹ C",
            {},
            {
                "right": "1.6e-19 | 1.6x10^-19 C | 1.602 * 10^(-19) coulombs",
                "wrong": "1.6 x 10^19 | 1.6e-18 | 0",
            },
        ),
        (
            "What is the total cost?",
            "£1,240.50",
            {},
            {
                "right": "1240.5 | £1240.50 | 1 240.50 pounds | £1,241",
                "wrong": "£1200 | £124.05 | 1250",
            },
        ),
        ("In which year was the battle?", "1066", {}, {"right": "1066 | in 1066 AD", "wrong": "1067 | 1100 | 1070"}),
        ("What is g?", "9.8 m/s²", {"tolerance": "0.2"}, {"right": "10 | 9.6 m/s^2 | 9.81", "wrong": "10.1 | 9.5"}),
        ("What is the mass?", "50 g", {"tolerance": "2%"}, {"right": "51 g | 0.049 kg", "wrong": "52 g"}),
        ("Read the gauge.", "37 °C", {"tolerance": "36.5 to 37.5"}, {"right": "36.5 | 310 K", "wrong": "38 °C"}),
        (
            "What is the chance of two heads?",
            "1/4",
            {},
            {"right": "0.25 | 25% | a quarter | 1 in 4 | 2/8", "wrong": "1/2 | 0.3"},
        ),
        (
            "Find the circumference.",
            "31.4 cm",
            {"working": ("2 × π × 5",)},
            {"right": "10π | 31.42 | 10 pi cm | 314 mm", "wrong": "25π"},
        ),
        (
            "How long is the trip?",
            "2.5 hours",
            {},
            {"right": "2 h 30 min | 150 minutes | two and a half hours", "wrong": "2 hours 50 mins"},
        ),
        (
            "Solve 3(x - 2) = 2x + 5.",
            "x = 11",
            {},
            {
                "right": "3x-6=2x+5 so x=11 | 11 = x | 3x - 6 = 2x + 5 x = 11 | x is eleven | x = 11, check: 3(9) = 27",
                "wrong": "3x-2=2x+5 so x=7 | 3x - 2 = 2x + 5 | x = -11",
                "partly": "3x - 6 = 2x + 5",
                "nothing": "3(x-2)=2x+5",
            },
        ),
        (
            "Write 0.35 as a fraction in its simplest form.",
            "7/20",
            {"written": Written.SIMPLIFIED},
            {
                "right": "7/20 | 35/100 = 7/20",
                "partly": "35/100",
                "nothing": "0.35",
            },
        ),
        (
            "Write 45000 in standard form.",
            "4.5 × 10^4",
            {"written": Written.STANDARD_FORM},
            {
                "right": "4.5x10^4 | 4.5 × 10⁴",
                "partly": "45 x 10^3",
                "wrong": "4.5 x 10^3",
            },
        ),
        (
            "Convert 2.5 m to cm.",
            "250 cm",
            {"written": Written.SAME_UNIT},
            {
                "right": "250 | 2.5 m = 250 cm | 2.5 m is 250 cm",
                "partly": "2500 mm",
                "nothing": "2.5 m",
                "wrong": "25 cm",
            },
        ),
        (
            "Round 3.146 to 2 d.p.",
            "3.15",
            {"written": Written.ROUNDED},
            {"right": "3.15 to 2 dp", "nothing": "3.146", "wrong": "3.14"},
        ),
        (
            "What is 12 × 7? Show your working.",
            "84",
            {"needs_working": True},
            {
                "right": "70 + 14 = 84 | 10 sevens are 70 and 14 more is 84",
                "partly": "84",
                "nothing": "12 x 7",
            },
        ),
    ],
)
def test_the_result_decides(misjudged, question, key, form, labels):
    assert misjudged("number", question, key, labels, **form) == {}


@pytest.mark.parametrize(
    ("question", "key", "answer", "advice"),
    [
        ("Solve 3(x - 2) = 2x + 5.", "x = 11", "3x-2=2x+5 so x=7", "Check this step: 3x - 2 = 2x + 5."),
        ("What do they cost?", "34", "6 x 4 = 28, 28 + 10 = 39", "Check this step: 6 × 4 = 28."),
        ("What do they cost?", "34", "3 + 4 = 7 x 2 = 14", ""),
        (TRAIN, "75 km/h", "150 x 2 = 300 km/h", ""),
    ],
)
def test_a_wrong_result_comes_with_the_first_false_step(check, question, key, answer, advice):
    verdict = check("number", question, key, answer)
    assert (verdict.label, verdict.advice) == (Label.CONTRADICTORY, advice)


def test_a_value_from_the_working_is_a_step_and_no_mistake(check):
    verdict = check("number", "How far in 3 minutes at 2 m/s?", "360 m", "180 s", working=("3 × 60 = 180 s", "180 × 2"))
    assert (verdict.label, "360" in verdict.advice) == (Label.PARTIAL, False)


HOSTILE = ["9^9^9", "9**9**9**9", "(" * 4000, "2^" * 2000, "1+" * 2000, "sqrt " * 800, "1/0", "0^-1", "x=" * 2000]
HOSTILE += [
    "__import__('os').system('2')",
    "9" * 4000,
    "1 " * 2000,
    "1e99^1e99",
    "x=1 or " * 570,
    "sin(" * 1000,
    "±" * 4000,
]


@pytest.mark.parametrize(("kind", "key"), [("number", "2 mol"), ("algebra", "2n + 1")])
def test_any_formula_gets_a_quick_reply(check, kind, key):
    check(kind, MOLES, key, "1 mol")
    for answer in HOSTILE:
        start = time.process_time()
        assert check(kind, MOLES, key, answer).label is not Label.CORRECT
        assert time.process_time() - start < 1, answer[:20]


@seed(0)
@given(
    st.lists(st.sampled_from([*"0123x+-*/^=<>(),.%½²√π±$ \n", " m", " or ", "sin", "two ", "e"]), max_size=25).map(
        "".join
    )
)
def test_any_text_gets_a_verdict(check, text):
    for kind, key in (("number", "x = 2.5 m"), ("algebra", "x < 2"), ("algebra", "x = ±2"), ("algebra", "y = 2x")):
        assert 0 <= check(kind, "Solve it.", key, text, written=Written.SIMPLIFIED).score <= 1
        check(kind, text, text or "0", key)
