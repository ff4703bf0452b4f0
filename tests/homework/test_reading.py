import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tutor import Curriculum, TutorError
from tutor.homework.reading import read_homework

OWLS, ICE = "How do barn owls hunt?", "Why does ice float?"


def by_lesson(homework):
    return [(one.lesson_question.id, one.answer) for one in homework.responses]


def by_key(homework):
    return [(one.question, one.references, one.answer) for one in homework.responses]


def quiz(*questions, columns):
    return "|".join(column.format(question) for question in questions for column in columns)


def test_google_forms_download(table, lesson):
    headings = quiz("Your name", f"1. {OWLS} (3 marks)", ICE, columns=["{}", "{} [Score]", "{} [Feedback]"])
    path = table(
        f"Timestamp|Username|Total score|{headings}",
        "2026/03/04 9:15:02 AM GMT|ada@school.test|0.00 / 4|Ada|-- / 0||by ear|-- / 3||air|-- / 1|",
    )
    homework = read_homework(path, lesson)
    assert by_lesson(homework) == [("owls", "by ear"), ("ice", "air")]
    assert homework.carried_headings == ["Timestamp", "Username", "Your name"] and not homework.notes


def test_microsoft_forms_workbook(tmp_path, lesson):
    headings = quiz(
        f"{OWLS}\xa0Explain.\n", ICE.lower(), "Was it hard?", columns=["{}", "Points - {}", "Feedback - {}"]
    )
    book = Workbook()
    book.active.append(f"ID|Start time|Completion time|Email|Name|Total points|Quiz feedback|{headings}".split("|"))
    when = datetime(2026, 3, 4, 9, 15)
    book.active.append([7, when, when, "anonymous", "Ada", 0, None, "by ear", 0, None, None, 0, None, "no"])
    book.save(tmp_path / "in.xlsx")
    homework = read_homework(tmp_path / "in.xlsx", lesson)
    assert by_lesson(homework) == [("owls", "by ear"), ("ice", "")]
    assert (homework.responses[0].id, homework.responses[0].carried["Name"]) == (7, "Ada")
    assert homework.notes == ["The column 'Was it hard?' is no question of the lesson, so it is not marked."]


MOODLE = (
    "Last name|First name|Email address|State|Grade/2.00|"
    + quiz(1, 2, columns=["Question {}", "Response {}", "Right answer {}"]),
    f"Lee|Ada|a@school.test|Finished|1.00|{ICE}|air|It is less dense.|Write a poem.|-|-",
)


def test_moodle_gives_its_own_right_answers(table):
    homework = read_homework(table(*MOODLE))
    assert by_key(homework) == [(ICE, ("It is less dense.",), "air"), ("Write a poem.", (), "")]
    assert homework.carried_headings == ["Last name", "First name", "Email address", "State"]
    assert homework.notes == ["Question 2 has no right answer, so it is not marked."]


def test_a_lesson_comes_before_moodles_right_answer(table, lesson):
    homework = read_homework(table(*MOODLE), lesson)
    assert homework.responses[0].lesson_question.id == "ice"
    assert homework.notes[-1] == "The table lacks 1 question of the lesson: owls."


@pytest.mark.parametrize("headings", ["Response 1|Response 2", "Q1|Q2", "1|2", "owls|ICE"])
def test_columns_with_only_a_number_or_an_id(table, lesson, headings):
    assert by_lesson(read_homework(table(f"Name|{headings}", "Ada|x|y"), lesson)) == [("owls", "x"), ("ice", "y")]


def test_questions_that_differ_only_in_a_sign(table):
    sums = [
        {"id": f"q{answer}", "ask": ask, "expectations": [answer]} for ask, answer in [("6+2?", "8"), ("6/2?", "3")]
    ]
    lesson = Curriculum.model_validate({"questions": sums})
    assert by_lesson(read_homework(table("Name|6 / 2?|6 + 2?", "Ada|3|8"), lesson)) == [("q3", "3"), ("q8", "8")]


