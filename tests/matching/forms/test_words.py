import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from tutor.matching.forms import conflict, settle
from tutor.matching.verdict import Form, FormKind, Label, Target, Verdict

PLANETS = ("Mercury", "Venus", "Earth", "Mars")


def credulous(text, targets):
    return [Verdict(Label.CORRECT, 1, 0.99) for _ in targets]


@pytest.mark.parametrize(
    ("kind", "question", "key", "labels"),
    [
        (
            "name",
            "Who proposed natural selection?",
            "(Charles) Darwin / Wallace",
            {
                "right": "darwin | Charles Darwen | C. Darwin | Alfred Russel Wallace | I think it was Mr Darwin"
                " | Darwin's idea | not Lamarck, Darwin",
                "wrong": "Erasmus Darwin | Lamarck | Charles Dickens | not Darwin",
                "nothing": "Charles | Darwin or Lamarck | Lamarck, Mendel, Darwin",
            },
        ),
        (
            "name",
            "Which king broke with Rome?",
            "Henry VIII",
            {"right": "henry the 8th | King Henry 8 | Henry the eighth", "wrong": "Henry VII"},
        ),
        (
            "name",
            "Which country is Canberra in?",
            "Australia",
            {"right": "austrailia | Canberra, Australia", "wrong": "Austria"},
        ),
        ("name", "Which country is Dublin in?", "Ireland", {"nothing": "Iceland", "wrong": "Northern Ireland"}),
        ("name", "Which city is largest?", "São Paulo", {"right": "sao paulo | Sao-Paolo"}),
        ("name", "Which treaty was it?", "Treaty of Ghent", {"right": "ghent", "wrong": "Treaty of Paris"}),
        ("term", "What carries it?", "motor neurone", {"right": "motor neurons"}),
        ("term", "Name a chamber.", "left atrium", {"right": "the left and right atria"}),
        ("name", "What is printed?", "None", {"right": "it prints None", "wrong": "none of them match"}),
        ("name", "Which language is it?", "C++", {"right": "c++", "wrong": "C | C#"}),
        (
            "name",
            "Which is it, A or B?",
            "A",
            {"right": "a | A because it floats", "wrong": "C", "nothing": "it is a guess"},
        ),
        (
            "term",
            "Which gas do plants take in?",
            "carbon dioxide",
            {
                "right": "Carbon-dioxide | they take in carbon dioxyde",
                "nothing": "dioxide | carbon | carbon monoxide",
                "read": "CO2 | oxygen",
            },
        ),
        ("term", "Which division makes gametes?", "meiosis", {"right": "meiosis | meoisis", "nothing": "mitosis"}),
        (
            "term",
            "Name the change of state.",
            "evaporation",
            {"right": "it evaporates", "read": "condensation | it is not evaporation"},
        ),
        (
            "term",
            "What type of energy is it?",
            "kinetic energy",
            {"right": "kinetic energy | kinetic", "read": "energy"},
        ),
        (
            "phrase",
            "Why?",
            "more collisions",
            {"right": "so there are more collisions", "read": "never more collisions | slower, more collisions stop"},
        ),
        ("spelling", "Give the past tense of go.", "went", {"right": "Went | I went", "wrong": "goed | gone | wnet"}),
        ("spelling", "Translate: the pupil", "(l') élève", {"right": "élève | l'élève", "wrong": "eleve"}),
    ],
)
def test_a_name_means_what_it_says(misjudged, kind, question, key, labels):
    assert misjudged(kind, question, key, labels) == {}


@pytest.mark.parametrize(
    ("kind", "items", "labels"),
    [
        (
            "list",
            ("solid", "liquid", "gas"),
            {"right": "gas, solid, liquid | liquids gases solids", "partly": "solid and gas", "nothing": "ice"},
        ),
        (
            "sequence",
            PLANETS,
            {
                "right": "mercury venus earth mars | 1. Mercury 2. Venus 3. Earth 4. Mars"
                " | Mercury, Venus, Mars after Earth",
                "partly": "mercury earth venus mars | mercury venus mars",
            },
        ),
        ("sequence", ("2", "5", "8"), {"right": "2 5 8 | it prints 2, 5 and 8", "nothing": "2 5 8 11"}),
        ("list", ("oak", "ash"), {"right": "ash and oak, I think", "nothing": "ash, elm and oak"}),
        ("sequence", tuple("BDAC"), {"right": "bdac | B, D, A, C", "partly": "ABCD"}),
        ("sequence", ("0.09", "0.1", "1/2"), {"right": "0.09 < 0.1 < 1/2", "partly": "0.1, 0.09, 1/2"}),
        ("sequence", ("1914", "1918"), {"right": "1914-18 | from 1914 until 1918", "partly": "1914-19"}),
        ("sequence", ("red giant", "white dwarf", "black dwarf"), {"partly": "red giant, brown dwarf, black dwarf"}),
        (
            "sequence",
            ("boil the kettle", "pour the water on the tea bag", "add the milk"),
            {
                "right": "boil, pour, milk | first I boil some water, then I pour it in the cup and put milk in",
                "partly": "add milk, boil the kettle, pour",
            },
        ),
    ],
)
def test_lists_and_sequences(misjudged, kind, items, labels):
    assert misjudged(kind, "Give them all.", ", ".join(items), labels, items=items) == {}


