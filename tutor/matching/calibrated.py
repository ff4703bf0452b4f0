"""The default matcher: learned weights over LSA cosines, word alignment, conflicts and an entailment model."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path

from tutor.lsa.space import Floats, Space
from tutor.lsa.words import tokenize
from tutor.matching.alignment import align
from tutor.matching.entailment import SHIPPED, load_model
from tutor.matching.evidence import Evidence, Examiner
from tutor.matching.examples import Lessons, teachers_verdict
from tutor.matching.excerpts import new_part
from tutor.matching.forms import as_typed, settle
from tutor.matching.opposites import rival_term
from tutor.matching.plain_cases import fills_the_gap, is_foreign, is_keyword_list, only_names_both
from tutor.matching.verdict import CREDIT, Label, Target, Verdict
from tutor.matching.weights import Weights, by_label

PRAISE_THRESHOLD = 0.45
SUSPECT = 0.25  # with this chance of being contradictory, an answer is not praised
BLAME_THRESHOLD = 0.45
LEAST_CREDIT = 0.15
RESTATED = 0.9  # the least chance of being correct, for the reference's own propositions in another order
LOW_RECALL = 0.2  # the answer has next to none of the reference's own words,
UNSUPPORTED_MARGIN = 0.2  # so the model alone vouches for it, and must be this much surer
STRAY_WORDS, STRAY_COSINE = 4, 0.1  # a whole remark that LSA finds unrelated too
STRAY_MARGIN = 0.35
PERHAPS_PARTIAL = 0.25


class CalibratedMatcher:
    name = "calibrated"

    def __init__(
        self, space: Space, threshold: float | None = None, course_text: Iterable[str] = (), model: Path = SHIPPED
    ) -> None:
        """`threshold` is the chance of being correct that an answer needs to be called so."""
        self.threshold = PRAISE_THRESHOLD if threshold is None else threshold
        self._space = space
        self._examiner = Examiner(space, load_model(model), course_text)
        self._weights = Weights.load(model)
        self._lessons = lru_cache(maxsize=256)(self._study)

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        computed = settle(question, answer, targets, partial(self.judge, question))
        settled = [
            teachers_verdict(answer, target) or verdict or _settled(question, answer, target)
            for target, verdict in zip(targets, computed, strict=True)
        ]
        unsettled = [target for target, verdict in zip(targets, settled, strict=True) if verdict is None]
        weighed = iter(self._weigh(question, answer, unsettled, context) if unsettled else ())
        return [verdict or next(weighed) for verdict in settled]

    def _weigh(self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str]) -> list[Verdict]:
        wordings = [target.wordings for target in targets]
        text = self._examiner.clean(question, answer, (one for group in wordings for one in group), context)
        if not tokenize(text):
            return [_no_attempt("Nothing is said but the question.") for _ in targets]
        found = self._examiner.examine(question, text, wordings)
        return [self._verdict(question, target, evidence) for target, evidence in zip(targets, found, strict=True)]

    def _verdict(self, question: str, target: Target, evidence: Evidence) -> Verdict:
        if not evidence.matched and not target.examples and is_foreign(evidence.answer):
            return _no_attempt("Most of the words are not English.")
        if is_keyword_list(question, evidence.answer, evidence.reference):
            return _no_attempt("A list of key words makes no claim.")
        if only_names_both(question, evidence.answer, evidence.reference):
            return _no_attempt("It repeats the question, and does not say what causes what.")
        logits = self._logits(question, evidence)
        if target.examples:
            logits = logits + self._lessons(question, target).correction(evidence)
        rival = rival_term(evidence.answer, target.wordings)
        chances = by_label(logits)
        if rival or "quantity" in evidence.conflicts:
            chances = _vetoed(chances)
        elif evidence.signals["same_claims"] and not target.examples:
            chances = {one: RESTATED * (one == Label.CORRECT) + (1 - RESTATED) * chances[one] for one in Label}
        label = decide(chances, self.threshold + self._margin(question, target, evidence))
        conflicts = () if label == Label.CORRECT else tuple(filter(None, (rival, *evidence.conflicts.values())))
        if label == Label.CONTRADICTORY and not conflicts:
            conflicts = (f'The entailment model reads the answer as against "{evidence.reference}"',)
        return Verdict(
            label,
            score=_credit(label, chances),
            confidence=round(chances[label], 4),
            reference=evidence.reference,
            matched=evidence.matched,
            conflicts=conflicts,
            signals={name: round(value, 4) for name, value in evidence.signals.items()},
        )

    def _margin(self, question: str, target: Target, evidence: Evidence) -> float:
        """How much surer praise must be, the less there is to support the model."""
        may_be_stray = not (evidence.matched or target.examples) and len(tokenize(evidence.answer)) >= STRAY_WORDS
        if may_be_stray and self._space.cosine(evidence.answer, " ".join([question, *target.wordings])) < STRAY_COSINE:
            return STRAY_MARGIN
        return UNSUPPORTED_MARGIN * (evidence.signals["recall"] < LOW_RECALL)

    def _logits(self, question: str, evidence: Evidence) -> Floats:
        """What seems missing may be only what the question gave, so the reference's new part gets half the say."""
        logits = self._weights.logits(evidence.signals)
        if by_label(logits)[Label.PARTIAL] < PERHAPS_PARTIAL or not (news := new_part(evidence.reference, question)):
            return logits
        [second] = self._examiner.examine(question, evidence.answer, [[news]])
        return (logits + self._weights.logits(second.signals)) / 2

    def _study(self, question: str, target: Target) -> Lessons:
        texts = (self._examiner.clean(question, example.text, target.wordings) for example in target.examples)
        found = [self._examiner.examine(question, text, [target.wordings])[0] for text in texts]
        logits = [self._logits(question, evidence) for evidence in found]
        return Lessons(found, logits, [example.label for example in target.examples])


