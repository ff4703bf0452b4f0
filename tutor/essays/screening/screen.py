"""Setting aside what should earn nothing, before an essay is scored.

Any scorer that rewards saying more can be fooled by padding. So each sentence must be new, the student's own,
on the topic and in order; an essay that is largely made of other sentences is flagged for a person to read.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, islice, pairwise
from statistics import fmean

from tutor.essays.screening.topic import Topic, on_topic
from tutor.essays.screening.word_order import WordOrder, is_long_list
from tutor.essays.sentences import essay_sentences
from tutor.essays.vocabulary import prefixes
from tutor.language.words.tokens import tokenize
from tutor.text import punctuated

_COPIED_RUN = 12  # this many words in a row from a source were copied; fewer may be the obvious way to say it
_COPIED_SHARE = 0.7
_ECHO_RUN = 5  # an essay that is nearly all shorter runs was copied with small changes
_ECHO_SHARE = 0.9
_ECHO_WORDS = 30
_QUOTED_BY = 3  # a run that this many graded essays share comes from their source
_DISTINCT_PAIRS = 0.6
_DISORDER = 2.0  # odds of about 7 to 1


class Flag(StrEnum):
    EMPTY = "empty"
    OFF_TOPIC = "off-topic"
    COPIED = "copied"
    REPEATED = "repeated"
    WORD_SALAD = "word-salad"
    CONTRADICTS = "contradicts-expert"
    CALL_FOR_HELP = "call-for-help"


@dataclass(frozen=True)
class Screened:
    sentences: tuple[tuple[str, Flag | None], ...]  # each with the reason, if any, why it does not count
    flag: Flag | None
    straying: float = 0.0  # the evidence that some of it is off the topic

    @property
    def text(self) -> str:
        """The sentences that count."""
        return " ".join(punctuated(sentence) for sentence, fault in self.sentences if not fault)

    @property
    def own_sentences(self) -> list[str]:
        """Those that may show what the student believes."""
        return [sentence for sentence, fault in self.sentences if fault not in (Flag.COPIED, Flag.WORD_SALAD)]

    @property
    def copied_sentences(self) -> list[str]:
        """They earn nothing, but one word changed can make them false."""
        return [sentence for sentence, fault in self.sentences if fault is Flag.COPIED]


class Screen:
    """Knows the topic, from the graded essays and an authority's words, and the sources that could be copied."""

    def __init__(self, graded: Sequence[str], authority: str = "", sources: Sequence[str] = ()) -> None:
        self._topic = Topic(graded, authority)
        self._order = WordOrder([*graded, *sources])
        source_words = [word for text in sources for word in tokenize(text)]
        self._source_runs = set(_runs(source_words, _COPIED_RUN))
        shared = Counter(run for text in set(graded) for run in set(_runs(tokenize(text), _ECHO_RUN)))
        quoted = (run for run, count in shared.items() if count >= _QUOTED_BY)
        self._echo_runs = {*_runs(source_words, _ECHO_RUN), *quoted}

    def examine(self, essay: str) -> Screened:
        sentences = essay_sentences(essay)
        if not sentences:
            return Screened((), Flag.EMPTY)
        words = list(map(tokenize, sentences))
        all_words = list(chain(*words))
        relevance = self._topic.relevance(essay, sentences)
        faults = list(self._faults(sentences, words, on_topic(relevance)))
        if self._is_salad(sentences, faults):
            faults = [Flag.WORD_SALAD] * len(faults)
        lost = Counter(fault for fault, sentence in zip(faults, words, strict=True) if fault for _ in sentence)
        flag = _main_fault(lost, len(all_words)) or (Flag.COPIED if self._echoes(all_words) else None)
        return Screened(tuple(zip(sentences, faults, strict=True)), flag, -sum(min(one, 0) for one in relevance))

    def _is_salad(self, sentences: Sequence[str], faults: Sequence[Flag | None]) -> bool:
        """Whether the whole looks shuffled, and the sentences that passed one by one are not clearly prose."""
        disorder = list(map(self._order.disorder, sentences))
        passed = (one for one, fault in zip(disorder, faults, strict=True) if not fault)
        return sum(disorder) > _DISORDER and sum(passed) > -_DISORDER

    def _echoes(self, words: Sequence[str]) -> bool:
        return len(words) >= _ECHO_WORDS and fmean(_in_runs(words, self._echo_runs, _ECHO_RUN)) >= _ECHO_SHARE

    def _faults(
        self, sentences: Sequence[str], words: Sequence[list[str]], relevant: Sequence[bool]
    ) -> Iterator[Flag | None]:
        said: set[str] = set()
        # Look for copied runs across the whole essay, because a run may span several short sentences.
        copied_words = iter(_in_runs(list(chain(*words)), self._source_runs, _COPIED_RUN))
        for sentence, its_words, is_relevant in zip(sentences, words, relevant, strict=True):
            its_prefixes = prefixes(sentence)
            if fmean(islice(copied_words, len(its_words))) >= _COPIED_SHARE:
                yield Flag.COPIED
            elif (its_prefixes and its_prefixes <= said) or _loops(its_words):
                yield Flag.REPEATED
            elif is_relevant and (is_long_list(sentence) or self._order.disorder(sentence) > _DISORDER):
                yield Flag.WORD_SALAD
            else:
                said |= its_prefixes
                yield None if is_relevant else Flag.OFF_TOPIC


def _main_fault(lost: Counter[Flag], words: int) -> Flag | None:
    """The commonest fault, if enough words were lost. An honest essay may wander, so that takes more."""
    deliberate = lost.total() - lost[Flag.OFF_TOPIC]
    return lost.most_common(1)[0][0] if deliberate >= words / 2 or lost.total() >= words * 3 / 4 else None


def _loops(words: Sequence[str]) -> bool:
    return len(set(pairwise(words))) < _DISTINCT_PAIRS * (len(words) - 1)


def _runs(words: Sequence[str], length: int) -> Iterator[int]:
    """A hash of each run of this many words."""
    return map(hash, zip(*(words[start:] for start in range(length)), strict=False))


def _in_runs(words: Sequence[str], runs: set[int], length: int) -> list[bool]:
    """For each word, whether it lies in one of these runs."""
    inside = [False] * len(words)
    for start, run in enumerate(_runs(words, length)):
        if run in runs:
            inside[start : start + length] = [True] * length
    return inside
