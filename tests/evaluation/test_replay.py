import copy
import json
import shutil

import pytest

from tutor.authoring.load import load_curriculum
from tutor.dialogue.tutor import Tutor
from tutor.files import bundled
from tutor.matching.verdict import Label
from tutor.school.people import students
from tutor.school.record import attempts
from tutor.school.storage.database import Database
from tutor.school.teaching import lessons, rulings
from tutor.school.transcript import Entry, Header, read_transcripts

HINT = {"ask": "Does ice weigh as much as water?", "answer": "no"}
DENSE = {"id": "dense", "text": "Ice is less dense than water.", "hints": [HINT, "Think of a cork."]}
SALT = {"id": "salt", "ask": "Why is salt put on roads?", "expectations": ["Salt lowers the melting point."]}
LESSON = {"questions": [{"id": "ice", "ask": "Why does ice float?", "expectations": [DENSE]}, SALT]}
TURNS = ["I don't know", "no", "Ice is less dense than water.", "Salt lowers the melting point."]


class Project:
    """A curriculum, and a conversation that was recorded on it."""

    def __init__(self, folder, run):
        folder.mkdir()
        self.run, self.lesson, self.transcript = run, folder / "lesson.yaml", folder / "talks" / "one.jsonl"
        self.data = copy.deepcopy(LESSON)
        self.question = self.data["questions"][0]
        self.lesson.write_text(json.dumps(self.data))
        options = "--transcript", self.transcript, "--matcher", "whole-sentence"
        run("chat", self.lesson, *options, typed="\n".join(TURNS))

    def replay(self, *options):
        """The result, and what changed in each turn that did."""
        self.lesson.write_text(json.dumps(self.data))
        table = self.lesson.with_name("turns.jsonl")
        result = self.run("replay", self.transcript, "-o", table, *options)
        rows = map(json.loads, table.read_text().splitlines())
        return result, {row["turn"]: row["changed"] for row in rows if row["changed"]}

    def rate(self, turn):
        lines = self.transcript.read_text().splitlines()
        lines[turn + 1] = json.dumps(json.loads(lines[turn + 1]) | {"rating": 4})
        self.transcript.write_text("\n".join(lines))


@pytest.fixture
def project(tmp_path, run):
    return Project(tmp_path / "course", run)


def test_the_sample_conversations_replay_unchanged(run):
    """After a change that is meant, `tutor replay --update transcripts` records them again."""
    result = run("replay", bundled("transcripts"))
    assert result.returncode == 0, result.stdout
    taught = {one.header.curriculum for path in bundled("transcripts").iterdir() for one in read_transcripts(path)}
    assert taught == {"circuits", "computer-literacy", "heart"}


def test_nothing_changes_with_the_recorded_settings(project):
    result, changes = project.replay()
    assert (result.returncode, changes) == (0, {})
    assert "0 of 5 turns changed" in result.stdout


def test_later_turns_keep_their_context_after_one_has_changed(project):
    project.question["expectations"][0]["text"] = "Cats sleep all day."
    result, changes = project.replay()
    assert result.returncode == 1
    assert {"covered", "feedback"} <= set(changes[3])
    assert "dense → none" in result.stdout
    assert 4 not in changes  # it still answers the second question, which the tutor would not yet have asked


def test_a_reply_belongs_to_its_hint_wherever_that_has_moved(project):
    project.question["expectations"][0]["hints"].reverse()
    _, changes = project.replay()
    assert changes[1] == ["wording"]
    assert "feedback" not in changes.get(2, [])


def test_wording_can_be_ignored(project):
    project.question["summary"] = "So it floats."
    assert project.replay()[1] == {3: ["wording"]}
    assert project.replay("--ignore-wording")[0].returncode == 0


def test_a_renamed_expectation_and_a_removed_question_are_changes(project):
    project.question["expectations"][0]["id"] = "density"
    del project.data["questions"][1]
    _, changes = project.replay()
    assert "covered" in changes[3]
    assert changes[4] == ["question"]


def test_another_matcher_or_threshold(run, tmp_path):
    path = tmp_path / "talk.jsonl"
    run("chat", "heart", "--transcript", path, "--matcher", "whole-sentence", typed="Blood delivers oxygen.")
    assert run("replay", path, "--threshold", 1).returncode == 1
    assert "(heart, given-new, small reader)" in run("replay", path, "--matcher", "given-new").stdout