def decide(chances: Mapping[Label, float], threshold: float = PRAISE_THRESHOLD) -> Label:
    """Praise and blame each need to be likely in themselves; otherwise the likeliest of the milder labels."""
    if chances[Label.CORRECT] > 0 and chances[Label.CORRECT] >= threshold and chances[Label.CONTRADICTORY] < SUSPECT:
        return Label.CORRECT
    if chances[Label.CONTRADICTORY] >= BLAME_THRESHOLD:
        return Label.CONTRADICTORY
    milder = {label: chances[label] for label in (Label.PARTIAL, Label.IRRELEVANT, Label.NON_DOMAIN)}
    milder[Label.PARTIAL] += chances[Label.CORRECT]
    return max(milder, key=milder.__getitem__)


def _vetoed(chances: dict[Label, float]) -> dict[Label, float]:
    """Never praised; blamed with confidence only if the other signals agree."""
    half = chances[Label.CORRECT] / 2
    return chances | {Label.CORRECT: 0.0} | {one: chances[one] + half for one in (Label.CONTRADICTORY, Label.PARTIAL)}


def _credit(label: Label, chances: Mapping[Label, float]) -> float:
    """The credit to be expected, and none where any at all is unlikely."""
    expected = sum(CREDIT[one] * chance for one, chance in chances.items())
    return round(expected, 4) if CREDIT[label] or expected >= LEAST_CREDIT else 0.0


def _settled(question: str, answer: str, target: Target) -> Verdict | None:
    """The verdict on an answer that is the target's own words, or that has none."""
    typed = as_typed(answer)
    if wording := next((one for one in target.wordings if as_typed(one) == typed), None):
        return Verdict(Label.CORRECT, 1.0, 1.0, wording, ((wording, wording),), signals={"cosine": 1.0})
    if wording := next((one for one in target.wordings if fills_the_gap(question, answer, one)), None):
        return Verdict(Label.CORRECT, 1.0, 1.0, wording, align(question, answer, wording).pairs)
    return None if tokenize(answer) else _no_attempt("There are no words.")


def _no_attempt(why: str) -> Verdict:
    return Verdict(Label.NON_DOMAIN, 0.0, 1.0, conflicts=(why,))
