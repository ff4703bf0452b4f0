"""Making, editing and publishing lessons."""

import io
import json
import shutil
from copy import deepcopy
from typing import get_args
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from tutor.authoring.assistant.endpoint import Endpoint
from tutor.curriculum.load import bundled_names, find_curriculum, read_curriculum
from tutor.curriculum.schema import Curriculum, Question
from tutor.files import data_dir
from tutor.matching.verdict import FormKind
from tutor.school.editing.content import content_of, read
from tutor.school.editing.merge import merge
from tutor.school.editing.starting import portable
from tutor.server.teacher import fields

SHEET = "Q: Why does ice float?\nA: Ice is less dense than water."
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg"/>'


def model_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(model_in, get_args(annotation))), None)


def assert_covers(model, form, but=()):
    assert {one.name for one in form} == set(model.model_fields) - set(but), model
    for one in form:
        if inner := model_in(model.model_fields[one.name].annotation):
            assert_covers(inner, one.fields)
        if one.name == "kind":
            assert set(one.choices) == {"", *FormKind}


def test_the_form_has_every_field_of_a_curriculum():
    assert_covers(Curriculum, fields.LESSON, but=("version", "questions"))
    assert_covers(Question, fields.QUESTION)


@pytest.mark.parametrize("name", bundled_names())
def test_a_lesson_passes_through_the_form_unchanged(name):
    curriculum, files = portable(read_curriculum(find_curriculum(name)))
    again, problems = read(json.loads(json.dumps(content_of(curriculum))), files)
    assert problems == [] and again.digest == curriculum.digest


def test_publishing_is_at_once_and_leaves_conversations_whole(desk, talk):
    draft = desk.post("/lessons/new", text=SHEET, title="Ice")
    desk.post(f"{draft}/publish")
    desk.new_class("Ada", "Ben", lesson="ice")
    under_way = talk(desk, "Ada", lesson="ice")
    edited = deepcopy(base := desk.content(draft))
    edited["questions"][0] |= {"ask": "Why does wood float?"}
    edited["questions"][0]["expectations"][0]["text"] = "Wood has air in its cells."
    desk.save(draft, base, edited)
    assert "Changes not published" in desk.text("/lessons")
    assert "ice float" in talk(desk, "Ben", lesson="ice").started["turns"][0]["text"]
    desk.post(f"{draft}/publish")
    assert "wood float" in talk(desk, "Ben", lesson="ice").started["turns"][0]["text"]
    assert under_way.say("Ice is less dense than water.")["done"]


def test_errors_are_kept_and_shown_at_their_fields(desk):
    draft = desk.post("/lessons/blank")
    edited = deepcopy(base := desk.content(draft))
    [question] = edited["questions"]
    [idea] = question["expectations"]
    idea |= {"text": "Six", "marks": "lots", "form": {"kind": "number", "tolerance": "roughly"}}
    state = desk.save(draft, base, edited)
    within = ["questions", question["_key"], "expectations", idea["_key"]]
    wanted = [[*within[:2], "ask"], [*within, "form", "tolerance"], [*within, "marks"]]
    assert [one["path"] for one in state["problems"]] == wanted
    assert desk.content(draft) == edited
    assert "3 things to put right" in desk.refusal(f"{draft}/publish")


def test_the_checkers_warning_names_its_field(desk):
    draft = desk.post("/lessons/new", text=SHEET)
    edited = deepcopy(base := desk.content(draft))
    [question] = edited["questions"]
    question["expectations"][0]["hints"] = [{"_key": "leak", "ask": "Ice is less dense than water."}]
    desk.save(draft, base, edited)
    warnings = desk.send(f"{draft}/check", json={"question": question["_key"]}).json()
    assert ["hints", "leak"] in [one["path"][-2:] for one in warnings]


def test_two_people_edit_and_nothing_is_lost(desk):
    draft = desk.post(f"/lessons/{desk.school.lesson('water').id}/copy")
    base = desk.content(draft)
    first, second = deepcopy(base), deepcopy(base)
    first["title"], second["title"] = "Hers", "His"
    first["questions"][0]["summary"] = "Her summary."
    del first["questions"][1]
    second["questions"][1]["ask"] = "His question?"
    desk.save(draft, base, first)
    state = desk.save(draft, base, second)
    ice, sweat = state["content"]["questions"]
    assert (state["content"]["title"], ice["summary"], sweat["ask"]) == ("His", "Her summary.", "His question?")
    [clash] = state["clashes"]
    assert (clash["path"], clash["value"]) == (["title"], "Hers")
    assert desk.save(draft, state["content"], state["content"], settled=[clash["id"]])["clashes"] == []


items = st.lists(st.tuples(st.sampled_from("abcde"), st.booleans()), unique_by=lambda pair: pair[0])


@given(items, items)
def test_a_merge_keeps_whatever_either_typed(mine, theirs):
    def version(who, pairs):
        return {"list": [{"_key": key, "text": f"{who} {key}" if typed or key > "c" else key} for key, typed in pairs]}

    base = {"list": [{"_key": key, "text": key} for key in "abc"]}
    edits = version("mine", mine), version("theirs", theirs)
    merged, clashes = merge(base, *edits)
    kept = {one["text"] for one in merged["list"]} | {one.value for one in clashes}
    assert kept >= {one["text"] for edit in edits for one in edit["list"] if " " in one["text"]}
    assert len({one["_key"] for one in merged["list"]}) == len(merged["list"])