def test_partial_credit_says_how_many_are_missing_and_not_which(check):
    verdict = check("list", "Name the inner planets.", "the four", "Mars and Venus", items=PLANETS)
    assert (verdict.score, verdict.advice) == (0.5, "2 items are missing.")


def test_the_reader_may_find_a_step_in_other_words(check):
    def read(text, targets):
        return [Verdict(Label.CORRECT if "our own" in text else Label.IRRELEVANT, 1, 0.9) for _ in targets]

    labels = [
        check("sequence", "List them.", "all", answer, read, items=PLANETS).label
        for answer in ("Mercury, Venus, our own planet, Mars", "our own planet, Mercury, Venus, Mars")
    ]
    assert labels == [Label.CORRECT, Label.PARTIAL]


@pytest.mark.parametrize(
    ("answer", "credited"),
    [("flutes and a bass clarinet", ["flute", "bass clarinet"]), ("flute, clarinet, bass clarinet, tuba", [])],
)
def test_no_word_earns_two_terms_and_extras_earn_nothing(answer, credited):
    names = ["flute", "clarinet", "bass clarinet"]
    verdicts = settle("Name them.", answer, [Target((one,), form=Form(FormKind.TERM)) for one in names], credulous)
    assert [name for name, one in zip(names, verdicts, strict=True) if one.label is Label.CORRECT] == credited


@pytest.mark.parametrize(
    ("question", "reference", "fine", "amiss"),
    [
        (
            "Who led the US in 1941?",
            "Franklin Roosevelt was president.",
            ["Roosevelt", "it was president roosevelt", "Franklin Delano Roosevelt"],
            ["Theodore Roosevelt was president."],
        ),
        (
            "What do plants take in?",
            "Plants take in carbon dioxide.",
            ["CO2", "carbn dioxide"],
            ["dioxide", "They take in carbon monoxide."],
        ),
        (
            "What is the past tense of go?",
            "The past tense of go is went.",
            ["went", "It is went."],
            ["goed", "The past tense of go is goed."],
        ),
        (
            "What are the states of matter?",
            "The three states are solid, liquid and gas.",
            ["gas, solid, liquid", "solids, liquids and vapour"],
            ["solid and gas", "The three states are solid and gas."],
        ),
        (
            "What is respiration?",
            "glucose + oxygen → carbon dioxide + water",
            ["oxygen + glucose -> water + carbon dioxide"],
            ["carbon dioxide + water -> glucose + oxygen"],
        ),
        ("What is an odd number?", "An odd number is 2n + 1.", ["1 + 2n", "2k + 1"], ["odd is n+1"]),
        ("How many subsets are there?", "There are 2^n subsets.", ["2ⁿ"], ["n^2"]),
        ("What is the perimeter?", "The perimeter is 2(a + b).", ["2a + 2b"], ["2a + b"]),
    ],
)
def test_the_same_checks_hold_inside_a_sentence(question, reference, fine, amiss):
    assert [answer for answer in fine + amiss if conflict(question, answer, reference)] == amiss


@seed(0)
@given(
    st.lists(st.sampled_from([*"()/,.→+ a1é'", " or ", " / ", "Mars", "the ", "not "]), min_size=1, max_size=12).map(
        "".join
    )
)
def test_any_wording_and_any_answer_can_be_judged(check, text):
    for kind in ("name", "term", "phrase", "spelling", "reaction", "sequence"):
        for key, answer in ((text, "Mars and a"), ("Mars + a → b", text)):
            verdict = check(kind, "Which?", key, answer, items=(key, "Venus"))
            assert verdict is None or 0 <= verdict.score <= 1
