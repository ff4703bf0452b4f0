import pytest


@pytest.mark.parametrize(
    ("question", "key", "labels"),
    [
        (
            "Write an expression for any odd number.",
            "2n + 1",
            {
                "right": "2k+1 | 1 + 2n | odd is 2m + 1 where m is an integer | n*2+1 | two n plus one",
                "wrong": "odd is n+1 | 2n | 2(n+1)",
                "nothing": "2n + 1 or n + 1 | it is not even",
            },
        ),
        (
            "How many subsets has a set of n things?",
            "2^n",
            {"right": "2ⁿ | 2**n | 2 to the power of n", "wrong": "n^2 | 2n"},
        ),
        (
            "Expand and simplify (x + 2)(x + 3).",
            "x² + 5x + 6",
            {
                "right": "x^2+5x+6 | 6 + 5x + x squared | x2 + 5x + 6 | (x+2)(x+3) = x^2+3x+2x+6 = x^2+5x+6"
                " | X^2 + 5X + 6",
                "partly": "x^2 + 3x + 2x + 6 | (x+3)(x+2) | x(x+5)+6",
                "nothing": "(x+2)(x+3)",
                "wrong": "x^2 + 6 | y^2 + 5y + 6",
            },
        ),
        (
            "Factorise fully 4x² - 16.",
            "4(x - 2)(x + 2)",
            {
                "right": "4(x+2)(x-2) | -4(2-x)(x+2) | 4 (x+2) (x-2)",
                "partly": "4(x^2-4) | (2x-4)(2x+4) | -16 + 4x^2",
                "wrong": "4(x-2)^2",
            },
        ),
        ("Simplify 2a × 3a.", "6a²", {"right": "6a^2", "partly": "3a*2a | 2*3a^2", "wrong": "6a | 5a^2"}),
        ("Complete the square: x² + 6x + 5.", "(x + 3)² - 4", {"right": "-4 + (x+3)^2", "partly": "(x+1)(x+5)"}),
        (
            "Differentiate y = x³ + 2x.",
            "dy/dx = 3x² + 2",
            {"right": "3x^2+2 | y' = 2 + 3x^2 | f'(x)=3x²+2", "wrong": "3x^2"},
        ),
        (
            "Make r the subject of A = πr².",
            "r = √(A/π)",
            {
                "right": "r = sqrt(A/pi) | (A/π)^0.5 | r = sqrt(A)/sqrt(pi)",
                "partly": "r^2 = A/pi",
                "wrong": "r = A/pi",
                "nothing": "A = pi r^2",
            },
        ),
        (
            "Find the equation of the line.",
            "y = 2x + 3",
            {
                "right": "y - 2x = 3 | 2y = 4x + 6 | gradient m = 2 so y = 3 + 2x",
                "wrong": "y = 3x + 2 | y = 2x - 3",
            },
        ),
        (
            "State Newton's second law as a formula.",
            "F = ma",
            {"right": "f = m x a | a = F/m", "wrong": "F = mv | F = m/a"},
        ),
        (
            "What is the kinetic energy?",
            "½mv²",
            {"right": "1/2 mv^2 | KE = 0.5*m*v^2 | mv^2/2", "wrong": "mv^2 | 1/2 mv"},
        ),
        (
            "Solve x² = 49.",
            "x = ±7",
            {
                "right": "7 or -7 | x = -7, x = 7 | plus or minus 7 | x = 7 or -7",
                "partly": "x = 7",
                "wrong": "x = 7 or 0 | 24.5",
            },
        ),
        (
            "Solve 2x² - 7x + 3 = 0.",
            "x = 3 or x = 1/2",
            {
                "right": "(2x-1)(x-3)=0, 2x-1=0 so x=0.5, x-3=0 so x=3 | a = 2, b = -7, c = 3 so x = 3 or 0.5",
                "nothing": "(2x-1)(x-3)=0",
            },
        ),
        (
            "Solve a + b = 7 and a - b = 3.",
            "a = 5, b = 2",
            {"right": "b is 2 and a = 5 | 5, 2", "wrong": "a = 2, b = 5 | (2, 5)", "partly": "a = 5"},
        ),
        ("Where do the lines cross?", "(2, -5)", {"right": "(2,-5) | x = 2, y = -5", "wrong": "(-5, 2)"}),
        (
            "Solve 3 - x ≥ 1.",
            "x ≤ 2",
            {
                "right": "2 >= x | -x >= -2 so x <= 2 | x is at most 2 | x is less than or equal to two",
                "wrong": "x < 2 | x >= 2 | x = 2",
                "partly": "-x >= -2",
            },
        ),
        (
            "Solve x² < 9.",
            "-3 < x < 3",
            {"right": "x > -3 and x < 3 | x is between -3 and 3", "partly": "x < 3 | x < 3 or x > -3"},
        ),
    ],
)
def test_equal_by_value_and_in_the_form_asked_for(misjudged, question, key, labels):
    assert misjudged("algebra", question, key, labels) == {}


@pytest.mark.parametrize(
    ("key", "labels"),
    [
        (
            "glucose + oxygen → carbon dioxide + water (+ energy)",
            {
                "right": "oxygen + glucose -> water + carbon dioxide + energy | glucose and oxygen make CO2 and H20"
                " | C6H12O6 + 6O2 = 6CO2 + 6H2O | glucose reacts with oxygen to form water and carbon dioxid",
                "wrong": "carbon dioxide + water → glucose + oxygen | glucose + oxygen -> carbon monoxide + water",
                "partly": "glucose + oxygen --> water",
                "nothing": "glucose oxygen water carbon dioxide",
            },
        ),
        (
            "2H₂ + O₂ → 2H₂O",
            {
                "right": "O2 + 2H2 -> 2H2O | 2h2(g)+o2(g)=2h2o(l) | H2 + 1/2 O2 -> H2O | 2 H2 + O2 → 2 H2O",
                "partly": "H2 + O2 -> H2O",
                "wrong": "H2 + O2 -> H2O2 | 2H2O -> 2H2 + O2",
            },
        ),
        ("N2 + 3H2 ⇌ 2NH3", {"right": "2NH3 <=> N2 + 3H2"}),
    ],
)
def test_reactions_keep_their_direction(misjudged, key, labels):
    assert misjudged("reaction", "Write the equation.", key, labels) == {}
