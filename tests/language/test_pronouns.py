import pytest

from tutor.language.syntax.pronouns import resolve_pronouns


@pytest.mark.parametrize(
    ("question", "text", "resolved"),
    [
        ("What does a fuse do?", "it's a safety device", "a fuse is a safety device"),
        ("What does a fuse do?", "its a safety device", "a fuse is a safety device"),
        ("What do fuses do?", "theyre safety devices", "fuses are safety devices"),
        ("What were the effects of the plague in England?", "It killed millions.", "the plague killed millions."),
        ("Why do owls hunt at night?", "Mice cannot see their shadows.", "Mice cannot see their shadows."),
        ("What are cacti like?", "Their stems hold water.", "cacti's stems hold water."),
        ("", "Gold and tin are soft. They are metals.", "Gold and tin are soft. gold and tin are metals."),
        (
            "Why did Henry break with Rome?",
            "He wanted a son, but the Pope refused. He also wanted money.",
            "Henry wanted a son, but the Pope refused. Henry also wanted money.",
        ),
        ("Why build public parks?", "People enjoy using them.", "People enjoy using public parks."),
    ],
)
def test_pronouns_are_replaced(question, text, resolved):
    assert resolve_pronouns(text, question) == resolved


@pytest.mark.parametrize(
    "text", ["It is hard to predict.", "It rains.", "The battery loses its charge.", "They are small.", "no  pronoun"]
)
def test_empty_clear_and_unknown_pronouns_stay(text):
    assert resolve_pronouns(text, "What does a battery do?") == text


def test_the_latest_turn_outranks_the_question():
    context = ["It stores data.", "And what does the processor do?"]
    assert resolve_pronouns("It runs programs.", "What does a disk do?", context) == "the processor runs programs."


def test_a_pronoun_keeps_its_meaning_across_turns():
    context = ["It speeds up the reaction.", "It lowers the activation energy."]
    assert resolve_pronouns("and it survives", "What does a catalyst do?", context) == "and a catalyst survives"
