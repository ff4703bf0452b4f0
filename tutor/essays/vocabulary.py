"""Which of an essay's words say something, and which of those belong to its topic."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from tutor.lsa.words import content_words

# Words for talking about an essay instead of its subject.
_FILLER_LIST = """
think thinks thought believe opinion personally honestly know knows knew known sure guess agree say saying tell talk
talking discuss discussed explain explained mention mentioned stated write writing wrote written read consider understand
learn learned learnt studied essay topic subject question answer point points reason reasons idea ideas fact
facts matter issue aspect aspects information detail details conclusion conclude summary summarize sum overall finally
lastly firstly secondly addition additionally important importance interesting significant great good nice best amazing
clear clearly obviously definitely truly extremely absolutely totally completely generally essentially literally
all more most only like kind sort way ways people person world today everyday time times going go want need hope thank
thanks please teacher class school grade see make makes different
"""
FILLER_WORDS = frozenset(_FILLER_LIST.split())
_STEM_LETTERS = 5
_TOPIC_SHARE = 0.85
_LENIENCY = 0.45  # a sentence needs this much of the usual share of topic words
_LEAST_SHARE = 0.2


def telling_words(text: str) -> list[str]:
    """The words that are neither stop words nor filler."""
    return [word for word in content_words(text) if word not in FILLER_WORDS]


def stem(word: str) -> str:
    """A word's first letters, which survive most endings and many misspellings."""
    return word.removesuffix("s")[:_STEM_LETTERS]


def stems(text: str) -> set[str]:
    return set(map(stem, telling_words(text)))


class Topic:
    """The commonest stems, which make up most of what the essays say, and all those of an authority on it."""

    def __init__(self, essays: Sequence[str], authority: str = "") -> None:
        counts = Counter(one for essay in essays for one in stems(essay))
        common = sorted(counts.values(), reverse=True)
        floor = common[np.searchsorted(np.cumsum(common), _TOPIC_SHARE * sum(common))] if common else 0
        self.stems = stems(authority) | {one for one, count in counts.items() if count >= floor}
        # The fewer the essays, the more of a new one's words they will lack.
        usual_share = sum(count for count in common if count >= max(floor, 2)) / max(sum(common), 1)
        self._needed = max(_LENIENCY * usual_share, _LEAST_SHARE)

    def includes(self, sentence: str) -> bool:
        """Whether enough of a sentence's words are the topic's. Filler counts against it."""
        words = set(content_words(sentence))
        topical = sum(stem(word) in self.stems for word in words - FILLER_WORDS)
        return topical > 0 and topical >= self._needed * len(words)