junk = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["questions", "_key", "expectations", "file", "reading", "need"]), inner)
    ),
)


@given(st.fixed_dictionaries({"questions": junk, "glossary": junk, "reading": junk}))
def test_any_content_is_read_or_refused(content):
    curriculum, problems = read(content, ())
    assert curriculum is None and problems


@pytest.mark.parametrize("field", ["reading", "space", "picture"])
def test_a_lesson_cannot_read_the_servers_files(desk, upload, water, tmp_path, field):
    secret = tmp_path / "private.txt"
    secret.write_text("The safe's code is kept here.")
    head = "" if field == "picture" else f"{field}: {secret}\n"
    picture = f"    picture: {{file: {secret}, description: x}}\n" if field == "picture" else ""
    draft = desk.post("/lessons/new", files=upload(lesson_yaml=head + water.read_text() + picture))
    assert "'private.txt' is not in this lesson" in desk.get(f"{draft}/content").json()["problems"][0]["message"]
    base = desk.content(draft)
    desk.save(draft, base, json.loads(json.dumps(base).replace("private.txt", str(secret))))
    assert "to put right" in desk.refusal(f"{draft}/publish")
    for path in (f"{draft}/download?with_files=true", f"/try{draft}"):
        desk.get(path, 400)


def test_a_download_uploads_again_and_the_database_alone_holds_its_files(desk, upload, water):
    text = f"reading: notes/ice.md\n{water.read_text()}    picture: {{file: art/drop.svg, description: A drop.}}\n"
    draft = desk.post("/lessons/new", files=upload(lesson_yaml=text, ice_md="Ice is frozen water.", drop_svg=PICTURE))
    archive = ZipFile(io.BytesIO(desk.get(f"{draft}/download?with_files=true").content))
    again = desk.post("/lessons/new", files=[("files", (name, archive.read(name))) for name in archive.namelist()])
    assert desk.get(f"{again}/download").text == desk.get(f"{draft}/download").text
    assert desk.client.get(desk.page(f"/try{again}?question=2").select_one(".bubble img")["src"]).content == PICTURE
    assert "is not a PNG" in desk.refusal(f"{again}/files/file", files=upload("file", fake_png="words"))
    desk.post(f"{again}/publish")
    shutil.rmtree(data_dir() / "lessons")
    served = desk.school.tutor(desk.school.lesson("water-2")).curriculum
    assert served.reading_paths[0].read_text() == "Ice is frozen water."
    assert (served.path.parent / served.questions[1].picture.file).read_bytes() == PICTURE


def test_a_bad_upload_is_refused_in_the_teachers_terms(desk, upload):
    assert desk.refusal("/lessons/new", files=upload(mine_yaml="questions: [{ask: Why?}]")).startswith("mine.yaml:1: ")
    assert "nothing to make a lesson from" in desk.refusal("/lessons/new", text=" ")
    assert "have an assistant write" in desk.refusal("/lessons/new", text="Ice is frozen water. It floats.")


def test_a_teacher_may_upload_more_than_the_server_takes_from_others(desk, upload):
    draft, picture = desk.post("/lessons/blank"), PICTURE + b" " * 3_000_000
    assert desk.send(f"{draft}/files/file", files=upload("file", large_svg=picture)).json() == "large.svg"
    assert desk.get(f"{draft}/files/large.svg").content == picture


def test_trying_a_lesson_shows_reasons_and_records_nothing(desk, answers):
    path = f"/try/lessons/{desk.school.lesson('water').id}"
    state = desk.page(path).select_one("[name=state]")["value"]
    reply = desk.send(path, state=state, text=answers[0]).text
    assert "Credited 1 idea" in reply and "What the tutor did next" in reply
    assert desk.server.transcripts() == []


def test_a_pasted_reply_becomes_a_draft(desk):
    brief = desk.post("/briefs", text=SHEET, age=12, title="Ice")
    assert "Why does ice float?" in desk.page(brief).textarea.text
    assert desk.send(f"{brief}/write", endpoint="http://127.0.0.1:1/v1").status_code == 404
    desk.post(f"{brief}/reply", reply="Sorry, I cannot.")
    assert "holds no whole question" in desk.finished(brief)
    idea = {"text": "Ice is less dense than water.", "hints": [{"ask": "Which would weigh more?", "answer": ["water"]}]}
    block = {
        "number": 1,
        "ask": "Why does ice float?",
        "expectations": [idea],
        "glossary": {"float": "To stay on top."},
    }
    desk.post(f"{brief}/reply", reply=f"Here you are!\n```json\n{json.dumps(block)}\n```")
    assert "1 of 1 question can be taught" in desk.finished(brief)
    content = desk.content(desk.post(f"{brief}/open"))
    assert (content["title"], content["age"], content["glossary"][0]["name"]) == ("Ice", 12, "float")


def test_the_servers_own_endpoint_writes_a_lesson(serve, desk_at, listen):
    block = {"number": 1, "ask": "Why does ice float?", "expectations": ["Ice is less dense than water."]}
    reply = JSONResponse({"choices": [{"message": {"content": json.dumps(block | {"summary": "It is less dense."})}}]})
    model = Starlette(routes=[Route("/v1/chat/completions", reply, methods=["POST"])])
    desk = desk_at(serve(assistant=Endpoint(f"{listen(model)}/v1", "scripted")), "Ms Okafor")
    brief = desk.post("/briefs", text=SHEET, age=12)
    desk.post(f"{brief}/write")
    assert "1 of 1 question can be taught" in desk.finished(brief)
