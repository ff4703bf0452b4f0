import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.authoring.assistant.brief import EXAMPLE
from tutor.authoring.assistant.commission import Commission, Work
from tutor.authoring.assistant.reply import find_blocks
from tutor.authoring.importers.material import Item, Material
from tutor.authoring.load import load_curriculum
from tutor.errors import TutorError

NOTES = "# Cold\n\nWater expands on freezing. Salt lowers the melting point.\n"


def fenced(*blocks):
    return "\n".join(f"```json\n{json.dumps(block, indent=1)}\n```" for block in blocks)


@pytest.fixture
def commission(blocks):
    items = [Item(f"line {one['number']}", one["ask"], one["expectations"][0]["text"]) for one in blocks]
    return Commission(Material("sheet.csv", "Cold", items=items), age=12)


def cut(text, word):
    place = text.index(word) + 2
    return text[:place], text[place:]


PASTES = {
    "chatter": lambda blocks: [f'Sure {{name}}, a 5" list:\n{fenced(*blocks)}\nMore? }}'],
    "no fences": lambda blocks: ["\njson\nCopy code\n".join(map(json.dumps, blocks))],
    "one array": lambda blocks: [json.dumps({"questions": blocks})],
    "a wrapper cut short": lambda blocks: [json.dumps({"questions": [*blocks, blocks[0]]})[:-30]],
    "two messages": lambda blocks: [fenced(blocks[0]), f"Here is the rest.\n{fenced(blocks[1])}"],
    "continued in a word": lambda blocks: [
        "{}\n\nContinuing:\n```json\n{}".format(*cut(fenced(*blocks), "lowers")).replace(
            "\n\nContinuing", "\n```\nContinuing"
        )
    ],
    "continued in a file": lambda blocks: [
        cut(fenced(*blocks), "lowers")[0],
        "Going on:\n```json\n" + cut(fenced(*blocks), "lowers")[1],
    ],
    "begun again": lambda blocks: [cut(fenced(*blocks), "lowers")[0], fenced(blocks[1])],
    "through Word": lambda blocks: [fenced(*blocks).replace(' "', " “").replace('"', "”").replace("\n ", "\r\n\xa0")],
    "slips": lambda blocks: [fenced(*blocks).replace("\n }", ", // done\n }").replace("\n ]", ",\n ]")],
}


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
def test_a_reply_is_read_as_it_comes(blocks, paste):
    found = find_blocks(paste(blocks))
    assert found == [one | {"number": str(one["number"])} for one in blocks]


def test_formulas_keep_their_backslashes_and_control_codes_go():
    (block,) = find_blocks([r'{"expectations": ["$\frac{1}{2} \times \pi$ $\\beta$ a\nb \u001b[2J"]}'])
    assert block["expectations"] == ["$\\frac{1}{2} \\times \\pi$ $\\beta$ a\nb [2J"]


@pytest.mark.parametrize("text", ["{" * 10**5, '{"expectations":' * 10**4 + "}" * 10**4, '"\\' * 10**5], ids=len)
def test_a_monstrous_reply_holds_no_block(text):
    assert find_blocks([text]) == []


def test_a_reply_over_the_limit_is_refused():
    with pytest.raises(TutorError, match="2 MB"):
        find_blocks(["x" * 2**21, "x"])


def test_the_brief_holds_the_age_and_the_teachers_words(commission, blocks):
    brief = commission.brief()
    assert "12 years old" in brief
    assert all(one["ask"] in brief and one["expectations"][0]["text"] in brief for one in blocks)


def test_the_briefs_own_example_passes_and_is_never_taken_for_a_reply(commission, matcher):
    assert commission.take(commission.brief(), matcher) == 0
    answer = " ".join(one["text"] for one in EXAMPLE["expectations"])
    wool = Commission(Material("a.csv", items=[Item("line 2", EXAMPLE["ask"], answer)]), 12)
    wool.take(fenced(EXAMPLE | {"number": 1}), matcher)
    assert (wool.accepted, wool.follow_up()) == (1, "")


def test_a_good_reply_makes_a_whole_lesson(commission, blocks, matcher):
    done = []
    assert commission.take(fenced(*blocks), matcher, lambda *counts: done.append(counts)) == 2
    curriculum = commission.draft().curriculum
    assert (commission.follow_up(), done, curriculum.age) == ("", [(1, 2), (2, 2)], 12)
    assert curriculum.glossary == {"freezing": "Freezing is turning solid."}
    assert curriculum.questions[0].expectations[0].hints[0].answer == ("it bursts",)
    assert curriculum.questions[0].misconceptions[0].correction


