"""Choosing what the reader reads of an answer and a target, and which reading decides."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from scipy.special import softmax

from tutor.language.repairs import final_claim
from tutor.language.spelling import Speller
from tutor.language.syntax.pronouns import resolve_pronouns
from tutor.language.words.hedges import without_hedges
from tutor.lsa.space import Floats, Space
from tutor.lsa.store import general_space
from tutor.matching.alignment import align
from tutor.matching.excerpts import excerpts, without_question
from tutor.matching.forms import in_reference_terms
from tutor.matching.reader.model import Reader
from tutor.matching.verdict import Label, Target

WORDINGS_READ = 4  # of a target that has more, those nearest to the answer in words
PLAIN = 0.85  # if a claim's nearest wording is stated, or not touched, with this chance, its others are not read


@dataclass(frozen=True)
class Evidence:
    answer: str  # the words that were read
    reference: str
    logits: Floats  # one for each `Label`
    summary: Floats  # the reader's last hidden state

    @cached_property
    def chances(self) -> dict[Label, float]:
        return by_label(self.logits)


def by_label(logits: Floats) -> dict[Label, float]:
    return dict(zip(Label, softmax(logits).tolist(), strict=True))


class Examiner:
    """Gathers evidence. Safe to share between threads."""

    def __init__(self, space: Space, reader: Reader, course_text: Iterable[str] = ()) -> None:
        self._space = space
        self._reader = reader
        self._speller = Speller(course_text, general_space())

    def clean(self, question: str, answer: str, wordings: Iterable[str], context: Sequence[str] = ()) -> str:
        """What the student means: spelt properly, without a pasted question, hedges or what they took back."""
        text = self._speller.repair(without_question(answer, question), (question, *wordings))
        text = without_hedges(final_claim(text))
        return resolve_pronouns(text, question, tuple(context)) if context else text

    def examine(self, question: str, answer: str, targets: Sequence[Target]) -> list[Evidence]:
        """For each target, the evidence on the wording and the part of the answer that decide it."""
        ranked = [_nearest_first(question, answer, target.wordings) for target in targets]
        first = self._read(question, answer, targets, [wordings[:1] for wordings in ranked])
        rest = [
            () if _is_plain(_deciding(found)) and not target.whole else wordings[1:]
            for target, wordings, found in zip(targets, ranked, first, strict=True)
        ]
        return [_deciding(a + b) for a, b in zip(first, self._read(question, answer, targets, rest), strict=True)]

    def _read(
        self, question: str, answer: str, targets: Sequence[Target], wordings: Sequence[Sequence[str]]
    ) -> list[list[Evidence]]:
        pairs = [
            [(in_reference_terms(part, one), one) for one in group for part in excerpts(answer, one, self._space)]
            for group in wordings
        ]
        readings = iter(self._reader.read(question, [pair for group in pairs for pair in group]))
        return [
            [
                Evidence(*pair, one.logits[int(target.whole)], one.summary)
                for pair, one in zip(group, readings, strict=False)
            ]
            for target, group in zip(targets, pairs, strict=True)
        ]


def _nearest_first(question: str, answer: str, wordings: Sequence[str]) -> Sequence[str]:
    def overlap(wording: str) -> float:
        found = align(question, answer, wording)
        return found.recall + found.precision

    return sorted(wordings, key=overlap, reverse=True)[:WORDINGS_READ] if len(wordings) > 1 else wordings


def _is_plain(evidence: Evidence) -> bool:
    chances = evidence.chances
    return max(chances[Label.CORRECT], chances[Label.IRRELEVANT] + chances[Label.NON_DOMAIN]) >= PLAIN


def _deciding(found: Sequence[Evidence]) -> Evidence:
    """The reading that is likeliest to be correct, unless the one nearest in words is likelier to be a denial."""
    best = max(found, key=lambda one: one.chances[Label.CORRECT])
    return found[0] if found[0].chances[Label.CONTRADICTORY] > best.chances[Label.CORRECT] else best
