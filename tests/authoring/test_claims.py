import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.authoring.claims.overlap import is_given
from tutor.authoring.claims.split import split_claims

SPLITS = {
    "Labour became scarce, so wages rose and serfdom declined.": (
        "Labour became scarce. | Wages rose. | Serfdom declined."
    ),
    "The ring does not stick because it is not iron.": "The ring does not stick. | The ring is not iron.",
    "Fabric A is smoother and has a finer texture.": "Fabric A is smoother. | Fabric A has a finer texture.",
    "The pan would heat up fastest and have the highest temperature.": (
        "The pan would heat up fastest. | The pan would have the highest temperature."
    ),
    "Although tariffs protect jobs, they raise prices.": "Tariffs protect jobs. | Tariffs raise prices.",
    "If the wire is cut, the motor will stop and the bulb goes out.": (
        "If the wire is cut, the motor will stop. | If the wire is cut, the bulb goes out."
    ),
    "In summer the sun is higher and the days are longer.": (
        "In summer the sun is higher. | In summer, the days are longer."
    ),
    "If the key is held, it is iron; if the key falls, it is brass.": (
        "If the key is held, it is iron. | If the key falls, it is brass."
    ),
    "Congress makes laws, the President signs treaties, and the courts hear cases.": (
        "Congress makes laws. | The President signs treaties. | The courts hear cases."
    ),
    "The coolant can spray out and scald you.": "The coolant can spray out. | The coolant can scald you.",
    "The girls need to throw one ball and use one line.": (
        "The girls need to throw one ball. | The girls need to use one line."
    ),
    "X. The balance tips, which means the ball is heavy.": "The balance tips. | The ball is heavy.",
    "40 metres. The drop is 40 metres. [The map shows it.]": "The drop is 40 metres. | The map shows it.",
    "No, string is an insulator.": "String is an insulator.",
    "Insulin is a hormone. It's made in the pancreas.": ("Insulin is a hormone. | Insulin is made in the pancreas."),
    "Lemons contain vitamin C. The vitamin prevents scurvy.": (
        "Lemons contain vitamin C. | The vitamin prevents scurvy."
    ),
    "Loans cost more. This reduces spending.": "Loans cost more. | Loans costing more reduces spending.",
    "Loans do not get cheaper. This reduces spending.": "Loans do not get cheaper, which reduces spending.",
    "Worms break down leaves, which adds nutrients.": "Worms break down leaves. | Breaking down leaves adds nutrients.",
    "The gland releases TSH, which stimulates the thyroid.": "The gland releases TSH. | TSH stimulates the thyroid.",
    "Floods move more soil, increasing erosion.": "Floods move more soil. | Moving more soil increases erosion.",
    "Light travels through space, but sound does not.": (
        "Light travels through space. | Sound does not travel through space."
    ),
    "Ice floats, so only the top of the pond freezes.": "Ice floats. | Only the top of the pond freezes.",
    "Even though the cup is full, the drink is weak.": "The cup is full. | The drink is weak.",
    "The pupil shrinks. This lets in less light and protects the eye.": (
        "The pupil shrinks. | The pupil shrinking lets in less light. | The pupil shrinking protects the eye."
    ),
    "The grains are light and are therefore carried far.": "The grains are light. | The grains are carried far.",
    "Ann was right: the smaller rock is heavier.": "Ann was right. | The smaller rock is heavier.",
    "The volume is 18 mL. The stone sinks, so the level rises.": (
        "The volume is 18 mL. | The stone sinks. | The level rises."
    ),
    "The biceps contracts and pulls the arm up.": "The biceps contracts. | The biceps pulls the arm up.",
    "Concrete is strong in compression but weak in tension.": (
        "Concrete is strong in compression. | Concrete is weak in tension."
    ),
    "The wires are not connected and so in different states.": (
        "The wires are not connected. | The wires are in different states."
    ),
    "UDP is faster but may lose packets.": "UDP is faster. | UDP may lose packets.",
    "Forces are equal in size and opposite in direction.": (
        "Forces are equal in size. | Forces are opposite in direction."
    ),
    "Isotopes have the same charge but different masses.": (
        "Isotopes have the same charge. | Isotopes have different masses."
    ),
    "Hydrogen forms at the cathode and oxygen forms at the anode.": (
        "Hydrogen forms at the cathode. | Oxygen forms at the anode."
    ),
    "Locke held that reason guides us and that people have rights.": (
        "Locke held that reason guides us. | Locke held that people have rights."
    ),
    "Find a common denominator, then add the numerators.": "Find a common denominator. | Add the numerators.",
    "Muscles work without oxygen, producing acid.": "Muscles work without oxygen. | Muscles produce acid.",
    "The sail has a large area, which increases drag.": "The sail has a large area. | A large area increases drag.",
    "The water was evaporated, leaving the salt.": "The water was evaporated. | Evaporating the water left the salt.",
    "Settlers were taxed by kings and wanted to leave.": "Settlers were taxed by kings. | Settlers wanted to leave.",
    "A neuron releases a chemical. This diffuses across the gap.": (
        "A neuron releases a chemical, which diffuses across the gap."
    ),
    "Bees sting. Bees also make honey.": "Bees sting. | Bees make honey.",
    "Ice is cold, so it doesn’t melt. It’s hard.": "Ice is cold. | Ice doesn’t melt. | Ice is hard.",
    "Water expands (1); ice is less dense (1). [2 marks]": "Water expands. | Ice is less dense.",
    "• Ice is cold • Steam is hot": "Ice is cold. | Steam is hot.",
    "Three things:\n- a duty of care\n2. a breach\n• damage": "A duty of care. | A breach. | Damage.",
    "The treaty took land from\nGermany.": "The treaty took land from Germany.",
}
SINGLE = [
    "If the motor runs, the object is a conductor.",
    "Waves transfer energy but not matter.",
    "The rock is hard and shiny.",
    "Water expands when it freezes.",
    "Terminal 1 and the positive terminal are not connected.",
    "A car is made of iron or steel.",
    "The CPU fetches and decodes instructions.",
    "The bulbs that do not burn out continue to shine.",
    "The gap is so wide that no spark can cross.",
    "Ice floats not because it holds air.",
    "The bulb lights if the switch is closed and the battery is charged.",
    "The area depends on the radius r.",
    "Dry soil heats more quickly and cools more quickly than water.",
    "The graph shows that soil heats and cools quickly.",
    "Beetles grow faster when it is warm.",
    "Aristotle believed that the Earth is still and the Sun goes round it.",
    "It is a myth that heavy things fall faster and light things fall slower.",
    "Either the Moon is up and the sky is clear, or you cannot see it.",
    "The steel attracts the needle, so it turns.",
    "Jobs vanish, often because an industry has declined.",
    "Add water to dissolve the salt and filter out the sand.",
    "Turn the second fraction upside down and multiply.",
    "Water rises and it falls, " * 30 + "and so on.",
    "E. coli causes illness.",
    "J. K. Rowling wrote the book.",
    "The U.S. joined the war.",
    "pH measures acidity.",
    "No.",
    "光合作用。",
]


