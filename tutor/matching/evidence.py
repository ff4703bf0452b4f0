"""Everything that the calibrated matcher measures about one answer and one target."""

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from tutor.language.pronouns import resolve_pronouns
from tutor.language.repairs import final_claim
from tutor.language.segmenter import segment
from tutor.language.spelling import Speller
from tutor.lsa.corpus import split_passages
from tutor.lsa.space import Space
from tutor.lsa.store import general_space
from tutor.lsa.words import tokenize
from tutor.matching.alignment import align
from tutor.matching.amounts import in_reference_terms, wrong_amount
from tutor.matching.conflicts import opposite_polarity, swapped_cause, swapped_roles
from tutor.matching.entailment import Entailment, Reading
from tutor.matching.paper import similarities
from tutor.matching.verdict import Label

WINDOW_WORDS = 70  # about the longest answer that the model was trained on
CORRECT, CONTRADICTORY = list(Label).index(Label.CORRECT), list(Label).index(Label.CONTRADICTORY)


@dataclass(frozen=True)
class Evidence:
    answer: str  # the words that were judged
    reference: str
    reading: Reading
    signals: dict[str, float]
    matched: tuple[tuple[str, str], ...]
    conflicts: dict[str, str]  # by kind


class Examiner:
    """Gathers evidence. Safe to share between threads."""

    def __init__(self, space: Space, model: Entailment, course_text: Iterable[str] = ()) -> None:
        self._space = space
        self._model = model
        self._speller = Speller(course_text, general_space())

    def clean(self, question: str, answer: str, wordings: Iterable[str], context: Sequence[str] = ()) -> str:
        """What the student means: spelt properly, without a pasted question or what they took back."""
        text = final_claim(self._speller.repair(_without_question(answer, question), (question, *wordings)))
        return resolve_pronouns(text, question, tuple(context)) if context else text

    def examine(self, question: str, answer: str, targets: Sequence[Sequence[str]]) -> list[Evidence]:
        """For each target, the evidence on the wording and the part of the answer that decide it."""
        windows = _windows(answer)
        pairs = [[(in_reference_terms(part, one), one) for one in wordings for part in windows] for wordings in targets]
        readings = iter(self._model.read(question, [pair for group in pairs for pair in group]))
        chosen = (_deciding([(*pair, next(readings)) for pair in group]) for group in pairs)
        return [self._measure(question, *choice) for choice in chosen]

    def _measure(self, question: str, answer: str, reference: str, reading: Reading) -> Evidence:
        said, wanted = segment(answer, question), segment(reference, question)
        alignment = align(question, answer, reference)
        conflicts = {
            "polarity": opposite_polarity(said, wanted),
            "role": swapped_roles(said, wanted),
            "cause": swapped_cause(said, wanted),
            "quantity": wrong_amount(question, answer, reference),
        }
        given_new = similarities("given-new", self._space, said, wanted).max(axis=0) if said and wanted else np.zeros(1)
        signals = {
            **{f"model_{label}": float(value) for label, value in zip(Label, _log_chances(reading), strict=True)},
            "cosine": self._space.cosine(answer, reference),
            "given_new": float(given_new.mean()),
            "recall": alignment.recall,
            "precision": alignment.precision,
            **{kind: float(bool(found)) for kind, found in conflicts.items()},
        }
        found = {kind: text for kind, text in conflicts.items() if text}
        return Evidence(answer, reference, reading, signals, alignment.pairs, found)


def _log_chances(reading: Reading) -> list[float]:
    return list(reading.logits - np.logaddexp.reduce(reading.logits))


def _deciding(candidates: list[tuple[str, str, Reading]]) -> tuple[str, str, Reading]:
    """The likeliest to be correct, unless another part of the answer surely denies the same wording."""
    best = max(candidates, key=lambda one: _log_chances(one[2])[CORRECT])
    worst = max((one for one in candidates if one[1] == best[1]), key=lambda one: _log_chances(one[2])[CONTRADICTORY])
    return (
        worst
        if _log_chances(worst[2])[CONTRADICTORY] > max(np.log(0.8), _log_chances(best[2])[CORRECT] - 0.1)
        else best
    )


def _without_question(answer: str, question: str) -> str:
    """The answer without the question, if that was pasted in word for word."""
    words = tokenize(question)
    if len(words) < 3 or tokenize(answer).count(words[-1]) == 0:
        return answer
    pasted = r"(?<!\w)" + r"(?:['’]s)?\W+".join(map(re.escape, words))
    return re.sub(rf"^\W*{pasted}(?:\W*$|\s*[?:\n]\W*)|{pasted}\s*\?", " ", answer, flags=re.I).strip()


def _windows(answer: str) -> list[str]:
    """The answer, or for a long one overlapping runs of its sentences, so that every word is read."""
    if len(answer.split()) <= WINDOW_WORDS:
        return [answer]
    half = WINDOW_WORDS // 2
    sentences = map(str.split, split_passages(answer, "sentence", markdown=False))
    runs: list[list[str]] = []
    for piece in (words[i : i + half] for words in sentences for i in range(0, len(words), half)):
        if runs and len(runs[-1]) + len(piece) <= half:
            runs[-1] += piece
        else:
            runs.append(piece)
    return [" ".join(first + second) for first, second in itertools.pairwise(runs)] or [answer]
