"""Lays out training pairs so that they share their question, and in the lower layers their answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from training.corpus import Graded
from tutor.matching.reader.encoding import REACH, Encoder, Tokens, distances

GROUP_WORDS, WORDS_PER_QUESTION_WORD = 75, 2.2  # a longer question is shared among more pairs


class View(NamedTuple):
    """What each token of a group sees of the others, as rows of the distance tables."""

    masked: Tensor  # by query and key; one past the last row for a key that is hidden
    reverse: Tensor  # by key and query


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    lower: list[View]
    copies: Tensor  # for each token of the upper layers, the token of the lower ones that it goes on from
    upper: list[View]
    firsts: Tensor  # where each pair's verdict is read


def steps(items: Sequence[Graded], step_words: int, rng: Random) -> list[list[list[int]]]:
    """Shuffled steps. Each is a list of groups, and each group lists items that have one question."""
    by_question = defaultdict(lambda: defaultdict(list))
    for number, item in enumerate(items):
        by_question[item.question][item.answer].append(number)
    words = [len(f"{item.answer} {item.reference}".split()) for item in items]
    groups = []
    for question, answers in by_question.items():
        limit = GROUP_WORDS + WORDS_PER_QUESTION_WORD * min(len(question.split()), 50)
        chunks = _chunks(rng.sample(list(answers.values()), len(answers)), words, limit)
        groups += [[number for answer in chunk for number in answer] for chunk in chunks]
    return list(_chunks(rng.sample(groups, len(groups)), words, step_words))


def _chunks(lists: list[list[int]], words: list[int], limit: float) -> Iterator[list[list[int]]]:
    chunk, size = [], 0
    for numbers in lists:
        chunk.append(numbers)
        size += sum(words[number] for number in numbers)
        if size >= limit:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def batch(groups: Sequence[Sequence[Graded]], encoder: Encoder) -> Batch:
    ids, positions, lower, upper, copies, firsts = [], [], [], [], [], []

    def add(tokens: Tokens) -> list[int]:
        ids.extend(tokens.ids)
        positions.extend(tokens.positions)
        return list(range(len(ids) - len(tokens.ids), len(ids)))

    for group in groups:
        question = encoder.question(group[0].question)
        asked, said = add(question), {}
        # Each part is its tokens, and the parts that it may attend to besides itself.
        below, above = [(asked, [])], [(asked, [])]
        for item in group:
            answer = encoder.answer(item.answer, question)
            if item.answer not in said:
                said[item.answer] = len(below)
                below.append((add(answer), [0]))
            claim = add(encoder.claim(item.reference, answer))
            below.append((claim, [0, said[item.answer]]))
            firsts.append(len(copies) + sum(len(tokens) for tokens, _ in above))
            above.append((claim + below[said[item.answer]][0], [0]))
        copies += [token for tokens, _ in above for token in tokens]
        lower.append(_view(below, positions))
        upper.append(_view(above, positions))
    return Batch(torch.tensor(ids), lower, torch.tensor(copies), upper, torch.tensor(firsts))


def _view(parts: list[tuple[list[int], list[int]]], positions: list[int]) -> View:
    sees = torch.eye(len(parts), dtype=torch.bool)
    for number, (_, others) in enumerate(parts):
        sees[number, others] = True
    owners = torch.tensor([number for number, (tokens, _) in enumerate(parts) for _ in tokens])
    places = np.array([positions[token] for tokens, _ in parts for token in tokens], np.int64)
    index = torch.from_numpy(distances(places, places))
    return View(index.masked_fill(~sees[owners][:, owners], 2 * REACH + 1), index.T.contiguous())
