import csv
import json
import signal

import pytest

from tutor import Answer, Label, TutorError, grade
from tutor.homework import grading
from tutor.language.syntax.parsing import parser
from tutor.tables.read import Column, read_table

QUESTION, REFERENCE = "What do barn owls eat?", "Barn owls eat mice."
ANSWERS = ["they eat mice", "they never eat mice", "???", "voles"]


def write_rows(path, answers, **more):
    rows = [
        {"id": i, "question": QUESTION, "references": [REFERENCE], "answer": a, **more} for i, a in enumerate(answers)
    ]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def read_rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_command_grades_each_row(run, tmp_path):
    result = run("grade", write_rows(tmp_path / "in.jsonl", ANSWERS[:3]), "--output", tmp_path / "out.jsonl")
    rows = read_rows(tmp_path / "out.jsonl")
    assert [(row["id"], row["label"]) for row in rows] == [(0, "correct"), (1, "contradictory"), (2, "non_domain")]
    assert rows[0]["score"] > 0.8
    assert "mice" in rows[0]["reasons"]
    assert "Graded 3 of 3" in result.stdout


def test_a_spreadsheet_with_a_title_semicolons_and_two_references(run, tmp_path):
    sheet = "7b\r\n\r\nQuestion;Reference 1;Reference 2;Student Answer\r\nName a noble gas;Neon.;Argon.;it’s argon\r\n"
    (tmp_path / "in.csv").write_bytes(sheet.encode("cp1252"))
    run("grade", tmp_path / "in.csv", "--output", tmp_path / "out.csv")
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["id"], row["label"]) == ("4", "correct")


def test_order_and_batching_change_no_verdict(monkeypatch):
    answers = [Answer(QUESTION, [REFERENCE], text) for text in ANSWERS]
    answers.append(Answer("Why is the sky blue?", "Air scatters blue light.", "blue gets scattered"))
    together = grade(answers)
    monkeypatch.setattr(grading, "BATCH", 1)
    assert grade(answers[::-1]) == together[::-1]


def test_progress_is_told_of_each_answer():
    counts = []
    grade([Answer(QUESTION, REFERENCE, text) for text in ANSWERS], matcher="given-new", progress=counts.append)
    assert counts == [1, 2, 3, 4]


def test_examples_are_learned_from_a_table(run, tmp_path):
    (tmp_path / "graded.csv").write_text(
        f"Question,Answer,Label\n{QUESTION},Voles,Right\nAnother?,they eat mice,wrong\n"
    )
    rows = write_rows(tmp_path / "in.jsonl", ["voles", "they eat mice"])
    run("grade", rows, "--output", tmp_path / "out.jsonl", "--examples", tmp_path / "graded.csv")
    assert [row["label"] for row in read_rows(tmp_path / "out.jsonl")] == ["correct", "correct"]


def test_examples_need_labels_and_the_calibrated_matcher():
    answer = Answer(QUESTION, REFERENCE, "voles")
    with pytest.raises(TutorError, match="has no label"):
        grade([answer], examples=[answer])
    with pytest.raises(TutorError, match="cannot learn"):
        grade([answer], "given-new", examples=[Answer(QUESTION, REFERENCE, "voles", label=Label.CORRECT)])


@pytest.mark.parametrize(
    ("more", "message"),
    [({"references": []}, "line 1: There is no reference"), ({"answer": "x" * 30_000}, "over the limit")],
)
def test_a_bad_row_is_named_before_anything_is_written(run, tmp_path, more, message):
    result = run("grade", write_rows(tmp_path / "in.jsonl", ["mice"], **more), "--output", tmp_path / "out.jsonl")
    assert result.returncode == 2
    assert message in result.stderr
    assert not (tmp_path / "out.jsonl").exists()


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interrupted_run_keeps_its_rows(run, tmp_path, monkeypatch, stop, status):
    whole = grading.mark_each

    def interrupted(*arguments):
        yield next(whole(*arguments))
        if stop is signal.SIGINT:
            raise KeyboardInterrupt
        signal.raise_signal(stop)

    monkeypatch.setattr(grading, "mark_each", interrupted)
    result = run("grade", write_rows(tmp_path / "in.jsonl", ANSWERS), "--output", tmp_path / "out.xlsx")
    assert result.returncode == status
    assert [row.cells["id"] for row in read_table(tmp_path / "out.xlsx", [Column("id")])] == [0]
    assert "Graded 1 of 4" in result.stdout


def test_a_forms_responses_are_marked_by_a_lesson(run, table, tmp_path):
    lesson = table("Question|Ideal answer", f"{QUESTION}|{REFERENCE}", name="lesson.csv")
    path = table(f"Timestamp|Name|Student ID|{QUESTION}", f"today|Ada|007|{REFERENCE}", "today|=Bo|008|")
    result = run("grade", path, "--curriculum", lesson, "--gradebook", tmp_path / "book.jsonl")
    assert "the marks of 2 students" in result.stdout
    assert [(row["Name"], row["percent"]) for row in read_rows(tmp_path / "book.jsonl")] == [("Ada", 100), ("=Bo", 0)]
    first, second = csv.DictReader((tmp_path / "in-marked.csv").read_text("utf-8-sig").splitlines())
    assert (first["Student ID"], first["marks"], first["met"], first["reader"]) == ("007", "1", REFERENCE, "small")
    assert (second["Name"], second["missed"]) == ("'=Bo", REFERENCE)
    assert "exists already" in run("grade", path, "--curriculum", lesson).stderr
    assert "would be lost" in run("grade", path, "--curriculum", lesson, "-o", lesson).stderr


@pytest.mark.parametrize("piece", ["u see bulb C. It is lit. ", "they fly 5m ", "a"])
def test_a_text_of_exactly_the_limit_is_marked_though_rewriting_lengthens_it(monkeypatch, piece):
    monkeypatch.setattr(parser, "MAX_CHARACTERS", 100)
    text = (piece * 100)[:100]
    answers = [Answer(QUESTION, "They eat mice of 500 centimetres.", text), Answer(QUESTION, text, "mice")]
    assert Label.CORRECT not in [verdict.label for verdict in grade(answers)]


def test_a_bad_label_or_a_missing_reference_is_explained():
    assert Answer("Why?", [], "It is hot.", label="right").label is Label.CORRECT
    with pytest.raises(TutorError, match="'nope' is not a label"):
        Answer("Why?", [], "It is hot.", label="nope")
    with pytest.raises(TutorError, match="no reference"):
        grade([Answer("Why?", [], "It is hot.", label=Label.CORRECT)], "whole-sentence")
