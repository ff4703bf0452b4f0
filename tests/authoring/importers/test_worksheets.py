import base64
import io
from contextlib import suppress

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from tutor import TutorError

PNG = base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==")
ICE, LIGHT, WHEN = "Why does ice float?", "It is less dense than water.", "State when water boils."
BOTH = [(ICE, LIGHT), (WHEN, "100 °C")]
NOTES = "Water is unusual. " * 10 + "It expands as it freezes."


def pairs(material):
    return [(item.ask, item.answer) for item in material.items]


@pytest.mark.parametrize(
    "text",
    [
        f"1. {ICE}\nAnswer: {LIGHT}\n2. {WHEN}\nAnswer: 100 °C",
        f"Water\nName: ________\n\n1) {ICE} Answer: {LIGHT}\n\n2) {WHEN} Ans: 100 °C\n",
        f"1.\t{ICE}\n____________\n\tANSWER:\t{LIGHT}\n\nSection B\n1.\t{WHEN}\n..........\nAnswer:\n100 °C",
        f"**1. {ICE}**\n**Answer:** {LIGHT}\n\n---\n**2. {WHEN}**\n*Answer:* 100 °C",
        f"## Question 1\n{ICE}\n\n### Answer\n{LIGHT}\n\n## Question 2\n{WHEN}\n\n### Answer\n100 °C",
        f"{ICE}\nAnswer: {LIGHT}\n\n{WHEN}\nAnswer: 100 °C",
        f"1. {ICE}\nAnswer: ______\n2. {WHEN}\n\nAnswer key\n1. {LIGHT}\n2. 100 °C",
        f"# Water\n## Part A\n1. {ICE}\n## Part B\n1. {WHEN}\n# Answers\n## Part A\n1. {LIGHT}\n## Part B\n1. 100 °C",
        f"Q1. {ICE}\nQ2. {WHEN}\nMark scheme:\nQ1. {ICE} {LIGHT}\nQ2. 100 °C",
        f"| No. | Question | Answer |\n|--|--|--|\n| 1 | {ICE} | {LIGHT} |\n| 2 | {WHEN} | 100 °C |",
        f"1.1 {ICE}\nSolution: {LIGHT}\n1.2 {WHEN}\nSolution: 100 °C",
    ],
)
def test_layouts_of_a_worksheet(imported, text):
    material = imported("a.txt", text)
    assert (pairs(material), material.skipped) == (BOTH, [])


def test_numbered_points_of_an_answer_are_not_questions(imported):
    text = f"1. Name two gases.\nAnswer:\n1. oxygen\n2. argon\n2. {ICE}\nAnswer: {LIGHT}\n3. Why is snow white?"
    material = imported("a.txt", text)
    assert pairs(material) == [("Name two gases.", "1. oxygen\n2. argon"), (ICE, LIGHT)]
    assert list(map(str, material.skipped)) == ["Line 7 (Why is snow white?) is left out: it has no answer."]


def test_a_missing_answer_in_the_key_shifts_no_other(imported):
    material = imported(
        "a.txt", f"1. {ICE}\n2. Why is snow white?\n3. {WHEN}\nAnswers\n1. {LIGHT}\n3. 100 °C\n4. Steam"
    )
    assert pairs(material) == BOTH
    assert [one.what for one in material.skipped] == ["Line 2 (Why is snow white?)", "Line 7"]


@pytest.mark.parametrize(
    "text",
    [
        "1. What melts ice?\na) Cold\nb) Heat\nc) Dark\nAnswer: b",
        "What melts ice?\nA. Cold\nB. Heat\nC. Dark\nANSWER: B",
        "1. What melts ice?\n(a) Cold  (b) Heat  (c) Dark\nAnswer: (b) Heat",
        "1. What melts ice? a) Cold b) Heat c) Dark\nAnswer: b",
        "1. What melts ice?\na. Cold\n*b. Heat\nc. Dark",
        "1. What melts ice?\nA) Cold\nB) Heat\nC) Dark\nCorrect answer: heat",
        "1. What melts ice?\nA) Cold\nB) Heat\nC) Dark\nAnswers\n1. B",
    ],
)
def test_lettered_choices_become_the_key_and_misconceptions(imported, text):
    (item,) = imported("a.txt", text).items
    assert (item.ask, item.answer, item.misconceptions) == ("What melts ice?", "Heat", [("Cold", ""), ("Dark", "")])


