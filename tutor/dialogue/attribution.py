"""A matcher judges each claim apart from the rest, so one remark can seem to state two. This weighs them together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.curriculum.schema import Claim, Misconception
from tutor.dialogue.confidence import BEYOND_DOUBT, BLAME, is_sure
from tutor.dialogue.words import keys
from tutor.matching.verdict import Label, Verdict

MISCONCEPTION_WORDS = 0.5  # the share of its own words that shows a misconception to be there
SPARE_WORDS = 2  # more unexplained words than this may be a paraphrase of another claim
TOO_CLOSE = 0.1  # a smaller lead in confidence over a misconception earns no praise
_SET_ASIDE = ("Another claim explains these words better.",)


@dataclass(frozen=True)
class Attribution:
    text: str
    propositions: int  # how many the text holds
    ask: str
    judged: Sequence[tuple[Claim, Verdict]]

    def verdicts(self) -> list[Verdict]:
        """The verdicts, with those set aside that other claims account for."""
        return [
            replace(verdict, label=Label.IRRELEVANT, score=0.0, confidence=0.5, conflicts=_SET_ASIDE)
            if self._is_spurious(claim, verdict)
            else verdict
            for claim, verdict in self.judged
        ]

    def _is_spurious(self, claim: Claim, verdict: Verdict) -> bool:
        if verdict.label is Label.CONTRADICTORY:
            stated = [other for other, one in self.judged if self._stands(other, one)]
            # A claim may take two clauses to say, so its words alone can show that nothing else was said.
            one_remark = replace(self, propositions=1)
            return self._accounts_for(stated, claim, SPARE_WORDS) or one_remark._accounts_for(stated, claim, 1)
        return verdict.label is Label.CORRECT and not self._stands(claim, verdict)

    def _stands(self, claim: Claim, verdict: Verdict) -> bool:
        """Whether the claim is stated, once its rivals have been considered."""
        if verdict.label is not Label.CORRECT or verdict.confidence >= BEYOND_DOUBT:
            return verdict.label is Label.CORRECT
        surer = [c for c, one in self.judged if one.label is Label.CORRECT and one.confidence > verdict.confidence]
        if isinstance(claim, Misconception):  # unlikely beside a surer claim, so its own words must be there
            return not surer or self._own_words(claim, surer) >= MISCONCEPTION_WORDS
        mistaken = self.propositions <= 1 and any(
            isinstance(other, Misconception) and is_sure(one, Label.CORRECT, verdict.confidence - TOO_CLOSE)
            for other, one in self.judged
        )
        garbled = [other for other, one in self.judged if is_sure(one, Label.CONTRADICTORY, BLAME)]
        return not (
            mistaken
            or any(self._accounts_for([other], claim, SPARE_WORDS) for other in surer)
            or any(self._accounts_for([other], claim, spare_words=1) for other in garbled)  # one word of it changed
        )

    def _accounts_for(self, others: list[Claim], claim: Claim, spare_words: int) -> bool:
        """Whether `others` use up the text's propositions and its words, and `claim` has no word of its own there."""
        return (
            len(others) >= max(self.propositions, 1)
            and len(keys(self.text) - self._words_of(others)) <= spare_words
            and self._own_words(claim, others) == 0
        )

    def _own_words(self, claim: Claim, others: list[Claim]) -> float:
        """The share of the words that set a claim apart from others that the text has, for its best wording."""
        owned = (keys(wording) - self._words_of(others) for wording in claim.target.wordings)
        return max(len(own & keys(self.text)) / max(len(own), 1) for own in owned)

    def _words_of(self, claims: list[Claim]) -> frozenset[str]:
        return keys(self.ask).union(*(keys(wording) for claim in claims for wording in claim.target.wordings))
