import pytest

from tutor.assessment.replies import Fit, fit, yes_or_no

GAS = ("Which gas must the blood bring to the cells?", ["oxygen", "O2"], "Blood delivers oxygen to the cells.")
VOLTS = ("With a 6 volt battery, how much is across each bulb?", ["3", "3 volts"], "The bulbs share the voltage.")
NONE = ("How much current flows?", ["none", "no current", "0"], "No current flows.")
CHOICE = ("Is the pressure higher or lower in an artery?", ["higher"], "Pressure is higher in arteries.")
DENSER = ("Which is denser, ice or water?", ["water"], "Water is denser than ice.")
BULB = ("Which bulb goes out?", ["bulb A"], "Bulb A goes out.")
WAY = ("Which way do veins carry blood?", ["to the heart"], "Veins carry blood to the heart.")
CHANGE = ("What happens to the current?", ["it decreases", "goes down"], "The current decreases.")
RANGE = ("Which values of x fit?", ["x > 3"], "The solution is x > 3.")
CARRIER = ("What is a carrier's genotype?", ["Aa"], "A carrier has the genotype Aa.")
MINUS = ("What is the temperature?", ["-5"], "The temperature is -5.")


@pytest.mark.parametrize(
    ("prompt", "replies"),
    [
        (GAS, ["Oxygen.", "o2", "umm oxygen?", "not sure, maybe oxygen", "oxygen gas", "not nitrogen, oxygen"]),
        (GAS, ["oxygen, not nitrogen", "is it oxygen", "no, oxygen", "oxygen or something", "oxygen (O2)"]),
        (GAS, ["it's oxygen isn't it"]),
        (VOLTS, ["three", "3V", "3.0 volts", "3000 mV", "three volts i think"]),
        (NONE, ["none", "zero", "there is no current", "no current at all"]),
        (CHOICE, ["higher", "it's higher", "higher, not lower"]),
        (BULB, ["bulb a", "A"]),
        (WAY, ["towards the heart", "to heart"]),
        (CHANGE, ["decrease", "it will go down", "the current decreases"]),
        (MINUS, ["minus five", "−5"]),
        (RANGE, ["x>3"]),
        (CARRIER, ["Aa"]),
    ],
)
def test_right_replies(prompt, replies):
    ask, answers, claim = prompt
    assert [reply for reply in replies if fit(reply, answers, ask, claim) < Fit.AMONG_EXPECTED_WORDS] == []


@pytest.mark.parametrize(
    ("prompt", "replies"),
    [
        (GAS, ["nitrogen", "not oxygen", "it isnt oxygen", "oxygen or nitrogen", "nitrogen, oxygen, helium", "gas"]),
        (GAS, ["anything but oxygen", "helium instead of oxygen", "oxygen and nitrogen", "nitrogen oxygen helium"]),
        (VOLTS, ["6", "30", "3 amps", "0.3", "3 mV", "3 or 6", "-3", "not 3"]),
        (NONE, ["current", "some current", "lots"]),
        (CHOICE, ["lower", "higher or lower", "higher lower", "not higher"]),
        (DENSER, ["ice", "ice water", "ice is denser than water"]),
        (BULB, ["bulb B", "bulb", "a bulb"]),
        (WAY, ["from the heart", "away from the heart"]),
        (CHANGE, ["goes up", "it increases", "it doesn't go down", "it goes up and down"]),
        (MINUS, ["5", "five"]),
        (RANGE, ["x < 3", "x = 3"]),
        (CARRIER, ["aa", "AA"]),
    ],
)
def test_wrong_replies(prompt, replies):
    ask, answers, claim = prompt
    assert [reply for reply in replies if fit(reply, answers, ask, claim) > Fit.ABSENT] == []


@pytest.mark.parametrize(
    ("meaning", "replies"),
    [
        (True, ["yes", "Yeah!", "yep i think so", "I think so", "it does", "yes it is", "umm, yes?", "of course"]),
        (False, ["no", "Nope.", "not really", "I don't think so", "it doesn't", "no, they don't", "probably not"]),
        (None, ["", "yes, no", "it expands", "no current", "yes because it is light", "it is cold", "maybe"]),
    ],
)
def test_yes_or_no(meaning, replies):
    assert [reply for reply in replies if yes_or_no(reply) is not meaning] == []
