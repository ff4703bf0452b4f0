import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tutor.language.quantities import find_quantities


def only(text):
    (quantity,) = find_quantities(text)
    return quantity


def pairs(table):
    return [pair.strip().split(" = ") for line in table.strip().splitlines() for pair in line.split(";")]


@pytest.mark.parametrize(
    ("text", "number"),
    pairs("""
        Eight = 8; twenty-four = 24; two hundred and fifty six = 256; a hundred = 100; a dozen = 12; half a dozen = 6
        two dozen = 24; 3 million = 3e6; two point five million = 2.5e6; half a million = 5e5; a thousand = 1000
        three thousand two hundred = 3200; 1,234,567.5 = 1234567.5; 300 000 = 3e5; .5 = .5; 3/4 = .75; 1 1/2 = 1.5
        ½ = .5; 2½ = 2.5; three quarters = .75; one and a half = 1.5; a fifth of it = .2; 3 out of 4 = .75; half = .5
        three twelfths = .25; seven twentieths = .35; two sixteenths = .125; a fourth = .25
        one in four = .25; three out of four = .75; a 1 in 8 chance = .125
        -5 = -5; it is −5 = -5; minus five = -5; negative 2.5 = -2.5; 3e8 = 3e8; 3 x 10^8 = 3e8; 3×10⁸ = 3e8
        1.6 * 10^-19 = 1.6e-19; 2^10 = 1024; 7ish = 7; in July 1914 = 1914; pH 7 = 7; it has one nucleus = 1; one = 1
    """),
)
def test_numbers_are_read(text, number):
    assert only(text).number == pytest.approx(float(number), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("a", "b"),
    pairs("""
        2.5 m = 250 cm; a hundred meters = 0.1km; 5 litres = 5000 ml; 100°C = 212 degrees Fahrenheit; 0 °C = 32 F
        0 celsius = 273 K; 100 degrees = 100 C; 8 bits = 1 byte; 1 KB = 1024 bytes; 1 kb = 1000 bytes; 50% = half
        50 per cent = 50; 2.5 = 2.5 kg; $10.00 = ten dollars; 50 cents = $0.50; £3 = 3 pounds; 4 yrs = four years
        half an hour = 30 mins; 36 km/h = 10 metres per second; 9.8 m/s^2 = 9.8 m s-2; 60 mph = 60 miles an hour
        9.8 m/s² = 9.8 meters per second squared; 1 L = 1000 cm3; 2 square metres = 2 m²; 1 mile = 1.6 km; 1/3 = 0.33
        2 A = 2000 mA; 3 ghz = 3000 MHz; 8 Mb = 1 MB; a 1.5-volt cell = 1.5v; 4.2 J/g/°C = 4200 J/kg/K; -$5 = -5 dollars
    """),
)
def test_equal_quantities(a, b):
    assert only(a).same_as(only(b))
    assert only(b).same_as(only(a))


@pytest.mark.parametrize(
    ("a", "b"),
    pairs("""
        2.5 m = 25 m; -5 = 5; 100 K = 100 °C; 8 bits = 8 bytes; 40% = half; 10 cents = $10; 1914 = 1918; 2.5 = 25 m
        100 degrees = 212 degrees; 2.5 m = 254 cm; 12345 = 12000; 1.6e-19 = 0; 37 C = 38 C; 3.159 = 3.16; 5 mW = 5 MW
    """),
)
def test_comparable_but_different(a, b):
    assert only(a).comparable(only(b))
    assert not only(a).same_as(only(b))


@pytest.mark.parametrize(("a", "b"), pairs("2.5 m = 2.5 kg; 5 V = 5 amps; $5 = €5; 8 bits = 8%; 3 m = 3 m/s"))
def test_other_dimensions_are_not_comparable(a, b):
    assert not only(a).comparable(only(b))
    assert not only(a).same_as(only(b))


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("terminals 1, 2 and 3 read 1.5 volts", ["1.5 volts"]),
        ("the one that is near one of them, no one else, the big one", []),
        ("H2O and CO2 in 3D, the 3rd time, COVID-19, after World War 2", []),
        ("the left half has a short half-life", []),
        ("put 5 in a box, 2 are red, 3 a day", ["5", "2", "3"]),
        ("from 5-10 m", ["5", "10 m"]),
        ("7 minus 2", ["7", "2"]),
        ("in the 1990s", ["1990"]),
        ("It costs $4. Then 3 m/s^2.", ["$4", "3 m/s^2"]),
        ("two three", ["two", "three"]),
    ],
)
def test_what_counts_as_a_quantity(text, written):
    assert [quantity.text for quantity in find_quantities(text)] == written


def test_pint_is_not_loaded_without_a_unit():
    code = (
        "from tutor.language.quantities import *; import sys; find_quantities('4 legs'); print('pint' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


PIECES = "0 1 9 99 . , / - ^ e x10 ² ⁻¹ ½ $ % ° C m s kg per a half million hundred and point one zero third İ"


@given(st.text() | st.lists(st.sampled_from([*PIECES.split(), *" " * 12])).map("".join))
@example("0$¼")
def test_any_text_gives_ordered_spans_that_equal_themselves(text):
    end = 0
    for quantity in find_quantities(text):
        assert end <= quantity.start < quantity.end
        assert text[quantity.start : quantity.end] == quantity.text
        assert quantity.same_as(quantity)
        end = quantity.end
