import pytest

from tutor.language.quantities.numerals import find_numerals


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("zero", 0),
        ("Nineteen", 19),
        ("forty-two", 42),
        ("a hundred and one", 101),
        ("fifteen hundred", 1500),
        ("a thousand", 1000),
        ("three hundred thousand and twelve", 300_012),
        ("one million two hundred thirty-four thousand five hundred sixty seven", 1_234_567),
        ("two thousand million", 2e9),
        ("nine point eight one", 9.81),
    ],
)
def test_a_number_in_words(words, value):
    assert [one.value for one in find_numerals(words)] == [pytest.approx(value)]
