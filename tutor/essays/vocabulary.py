"""Which of an essay's words say something, and which of those belong to its topic."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import groupby

import numpy as np

from tutor.lsa.store import general_space
from tutor.lsa.words import content_words

# Words for talking about an essay instead of its subject. None is a term of science, as "matter" and "time" are.
_FILLER_LIST = """
think thinks thought believe opinion personally honestly know knows knew known sure guess agree say saying tell talk
talking discuss discussed explain explained mention mentioned stated write writing wrote written consider understand
learn learned learnt studied essay topic subject question answer point points reason reasons idea ideas fact facts
issue aspect aspects detail details conclusion conclude summary summarize overall finally lastly firstly secondly
addition additionally important importance interesting significant great good nice best amazing clear clearly
obviously definitely truly extremely absolutely totally completely generally essentially literally all more most only
like kind sort way ways people person world today everyday want hope thank thanks please teacher school grade see show
shows showed shown example examples mean means said look looks looked looking noting worth views matters
"""
FILLER_WORDS = frozenset(_FILLER_LIST.split())
_STEM_LETTERS = 5
_TOPIC_SHARE = 0.85
_LENIENCY = 0.45  # a sentence needs this much of the usual share of topic words
_LEAST_SHARE = 0.2
_KEY_RATE = 0.2  # a key word is in this share of the essays,
_KEYNESS = 6  # or in this many times its share of textbook paragraphs
_KEY_WORDS = 3  # this many more key words than filler words put a sentence beyond doubt,
_KEY_SHARE = 0.3  # if they are this share of its words
_STRAYING_SHARE = 1 / 3


def telling_words(text: str) -> list[str]:
    """The words that are neither stop words nor filler."""
    return [word for word in content_words(text) if word not in FILLER_WORDS]


def stem(word: str) -> str:
    """A word's first letters, which survive most endings and many misspellings."""
    return word.removesuffix("s")[:_STEM_LETTERS]


def stems(text: str) -> set[str]:
    return set(map(stem, telling_words(text)))


class _Relevance(IntEnum):
    OFF = 0
    DOUBTFUL = 1
    SURE = 2


class Topic:
    """The commonest stems, which make up most of what the essays say, and all those of an authority on it."""

    def __init__(self, essays: Sequence[str], authority: str = "") -> None:
        counts = Counter(one for essay in essays for one in stems(essay))
        common = sorted(counts.values(), reverse=True)
        floor = common[np.searchsorted(np.cumsum(common), _TOPIC_SHARE * sum(common))] if common else 0
        self._rates = {one: count / len(essays) for one, count in counts.items() if count >= floor}
        self._rates |= dict.fromkeys(stems(authority), _KEY_RATE)
        # The fewer the essays, the more of a new one's words they will lack.
        usual_share = sum(count for count in common if count >= max(floor, 2)) / max(sum(common), 1)
        self._needed = max(_LENIENCY * usual_share, _LEAST_SHARE)

    def includes(self, sentences: Sequence[str]) -> list[bool]:
        """Whether each sentence is on the topic. A doubtful one is, unless it is in a stretch that strays from it."""
        found = []
        for _, stretch in groupby(map(self._relevance, sentences), key=lambda one: one is _Relevance.SURE):
            levels = list(stretch)
            strays = levels.count(_Relevance.OFF) > _STRAYING_SHARE * len(levels)
            found += [one is not _Relevance.OFF and not strays for one in levels]
        return found

    def _relevance(self, sentence: str) -> _Relevance:
        words = set(content_words(sentence))
        topical = [word for word in words - FILLER_WORDS if stem(word) in self._rates]
        key = sum(map(self._is_key, topical))
        filler = len(words & FILLER_WORDS)
        if key - filler >= _KEY_WORDS and key >= _KEY_SHARE * len(words):
            return _Relevance.SURE
        has_substance = key > filler and len(topical) >= self._needed * len(words)
        return _Relevance.DOUBTFUL if has_substance else _Relevance.OFF

    def _is_key(self, word: str) -> bool:
        return self._rates[stem(word)] >= min(_KEYNESS * general_space().commonness(word), _KEY_RATE)
