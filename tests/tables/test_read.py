import zipfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from tutor.errors import TutorError
from tutor.tables import read, workbook
from tutor.tables.read import Column, Row, read_table

COLUMNS = [Column("id", required=False), Column("answer", ("student answer",)), Column("score", required=False)]
CLEAN = [("a", "Café, naïve; ok", 2.5), ("b", "two", None)]
CSV = 'id,answer,score\na,"Café, naïve; ok",2.5\nb,two,\n'


def saved(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def book(folder, **sheets):
    result = Workbook()
    for name, rows in sheets.items():
        sheet = result.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    result.save(folder / "t.xlsx")
    return folder / "t.xlsx"


def cells(path):
    return [(row.text("id"), row.text("answer"), row.number("score")) for row in read_table(path, COLUMNS)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", CSV),
        ("T.CSV", CSV.encode("utf-8-sig")),
        ("t.csv", CSV.encode("cp1252")),
        ("t.csv", CSV.replace("\n", "\r\n")),
        ("t.csv", CSV.replace("\n", "\r")),
        ("t.csv", CSV.replace("\n", ",,\n")),
        ("t.csv", "Answer\nYear 9, term 2,,,\n\n,,\n" + CSV.replace("\n", "\n,,\n\n")),
        ("t.csv", CSV.replace("b,two,", "id,answer,score\nb,two")),
        ("t.csv", ' ID , Student_Answer , SCORE:\na, "Café, naïve; ok", 2.5\nb, two ,\n'),
        ("t.csv", 'score;id;answer\n2,5;a;"Café, naïve; ok"\n;b;two\n'),
        ("t.csv", 'sep=;\r\nid;answer;score\r\na;"Café, naïve; ok";2,5\r\nb;two;\r\n'),
        ("t.txt", "id\tanswer\tscore\na\tCafé, naïve; ok\t2.5\nb\ttwo\t\n".encode("utf-16")),
        ("t.jsonl", '{"ID": "a", "Answer": "Café, naïve; ok", "score": 2.5}\n\n{"answer": "two", "id": "b"}'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, name, content):
    assert cells(saved(tmp_path, name, content)) == CLEAN


def test_a_workbook_is_read_from_the_visible_sheet_with_the_columns(tmp_path):
    rows = [["Year 9"], [], [None, "ID", "Answer", "Score"], [None, *CLEAN[0], "a note"], [], [None, *CLEAN[1]]]
    path = book(tmp_path, notes=[["Read me"]], hidden=rows, marks=rows)
    assert cells(path) == CLEAN
    assert [row.line for row in read_table(path, COLUMNS)] == [4, 6]


def test_a_workbook_gives_percentages_and_dates_as_they_are_shown(tmp_path):
    path = book(tmp_path, marks=[["answer", "score"], [0.07, 0.855], [date(1945, 5, 8), 1]])
    edited = load_workbook(path)
    for cell in edited["marks"][2]:
        cell.number_format = "0.0%"
    edited.save(path)
    assert cells(path) == [("", "7%", 85.5), ("", "8 May 1945", 1)]


def test_no_sheet_of_answers_is_silently_left_out(tmp_path):
    with pytest.raises(TutorError, match=r"several sheets.*'one', 'two'"):
        cells(book(tmp_path, one=[["answer"], ["a"]], two=[["answer"], ["b"]]))


def test_rows_know_their_line_and_keep_other_columns(tmp_path):
    path = saved(tmp_path, "t.csv", 'sep=,\nanswer,Rater 1\n"x\ny",3\n\nz,4\n')
    assert [(row.line, row.cells) for row in read_table(path, COLUMNS)] == [
        (3, {"answer": "x\ny", "rater_1": "3"}),
        (6, {"answer": "z", "rater_1": "4"}),
    ]


def test_a_name_is_preferred_to_an_alias(tmp_path):
    (row,) = read_table(saved(tmp_path, "t.csv", "student answer,answer\nx,y\n"), COLUMNS)
    assert row.cells == {"answer": "y", "student_answer": "x"}


def test_commas_in_a_table_of_one_column_are_text(tmp_path):
    assert [answer for _, answer, _ in cells(saved(tmp_path, "t.csv", 'answer\nx, y\n"p; q"\n'))] == ["x, y", "p; q"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "", "has no rows"),
        ("t.csv", "id,answer\n", "has no rows"),
        ("t.csv", "id,reply\n1,x\n", "line 1: no 'answer' column among: id, reply"),
        ("t.csv", "answer,Answer\nx,y\n", "more than one column"),
        ("t.csv", "id,answer\n1,x\n2,x, y\n", "line 3: there are 3 cells under 2 headings"),
        ("t.csv", 'id,answer\n1,"x\n2,y\n', "line 2: a quotation mark"),
        ("t.csv", "id,answer\n1," + "x" * 200_000, "line 2: .* 131,072 characters"),
        ("t.csv", "answer,score\nx,good\n", "line 2: 'score' is 'good'"),
        ("t.csv", 'answer,score\nx,"1,250"\n', "could mean 1250 or 1.250"),
        ("t.csv", "answer,score\nx,1e999\n", "plain number"),
        ("t.jsonl", '{"answer": "x"}\n{"answer": \n', "line 2: this is not a JSON object"),
        ("t.jsonl", '{"answer": "x"}\n{"id": 1}\n', "line 2: no 'answer' column"),
        ("t.jsonl", '{"answer": ["x"]}', "several values"),
        ("t.jsonl", "[" * 100_000, "not a JSON object"),
        ("t.xlsx", CSV, "not an xlsx workbook"),
        ("t.xls", CSV, "Use a .csv"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(tmp_path, name, content, message):
    with pytest.raises(TutorError, match=message):
        cells(saved(tmp_path, name, content))


def test_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(read, "FILE_LIMIT_MB", 1)
    monkeypatch.setattr(workbook, "EXPANSION_LIMIT_MB", 2)
    with pytest.raises(TutorError, match="limit of 1 MB"):
        cells(saved(tmp_path, "t.csv", "answer\n" * 200_000))
    path = book(tmp_path, marks=[["answer"], ["x"]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings2.xml", " " * 3_000_000)
    with pytest.raises(TutorError, match="unpacks to over the limit of 2 MB"):
        cells(path)


@pytest.mark.parametrize(
    ("value", "expected"), [(["a", "b"], ["a", "b"]), ('["a", "b"]', ["a", "b"]), ("[sic] a", ["[sic] a"]), (" ", [])]
)
def test_a_cell_as_a_list(tmp_path, value, expected):
    assert Row(tmp_path, 1, {"references": value}).values("references") == expected


@given(
    st.sampled_from(["t.csv", "t.jsonl", "t.xlsx"]),
    st.sampled_from([b"", b"answer,score\n", b'{"answer": ']),
    st.binary() | st.text('a1,;"\t\r\n{}[]').map(str.encode),
)
def test_any_bytes_give_rows_or_a_message(tmp_path_factory, name, start, rest):
    path = saved(tmp_path_factory.mktemp("fuzz"), name, start + rest)
    try:
        assert cells(path)
    except TutorError as error:
        assert name in str(error)