@pytest.mark.parametrize(("answer", "claims"), SPLITS.items())
def test_an_answer_is_cut_where_both_sides_are_asserted(answer, claims):
    assert " | ".join(split_claims(answer, "X or Y? Explain.").claims) == claims


@pytest.mark.parametrize("answer", SINGLE, ids=lambda answer: answer[:40])
def test_one_claim_stays_in_the_teachers_words(answer):
    assert split_claims(answer, "Explain.").claims == [answer]


def test_a_pronoun_is_resolved_from_the_question_and_reported():
    split = split_claims("It stores the running programs.", "What does RAM do?")
    assert split == (["RAM stores the running programs."], [("It", "RAM")])


@pytest.mark.parametrize(
    ("question", "answer", "last"),
    [
        ("Why does a kite fall when the wind stops?", "Gravity pulls it down.", "Gravity pulls a kite down."),
        ("What does a fuse do when too much current flows?", "Its wire melts.", "A fuse's wire melts."),
        ("A blue shirt is in red light. What colour does it look?", "It looks black.", "A blue shirt looks black."),
        (
            "What is a sunk cost?",
            "It is money that cannot be recovered.",
            "A sunk cost is money that cannot be recovered.",
        ),
        ("Why do earthworms help?", "Their tunnels let in air. They eat leaves.", "Earthworms eat leaves."),
        (
            "An astronaut goes to the Moon. What happens to her weight?",
            "Her weight falls.",
            "An astronaut's weight falls.",
        ),
        ("What do mitochondria do?", "They release energy.", "Mitochondria release energy."),
        ("Why is a free press important?", "It informs voters.", "A free press informs voters."),
        ("Why is a square a rectangle?", "It has four right angles.", "A square has four right angles."),
        ("Why do you knead dough?", "It develops the gluten.", "Kneading dough develops the gluten."),
        ("Why recycle glass?", "It saves energy.", "Recycling glass saves energy."),
        ("What is “inflation”?", "It’s a rise in prices.", "Inflation is a rise in prices."),
        ("What do white cells do?", "Some engulf germs and others kill worms.", "Other white cells kill worms."),
        ("Why wash?", "Hands carry germs. Soap removes them.", "Soap removes germs."),
        ("Why?", "The mass fell because water was leaving. It stopped falling.", "The mass stopped falling."),
        ("When will a bulb affect another bulb?", "It depends on the path.", "It depends on the path."),
        ("Wen used a pulley. What effort will she need?", "She will need 6 newtons.", "Wen will need 6 newtons."),
        ("Why?", "The wire bent because it is soft. The stick snapped because it is brittle.", "The stick is brittle."),
    ],
)
def test_a_pronoun_follows_the_topic(question, answer, last):
    assert split_claims(answer, question).claims[-1] == last


