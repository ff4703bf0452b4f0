import pytest

from tutor.essays.feedback import Rubric
from tutor.essays.sentences import essay_sentences
from tutor.matching.reader.choice import weights_path

RIGHT, LEFT = "The right side pumps blood to the lungs", "The left side pumps blood around the body"


@pytest.fixture(scope="module")
def rubric():
    return Rubric("heart", "two-sides")


@pytest.mark.parametrize(
    "essay",
    [
        f"{RIGHT}\n{LEFT}",
        f"- {RIGHT}\r\n- {LEFT}",
        f"1. {RIGHT}.\n2. {LEFT}.",
        f"{RIGHT}.{LEFT}.",
        f"{RIGHT}. {LEFT}.".replace(" pumps", "\npumps"),
    ],
)
def test_sentences_as_students_type_them(essay):
    assert [sentence.rstrip(".") for sentence in essay_sentences(essay)] == [RIGHT, LEFT]


@pytest.mark.parametrize(
    ("essay", "covered"),
    [
        (f"{RIGHT}, and the left side pumps it round the body.", {"right-to-lungs", "left-to-body"}),
        ("The heart has a right side. It sends blood to the lungs.", {"right-to-lungs"}),
        ("Does the right side pump blood to the lungs?", set()),
        (f"{RIGHT}. The right side does not pump blood to the lungs.", set()),
    ],
)
def test_what_is_covered(rubric, essay, covered):
    assert {point.id for point in rubric.feedback(essay_sentences(essay)).covered} == covered


@pytest.mark.skipif(not weights_path("large").is_file(), reason="the large reader has not been fetched")
def test_the_best_essays_are_accused_of_nothing(graded):
    rubric = Rubric("heart", "two-sides", reader="large")
    for essay in (essay for essay in graded if essay.score == 5):
        feedback = rubric.feedback(essay_sentences(essay.text))
        assert not feedback.misconceptions and not any(point.sentence for point in feedback.missed)
