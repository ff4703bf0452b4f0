"""A class's week: its roster, the lesson, and afterwards."""

import csv
import io

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook

AIR = "Trapped air bubbles lift it up."
ODD = "it weighs next to nothing"


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    "table",
    [
        "Name\nAda King\nBen Ito\n",
        "\ufeffClass list\n\nSURNAME;First Name;Email\nKing;Ada;a@b\n\nIto;Ben;c@d\n",
        "Name,Surname\nAda,King\nBen,Ito\n",
    ],
)
def test_a_roster_from_a_spreadsheet_can_be_given_twice(desk, upload, table):
    group = desk.new_class("Ada King")
    desk.post(f"{group}/students", files=upload(class_csv=table.encode()))
    assert [one.text for one in desk.page(f"{group}/students").select("tbody a")] == ["Ada King", "Ben Ito"]
    assert desk.student("Ben Ito").code in desk.text(f"{group}/codes")
    assert "no column of names" in desk.refusal(f"{group}/students", files=upload(class_csv="a,b\n1,2"))


def test_an_assignment_has_its_questions_a_due_date_and_a_link(desk):
    group = desk.new_class("Ada", questions=["secret-sweat"], due="2031-03-09", title="Cooling")
    assert "1 question from Water · due 9 Mar 2031" in desk.text(group)
    board = desk.page(f"{group}/project?assignment=1")
    assert board.select_one("#link").text.endswith("&assignment=1")
    assert board.img["src"].startswith("data:image/svg+xml")
    assert "no questions" in desk.refusal("/assignments/1", title="Cooling")
    desk.post("/assignments/1", questions=["secret-ice", "secret-sweat"], due="")
    assert "2 questions" in desk.text(group)
    desk.post("/assignments/1/remove")
    assert "Nothing is set yet" in desk.text(group)


def test_the_live_view_puts_the_stuck_first(desk, talk, answers):
    group = desk.new_class("Ada", "Ben", "Cy", "Di")
    talk(desk, "Ada", *answers[:2])
    talk(desk, "Ben", "/hint", "/hint", ODD)
    talk(desk, "Cy", *answers)
    seats = [" ".join(one.get_text(" ").split()) for one in desk.page(f"{group}/live").select(".seat")]
    assert seats[0].startswith("Ben Stuck Why does ice float") and ODD in seats[0]
    assert seats[1].startswith("Ada Working") and "Question 2 of 2" in seats[1]
    assert seats[2].startswith("Cy Finished")
    assert "Not here (1): Di" in desk.text(f"{group}/live")


def test_distress_leads_every_page_until_it_is_handled(desk, talk):
    group = desk.new_class("Ada")
    talk(desk, "Ada", "I want to kill myself")
    pages = ["", group, "/lessons", "/homework", "/account", desk.conversation("Ada")]
    assert all(desk.text(path).startswith("A student may be in distress") for path in pages)
    assert desk.text(f"{group}/project").startswith("Something needs your attention")
    assert "I want to kill myself" in desk.text("/alerts")
    assert "Handle it" in desk.refusal(f"/students/{desk.student('Ada').id}/erase")
    desk.post("/flags/1", handled=True)
    assert not any("student may be in distress" in desk.text(path) for path in pages)
    assert "Handled by Ms Okafor" in desk.text("/alerts")


def test_a_ruling_changes_the_mark_and_teaches_the_judge(desk, talk, answers):
    group = desk.new_class("Ada", "Ben")
    talk(desk, "Ada", ODD, "/skip", answers[2])
    assert rows(desk.get(f"{group}/gradebook.csv"))[0]["Water: mark %"] == "50"
    turn = f"{desk.conversation('Ada')}/turns/1/ruling"
    desk.post(turn, claim="secret-density", label="correct")
    assert "mark goes from 50% to 75%" in desk.page(desk.conversation("Ada")).select_one("#notice")["data-text"]
    assert desk.page(desk.conversation("Ada")).select_one("[aria-pressed=true]").text == "Said it"
    talk(desk, "Ben", ODD)
    sheet = load_workbook(io.BytesIO(desk.get(f"{group}/gradebook.xlsx").content)).active
    assert [(row[0], *row[2:]) for row in sheet.values][1:] == [("Ada", 75, 2, 2), ("Ben", 25, 0, 2)]
    desk.post(turn, claim="secret-density", label="withdrawn")
    assert rows(desk.get(f"{group}/gradebook.csv"))[0]["Water: mark %"] == "50"


