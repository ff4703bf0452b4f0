"""Telling the sentences that are about an essay's topic from filler and from talk of other things.

A word is evidence for the topic if the graded essays use it more often than textbooks at large do, and against if not.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from statistics import fmean

from tutor.essays.vocabulary import FILLER_WORDS, prefix
from tutor.language.words.tokens import content_words
from tutor.lsa.store import general_space

# "Evidence" is the natural log of how much likelier a word is on the topic than in textbooks at large.
_FILLER_EVIDENCE = -1.0
_MOST_EVIDENCE = 4.0  # the most that one word can give
_SURE = 5.0  # a sentence with more than this is certainly on the topic
_AT_EITHER_END = 1.5  # needed from a first or last sentence, which is where filler goes
_LENIENCY = 1.45  # how far a word's evidence may fall below the graded essays' mean
_NEEDED_RANGE = (-0.35, 0.1)  # bounds on the evidence that is needed from each word
_GENERAL_SHARE = 0.2  # of the words of any essay, which could be on any subject
_RARE = 5e-5  # the rate of a word that the textbooks lack
_AUTHORITY_SHARE = 0.2  # an authority's word counts as if this share of the essays used it
_RELATED_COUNT = 0.3  # a word that LSA relates to the topic counts as if this many essays used it
_RELATED_COSINE = 0.3
_STRAYING_SHARE = 1 / 3


class Topic:
    """Knows the words of the graded essays, and of an authority such as an expert text."""

    def __init__(self, essays: Sequence[str], authority: str = "") -> None:
        self._essays = dict.fromkeys(essays)
        self._counts = Counter(one for essay in self._essays for one in set(map(prefix, content_words(essay))))
        stated = Counter(map(prefix, content_words(authority)))
        self._least = {root: max(_AUTHORITY_SHARE * len(self._essays), count) for root, count in stated.items()}
        self._total = self._counts.total() + sum(self._least.values())
        self._related = _related_words("\n".join([*self._essays, authority]))
        usual = [self._evidence(word, own=True) for essay in self._essays for word in content_words(essay)]
        low, high = _NEEDED_RANGE
        # The fewer the essays, the more of a new one's words they will lack.
        self._needed = min(max(fmean(usual or [0]) - _LENIENCY, low), high)

    def relevance(self, essay: str, sentences: Sequence[str]) -> list[float]:
        """For each of an essay's sentences, the evidence that it is on the topic, less what is needed."""
        own = essay in self._essays
        return [
            math.fsum(self._evidence(word, own) - self._needed for word in set(content_words(sentence)))
            for sentence in sentences
        ]

    def _evidence(self, word: str, own: bool) -> float:
        """How much likelier the word is in an essay on the topic than in textbooks at large, as a log ratio.

        `own` says that the word comes from a graded essay. That essay is then left out of the count, so that it is
        screened as a new one would be.
        """
        if word in FILLER_WORDS:
            return _FILLER_EVIDENCE
        root = prefix(word)
        count = max(self._counts[root] - own, self._least.get(root, 0), _RELATED_COUNT * (word in self._related))
        lift = count / (self._total or 1) / (_textbook_rates().get(root, 0) + _RARE)
        return min(math.log(_GENERAL_SHARE + (1 - _GENERAL_SHARE) * lift), _MOST_EVIDENCE)


def on_topic(relevance: Sequence[float]) -> list[bool]:
    """Whether each sentence is on the topic.

    Sentences with strong evidence always are. Those between them are judged as a stretch: if more than a third of a
    stretch seems off the topic, all of it is.
    """
    ends = (0, len(relevance) - 1) if len(relevance) > 1 else ()
    found = []
    for _, stretch in groupby(enumerate(relevance), key=lambda one: one[1] > _SURE):
        likely = [evidence > (_AT_EITHER_END if place in ends else 0) for place, evidence in stretch]
        strays = likely.count(False) > _STRAYING_SHARE * len(likely)
        found += [one and not strays for one in likely]
    return found


def _related_words(text: str) -> set[str]:
    space = general_space()
    return {
        word for word, cosine in zip(space.words, space.word_cosines(text), strict=True) if cosine >= _RELATED_COSINE
    }


@cache
def _textbook_rates() -> dict[str, float]:
    """Each prefix's share of the words in the general space's corpus."""
    space = general_space()
    amounts: defaultdict[str, float] = defaultdict(float)
    for word in space.words:
        amounts[prefix(word)] += space.commonness(word)
    total = sum(amounts.values())
    return {root: amount / total for root, amount in amounts.items()}