def test_a_row_for_each_answer_with_a_lesson(table, lesson):
    homework = read_homework(table("Student ID|Question|Answer", f"007|{OWLS}|x", "007|ice|y"), lesson)
    assert by_lesson(homework) == [("owls", "x"), ("ice", "y")]
    assert homework.responses[0].carried == {"Student ID": "007"}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["Question|Reference|Answer", "Range?|[0, 5]|5"], [("Range?", ("[0, 5]",), "5")]),
        (["Question|Reference|Answer", 'Gas?|["Neon", "Argon"]|x'], [("Gas?", ("Neon", "Argon"), "x")]),
        (
            ["Question|Response|Reference|Question 2|Response 2|Reference 2", "A?|a|one|B?|b|two"],
            [("A?", ("one",), "a"), ("B?", ("two",), "b")],
        ),
        (["Question|Reference|Answer", "A?|one|a", "|one|b"], [("A?", ("one",), "a"), ("A?", ("one",), "b")]),
        (
            ["Question|Reference|Answer", "A?|one|a", "Answer|Question|Reference", "b|B?|two"],
            [("A?", ("one",), "a"), ("B?", ("two",), "b")],
        ),
    ],
)
def test_each_answer_gets_its_own_key(table, rows, expected):
    assert by_key(read_homework(table(*rows))) == expected


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["Question|Reference|Answer|Student answer", "A?|p. 4|one|a"], "both 'Answer' and 'Student answer'"),
        (["Question|Reference|Answer", "A?|one|a", "||b"], "line 3: this row has no question"),
        (["Question|Reference|Answer", "A?|3/4|04-Mar"], "line 2: 'Answer' holds 04-Mar, which is a date"),
        (["Question|Reference|Answer", "A?|4 March 2026|3/4"], "'Reference' holds 4 March 2026"),
        (["Question|Reference|Answer", "A?|4 March 2026|0.75"], "'Reference' holds 4 March 2026"),
        (["Question|Reference|Answer", f"A?|one|{'a' * 20_001}"], "line 2: A text of 20,001 characters"),
        (["Question|Reference|Answer", f"A?|{json.dumps(['a' * 500] * 50)}|a"], "line 2: .* 25,000 characters in all"),
        (["Timestamp|Why?", "today|x"], "--curriculum"),
        (["Name|Response 1", "Ada|x"], "'right answer' ticked"),
        (["Question 1|Answer 1|Response 1", "A?|one|a"], "'Answer 1' and 'Response 1' cannot be told apart"),
    ],
)
def test_what_could_be_misread_is_refused(table, rows, message):
    with pytest.raises(TutorError, match=message):
        read_homework(table(*rows))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["Name|How do barn owls hide?", "Ada|x"], "If it is the lesson's 'How do barn owls hunt"),
        (["Name|Colour?", "Ada|x"], "No heading .* is a question of the lesson"),
        (["Name|Response 1", "Ada|x"], "has 1 numbered question and the lesson has 2"),
        (["Question|Answer", "Colour?|x"], "line 2: the lesson has no question 'Colour"),
    ],
)
def test_a_question_is_never_guessed(table, lesson, rows, message):
    with pytest.raises(TutorError, match=message):
        read_homework(table(*rows), lesson)


HEADINGS = [
    "Name",
    "id",
    "Question",
    "Answer",
    "Reference",
    "Response 1",
    "Right answer 1",
    "Question 2",
    "owls",
    "2",
    "",
]
CELLS = st.lists(st.sampled_from([*HEADINGS, "-", "[1]", "[{}]", "ice"]), min_size=4, max_size=4).map(",".join)


@given(st.lists(CELLS, max_size=4), st.booleans())
def test_any_table_gives_responses_or_a_message(tmp_path_factory, rows, has_lesson):
    path = tmp_path_factory.mktemp("fuzz") / "in.csv"
    path.write_text("\n".join(rows))
    questions = [{"id": name, "ask": f"{name}?", "expectations": ["x"]} for name in ("owls", "ice")]
    try:
        assert read_homework(path, Curriculum(questions=questions) if has_lesson else None).responses
    except TutorError as error:
        assert "in.csv" in str(error)


@pytest.mark.parametrize(
    ("ask", "heading"),
    [
        (f"{ICE} (2)", ICE),
        (ICE, f"{ICE} [2]"),
        (r"Work out $\frac{3}{4}$ of 20. (1)", "Work out 3/4 of 20"),
        ("What does `len(x)` give?", "What does len(x) give?"),
    ],
)
def test_a_heading_needs_neither_a_worksheets_marks_nor_its_latex(table, ask, heading):
    questions = [{"id": "it", "ask": ask, "expectations": ["15"]}]
    lesson = Curriculum.model_validate({"questions": questions})
    assert by_lesson(read_homework(table(f"Name|{heading}", "Ada|x"), lesson)) == [("it", "x")]
