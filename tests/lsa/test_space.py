import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.errors import TutorError
from tutor.lsa.store import general_space

space = general_space()


def test_texts_on_one_subject_are_near_with_no_word_in_common():
    assert space.cosine("the heart's ventricles", "cardiac valves") > 0.5
    assert space.cosine("the heart's ventricles", "voltage across a resistor") < 0.1


def test_word_order_and_stop_words_do_not_count():
    assert space.cosine("Blood fills the heart.", "heart fills blood") == 1
    assert space.cosine("it is", "it is") == space.length("it is") == 0


def test_an_unknown_word_matches_only_itself():
    assert "zorblax" not in space
    assert space.cosines(["zorblax"], ["Zorblax", "quuxle", "heart"]).tolist() == [[1, 0, 0]]
    assert 0.5 < space.cosine("zorblax heart", "heart") < 1
    assert space.cosine("zorblax", "zorblax", match_unknown=False) == 0
    assert space.cosine("zorblax heart", "heart", match_unknown=False) == 1


def test_length_grows_with_what_is_said():
    assert space.length("the heart") < space.length("the heart pumps blood through the arteries")


def test_neighbors():
    found = dict(space.neighbors("Resistor", 10))
    assert len(found) == 10 and "resistors" in found and "resistor" not in found
    assert list(found.values()) == sorted(found.values(), reverse=True)
    assert found["resistors"] == pytest.approx(space.cosine("resistor", "resistors"))
    with pytest.raises(TutorError, match="Did you mean 'ventricle'"):
        space.neighbors("ventricel")


def test_truncating_keeps_the_leading_dimensions():
    assert space.truncated(10).vector("heart blood") == pytest.approx(space.vector("heart blood")[:10])
    assert space.truncated(999).dimensions == 200
    with pytest.raises(TutorError, match="1 or more"):
        space.truncated(0)


texts = st.lists(st.text() | st.lists(st.sampled_from(["heart", "cell", "zorblax", "the"])).map(" ".join), max_size=3)


@given(texts, texts)
def test_a_cosine_is_symmetric_bounded_and_the_same_in_any_batch(rows, columns):
    cosines = space.cosines(rows, columns)
    assert cosines.tolist() == [[space.cosine(column, row) for column in columns] for row in rows]
    assert (abs(cosines) <= 1).all()
