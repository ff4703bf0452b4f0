import os
import select
import signal
import subprocess
import sys
from contextlib import closing
from datetime import timedelta

import pytest

from tutor.school.intake.sources import opened
from tutor.school.storage import tables
from tutor.school.transcript import now, read_transcripts

OXYGEN = "Blood delivers oxygen to the cells.\n"
FIRST = "Why do the cells of your body need blood"
SECOND = "Why is the heart built as two pumps"


@pytest.fixture
def chat(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *args, typed="": run("chat", *args, "--matcher", "whole-sentence", typed=typed)


def said(path):
    return [entry.said for transcript in read_transcripts(path) for entry in transcript.entries]


def test_a_piped_conversation_is_shown_and_saved(chat, tmp_path):
    result = chat("heart", "--student", "Ada", typed=f"{OXYGEN}/why\n/hint\n/quit\nnever read\n")
    assert result.returncode == 0 and "Question 1 of 5" in result.stdout and "\x1b" not in result.stdout
    assert "blood delivers oxygen to the cells" in result.stdout and "--student Ada --resume" in result.stdout
    (path,) = (tmp_path / "data" / "transcripts").iterdir()
    assert said(path) == [None, OXYGEN.strip(), "/hint", "/quit"]
    assert read_transcripts(path)[0].header.student == "Ada"


def test_the_menu_takes_a_number_or_a_name(chat):
    assert "Type a number from 1 to 8" in (shown := chat(typed="9\n5\n").stdout) and FIRST in shown
    assert FIRST in chat(typed="Heart\n").stdout
    assert "tutor chat algebra|circuits|" in chat().stderr


def test_each_students_next_sitting_goes_on_from_their_last(chat):
    first = chat("heart", "--questions", 1, "--transcript", "a.jsonl", typed="/skip\n").stdout
    assert "end of the lesson" in first and "9 more questions" in first
    assert SECOND in chat("heart").stdout
    assert FIRST in chat("heart", "--student", "../Ben").stdout
    assert FIRST in chat("heart", "--start", 1).stdout


def test_after_the_last_question_a_new_round_starts(chat):
    chat("heart", "--questions", 99, typed="/skip\n" * 10)
    assert "new round" in (shown := chat("heart").stdout) and FIRST in shown


@pytest.mark.parametrize("where", [(), ("--transcript", "t.jsonl")])
@pytest.mark.parametrize("leave", ["", "/quit\n"])
def test_resume_keeps_what_was_earned(chat, where, leave):
    chat("heart", "--questions", 1, *where, typed=OXYGEN + leave)
    rest = "Blood supplies the cells with nutrients. Blood removes waste from the cells.\n"
    assert "Your mark is 100%" in chat("--resume", *where, typed=rest).stdout
    assert SECOND in chat("--resume", *where).stdout


def test_resume_survives_a_torn_line(chat, tmp_path):
    chat("heart", "--transcript", "t.jsonl", typed=f"{OXYGEN}/hint\n")
    path = tmp_path / "t.jsonl"
    path.write_bytes(path.read_bytes()[:-20])
    assert "33%" in chat("--resume", "--transcript", path, typed="ok\n").stdout
    assert said(path) == [None, OXYGEN.strip(), None, "ok"]


def test_a_transcript_is_added_to_and_another_file_left_alone(chat, tmp_path):
    for _ in range(2):
        chat("heart", "--transcript", "t.jsonl", typed="ok\n")
    assert said(tmp_path / "t.jsonl") == [None, "ok"] * 2
    (tmp_path / "notes.txt").write_text("mine")
    assert "not a transcript" in chat("heart", "--transcript", "notes.txt").stderr
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_resume_refuses_another_curriculum_or_student(chat):
    chat("heart", "--transcript", "t.jsonl", "--student", "Ada", typed="ok\n")
    assert "on heart" in chat("circuits", "--transcript", "t.jsonl", "--resume").stderr
    assert "Ada's" in chat("--student", "Ben", "--transcript", "t.jsonl", "--resume").stderr


def test_why_hides_open_expectations_from_students(chat):
    student, teacher = (chat("heart", *flag, typed=f"{OXYGEN}/why\n").stdout for flag in ((), ("--teacher",)))
    assert "Blood | delivers" in student and "score 1.00" in student and "pump:" in student
    assert "nutrients" not in student and "bubbles" not in student
    assert "nutrients" in teacher and "bubbles" in teacher


def test_what_a_student_types_stays_text(chat):
    shown = chat("heart", typed="[red]x[/oops] \x1b[2J :smile:\n/why\n" + "y" * 100_000 + "\n/hnit\n").stdout
    assert "[red]x[/oops]" in shown and ":smile:" in shown and "\x1b" not in shown
    assert shown.count("You: yyy") == 1 and "4,000" in shown and "get a hint" in shown


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that can close a stream")
def test_a_closed_standard_input_ends_the_sitting():
    shell = ["sh", "-c", '"$0" -m tutor chat heart <&-', sys.executable]
    result = subprocess.run(shell, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "") and "Goodbye" in result.stdout


class Terminal:
    """Python on a narrow pseudo-terminal without colour."""

    def __init__(self, *args):
        self.shown = b""
        self.ours, self.theirs = os.openpty()
        env = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "30"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        self.process = subprocess.Popen([sys.executable, *args], env=env, **streams)

    def answer(self, wanted, keys=""):
        while wanted.encode() not in self.shown:
            assert select.select([self.ours], [], [], 120)[0], self.shown
            self.shown += os.read(self.ours, 4096)
        os.write(self.ours, keys.encode())

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.ours)
        os.close(self.theirs)


