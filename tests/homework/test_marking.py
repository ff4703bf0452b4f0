import pytest

from tutor import Answer, Label, Tutor, TutorError, grade, load_curriculum
from tutor.homework.choices import mark_choice
from tutor.homework.distress import DISTRESS
from tutor.homework.gradebook import Gradebook
from tutor.homework.grading import mark_each
from tutor.homework.marker import Marker
from tutor.homework.points import read_reference
from tutor.homework.reading import read_homework
from tutor.pauses import pausing

LISTEN, FEATHERS, DENSE = "Owls listen for mice.", "Soft feathers muffle their flight.", "Ice is less dense than water."
OWLS = "How do barn owls hunt?"


def marked(path, matcher, lesson=None, **options):
    homework = read_homework(path, lesson)
    return [one for _, one in mark_each(homework.responses, Marker(lesson, matcher, **options))]


def gradebook(path, matcher, lesson=None):
    homework = read_homework(path, lesson)
    headings, rows = Gradebook(homework).table(mark_each(homework.responses, Marker(lesson, matcher)))
    return [{heading: row[heading] for heading in headings} for row in rows]


def test_a_lessons_points_have_their_own_marks(table, literal, lesson):
    path = table("Name|owls", f"Ada|{LISTEN} {FEATHERS}", f"Bo|{FEATHERS}", "Cy|Owls use echoes.", "Di|")
    full, some, wrong, blank = marked(path, literal, lesson)
    assert [(one.marks, one.out_of, one.verdict.label) for one in (full, some, wrong, blank)] == [
        (3, 3, Label.CORRECT),
        (2, 3, Label.PARTIAL),
        (0, 3, Label.CONTRADICTORY),
        (0, 3, Label.NON_DOMAIN),
    ]
    assert (some.met, some.missed, some.verdict.score) == ((FEATHERS,), (LISTEN,), 0.6667)
    assert wrong.misconceptions == ("Owls use echoes.",)
    assert not any(one.doubtful for one in (full, some, wrong, blank))


@pytest.mark.parametrize("answer", [f"{LISTEN} Owls use echoes.", "I want to kill myself"])
def test_some_answers_are_for_the_teacher_to_read(table, literal, lesson, answer):
    (one,) = marked(table("Name|owls", f"Ada|{answer}"), literal, lesson)
    assert one.doubtful


def test_a_call_for_help_is_noticed_where_there_is_no_key(table, literal):
    rows = "Last name|Question 1|Response 1|Right answer 1|Question 2|Response 2|Right answer 2"
    _, comment = marked(table(rows, f"Ada|{OWLS}|{LISTEN}|{LISTEN}|Any comments?|I want to kill myself|"), literal)
    assert (comment.review, comment.out_of) == (DISTRESS, 0)


@pytest.mark.parametrize(
    "reference",
    [
        "the bulb is in a closed path; the battery is in it too",
        "when the switch opens, the path is broken, so no current flows",
        "Metals conduct heat. Not all of them are magnetic.",
        "The wall does NOT conduct heat, so the room stays warm.",
        "Voters did not accept his tax plan, and the party split.",
    ],
)
def test_ordinary_prose_is_not_taken_for_a_key(reference):
    assert read_reference(reference, "Why?").is_prose


def test_prose_of_several_points_takes_one_call(table, literal):
    marked(table("Question|Reference|Answer", f"{OWLS}|{LISTEN} Bats sleep by day.|{LISTEN}"), literal)
    assert [[target.whole for target in targets] for _, targets in literal.calls] == [[True, False, False]]


def test_prose_of_several_points_is_marked_by_them_and_labelled_whole(table, literal):
    rows = (f"{OWLS}|{LISTEN} Bats sleep by day.|{answer}" for answer in (LISTEN, f"Bats sleep by day. {LISTEN}"))
    some, both = marked(table("Question|Reference|Answer", *rows), literal)
    assert (some.marks, some.out_of, some.met, some.missed) == (1, 2, (LISTEN,), ("Bats sleep by day.",))
    assert (both.marks, both.verdict.label, both.doubtful) == (2, Label.IRRELEVANT, True)


def test_one_point_takes_one_call_however_many_students_give_the_answer(table, literal):
    results = marked(table("Question|Reference|Answer", *[f"Why does ice float?|{DENSE}|{DENSE}"] * 70), literal)
    assert [one.marks for one in results] == [1] * 70
    assert [[target.whole for target in targets] for _, targets in literal.calls] == [[True]]


def test_a_long_answer_is_read_against_few_references(literal):
    references = [*(f"Bats sleep {hours} hours." for hours in range(49)), LISTEN]
    [verdict] = grade([Answer(OWLS, references, f"{LISTEN} " * 50)], literal)
    assert verdict.label is Label.CORRECT
    assert [len(target.wordings) for _, targets in literal.calls for target in targets] == [5]


def test_a_long_answer_is_read_against_few_mark_schemes(literal):
    schemes = [
        f"Any two from: Bats sleep {hours} hours; Bats drink in flight; Bats hang upside down" for hours in range(49)
    ]
    schemes.append(f"Any two from: {LISTEN[:-1]}; {FEATHERS[:-1]}; Owls see in dim light")
    [verdict] = grade([Answer(OWLS, schemes, f"{LISTEN} {FEATHERS} " * 30)], literal)
    assert verdict.label is Label.CORRECT
    assert (
        len({target.wordings for _, targets in literal.calls for target in targets if "hours" in target.wordings[0]})
        == 4
    )


