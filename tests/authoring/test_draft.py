import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tutor.authoring import draft as drafting
from tutor.authoring.importers.read import read_material
from tutor.authoring.load import load_curriculum
from tutor.curriculum.schema import Curriculum
from tutor.curriculum.write import to_yaml
from tutor.errors import TutorError

EXAMPLE = Path(__file__).parents[2] / "examples" / "sheet.csv"
ASK, ANSWER = "Why is the café’s ice cold?", "The freezer removes heat, so the water freezes."
LESSON = {
    "lessonId": "diodes",
    "name": "Diodes",
    "intro": "Here is one about diodes.",
    "question": "What does a diode do?",
    "conclusion": ["A diode is a one-way valve.", "Well done."],
    "image": "diode.png",
    "expectations": [
        {
            "expectationId": "way",
            "expectation": "Current flows one way.",
            "hints": [{"text": "Think of a valve."}, {"text": "Think of a valve."}],
            "prompts": [{"prompt": "How many ways?", "answer": 1}],
            "features": {"good": ["one.way"], "bad": []},
        },
        {"expectationId": "drop", "expectation": "The diode lowers the voltage.", "hints": [], "prompts": None},
    ],
}


def write(folder, name, content):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def draft(path, graded=None):
    return drafting.draft(read_material([path], graded))


def pairs(path):
    return [(item.ask, " ".join(item.answer.split())) for item in read_material([path]).items]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f'question,answer\n{ASK},"{ANSWER}"\n'),
        ("a.CSV", f"Unit 1;\r\n;\r\nQUESTION;Model Answer\r\n{ASK};{ANSWER}\r\n;\r\n".encode("cp1252")),
        ("a.txt", f"Question\tIdeal answer\r\n{ASK}\t{ANSWER}\r\n".encode("utf-16")),
        ("a.jsonl", json.dumps({"question": ASK, "answer": ANSWER})),
        ("a.txt", f"Q: {ASK}\nA: {ANSWER}".encode("utf-8-sig")),
        ("a.txt", f"Unit 1\r\n\r\nq1. {ASK}\r\n\r\na1. {ANSWER}\r\n\r\nPart two\r\n".encode("cp1252")),
        ("a.csv", f"Prompt;Sample answers\n{ASK};{ANSWER}"),
        ("a.txt", f"Quiz\n\n1. {ASK}\nModel answer: {ANSWER}\nHint: think of heat\nMarks: 2"),
        ("a.txt", f"Topic: heat\nQ - {ASK}\nA - {ANSWER}"),
        ("a.md", f"- Q: {ASK}\n- A: {ANSWER}"),
        ("a.txt", f"1. Question: {ASK} Answer: {ANSWER}"),
        ("a.md", f"# Unit 1\n**Q:** Why is the\ncafé’s ice cold?\n**A:**\n{ANSWER}"),
    ],
)
def test_sheets_as_teachers_save_them(tmp_path, name, content):
    assert pairs(write(tmp_path, name, content)) == [(ASK, ANSWER)]


def test_a_workbook_with_a_merged_question_and_a_number(tmp_path):
    book = Workbook()
    for row in [["Quiz"], [], ["Question", "Answer"], [ASK, "Heat leaves."], [None, "Water freezes."], ["Year?", 1945]]:
        book.active.append(row)
    book.active.merge_cells("A4:A5")
    book.save(tmp_path / "quiz.xlsx")
    questions = draft(tmp_path / "quiz.xlsx").curriculum.questions
    assert [[one.text for one in question.expectations] for question in questions] == [
        ["Heat leaves.", "Water freezes."],
        ["1945"],
    ]


def test_lettered_choices_belong_to_the_question(tmp_path):
    path = write(tmp_path, "a.txt", "Q: Which floats?\nA. Ice\nB. Iron\nA: Ice floats.")
    assert pairs(path) == [("Which floats? A. Ice B. Iron", "Ice floats.")]


@pytest.mark.parametrize("line", ["*" * 10**6, f"A{' ' * 10**6}z", f"1.{' ' * 10**6}z"], ids=["stars", "A", "1."])
def test_a_very_long_line_is_refused(run, tmp_path, line):
    assert "over 5,000" in run("draft", write(tmp_path, "a.txt", f"Q: Why?\nA: So.\n{line}")).stderr


def test_a_misconception_in_a_text_file_is_never_expected(tmp_path):
    path = write(
        tmp_path, "a.txt", "Q: Why?\nA: Ice is light.\nMisconception: Ice holds air.\nCorrection: It need not."
    )
    (question,) = draft(path).curriculum.questions
    assert [one.text for one in question.expectations] == ["Ice is light."]
    assert [(one.text, one.correction) for one in question.misconceptions] == [("Ice holds air.", "It need not.")]


