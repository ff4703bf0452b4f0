"""A DeBERTa-v3 checkpoint's tensors in the reader's own layout, and as integers."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from tutor.matching.reader.encoding import REACH

Array = NDArray[Any]
Tensors = Iterator[tuple[str, Array]]

HEAD_SIZE = 64
EPSILON = 1e-7
BLOCK = 32
WEIGHT_LEVELS = 63  # seven bits, because processors without VNNI overflow on eight
MAPS = ("project", "mix", "widen", "narrow")  # the four linear maps of a layer
_CHECKPOINT_NAMES = {
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "narrow_norm": "output.LayerNorm",
}


def rotation() -> Array:
    """A Hadamard matrix, by which each block of a map's inputs is turned before it is rounded.

    A few of DeBERTa's activations are far larger than the rest, and plain rounding to eight bits ruins the model.
    The rotation spreads them over their block. The weights are turned alike, so the product is unchanged.
    """
    signs = np.bitwise_count(np.bitwise_and.outer(range(BLOCK), range(BLOCK))) % 2
    return np.asarray(np.where(signs, -1, 1) * BLOCK**-0.5, np.float32)


def pretrained(checkpoint: Path, layers: int) -> Tensors:
    """The tensors one at a time, so that few are in memory at once."""
    with safe_open(checkpoint, "numpy") as file:

        def read(name: str) -> Array:
            return np.asarray(file.get_tensor(name), np.float32)

        def pair(ours: str, theirs: str) -> Tensors:
            return ((f"{ours}.{kind}", read(f"{theirs}.{kind}")) for kind in ("weight", "bias"))

        yield "words", file.get_tensor("deberta.embeddings.word_embeddings.weight")
        yield from pair("words_norm", "deberta.embeddings.LayerNorm")
        yield from pair("pool", "pooler.dense")
        every = normalised(
            read("deberta.encoder.rel_embeddings.weight"), *dict(pair("", "deberta.encoder.LayerNorm")).values()
        )
        near = every[len(every) // 2 - REACH : len(every) // 2 + REACH + 1]
        for i in range(layers):
            layer = f"deberta.encoder.layer.{i}"
            parts = [dict(pair("", f"{layer}.attention.self.{part}_proj")) for part in ("query", "key", "value")]
            for kind in (".weight", ".bias"):
                yield f"{i}.project{kind}", np.concatenate([part[kind] for part in parts])
            # Attention to distance, projected once and for all: (heads, size, distances).
            for name, part in zip(("distance_queries", "distance_keys"), parts, strict=False):
                yield (
                    f"{i}.{name}",
                    (part[".weight"] @ near.T + part[".bias"][:, None]).reshape(-1, HEAD_SIZE, len(near)),
                )
            for ours, theirs in _CHECKPOINT_NAMES.items():
                yield from pair(f"{i}.{ours}", f"{layer}.{theirs}")


def merged(tensors: Tensors, adapter: Mapping[str, Array]) -> Tensors:
    """The tensors with the adapter's low-rank changes added, followed by the adapter's whole tensors."""
    for name, tensor in tensors:
        if f"{name}.up" in adapter:
            tensor = tensor + adapter[f"{name}.up"].astype(np.float32) @ adapter[f"{name}.down"].astype(np.float32)
        yield name, tensor
    yield from ((name, one.astype(np.float32)) for name, one in adapter.items() if not name.endswith((".up", ".down")))


def quantised(tensors: Iterable[tuple[str, Array]]) -> Tensors:
    """The tensors as a reader stores them."""
    for name, tensor in tensors:
        if name == "words":
            # Each word's vector is normalised on use, so its scale need not be kept.
            yield name, np.concatenate([_rounded(rows, 127)[0] for rows in np.array_split(tensor, 64)])
        elif name.endswith(tuple(f".{one}.weight" for one in MAPS)):
            yield from quantised_map(name.removesuffix(".weight"), tensor)
        else:
            yield name, np.ascontiguousarray(tensor, np.float32)


def quantised_map(name: str, weight: Array) -> Tensors:
    codes, scales = _rounded((weight.reshape(-1, BLOCK) @ rotation()).reshape(weight.shape), WEIGHT_LEVELS)
    yield f"{name}.codes", np.ascontiguousarray(codes.T)
    yield f"{name}.scales", scales


def normalised(rows: Array, weight: Array, bias: Array) -> Array:
    centred = rows - rows.mean(-1, keepdims=True)
    return np.asarray(centred / np.sqrt(centred.var(-1, keepdims=True) + EPSILON) * weight + bias)


def _rounded(rows: Array, levels: int) -> tuple[Array, Array]:
    rows = rows.astype(np.float32, copy=False)
    scales = np.abs(rows).max(1).clip(1e-12) / levels
    return np.rint(rows / scales[:, None]).astype(np.int8), scales
