"""Packs graded pairs into rows of one width, a few pairs sharing each copy of their question."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

import torch

from training.corpus import Graded
from tutor.matching.encoding import Encoded, Encoder
from tutor.matching.verdict import Label

WIDTH = 192
CANDIDATES = 8  # pairs tried for each copy of a question
OPEN_ROWS = 24
CLASSES = {label: i for i, label in enumerate(Label)}


@dataclass
class Row:
    """Each token is (id, role, position, its own segment, its question's segment)."""

    tokens: list[tuple[int, int, int, int, int]] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    classes: list[int] = field(default_factory=list)

    def add(self, question: Encoded, pairs: list[tuple[Encoded, Label]]) -> None:
        parent = len(self.tokens)
        self._append(question, 0, parent)
        for pair, label in pairs:
            self.starts.append(len(self.tokens))
            self.classes.append(CLASSES[label])
            self._append(pair, len(question.ids), parent)

    def _append(self, part: Encoded, offset: int, parent: int) -> None:
        segment = len(self.tokens)
        self.tokens += [
            (*token, offset + i, segment, parent) for i, token in enumerate(zip(part.ids, part.roles, strict=True))
        ]


def pack(items: Iterable[Graded], encoder: Encoder, rng: Random) -> list[Row]:
    """Shuffled rows. Each answer meets the reference that it matched, or else any one."""
    by_question = defaultdict(list)
    for item in items:
        pair = encoder.pair(item.answer, item.matched or rng.choice(item.references))
        by_question[item.question].append((pair, item.label))
    groups = [group for text, pairs in by_question.items() for group in _groups(encoder.question(text), pairs, rng)]
    rng.shuffle(groups)
    rows: list[Row] = []
    for question, pairs in groups:
        size = _size(question, pairs)
        row = next((row for row in rows[-OPEN_ROWS:] if len(row.tokens) + size <= WIDTH), None)
        if row is None:
            rows.append(row := Row())
        row.add(question, pairs)
    rng.shuffle(rows)
    return rows


def _size(question: Encoded, pairs: list) -> int:
    return len(question.ids) + sum(len(pair.ids) for pair, _ in pairs)


def _groups(question: Encoded, pairs: list, rng: Random) -> Iterator[tuple[Encoded, list]]:
    pairs = [pair for pair in rng.sample(pairs, len(pairs)) if _size(question, [pair]) <= WIDTH]
    while pairs:
        group = [pairs.pop()]
        for pair in pairs[-CANDIDATES:]:
            if _size(question, [*group, pair]) <= WIDTH:
                group.append(pair)
                pairs.remove(pair)
        yield question, group


def tensors(rows: list[Row]) -> tuple[tuple[torch.Tensor, ...], torch.Tensor, torch.Tensor]:
    """The network's arguments, where each pair starts in the flattened rows, and the pairs' classes."""
    padded = torch.tensor([row.tokens + [(0, 0, 0, -1, -1)] * (WIDTH - len(row.tokens)) for row in rows])
    ids, roles, positions, segments, parents = padded.unbind(-1)
    visible = (segments[:, :, None] == segments[:, None]) | (parents[:, :, None] == segments[:, None])
    starts = torch.tensor([i * WIDTH + start for i, row in enumerate(rows) for start in row.starts])
    return (ids, roles, positions, visible), starts, torch.tensor([c for row in rows for c in row.classes])
