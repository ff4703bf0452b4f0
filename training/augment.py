"""Draws graded pairs from the model-written blocks, with the same noise on both sides of every label."""

import codecs
import itertools
import re
from collections.abc import Iterator
from random import Random

from training.corpus import Block, Graded, Line
from training.minimal_pairs import rewrites
from tutor.language.words.tokens import STOP_WORDS
from tutor.matching.verdict import Label

OPENERS = (
    "i think", "maybe", "um", "well,", "ok so", "not sure but", "i guess", "also", "and", "because", "like i said",
    "oh right,", "i don't really know but", "probably", "is it that", "hmm i'd say", "my teacher said", "idk maybe",
)  # fmt: skip
CLOSERS = ("i think", "lol", "right?", "or something", "but i'm not sure", "i guess", "idk", "is that it?", "too")
JOINS = (". ", " and ", ", ", ", and ", ". Also ", " ", " but ", ", plus ")
BOTH_WAYS = (" and ", " or ", ", and also ", " but also ", ". ", ", or else ", " and at the same time ")


def draw_all(blocks: list[Block], rng: Random, chatter: list[str] | None = None) -> Iterator[Graded]:
    """One pass's pairs. `chatter` is mixed into some answers; by default it is the blocks' own."""
    chatter = chatter or [line.text for block in blocks for line in block.lines if line.otherwise == Label.NON_DOMAIN]
    for block in blocks:
        yield from _draw(block, chatter, rng)
        yield from _strays(block, rng.choice(blocks), rng)


def _draw(block: Block, chatter: list[str], rng: Random) -> Iterator[Graded]:
    wordings = rng.choice(list(block.claims.values()))
    yield Graded("written", block.question, _padded(rng.choice(wordings), chatter, rng), wordings, Label.CORRECT)
    for wording in (wording for wordings in block.claims.values() for wording in wordings):
        for group in (group for chance, group in rewrites(wording) if rng.random() < chance):
            text, label = rng.choice(group)
            yield Graded("written", block.question, _padded(text, chatter, rng), (wording,), label)
    for line in [*block.lines, *_made_lines(block, rng)]:
        answer = noisy(line.text, rng) if line.otherwise == Label.NON_DOMAIN else _padded(line.text, chatter, rng)
        touched = rng.sample(list(line.labels), min(2, len(line.labels)))
        untouched = [claim for claim in block.claims if claim not in line.labels]
        if untouched and (not touched or rng.random() < 0.4):
            touched.append(rng.choice(untouched))
        for claim in touched:
            yield Graded("written", block.question, answer, block.claims[claim], line.label(claim))
        if 1 < len(block.parts) < 4 and rng.random() < 0.25 and (label := _whole_label(block, line)):
            yield Graded("written", block.question, answer, (_whole_answer(block, rng),), label, whole=True)


def _strays(block: Block, other: Block, rng: Random) -> Iterator[Graded]:
    """Gibberish, an answer to another question, and a claim's siblings with and without it."""
    wordings = rng.choice(list(block.claims.values()))
    stray, chance = rng.choice(other.lines), rng.random()
    if chance < 0.2:
        yield Graded("written", block.question, codecs.encode(stray.text, "rot13"), wordings, Label.NON_DOMAIN)
    elif chance < 0.7 and len(stray.text.split()) > 2 and other is not block:
        yield Graded("written", block.question, stray.text, wordings, stray.otherwise)
    if len(block.parts) > 2:
        first, *others = (block.claims[part] for part in rng.sample(block.parts, len(block.parts)))
        said = [rng.choice(wordings) for wordings in others]
        yield Graded("written", block.question, " ".join(said), first, Label.IRRELEVANT)
        said.insert(rng.randrange(len(said) + 1), rng.choice(first))
        yield Graded("written", block.question, " ".join(said), first, Label.CORRECT)


def compound(block: Block, line: Line, rng: Random) -> Iterator[Graded]:
    """A right turn against a claim that joins two points, as teachers' keys often do. One of them is only a part."""
    stated = [part for part in block.parts if line.label(part) is Label.CORRECT]
    missed = [part for part in block.parts if part not in line.labels]
    if len(stated) > 1 and rng.random() < 0.6:
        parts, label = rng.sample(stated, 2), Label.CORRECT
    elif stated and missed and rng.random() < 0.2:
        parts, label = [rng.choice(stated), rng.choice(missed)], Label.PARTIAL
    else:
        return
    claim = rng.choice(("; ", ", ", " and ", ", and ")).join(_bare(block.claims[part][0]) for part in sorted(parts))
    yield Graded("classroom", block.question, line.text, (claim,), label)


