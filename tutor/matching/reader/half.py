"""Running half of a reader's layers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tutor.matching.reader.layout import layout
from tutor.matching.reader.runtime import open_session
from tutor.matching.reader.weights import HEAD_SIZE, Array


class Memory(NamedTuple):
    """What later tokens can see of those that have been read: their positions, and each layer's keys and values."""

    positions: tuple[int, ...]
    layers: list[Array]


class Half:
    """The lower or the upper half of the layers."""

    def __init__(self, graph: Path, file: Any, layers: range, threads: int) -> None:
        prefixes = tuple(f"{i}." for i in layers)
        weights = {name: file.get_tensor(name) for name in file.keys() if name.startswith(prefixes)}  # noqa: SIM118
        heads = len(weights[f"{layers[0]}.distance_keys"])
        self._session = open_session(graph.read_bytes(), weights, threads)
        self._slots = [f"memory{i}" for i in layers]
        self.blank = Memory((), [np.zeros((2 * heads, 0, HEAD_SIZE), np.float32)] * len(layers))

    def read(self, hidden: Array, positions: tuple[int, ...], memory: Memory) -> tuple[Array, Memory]:
        output, *layers = self._session.run(None, self._inputs(hidden, [positions], memory))
        return output, Memory(memory.positions + positions, layers)

    def read_each(self, hidden: Array, positions: Sequence[tuple[int, ...]], memory: Memory) -> Array:
        """Several texts end to end, none of which sees another."""
        return np.asarray(self._session.run(["output"], self._inputs(hidden, positions, memory))[0])

    def _inputs(self, hidden: Array, positions: Sequence[tuple[int, ...]], memory: Memory) -> dict[str, Array]:
        remembered = dict(zip(self._slots, memory.layers, strict=True))
        return {"hidden": hidden} | layout(positions, memory.positions) | remembered
