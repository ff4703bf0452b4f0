import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from tutor.authoring.check.faults import find_faults
from tutor.authoring.check.leaks import find_leaks
from tutor.authoring.load import load_curriculum
from tutor.curriculum.load import bundled_names, find_curriculum
from tutor.curriculum.schema import Curriculum

ROOT = Path(__file__).parents[2]
PUBLISHED = ROOT / "docs" / "curriculum.schema.json"
SOUND = """\
questions:
  - ask: Why does ice float on water?
    source: Water expands when it freezes. Metals sink. Salt melts snow. The crystals hold gaps. Ice floats on water.
    expectations:
      - text: Water expands when it freezes.
        hints:
          - What of a bottle in winter?
          - {ask: "Does a lump of ice weigh as much as the same volume of liquid?", answer: no}
        prompts:
          - {ask: "When it freezes, does water expand or contract?", answer: expand}
        examples:
          - {text: water expands when it freezes, label: right}
          - {text: fish live in the sea, label: irrelevant}
"""
NEXT_LINE = SOUND.count("\n") + 1


@pytest.fixture
def check(run, tmp_path):
    def call(text, *options):
        (tmp_path / "ice.yaml").write_text(text)
        return run("check", tmp_path / "ice.yaml", *options)

    return call


def warnings(result):
    return [(int(line), rule) for line, rule in re.findall(r"yaml:(\d+): warning: .* \[([\w-]+)\]", result.stdout)]


def test_a_sound_curriculum_passes(check):
    result = check(SOUND, "--strict")
    assert (result.returncode, warnings(result)) == (0, [])
    assert "no errors, no warnings" in result.stdout


FAULTS = [
    ("      - Penguins huddle for warmth.", "unsupported"),
    ("      - Salt does not melt snow.", "contradicted"),
    ("      - The crystals hold gaps in Oslo.", "unsupported"),
    ("      - {text: Archimedes, form: name}", "unsupported"),
    ("      - {text: Metals sink., also: [Metals do not sink.]}", "wording-not-credited"),
    ("      - {text: Metals sink., also: [Shakespeare wrote sonnets.]}", "wording-not-credited"),
    ("      - {text: Salt melts snow., hints: ['Does salt melt snow?']}", "hint-gives-answer"),
    ("      - {text: Metals sink., hints: ['Remember that metals sink. What do they do?']}", "hint-gives-answer"),
    ("      - {text: 917 kg, form: number, hints: ['Is it 917 kg?']}", "hint-gives-answer"),
    (
        "      - {text: Metals sink., prompts: [{ask: 'What do sinking metals do?', answer: sink}]}",
        "prompt-gives-answer",
    ),
    (
        "      - {text: Metals sink., hints: ['Salt melts snow, but what of iron?']}\n      - Salt melts snow.",
        "gives-later-answer",
    ),
    ("      - {text: Metals sink., hints: ['What of a bottle in winter?']}", "repeated-help"),
    ("    misconceptions: [When water freezes it expands and explodes.]", "misconception-matches"),
    ("    misconceptions: [Water freezes.]", "misconception-matches"),
    ("      - When water freezes it expands.", "same-expectations"),
    ("      - Ice floats on water.", "already-stated"),
    ("      - Salt melts snow because the crystals hold gaps.", "two-claims"),
    ("    summary: Water does not expand when it freezes, oddly.", "summary"),
    ("          - {text: the moon orbits the earth, label: right}", "example"),
    ("          - {text: Fish live in the sea., label: right}", "example"),
]


@pytest.mark.parametrize(("addition", "rule"), FAULTS)
def test_each_fault_is_found_on_its_line(check, scripted, addition, rule):
    result = check(f"{SOUND}{addition}\n")
    assert (NEXT_LINE, rule) in warnings(result)
    assert result.returncode == 0


def test_a_part_that_no_student_can_earn(matcher):
    question = {"ask": "How does the novel end?", "expectations": ["All are saved " * 300]}
    (fault,) = find_faults(Curriculum(questions=[question]), matcher)
    assert (fault.place, fault.rule) == (("questions", 0, "expectations", 0), "cannot-finish")


def test_the_reading_is_the_source_of_a_question_that_has_none(check, scripted, tmp_path):
    (tmp_path / "notes.md").write_text("# Macbeth\n\nMacbeth fears Banquo. Banquo's son escapes.\n\nDuncan is king.")
    lesson = "reading: notes.md\nquestions:\n- ask: Why the murder?\n  expectations:\n  - Macbeth fears Banquo.\n"
    assert warnings(check(lesson)) == []
    assert warnings(check(f"{lesson}  - Lennox demands gold.\n  - Duncan is not king.\n")) == [
        (6, "unsupported"),
        (7, "contradicted"),
    ]


def test_an_offline_draft_passes_with_few_pairs_judged(matcher):
    curriculum, done = load_curriculum(ROOT / "examples" / "sheet.csv"), []
    assert list(find_faults(curriculum, matcher, done.append)) == []
    assert done == [1, 2, 3, 4, 5]
    assert matcher.pairs < 15 * len(done)


def test_strict_fails_on_a_warning(check):
    assert check(SOUND + "      - Ice floats on water.\n", "--strict").returncode == 1


def test_all_errors_come_together_and_other_files_are_still_checked(run, tmp_path):
    (tmp_path / "bad.yaml").write_text("titel: Ice\nquestions:\n  - ask: Why?\n")
    (tmp_path / "good.yaml").write_text(SOUND)
    result = run("check", tmp_path / "bad.yaml", tmp_path / "good.yaml")
    assert result.returncode == 2
    assert "bad.yaml:1: unknown key 'titel'" in result.stderr
    assert "bad.yaml:3: 'expectations' is missing" in result.stderr
    assert "good.yaml: 1 question, no errors" in result.stdout


def test_a_sheet_must_be_drafted_first(run):
    assert "tutor draft quiz.csv" in run("check", "quiz.csv").stderr


@pytest.mark.parametrize("name", bundled_names())
def test_no_help_in_a_bundled_curriculum_spells_out_an_answer(matcher, name):
    assert [fault for question in load_curriculum(name).questions for fault in find_leaks(question, matcher)] == []


def test_the_published_schema_is_current(run):
    assert run("check", "--schema").stdout == PUBLISHED.read_text(), f"Run: tutor check --schema > {PUBLISHED}"


def test_editors_accept_what_the_tutor_does_and_flag_unknown_keys():
    validator, load = Draft202012Validator(json.loads(PUBLISHED.read_text())), YAML(typ="safe").load
    short = (
        "      - Metals sink.\n      - {id: 7, text: A litre weighs 0.9 kg., prompts: [{ask: How much, answer: 0.9}]}\n"
    )
    for text in (SOUND + short, *(find_curriculum(name).read_text() for name in bundled_names())):
        validator.validate(load(text))
    assert not validator.is_valid(load(SOUND.replace("hints", "hnits")))
    assert not validator.is_valid(load("questions: [{ask: Why}]"))
