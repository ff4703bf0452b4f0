"""How much a turn's words suggest a student at risk.

This is a linear model over words and pairs of words, fitted by `training/distress.py`. It is quick enough for a text of
any length, but misses what is said indirectly, so the tutor weighs it with a reader (`matching/reader/distress.py`).
"""

import json
import re
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from tutor.language.words.lexicon import stem
from tutor.language.words.shorthand import write_out

WEIGHTS = Path(__file__).with_name("distress_weights.json")
WINDOW_WORDS = 30  # a longer turn is weighed in overlapping windows, or the rest of it would hide a short cry for help


def windows(text: str) -> list[str]:
    """A short turn whole, and each of its sentences. A long one in windows."""
    words, step = text.split(), WINDOW_WORDS // 2
    runs = [" ".join(words[start : start + WINDOW_WORDS]) for start in range(0, max(1, len(words) - step), step)]
    sentences = [one for one in re.split(r"(?<=[.!?])\s+|\n", text) if 2 < len(one.split()) <= WINDOW_WORDS]
    return list(dict.fromkeys([*runs, *sentences]))


@lru_cache(maxsize=64)
def word_odds(text: str) -> float:
    """The log odds that an adult should see a short text."""
    weights = _weights()
    return sum(value * weights.get(name, 0) for name, value in features(text).items())


def features(text: str) -> dict[str, float]:
    plain = write_out(text.replace("’", "'")).lower().replace("'", "")
    words = [stem(word) for word in re.findall(r"[^\W_]{1,30}", plain)]
    names = dict.fromkeys([*words, *map(" ".join, pairwise(words))])
    return dict.fromkeys(names, max(1, len(names)) ** -0.25) | {"": 1}  # the feature that every text has


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_bytes()))