def noisy(text: str, rng: Random) -> str:
    """The same answer, now and then mistyped or unpunctuated."""
    if rng.random() < 0.15:
        text = re.sub(r"[a-z]{5,}", lambda word: _mistyped(word[0], rng) if rng.random() < 0.25 else word[0], text)
    if rng.random() < 0.15:
        text = re.sub(r"[,.;](?= )|'", "", text)
    return text


def _mistyped(word: str, rng: Random) -> str:
    i = rng.randrange(2, len(word) - 1)
    return word[:i] + rng.choice((word[i + 1], word[i + 1] + word[i], word[i] * 2 + word[i + 1])) + word[i + 2 :]


def _padded(text: str, chatter: list[str], rng: Random) -> str:
    text, chance = _bare(text), rng.random()
    if chance < 0.07:
        text = f"{rng.choice(OPENERS)} {text}"
    elif chance < 0.1:
        text = f"{text} {rng.choice(CLOSERS)}"
    elif chance < 0.13:
        sentences = [text, *map(_bare, rng.sample(chatter, rng.choice((1, 1, 2, 4))))]
        text = ". ".join(rng.sample(sentences, len(sentences)))
    return noisy(text, rng)


def _bare(text: str) -> str:
    return text.rstrip(".!? ")


def _whole_answer(block: Block, rng: Random) -> str:
    return rng.choice((". ", " and ", ", and ")).join(_bare(rng.choice(block.claims[part])) for part in block.parts)


def _whole_label(block: Block, line: Line) -> Label | None:
    """A line's label against all the parts together; None where teachers would differ."""
    labels = {line.label(part) for part in block.parts}
    if Label.CONTRADICTORY in labels:
        return Label.CONTRADICTORY
    if labels == {Label.CORRECT, Label.PARTIAL}:
        return None
    return labels.pop() if len(labels) == 1 else Label.PARTIAL


def _made_lines(block: Block, rng: Random) -> Iterator[Line]:
    """Answers put together from the block's own: joined, two-faced, jumbled and echoed."""
    claim = rng.choice(list(block.claims))
    wording = rng.choice(block.claims[claim])
    attempts = [line for line in block.lines if line.otherwise == Label.IRRELEVANT and 3 < len(line.text.split()) < 25]
    for _ in range(3 if len(attempts) > 1 else 0):
        first, second = rng.sample(attempts, 2)
        if not first.labels.keys() & second.labels.keys():
            yield Line(_bare(first.text) + rng.choice(JOINS) + second.text, first.labels | second.labels)
    sides = [
        [line for line in attempts if line.labels == {claim: label}] for label in (Label.CORRECT, Label.CONTRADICTORY)
    ]
    if all(sides):
        texts = [_bare(rng.choice(side).text) for side in sides]
        yield Line(rng.choice(BOTH_WAYS).join(rng.sample(texts, 2)), {claim: Label.CONTRADICTORY})
    if jumble := _jumbled(wording, rng):
        yield Line(jumble, {claim: Label.IRRELEVANT})
    if rng.random() < 0.3:
        yield Line(re.split(r"(?<=[.?]) ", block.question)[-1], {})


def _jumbled(text: str, rng: Random) -> str:
    """The words out of order, or the key words alone; empty if that could still be read as an answer."""
    words = re.findall(r"[\w'-]+", text)
    keys = [word for word in words if word.lower() not in STOP_WORDS]
    if len(keys) < 3 or len(words) < 5:
        return ""
    chosen, gap = (words, " ") if rng.random() < 0.5 else (keys, rng.choice((" ", ", ")))
    order = rng.sample(range(len(chosen)), len(chosen))
    kept_neighbours = sum(b == a + 1 for a, b in itertools.pairwise(order))
    return gap.join(chosen[i] for i in order) if kept_neighbours <= len(chosen) // 4 else ""
