"""Text to a reader's input. Training and judging share this.

A reader sees `[CLS] question [SEP] [CLS] answer [SEP] claim [SEP]`, and gives its verdict at the second `[CLS]`.
No word of the question attends to what follows it, so a question is read once for all its answers. In the lower half
of the layers the answer does not attend to the claim either, so that half reads an answer once for all its claims.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tutor.text import one_line

CLS, SEP = 1, 2
QUESTION_TOKENS = 96  # a longer question keeps its end, where the request is
TEXT_TOKENS = 256  # time and memory grow as the square
REACH = 64  # tokens farther apart than this all count as equally far
_WORD_ENDS = re.compile(r"(?<=\S{40})\S+")  # a key held down makes one word of thousands of tokens


@dataclass(frozen=True)
class Tokens:
    ids: tuple[int, ...]
    positions: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.positions[-1] + 1


class Encoder:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._sentence = lru_cache(2048)(self._encode_sentence)  # a lesson's claims come again and again

    def question(self, text: str) -> Tokens:
        return _placed([CLS, *self._ids(text)[-QUESTION_TOKENS:], SEP], 0)

    def answer(self, text: str, question: Tokens) -> Tokens:
        """One position is left free before it, for the `[CLS]` that each claim brings."""
        return _placed(self._sentence(text), question.end + 1)

    def claim(self, text: str, answer: Tokens) -> Tokens:
        words = _placed(self._sentence(text), answer.end)
        return Tokens((CLS, *words.ids), (answer.positions[0] - 1, *words.positions))

    def _encode_sentence(self, text: str) -> tuple[int, ...]:
        """Every text ends in a full stop, since closing punctuation is no evidence of a right answer."""
        return (*self._ids(text.strip().rstrip(".!? ") + ".")[:TEXT_TOKENS], SEP)

    def _ids(self, text: str) -> list[int]:
        # Lower case also keeps a typed "[SEP]" from being read as the real one.
        plain = _WORD_ENDS.sub("", one_line(text.lower().replace("’", "'")))
        return list(self._tokenizer.encode(plain, add_special_tokens=False).ids)


def distances(queries: NDArray[Any], keys: NDArray[Any]) -> NDArray[Any]:
    """For tokens at these positions, the row of the distance tables that each query and key use."""
    return np.asarray((queries[..., None] - keys[..., None, :]).clip(-REACH, REACH) + REACH)


def _placed(ids: Sequence[int], start: int) -> Tokens:
    return Tokens(tuple(ids), tuple(range(start, start + len(ids))))
