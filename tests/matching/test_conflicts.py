import pytest

from tutor import segment
from tutor.matching.alignment import align
from tutor.matching.conflicts import opposite_polarity, swapped_cause, swapped_roles
from tutor.matching.forms import in_reference_terms
from tutor.matching.forms.sentences.amounts import wrong_amount


@pytest.mark.parametrize(
    ("check", "answer", "reference", "found"),
    [
        (opposite_polarity, "Glass does not conduct electricity.", "Glass conducts electricity.", True),
        (opposite_polarity, "The pressure falls.", "The pressure rises.", True),
        (opposite_polarity, "The pressure does not fall.", "The pressure rises.", False),
        (opposite_polarity, "Rubber does not conduct electricity.", "Copper conducts electricity.", False),
        (swapped_roles, "Rabbits hunt foxes.", "Foxes hunt rabbits.", True),
        (swapped_roles, "Rabbits are hunted by foxes.", "Foxes hunt rabbits.", False),
        (swapped_roles, "Lead is lighter than tin.", "Tin is heavier than lead.", False),
        (swapped_roles, "The nail attracts the magnet.", "The magnet attracts the nail.", False),
        (swapped_cause, "Famine causes drought.", "Drought causes famine.", True),
        (swapped_cause, "It rained because the road flooded.", "The road flooded because it rained.", True),
        (swapped_cause, "Famine is caused by drought.", "Drought causes famine.", False),
    ],
)
def test_conflicts(check, answer, reference, found):
    assert bool(check(segment(answer), segment(reference))) == found


@pytest.mark.parametrize(
    ("answer", "reference", "wrong"),
    [
        ("250 cm", "It is 2.5 m long.", False),
        ("25 m", "It is 2.5 m long.", True),
        ("2.5 kg", "It is 2.5 m long.", True),
        ("It is long and weighs 9 kg.", "It is 2.5 m long.", False),
        ("seven", "A spider has eight legs.", True),
        ("it has six legs", "A spider has eight legs.", True),
        ("it has two body parts", "A spider has eight legs.", False),
        ("343 m/s", "Sound travels at about 340 m/s.", False),
        ("more than 2 m", "It is 2.5 m long.", False),
    ],
)
def test_quantities_compare_by_value(answer, reference, wrong):
    assert bool(wrong_amount("What do you know?", answer, reference)) == wrong


def test_an_equal_quantity_is_rewritten_and_no_other():
    assert in_reference_terms("0.1 km or 3 km", "It is 100 metres.") == "100 metres or 3 km"
    assert in_reference_terms("a quarter", "It is 25% water.") == "25%"
    assert in_reference_terms("at zero", "It freezes at 0 °C.") == "at 0"
    assert in_reference_terms("2x6 is 12", "It is twice as far.") == "2x6 is 12"


def test_the_questions_words_count_for_little():
    question, reference = "What do barn owls eat?", "Barn owls eat mice."
    assert align(question, "barn owls eat", reference).recall == pytest.approx(0.6 / 1.6)
    assert align(question, "a mouse", reference).recall == pytest.approx(1 / 1.6)
