import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.authoring.load import load_curriculum
from tutor.curriculum.document import MAX_DEPTH, read_document
from tutor.curriculum.load import bundled_names
from tutor.errors import TutorError
from tutor.matching.verdict import Label

SMALL = """\
questions:
  - ask: Why does ice float?
    expectations:
      - text: Ice is less dense than water.
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "lesson.yaml"
        path.write_bytes(text.encode(encoding, "replace"))
        return path

    return save


def errors(path):
    with pytest.raises(TutorError) as raised:
        load_curriculum(path)
    return str(raised.value).replace(f"{path}:", "")


def test_only_ask_and_text_are_needed_and_ids_are_made(saved):
    curriculum = load_curriculum(saved(SMALL + "      - Ice is less dense than water, truly.\n"))
    (question,) = curriculum.questions
    assert (curriculum.name, question.id) == ("lesson", "why-does-ice-float")
    assert [one.id for one in question.expectations] == [
        "ice-is-less-dense-than-water",
        "ice-is-less-dense-than-water-2",
    ]


def test_text_stays_text(saved):
    text = (
        "        hints: [{ask: Does it, answer: no}]\n        prompts: [{ask: How much, answer: [1.50, null, 010]}]\n"
    )
    (expectation,) = load_curriculum(saved(SMALL + text)).questions[0].expectations
    assert expectation.hints[0].answer == ("no",)
    assert expectation.prompts[0].answer == ("1.50", "null", "010")


def test_an_emoji_that_json_escaped_is_whole_in_a_key_too(saved):
    glossary = {"🧊": "Ice 🧊."}
    assert load_curriculum(saved(f"glossary: {json.dumps(glossary)}\n{SMALL}")).glossary == glossary


def test_examples_take_a_teachers_words_for_labels(saved):
    text = "        examples: [{text: a, label: Right}, {text: b, label: wrong}, {text: c, label: partial}]\n"
    target = load_curriculum(saved(SMALL + text)).questions[0].expectations[0].target
    assert [one.label for one in target.examples] == [Label.CORRECT, Label.CONTRADICTORY, Label.PARTIAL]


def test_all_errors_come_together_each_with_its_line(saved):
    report = errors(
        saved("""\
titel: Ice
reading: nowhere.md
questions:
  - id: ice
    ask: Why?
    expectations:
      - text: Because.
        prompts: [{ask: "What?"}]
        examples: [{text: a, label: great}]
        hints:
          - Think about this: it floats
  - id: ice
    ask: How?
    ask: When?
    expectations: []
""")
    )
    for line in (
        "1: unknown key 'titel'. Did you mean 'title'?",
        "2: there is no file 'nowhere.md'",
        "8: 'answer' is missing",
        "9: 'label' must be one of: right, wrong",
        "11: unknown key 'Think about this'. If it is text, put quotes",
        "12: the id 'ice' is already used on line 4",
        "14: 'ask' is given twice",
        "15: 'expectations' is empty",
    ):
        assert f"\n{line}" in report


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a curriculum"),
        ("version: 3\n" + SMALL, "1: 'version' must be 1 or 2"),
        ("title: a: b\n", "1: not valid YAML"),
        ("questions:\n\t- ask: a\n", "2: not valid YAML"),
        (SMALL + "---\n" + SMALL, "6: a second document"),
        ("title: &a [*a]\n", "names no earlier anchor"),
        ("title: " + "[" * 5000, f"nested more than {MAX_DEPTH} deep"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases"),
        ("#" * 3_000_000, "over the limit"),
        ("title: !!python/object/apply:os.getcwd []\n" + SMALL, "'title' must be text"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_gets_a_message(saved, text, message):
    assert message in errors(saved(text))


def test_aliases_and_merges_work(saved):
    text = "questions:\n- &first {ask: Why, expectations: [Because]}\n- {<<: *first, ask: How}\n"
    assert [(q.ask, q.expectations[0].text) for q in load_curriculum(saved(text)).questions] == [
        ("Why", "Because"),
        ("How", "Because"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_digest_follows_the_content_and_not_the_way_it_was_saved(saved, encoding):
    text = "title: Café “ice”\n" + SMALL
    digest = load_curriculum(saved(text)).digest
    assert load_curriculum(saved(f"# note\n{text}".replace("\n", "\r\n"), encoding)).digest == digest
    assert load_curriculum(saved(text.replace("less", "more"))).digest != digest


def test_json_with_escaped_emoji_is_read(saved):
    text = json.dumps({"questions": [{"ask": "Why 🧊?", "expectations": [{"text": "It is cold."}]}]})
    assert load_curriculum(saved(text)).questions[0].ask == "Why 🧊?"


def test_the_line_of_any_field_can_be_found(saved):
    document = read_document(saved(SMALL))
    assert document.line("questions", 0, "expectations", 0, "text") == 4
    assert document.line("questions", 0, "summary") == 2


def test_a_mistyped_name_gets_a_suggestion():
    assert "Did you mean 'heart'?" in errors("hart")


def test_a_sheet_is_drafted(tmp_path):
    sheet = tmp_path / "ice.csv"
    sheet.write_text("question,answer\nWhy does ice float?,Ice is less dense than water.\n")
    curriculum = load_curriculum(sheet)
    assert (curriculum.name, curriculum.questions[0].ask) == ("ice", "Why does ice float?")


def test_the_bundled_curricula_are_complete():
    curricula = {name: load_curriculum(name) for name in bundled_names()}
    assert {name: len(one.questions) for name, one in curricula.items()} == {
        "circuits": 10,
        "computer-literacy": 24,
        **dict.fromkeys(("algebra", "first-world-war", "heart", "markets", "moles", "python"), 10),
    }
    for name, curriculum in curricula.items():
        assert curriculum.source == name and curriculum.glossary
        for question in curriculum.questions:
            needed = sum(question.need.values()) or len(question.expectations)
            assert (1 if question.expectations[0].form else 2) <= needed <= 4
            assert question.misconceptions and question.summary
            assert all(one.hints and one.prompts for one in question.expectations)
    assert sum(len(path.read_text().split()) for path in curricula["computer-literacy"].reading_paths) >= 15_000


def test_the_first_question_needs_no_model():
    code = "import sys, tutor; tutor.Tutor.load('heart').start(); print({'numpy', 'spacy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


PIECES = ["questions:", "ask:", "expectations:", "text:", "hints:", "id:", "glossary:", "reading:", "examples:", "<<:"]
PIECES += ["label:", "- ", "\n", "  ", " ", "[", "]", "{", "}", ",", "&a ", "*a", "? ", '"', "\\U", "%YAML ", "!", "x"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30), st.integers(0, len(SMALL)))
def test_any_file_loads_or_gets_a_message(tmp_path_factory, pieces, at):
    path = tmp_path_factory.getbasetemp() / "fuzz.yaml"
    path.write_bytes((SMALL[:at] + "".join(pieces) + SMALL[at:]).encode())
    try:
        assert load_curriculum(path).questions[0].expectations
    except TutorError as error:
        assert str(path) in str(error)


def test_what_copying_from_a_page_leaves_behind_is_named(saved):
    assert "lines of backticks" in errors(saved(f"```yaml\n{SMALL}```\n"))
    assert "Line 2 has a no-break space" in errors(saved(SMALL.replace("ask: ", "ask:\xa0")))
