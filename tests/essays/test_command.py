import json

import docx
import pytest

from tutor.errors import TutorError
from tutor.essays.essay import MAX_CHARACTERS, read_essays, read_graded
from tutor.tables.read import Column, read_table

RIGHT_SIDE = "The right side pumps blood to the lungs."
LESSON = f"""
questions:
  - ask: What does each side of the heart do?
    expectations:
      - {{id: right, text: {RIGHT_SIDE}}}
      - {{id: valves, text: Valves shut tightly.}}
    misconceptions: [{{id: cleans, text: The heart cleans dirty blood.}}]
"""


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rows(path):
    return {row.cells["id"]: row for row in read_table(path, [Column("id")])}


def test_a_table_is_scored(run, sample):
    result = run("essays", sample / "essays.csv", "--graded", sample / "graded.csv", "--output", "out.xlsx")
    assert "Scored 9 into out.xlsx; 4 marked" in result.stdout and "kappa 0." in result.stdout
    assert rows("out.xlsx")["strong"].number("score") == 5
    assert rows("out.xlsx")["blank"].cells == {"id": "blank", "score": 1, "review": "empty"}


def test_a_folder_is_scored_against_an_expert_text_in_the_space_of_a_corpus(run, sample, texts, tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "ada.md").write_text(texts["strong"])
    (tmp_path / "class" / "bo.txt").write_text(texts["fair"], encoding="utf-16")
    expert = sample / "expert.md"
    run(
        "essays",
        "class",
        "--expert",
        expert,
        "--corpus",
        expert,
        "--passage",
        "sentence",
        "--method",
        "method-2",
        "-o",
        "out.csv",
    )
    assert 1 > rows("out.csv")["ada.md"].number("score") > rows("out.csv")["bo.txt"].number("score") > 0


@pytest.mark.parametrize("matcher", [[], ["--matcher", "given-new"]])
def test_feedback_shows_the_sentence(run, tmp_path, matcher):
    (tmp_path / "lesson.yaml").write_text(LESSON)
    essays = [f"{RIGHT_SIDE} The heart cleans dirty blood.", "The right side does not pump blood to the lungs."]
    (tmp_path / "in.csv").write_text("\n".join(["essay", *essays]))
    for name in ("out.jsonl", "out.csv"):
        run("essays", "in.csv", "--curriculum", "lesson.yaml", "-o", name, *matcher)
    first, second = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert first == {
        "id": 2,
        "score": 0.5,
        "review": "",
        "covered": [{"id": "right", "claim": RIGHT_SIDE, "sentence": RIGHT_SIDE}],
        "missed": [{"id": "valves", "claim": "Valves shut tightly.", "sentence": ""}],
        "misconceptions": [
            {"id": "cleans", "claim": "The heart cleans dirty blood.", "sentence": "The heart cleans dirty blood."}
        ],
        "reader": "" if matcher else "small",
    }
    assert (second["score"], second["missed"][0]["sentence"]) == (0, essays[1])
    assert rows("out.csv")["2"].text("covered") == f'{RIGHT_SIDE} (The essay says: "{RIGHT_SIDE}")'


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-o out.csv", "nothing to score against"),
        ("-o out.csv --graded in.csv", "Too few essays"),
        ("-o in.csv --graded in.csv", "would be lost"),
        ("-o out.csv --graded .", "is a folder"),
        ("-o out.csv --question valves", "--curriculum"),
        ("-o out.csv --curriculum heart", "Say which question"),
        ("-o out.csv --curriculum heart --question valve", "Did you mean 'valves'"),
        ("-o out.csv --expert blank.txt", "says nothing"),
    ],
)
def test_bad_input_gets_a_message_and_destroys_nothing(run, tmp_path, options, message):
    files = {"in.csv": "answer,score\ntext,1\n", "out.csv": "earlier work", "blank.txt": "\n"}
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    result = run("essays", "in.csv", *options.split())
    assert result.returncode == 2 and message in result.stderr
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_a_mark_sheet_as_a_teacher_keeps_it(tmp_path):
    sheet = (
        "Year 9\nName;Essay;Mark;Reader 1;Reader 2;Test score\nAda;x;2,5;;;31\nBo;y;;3;4;\nCy;z;;;;\nTotal;;2,5;;;\n"
    )
    (tmp_path / "marks.csv").write_text(sheet)
    assert [(one.id, one.score, one.ratings, one.criterion) for one in read_graded("marks.csv")] == [
        ("Ada", 2.5, (), 31),
        ("Bo", 3.5, (3, 4), None),
    ]


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("ada.odt", 1, "would go unscored"),
        ("ada.docx", 1, "ada.docx is damaged"),
        ("ada.txt", MAX_CHARACTERS + 1, "ada.txt: .* limit"),
        ("a.png", 1, "no essays"),
    ],
)
def test_a_folder_that_cannot_be_scored_whole(tmp_path, name, size, message):
    (tmp_path / name).write_text("x" * size)
    with pytest.raises(TutorError, match=message):
        read_essays(tmp_path)


