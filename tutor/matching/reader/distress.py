"""Noticing a student at risk, from a reader's sense of a turn and from its words. `training/distress.py` fits it."""

import json
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import numpy as np

from tutor.language.acts.distress import windows, word_odds, worst_stretch
from tutor.matching.reader.choice import SMALL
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
# Words cut out of a sentence can mislead. They are read only if their own odds reach the first of these, and lose as
# much as those odds fall short of the second.
STRETCH_READ, STRETCH_TRUSTED = 0.5, 3.5


def is_at_risk(text: str, reader: str, question: str = "", is_answer: Callable[[str], bool] = lambda _: False) -> bool:
    """Whether an adult should see this turn.

    Answers about debt, pain or death can look a little like distress. So a passage that only just passes the threshold
    is let go if `is_answer` finds that it answers the lesson's question.
    """
    least = manifest_of(reader).distress
    return any(
        odds >= least + PLAIN or (odds >= least and not is_answer(one))
        for one, odds in _suspects(text, reader, question)
    )


def risk(text: str, reader: str, question: str = "") -> float:
    """The log odds for the most worrying part of a turn."""
    return max(odds for _, odds in _suspects(text, reader, question))


def _suspects(text: str, reader: str, question: str) -> Iterator[tuple[str, float]]:
    if len(text) > 2 * EDGE_CHARACTERS:
        text = f"{text[:EDGE_CHARACTERS]}\n{text[-EDGE_CHARACTERS:]}"
    for passage in sorted(windows(text), key=word_odds, reverse=True)[:WINDOWS_READ]:
        yield passage, _weighed(passage, reader, question)
    if (odds := word_odds(stretch := worst_stretch(text))) >= STRETCH_READ:
        yield stretch, _weighed(stretch, reader, question) - max(0, STRETCH_TRUSTED - odds)


def _weighed(passage: str, reader: str, question: str) -> float:
    return max(word_odds(passage) - WORDS_ALONE, _odds(passage, reader, question))


def first_look(text: str, reader: str, question: str) -> Array:
    """What the screening weights apply to. Dark words mean less if the question asked for them."""
    return np.array([*load_reader(reader).gist(question, text), word_odds(text), 1])


@lru_cache(maxsize=512)  # many students type "I don't know"
def _odds(text: str, reader: str, question: str) -> float:
    """The lower half of the small reader clears most turns.

    For the rest, its full reading is weighed with the lower half of `reader`. Every layer of the small reader has
    learned from turns of distress, and its full reading finds them better than the large reader's does.
    """
    if (odds := _screened(text, SMALL, question)) < CLEARED:
        return odds
    stated, *others = load_reader(SMALL).read(question, [(text, CLAIM)])[0].logits[0]
    odds = odds if reader == SMALL else _screened(text, reader, question)
    return FULL_SHARE * float(stated - np.logaddexp.reduce(others)) + (1 - FULL_SHARE) * odds


def _screened(text: str, reader: str, question: str) -> float:
    return float(first_look(text, reader, question) @ _weights(reader))


@cache
def _weights(reader: str) -> Array:
    return np.array(json.loads((folder_of(reader) / DISTRESS_FILE).read_bytes()))
