"""Running a reader. `encoding.py` says what it reads."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from threading import Condition, Lock
from typing import Any, NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from safetensors import SafetensorError, safe_open
from scipy.special import ndtr
from tokenizers import Tokenizer

from tutor.errors import TutorError
from tutor.files import MEGABYTE
from tutor.matching.reader.budget import BUDGET
from tutor.matching.reader.choice import weights_of
from tutor.matching.reader.encoding import Encoder, Tokens
from tutor.matching.reader.half import Half, Memory
from tutor.matching.reader.manifest import HALVES, folder_of, manifest_of
from tutor.matching.reader.weights import Array, normalised
from tutor.pauses import pause

QUESTION_TOKENS_KEPT = 900  # at least: 180 MB in the large reader, and 35 MB in the small
ANSWER_TOKENS_KEPT = 400  # with their questions; a turn reads its answer more than once
BATCH_TOKENS = 256  # more are no faster, and take more memory
_LOADING = Lock()


class Reading(NamedTuple):
    logits: Array  # for each `Label`: first if the reference is one claim among several, then if it is a whole answer
    summary: Array  # the last hidden state, from which they come


class Passage(NamedTuple):
    """A question, or an answer to one, after the lower half."""

    tokens: Tokens
    hidden: Array
    lower: Memory
    upper: Memory  # of the question


class Reader:
    """Safe to share between threads. Claims are read in batches, but none sees another."""

    def __init__(self, folder: Path, weights: Path, layers: int) -> None:
        with safe_open(weights, "numpy", backend="pread") as file:
            lower, upper = (folder / f"{half}.onnx" for half in HALVES)
            self._lower = Half(lower, file, range(layers // 2), BUDGET.threads)
            self._upper = Half(upper, file, range(layers // 2, layers), BUDGET.threads)
            self._encoder = Encoder(Tokenizer.from_buffer(file.get_tensor("tokenizer").tobytes()))
            self._ends = {
                name: (file.get_tensor(f"{name}.weight"), file.get_tensor(f"{name}.bias"))
                for name in ("words_norm", "pool", "classify")
            }
        self._words = safe_open(weights, "numpy").get_slice("words")  # type: ignore[no-untyped-call]
        self._word = lru_cache(2048)(self._read_word)
        token_bytes = 2 * layers * self._ends["words_norm"][0].nbytes  # a key and a value in each layer
        room = max(QUESTION_TOKENS_KEPT, BUDGET.question_megabytes * MEGABYTE // token_bytes)
        self._question = cached(_recent(room), condition=Condition())(self._read_question)
        self._answer = cached(_recent(ANSWER_TOKENS_KEPT), lock=Lock())(self._read_answer)

    def read(self, question: str, pairs: Sequence[tuple[str, str]]) -> list[Reading]:
        """A reading of each (answer, reference)."""
        readings: dict[tuple[str, str], Reading] = {}
        for text in dict.fromkeys(answer for answer, _ in pairs):
            answer = self._answer(question, text)
            own = [pair for pair in dict.fromkeys(pairs) if pair[0] == text]
            batches = _batches([self._encoder.claim(claim, answer.tokens) for _, claim in own], answer.tokens)
            readings |= zip(own, (one for batch in batches for one in self._read_claims(batch, answer)), strict=True)
        return [readings[pair] for pair in pairs]

    def gist(self, question: str, text: str) -> Array:
        """A vector for a reply to a question: the means of each one's tokens, halfway up the layers."""
        return np.concatenate([self._question(question).hidden.mean(0), self._answer(question, text).hidden.mean(0)])

    def _read_question(self, text: str) -> Passage:
        tokens = self._encoder.question(text)
        hidden, lower = self._lower.read(self._embedded([tokens]), tokens.positions, self._lower.blank)
        return Passage(tokens, hidden, lower, self._upper.read(hidden, tokens.positions, self._upper.blank)[1])

    def _read_answer(self, question: str, text: str) -> Passage:
        pause()
        asked = self._question(question)
        tokens = self._encoder.answer(text, asked.tokens)
        return Passage(tokens, *self._lower.read(self._embedded([tokens]), tokens.positions, asked.lower), asked.upper)

    def _read_claims(self, claims: Sequence[Tokens], answer: Passage) -> list[Reading]:
        pause()
        lower = self._lower.read_each(self._embedded(claims), [one.positions for one in claims], answer.lower)
        each = np.split(lower, np.cumsum([len(one.ids) for one in claims])[:-1])
        hidden = np.concatenate([part for claim in each for part in (claim, answer.hidden)])
        positions = [one.positions + answer.tokens.positions for one in claims]
        return [self._reading(summary) for summary in self._upper.read_each(hidden, positions, answer.upper)]

    def _reading(self, summary: Array) -> Reading:
        pooled = self._linear("pool", summary)
        return Reading(self._linear("classify", pooled * ndtr(pooled)).reshape(2, -1).astype(float), summary)

    def _embedded(self, texts: Sequence[Tokens]) -> Array:
        return np.concatenate([self._word(id) for one in texts for id in one.ids])

    def _read_word(self, id: int) -> Array:
        return normalised(self._words[id : id + 1].astype(np.float32), *self._ends["words_norm"])

    def _linear(self, name: str, vector: Array) -> Array:
        weight, bias = self._ends[name]
        return np.asarray(np.einsum("ij,j", weight, vector) + bias)  # not BLAS, whose threads would spin


def _recent(tokens: int) -> LRUCache[Any, Passage]:
    return LRUCache(tokens, lambda passage: len(passage.lower.positions))


def _batches(claims: Sequence[Tokens], answer: Tokens) -> Iterator[list[Tokens]]:
    """As many claims at a time as fit. Attention pads each to the longest, and the upper half adds the answer."""
    batch: list[Tokens] = []
    for claim in claims:
        longest = max(len(one.ids) for one in (*batch, claim)) + len(answer.ids)
        if batch and (len(batch) + 1) * longest > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(claim)
    yield batch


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
