"""The learned weights that turn evidence into a chance for each label."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutor.lsa.space import Floats
from tutor.matching.verdict import Label

WEIGHTS_FILE = "weights.json"


@dataclass(frozen=True)
class Weights:
    """A multinomial logistic regression. Each list has an entry for each `Label`."""

    bias: list[float]
    signals: dict[str, list[float]]
    version: int = 1

    @classmethod
    def load(cls, folder: Path) -> "Weights":
        return cls(**json.loads((folder / WEIGHTS_FILE).read_text("utf-8")))

    def logits(self, signals: Mapping[str, float]) -> Floats:
        values = np.array([signals[name] for name in self.signals])
        return np.asarray(np.array(self.bias) + values @ list(self.signals.values()))


def softmax(logits: Floats) -> Floats:
    return np.asarray(np.exp(logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True)))


def by_label(logits: Floats) -> dict[Label, float]:
    return dict(zip(Label, softmax(logits).tolist(), strict=True))