def test_the_teachers_words_stand_and_the_reply_names_no_file(commission, blocks, matcher):
    block = blocks[0] | {"ask": "What is ice?", "source": "Anything.", "picture": {"file": "a", "description": "b"}}
    block["expectations"][0] |= {"examples": [{"text": "magic", "label": "right"}], "marks": 9}
    commission.take(fenced(block | {"reading": ["notes.md"]}), matcher)
    curriculum = commission.draft().curriculum
    question, (expectation,) = curriculum.questions[0], curriculum.questions[0].expectations
    assert (question.ask, question.source) == ("Why do pipes crack in winter?", "Water expands on freezing.")
    assert (curriculum.reading, question.picture, expectation.examples, expectation.marks) == ((), None, (), 1)
    assert expectation.also


def test_the_points_of_a_mark_scheme_stay_fixed(blocks, matcher):
    points = [{"id": "a", "text": "water expands", "marks": 2}, {"id": "b", "text": "pressure rises"}]
    item = Item(
        "line 2",
        blocks[0]["ask"],
        "Any one of: water expands (2), pressure rises",
        misconceptions=[("Ice rots metal.", "")],
    )
    item.fields = {"expectations": points, "need": 1}
    commission = Commission(Material("a.csv", items=[item]), 12)
    assert '- "pressure rises"' in commission.brief()
    commission.take(fenced(blocks[0]), matcher)
    assert "exactly one expectation for each fixed point" in commission.follow_up()
    blocks[0]["expectations"].append({"text": "The pressure goes up."})
    blocks[0]["misconceptions"] = [{"text": "ice rots metal", "correction": "Plastic pipes crack too."}]
    commission.take(fenced(blocks[0] | {"need": 2}), matcher)
    (question,) = commission.draft().curriculum.questions
    assert [(one.text, one.marks) for one in question.expectations] == [("water expands", 2), ("pressure rises", 1)]
    assert (question.need, question.expectations[0].hints[0].answer) == ({"": 1}, ("it bursts",))
    assert [(one.text, one.correction) for one in question.misconceptions] == [
        ("Ice rots metal.", "Plastic pipes crack too.")
    ]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"text": "Water does not expand on freezing."}, "goes against the teacher's answer"),
        ({"text": "Rats gnaw through copper."}, "Nothing in the teacher's answer"),
        ({"text": "Pipes hold water."}, "No expectation makes the teacher's point"),
        ({"prompts": [{"ask": "What?"}]}, "`expectations[0].prompts[0].answer`"),
    ],
)
def test_a_false_or_broken_block_is_refused_for_the_offline_draft(commission, blocks, matcher, change, told):
    blocks[0]["expectations"][0] |= change
    commission.take(fenced(*blocks), matcher)
    result = commission.draft()
    assert told in commission.follow_up()
    assert "Question 2" not in commission.follow_up()
    assert [(one.text, one.also) for one in result.curriculum.questions[0].expectations] == [
        ("Water expands on freezing.", ())
    ]
    assert result.report[0].startswith("Question 1 is drafted offline")


def test_a_faulty_piece_is_set_aside_until_it_is_mended(commission, blocks, matcher):
    faulty = deepcopy(blocks[0])
    faulty["expectations"][0]["hints"].insert(0, {"ask": "Water expands on freezing. So what?", "answer": "cracks"})
    faulty["expectations"][0]["prompts"][0]["answer"] = ["shrinks"]
    faulty["misconceptions"].append({"text": "Water expands.", "correction": "No."})
    commission.take(fenced(faulty, blocks[1]), matcher)
    question = commission.draft().curriculum.questions[0]
    assert [hint.answer for hint in question.expectations[0].hints] == [("it bursts",)]
    assert "shrinks" not in question.model_dump_json()
    assert (len(question.misconceptions), commission.follow_up().count("\n- ")) == (1, 3)
    commission.take(fenced(blocks[0]), matcher)
    commission.take(fenced(blocks[0] | {"expectations": ["Rats gnaw through copper."]}), matcher)
    assert (commission.follow_up(), commission.accepted) == ("", 2)


def test_a_misconception_with_a_true_part_keeps_its_correction_until_it_is_mended(commission, blocks, matcher):
    blocks[0]["misconceptions"] = [{"text": "Water expands on freezing and boils.", "correction": "It stays cold."}]
    commission.take(fenced(*blocks), matcher)
    assert "state only its false part" in commission.follow_up()
    assert commission.draft().curriculum.questions[0].misconceptions[0].correction == "It stays cold."


def test_a_hint_may_ask_for_a_word_from_a_quotation(commission, blocks, matcher):
    hint = {"ask": "In 'the bottle bursts in the snow', which word says what happens?", "answer": ["bursts"]}
    blocks[0]["expectations"][0]["hints"] = [hint]
    commission.take(fenced(*blocks), matcher)
    assert commission.follow_up() == ""


