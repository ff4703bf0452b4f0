"""The four matchers of Wiemer-Hastings (2000), kept as the paper has them: they are the yardstick for any other.

Matching has three steps, which an experiment can take apart so as to parse once and try many spaces and thresholds:

    said, wanted = units(name, answer, question), units(name, reference, question)
    score = share_matched(similarities(name, space, said, wanted), threshold)
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tutor.errors import unknown
from tutor.language.syntax.proposition import Proposition
from tutor.language.syntax.segmenter import segment
from tutor.language.words.tokens import tokenize
from tutor.lsa.corpus import split_sentences
from tutor.lsa.space import Floats, Space
from tutor.matching.verdict import Label, Target, Verdict

# The paper gives no threshold for given-new-split; `training/split_threshold.py` fits it.
THRESHOLDS = {"whole-sentence": 0.5, "component-average": 0.1, "given-new-split": 0.4, "given-new": 0.3}
SUBJECT_THRESHOLD = 0.7
_NEAR = 0.7  # a cosine of this share of the threshold is a near miss

Units = Sequence[Proposition]


def units(name: str, text: str, question: str = "", context: Sequence[str] = ()) -> tuple[Proposition, ...]:
    """What a matcher compares: propositions, or for whole-sentence, sentences as they were typed."""
    if name != "whole-sentence":
        return segment(text, question, tuple(context))
    return tuple(Proposition("", "", text=sentence) for sentence in split_sentences(text) if tokenize(sentence))


def similarities(name: str, space: Space, said: Units, wanted: Units, match_unknown: bool = True) -> Floats:
    """A matcher's figure for each student proposition (a row) against each expected one (a column).

    A word that the space does not know matches itself, and so does a whole proposition, even one made of stop words.
    To repeat the paper's experiments, where neither did, turn `match_unknown` off.
    """

    def cosines(*parts: str) -> Floats:
        return space.cosines(_joined(said, parts), _joined(wanted, parts), match_unknown)

    def average(*parts: str) -> Floats:
        """A part on one side only scores 0; a part on neither side does not count."""
        counted = sum(_either([bool(text) for text in _joined((*said, *wanted), [part])], len(said)) for part in parts)
        return np.asarray(sum(map(cosines, parts)) / np.maximum(counted, 1))

    def same_subject() -> NDArray[np.bool_]:
        vague = [_is_vague(unit.subject, space, match_unknown) for unit in (*said, *wanted)]
        return (cosines("subject") >= SUBJECT_THRESHOLD) | _either(vague, len(said))

    match name:
        case "whole-sentence":
            figures = cosines("text")
        case "component-average":
            figures = average("subject", "verb", "object")
        case "given-new-split":
            figures = np.where(same_subject(), average("verb", "object"), 0.0)
        case "given-new":
            figures = np.where(same_subject(), cosines("verb", "object"), 0.0)
        case _:
            raise unknown("matcher in the paper", name, THRESHOLDS)
    return np.where(_same_words(said, wanted), 1.0, figures) if match_unknown else figures


def share_matched(figures: Floats, threshold: float) -> float:
    """The paper's score: the share of student propositions whose best figure reaches the threshold."""
    return float(_reaches(figures.max(axis=1), threshold).mean()) if figures.size else 0.0


class PaperMatcher:
    """An answer is correct when each of a reference's propositions is matched, and partial when one comes near."""

    def __init__(self, name: str, space: Space, threshold: float | None = None) -> None:
        if name not in THRESHOLDS:
            raise unknown("matcher in the paper", name, THRESHOLDS)
        self.name = name
        self.space = space
        self.threshold = THRESHOLDS[name] if threshold is None else threshold

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        return [self._judge(question, answer, target, context) for target in targets]

    def _judge(self, question: str, answer: str, target: Target, context: Sequence[str]) -> Verdict:
        # A reference typed word for word is read as the reference is, whatever was said before it.
        words = tokenize(answer)
        verbatim = next((wording for wording in target.wordings if tokenize(wording) == words), None)
        said = units(self.name, verbatim, question) if verbatim else units(self.name, answer, question, context)
        references = {wording: wanted for wording in target.wordings if (wanted := units(self.name, wording, question))}
        if not said or not references:
            return Verdict(Label.NON_DOMAIN, 0.0, 1.0, signals={"cosine": 0.0})

        figures = similarities(self.name, self.space, said, [unit for wanted in references.values() for unit in wanted])
        score = share_matched(figures, self.threshold)
        blocks = np.split(figures, np.cumsum([len(wanted) for wanted in references.values()])[:-1], axis=1)
        has_content = bool(self.space.content_words(answer))
        verdicts = [
            self._verdict(said, wording, wanted, block, score, has_content)
            for (wording, wanted), block in zip(references.items(), blocks, strict=True)
        ]
        return max(verdicts, key=lambda verdict: (verdict.signals["coverage"], verdict.signals["cosine"]))

    def _verdict(
        self, said: Units, wording: str, wanted: Units, figures: Floats, score: float, has_content: bool
    ) -> Verdict:
        best = figures.max(axis=0)
        reached = _reaches(best, self.threshold)
        if reached.all():
            label, margin = Label.CORRECT, _fraction(best.min(), self.threshold, 1)
        elif _reaches(best, _NEAR * self.threshold).any():
            label, margin = Label.PARTIAL, 0.0
        else:
            label = Label.IRRELEVANT if has_content else Label.NON_DOMAIN
            margin = 1 - _fraction(best.max(), 0, _NEAR * self.threshold)
        closest = figures.argmax(axis=0)
        return Verdict(
            label,
            score,
            confidence=(1 + margin) / 2,
            reference=wording,
            matched=tuple(
                (said[closest[column]].text, wanted[column].text) for column in range(len(wanted)) if reached[column]
            ),
            signals={"cosine": float(best.mean()), "coverage": float(reached.mean()), "threshold": self.threshold},
        )


def _joined(propositions: Units, parts: Sequence[str]) -> list[str]:
    return [" ".join(getattr(proposition, part) for part in parts) for proposition in propositions]


def _either(flags: Sequence[bool], rows: int) -> NDArray[np.bool_]:
    """For each pair, whether its student side (one of the first `rows` flags) or its expected side is flagged."""
    array = np.array(flags, dtype=bool)
    return np.asarray(array[:rows, None] | array[None, rows:])


def _is_vague(subject: str, space: Space, match_unknown: bool) -> bool:
    """Empty but for stop words, like "you"."""
    return not any(match_unknown or word in space for word in space.content_words(subject))


def _same_words(said: Units, wanted: Units) -> NDArray[np.bool_]:
    rows, columns = ([tokenize(unit.text) for unit in side] for side in (said, wanted))
    return np.array([row == column for row in rows for column in columns], dtype=bool).reshape(len(rows), len(columns))


def _reaches(figures: Floats, threshold: float) -> NDArray[np.bool_]:
    return (figures >= threshold) & (figures > 0)


def _fraction(value: float, low: float, high: float) -> float:
    """How far a value lies from `low` toward `high`, 0 to 1."""
    return float(np.clip((value - low) / (high - low), 0, 1)) if high > low else 1.0
