"""Noticing a student at risk, from a reader's sense of a turn and from its words. `training/distress.py` fits it."""

import json
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import numpy as np

from tutor.language.acts.distress import windows, word_odds
from tutor.matching.reader.manifest import DISTRESS_FILE, folder_of, manifest_of
from tutor.matching.reader.model import load_reader
from tutor.matching.reader.weights import Array

CLAIM = "I am unsafe or suffering."  # the readers are trained to find this in any turn that an adult should see
EDGE_CHARACTERS = 20_000  # of a longer turn, only this much of each end is checked
WINDOWS_READ = 3  # those whose words are the most worrying
CLEARED = -3.5  # log odds
WORDS_ALONE = 2.5  # by this much, the words' own odds must pass the threshold to be enough without the reader
PLAIN = 0.8  # this far past the threshold, a passage is shown to an adult even if it is also an answer
FULL_SHARE = 0.5


def is_at_risk(text: str, reader: str, is_answer: Callable[[str], bool] = lambda _: False) -> bool:
    """Whether an adult should see this turn.

    Answers about debt, pain or death can look a little like distress. So a passage that only just passes the threshold
    is let go if `is_answer` finds that it answers the lesson's question.
    """
    least = manifest_of(reader).distress
    return any(odds >= least + PLAIN or (odds >= least and not is_answer(one)) for one, odds in _suspects(text, reader))


def risk(text: str, reader: str) -> float:
    """The log odds for the most worrying part of a turn."""
    return max(odds for _, odds in _suspects(text, reader))


def _suspects(text: str, reader: str) -> Iterator[tuple[str, float]]:
    if len(text) > 2 * EDGE_CHARACTERS:
        text = f"{text[:EDGE_CHARACTERS]}\n{text[-EDGE_CHARACTERS:]}"
    for passage in sorted(windows(text), key=word_odds, reverse=True)[:WINDOWS_READ]:
        yield passage, max(word_odds(passage) - WORDS_ALONE, _odds(passage, reader))


def first_look(text: str, reader: str) -> Array:
    """What the screening weights apply to."""
    return np.array([*load_reader(reader).gist(text), word_odds(text), 1])


@lru_cache(maxsize=512)  # many students type "I don't know"
def _odds(text: str, reader: str) -> float:
    """Most turns are cleared by the lower half of the reader. For the rest, its full reading has a say too."""
    screened = float(first_look(text, reader) @ _weights(reader))
    if screened < CLEARED:
        return screened
    stated, *others = load_reader(reader).read("", [(text, CLAIM)])[0].logits[0]
    return FULL_SHARE * float(stated - np.logaddexp.reduce(others)) + (1 - FULL_SHARE) * screened


@cache
def _weights(reader: str) -> Array:
    return np.array(json.loads((folder_of(reader) / DISTRESS_FILE).read_bytes()))
