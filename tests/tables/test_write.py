import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st
from openpyxl import load_workbook

from tutor.errors import TutorError
from tutor.tables.read import Column, read_table
from tutor.tables.write import table_writer

NAMES = ["t.csv", "t.tsv", "t.jsonl", "t.xlsx"]
FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1+1", "\t=1+1", "\x01=1+1"]


def write_texts(path, texts):
    with table_writer(path, ["id", "text"]) as write:
        for number, text in enumerate(texts):
            write({"id": number, "text": text})


def read_texts(path):
    return [row.text("text") for row in read_table(path, [Column("text")])]


@pytest.mark.parametrize("name", NAMES)
@given(texts=st.lists(st.text("a1é😀 ,;\"'=-\t\n"), min_size=1, max_size=4))
@example(texts=[" '=", "_x0041_", "_x005F_x000D_"])
def test_text_comes_back_as_it_was_written(tmp_path_factory, name, texts):
    path = tmp_path_factory.mktemp("tables") / name
    write_texts(path, texts)
    try:
        read = read_texts(path)
    except TutorError as error:  # a cell whose every line looks like a row cannot be told from a stray quotation mark
        assume("joins the rows" not in str(error))
        raise
    assert read == [text.strip() for text in texts]


def test_indented_code_is_not_taken_for_rows(tmp_path):
    code = "for x in y:\n\tprint(x)\n\tn += 1"
    write_texts(tmp_path / "t.tsv", [code])
    assert read_texts(tmp_path / "t.tsv") == [code]


@pytest.mark.parametrize("name", NAMES)
def test_numbers_lists_and_odd_characters(tmp_path, name):
    with table_writer(tmp_path / "new" / name, ["n", "list", "odd"]) as write:
        write({"n": -0.5, "list": ["a", "b"], "odd": "x\ud800"})
    (row,) = read_table(tmp_path / "new" / name, [Column("n")])
    assert (row.number("n"), row.values("list"), row.text("odd")) == (-0.5, ["a", "b"], "x?")


def test_a_text_too_long_for_a_workbook_is_not_cut(tmp_path):
    with pytest.raises(TutorError, match=r"32,767 characters at most. Write a \.csv"):
        write_texts(tmp_path / "t.xlsx", ["short", "x" * 32_768])
    assert read_texts(tmp_path / "t.xlsx") == ["short"]


def test_text_never_becomes_a_formula(tmp_path):
    write_texts(tmp_path / "t.csv", FORMULAS)
    assert all(line.split(",")[1].startswith("'") for line in (tmp_path / "t.csv").read_text().splitlines()[1:])
    write_texts(tmp_path / "t.xlsx", FORMULAS)
    assert {cell.data_type for cell in load_workbook(tmp_path / "t.xlsx").active["B"]} == {"s"}


@pytest.mark.parametrize("name", NAMES)
def test_an_interruption_keeps_what_was_written(tmp_path, name):
    with pytest.raises(KeyboardInterrupt), table_writer(tmp_path / name, ["text"]) as write:
        write({"text": "done"})
        raise KeyboardInterrupt
    assert read_texts(tmp_path / name) == ["done"]


@pytest.mark.parametrize("name", NAMES[:3])
def test_each_row_reaches_the_disk_at_once(tmp_path, name):
    with table_writer(tmp_path / name, ["text"]) as write:
        write({"text": "done"})
        assert read_texts(tmp_path / name) == ["done"]


@pytest.mark.parametrize("name", NAMES)
def test_an_existing_file_is_kept_until_there_is_a_row(tmp_path, name):
    write_texts(tmp_path / name, ["old"])
    with pytest.raises(TutorError), table_writer(tmp_path / name, ["text"]):
        raise TutorError("bad input")
    assert read_texts(tmp_path / name) == ["old"]


@pytest.mark.parametrize("name", NAMES)
def test_an_empty_table_replaces_an_old_one(tmp_path, name):
    write_texts(tmp_path / name, ["old"])
    write_texts(tmp_path / name, [])
    with pytest.raises(TutorError, match="has no rows"):
        read_texts(tmp_path / name)


def test_the_output_may_not_replace_the_input(tmp_path):
    write_texts(tmp_path / "t.csv", ["old"])
    with (
        pytest.raises(TutorError, match="would be lost"),
        table_writer(tmp_path / "t.csv", ["a"], [tmp_path / "t.csv"]),
    ):
        pass


@pytest.mark.parametrize("name", NAMES)
def test_an_unwritable_place_is_named(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(TutorError, match="Cannot write"):
        write_texts(tmp_path / "file" / name, ["a"])
