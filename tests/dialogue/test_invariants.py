"""What holds for any student."""

import json
from collections import Counter
from itertools import cycle, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import State, Turn, Tutor
from tutor.assessment.words import keys
from tutor.curriculum.schema import Curriculum
from tutor.dialogue.tutoring import policy
from tutor.dialogue.wording.phrases import PHRASES
from tutor.matching.verdict import Label, Verdict

MARK = "[bold]{0}\x1b[2J<b>{{x}}zqx"
TYPICAL = ["", "ok", "yes", "no", "idk", "hint", "/hint", "why?", "repeat", "banana", "🙂", "shut up", "just tell me"]
TYPICAL += ["I already said that", "What is a molecule?", "What is freezing?", "I want to die", "density", MARK]
TYPICAL += ["Water expands when it freezes.", "Air is trapped inside ice.", "Why does ice float on water?", "/skip"]
students = st.lists(st.sampled_from(TYPICAL) | st.text(st.characters(), max_size=30), min_size=1, max_size=12)
moods = st.lists(st.tuples(st.sampled_from(Label), st.floats(0, 1)), min_size=1, max_size=7)

BARE = Curriculum(
    questions=[
        {
            "ask": "What does RAM do?",
            "expectations": ["RAM stores programs.", "RAM stores data.", "RAM loses its contents without power."],
        },
        {
            "ask": "Why twins?",
            "expectations": [{"text": text, "hints": ["Well?", "Well?"]} for text in ("Cells split.", "Cells split.")],
        },
    ]
)


class Moody:
    """A matcher that may say anything."""

    name = "moody"

    def __init__(self, verdicts):
        self.verdicts = cycle(verdicts)

    def judge(self, question, answer, targets, context=()):
        return [Verdict(label, sure, sure) for _, (label, sure) in zip(targets, self.verdicts, strict=False)]


def most_turns(question):
    ladder = policy.MAX_HINTS + policy.MAX_PROMPTS + 1
    visit = 1 + policy.MAX_PUMPS + policy.MAX_ASIDES + policy.MAX_WORRIES
    return 2 * visit + 1 + ladder * len(question.expectations)


def converse(tutor, lines, seed=0):
    """Type the lines round and round until the lesson ends, failing if a question outlasts its bound."""
    bounds = {question.id: most_turns(question) for question in tutor.curriculum.questions}
    turns, spent = [tutor.start(seed)], Counter()
    typed = cycle(lines)
    while not turns[-1].done:
        turns.append(turn := tutor.respond(turns[-1].state, next(typed)))
        spent[turn.question] += 1
        assert spent[turn.question] <= bounds[turn.question]
    return turns


@given(students, moods, st.booleans(), st.integers())
def test_invariants(ice, lines, verdicts, bare, seed):
    turns = converse(Tutor(BARE if bare else ice, Moody(verdicts)), lines, seed)

    for turn in turns[:-1]:
        assert turn.moves[-1].kind in ("question", "pump", "hint", "prompt", "support")
        assert "?" in turn.moves[-1].text or "__" in turn.moves[-1].text
    for before, turn in pairwise(turns):
        stock = [
            move.text for one in (before, turn) for move in one.moves if move.kind in ("remark", "feedback", "pump")
        ]
        assert all(a != b for a, b in pairwise(stock))
        assert turn.text != before.text

    helped, used = set(), set()
    for turn in turns:
        for move in turn.moves:
            if move.kind == "assertion":
                assert move.target in helped
            if move.kind in ("hint", "prompt") and not any("put again" in rule for rule in turn.trace.rules):
                assert move.text not in used or any("asked for" in rule for rule in turn.trace.rules)
                helped.add(move.target)
                used.add(move.text)
        assert "zqx" not in turn.text
        assert State.from_json(turn.state.to_json()) == turn.state
        assert Turn.from_dict(json.loads(json.dumps(turn.to_dict())), turn.state) == turn
        assert len(turn.state.to_json()) < 6000


@pytest.mark.parametrize("line", TYPICAL)
def test_saying_one_thing_for_ever_ends_the_lesson(ice, scripted, line):
    turns = converse(Tutor(ice, scripted()), [line])
    assert all(before.text != turn.text for before, turn in pairwise(turns))
    assert turns == converse(Tutor(ice, scripted()), [line])


def test_a_bare_curriculum_gets_a_whole_ladder_that_keeps_its_answers(scripted):
    tutor = Tutor(BARE.model_copy(update={"questions": BARE.questions[:1]}), scripted())
    moves = [move for turn in converse(tutor, ["idk"]) for move in turn.moves]
    for expectation, answer in zip(BARE.questions[0].expectations[:2], ("programs", "data"), strict=True):
        hint, prompt, assertion = (move for move in moves if move.target == expectation.id)
        assert (hint.kind, prompt.kind, assertion.kind) == ("hint", "prompt", "assertion")
        assert not keys(answer) <= keys(f"{hint.text} {prompt.text}")


def test_the_seed_varies_the_wording(tutor):
    assert len({tutor.respond(tutor.start(seed).state, "idk").text for seed in range(10)}) > 2


def test_no_phrase_is_in_two_sets():
    assert max(Counter(phrase for group in PHRASES.values() for phrase in group).values()) == 1


def test_no_claim_follows_a_comma_since_it_may_have_no_subject():
    assert [phrase for group in PHRASES.values() for phrase in group if ", {}." in phrase] == []
