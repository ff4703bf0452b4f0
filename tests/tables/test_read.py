import zipfile
from datetime import date, time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from tutor.errors import TutorError
from tutor.tables import read, workbook
from tutor.tables.read import Column, Row, read_headings, read_table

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
        ("t.csv", f"```csv\n{CSV}```\n"),
        ("T.CSV", CSV.encode("utf-8-sig")),
        ("t.csv", CSV.encode("cp1252")),
        ("t.csv", CSV.replace("\n", "\r\n")),
        ("t.csv", CSV.replace("\n", "\r")),
        ("t.csv", CSV.replace("\n", ",,\n")),
        ("t.csv", "Answer\nYear 9, term 2,,,\n\n,,\n" + CSV.replace("\n", "\n,,\n\n")),
        ("t.csv", CSV.replace("b,two,", "id,answer,score\nb,two")),
        ("t.csv", CSV.replace("b,two,", "Answer,Score,ID\ntwo,,b")),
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
    edited(path, lambda sheet: [setattr(cell, "number_format", "0.0%") for cell in sheet[2]])
    assert cells(path) == [("", "7%", 85.5), ("", "8 May 1945", 1)]


def test_no_sheet_of_answers_is_silently_left_out(tmp_path):
    with pytest.raises(TutorError, match=r"several sheets.*'one', 'two'"):
        cells(book(tmp_path, one=[["answer"], ["a"]], two=[["answer"], ["b"]]))


@pytest.mark.parametrize("headings", [["id", "answer", "answer"], ["id", "anwser"], ["id", "reply", "score"]])
def test_a_sheet_that_nearly_has_the_columns_is_not_passed_over(tmp_path, headings):
    path = book(tmp_path, one=[["id", "answer", "score"], [1, "a"]], two=[headings, [2, "b"]])
    with pytest.raises(TutorError, match="in the sheet 'two'"):
        cells(path)


def edited(path, change):
    loaded = load_workbook(path)
    change(loaded["marks"])
    loaded.save(path)
    return path


def test_a_merged_cell_counts_in_each_of_its_rows(tmp_path):
    path = book(tmp_path, marks=[["id", "answer"], ["a", "x"], [None, "y"], [None, "z"]])
    edited(path, lambda sheet: sheet.merge_cells("A2:A3"))
    assert [row[0] for row in cells(path)] == ["a", "a", ""]
    assert [row.text("id") for row in read_table(path, COLUMNS, fill_merged=False)] == ["a", "", ""]


@pytest.mark.parametrize(
    ("value", "style", "message"),
    [
        (date(2026, 3, 4), "d-mmm", "4 March 2026, which is a date"),
        (date(1945, 3, 1), "mmm-yy", "a date"),
        (time(3, 4), "h:mm", "a time"),
        ("#NAME?", "General", "a formula's error"),
    ],
)
def test_a_cell_that_the_spreadsheet_altered_is_refused(tmp_path, value, style, message):
    path = book(tmp_path, marks=[["Answer"], [value]])
    edited(path, lambda sheet: setattr(sheet["A2"], "number_format", style))
    with pytest.raises(TutorError, match=f"line 2: 'Answer' holds .*{message}"):
        cells(path)


def test_a_cell_in_the_last_column_does_not_widen_the_rows(tmp_path):
    path = edited(book(tmp_path, marks=[["answer"], ["x"]]), lambda sheet: sheet.cell(2, 16_384, "far"))
    assert list(workbook.read_sheets(path, 1, True)["marks"]) == [(1, ["answer", None]), (2, ["x", "far"])]


def test_headings_may_differ_only_in_their_signs(tmp_path):
    path = saved(tmp_path, "t.csv", "Year 9\nName;2+3?;2-3?\nAda;5;-1\n")
    assert read_headings(path, ["name"]) == ["Name", "2+3?", "2-3?"]
    (row,) = read_table(path, [Column("2-3?", exact=True), Column("2+3?", exact=True)])
    assert (row.text("2+3?"), row.text("2-3?"), row.headings["name"]) == ("5", "-1", "Name")


def test_paragraphs_in_a_cell_are_not_taken_for_rows(tmp_path):
    essay = "First, a pump.\nThen,a valve.\nLast, a vein, and an artery."
    assert cells(saved(tmp_path, "t.csv", f'id,answer\na,"{essay}"\n')) == [("a", essay, None)]


def test_a_zipped_csv_file_is_read_if_it_is_alone(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "Quiz.csv (1).zip", "w") as archive:
        archive.writestr("Quiz.csv", CSV)
    assert cells(path) == CLEAN
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("Other.csv", CSV)
    with pytest.raises(TutorError, match="must hold one CSV file"):
        cells(path)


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
        ("t.csv", 'id,answer\n1,"x\n2,y\n3,5"\n', "line 2: a quotation mark joins the rows from here to line 4"),
        ("t.csv", 'id,answer,score\n1,"x, y,1\n2,5",2\n', "line 2: a quotation mark joins"),
        ("t.csv", "id,answer,score\n1,x,1\nid,anwser,score\n2,y,1\n", "line 3: no 'answer' column"),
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
    st.sampled_from(["t.csv", "t.jsonl", "t.xlsx", "t.zip"]),
    st.sampled_from([b"", b"answer,score\n", b'{"answer": ']),
    st.binary() | st.text('a1,;"\t\r\n{}[]').map(str.encode),
)
def test_any_bytes_give_rows_or_a_message(tmp_path_factory, name, start, rest):
    path = saved(tmp_path_factory.mktemp("fuzz"), name, start + rest)
    try:
        assert cells(path)
    except TutorError as error:
        assert name in str(error)
