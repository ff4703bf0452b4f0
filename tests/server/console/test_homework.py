"""Marking homework in the console."""

import time

ICE, SWEAT = "Why does ice float on water?", "Why does sweating cool you?"


def form(answers):
    return f"Timestamp,Name,{ICE},{SWEAT}\n1,Ada,{answers[0]} {answers[1]},{answers[2]}\n2,Ben,No idea,{answers[2]}\n"


def test_a_form_is_marked_changed_and_downloaded(desk, upload, answers):
    path = desk.post(
        "/homework/new/responses", files=upload(form_csv=form(answers)), lesson=desk.school.lesson("water").id
    )
    assert "4 answers marked" in desk.finished(path)
    assert "from 0 to 2" in desk.refusal(f"{path}/marks/2", mark="3")
    desk.post(f"{path}/marks/2", mark="1,5")
    lines = desk.get(f"{path}/gradebook.csv").text.splitlines()
    assert "Ada,3,3,100" in lines[1] and "Ben,2.5,3,83.3" in lines[2]
    assert "A teacher gave this mark." in desk.get(f"{path}/marks.csv").text
    desk.post(f"{path}/remove")
    desk.get(path, 404)


def test_marking_waits_while_a_student_is_being_tutored(desk, upload, answers):
    lesson = desk.school.lesson("water").id
    with desk.school.queue.turn("a student", "an answer"):
        path = desk.post("/homework/new/responses", files=upload(form_csv=form(answers)), lesson=lesson)
        time.sleep(1.2)
        assert desk.page(path).progress["value"] == "0"
    assert "4 answers marked" in desk.finished(path)


def test_doubtful_essays_come_first(desk, upload, answers):
    files = upload(Ada_txt=" ".join(answers[:2]), Ben_txt=" ")
    path = desk.post("/homework/new/essays", files=files, question=f"{desk.school.lesson('water').id}:secret-ice")
    text = desk.finished(path)
    assert text.index("Ben.txt It is empty.") < text.index("Ada.txt")
    assert "Ada.txt,1," in desk.get(f"{path}/marks.csv").text
    assert "nothing to mark by" in desk.refusal("/homework/new/essays", files=files)


def test_a_table_that_cannot_be_read_is_refused_at_once(desk, upload):
    assert desk.refusal("/homework/new/responses", files=upload(week_csv="a,b\n1,2\n")).startswith("week.csv")
    assert "Your homework" not in desk.text("/homework")