needs_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@needs_terminal
def test_a_narrow_terminal_without_colour_loses_nothing_to_a_crash(tmp_path):
    path = tmp_path / "t.jsonl"
    with closing(Terminal("-m", "tutor", "chat", "heart", "--matcher", "whole-sentence", "--transcript", path)) as tty:
        tty.answer("○○○ >", "lood delivers oxygen to the cells.\x01B\r")
        tty.answer("●○○ >")
    assert said(path) == [None, OXYGEN.strip()]
    assert b"[32m" not in tty.shown and b"36m" not in tty.shown and FIRST.encode() not in tty.shown


@needs_terminal
def test_ctrl_c_after_leaving_does_not_wait_for_the_models():
    slow = "import time, tutor.language.syntax.parsing.model as model; model.is_at_hand = lambda: True; "
    slow += "from tutor import Tutor; Tutor.warm = lambda self: time.sleep(200); import tutor.__main__"
    with closing(Terminal("-c", slow, "chat", "heart", "--matcher", "whole-sentence")) as tty:
        tty.answer("○○○ >", "\x03")
        tty.answer("--resume")
        tty.process.send_signal(signal.SIGINT)
        assert tty.process.wait(30) == -signal.SIGINT


def test_sittings_that_overlap_in_one_file_stay_apart(chat, run, tmp_path):
    where = "--transcript", "class.jsonl", "--student"
    chat("heart", *where, "Ada", typed="/hint\n")
    chat("heart", *where, "Ben", typed="/skip\n")
    chat("--resume", *where, "Ada", typed=OXYGEN)
    found = read_transcripts(tmp_path / "class.jsonl")
    assert [[one.said for one in each.entries if one.said] for each in found] == [["/hint", OXYGEN.strip()], ["/skip"]]
    assert run("replay", "class.jsonl").returncode == 0


def test_unnamed_students_of_two_machines_stay_apart_and_a_bad_file_blocks_nobody(chat, tmp_path, monkeypatch):
    for machine in "ab":
        monkeypatch.setenv("TUTOR_DATA_DIR", str(tmp_path / machine))
        chat("heart", "--transcript", f"handed-in/{machine}.jsonl", typed="/skip\n")
    (tmp_path / "handed-in" / "empty.jsonl").touch()
    warnings = []
    with opened(["handed-in"], warnings.append) as [db], db.reading() as connection:
        assert len(connection.execute(tables.students.select()).all()) == 2
    assert len(warnings) == 1 and "empty.jsonl" in warnings[0]


def test_a_question_that_needed_help_comes_back_on_a_later_day(chat, monkeypatch):
    chat("heart", "--questions", 1, typed="/skip\n")
    monkeypatch.setattr("tutor.cli.terminal.opening.now", lambda: now(timedelta(days=1)))
    assert "1 question to revise" in (shown := chat("heart").stdout) and FIRST in shown


def test_the_first_question_does_not_wait_for_the_database():
    spy = "import sys; from tutor.cli.terminal.screen import Screen; "
    spy += "Screen.turn = lambda *_: sys.exit('sqlalchemy' in sys.modules); import tutor.__main__"
    assert subprocess.run([sys.executable, "-c", spy, "chat", "heart"], input=b"", check=False).returncode == 0
