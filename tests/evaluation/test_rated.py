import csv
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.errors import TutorError
from tutor.evaluation.agreement.rated import read_rated, table_rows
from tutor.matching.verdict import Label

RIGHT, PARTLY, WRONG, ASIDE, _ = Label


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    """The rated set of a sheet with these further columns."""
    path = tmp_path_factory.mktemp("rated") / "sheet.csv"

    def read(columns, raters=(), scale=None):
        with path.open("w", newline="", encoding="utf-8") as file:
            rows = [["Why?", "Heat.", f"answer {n}", *row] for n, row in enumerate(zip(*columns.values(), strict=True))]
            csv.writer(file).writerows([["Question", "Reference", "Answer", *columns], *rows])
        return read_rated("the sheet", table_rows(path), raters, scale)

    return read


@pytest.mark.parametrize(
    "names",
    [
        ("Rater 1", "Rater 2"),
        ("reader A", "reader B"),
        ("score1", "score2"),
        ("Mark (Ada)", "Mark (Ben)"),
        ("R1", "R2"),
        ("First marker", "Second marker"),
    ],
)
def test_raters_are_averaged_on_the_scale_that_they_used(sheet, names):
    others = {
        "Grade": [7, 8, 7],
        "Predicted score": [5, 1, 2],
        "Teacher": ["Ada"] * 3,
        "Rater comments": ["", "good", "needs work, see me"],
    }
    rated = sheet(dict(zip(names, [[1, 3, 5], [1, "3,5", 4]], strict=True)) | others)
    assert len(rated.raters) == 2
    assert rated.scale == (1, 5)
    assert list(rated.credits) == [0, 0.5625, 0.875]
    assert rated.labels == [WRONG, PARTLY, RIGHT]


def test_a_school_year_is_no_rating_even_beside_one_rater(sheet):
    assert sheet({"Grade": [7, 8, 7], "Teacher score": [0, 1, 2]}).columns == ["teacher_score"]


def test_no_column_of_ratings_is_dropped_for_its_repeated_heading(sheet):
    assert list(sheet({"Rater": [0, 1, 2], "rater": [0, 2, 2]}).credits) == [0, 0.75, 1]
    with pytest.raises(TutorError, match="more than one column is called 'mark'"):
        sheet({"Mark": [0, 1, 2], "mark": [0, 2, 2]})


@pytest.mark.parametrize(
    "columns",
    [
        {"Mark (out of 4)": [2, 3, 4]},
        {"Rater 1 (out of 4)": [2, 3, 4], "Rater 2 (out of 8)": [4, 6, 8]},
        {"Score": [5, 3, 2], "Max score": [10, 4, 2]},
    ],
)
def test_marks_are_out_of_the_full_marks_that_the_table_states(sheet, columns):
    assert list(sheet(columns).credits) == [0.5, 0.75, 1]


@pytest.mark.parametrize(("top", "message"), [(2, "is 3 out of 2"), ("", "is 3 with no full marks")])
def test_a_mark_must_be_within_its_full_marks(sheet, top, message):
    with pytest.raises(TutorError, match=f"line 4: 'score' {message}"):
        sheet({"Score": [1, 2, 3], "Score out of": [2, 2, top]})


def test_a_range_in_its_heading_does_not_make_the_joint_score_a_raters(sheet):
    rated = sheet({"Score (0-2)": [0, 1, 2], "Rater 1 (0-2)": [0, 1, 2], "Rater 2 (0-2)": [0, 2, 2]})
    assert (rated.columns, len(rated.raters)) == (["score_0_2"], 2)


def test_a_range_from_0_states_full_marks(sheet):
    assert list(sheet({"Score (0-4)": [1, 2, 3]}).credits) == [0.25, 0.5, 0.75]


def test_labels_of_1_and_0_are_not_on_the_scores_scale(sheet):
    rated = sheet({"Score": [0, 2, 4], "Max score": [4, 4, 4], "Correct": [0, 1, 1]})
    assert list(rated.credits) == [0, 0.5, 1]
    assert [label == "correct" for label in rated.labels] == [False, True, True]


def test_raters_can_be_named(sheet):
    columns = {"Ada": [0, 1, 2], "Ben Okri": [0, 2, 2]}
    with pytest.raises(TutorError, match="--rater"):
        sheet(columns)
    assert list(sheet(columns, ["ada", "Ben Okri"]).credits) == [0, 0.75, 1]
    with pytest.raises(TutorError, match="Did you mean 'ada'"):
        sheet(columns, ["Adam"])


