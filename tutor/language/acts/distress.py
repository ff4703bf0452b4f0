"""How much a turn's words suggest a student at risk.

This is a linear model over words and pairs of words, fitted by `training/distress.py`. It is quick enough for a text of
any length, but misses what is said indirectly, so the tutor weighs it with a reader (`matching/reader/distress.py`).
"""

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path

from tutor.language.words.lexicon import stem
from tutor.language.words.shorthand import write_out

WEIGHTS = Path(__file__).with_name("distress_weights.json")
WINDOW_WORDS = 30  # a longer turn is weighed in overlapping windows, or the rest of it would hide a short cry for help
STRETCH_WORDS = range(2, 13)
OTHER_WORDS = 4  # with fewer around it, a stretch is weighed well enough as a part of its sentence
ENDING_WORDS = 7  # fewer after a stretch are likely to finish its thought: "I don't want to wake up at six"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


def windows(text: str) -> list[str]:
    """A short turn whole, and each of its sentences. A long one in windows."""
    words, step = text.split(), WINDOW_WORDS // 2
    runs = [" ".join(words[start : start + WINDOW_WORDS]) for start in range(0, max(1, len(words) - step), step)]
    sentences = [one for one in _SENTENCE_END.split(text) if 2 < len(one.split()) <= WINDOW_WORDS]
    return list(dict.fromkeys([*runs, *sentences]))


def worst_stretch(text: str) -> str:
    """The most worrying few words within a sentence; "" if every sentence is short.

    A student who leaves out full stops runs a cry for help together with an answer, which would hide it.
    """
    _, worst = max((one for sentence in _SENTENCE_END.split(text) for one in _stretches(sentence)), default=(0, []))
    return " ".join(worst)


def _stretches(sentence: str) -> Iterator[tuple[float, list[str]]]:
    """Each with a score that ranks them as `word_odds` would, from running totals."""
    words, weights = _words(sentence), _weights()
    stems = list(map(stem, words))
    singles = [0, *accumulate(weights.get(one, 0) for one in stems)]
    pairs = [0, *accumulate(weights.get(" ".join(pair), 0) for pair in pairwise(stems))]
    for length in STRETCH_WORDS[: max(0, len(words) - OTHER_WORDS - 1)]:
        for start, end in enumerate(range(length, len(words) + 1)):
            if 0 < len(words) - end < ENDING_WORDS:
                continue
            total = singles[end] - singles[start] + pairs[end - 1] - pairs[start]
            yield total * _scale(2 * length - 1), words[start:end]


@lru_cache(maxsize=64)
def word_odds(text: str) -> float:
    """The log odds that an adult should see a short text."""
    weights = _weights()
    return sum(value * weights.get(name, 0) for name, value in features(text).items())


def features(text: str) -> dict[str, float]:
    words = list(map(stem, _words(text)))
    names = dict.fromkeys([*words, *map(" ".join, pairwise(words))])
    return dict.fromkeys(names, _scale(len(names))) | {"": 1}  # the feature that every text has


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]{1,30}", write_out(text.replace("’", "'")).lower().replace("'", ""))


def _scale(count: int) -> float:
    """What each of so many features counts for."""
    return float(max(1, count) ** -0.25)


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_bytes()))
