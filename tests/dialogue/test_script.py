import pytest

from tutor.curriculum.schema import Question
from tutor.dialogue.wording.script import clauses


@pytest.mark.parametrize(
    ("text", "form", "said"),
    [
        ("The paint keeps water out.", "phrase", "the paint keeps water out"),
        ("It gets hot!", "phrase", "it gets hot"),
        ("Germany lost land", "phrase", "Germany lost land"),
        ("The Hague", "name", "The Hague"),
    ],
)
def test_a_point_in_note_form_fits_into_a_sentence_and_a_name_stays_as_written(text, form, said):
    question = Question(ask="Why?", expectations=[{"text": text, "form": form}])
    assert clauses(question.expectations, question) == said
