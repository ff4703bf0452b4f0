"""What the dialogue adds to the papers' matchers, which know only how alike two texts are."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.assessment.rules import NEAR
from tutor.assessment.words import keys, same_words
from tutor.language.syntax.segmenter import segment
from tutor.lsa.corpus import split_sentences
from tutor.matching.paper import PaperMatcher, similarities
from tutor.matching.verdict import Label, Target, Verdict

MOST_CONFIDENCE = 0.75  # in anything but the same words


class Referee:
    """A matcher in which each of the student's claims counts for its nearest target only, and only if the two agree
    in polarity. Without it, one sentence would cover its siblings, and a misconception that shares their words."""

    def __init__(self, matcher: PaperMatcher) -> None:
        self.name = matcher.name
        self._matcher = matcher

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        quoted, rest = _quotations(answer, targets)
        verdicts = self._matcher.judge(question, rest, targets, context)
        agreeing = self._nearest(question, rest, targets, context)
        return [quoted.get(place) or _ruled(verdict, agreeing.get(place)) for place, verdict in enumerate(verdicts)]

    def _nearest(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str]
    ) -> dict[int, bool]:
        """For each target that is nearest to some claim of the student's, whether such a claim agrees in polarity.

        A lone word has a high cosine with many things, and claims none of them.
        """
        said = [claim for claim in segment(answer, question, tuple(context)) if len(keys(claim.text)) > 1]
        wanted = [
            (place, proposition)
            for place, target in enumerate(targets)
            for wording in target.wordings
            for proposition in segment(wording, question)
        ]
        if not said or not wanted:
            return {}
        pairs = self._matcher.space, said, [proposition for _, proposition in wanted]
        figures = similarities(self.name, *pairs) + similarities("whole-sentence", *pairs)
        agreeing: dict[int, bool] = {}
        for claim, column in zip(said, figures.argmax(axis=1), strict=True):
            place, proposition = wanted[column]
            agreeing[place] = agreeing.get(place, False) or claim.negated == proposition.negated
        return agreeing


def _quotations(answer: str, targets: Sequence[Target]) -> tuple[dict[int, Verdict], str]:
    """The verdicts for targets that are typed word for word, and the rest of the answer."""
    quoted: dict[int, Verdict] = {}
    rest = split_sentences(answer)
    typed = [answer, *rest]
    for place, target in enumerate(targets):
        for wording in target.wordings:
            if text := next((one for one in typed if same_words(one, wording)), None):
                quoted[place] = Verdict(Label.CORRECT, 1.0, 1.0, wording, ((text, wording),))
                rest = [] if text == answer else [one for one in rest if one != text]
    return quoted, " ".join(rest)


def _ruled(verdict: Verdict, agrees: bool | None) -> Verdict:
    verdict = replace(verdict, confidence=min(verdict.confidence, MOST_CONFIDENCE))
    if verdict.label not in (Label.CORRECT, Label.PARTIAL) or agrees:
        return verdict
    if agrees is None:
        return replace(verdict, label=Label.IRRELEVANT, score=0.0, conflicts=("No claim in it is nearest to this.",))
    # A cosine is never enough to call a student wrong.
    return replace(
        verdict, label=Label.CONTRADICTORY, score=0.0, confidence=NEAR, conflicts=("One of the two is negated.",)
    )
