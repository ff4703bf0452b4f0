"""Running a reader. `encoding.py` says what it reads."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from threading import Condition, Lock
from typing import Any, NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from safetensors import SafetensorError, safe_open
from scipy.special import ndtr
from tokenizers import Tokenizer

from tutor.errors import TutorError
from tutor.matching.reader.choice import weights_of
from tutor.matching.reader.encoding import Encoder, Tokens, distances
from tutor.matching.reader.manifest import HALVES, folder_of, manifest_of
from tutor.matching.reader.runtime import open_session
from tutor.matching.reader.weights import HEAD_SIZE, Array, normalised

CORES = min(8, os.cpu_count() or 1)
REMEMBERED_TOKENS = 900  # of recent questions and answers: 170 MB in the large reader, and 30 MB in the small
_LOADING = Lock()


class Reading(NamedTuple):
    logits: Array  # for each `Label`: first if the reference is one claim among several, then if it is a whole answer
    summary: Array  # the last hidden state, from which they come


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
        seen = memory.positions + positions
        inputs = {"hidden": hidden, "distances": distances(positions, seen)}
        output, *layers = self._session.run(None, inputs | dict(zip(self._slots, memory.layers, strict=True)))
        return output, Memory(seen, layers)


class Passage(NamedTuple):
    """A question, or an answer to one, after the lower half."""

    tokens: Tokens
    hidden: Array
    lower: Memory
    upper: Memory  # of the question


class Reader:
    """Safe to share between threads. Each pair is read by itself, so no reading depends on another."""

    def __init__(self, folder: Path, weights: Path, layers: int) -> None:
        with safe_open(weights, "numpy", backend="pread") as file:
            # A turn's claims are read side by side. Its answer comes before them all, so it gets two cores itself.
            lower, upper = (folder / f"{half}.onnx" for half in HALVES)
            self._lower = Half(lower, file, range(layers // 2), min(2, CORES))
            self._upper = Half(upper, file, range(layers // 2, layers), 1)
            self._encoder = Encoder(Tokenizer.from_buffer(file.get_tensor("tokenizer").tobytes()))
            self._ends = {
                name: (file.get_tensor(f"{name}.weight"), file.get_tensor(f"{name}.bias"))
                for name in ("words_norm", "pool", "classify")
            }
        self._words = safe_open(weights, "numpy").get_slice("words")  # type: ignore[no-untyped-call]
        recent: LRUCache[Any, Passage] = LRUCache(REMEMBERED_TOKENS, lambda passage: len(passage.lower.positions))
        self._question = cached(recent, condition=Condition())(self._read_question)

    def read(self, question: str, pairs: Sequence[tuple[str, str]]) -> list[Reading]:
        """A reading of each (answer, reference)."""
        if not pairs:
            return []
        asked = self._question(question)
        texts = list(dict.fromkeys(answer for answer, _ in pairs))
        # Each call has its own threads, so that a short turn never queues behind all the pairs of a long one.
        with ThreadPoolExecutor(CORES) as pool:
            answers = dict(zip(texts, pool.map(lambda text: self._read_answer(text, asked), texts), strict=True))
            return list(pool.map(lambda pair: self._read_claim(pair[1], answers[pair[0]]), pairs))

    def gist(self, question: str, text: str) -> Array:
        """A vector for a reply to a question: the means of each one's tokens, halfway up the layers."""
        asked = self._question(question)
        return np.concatenate([asked.hidden.mean(0), self._read_answer(text, asked).hidden.mean(0)])

    def _read_question(self, text: str) -> Passage:
        tokens = self._encoder.question(text)
        hidden, lower = self._read_lower(tokens, self._lower.blank)
        return Passage(tokens, hidden, lower, self._upper.read(hidden, tokens.positions, self._upper.blank)[1])

    def _read_answer(self, text: str, question: Passage) -> Passage:
        tokens = self._encoder.answer(text, question.tokens)
        return Passage(tokens, *self._read_lower(tokens, question.lower), question.upper)

    def _read_claim(self, text: str, answer: Passage) -> Reading:
        tokens = self._encoder.claim(text, answer.tokens)
        hidden = np.concatenate([self._read_lower(tokens, answer.lower)[0], answer.hidden])
        [summary], _ = self._upper.read(hidden, tokens.positions + answer.tokens.positions, answer.upper)
        pooled = self._linear("pool", summary)
        return Reading(self._linear("classify", pooled * ndtr(pooled)).reshape(2, -1).astype(float), summary)

    def _read_lower(self, tokens: Tokens, memory: Memory) -> tuple[Array, Memory]:
        words = np.concatenate([self._words[id : id + 1] for id in tokens.ids]).astype(np.float32)
        return self._lower.read(normalised(words, *self._ends["words_norm"]), tokens.positions, memory)

    def _linear(self, name: str, vector: Array) -> Array:
        weight, bias = self._ends[name]
        return np.asarray(np.einsum("ij,j", weight, vector) + bias)  # not BLAS, whose threads would spin


def load_reader(name: str) -> Reader:
    """One copy for the whole process."""
    with _LOADING:
        return _load(name)


@cache
def _load(name: str) -> Reader:
    path = weights_of(name)
    try:
        return Reader(folder_of(name), path, manifest_of(name).layers)
    except SafetensorError as error:
        remedy = "Install the tutor again." if path.is_relative_to(folder_of(name)) else "Delete it, and try again."
        raise TutorError(f"The {name} reader's file {path} is damaged. {remedy}") from error
