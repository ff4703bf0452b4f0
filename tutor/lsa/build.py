"""From passages to a space: count the words, weight the counts, and keep the leading dimensions of the SVD."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from tutor.errors import TutorError, unknown
from tutor.language.words.tokens import STOP_WORDS, tokenize
from tutor.lsa import DEFAULT_DIMENSIONS
from tutor.lsa.space import Floats, Space, check_dimensions
from tutor.lsa.svd import truncated_svd

WEIGHTINGS = ("log-entropy", "none")
_SMALL_CORPUS = 2000  # passages


def build_space(
    passages: Sequence[str],
    dimensions: int = DEFAULT_DIMENSIONS,
    stop_words: Set[str] = STOP_WORDS,
    min_passages: int | None = None,
    weighting: str = "log-entropy",
    on_step: Callable[[str], object] = lambda step: None,
) -> Space:
    """The space of the words found in `min_passages` or more: by default 2, but a small corpus needs all its words.

    A small corpus may also give fewer dimensions than asked.
    """
    check_dimensions(dimensions)
    if weighting not in WEIGHTINGS:
        raise unknown("weighting", weighting, WEIGHTINGS)
    on_step("Counting words")
    words, counts = count_words(passages, stop_words, min_passages or (1 if len(passages) < _SMALL_CORPUS else 2))
    matrix, weights = log_entropy(counts) if weighting == "log-entropy" else (counts, np.ones(len(words)))
    if counts.shape[1] < 2 or not weights.any():
        raise TutorError(
            "The corpus is too small for a space: that takes several different passages. "
            "Add text, or split it into lines or sentences (--passage)."
        )
    on_step("Finding the dimensions")
    vectors, values = truncated_svd(matrix, dimensions)
    return Space(words, vectors.astype(np.float16), weights, values, frozenset(stop_words), counts.shape[1], weighting)


def count_words(
    passages: Iterable[str], stop_words: Set[str] = STOP_WORDS, min_passages: int = 2
) -> tuple[tuple[str, ...], csr_array]:
    """The words, and their counts with a row for each word and a column for each passage."""
    # Tokenizing each different chunk between spaces once is several times as fast as tokenizing the whole corpus.
    chunks, chunks_by_passage = tally(passage.split() for passage in passages)
    words, words_by_chunk = tally([word for word in tokenize(chunk) if word not in stop_words] for chunk in chunks)
    counts = (chunks_by_passage @ words_by_chunk).T.tocsr()
    kept = np.flatnonzero(np.diff(counts.indptr) >= min_passages)
    return tuple(words[row] for row in kept), counts[kept]


def tally(groups: Iterable[list[str]]) -> tuple[list[str], csr_array]:
    """The different strings, and how often each (a column) is in each group (a row)."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    columns: list[int] = []
    ends = [0]
    for group in groups:
        columns += map(numbers.__getitem__, group)
        ends.append(len(columns))
    cells = np.ones(len(columns), np.float32), np.array(columns, np.int32), np.array(ends, np.int32)
    return list(numbers), csr_array(cells, shape=(len(ends) - 1, len(numbers)))


def log_entropy(counts: csr_array) -> tuple[csr_array, Floats]:
    """log(1 + count) times the word's weight, and the weights: 1 for a word in one passage, 0 if spread evenly."""
    rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
    shares = counts.data / np.bincount(rows, counts.data)[rows]
    entropies = -np.bincount(rows, shares * np.log(shares), minlength=counts.shape[0])
    weights = np.round(1 - entropies / np.log(max(counts.shape[1], 2)), 9)
    weighted = counts.copy()
    weighted.data = (np.log1p(counts.data) * weights[rows]).astype(np.float32)
    return weighted, weights
