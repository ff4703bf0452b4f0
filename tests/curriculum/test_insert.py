import difflib
import re

import pytest

from tutor.authoring.load import load_curriculum
from tutor.curriculum.insert import add_item
from tutor.errors import TutorError

HEAD = "# Ice\nquestions:\n  - ask: 'Why?'   # deep\n    expectations:"
TAIL = "\n\n    # closing words\n    summary: >\n      That is\n      why.\n"
PLACE = ("questions", 0, "expectations", 0)
LAYOUTS = [
    "\n      - text: Ice is light.  # key\n      - text: Water expands.",
    "\n    - text: Ice is light.\n      hints:\n      - Weigh it.",
    "\n      - Ice is light.  # key\n      - Water expands.",
    "\n      - Ice is\n        light.",
    "\n      - >-\n        Ice is light.",
    "\n      - text: |\n          Ice is light.\n\n      # next\n      - Water expands.",
    "\n      - {text: Ice is light.}  # key",
    "\n      - {text: Ice is light., examples: [], }",
    " [Ice is light., Water expands.]",
    "\n      - examples:   # none yet\n        text: Ice is light.",
    "\n      - text: Ice is light.\n        hints:",
    "\n      - text: Ice is light.\n        examples: [{text: old, label: wrong}]",
    "\n      - text: Ice is light.\n        examples:\n        -   text: old  # Sam's\n"
    "            label: wrong\n        also: It is not heavy.",
    "\n      - text: Ice is light.\n        examples:\n          - # first-rate\n            {text: old, label: wrong}",
]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_examples_go_into_any_layout(tmp_path, layout, newline):
    path, before = tmp_path / "ice.yaml", (HEAD + layout + TAIL).replace("\n", newline)
    path.write_bytes(before.encode())
    added = ["no", 'it’s "light": {really}, # honest']
    for text in added:
        add_item(path, PLACE, "examples", {"text": text, "label": "right"})
    expectation = load_curriculum(path).questions[0].expectations[0]
    assert (expectation.text, [one.text for one in expectation.examples][-2:]) == ("Ice is light.", added)
    after = path.read_bytes().decode()
    assert set(re.findall("\r\n?|\n", after)) == {newline}
    if "Ice is\n" not in layout and ">-" not in layout:
        changes = difflib.SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        assert {kind for kind, *_ in changes} == {"equal", "insert"}


def test_a_file_with_no_last_newline_keeps_its_permissions(tmp_path):
    path = tmp_path / "ice.yaml"
    path.write_text(HEAD + "\n      - text: Ice is light.")
    path.chmod(0o600)
    add_item(path, ("questions", 0), "misconceptions", {"text": "Ice holds air."})
    assert path.read_text().endswith("light.\n    misconceptions:\n      - {text: Ice holds air.}")
    assert path.stat().st_mode & 0o777 == 0o600


def test_an_edit_that_would_change_something_else_is_refused(tmp_path):
    path, before = (
        tmp_path / "ice.yaml",
        HEAD + " &same\n      - text: Ice is light.\n  - ask: How?\n    expectations: *same\n",
    )
    path.write_text(before)
    with pytest.raises(TutorError, match=r"ice\.yaml:5: cannot add"):
        add_item(path, PLACE, "examples", {"text": "light", "label": "right"})
    assert [one.read_text() for one in tmp_path.iterdir()] == [before]