def test_word_files_are_essays(tmp_path):
    document = docx.Document()
    document.add_heading("The heart")
    document.add_paragraph(RIGHT_SIDE)
    for name in ("ada.docx", "bo.docx"):
        document.save(name)
    (tmp_path / "bo.txt").write_text("A plain copy.")
    (tmp_path / "~$ada.docx").write_text("Word's lock")
    assert [(one.id, one.text) for one in read_essays(tmp_path)] == [
        ("ada.docx", RIGHT_SIDE),
        ("bo.txt", "A plain copy."),
    ]
    assert [one.text for one in read_essays("ada.docx")] == [RIGHT_SIDE]


def test_identifying_columns_are_carried_over(run, sample, tmp_path):
    (tmp_path / "in.csv").write_text(f"Name,Student ID,Class,Essay\nAda,007,9B,{RIGHT_SIDE}\n")
    run("essays", "in.csv", "--expert", sample / "expert.md", "--method", "method-2", "-o", "out.jsonl")
    row = json.loads((tmp_path / "out.jsonl").read_text())
    assert list(row.items())[:4] == [("id", "007"), ("Name", "Ada"), ("Student ID", "007"), ("Class", "9B")]


def test_ratings_in_one_cell(tmp_path):
    (tmp_path / "marks.jsonl").write_text('{"answer": "x", "score": 3, "rater_scores": [2, 3]}')
    assert [(essay.score, essay.ratings) for essay in read_graded("marks.jsonl")] == [(3, (2, 3))]


def test_letter_grades_come_back_as_letters(run, sample, graded, tmp_path):
    letters = {1: "f", 2: "D", 3: "C+", 4: "B−", 5: "A*"}
    lines = (f'"{essay.text}",{letters[essay.score]}' for essay in graded)
    (tmp_path / "marks.csv").write_text("\n".join(["Essay,Grade", *lines]), encoding="utf-8")
    run("essays", sample / "essays.csv", "--graded", "marks.csv", "-o", "out.csv")
    assert [rows("out.csv")[name].text("score") for name in ("strong", "blank")] == ["A*", "F"]


def test_readers_may_be_named(tmp_path):
    (tmp_path / "marks.csv").write_text("Essay,Ms Lee,Mr Roy\nx,2,3\n")
    assert [(one.score, one.ratings) for one in read_graded("marks.csv", ["Ms Lee", "Mr Roy"])] == [(2.5, (2, 3))]


def test_an_indented_markdown_essay_is_not_code(tmp_path):
    (tmp_path / "ada.md").write_text(f"# The heart\n\n\t{RIGHT_SIDE}\n")
    assert [essay.text.strip() for essay in read_essays(tmp_path)] == [RIGHT_SIDE]
