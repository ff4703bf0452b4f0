import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from tutor.curriculum.load import bundled_names, find_curriculum

PUBLISHED = Path(__file__).parents[2] / "docs" / "curriculum.schema.json"
SOUND = """\
questions:
  - ask: Why does ice float on water?
    expectations:
      - text: Water expands when it freezes.
        hints:
          - What of a bottle in winter?
          - {ask: "Does a lump of ice weigh as much as the same volume of liquid?", answer: no}
        prompts:
          - {ask: "When it freezes, does water expand or contract?", answer: expand}
        examples:
          - {text: water expands as it freezes, label: right}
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


@pytest.mark.parametrize(
    ("addition", "rule"),
    [
        ("      - {text: Salt melts snow., hints: ['Does salt melt snow?']}", "hint-gives-answer"),
        ("      - {text: Metals sink., hints: ['Remember that metals sink. What do they do?']}", "hint-gives-answer"),
        (
            "      - {text: Metals sink., prompts: [{ask: 'What do sinking metals do?', answer: sink}]}",
            "prompt-gives-answer",
        ),
        ("      - {text: Metals sink., hints: ['What of a bottle in winter?']}", "repeated-help"),
        ("      - {text: Metals sink., hints: ['Metals go to the bottom - can you say so?']}", "hint-gives-answer"),
        ("    misconceptions: [When water freezes it expands.]", "misconception-matches"),
        ("      - When water freezes it expands.", "same-expectations"),
        ("    misconceptions: [{text: When water freezes it expands.}]", "misconception-matches"),
        ("      - Ice floats on water.", "already-stated"),
        ("      - Metals sink because they are heavy.", "two-claims"),
        ("      - Metals sink and gases rise.", "two-claims"),
        ("      - They have a low mass.", "pronoun"),
        ("      - Clathrates trap gas.", "unknown-words"),
        ("          - {text: the moon orbits the earth, label: right}", "example"),
        ("          - {text: water expands when it freezes, label: wrong}", "example"),
        ("          - {text: Fish live in the sea., label: right}", "example"),
    ],
)
def test_each_fault_is_found_on_its_line(check, addition, rule):
    result = check(f"{SOUND}{addition}\n")
    assert (NEXT_LINE, rule) in warnings(result)
    assert result.returncode == 0


def test_an_example_tells_a_misconception_from_an_expectation(check):
    example = "          - {text: Water gets heavier when it freezes., label: wrong}\n"
    misconception = (
        "    misconceptions:\n"
        "      - text: Water gets heavier when it freezes.\n"
        "        examples: [{text: Water expands when it freezes., label: wrong}]\n"
    )
    assert warnings(check(SOUND + example + misconception, "--matcher", "calibrated")) == []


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
def test_the_bundled_curricula_pass_strictly(run, name):
    result = run("check", name, "--strict")
    assert result.returncode == 0, result.stdout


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
