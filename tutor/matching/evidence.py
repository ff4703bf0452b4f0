"""Everything that the calibrated matcher measures about one answer and one target."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.language.hedges import without_hedges
from tutor.language.pronouns import resolve_pronouns
from tutor.language.repairs import final_claim
from tutor.language.segmenter import segment
from tutor.language.spelling import Speller
from tutor.lsa.space import Space
from tutor.lsa.store import general_space
from tutor.matching.alignment import Alignment, align
from tutor.matching.conflicts import opposite_polarity, swapped_cause, swapped_roles
from tutor.matching.entailment import Entailment, Reading
from tutor.matching.excerpts import excerpts, without_question
from tutor.matching.forms import conflict, in_reference_terms
from tutor.matching.paper import similarities
from tutor.matching.plain_cases import same_claims
from tutor.matching.verdict import Label
from tutor.matching.weights import by_label

SURE_DENIAL = 0.8
SOME_OVERLAP, NEARLY_CLOSEST = 0.4, 0.25  # the model often misreads a far wording as denied
SILENT = (Label.IRRELEVANT, Label.NON_DOMAIN)


@dataclass(frozen=True)
class Evidence:
    answer: str  # the words that were judged
    reference: str
    reading: Reading
    signals: dict[str, float]
    matched: tuple[tuple[str, str], ...]
    conflicts: dict[str, str]  # by kind


@dataclass(frozen=True)
class _Pair:
    question: str
    answer: str
    reference: str
    reading: Reading

    @cached_property
    def chances(self) -> dict[Label, float]:
        return by_label(self.reading.logits.astype(float))

    @cached_property
    def alignment(self) -> Alignment:
        return align(self.question, self.answer, self.reference)

    @property
    def overlap(self) -> float:
        return self.alignment.recall + self.alignment.precision


class Examiner:
    """Gathers evidence. Safe to share between threads."""

    def __init__(self, space: Space, model: Entailment, course_text: Iterable[str] = ()) -> None:
        self._space = space
        self._model = model
        self._speller = Speller(course_text, general_space())

    def clean(self, question: str, answer: str, wordings: Iterable[str], context: Sequence[str] = ()) -> str:
        """What the student means: spelt properly, without a pasted question, hedges or what they took back."""
        text = self._speller.repair(without_question(answer, question), (question, *wordings))
        text = without_hedges(final_claim(text))
        return resolve_pronouns(text, question, tuple(context)) if context else text

    def examine(self, question: str, answer: str, targets: Sequence[Sequence[str]]) -> list[Evidence]:
        """For each target, the evidence on the wording and the part of the answer that decide it."""
        pairs = [
            [(_as_written_in(one, part), one) for one in wordings for part in excerpts(answer, one, self._space)]
            for wordings in targets
        ]
        readings = iter(self._model.read(question, [pair for group in pairs for pair in group]))
        return [self._deciding([_Pair(question, *pair, next(readings)) for pair in group]) for group in pairs]

    def _deciding(self, pairs: list[_Pair]) -> Evidence:
        """That on the pair likeliest to be correct, unless a pair that is as close in words is surely a denial."""
        best = max(pairs, key=lambda pair: pair.chances[Label.CORRECT])
        close = max(best.overlap, SOME_OVERLAP, max(pair.overlap for pair in pairs) - NEARLY_CLOSEST)
        rivals = [pair for pair in pairs if pair.reference == best.reference or pair.overlap >= close]
        worst = max(rivals, key=lambda pair: pair.chances[Label.CONTRADICTORY])
        denial = worst.chances[Label.CONTRADICTORY]
        if worst is not best and denial > SURE_DENIAL:
            evidence = self._measure(worst, denial=0)
            if evidence.conflicts or (worst.reference == best.reference and denial > best.chances[Label.CORRECT]):
                return evidence
        return self._measure(best, denial - best.chances[Label.CONTRADICTORY])

    def _measure(self, pair: _Pair, denial: float) -> Evidence:
        """`denial` is how much more the answer seems to deny another wording than this one."""
        question, answer, reference, alignment = pair.question, pair.answer, pair.reference, pair.alignment
        said, wanted = segment(answer, question), segment(reference, question)
        conflicts = {
            "polarity": opposite_polarity(said, wanted),
            "role": swapped_roles(said, wanted),
            "cause": swapped_cause(said, wanted),
            "quantity": conflict(question, answer, reference),
        }
        given_new = similarities("given-new", self._space, said, wanted).max(axis=0) if said and wanted else np.zeros(1)
        signals = {
            **_model_signals(pair),
            "denial": denial,
            "cosine": self._space.cosine(answer, reference),
            "given_new": float(given_new.mean()),
            "same_claims": float(same_claims(said, wanted)),
            "recall": alignment.recall,
            "precision": alignment.precision,
            **{kind: float(bool(found)) for kind, found in conflicts.items()},
        }
        found = {kind: text for kind, text in conflicts.items() if text}
        return Evidence(answer, reference, pair.reading, signals, alignment.pairs, found)


def _as_written_in(reference: str, answer: str) -> str:
    return in_reference_terms(answer, reference)


def _model_signals(pair: _Pair) -> dict[str, float]:
    """Log chances. The two ways of saying nothing of the reference are one signal, with each one's share of it."""
    silent = sum(pair.chances[label] for label in SILENT)
    chances = {f"model_{label}": pair.chances[label] for label in Label if label not in SILENT}
    chances |= {"model_silent": silent} | {f"share_{label}": pair.chances[label] / silent for label in SILENT}
    return {name: math.log(chance) for name, chance in chances.items()}
