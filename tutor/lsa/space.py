"""A semantic space, and the measures that the papers take in it: cosines and vector lengths."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from tutor.errors import TutorError, did_you_mean
from tutor.language.words.tokens import tokenize
from tutor.lsa import DEFAULT_DIMENSIONS

Floats = NDArray[np.float64]
_Place = tuple[Floats, dict[str, float]]  # a text's vector, and its coordinate for each unknown word
_DECIMALS = 9  # far above rounding error, so that a cosine does not depend on what was computed beside it


@dataclass(frozen=True, eq=False, repr=False)
class Space:
    """The left half of a corpus's truncated SVD. Immutable, and safe to share between threads."""

    words: tuple[str, ...]
    word_vectors: NDArray[np.float16]  # the left singular vectors, a row for each word
    weights: Floats  # how much each word says about the passage that it is in, 0 to 1
    singular_values: Floats
    stop_words: frozenset[str]
    passages: int  # how many it was built from
    weighting: str = "log-entropy"

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word.lower() in self._rows

    @property
    def dimensions(self) -> int:
        return len(self.singular_values)

    def truncated(self, dimensions: int) -> "Space":
        """The same space with at most this many dimensions."""
        check_dimensions(dimensions)
        return replace(
            self, word_vectors=self.word_vectors[:, :dimensions], singular_values=self.singular_values[:dimensions]
        )

    def content_words(self, text: str) -> list[str]:
        """The words of a text that are not on this space's stop list, known or not."""
        return [word for word in tokenize(text) if word not in self.stop_words]

    def commonness(self, word: str) -> float:
        """Roughly the share of passages that a lower-case word is in, worked back from its entropy weight."""
        return float(self.passages ** -(self.weights[self._rows[word]] if word in self._rows else 1))

    def vector(self, text: str) -> Floats:
        """The weighted sum of the vectors of a text's known words; zero if it has none."""
        return self._place(text)[0]

    def vectors(self, texts: Sequence[str]) -> Floats:
        """A row for each text."""
        return np.array([self.vector(text) for text in texts]).reshape(len(texts), self.dimensions)

    def length(self, text: str) -> float:
        """The vector's length: how much the text says about the corpus's subjects."""
        return float(np.linalg.norm(self.vector(text)))

    def cosine(self, a: str, b: str, match_unknown: bool = True) -> float:
        """How alike two texts are, -1 to 1. It is 0 if either has nothing but stop words."""
        return float(self.cosines([a], [b], match_unknown)[0, 0])

    def cosines(self, rows: Sequence[str], columns: Sequence[str], match_unknown: bool = True) -> Floats:
        """The cosine of each of `rows` with each of `columns`.

        A word that the space does not know gets a dimension to itself, so it matches itself and nothing else.
        Without `match_unknown` it is ignored, as in the papers.
        """
        placed = [self._place_again(text) for text in (*rows, *columns)]
        vectors = np.array([vector for vector, _ in placed]).reshape(len(placed), self.dimensions)
        products = vectors[: len(rows)] @ vectors[len(rows) :].T
        squares = (vectors**2).sum(axis=1)
        if match_unknown:
            unknown = [words for _, words in placed]
            squares += [_product(words, words) for words in unknown]
            for row, words in enumerate(unknown[: len(rows)]):
                if words:
                    products[row] += [_product(words, others) for others in unknown[len(rows) :]]
        lengths = np.sqrt(np.outer(squares[: len(rows)], squares[len(rows) :]))
        return np.round(products / np.where(lengths > 0, lengths, 1), _DECIMALS)

    def word_cosines(self, text: str) -> Floats:
        """The cosine of each of the space's words with a text."""
        return unit_rows(self.word_vectors.astype(np.float64)) @ unit_rows(self.vector(text))

    def neighbors(self, word: str, n: int = 10) -> list[tuple[str, float]]:
        """The `n` other words nearest to a word or a phrase, each with its cosine, the nearest first."""
        if not self.vector(word).any():
            raise TutorError(self._why_absent(word))
        cosines = self.word_cosines(word)
        given = set(tokenize(word))
        nearest = np.argsort(-cosines, kind="stable")[: n + len(given)]
        return [(self.words[row], float(cosines[row])) for row in nearest if self.words[row] not in given][:n]

    def _why_absent(self, word: str) -> str:
        if not self.content_words(word):
            return f"{word!r} has no meaning in this space, which leaves out common words. Try a more specific word."
        guess = did_you_mean(word, (known for known in self.words if known != word.lower()))
        return f"This space does not know {word!r}.{guess or ' Build a space from text that uses it.'}"

    @cached_property
    def _rows(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def _average_word_length(self) -> float:
        """The singular vectors have unit length, so their rows' mean square is dimensions / words."""
        return math.sqrt(self.dimensions / len(self.words)) * float(self.weights.mean())

    @cached_property
    def _place_again(self) -> Callable[[str], _Place]:
        """Cached, because a matcher compares the same few texts in many pairings."""
        return lru_cache(maxsize=2048)(self._place)

    def _place(self, text: str) -> _Place:
        rows, amounts, unknown = [], [], {}
        for word, count in Counter(self.content_words(text)).items():
            amount = math.log1p(count) if self.weighting == "log-entropy" else count
            if word in self._rows:
                rows.append(self._rows[word])
                amounts.append(amount)
            else:
                unknown[word] = amount * self._average_word_length
        return (self.weights[rows] * amounts) @ self.word_vectors[rows], unknown


def check_dimensions(dimensions: int) -> None:
    if dimensions < 1:
        raise TutorError(
            f"A space cannot have {dimensions} dimensions. Choose 1 or more; {DEFAULT_DIMENSIONS} is usual."
        )


def unit_rows(vectors: Floats) -> Floats:
    """Vectors scaled to length 1, so that their products are cosines. Zero stays zero."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.where(lengths > 0, lengths, 1)


def _product(a: dict[str, float], b: dict[str, float]) -> float:
    return sum(amount * b[word] for word, amount in a.items() if word in b)
