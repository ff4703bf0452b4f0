import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.language.spelling import Speller

COURSE = "Chlorophyll absorbs light in photosynthesis. The mitochondria release energy from glucose in Britain."
SPELLER = Speller([COURSE], known={"different", "increase", "stalin", "kinase", "separate", "answer"})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("clorofyll absrobs lihgt", "chlorophyll absorbs light"),
        ("fotosynthesis and mitocondria relese enrgy", "photosynthesis and mitochondria release energy"),
        ("Glucoes in Britian, ENREGY", "Glucose in Britain, ENERGY"),
        ("teh diffrent anser is seperate", "the different answer is separate"),
        ("wen u dont eat cuz ur tired n ppl r busy", "when you don't eat because your tired and people are busy"),
        ("it dosent increse", "it doesn't increase"),
    ],
)
def test_typos_are_repaired(typed, meant):
    assert SPELLER.repair(typed) == meant


@pytest.mark.parametrize(
    "text",
    [
        "the night might form a tight fight",
        "stalin and Trotsky met a kinase",
        "n = 3, the r is 2 n and v = u + at, in 500 bc, cos(x)",
        "ATP, mRNA, NaCl, H2O and 5kg",
        "it doesn't, they'll, naïve, 光合作用",
    ],
)
def test_real_words_and_symbols_stay(text):
    assert SPELLER.repair(text) == text


def test_the_question_decides_between_near_words():
    assert SPELLER.repair("the vlve", also=["What does a valve do?"]) == "the valve"
    assert SPELLER.repair("n atoms", also=["What does n count?"]) == "n atoms"
    assert SPELLER.repair("alkenes", also=["an alkene"]) == "alkenes"


CONTRASTS = """
    exothermic endothermic endothermik enothermic; hypertonic hypotonic hypotonc; lactose lactase lactaze lactse
    mitosis meiosis miosis meosis; efferent afferent aferent; afferent efferent eferent; soluble insoluble insolubl
    unreactive reactiv; polar nonpolar nonpolr; alkane alkene alkeen; nitrate nitrite nitrit; aerobic anaerobic anerobic
    biotic abiotic abiotc; intracellular intercellular intercelular; hydrophilic hydrophobic hydrophobc
    glycogen glucagon glucogon; increase decrese; osteoblast osteoclast; absorption adsorption; sexual asexul
"""


@pytest.mark.parametrize("row", [row.split() for line in CONTRASTS.strip().splitlines() for row in line.split(";")])
def test_no_repair_into_a_contrasting_term(row):
    target, *typed = row
    speller = Speller([target], known=())
    assert target not in [speller.repair(word, also=[target]) for word in typed]


@pytest.mark.parametrize("typed", ["exothermik", "exothremic", "exotermic"])
def test_a_slip_in_the_right_term_is_still_repaired(typed):
    assert SPELLER.repair(typed, also=["exothermic or endothermic"]) == "exothermic"


@given(st.text())
def test_only_letters_change(text):
    def rest(string):
        return [character for character in string if not (character.isalnum() or character in "' \"’`´")]

    assert rest(SPELLER.repair(text)) == rest(text)
