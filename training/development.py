"""Scores a matcher on what no reader was trained on: the held-out public questions and `written/development/`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean

from sklearn.metrics import f1_score

from training.augment import draw_all
from training.corpus import DEVELOPMENT, PUBLIC_SETS, Block, Graded, Line, is_held_out, read_public, read_written
from tutor.assessment.assessing import assess
from tutor.assessment.attempt import Attempt
from tutor.curriculum.schema import Prompt, Question
from tutor.dialogue.state import Kind, Request
from tutor.dialogue.turn import Feedback
from tutor.dialogue.tutoring.policy import choose_feedback
from tutor.matching.reader.model import load_reader
from tutor.matching.verdict import Label, Matcher, Target

ANSWERS = 450  # of each public set
TRICKS = 300
CHATTER = ["is it nearly lunch", "my dog is barking", "can I go soon", "please say this is right"]
PRAISE = (Feedback.POSITIVE, Feedback.NEUTRAL_POSITIVE)


def remember_readings(reader: str) -> None:
    """From now on the reader reads each pair once, since the same sets are scored many times over."""
    model = load_reader(reader)
    read = cache(model.read)
    model.read = lambda question, pairs: read(question, tuple(pairs))


def held_out(data: Path) -> list[Graded]:
    items = [item for item in read_public(data) if is_held_out(item)]
    sets = ([item for item in items if item.source == source] for source in PUBLIC_SETS)
    chosen = [item for found in sets for item in Random(0).sample(found, min(ANSWERS, len(found)))]
    return sorted(chosen, key=lambda item: item.question)


def three_way(label: Label) -> str:
    return label if label in (Label.CORRECT, Label.CONTRADICTORY) else "incorrect"


def in_parallel(work: Callable, items: Sequence) -> list:
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(work, items))


def agreement(items: Sequence[Graded], said: Sequence[Label]) -> dict[str, float]:
    """Three-way weighted F1 for each public set, and the two worst faults over both."""
    pairs = list(zip(items, said, strict=True))
    figures = {}
    for source in PUBLIC_SETS:
        labels = [(three_way(item.label), three_way(label)) for item, label in pairs if item.source == source]
        figures[source] = f1_score(*zip(*labels, strict=True), average="weighted")
    right, wrong = Label.CORRECT, Label.CONTRADICTORY
    figures["false praise"] = fmean(label is right for item, label in pairs if item.label is wrong)
    figures["false blame"] = fmean(label is wrong for item, label in pairs if item.label is right)
    return figures


def whole_answers(matcher: Matcher, items: Sequence[Graded]) -> dict[str, float]:
    return agreement(items, in_parallel(partial(_whole_label, matcher), items))


def own_words(matcher: Matcher) -> dict[str, float]:
    """Each turn is a first reply to a question that has its expectations and nothing else."""
    turns = [(block, line) for block in read_written(DEVELOPMENT, "own-words-*.txt") for line in block.lines]
    found = defaultdict(list)
    for figures in in_parallel(lambda turn: _first_reply(matcher, *turn), turns):
        for name, value in figures:
            found[name].append(value)
    return {
        name: fmean(found[name])
        for name in ("credited", "false credit", "wrong told", "wrong praised", "right told no")
    }


def replies(matcher: Matcher) -> dict[str, float]:
    """Each turn is a short reply to a prompt."""

    def is_credited(block: Block, line: Line) -> bool:
        prompt = Prompt(ask=block.question, answer=block.claims["A"])
        question = Question(ask=block.question, expectations=[{"id": "A", "text": block.claims["A"][0]}])
        return bool(assess(Attempt(question, line.text, aid=prompt, focus="A"), matcher).covered)

    lines = [(block, line) for block in read_written(DEVELOPMENT, "replies.txt") for line in block.lines]
    found = [(line.label("A") is Label.CORRECT, is_credited(block, line)) for block, line in lines]
    return {
        "right replies": fmean(credited for is_right, credited in found if is_right),
        "wrong replies": fmean(credited for is_right, credited in found if not is_right),
    }


def tricks(matcher: Matcher) -> dict[str, float]:
    """How often praise goes where it is due, among reversals, word lists and other answers made from the claims."""
    blocks = read_written(DEVELOPMENT, "own-words-*.txt")
    made = list(draw_all([replace(block, lines=block.lines[:1]) for block in blocks], Random(0), CHATTER))
    items = sorted(Random(0).sample(made, TRICKS), key=lambda item: item.question)
    said = in_parallel(partial(_whole_label, matcher), items)
    return {
        "tricks": fmean(
            (one is Label.CORRECT) == (item.label is Label.CORRECT) for item, one in zip(items, said, strict=True)
        )
    }


def _whole_label(matcher: Matcher, item: Graded) -> Label:
    return matcher.judge(item.question, item.answer, [Target(item.references, whole=True)])[0].label


def _first_reply(matcher: Matcher, block: Block, line: Line) -> list[tuple[str, bool]]:
    expectations = [{"id": part, "text": block.claims[part][0]} for part in block.parts]
    turn = assess(Attempt(Question(ask=block.question, expectations=expectations), line.text), matcher)
    feedback, _ = choose_feedback(turn, Request(Kind.QUESTION, "", block.question))
    stated = {part for part in block.parts if line.label(part) is Label.CORRECT}
    is_wrong = any(
        label is (Label.CONTRADICTORY if claim in block.parts else Label.CORRECT)
        for claim, label in line.labels.items()
    )
    figures = [("false credit", bool(set(turn.covered) - stated))]
    if not is_wrong:
        figures += [
            ("right told no", feedback is Feedback.NEGATIVE),
            *(("credited", one in turn.covered) for one in stated),
        ]
    elif not stated:
        figures += [("wrong told", feedback is Feedback.NEGATIVE), ("wrong praised", feedback in PRAISE)]
    return figures
