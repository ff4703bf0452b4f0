"""Whether the teacher's own answer, or their notes, bear out what a question expects."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from tutor.authoring.check.fault import Fault, is_surely
from tutor.authoring.claims.overlap import mentions, new_names, new_words, quotes
from tutor.curriculum.schema import Expectation, Question
from tutor.language.words.lexicon import stem
from tutor.lsa.corpus import split_sentences
from tutor.matching.alignment import stems
from tutor.matching.verdict import FormKind, Label, Matcher, Target
from tutor.text import one_line

PASSAGES_READ = 3  # for one claim
SHORT_SOURCE = 70  # words; a source this short is read whole
MOST_WORDS_UNFOUND = 0.34  # of a claim that the judge cannot place. The judge misses many paraphrases.
_QUOTED = 160  # characters
_NAMED_IN_SOURCE = (FormKind.NAME, FormKind.TERM, FormKind.SPELLING, FormKind.LIST, FormKind.SEQUENCE)


class Reading:
    """A text in which to look for the passages that bear on a claim."""

    def __init__(self, paragraphs: Iterable[str]) -> None:
        sentences = [split_sentences(paragraph) for paragraph in paragraphs]
        # Each sentence comes with the one before it, which may name what its "it" stands for.
        self.passages = [" ".join(group[max(at - 1, 0) : at + 1]) for group in sentences for at in range(len(group))]
        self._stems = [set(stems(passage)) for passage in self.passages]
        self._counts = Counter(word for own in self._stems for word in own)

    def __contains__(self, word: str) -> bool:
        return stem(word) in self._counts

    def nearest(self, claim: str, question: str) -> list[str]:
        """Those that share the most rare words with the claim. The question's words count for less."""
        shares = dict.fromkeys(stems(question), 0.3) | dict.fromkeys(stems(claim), 1.0)
        size = len(self.passages)
        worth = {word: share * math.log(1 + size / (1 + self._counts[word])) for word, share in shares.items()}
        scores = [math.fsum(worth[word] for word in own & worth.keys()) for own in self._stems]
        best = sorted(range(len(scores)), key=lambda at: (-scores[at], len(self.passages[at])))
        return [self.passages[at] for at in best[:PASSAGES_READ]]


def check_against_source(question: Question, matcher: Matcher, reading: Reading) -> Iterator[Fault]:
    """A question's own `source` decides if it has one, and the curriculum's reading otherwise."""
    source = one_line(question.source)
    name = "the teacher's answer" if source else "the reading"
    text, is_short = Reading([source]) if source else reading, 0 < len(source.split()) <= SHORT_SOURCE
    for number, expectation in enumerate(question.expectations):
        passages = [source] if is_short else text.nearest(expectation.text, question.ask)
        if passages and (found := _doubt(expectation, question, passages, text, matcher, name)):
            yield Fault(("expectations", number), *found)


def _doubt(
    expectation: Expectation, question: Question, passages: list[str], whole: Reading, matcher: Matcher, name: str
) -> tuple[str, str] | None:
    """The rule that the expectation breaks, and the message."""
    claim, form = expectation.text, expectation.form
    unsupported = "unsupported", f"Nothing in {name} says {claim!r} Keep to what it says, or add this to it."
    known = " ".join([question.ask, *passages])
    if form:  # a result is worked out, so a source need not state it
        parts = form.items or (claim,) if form.kind in _NAMED_IN_SOURCE else ()
        return unsupported if any(new_words(part, known) == new_words(part, "") != [] for part in parts) else None
    if any(quotes(passage, claim) for passage in passages):
        return None
    if any(name not in whole for name in new_names(claim, known)):  # the judge can take one name for another
        return unsupported
    verdicts = []
    for passage in passages:
        verdicts += matcher.judge(question.ask, passage, [Target((claim,))])
        if verdicts[-1].label is Label.CORRECT:
            break
    undenied = (
        one for one, verdict in zip(passages, verdicts, strict=False) if verdict.label is not Label.CONTRADICTORY
    )
    if verdicts[-1].label is Label.CORRECT or any(mentions(f"{question.ask} {one}", claim) for one in undenied):
        return None
    if is_surely(verdicts[0], Label.CONTRADICTORY):
        said = passages[0] if len(passages[0]) <= _QUOTED else f"{passages[0][:_QUOTED]}…"
        return "contradicted", f"{claim!r} goes against {name}, which says {said!r} Correct whichever is wrong."
    unfound, news = new_words(claim, known), new_words(claim, question.ask)
    is_foreign = len(unfound) > MOST_WORDS_UNFOUND * len(news) or any(word[0].isdigit() for word in unfound)
    return unsupported if is_foreign else None
