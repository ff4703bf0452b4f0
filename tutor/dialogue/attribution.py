"""Sharing a turn's propositions out among the claims.

A matcher judges the whole turn against each claim, apart from the rest. So one remark can seem to state two claims or
to contradict one that it never touches, and a claim can be lost among its neighbours.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.assessment.words import is_word_list, keys
from tutor.curriculum.schema import Claim, Misconception
from tutor.dialogue.confidence import BEYOND_DOUBT, BLAME, CONVINCING, LIKELY, is_sure
from tutor.language.proposition import Proposition
from tutor.matching.verdict import Label, Target, Verdict

TOUCHED_ON = 0.5  # the share of a claim's words which shows that the student is speaking of it
OWN_WORDS = 0.6  # the share of the words that set a claim apart which shows that it is there
WORDS_WEIGHT = 0.5  # of the first share, beside the matcher's confidence, in ranking the claims
PARAPHRASE_WORDS = 3  # this many unexplained words may be one more claim
TOO_CLOSE = 0.1  # a smaller lead in confidence over a misconception earns no praise


class Attribution:
    """Lasts one turn. The best supported claim is weighed first, and each later one must rest on what is left."""

    def __init__(
        self,
        ask: str,
        text: str,
        propositions: Sequence[Proposition],
        judged: Sequence[tuple[Claim, Verdict]],
        judge: Callable[[str, Target], Verdict],
    ) -> None:
        """`judge` gives the verdict on a part of the text."""
        self._ask, self._text, self._propositions, self._judged, self._judge = ask, text, propositions, judged, judge
        self._said = keys(text).union(*(keys(one.text) for one in propositions))
        self._taken: list[Claim] = []  # stated, or surely contradicted

    def verdicts(self) -> list[Verdict]:
        weighed: dict[int, Verdict] = {}
        for place, (claim, verdict) in sorted(enumerate(self._judged), key=lambda one: -self._support(*one[1])):
            weighed[place] = (self._found if verdict.label is Label.CORRECT else self._not_found)(claim, verdict)
            if _is_decisive(weighed[place]):
                self._taken.append(claim)
        return [weighed[place] for place in sorted(weighed)]

    def _support(self, claim: Claim, verdict: Verdict) -> float:
        return verdict.confidence + WORDS_WEIGHT * self._share(claim) if _is_decisive(verdict) else 0

    def _found(self, claim: Claim, verdict: Verdict) -> Verdict:
        if verdict.confidence >= BEYOND_DOUBT:
            return verdict
        if verdict.confidence < CONVINCING and is_word_list(self._text, self._ask):
            return _set_aside(verdict, "A list of key words makes no claim.")
        if self._may_be_a_mistake(claim, verdict) or (self._taken and not self._adds(claim, verdict)):
            return _set_aside(verdict)
        lacks_its_words = isinstance(claim, Misconception) and not self._share(claim, keys(self._ask))
        return replace(verdict, confidence=LIKELY) if lacks_its_words else verdict

    def _may_be_a_mistake(self, claim: Claim, verdict: Verdict) -> bool:
        """Whether a lone remark that seems to state an expectation is as likely to state a misconception."""
        if len(self._propositions) > 1 or isinstance(claim, Misconception):
            return False
        given = keys(self._ask)
        return any(
            isinstance(other, Misconception)
            and is_sure(one, Label.CORRECT, verdict.confidence - TOO_CLOSE)
            and (self._share(other, given) or not self._share(claim, given))
            for other, one in self._judged
        )

    def _adds(self, claim: Claim, verdict: Verdict) -> bool:
        """Whether a claim is there beside those already taken: in its own words, or in others that they leave over."""
        explained = self._explained()
        own_words = self._share(claim, explained)
        if own_words >= OWN_WORDS or (isinstance(claim, Misconception) and not own_words):
            return bool(own_words)
        spare = self._said - explained
        rest = self._left_for(claim, spare)
        if verdict.confidence >= CONVINCING:
            return bool(rest) or (len(spare) >= PARAPHRASE_WORDS and not isinstance(claim, Misconception))
        return bool(rest) and self._judge(rest, claim.target).score >= LIKELY

    def _not_found(self, claim: Claim, verdict: Verdict) -> Verdict:
        if self._taken and not isinstance(claim, Misconception):
            if rest := self._left_for(claim, _words(claim) - self._explained()):
                verdict = self._judge(rest, claim.target)
            elif verdict.label is Label.CONTRADICTORY:
                return _set_aside(verdict)
        if verdict.label is Label.CONTRADICTORY and self._share(claim) < TOUCHED_ON:
            return _set_aside(verdict, "The turn is about something else.")
        return verdict

    def _left_for(self, claim: Claim, words: frozenset[str]) -> str:
        """The propositions with one of `words` that remain once each claim already taken has had its nearest."""
        free = list(self._propositions)
        for other in self._taken[: len(free)]:
            free.remove(max(free, key=lambda one: _overlap(one, other) - _overlap(one, claim)))
        return " ".join(one.text for one in free if words & keys(one.text))

    def _explained(self) -> frozenset[str]:
        return keys(self._ask).union(*map(_words, self._taken))

    def _share(self, claim: Claim, besides: frozenset[str] = frozenset()) -> float:
        """The share of a claim's words that the turn has, for its nearest wording."""
        wordings = (keys(wording) - besides for wording in claim.target.wordings)
        return max(len(words & self._said) / max(len(words), 1) for words in wordings)


def _is_decisive(verdict: Verdict) -> bool:
    return verdict.label is Label.CORRECT or is_sure(verdict, Label.CONTRADICTORY, BLAME)


def _words(claim: Claim) -> frozenset[str]:
    return keys(" ".join(claim.target.wordings))


def _overlap(proposition: Proposition, claim: Claim) -> int:
    return len(keys(proposition.text) & _words(claim))


def _set_aside(verdict: Verdict, why: str = "Another claim explains these words better.") -> Verdict:
    return replace(verdict, label=Label.IRRELEVANT, score=0.0, confidence=LIKELY, conflicts=(why,))