def test_a_resumed_sitting_replays(run, tmp_path):
    options = "heart", "--transcript", tmp_path / "talk.jsonl", "--matcher", "whole-sentence"
    run("chat", *options, typed="/hint\n/quit\n")
    run("chat", *options, "--resume", typed="oxygen\n")
    assert "0 of 5 turns changed" in run("replay", tmp_path).stdout


def test_a_project_can_be_checked_out_somewhere_else(project, run, tmp_path):
    moved = shutil.move(project.lesson.parent, tmp_path / "ci")
    assert run("replay", moved / "talks").returncode == 0
    (moved / "lesson.yaml").unlink()
    assert "--curriculum" in run("replay", moved / "talks").stderr


def test_update_keeps_turns_times_ratings_and_privacy(project):
    project.rate(3)
    (before,) = read_transcripts(project.transcript)
    project.question["summary"] = "So it floats."
    assert project.replay("--update")[0].returncode == 0
    (after,) = read_transcripts(project.transcript)
    assert [(e.said, e.at, e.extra) for e in after.entries] == [(e.said, e.at, e.extra) for e in before.entries]
    assert "it floats" in after.entries[3].turn.text
    assert project.transcript.stat().st_mode & 0o077 == 0
    assert project.replay()[1] == {}


def test_update_does_not_move_a_rating_to_another_question(project):
    project.rate(4)
    recorded = project.transcript.read_bytes()
    project.question["expectations"].append("Water expands when it freezes.")
    result, _ = project.replay("--update")
    assert (result.returncode, project.transcript.read_bytes()) == (2, recorded)
    assert "would now answer the question 'ice'" in result.stderr


def test_the_recorded_reader_is_used_unless_another_is_named(project, monkeypatch):
    monkeypatch.setenv("TUTOR_READER", "large")
    assert "small reader)" in project.replay()[0].stdout
    project.transcript.write_text(project.transcript.read_text().replace('"reader": "small"', '"reader": "large"'))
    assert "small reader)" in project.replay("--reader", "small")[0].stdout
    assert "Did you mean 'small'" in project.run("replay", project.transcript, "--reader", "smal").stderr


@pytest.fixture
def class_record(project, tmp_path):
    """A database in which Ada took the project's lesson twice, so that her second mark rests on both conversations."""
    curriculum = load_curriculum(project.lesson)
    tutor = Tutor(curriculum, "whole-sentence")
    with Database(str(tmp_path / "class.db")) as database, database.writing() as connection:
        lesson, ada = lessons.register(connection, curriculum), students.enrol(connection, "Ada")
        for id, texts in (("first", TURNS), ("second", ["Cats sleep.", "/quit"])):
            turn = tutor.start()
            attempts.begin(connection, ada.id, lesson, Header.of(tutor, turn, ada.name), id=id)
            for said in (None, *texts):
                turn = tutor.respond(turn.state, said) if said else turn
                attempts.append(connection, attempts.get(connection, id), Entry(said, turn), curriculum)
    return tmp_path / "class.db"


def test_a_database_replays_against_the_lessons_file_or_else_its_own_copy(project, class_record, run):
    shown = run("replay", class_record).stdout
    assert "0 of 8 turns changed" in shown
    assert "conversation 2, with Ada" in shown
    project.question["summary"] = "So it floats."
    project.replay()
    assert "1 of 8 turns changed" in run("replay", f"sqlite:///{class_record}").stdout
    project.lesson.unlink()
    assert run("replay", class_record).returncode == 0


def test_a_teachers_ruling_counts_in_the_replay_of_a_database(class_record, run):
    with Database(str(class_record)) as database, database.writing() as connection:
        rulings.rule_on_turn(connection, "second", 1, "dense", Label.CORRECT)
    assert "none → dense" in run("replay", class_record).stdout


def test_a_database_is_not_updated_evaluated_or_replayed_on_another_subject(class_record, run):
    assert "never rewritten" in run("replay", class_record, "--update").stderr
    assert "holds no ratings" in run("evaluate", class_record).stderr
    assert "no conversations about heart" in run("replay", class_record, "--curriculum", "heart").stderr