def test_a_block_that_has_passed_is_not_rehearsed_again(commission, blocks, matcher):
    commission.take(fenced(*blocks), matcher)
    before = matcher.pairs
    assert (commission.take(fenced(*blocks), matcher), matcher.pairs) == (2, before)


def test_a_prompt_for_a_list_must_ask_for_all_of_it(matcher):
    prompts = [
        {"ask": "Which state keeps its shape?", "answer": ["solid"]},
        {"ask": "What are all three called?", "answer": ["gas, liquid, solid", "ice"]},
    ]
    form = {"kind": "list", "items": ["solid", "liquid", "gas"]}
    point = {"text": "solid, liquid and gas", "form": form, "prompts": prompts}
    commission = Commission(Material("a.md", notes="Matter is a solid, a liquid or a gas."), 12, 1)
    commission.take(fenced({"number": 1, "ask": "Name the states of matter.", "expectations": [point]}), matcher)
    assert "must ask for the whole answer" in commission.follow_up()
    (kept,) = commission.draft().curriculum.questions[0].expectations[0].prompts
    assert (kept.ask, kept.answer) == ("What are all three called?", ("solid, liquid and gas",))


def test_work_is_kept_until_the_question_changes(commission, blocks, matcher):
    commission.take(fenced(*blocks), matcher)
    commission.material.items[1].answer = "Salt dissolves."
    again = Commission(commission.material, work=Work.model_validate_json(commission.work.model_dump_json()))
    assert [one.number for one in again.unfinished] == [2]
    assert "Salt dissolves." in again.follow_up()


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.just("Water expands on freezing."),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["text", "ask", "answer", "hints", "form", "also"]), inner)
    ),
    max_leaves=6,
)


@given(
    changes=st.dictionaries(st.sampled_from([*EXAMPLE, "need"]), values),
    items=st.sampled_from([[], [Item("line 2", "Why?", "Water expands on freezing.")]]),
)
def test_any_block_is_kept_or_answered(any_matcher, changes, items):
    commission = Commission(Material("notes.md", items=items, notes=NOTES), 12, 1)
    commission.take(fenced(EXAMPLE | {"number": 1} | changes), any_matcher)
    assert commission.accepted or commission.follow_up()


def test_from_notes_to_a_lesson_by_pasting(run, scripted, blocks, tmp_path):
    notes, reply, lesson = tmp_path / "cold.md", tmp_path / "reply.txt", tmp_path / "cold.yaml"
    notes.write_text(NOTES)
    assert "--brief" in run("draft", notes).stderr
    assert "--age 14" in run("draft", notes, "--brief").stderr
    brief = run("draft", notes, "--brief", "--age", 11, "--count", 2).stdout
    assert "Write 2 questions" in brief
    assert "Salt lowers the melting point." in brief

    reply.write_text(fenced(*blocks)[:-80], encoding="utf-16")
    first = run("draft", notes, "--reply", reply)
    assert (first.returncode, len(load_curriculum(lesson).questions)) == (1, 1)
    assert "numbered 2" in first.stdout

    second = run("draft", notes, "--reply", "-", typed=fenced(blocks[1]))
    curriculum = load_curriculum(lesson)
    assert (second.returncode, second.stdout, len(curriculum.questions), curriculum.age) == (0, "", 2, 11)
    assert curriculum.reading_paths[0].read_text() == NOTES
    assert run("check", lesson, "--strict").returncode == 0

    for file in (lesson, *curriculum.reading_paths):
        before = file.read_text()
        file.write_text(f"# my edit\n{before}")
        assert "--force" in run("draft", notes, "--reply", reply).stderr
        assert file.read_text().startswith("# my edit")
        file.write_text(before)


def test_an_interrupted_reply_loses_no_finished_question(run, scripted, matcher, blocks, tmp_path, monkeypatch):
    (tmp_path / "cold.md").write_text(NOTES)
    judge = matcher.judge

    def judge_the_first(question, *rest):
        if "gritted" in question:
            raise KeyboardInterrupt
        return judge(question, *rest)

    monkeypatch.setattr(matcher, "judge", judge_the_first)
    command = "draft", tmp_path / "cold.md", "--count", 2, "--reply", "-"
    assert run(*command, typed=fenced(*blocks)).returncode != 0
    assert len(load_curriculum(tmp_path / "cold.yaml").questions) == 1
    monkeypatch.setattr(matcher, "judge", judge)
    assert run(*command, typed=fenced(blocks[1])).returncode == 0


def test_a_reply_with_nothing_in_it_writes_nothing(run, scripted, tmp_path):
    (tmp_path / "a.txt").write_text("Q: Why?\nA: Water expands.")
    result = run("draft", tmp_path / "a.txt", "--reply", "-", typed="I am happy to help!")
    assert (result.returncode, (tmp_path / "a.yaml").exists()) == (1, False)
    assert "no whole block" in result.stderr