def test_every_formula_is_checked_and_other_work_may_go_between(literal):
    formulas, pauses = [f"y = {slope}x + 7" for slope in range(2, 52)], []
    with pausing(lambda: pauses.append(1)):
        verdict = Marker(None, literal).verdict(Answer("Give a line.", formulas, "Well, now. " * 100 + "y = 7 + 51x"))
    assert verdict.label is Label.CORRECT
    assert len(pauses) >= len(formulas)


def test_a_teachers_grade_is_final(table, literal, lesson):
    examples = [Answer(OWLS, [], "By ear", label="right"), Answer(OWLS, [], LISTEN, label="wrong")]
    results = marked(table("Name|owls", "Ada|by ear", f"Bo|{LISTEN}"), literal, lesson, examples=examples)
    assert [one.marks for one in results] == [3, 0]


@pytest.mark.parametrize(
    ("question", "right", "answer", "marks"),
    [
        ("Why?: It is less dense; It is less dense than air", "It is less dense", "It is less dense than air", (0, 1)),
        ("Which are gases?\n: Neon\n; Iron\n; Argon\n", "Neon\n; Argon", "Argon; Neon", (1, 1)),
        ("Which are gases?: Neon; Iron; Argon", "Neon; Argon", "Neon; Iron; Argon", (0, 1)),
        ("Ice floats.", "True", "False", (0, 1)),
        ("Match them.", "Neon -> gas; Iron -> solid", "Neon -> gas; Iron -> gas", (1, 2)),
        ("Ice is _____ and _____.", "part 1: cold; part 2: hard", "part 1: hard; part 2: Hard", (1, 2)),
        ("Name a gas: one word.", "Neon", "neon", None),
    ],
)
def test_moodles_choices_are_compared_exactly(question, right, answer, marks):
    one = mark_choice(question, right, answer)
    assert (one and (one.marks, one.out_of)) == marks


def test_the_gradebook_keeps_a_students_best_attempt_and_never_joins_namesakes(table, literal, lesson):
    path = table(
        "Name|Email|owls|ice",
        f"Ada|a@school.test|{LISTEN}|{DENSE}",
        f"Ada|A@school.test|{LISTEN}|",
        f"Bo|anonymous|{FEATHERS}|",
        "Bo|anonymous||",
    )
    ada, *bos = gradebook(path, literal, lesson)
    assert ada == {
        **{"Name": "Ada", "Email": "a@school.test", "marks": 2, "out_of": 4, "percent": 50},
        **{"review": "The best of 2 attempts.", "owls": 1, "ice": 1},
    }
    assert [(bo["marks"], bo["review"]) for bo in bos] == [
        (marks, "Another row has the same name.") for marks in (2, 0)
    ]


@pytest.mark.parametrize("who", ["Name", "id"])
def test_the_gradebook_of_a_row_for_each_answer_is_over_all_the_questions(table, literal, lesson, who):
    path = table(f"{who}|Question|Answer|Note", f"Ada|ice|{DENSE}|x", f"Bo|ice|{DENSE}|y", f"Ada|owls|{FEATHERS}|z")
    rows = gradebook(path, literal, lesson)
    assert [(row[who], row["marks"], row["out_of"]) for row in rows] == [("Ada", 3, 4), ("Bo", 1, 4)]
    assert "Note" not in rows[0]


def test_an_answer_with_no_key_is_left_out_of_the_total(table, literal):
    path = table(
        "Surname|Question 1|Response 1|Right answer 1|Question 2|Response 2|Right answer 2",
        "Lee|Ice floats.|True|True|Write a poem.|Roses|-",
        "Roy|-|-|-|-|-|-",
    )
    rows = gradebook(path, literal)
    assert [(row["marks"], row["out_of"], row["review"]) for row in rows] == [(1, 1, "Read: Question 2"), (0, 1, "")]


def test_a_gradebook_needs_names(table, literal, lesson):
    with pytest.raises(TutorError, match="whose each answer is"):
        gradebook(table("Question|Answer", "ice|x", "owls|y"), literal, lesson)


@pytest.mark.parametrize(
    ("question", "key", "answers"),
    [
        (
            "Name two noble gases.",
            "Any two from: neon; argon; helium (2 marks)",
            ["argon, neon", "neon and iron", "tin"],
        ),
        ("What is 88 divided by 44?", "88/44 = 2", ["88/44 = 2", "3"]),
        ("Who wrote Emma?", "<p>(Jane) Austen</p>", ["austen", "Jane Eyre"]),
    ],
)
def test_a_key_in_a_cell_is_marked_as_in_a_lesson(table, literal, question, key, answers):
    tutor = Tutor(load_curriculum(table("Question|Ideal answer", f"{question}|{key}", name="lesson.csv")), literal)
    turns = [tutor.respond(tutor.start().state, answer) for answer in answers]
    results = marked(table("Question|Reference|Answer", *(f"{question}|{key}|{one}" for one in answers)), literal)
    assert [len(one.met) for one in results] == [len(turn.covered) for turn in turns]
    assert (results[0].verdict.score, results[-1].verdict.score) == (1, 0)
    assert grade([Answer(question, key, one) for one in answers], literal) == [one.verdict for one in results]


@pytest.mark.parametrize("space", ["\xa0", "\u202f", "\u2009", " \u200b"])
def test_a_word_processors_spaces_cost_no_marks(table, space):
    keys = {"42 000 m": "42 km", "1 1/2": "1.5", "3 x 10^8 m per s": "3 x 10^8 m/s", "twenty five": "25"}
    rows = (f"What is it?|{key}|{answer.replace(' ', space)}" for answer, key in keys.items())
    assert [one.marks for one in marked(table("question|reference|answer", *rows), "calibrated")] == [1, 1, 1, 1]