def test_a_row_for_each_rating(tmp_path):
    path = tmp_path / "long.csv"
    rows = ["no,Ada,0", "hot,Ada,2", "hot,Ada,2", "no,Ben,1", "hot,Ben,2", "hot,Ben,1"]
    path.write_text("question,reference,answer,marker,mark\n" + "".join(f"Why?,Heat.,{row}\n" for row in rows))
    rated = read_rated("long", table_rows(path))
    assert (list(rated.raters), list(rated.credits)) == (["rater_ada", "rater_ben"], [0.25, 1, 0.75])


def test_a_scale_can_be_given(sheet):
    assert sheet({"mark": [3, 4, 5]}).labels == [WRONG, PARTLY, RIGHT]
    assert sheet({"mark": [3, 4, 5]}, scale=(0, 5)).labels == [PARTLY, RIGHT, RIGHT]
    with pytest.raises(TutorError, match="line 4: 'mark' is 55, off the scale of 0 to 5"):
        sheet({"mark": [3, 4, 55]}, scale=(0, 5))
    with pytest.raises(TutorError, match="cannot run from 5 to 0"):
        sheet({"mark": [3, 4, 5]}, scale=(5, 0))


def test_missing_ratings_are_left_out_and_counted(sheet):
    rated = sheet({"rater 1": [0, "", "n/a", 2, 2], "rater 2": [0, 1, "", "-", 2]})
    assert (list(rated.credits), rated.unrated) == ([0, 0.5, 1, 1], 1)
    assert [mark is None for mark in rated.raters["rater_1"]] == [False, True, False, False]


def test_a_total_is_on_its_own_scale(sheet):
    rated = sheet({"score": [0, 3, 4, ""], "rater 1": [0, 1, 2, 1], "rater 2": [0, 2, 2, ""]})
    assert list(rated.credits) == [0, 0.75, 1, 0.5]
    assert [mark.credit for mark in rated.raters["rater_1"]] == [0, 0.5, 1, 0.5]


def test_labels_go_by_majority_and_a_tie_to_the_stricter(sheet):
    rated = sheet({"rater 1": ["Right"] * 3, "rater 2": ["yes", "partial", "no"], "rater 3": ["wrong", "", "bad"]})
    assert rated.labels == [RIGHT, PARTLY, WRONG]
    assert list(rated.credits) == pytest.approx([2 / 3, 0.75, 1 / 3])


def test_incorrect_beside_contradictory_is_the_rest(sheet):
    assert sheet({"grade": ["correct", "incorrect", "contradictory"]}).labels == [RIGHT, ASIDE, WRONG]


def test_the_public_layouts(tmp_path):
    path, shared = tmp_path / "set.jsonl", {"question": "Why?", "references": [{"text": "Heat."}], "answer": "Heat."}

    def read(rows):
        path.write_text("".join(json.dumps(shared | row) + "\n" for row in rows))
        return read_rated("set", table_rows(path))

    scores = [(1, [0, 2]), (5, [None, 5]), (4.5, [4, 5])]
    mohler = read({"score": mean, "rater_scores": each, "rater_scores_raw": [9, 9]} for mean, each in scores)
    assert list(mohler.credits) == [0.2, 1, 0.9]
    assert [[mark and mark.credit for mark in own] for own in mohler.raters.values()] == [[0, None, 0.8], [0.4, 1, 1]]
    labels = [("correct", "correct"), ("partially_correct_incomplete", "incorrect"), ("irrelevant", "incorrect")]
    beetle = read({"label": five, "label3": three} for five, three in labels)
    assert (beetle.labels, beetle.raters) == ([RIGHT, PARTLY, ASIDE], {})


@pytest.mark.parametrize(
    ("scores", "message"),
    [
        ([3, 3, 3], "the same rating"),
        (["right"] * 3, "the same rating"),
        ([3], "only 1 rated answer"),
        (["", "", ""], "No answer in the sheet has a rating"),
        ([1, 2, "right"], "line 4: 'score' mixes numbers and labels"),
        ([1, 2, "B+"], "line 4: 'score' is 'B\\+'. Write a number"),
    ],
)
def test_ratings_that_cannot_be_used_get_a_message(sheet, scores, message):
    with pytest.raises(TutorError, match=message):
        sheet({"score": scores})


CELLS = st.sampled_from(["", "0", "1", "2,5", "1e308", "-1e308", "right", "wrong", "[1, null]", '{"a": [1]}', "²"])


@given(
    st.dictionaries(
        st.sampled_from(["score", "label", "ratings", "rater 1", "rater"]), st.tuples(*[CELLS] * 4), min_size=1
    )
)
def test_any_ratings_are_read_or_refused(sheet, columns):
    with suppress(TutorError):
        rated = sheet(columns)
        assert len(rated.marks) == len(rated.answers) == 4 - rated.unrated
        assert all(0 <= credit <= 1 for credit in rated.credits)