@pytest.mark.parametrize(
    ("question", "answer", "claim"),
    [
        ("Why?", "Long molecules have strong forces, so more heat separates them.", "More heat separates them."),
        ("Opal has a tree trunk. The trunk is thick. What next?", "It is not a trunk.", "It is not a trunk."),
        ("Why do cacti have spines?", "They reduce water loss.", "Spines reduce water loss."),
        ("Why did Vikings raid abbeys?", "They were rich.", "Abbeys were rich."),
        ("What is a tariff?", "A tariff is a tax on imports. States use them.", "States use them."),
        (
            "Why did Henry break with Rome?",
            "He wanted a divorce, but the Pope refused it.",
            "The Pope refused a divorce.",
        ),
        ("Why are judges free?", "Judges decide cases. Nobody can sack them.", "Nobody can sack them."),
        ("Why does a moon orbit?", "Gravity pulls it in, but it is moving sideways.", "A moon is moving sideways."),
        ("Why does Jo reject Tom?", "She is proud, and he is poor.", "Jo is proud, and he is poor."),
        ("How do sand dunes form?", "Wind carries sand, and it is trapped.", "Sand is trapped."),
        ("Why do savers lose?", "Prices rise, so their savings buy less.", "Savers' savings buy less."),
        ("What is duress?", "The defendant was forced to act. It is no defence.", "It is no defence."),
        ("How?", "A coil spins in a field, which induces a current.", "A coil spinning in a field induces a current."),
        ("Why?", "Sailors brought diseases. Islanders had no immunity to them.", "Islanders had no immunity to them."),
        (
            "An astronaut takes a rock to the Moon. What happens to its mass?",
            "Its mass is the same.",
            "A rock's mass is the same.",
        ),
        (
            "What did flying buttresses make possible in cathedrals?",
            "They held walls.",
            "Flying buttresses held walls.",
        ),
        ("Ann piled up towels. The towels bent. What are hills like?", "They form slowly.", "Hills form slowly."),
    ],
)
def test_no_pronoun_gets_a_wrong_name(question, answer, claim):
    assert split_claims(answer, question).claims[-1] in (claim, answer)


@pytest.mark.parametrize(
    ("question", "answer", "claims"),
    [
        (
            "Why do firms advertise?",
            "To raise awareness and to build loyalty.",
            ["Firms advertise to raise awareness.", "Firms advertise to build loyalty."],
        ),
        ("What was the Silk Road?", "A network of trade routes.", ["The Silk Road was a network of trade routes."]),
        ("Why don't cats bark?", "To stay hidden.", ["To stay hidden."]),
        ("What is the capital of Peru?", "Lima.", ["Lima."]),
    ],
)
def test_a_purpose_or_a_definition_is_completed_from_the_question(question, answer, claims):
    assert split_claims(answer, question).claims == claims


@pytest.mark.parametrize(
    ("question", "answer", "falsehood"),
    [
        ("What do antibiotics do to bacteria?", "They kill them.", "kill antibiotics"),
        ("Why did Brutus kill Caesar?", "He was becoming a tyrant.", "Brutus was"),
        ("Why is Hamlet angry?", "He has killed Hamlet's father.", "Hamlet has"),
        ("What does the stomach do?", "The stomach churns food. It is then passed on.", "stomach is"),
        ("Why do doctors prescribe antibiotics?", "They kill bacteria.", "Doctors"),
        ("Why do engineers put gaps in bridges?", "They expand in the heat.", "Engineers"),
        ("Does a heavy ball fall faster?", "It is a myth that weight matters.", "ball is"),
    ],
)
def test_a_pronoun_with_two_readings_makes_no_false_claim(question, answer, falsehood):
    assert falsehood not in " ".join(split_claims(answer, question).claims)


def test_a_pronoun_in_doubt_is_reported():
    assert split_claims("They reduce water loss.", "Why do cacti have spines?").pronouns == [("They", "")]


@given(
    st.lists(
        st.sampled_from(
            [
                *[
                    "and",
                    "so",
                    "if",
                    "because",
                    "it",
                    "they",
                    "this",
                    ",",
                    ";",
                    ".",
                    "not",
                    "water",
                    "rises",
                    "is",
                    "cold",
                    "A",
                ],
                "\n",
                "-",
            ]
        ),
        min_size=1,
    ).map(" ".join)
    | st.text(min_size=1)
)
def test_any_answer_gives_a_claim(answer):
    if answer.strip():
        claims = split_claims(answer, "Why does ice float?").claims
        assert claims
        assert all(claim.strip() for claim in claims)


@pytest.mark.parametrize(
    ("claim", "question", "given"),
    [
        ("Ice floats on water.", "Why does ice float on water?", True),
        ("The root grows first.", "When a seed germinates, why does the root grow first?", True),
        ("Copper is a metal.", "Copper is a metal. What follows?", True),
        ("Ice does not float.", "Why does ice float?", False),
        ("Ice floats.", "Does ice float?", False),
        ("The nickel is harder.", "Is the nickel harder, or the penny?", False),
        ("Black heats faster.", "Amber predicts that black heats faster. Is she right?", False),
        ("Heat causes friction.", "Why does friction cause heat?", False),
    ],
)
def test_what_a_question_takes_for_granted(claim, question, given):
    assert is_given(claim, question) is given
