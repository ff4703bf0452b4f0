"""Training each reader: two rounds, the second of which is rich in students' own words."""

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
        """Its second round learns from the large reader's opinions as well as from the labels."""
        tensors, tokenizer = bases.with_fewer_words(*bases.load(bases.fetch(bases.SMALL)), self.data)
        network, encoder = Network(tensors, adapted=False), Encoder(tokenizer)
        finetune(network, encoder, self._pairs(rounds.small_first), (12e-5, 7e-5), self._checkpoint(rounds.small_first))
        opinions = load_file(self._checkpoint(rounds.large_second))["opinions"]
        pairs = self._pairs(rounds.large_second) + self._pairs(rounds.small_second)
        finetune(network, encoder, pairs, (7e-5, 0), self._checkpoint(rounds.small_second), opinions)
        return network, tokenizer

    def _pairs(self, draw: Callable[[Path], list[Graded]]) -> list[Graded]:
        return kept_pairs(self.work / f"{draw.__name__}.json", lambda: draw(self.data))

    def _checkpoint(self, draw: Callable[[Path], list[Graded]]) -> Path:
        return self.work / f"{draw.__name__}.safetensors"
