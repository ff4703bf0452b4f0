"""A student's working: which of its statements is the answer, and which step is the first to go wrong."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from tutor.language.words.lexicon import word_set
from tutor.language.words.negation import is_negated
from tutor.matching.forms.maths.expressions import Values, close
from tutor.matching.forms.maths.grammar import Chain, Side

CONCLUDING = word_set("so therefore thus hence answer ans finally")
_EXPLAINING = word_set("because cos coz bc since as where when if check checking e eg example (")
_STEP_SLACK = 0.011  # a step may be rounded by this share


def asserted(chains: Sequence[Chain]) -> list[Chain]:
    """Those that are not denied, up to where the student starts to give reasons for one, or to check it."""
    kept: list[Chain] = []
    is_aside = False
    for chain in chains:
        is_aside = bool(kept) and (is_aside or not _EXPLAINING.isdisjoint(chain.before))
        is_aside &= CONCLUDING.isdisjoint(chain.before) and not (")" in chain.before and "(" not in chain.before)
        if not is_aside and not is_negated(chain.before[-2:]):
            kept.append(chain)
    return kept


def first_false_step(chains: Sequence[Chain], solution: Values) -> str:
    """Advice that names the first sum that is wrong, or the first equation that the `solution` does not fit."""
    for chain in chains:
        for (left, right), relation in zip(pairwise(chain.sides), chain.relations, strict=True):
            if relation == "=" and _is_false(left, right, solution):
                return f"Check this step: {left.text} = {right.text}."
    return ""


def _is_false(left: Side, right: Side, solution: Values) -> bool:
    letters = left.node.letters | right.node.letters
    is_result = "letter" in (left.node.kind, right.node.kind)  # "x = 7" is no step
    if is_result or not letters <= solution.keys() or left.unit or left.has_inner_units or right.has_inner_units:
        return False
    ours, theirs = (side.node.value(known=solution) for side in (left, right))
    if letters:
        return not fits(ours, theirs)
    if not left.node.parts or math.isnan(ours.real):
        return False
    running = right.node.numbers[0] if right.node.numbers else theirs  # "3 + 4 = 7 × 2 = 14" goes on from 7
    scales = [10.0**power for power in (-6, -3, -2, 0, 2, 3, 6)] if right.unit else [1]
    rounded = re.fullmatch(r"-?\d*\.?(\d*)", right.bare)
    if rounded and abs(ours - theirs) <= 0.5 * 10 ** -(len(right.bare.partition(".")[2])):
        return False
    return not any(
        fits(ours * scale, value, _STEP_SLACK if "." in right.bare else 0)
        for scale in scales
        for value in (theirs, running)
    )


def fits(a: complex, b: complex, slack: float = 1e-3) -> bool:
    return close(a, b) or abs(a - b) <= slack * abs(a)
