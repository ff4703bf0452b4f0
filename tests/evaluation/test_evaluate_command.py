import json
import re
import shutil

import pytest
from scipy.stats import pearsonr

from tutor.files import PACKAGE, bundled
from tutor.matching.registry import MATCHERS
from tutor.tables.read import Column, read_table

EXAMPLES = PACKAGE.parent / "examples"
SHEET = EXAMPLES / "rated-answers.csv"
QUICK = ("--matcher", "whole-sentence")


def only_set(result):
    assert result.returncode == 0, result.stderr
    (found,) = json.loads(result.stdout)["sets"].values()
    return found


def test_every_judge_is_in_the_terminal_the_json_and_the_page(run, tmp_path):
    shown = run("evaluate", SHEET, "-o", tmp_path / "out.html", "-o", tmp_path / "out.json").stdout
    page, (found,) = (
        (tmp_path / "out.html").read_text(),
        json.loads((tmp_path / "out.json").read_text())["sets"].values(),
    )
    judges = [*MATCHERS, "word overlap", "answer length", "commonest label", "rater 1 and rater 2"]
    assert [*found["matchers"], *found["baselines"], *found["raters"]] == judges
    for text in (shown, page):
        assert all(judge in text for judge in judges)
        assert "chosen on the other folds" in " ".join(text.split())
    assert found["raters"]["rater 1 and rater 2"]["answers"] == 24
    assert page.count('role="img"') == 4
    assert not re.search(r"<script|https?:", page)


@pytest.mark.parametrize("matcher", ["given-new", "calibrated"])
def test_the_figures_are_those_of_tutor_grade(run, tmp_path, matcher):
    run("grade", SHEET, "-o", tmp_path / "graded.jsonl", "--matcher", matcher)
    scores = [row.number("score") for row in read_table(tmp_path / "graded.jsonl", [])]
    rows = read_table(SHEET, [Column("answer")])
    ratings = [[row.number(name) for name in ("rater_1", "rater_2") if name in row] for row in rows]
    expected = pearsonr(scores, [sum(own) / len(own) for own in ratings])
    found = only_set(run("evaluate", SHEET, "--json", "--matcher", matcher))["matchers"][matcher]["scores"]
    assert (found["r"]["value"], found["p"]) == pytest.approx((expected.statistic, expected.pvalue))


