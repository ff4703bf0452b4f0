"""Checking a remark that no author foresaw against the lesson's reading."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.assessment.attempt import Assessment
from tutor.assessment.rules import FEW_WORDS, is_sure
from tutor.assessment.words import keys
from tutor.matching.verdict import BEYOND_DOUBT, Label, Matcher, Target


class Support(NamedTuple):
    is_true: bool
    sentence: str  # of the reading


def is_unforeseen(turn: Assessment) -> bool:
    """Whether a turn claims something, but nothing that earns credit or has a correction of its own."""
    is_known = turn.covered or turn.near or turn.misconceptions or turn.replied or turn.repeated
    is_settled = any(verdict.computed for _, verdict in turn.verdicts)
    return bool(turn.verdicts) and len(keys(turn.answer)) > FEW_WORDS and not (is_known or is_settled)


def check_remark(matcher: Matcher, ask: str, remark: str, sentences: Sequence[str]) -> Support | None:
    """What the nearest sentences of the reading show, if they show anything.

    The remark is true if a sentence states it, and false if it and a sentence each contradict the other.
    """
    found = [(sentence, matcher.judge(ask, sentence, [Target((remark,))])[0]) for sentence in sentences]
    if backing := [sentence for sentence, verdict in found if is_sure(verdict, Label.CORRECT, BEYOND_DOUBT)]:
        return Support(True, backing[0])
    if any(verdict.label is Label.CORRECT for _, verdict in found):
        return None
    for sentence in (sentence for sentence, verdict in found if is_sure(verdict, Label.CONTRADICTORY, BEYOND_DOUBT)):
        if is_sure(matcher.judge(ask, remark, [Target((sentence,))])[0], Label.CONTRADICTORY, BEYOND_DOUBT):
            return Support(False, sentence)
    return None
