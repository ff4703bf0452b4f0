"""The entailment model: does an answer, read after its question, state a reference?"""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tutor.matching.encoding import Encoded, Encoder

SHIPPED = Path(__file__).with_name("model")
MODEL_FILE, TOKENIZER_FILE = "entailment.onnx", "tokenizer.json"

Floats = NDArray[np.float32]


class Reading(NamedTuple):
    logits: Floats  # one for each `Label`
    summary: Floats  # the last hidden state, from which they come


class Entailment:
    """Runs one pair at a time, each on one core: int8 scales shared across a batch would let rows sway each other."""

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / MODEL_FILE, options, ["CPUExecutionProvider"])
        self._encoder = Encoder(Tokenizer.from_file(str(folder / TOKENIZER_FILE)))
        slots = self._session.get_inputs()[2:]
        self._no_memory = {slot.name: np.zeros((slot.shape[0], 0, slot.shape[2]), np.float32) for slot in slots}
        self._pool = ThreadPoolExecutor(min(8, os.cpu_count() or 1))
        self._memory = lru_cache(maxsize=64)(self._read_question)

    def read(self, question: str, pairs: Sequence[tuple[str, str]]) -> list[Reading]:
        """A reading of each (answer, reference)."""
        memory = self._memory(question)
        encoded = [self._encoder.pair(*pair) for pair in pairs]
        return list(self._pool.map(lambda pair: Reading(*self._run(pair, memory, list(Reading._fields))), encoded))

    def _read_question(self, question: str) -> dict[str, Floats]:
        outputs = self._run(self._encoder.question(question), self._no_memory, [f"next_{s}" for s in self._no_memory])
        return dict(zip(self._no_memory, outputs, strict=True))

    def _run(self, text: Encoded, memory: dict[str, Floats], outputs: list[str]) -> list[Floats]:
        tokens = {"ids": np.array(text.ids, np.int64), "roles": np.array(text.roles, np.int64)}
        return list(self._session.run(outputs, tokens | memory))


@cache
def load_model(folder: Path) -> Entailment:
    """One copy for the whole process."""
    return Entailment(folder)
