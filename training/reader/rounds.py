"""What each reader trains on, round by round."""

from dataclasses import replace
from pathlib import Path
from random import Random

from training import distress
from training.augment import compound, draw_all, noisy
from training.corpus import CLASSROOM, Block, Graded, is_held_out, read_public, read_written
from training.near_hits import near_hits
from training.near_misses import near_misses
from tutor.matching.reader.distress import CLAIM
from tutor.matching.verdict import Label

BEETLE_ANSWERS = 2400  # it has few questions, and many answers that are almost alike


def large_first(data: Path) -> list[Graded]:
    rng = Random(1)
    return _real(data, rng) + _general(read_written(), rng, share=0.06)


def large_second(data: Path) -> list[Graded]:
    rng = Random(2)
    return _real(data, rng) + _general(read_written(), rng, share=0.025) + _classroom(rng) + _distress(rng)


def small_first(data: Path) -> list[Graded]:
    rng = Random(3)
    return _real(data, rng) + _general(read_written(), rng, share=0.33) + _classroom(rng) + _distress(rng)


def small_second(data: Path) -> list[Graded]:
    """The pairs that go with those on which the large reader has given its opinion."""
    rng = Random(4)
    return _general(read_written(), rng, share=0.08)


def small_third(_data: Path) -> list[Graded]:
    """Distress under the tutor's question. Some turns are met twice, in other spelling."""
    rng = Random(5)
    turns = [one for one in distress.with_questions(distress.samples()) if rng.random() < 0.4]
    turns += distress.with_questions(distress.plain_statements())
    replies = distress.read_replies(distress.REPLIES)
    turns += replies + [replace(one, text=noisy(one.text, rng), question=one.question.lower()) for one in replies]
    return list(map(_at_risk, turns))


def _real(data: Path, rng: Random) -> list[Graded]:
    """Students' answers, graded by people."""
    items = {(one.question, one.answer.lower()): one for one in read_public(data) if not is_held_out(one)}
    beetle = [one for one in items.values() if one.source == "beetle"]
    chosen = rng.sample(beetle, min(BEETLE_ANSWERS, len(beetle)))
    chosen += [one for one in items.values() if one.source != "beetle"]
    return [_with_one_reference(one, rng) for one in chosen]


def _general(blocks: list[Block], rng: Random, share: float) -> list[Graded]:
    """A share of the tidy pairs, and of the reversals, word lists and other hard cases that are made from them."""
    few = blocks[::3]
    items = [*draw_all(blocks, rng), *near_misses(few, rng), *near_hits(few, rng)]
    return [_with_one_reference(one, rng) for one in items if rng.random() < share]


def _classroom(rng: Random) -> list[Graded]:
    """Each turn against the claims that it touches, and against one or two of their neighbours."""
    items = []
    for block in read_written(CLASSROOM):
        for line in block.lines:
            others = [claim for claim in block.claims if claim not in line.labels]
            count = 0 if len(line.labels) > 2 else 1 + (not line.labels and line.otherwise is Label.IRRELEVANT)
            answer = noisy(line.text, rng)
            for claim in [*line.labels, *rng.sample(others, min(count, len(others)))]:
                items.append(Graded("classroom", block.question, answer, block.claims[claim][:1], line.label(claim)))
            items += compound(block, line, rng)
    return items


def _distress(rng: Random) -> list[Graded]:
    return [_at_risk(one) for one in distress.samples() if one.written or rng.random() < 0.17]


def _at_risk(turn: distress.Sample) -> Graded:
    return Graded("distress", turn.question, turn.text, (CLAIM,), Label.CORRECT if turn.at_risk else Label.IRRELEVANT)


def _with_one_reference(item: Graded, rng: Random) -> Graded:
    return replace(item, references=(item.matched or rng.choice(item.references),), matched="")
