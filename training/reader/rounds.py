"""What each reader trains on, round by round. The sizes are what two processor cores get through in about an hour."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from training import distress
from training.augment import draw_all, noisy
from training.corpus import CLASSROOM, Block, Graded, is_held_out, read_public, read_written
from training.near_hits import near_hits
from training.near_misses import near_misses
from tutor.matching.reader.distress import CLAIM
from tutor.matching.verdict import Label

BEETLE_ANSWERS = 2400  # it has few questions, and many answers that are almost alike
FIRST_SHARE = 0.45  # of the real answers, for the large reader's first round


def large_first(data: Path) -> list[Graded]:
    rng, real = Random(1), _real(data)
    return real[: int(FIRST_SHARE * len(real))] + _general(rng.sample(read_written(), 450), rng, share=0.12)


def large_second(data: Path) -> list[Graded]:
    rng, real = Random(2), _real(data)
    general = _general(rng.sample(read_written(), 250), rng, share=0.1)
    classroom = list(_classroom(read_written(CLASSROOM), rng, share=0.85))
    return real[int(FIRST_SHARE * len(real)) :] + classroom + general + _distress(rng)


def small_first(data: Path) -> list[Graded]:
    rng = Random(3)
    return _real(data) + _general(read_written(), rng, share=0.33)


def small_second(data: Path) -> list[Graded]:
    """The pairs that go with those on which the large reader has given its opinion."""
    rng = Random(4)
    return _general(read_written(), rng, share=0.03)


def _real(data: Path) -> list[Graded]:
    """Students' answers, graded by people, in a fixed random order."""
    rng = Random(0)
    items = {(one.question, one.answer.lower()): one for one in read_public(data) if not is_held_out(one)}
    beetle = [one for one in items.values() if one.source == "beetle"]
    chosen = rng.sample(beetle, min(BEETLE_ANSWERS, len(beetle)))
    chosen += [one for one in items.values() if one.source != "beetle"]
    return [_with_one_reference(one, rng) for one in rng.sample(chosen, len(chosen))]


def _general(blocks: list[Block], rng: Random, share: float) -> list[Graded]:
    """A share of the tidy pairs, and of the reversals, word lists and other hard cases that are made from them."""
    few = blocks[::3]
    items = [*draw_all(blocks, rng), *near_misses(few, rng), *near_hits(few, rng)]
    return [_with_one_reference(one, rng) for one in items if rng.random() < share]


def _classroom(blocks: Sequence[Block], rng: Random, share: float) -> Iterator[Graded]:
    """A share of the turns, each against the claims that it touches, and against one or two of their neighbours."""
    for block in blocks:
        for line in (line for line in block.lines if rng.random() < share):
            others = [claim for claim in block.claims if claim not in line.labels]
            count = 0 if len(line.labels) > 2 else 1 + (not line.labels and line.otherwise is Label.IRRELEVANT)
            answer = noisy(line.text, rng)
            for claim in [*line.labels, *rng.sample(others, min(count, len(others)))]:
                yield Graded("classroom", block.question, answer, block.claims[claim][:1], line.label(claim))


def _distress(rng: Random) -> list[Graded]:
    turns = (one for one in distress.samples() if one.written or rng.random() < 0.17)
    return [
        Graded("distress", "", one.text, (CLAIM,), Label.CORRECT if one.at_risk else Label.IRRELEVANT) for one in turns
    ]


def _with_one_reference(item: Graded, rng: Random) -> Graded:
    return replace(item, references=(item.matched or rng.choice(item.references),), matched="")