def test_false_praise_is_listed_with_its_reason_and_as_text(run, tmp_path):
    sheet, answer = tmp_path / "sheet.csv", "<b>Ice</b> is not less dense than water."
    rows = [(answer, "wrong"), ("Ice is less dense than water.", "right"), ("Cats sleep.", "wrong")]
    sheet.write_text("question,reference,answer,label\n" + "".join(f"Why?,{rows[1][0]},{a},{b}\n" for a, b in rows))
    found = only_set(run("evaluate", sheet, "--json", *QUICK, "-o", tmp_path / "out.html"))["matchers"]
    assert found["whole-sentence"]["labels"]["false_praise"]["value"] == 0.5
    (worst,) = found["whole-sentence"]["worst"]
    assert (worst["answer"], worst["reasons"][:8]) == (answer, "Matched:")
    page = (tmp_path / "out.html").read_text()
    assert "&lt;b&gt;Ice" in page
    assert "<b>Ice" not in page


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_matcher_that_never_varies_gets_a_message_and_no_nan(run, tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("question,reference,answer,score\n" + "".join(f"Why?,Ice floats.,,{n}\n" for n in range(3)))
    shown = run("evaluate", sheet, "-o", tmp_path / "out.html", "-o", tmp_path / "out.json").stdout
    assert "gave every answer the same score" in " ".join(shown.split())
    for text in (shown, (tmp_path / "out.html").read_text(), (tmp_path / "out.json").read_text()):
        assert not re.search(r"\bnan\b", text, re.I)


def test_dimensions_and_the_space_can_be_chosen(run):
    reading = bundled("curricula") / "heart"
    found = only_set(
        run("evaluate", SHEET, "--json", *QUICK, "--corpus", reading, "--dimensions", 5, "--dimensions", 9)
    )
    assert list(found["matchers"]["whole-sentence"]["sweep"]["curves"]) == ["5", "9"]
    assert "has 200 dimensions, not 300" in run("evaluate", SHEET, "--dimensions", 300).stderr


def test_ratings_on_the_turns_of_a_transcript(run, tmp_path):
    path = tmp_path / "talk.jsonl"
    typed = "Blood delivers oxygen to the cells.\nCats sleep.\nBlood removes waste from the cells.\nhello\n"
    run("chat", "heart", "--transcript", path, *QUICK, typed=typed)
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    for line, ratings in zip(lines[2:], [(5, 4), (0, 1), (5, 5)], strict=False):
        line["ratings"] = dict(zip(("Ada", "Ben"), ratings, strict=True))
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    found = only_set(run("evaluate", path, "--json", *QUICK))
    assert (found["answers"], found["not_answers"], list(found["raters"])) == (3, 1, ["rater ada and rater ben"])
    assert found["matchers"]["whole-sentence"]["labels"]["accuracy"]["value"] == 1


def test_a_table_with_no_references_gets_the_essay_papers_tables(run, tmp_path):
    shown = run("evaluate", EXAMPLES / "essays" / "graded.csv", "-o", tmp_path / "out.html").stdout
    for text in (shown, (tmp_path / "out.html").read_text()):
        assert all(f"Table {number}." in text for number in (1, 2, 3))


def test_essays_are_studied_with_the_raters_and_dimensions_named(run):
    shown = run("evaluate", EXAMPLES / "essays" / "graded.csv", "--rater", "rater_2", "--dimensions", "7").stdout
    assert "reader 2" not in shown
    assert [line.split()[0] for line in shown.rpartition("─")[2].strip().splitlines()] == ["7"]


def test_a_sheet_that_lacks_its_references_is_told_so(run, tmp_path):
    (tmp_path / "sheet.csv").write_text("question,answer,score\nWhy?,Heat.,1\n")
    assert "need a 'references' column" in run("evaluate", tmp_path / "sheet.csv").stderr


def test_an_output_is_checked_before_any_work(run, tmp_path):
    sheet = shutil.copy(SHEET, tmp_path)
    assert "would be lost" in run("evaluate", sheet, "-o", sheet).stderr
    assert "Name a .html or a .json" in run("evaluate", sheet, "-o", tmp_path / "out.pdf").stderr
    assert "Did you mean 'given-new'" in run("evaluate", sheet, "--matcher", "givennew").stderr


def test_of_a_crowd_of_raters_only_the_busiest_are_paired(run, tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.evaluation.agreement.study.PAIRED_RATERS", 2)
    rows = "".join(f"Why?,Heat.,answer {n},{n or ''},{n},{n}\n" for n in range(4))
    (path := tmp_path / "crowd.csv").write_text(f"question,reference,answer,rater 1,rater 2,rater 3\n{rows}")
    report = json.loads(run("evaluate", path, "--matcher", "whole-sentence", "--json").stdout)
    assert list(report["sets"][str(path)]["raters"]) == ["rater 2 and rater 3"]


def test_the_best_matcher_is_named_and_is_the_one_highlighted(run, tmp_path):
    page = tmp_path / "out.html"
    found = only_set(run("evaluate", SHEET, "--json", *QUICK, "--matcher", "calibrated", "-o", page))
    best = max(found["matchers"], key=lambda name: found["matchers"][name]["scores"]["r"]["value"])
    assert (found["best"], found["reader"]) == ([best], "small")
    text = page.read_text()
    assert f"The best matcher is {best}," in text
    assert re.search(r'class="best"><th scope="row">([\w-]+)', text)[1] == best
    assert "<h2>Rated answers</h2>" in text
    assert "used the small reader" in text


def test_every_kind_of_mistake_in_the_matrix_is_listed_and_commands_are_left_out(run, tmp_path):
    right = "Ice is less dense than water."
    rows = [(right, "right"), ("Cats sleep.", "wrong"), ("Dogs bark.", "partial"), ("/quit", "wrong")]
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("question,reference,answer,label\n" + "".join(f"Why?,{right},{a},{b}\n" for a, b in rows))
    found = only_set(run("evaluate", sheet, "--json", *QUICK, "-o", tmp_path / "out.html"))
    assert (found["answers"], found["not_answers"], found["reader"]) == (3, 1, None)
    (worst,) = found["matchers"]["whole-sentence"]["worst"]
    assert (worst["answer"], worst["kind"]) == ("Dogs bark.", "mislabelled")
    page = (tmp_path / "out.html").read_text()
    assert "labelled differently: 1" in page
    assert '"fair">People: partial' in page


def test_a_narrow_window_keeps_every_name_and_figure_whole(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    figures = re.findall(r"\.\d\d+", run("evaluate", SHEET, *QUICK).stdout)
    monkeypatch.setenv("COLUMNS", "44")
    narrow = run("evaluate", SHEET, *QUICK).stdout
    assert sorted(re.findall(r"\.\d\d+", narrow)) == sorted(figures)
    assert narrow.count("\nrater 1 and rater 2 ") > 2