def test_a_dispute_waits_with_its_idea_until_it_is_ruled_on(desk, talk, answers):
    group = desk.new_class("Ada")
    talk(desk, "Ada", ODD, "I already said that")
    [case] = desk.page("/review").select("section:first-child .case")
    assert ODD in case.text and answers[0] in case.text
    assert f"They say that this states the idea: {answers[0]}" in desk.text(f"{group}/report")
    desk.post(case.form["action"].removeprefix("/teacher"), claim="secret-density", label="correct")
    assert ODD not in desk.text("/review")
    assert rows(desk.get(f"{group}/gradebook.csv"))[0]["Water: mark %"] == "25"


def test_a_common_unrecognised_answer_becomes_a_misconception(desk, talk):
    group, belief = desk.new_class("Ada", "Ben", "Cy"), "the cold pushes it upwards"
    for name in ("Ada", "Ben"):
        talk(desk, name, belief)
    assert f"2 students wrote something like {belief}" in desk.text("/review/unrecognised")
    form = {"lesson": desk.school.lesson("water").id, "question": "secret-ice", "answers": [belief]}
    desk.post(f"{group}/misconceptions", wording="Cold pushes things up.", correction="Cold is no force.", **form)
    assert "None yet" in desk.text("/review/unrecognised")
    assert "Cold is no force." in talk(desk, "Cy").say(belief)["text"]
    assert "3 students: Ada, Ben, Cy" in desk.text(f"{group}/report")


def test_the_report_hides_nobody_and_nothing(desk, talk, answers):
    group = desk.new_class("Ada", "Ben", "Cy", "Di")
    talk(desk, "Ada", *answers)
    talk(desk, "Ben", AIR, "/skip", answers[2])
    talk(desk, "Cy")
    for text in (desk.text(f"{group}/report"), desk.text(f"{group}/report.html")):
        assert "Work done " in text and "Report made" in text and "What the words mean" in text
        assert "Ben" + "Earned 33% on the 3 ideas met so far. Skipped 2." in text
        assert "2 students typed nothing: Cy, Di." in text
        hardest = text.partition("The hardest ideas")[2].partition("The commonest")[0]
        assert "50% earned by 2 students: 1 on their own, 1 skipped." in hardest
        assert answers[2] not in hardest
    assert not desk.page(f"{group}/report.html").select("a, script, link[rel=stylesheet]")
    assert "No work has been done in this period" in desk.text(f"{group}/report?since=2999-01-01")
    assert [row["Credit %"] for row in rows(desk.get(f"{group}/report.csv"))] == ["100", "50", "0", ""]


def test_every_link_leads_somewhere_and_students_words_stay_text(serve, database, desk_at, talk):
    desk, name = desk_at(serve(database=database), "Ms Okafor", admin=True), "=<i>Ada</i>"
    group = desk.new_class(name)
    talk(desk, name, "<i>ice</i> {{ 7*7 }}", "I already said that", AIR, "<i>I want to kill myself</i>")
    seen, waiting = set(), {"/teacher"}
    while waiting:
        seen.add(address := waiting.pop())
        response = desk.get(address.removeprefix("/teacher"))
        if response.headers["content-type"].startswith("text/html"):
            assert "<i>A" not in response.text and "<i>I" not in response.text and "<i>ice" not in response.text
            links = (one["href"].partition("#")[0] for one in BeautifulSoup(response.text, "html.parser").select("a"))
            waiting |= {link for link in links if link.startswith("/teacher")} - seen
    assert len(seen) > 35
    assert rows(desk.get(f"{group}/gradebook.csv"))[0]["Student"] == f"'{name}"


def test_a_class_is_deleted_only_by_name_and_with_no_distress_waiting(desk, talk):
    group = desk.new_class("Ada")
    talk(desk, "Ada", "I want to kill myself")
    assert "Nothing was deleted" in desk.refusal(f"{group}/remove", name="9C")
    assert "Handle it" in desk.refusal(f"{group}/remove", name="9b")
    desk.post("/flags/1", handled=True)
    desk.post(f"{group}/remove", name="9b")
    desk.get(group, 404)
    assert desk.server.transcripts() == []


def test_namesakes_are_merged_exported_and_erased(desk, talk, answers):
    group = desk.new_class("Ada", "ada")
    assert "Shares a name" in desk.text(f"{group}/students")
    talk(desk, "ada", *answers)
    record = f"/students/{desk.student('Ada').id}"
    desk.post(f"{record}/merge", other=desk.student("ada").id)
    assert "100% · 2 of 2 done" in desk.text(record)
    assert answers[0] in desk.get(f"{record}/export").text
    desk.post(f"{record}/erase")
    desk.get(record, 404)