@pytest.mark.parametrize(
    "text",
    [
        f"1. A pond freezes.\n(a) {ICE}\nAnswer: {LIGHT}\n(b) {WHEN}\nAnswer: 100 °C",
        f"1. A pond freezes.\na) {ICE}\nb) {WHEN}\nAnswer: a) {LIGHT} b) 100 °C",
        f"1. A pond freezes.\na) {ICE}\nb) {WHEN}\nAnswers\n1. a) {LIGHT}\nb) 100 °C",
        f"1. A pond freezes.\na) {ICE}\nb) {WHEN}\nAnswers\n1a) {LIGHT}\n1b) 100 °C",
    ],
)
def test_lettered_parts_become_questions(imported, text):
    assert pairs(imported("a.txt", text)) == [(f"A pond freezes. {ask}", answer) for ask, answer in BOTH]


def test_notes_a_glossary_a_hint_and_code_beside_questions(imported):
    program = "```python\nif n:\n    print(1)\n```"
    text = (
        f"# Water\n{NOTES}\n\n1. Cool it.\n2. Wait.\n\n## Key terms\n- **dense**: heavy for its size\n\n## Questions\n"
    )
    material = imported("a.md", f"{text}1. What is printed?\n{program}\nHint: n is 3.\nAnswer: 1")
    assert pairs(material) == [(f"What is printed?\n{program}", "1")]
    assert (material.title, material.glossary) == ("Water", {"dense": "heavy for its size"})
    assert material.items[0].hints == ["n is 3."]
    assert NOTES in material.notes and "2. Wait." in material.notes and "printed" not in material.notes


def test_notes_alone_are_kept_whole(imported):
    text = f"# Water\n\n{NOTES}\n\n1. Why is it so?\n\n```\nx = {{~a}}\n```"
    material = imported("a.md", text)
    assert (material.items, material.notes) == ([], text)


def test_a_picture_is_taken_only_from_the_files_own_folder(imported, tmp_path):
    (outside := tmp_path / "secret.png").write_bytes(PNG)
    text = f"1. {ICE}\n![A cube in a glass](ice.png)\nAnswer: {LIGHT}\n2. {WHEN} ![]({outside})\nAnswer: 100 °C"
    material = imported("a.md", text, **{"ice.png": PNG})
    (picture,) = (item.fields["picture"] for item in material.items)
    assert (picture["description"], material.files) == ("A cube in a glass", {picture["file"]: PNG})
    assert "its picture did not come with the file" in str(material.skipped[0])


def saved(document):
    document.save(content := io.BytesIO())
    return content.getvalue()


def test_word_with_automatic_numbers_an_equation_and_a_picture(imported):
    document = docx.Document()
    document.add_heading("Water", 0)
    document.add_paragraph(NOTES)
    document.add_paragraph(ICE, "List Number")
    document.add_picture(io.BytesIO(PNG))._inline.docPr.set("descr", "A cube")
    half = "<m:f><m:num><m:r><m:t>x+1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    equation = f"<m:oMath {nsdecls('m')}>{half}<m:r><m:t>=3</m:t></m:r></m:oMath>"
    document.add_paragraph("Solve ", "List Number")._p.append(parse_xml(equation))
    document.add_heading("Answers")
    for row, cells in zip(document.add_table(2, 2).rows, [("1", LIGHT), ("2", "x = 5")], strict=True):
        row.cells[0].text, row.cells[1].text = cells
    material = imported("a.docx", saved(document))
    assert pairs(material) == [(ICE, LIGHT), ("Solve (x+1)/2=3", "x = 5")]
    assert material.items[0].fields["picture"]["description"] == "A cube"
    assert (material.title, list(material.files.values())) == ("Water", [PNG]) and NOTES in material.notes


def test_a_pdf_whose_lines_wrap(imported):
    lines = ["1. Why does a block of ice float on a pond in winter, and not", "sink?", "Answer: It is less dense than"]
    lines[-1:] = [
        "Answer: It is less dense than the liquid water that lies under",
        "it.",
        f"2. {WHEN}",
        "Answer: 100",
        "1",
    ]
    writer = PdfWriter()
    page = writer.add_blank_page(600, 300)
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject()})
    stream = StreamObject()
    stream.set_data(f"BT 10 280 Td {' 0 -20 Td '.join(f'({line}) Tj' for line in lines)} ET".encode())
    page.replace_contents(stream)
    writer.write(content := io.BytesIO())
    assert pairs(imported("a.pdf", content.getvalue())) == [
        (f"{lines[0][3:]} sink?", "It is less dense than the liquid water that lies under it."),
        (WHEN, "100"),
    ]


PIECES = [
    "\n",
    "\n\n",
    "1. ",
    "2. ",
    "Q: ",
    "Answer: ",
    "Answers",
    "a) ",
    "b) ",
    "*b. ",
    "A. ",
    "b",
    "Why?",
    "So.",
    "# ",
]
PIECES += ["```", "|", "\t", "Hint: ", "![](x)", "____", "Key terms", "x: y z"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_answered_questions_or_a_message(imported, text):
    with suppress(TutorError):
        assert all(item.ask and item.answer for item in imported("a.txt", text).items)
