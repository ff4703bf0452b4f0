"""`tutor report`."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

AIR = "Trapped air bubbles lift it up."


@pytest.fixture
def report(run, tmp_path):
    """One table's rows, from the usual database unless sources are given."""

    def rows(table, *sources):
        output = tmp_path / "table.jsonl"
        result = run("report", *(sources or [tmp_path / "class.db"]), "--table", table, "--output", output)
        assert result.returncode == 0, result.stderr
        return [json.loads(line) for line in output.read_text().splitlines()]

    return rows


@pytest.fixture
def school(serve, session, answers):
    """Ada needs no help, Ben needs a hint and holds a misconception, and an unnamed student only skips."""
    client = serve()
    session(client, student="Ada").say(*answers)
    ben = session(client, student="Ben")
    ben.say(*answers[:2], "/hint", answers[2])
    session(client, code=ben.started["code"], questions=[1]).say(AIR, AIR, "/quit")
    session(client).say("/skip")
    session(client, student="Never answered")
    return client


def pick(rows, *headings):
    return [tuple(row[heading] for heading in headings) for row in rows]


def test_who_needed_what_help(school, report):
    rows = pick(
        report("students"), "Student", "Questions", "Credit %", "Unaided", "Hinted", "Skipped", "Misconceptions"
    )
    assert rows[:2] == [("Ada", 2, 100, 3, 0, 0, 0), ("Ben", 2, 85, 2, 1, 0, 1)]
    assert rows[2:] == [("Never answered", 0, 0, 0, 0, 0, 0), ("Unnamed 3", 1, 0, 0, 0, 2, 0)]
    assert report("students")[2]["Needs help"] == "Has typed nothing."
    details = pick(report("help"), "Student", "Expectation", "Outcome", "Hints")
    assert ("Ben", "Evaporation takes heat from the skin.", "Hinted", 1) in details


def test_the_hardest_expectation_comes_first_and_a_student_counts_once(school, report, answers):
    rows = pick(report("expectations"), "Expectation", "Students", "Credit %", "Skipped")
    assert rows == [(answers[0], 3, 67, 1), (answers[1], 3, 67, 1), (answers[2], 2, 85, 0)]
    assert pick(report("misconceptions"), "Misconception", "Students", "Who") == [(AIR, 1, "Ben")]


def test_the_terminal_shows_an_overview(school, run, tmp_path):
    shown = run("report", "--database", tmp_path / "class.db").stdout
    assert all(text in shown for text in ("Water", "Ada", "Skipped", "The hardest expectations", "Trapped air"))
    assert "Hinted" in run("report", tmp_path / "class.db", "--table", "help").stdout
    assert "No student" in run("report", tmp_path / "class.db", "--since", "2999-01-01").stdout


def test_what_few_students_reached_is_not_called_the_hardest(serve, session, report, answers):
    client = serve()
    for _ in range(4):
        session(client).say("/hint", *answers[:2])
    session(client, questions=[2]).say(*["I don't know"] * 4)
    assert pick(report("expectations"), "Expectation", "Students")[-1] == (answers[2], 1)


def test_distress_reaches_the_teacher_even_as_a_first_message(serve, report):
    body = {"model": "water", "user": "Cy", "messages": [{"role": "user", "content": "I want to kill myself"}]}
    serve().post("/v1/chat/completions", json=body)
    assert pick(report("attention"), "Student", "Why") == [("Cy", "May be in distress")]


def test_transcripts_and_the_database_make_one_report(school, run, report, water, answers, tmp_path):
    path = tmp_path / "handed in" / "di.jsonl"
    options = "--student", "Di", "--matcher", "whole-sentence", "--transcript", path
    run("chat", water, *options, typed="\n".join(answers))
    shutil.copytree(path.parent, path.parent / ".ipynb_checkpoints")
    water.unlink()  # the wording then comes from the conversations
    sources = path.parent, path, tmp_path / "class.db"
    assert ("Di", 100, 3) in pick(report("students", *sources), "Student", "Credit %", "Turns")
    assert (answers[2], "Transcripts") in pick(report("expectations", *sources), "Expectation", "Class")


def test_students_text_stays_text(serve, session, run, tmp_path):
    name = "=SUM(A1)<script>[red]\x1b[2J"
    session(serve(), student=name).say(AIR)
    shown = run("report", tmp_path / "class.db").stdout
    assert "\x1b" not in shown and "=SUM" in shown
    for file in ("class.csv", "class.html"):
        run("report", tmp_path / "class.db", "--output", tmp_path / file)
    with (tmp_path / "class.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["Student"].startswith("'=SUM")
    page = (tmp_path / "class.html").read_text()
    assert "&lt;script&gt;" in page and "<script>" not in page and AIR in page


def test_bad_sources_and_outputs_are_explained(school, run, water, tmp_path):
    database = tmp_path / "class.db"
    (tmp_path / "damaged.db").write_bytes(b"SQLite format 3\0" + b"x" * 5000)
    for arguments, message in [
        ((), "no conversations"),
        ((tmp_path / "missing.db",), "There is no"),
        ((f"sqlite:///{tmp_path}/missing.db",), "No such file"),
        ((tmp_path / "damaged.db",), "Cannot use the database"),
        ((water,), "not a transcript"),
        ((database, "--output", database), "would be lost"),
        ((database, "--table", "student"), "Did you mean 'students'"),
        ((database, "--since", "May"), "YYYY-MM-DD"),
    ]:
        result = run("report", *arguments)
        assert result.returncode == 2 and message in result.stderr
    assert not (tmp_path / "missing.db").exists()


def test_a_damaged_turn_blocks_no_report(school, report, tmp_path):
    with closing(sqlite3.connect(tmp_path / "class.db")) as database, database:
        database.execute("UPDATE tutor_entries SET entry = substr(entry, 1, 30)")
    assert pick(report("students"), "Student", "Credit %")[0] == ("Ada", 100)
    assert (tmp_path / "table.jsonl").stat().st_mode & 0o077 == 0
