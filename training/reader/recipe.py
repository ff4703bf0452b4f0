"""Training each reader: the rounds, in order, with their learning rates."""

from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

from training.corpus import Graded
from training.reader import bases, rounds
from training.reader.finetune import finetune, kept_pairs
from training.reader.network import Network
from tutor.matching.reader.encoding import Encoder

REVISED = 7  # in its third round, the small reader meets one in this many of the second's pairs again


class Recipe:
    def __init__(self, data: Path, work: Path) -> None:
        self.data, self.work = data, work
        torch.manual_seed(0)

    def large(self) -> Network:
        tensors, tokenizer = bases.load(bases.fetch(bases.LARGE))
        network, encoder = Network(tensors, adapted=True), Encoder(tokenizer)
        del tensors
        finetune(network, encoder, self._pairs(rounds.large_first), (5e-4, 4e-4), self._checkpoint(rounds.large_first))
        finetune(network, encoder, self._pairs(rounds.large_second), (4e-4, 0), self._checkpoint(rounds.large_second))
        return network

    def small(self) -> tuple[Network, Tokenizer]:
        """After its first round, it learns from the large reader's opinions as well as from the labels."""
        tensors, tokenizer = bases.with_fewer_words(*bases.load(bases.fetch(bases.SMALL)), self.data)
        network, encoder = Network(tensors, adapted=False), Encoder(tokenizer)
        finetune(network, encoder, self._pairs(rounds.small_first), (12e-5, 7e-5), self._checkpoint(rounds.small_first))
        opinions = load_file(self._checkpoint(rounds.large_second))["opinions"]
        taught = self._pairs(rounds.large_second)
        pairs = taught + self._pairs(rounds.small_second)
        finetune(network, encoder, pairs, (7e-5, 0), self._checkpoint(rounds.small_second), opinions)
        again = [number for number, one in enumerate(taught) if one.source != "distress"][::REVISED]
        pairs = [taught[number] for number in again] + self._pairs(rounds.small_third)
        finetune(network, encoder, pairs, (5e-5, 0), self._checkpoint(rounds.small_third), opinions[again])
        return network, tokenizer

    def _pairs(self, draw: Callable[[Path], list[Graded]]) -> list[Graded]:
        return kept_pairs(self.work / f"{draw.__name__}.json", lambda: draw(self.data))

    def _checkpoint(self, draw: Callable[[Path], list[Graded]]) -> Path:
        return self.work / f"{draw.__name__}.safetensors"
