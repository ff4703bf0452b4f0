"""`tutor teachers`, `classes`, `students` and `lessons`."""

import json
import re
from pathlib import Path

import pytest

WATER = Path(__file__).parents[1] / "server" / "water.yaml"


@pytest.fixture
def tutor(run, monkeypatch):
    """What a command prints, on one line. It must succeed."""
    monkeypatch.delenv("TUTOR_DATABASE", raising=False)
    monkeypatch.setenv("COLUMNS", "200")

    def call(*args, typed=""):
        result = run(*args, typed=typed)
        assert result.returncode == 0, result.stderr
        return " ".join(result.stdout.split())

    return call


def test_a_class_is_made_filled_and_set_work(tutor, run, tmp_path):
    assert re.fullmatch(
        r"https://t\.test/teacher/welcome/\S+", tutor("teachers", "invite", "Ms O", "--site", "https://t.test/")
    )
    assert "/?class=" in tutor("classes", "create", "9B")
    (tmp_path / "names.csv").write_text("First name,Surname\nAda,King\nAda,King\n")
    tutor("classes", "roster", "9b", "--add", tmp_path / "names.csv", "-o", tmp_path / "codes.csv")
    assert (tmp_path / "codes.csv").stat().st_mode & 0o077 == 0
    assert "Give the number" in run("students", "show", "ada king").stderr
    assert "&assignment=1" in tutor("classes", "assign", "9B", "heart", "--questions", "1-3", "--due", "2031-03-09")
    assert "3 2031-03-09 0 of 2" in tutor("classes", "assignments", "9B")
    assert "Ada King Not here" in tutor("classes", "live", "9B")
    assert "Has typed nothing" in tutor("report", "--class", "9B", "--assignment", 1)
    assert "no class '9C'" in run("classes", "gradebook", "9C").stderr


def test_a_verdict_is_read_and_overruled_and_a_student_erased(tutor, run, tmp_path):
    typed = "it weighs next to nothing\nI want to kill myself\n"
    tutor("chat", WATER, "--student", "Di", "--matcher", "whole-sentence", typed=typed)
    conversation = re.search(r"(\w{10}) Water", tutor("students", "show", "Di"))[1]
    assert "Expected [secret-density]" in tutor("students", "conversation", conversation)
    assert "25%" in tutor("students", "overrule", conversation, 1, "secret-density", "correct")
    assert "distress Di" in tutor("students", "flags")
    assert "Nothing is waiting" in tutor("students", "flags", "--handle", 1)
    tutor("students", "export", "Di", "-o", tmp_path / "di.json")
    assert json.loads((tmp_path / "di.json").read_text())["name"] == "Di"
    assert run("students", "erase", "Di", typed="n\n").returncode == 1
    tutor("students", "erase", "Di", "--yes")
    assert "no student 'Di'" in run("students", "show", "Di").stderr


def test_a_lesson_is_published_fetched_and_published_again(tutor, tmp_path):
    assert tutor("lessons", "publish", WATER) == "Published as water."
    tutor("lessons", "download", "water", "-o", tmp_path / "copy")
    file = tmp_path / "copy" / "curriculum.yaml"
    file.write_text(file.read_text().replace("title: Water", "title: Ice"))
    tutor("lessons", "publish", file, "--replace", "water")
    assert tutor("lessons", "list").endswith("1 water Ice 2 yes")
    tutor("lessons", "withdraw", "water")
    assert tutor("lessons", "list").endswith("1 water Ice 2")
