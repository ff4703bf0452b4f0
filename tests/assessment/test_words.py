import pytest

from tutor.assessment.words import keys, quotes_answer


@pytest.mark.parametrize(
    ("text", "answer", "question", "expected"),
    [
        ("a skip", "skip", "What do builders put rubble in?", True),
        ("a skip", "The rubble is thrown into a skip.", "What do builders do with rubble?", True),
        ("stop asking questions", "Scolded children stop asking questions.", "What does scolding do?", True),
        ("stop", "The car will stop.", "What will the car do?", True),
        ("stop", "Valves stop blood flowing backwards.", "Why do veins have valves?", False),
        ("skip", "The trait can skip a generation.", "What is odd about a recessive trait?", False),
        ("can we skip this", "skip", "What do builders put rubble in?", False),
    ],
)
def test_words_like_a_command_may_be_the_answer(text, answer, question, expected):
    assert quotes_answer(text, answer, question) is expected


def test_a_short_unknown_word_is_no_plural():
    assert keys("5 ms") != keys("5 m")
    assert keys("phagocytes") == keys("phagocyte")
