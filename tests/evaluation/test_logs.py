import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.errors import TutorError
from tutor.evaluation.replay.logs import Exchange, read_log
from tutor.files import PACKAGE

EXPECTED = [[Exchange("Hello. Why?", "Note: it is light. And cold.", "Good.")]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Tutor: Hello. Why?\nStudent: Note: it is light. And cold.\nTutor: Good."),
        ("a.log", "My log\r\n\r\nTUTOR: Hello.\r\nWhy?\r\nyou:Note: it is light.\r\nYou : And cold.\r\nT: Good.\r\n"),
        ("a.md", "**Teacher:** Hello. Why?\n\n**Student 2**:\nNote: it is light. And cold.\n\n> Tutor: Good."),
        ("a.txt", "[10:01] Bot: Hello. Why?\n10:02:30 User (Ada): Note: it is light. And cold.\n3. Bot: Good."),
        ("a.log", "\x1b[1;32mTutor:\x1b[0m Hello. Why?\nYou: Note: it is light. And cold.\n\x1b[32mTutor: Good."),
        ("a.csv", "Speaker;Text\nTutor;Hello. Why?\nStudent;Note: it is light. And cold.\nTutor;Good."),
        ("a.txt", "role\tcontent\nassistant\tHello. Why?\nuser\tNote: it is light. And cold.\nassistant\tGood."),
    ],
)
def test_logs_as_people_keep_them(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8-sig", newline="")
    assert read_log(tmp_path / name) == EXPECTED


def test_a_table_may_hold_several_conversations(tmp_path):
    path = tmp_path / "log.csv"
    path.write_text("session,speaker,text\n1,tutor,Why?\n2,tutor,How?\n1,student,Heat.\n2,student,Fast.\n")
    assert read_log(path) == [[Exchange("Why?", "Heat.", "")], [Exchange("How?", "Fast.", "")]]
    path.write_text("speaker,text\ntutor,Why?\nAda,Heat.\n")
    with pytest.raises(TutorError, match="line 3: the speaker is 'Ada'"):
        read_log(path)


@given(st.lists(st.sampled_from(["Tutor:", "Student:", "\n", "\t", "speaker\ttext\n", "1 " * 500]) | st.text()))
def test_any_text_is_read_or_refused(tmp_path_factory, pieces):
    path = tmp_path_factory.mktemp("logs") / "log.txt"
    path.write_text("".join(pieces), encoding="utf-8")
    with suppress(TutorError):
        conversations = read_log(path)
        assert conversations
        assert all(conversations)


def replayed(run, log, *options):
    table = log.with_name("turns.jsonl")
    result = run("replay", log, "-o", table, *options)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in table.read_text().splitlines()]


def test_each_turn_is_judged_as_the_reply_to_the_other_tutor(run, tmp_path):
    log = tmp_path / "log.txt"
    log.write_bytes((PACKAGE.parent / "examples" / "other-tutor.txt").read_bytes())
    turns = replayed(run, log)
    assert [len(turn["covered"]) for turn in turns] == [1, 2, 2, 3]
    assert [turn["misconceptions"] for turn in turns] == [[], [], ["cells-use-up-blood"], []]


def test_the_log_decides_which_question_is_open(run, tmp_path):
    log = tmp_path / "log.txt"
    log.write_text(
        "Tutor: Ready?\nStudent: yes\n"
        "Tutor: Why does the heart beat faster when you run?\nStudent: Working muscles use more energy.\n"
        "Tutor: Fine. Now, how do the heart's valves work, and what if one did not shut?\n"
        "Student: Valves stop blood from flowing backwards. \x1b[2J\n"
    )
    turns = replayed(run, log, "--curriculum", "heart", "--matcher", "given-new")
    assert [turn["covered"] for turn in turns] == [None, ["energy"], ["one-way"]]
    assert "\x1b" not in run("replay", log, "--matcher", "given-new").stdout


def test_a_log_needs_a_curriculum_and_is_never_rewritten(run, tmp_path):
    log = tmp_path / "log.txt"
    log.write_text("Tutor: Who won at Hastings?\nStudent: William.\n")
    assert "--curriculum" in run("replay", log).stderr
    assert "cannot be updated" in run("replay", log, "--update").stderr
