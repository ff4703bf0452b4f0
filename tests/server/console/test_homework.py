"""Marking homework in the console."""

import re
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
    assert text.index("Ben.txt Remove It is empty.") < text.index("Ada.txt")
    assert "Ada.txt,1," in desk.get(f"{path}/marks.csv").text
    assert "nothing to mark by" in desk.refusal("/homework/new/essays", files=files)


def test_a_table_that_cannot_be_read_is_refused_at_once(desk, upload):
    assert desk.refusal("/homework/new/responses", files=upload(week_csv="a,b\n1,2\n")).startswith("week.csv")
    assert "Your homework" not in desk.text("/homework")


def marked(desk, upload, *names):
    table = f"Name,Class,{ICE}\n" + "".join(f"{name},words of row {place}\n" for place, name in enumerate(names))
    path = desk.post("/homework/new/responses", files=upload(form_csv=table), lesson=desk.school.lesson("water").id)
    desk.finished(path)
    return path


def erase(desk, name):
    desk.post(f"/students/{desk.student(name).id}/erase")


def test_erasing_a_student_takes_them_out_of_their_teachers_homework(desk, desk_at, upload):
    desk.new_class("Chloé Martin", "Ben Okoro")
    stranger = desk_at(desk.server, "Mr Li")
    own, other = (marked(one, upload, '"MARTIN, chloe",9B', "Ben Okoro,9B") for one in (desk, stranger))
    question = f"{desk.school.lesson('water').id}:secret-ice"
    essay = desk.post("/homework/new/essays", files=[("files", ("chloe_martin_ice.txt", " "))], question=question)
    desk.finished(essay)
    assert "Erasing removes it" in desk.text(f"/students/{desk.student('Chloé Martin').id}")
    erase(desk, "Chloé Martin")
    left = desk.get(f"{own}/marks.csv").text
    assert "row 0" not in left and "row 1" in left and "row 0" in stranger.text(other)
    desk.get(essay, 404)
    assert "Reload" in desk.refusal(f"{own}/marks/0", mark="1", total=2)


def test_homework_that_may_be_a_namesakes_is_kept_until_the_teacher_removes_it(desk, upload):
    desk.new_class("Ada Lee", "ada lee", "Ben", "Cy Roe")
    path = marked(desk, upload, "Ada Lee,9B", "Ben Okoro,9B", "Cy Roe,9B", "Cy Roe,7A")
    for name in ("ada lee", "Ben", "Cy Roe"):
        assert "erasing keeps it" in desk.text(f"/students/{desk.student(name).id}")
        erase(desk, name)
    assert "4 answers marked" in desk.text(path)
    desk.post(f"{path}/marks/1/remove", total=4)
    assert "3 answers marked" in desk.text(path) and "Ben" not in desk.text(path)


def test_a_students_export_has_their_homework_and_nobody_elses(desk, upload):
    desk.new_class("Ada Lee", "Cy Roe")
    marked(desk, upload, "Ben Okoro,9B", "Ada Lee,9B", "Cy Roe,9B", "Cy Roe,7A")
    question = f"{desk.school.lesson('water').id}:secret-ice"
    desk.finished(desk.post("/homework/new/essays", files=[("files", ("Ada Lee.txt", "My essay."))], question=question))
    ada, cy = (desk.get(f"/students/{desk.student(name).id}/export") for name in ("Ada Lee", "Cy Roe"))
    assert [(one["kind"], len(one["answers"])) for one in ada.json()["homework"]] == [("essays", 1), ("responses", 1)]
    assert "My essay." in ada.text and re.findall(r"words of row (\d)", ada.text) == ["1"]
    assert "may be someone else's" in cy.text and "words of row" not in cy.text


def test_a_student_is_not_erased_while_homework_is_being_marked(desk, upload, answers):
    desk.new_class("Ada")
    lesson = desk.school.lesson("water").id
    with desk.school.queue.turn("a student", "an answer"):
        path = desk.post("/homework/new/responses", files=upload(form_csv=form(answers)), lesson=lesson)
        assert "being marked" in desk.refusal(f"/students/{desk.student('Ada').id}/erase")
    desk.finished(path)
    erase(desk, "Ada")
    assert "2 answers marked" in desk.text(path)
