import pytest

from tutor.authoring.load import load_curriculum
from tutor.curriculum.marks import mark
from tutor.curriculum.schema import Question
from tutor.errors import TutorError


def question(*points, **more):
    return Question(ask="Why?", expectations=[{"text": one["id"]} | one for one in points], **more)


def stating(ids):
    return dict.fromkeys(ids, 1.0)


@pytest.mark.parametrize(
    ("stated", "earned", "missed"), [("", 0, "abc"), ("b", 1, "ac"), ("bc", 2, ""), ("abc", 2, "")]
)
def test_any_two_of_three(stated, earned, missed):
    marks = mark(question({"id": "a"}, {"id": "b"}, {"id": "c"}, need=2), stating(stated))
    assert (marks.earned, marks.out_of, marks.met, marks.missed) == (earned, 2, tuple(stated), tuple(missed))


def test_each_group_has_its_own_limit_and_each_point_its_marks():
    points = [{"id": id, "group": "for"} for id in "abc"] + [{"id": "d", "marks": 3}]
    marks = mark(question(*points, need={"for": 1}), stating("abc"))
    assert (marks.earned, marks.out_of, marks.credit, marks.missed) == (1, 4, 0.25, ("d",))


def test_a_dependent_point_needs_the_earlier_one():
    asked = question({"id": "a"}, {"id": "b", "depends_on": "a"})
    assert [mark(asked, stating(ids)).earned for ids in ("b", "a", "ab")] == [0, 1, 2]


def load(tmp_path, text):
    (tmp_path / "c.yaml").write_text(text, encoding="utf-8")
    return load_curriculum(tmp_path / "c.yaml")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("need: 3, expectations: [a, b]", "'need' is 3, with 2 expectations outside any group"),
        ("expectations: [{text: a, depends_on: b}]", "Give the id of an earlier expectation"),
        ("expectations: [{text: a, form: list}]", "needs 'items'"),
        ("expectations: [{text: a, form: sum}]", "'number'"),
        ("expectations: [{text: '5', form: {kind: number, tolerance: a bit}}]", "write it as 0.5"),
        ("expectations: [{text: '5', form: {kind: number, tolerence: 1}}]", "Did you mean 'tolerance'"),
    ],
)
def test_a_key_that_cannot_work_is_refused(tmp_path, keys, message):
    with pytest.raises(TutorError, match=message):
        load(tmp_path, f"questions:\n  - {{ask: Why, {keys}}}\n")


@pytest.mark.parametrize("version", ["", "version: 1\n", "version: 2\n"])
def test_a_curriculum_keeps_the_digest_that_the_first_release_gave_it(tmp_path, version):
    text = "questions:\n  - {ask: Why, expectations: [{text: Ice floats., hints: [Does it sink]}]}\n"
    assert load(tmp_path, version + text).digest == "645e836c3438b293"
