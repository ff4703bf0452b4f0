"""Writes a trained reader into the package."""

import hashlib
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from training.reader import bases
from training.reader.graph import stack_graph
from training.reader.network import ADAPTER_SCALE, Network
from tutor.matching.reader.choice import LARGE, SMALL, weights_of
from tutor.matching.reader.install import CHECKPOINT, TOKENIZER, store
from tutor.matching.reader.manifest import (
    ADAPTER_FILE,
    HALVES,
    Base,
    Manifest,
    Thresholds,
    folder_of,
    write_manifest,
)

UNTUNED = Thresholds(0.5, 0.5)  # until `thresholds.py` has chosen them


def export_large(network: Network) -> None:
    scaled = {name: one * (ADAPTER_SCALE if name.endswith(".up") else 1) for name, one in network.learned.items()}
    adapter = folder_of(LARGE) / ADAPTER_FILE
    adapter.parent.mkdir(exist_ok=True)
    save_file({name: one.detach().numpy().astype(np.float16) for name, one in scaled.items()}, adapter)
    _describe(LARGE, bases.LARGE, network.depth, adapter)


def export_small(network: Network, tokenizer: Tokenizer) -> None:
    tensors = ((name, one.detach().numpy()) for name, one in network.tensors.items())
    store(tensors, tokenizer.to_str().encode(), weights_of(SMALL))
    _describe(SMALL, bases.SMALL, network.depth, weights_of(SMALL))


def _describe(reader: str, source: tuple[str, str], layers: int, weights: Path) -> None:
    files = [bases.fetch(source) / name for name in (TOKENIZER, CHECKPOINT)]
    size = round(sum(file.stat().st_size for file in files) / 10**6)
    base = Base(*source, {file.name: _sha256(file) for file in files}, size)
    write_manifest(reader, Manifest(layers, base, UNTUNED, UNTUNED, 0.5, _sha256(weights)[:12]))
    write_graphs(folder_of(reader), weights_of(reader), layers)


def write_graphs(folder: Path, weights: Path, layers: int) -> None:
    tensors = load_file(weights)
    for half, numbers in zip(HALVES, (range(layers // 2), range(layers // 2, layers)), strict=True):
        graph = stack_graph(tensors, numbers, first_token_only=half == HALVES[-1])
        (folder / f"{half}.onnx").write_bytes(graph.SerializeToString())


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
