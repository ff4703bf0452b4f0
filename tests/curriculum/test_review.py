from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tutor import Tutor
from tutor.authoring.load import load_curriculum
from tutor.cli.terminal import reviewing
from tutor.cli.terminal.verdicts import Verdicts
from tutor.curriculum.load import find_curriculum
from tutor.dialogue.state import Kind
from tutor.dialogue.turn import Finding, Trace
from tutor.matching.verdict import Label
from tutor.school.intake.sources import opened
from tutor.school.storage import tables
from tutor.school.transcript import Entry, Header, append

ICE = """\
# Year 8
questions:
  - id: ice
    ask: Why does ice float?   # deep

    expectations:
      - id: dense
        text: Ice is less dense than water.

    summary: 'Density decides.'
"""


class Classroom:
    def __init__(self, folder, run):
        self.path, self.transcript, self.run = folder / "ice.yaml", folder / "class.jsonl", run
        self.path.write_text(ICE)
        self.tutor = Tutor.load(self.path)

    def heard(self, answer, confidence, label=Label.PARTIAL, claim="Ice is less dense than water.", **fields):
        """A conversation of one answer, judged as given."""
        opening = self.tutor.start(seed=0)
        trace = Trace(answer, findings=(Finding("dense", False, claim, label, 0.5, confidence, ""),))
        turn = replace(opening, question="ice", trace=trace, **{"replied_to": Kind.QUESTION} | fields)
        header = replace(Header.of(self.tutor, opening, "Sam"), curriculum="elsewhere.yaml")
        append(self.transcript, header, Entry(None, opening), Entry(answer, turn))

    def review(self, keys, *options):
        return self.run("review", self.path, self.transcript, *options, typed=keys)

    @property
    def question(self):
        return load_curriculum(self.path).questions[0]

    @property
    def examples(self):
        return [(one.text, one.label) for one in self.question.expectations[0].examples]


@pytest.fixture
def room(tmp_path, run):
    return Classroom(tmp_path, run)


@pytest.fixture
def three(room):
    room.heard("ice is light", 0.6)
    room.heard("ice is cold", 0.4)
    room.heard("it weighs less for its size", 0.9, needs_review=True)
    return room


@pytest.mark.parametrize("keys", ["y\nn\np\n", "ynp", "Yes\r\nno\r\n\r\npartly"])
def test_disputed_answers_come_first_and_then_the_least_sure(three, keys):
    assert "Saved 3 verdicts" in three.review(keys).stdout
    added = """\
        examples:
          - {text: it weighs less for its size, label: right}
          - {text: ice is cold, label: irrelevant}
          - {text: ice is light, label: partial}
"""
    assert three.path.read_text() == ICE.replace("water.\n", f"water.\n{added}")


def test_a_review_carries_on_where_it_stopped(three):
    three.review("ysq")
    assert "weighs less" not in three.review("w").stdout
    assert three.examples == [("it weighs less for its size", "correct"), ("ice is cold", "contradictory")]


def test_undo(three):
    three.review("uyuq")
    assert three.path.read_text() == ICE
    three.review("wuy")
    assert three.examples == [("it weighs less for its size", "correct")]


def test_ctrl_c_loses_nothing(three, monkeypatch):
    def keys():
        yield "y"
        raise KeyboardInterrupt

    monkeypatch.setattr(reviewing, "_piped_keys", keys)
    assert "Saved 1 verdict " in three.review("").stdout
    assert len(three.examples) == 1


def test_an_unknown_piped_key_stops_before_verdicts_slip(three):
    result = three.review("y\nz\ny\n")
    assert (result.returncode, len(three.examples)) == (2, 1)
    assert "'z' is not a verdict" in result.stderr


def test_what_cannot_be_an_example_is_not_shown(room):
    room.heard("ice is light", 0.9)
    room.heard("Ice is light!", 0.9)
    room.heard("lower", 0.3, replied_to=Kind.PROMPT)
    room.heard("from another course", 0.3, claim="Gold is dense.")
    assert "ice is light  (2 times)" in room.review("yyyy").stdout
    assert room.examples == [("ice is light", "correct")]


def test_an_answer_stays_text(room):
    answer = '[bold]x[/bold] \x1b[2J "a": {b}, # c'
    room.heard(answer, 0.5)
    shown = room.review("n").stdout
    assert "[bold]x[/bold]" in shown
    assert "\x1b" not in shown
    assert room.examples == [(answer, "irrelevant")]


def test_frequent_unmatched_answers_become_a_misconception(room):
    for answer in ("air is trapped inside", "air is trapped inside", "there is air trapped inside it"):
        room.heard(answer, 0.9, Label.IRRELEVANT)
    room.heard("air is not trapped inside", 0.9, Label.IRRELEVANT)
    room.heard("salt holds it up", 0.9, Label.IRRELEVANT)
    assert "3 conversations" in room.review("mm", "--limit", 0).stdout
    (added,) = room.question.misconceptions
    assert added.target.wordings == ("air is trapped inside", "there is air trapped inside it")
    assert "candidate" not in room.review("", "--limit", 0).stdout


def test_a_real_chat_is_corrected_for_the_next_student(room, run):
    answer = "a block of it has more empty room between the bits"
    run("chat", room.path, typed=f"{answer}\n")
    assert run("review", room.path, typed="y").returncode == 0
    tutor = Tutor.load(room.path, matcher="calibrated")
    assert tutor.respond(tutor.start().state, answer).covered == ("dense",)


@pytest.mark.parametrize("sources", [[], ["t.jsonl"]])
def test_an_upheld_dispute_changes_the_mark_and_a_bundled_file_is_never_edited(run, tmp_path, monkeypatch, sources):
    def credit():
        with opened(sources, print) as [db], db.reading() as connection:
            return connection.execute(tables.marks.select()).one().credit

    monkeypatch.chdir(tmp_path)
    before, typed = find_curriculum("heart").read_bytes(), "it is like a lorry for them\n/hint\nI already said that\n"
    run("chat", "heart", "--questions", 1, "--matcher", "whole-sentence", "--transcript", "t.jsonl", typed=typed)
    disputed = credit()
    assert "Saved 1 verdict" in run("review", "heart", *sources, typed="yq").stdout
    assert disputed < credit() == pytest.approx(1 / 3) and find_curriculum("heart").read_bytes() == before


def test_two_reviews_at_once_lose_nothing(room):
    def review(name):
        verdicts, question = Verdicts(str(room.path)), room.question
        for number in range(5):
            verdicts.add_example(question, question.expectations[0], f"{name} {number}", Label.CORRECT)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(review, ["first", "second"]))
    assert len(room.examples) == 10


def test_a_whole_sentence_after_a_hint_is_shown_but_a_word_or_two_is_not(room):
    room.heard("it is just lighter", 0.5, replied_to=Kind.HINT)
    room.heard("its density", 0.4, replied_to=Kind.PROMPT)
    room.review("yy")
    assert room.examples == [("it is just lighter", Label.CORRECT)]


def test_a_formula_is_shown_as_a_student_would_type_it(room):
    room.path.write_text(ICE.replace("Why does ice float?", r"Why is $\frac{9}{10}$ of ice under water?"))
    room.heard("ice is light", 0.6)
    assert "Why is 9/10 of ice" in room.review("q").stdout