def test_what_is_left_out_is_reported(run, tmp_path):
    path = write(
        tmp_path,
        "a.csv",
        'Question,Answer,Marks\nWhy does ice float?,"Ice floats, because the solid is light.",2\nAnd lead?,,1\n',
    )
    printed = run("draft", path).stdout
    assert "Line 3 is left out: 'And lead?' has no answer." in printed
    assert "The column 'marks' is left out" in printed
    assert "'Ice floats.' is not expected" in printed
    assert [one.text for one in load_curriculum(tmp_path / "a.yaml").questions[0].expectations] == [
        "The solid is light."
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "topic,notes\nice,cold\n", "no 'question' column"),
        ("a.csv", "question,answer\n,It is cold.\n", "line 2: this row has no question"),
        ("a.csv", "question,answer\nWhy?,\n", "no question with an answer"),
        ("a.csv", "question,answer\nWhy?," + "word " * 2000, "line 2: the question or answer is over 5,000"),
        ("a.csv", "question,answer\n" + "Why?,So.\n" * 1001, "over the limit of 1,000 questions"),
        ("a.txt", "Why?\nBecause.", "Start each question with 'Q:'"),
        ("a.txt", "A: Because.", "line 1: this answer has no question"),
        ("a.txt", "Q:\nA: Because.", "line 1: this question is empty"),
        ("a.json", "{", "not valid JSON"),
        ("a.json", '{"question": "Why?"}', "not an OpenTutor lesson (expectations"),
        ("a.docx", "PK", "is damaged"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_sheets_get_a_message_and_write_nothing(run, tmp_path, name, content, message):
    result = run("draft", write(tmp_path, name, content))
    assert result.returncode == 2
    assert message in result.stderr
    assert not (tmp_path / "a.yaml").exists()


def test_a_file_is_replaced_only_when_asked(run, tmp_path):
    output = write(tmp_path, "mine.yaml", "# my work")
    assert "--force" in run("draft", EXAMPLE, "--output", output).stderr
    assert output.read_text() == "# my work"
    assert run("draft", EXAMPLE, "--output", output, "--force").returncode == 0
    assert load_curriculum(output).digest == load_curriculum(EXAMPLE).digest


def test_a_sheet_can_be_taught_at_once(run):
    first, second = load_curriculum(EXAMPLE).questions[:2]
    said = " ".join(run("chat", EXAMPLE, typed="I don't know\n/skip\n").stdout.split())
    assert any(one.hints[0].ask in said for one in first.expectations)
    assert second.ask in said


@pytest.mark.parametrize("wrap", [lambda lesson: lesson, lambda lesson: {"data": {"me": {"lesson": lesson}}}])
def test_an_opentutor_lesson(tmp_path, wrap):
    graded = write(tmp_path, "graded.csv", "exp_num,text,label\n0,only forwards,Good\ndrop,it glows,BAD\n1,hm,\n")
    result = draft(write(tmp_path, "lesson.json", json.dumps(wrap(LESSON))), graded)
    (question,) = result.curriculum.questions
    way, drop = question.expectations
    assert (result.curriculum.title, question.id, question.ask) == ("Diodes", "diodes", "What does a diode do?")
    assert question.summary == "A diode is a one-way valve. Well done."
    assert ([hint.ask for hint in way.hints], way.prompts[0].answer) == (["Think of a valve."], ("1",))
    assert (len(drop.hints), drop.prompts[0].answer) == (1, ("voltage",))
    assert [(one.text, one.label) for one in (*way.examples, *drop.examples)] == [
        ("only forwards", "correct"),
        ("it glows", "irrelevant"),
    ]
    for loss in ("intro", "'image'", "'features'", "repeated hint", "neither good nor bad"):
        assert any(loss in note for note in result.report)


texts = (st.text(min_size=1) | st.sampled_from(["no", "1.50", "a: b", "a #b", "- a", "a, b?", "é\xa0\x85"])).filter(
    str.strip
)


@given(texts)
def test_any_text_survives_being_written(tmp_path_factory, text):
    expectation = {"text": text, "hints": [text], "prompts": [{"ask": text, "answer": [text, text]}]}
    expectation["examples"] = [{"text": text, "label": "right"}]
    curriculum = Curriculum.model_validate({"title": text, "questions": [{"ask": text, "expectations": [expectation]}]})
    path = write(tmp_path_factory.getbasetemp(), "written.yaml", to_yaml(curriculum))
    assert load_curriculum(path).digest == curriculum.digest


pieces = st.sampled_from(["Q:", "A:", "question,answer", "\n", ",", '"', "\t", "Why?", "It melts.", "- "]) | st.text(
    max_size=4
)
values = st.recursive(
    st.none() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from([*LESSON, "expectation", "data"]), inner)
    ),
    max_leaves=6,
)


@given(
    st.tuples(st.sampled_from(["a.txt", "a.csv"]), st.lists(pieces, max_size=14).map("".join))
    | st.tuples(
        st.just("a.json"),
        st.dictionaries(st.sampled_from(list(LESSON)), values).map(lambda changes: json.dumps(LESSON | changes)),
    )
)
def test_any_file_is_drafted_or_refused(tmp_path_factory, file):
    with suppress(TutorError):
        for question in draft(write(tmp_path_factory.getbasetemp(), *file)).curriculum.questions:
            assert all(one.hints and one.prompts for one in question.expectations)
