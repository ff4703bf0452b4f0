"""Words' habits: how often each is a verb, takes an object or describes a noun.

`training/word_habits.py` counts them in well-edited text.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.language.words.lexicon import lemmas, stem

TABLE = Path(__file__).with_name("habits.json")
USUAL = {"object": 0.65, "modifier": 0.15}  # the shares of a word that was never seen


class _Habits(NamedTuple):
    shares: dict[str, dict[str, float]]
    compounds: frozenset[str]


def verb_share(word: str) -> float:
    """How often a word is a verb: high for "rises", low for "plants"."""
    return _habits().shares["verb"].get(word.lower(), usual_verb_share(word))


def usual_verb_share(word: str) -> float:
    """The dictionary leaves out a few nouns, so even a word that it has only as a verb may be one."""
    return 0.15 if len(lemmas(word)) > 1 else 0.9


def object_share(verb: str) -> float:
    """How often a verb has an object: high for "stores", low for "flows"."""
    return _share("object", stem(verb.lower()))


def modifier_share(noun: str) -> float:
    """How often a noun describes the next noun: high for "heart", low for "cause"."""
    return _share("modifier", noun.lower())


def is_compound(first: str, second: str) -> bool:
    """Whether two nouns are known to make one term, as in "sound waves"."""
    return f"{first.lower()} {stem(second.lower())}" in _habits().compounds


def _share(use: str, word: str) -> float:
    return _habits().shares[use].get(word, USUAL[use])


@cache
def _habits() -> _Habits:
    stored = json.loads(TABLE.read_bytes())
    return _Habits(stored["shares"], frozenset(stored["compounds"]))
