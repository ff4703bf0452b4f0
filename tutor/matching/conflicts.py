"""Conflicts of polarity, role and cause between two texts' propositions. Each check gives a sentence, or ""."""

from collections.abc import Iterable, Sequence
from itertools import product

from tutor.language.lexicon import word_set
from tutor.language.proposition import Proposition
from tutor.matching.alignment import stems

Propositions = Sequence[Proposition]

_BEFORE_CAUSE = word_set("because since as")
_BEFORE_EFFECT = word_set("so therefore thus hence")
_CAUSING = word_set("cause lead result trigger make produce")
_NEGATING = word_set("never longer none without")


def opposite_polarity(said: Propositions, wanted: Propositions) -> str:
    for ours, theirs in product(said, wanted):
        if ours.negated != theirs.negated and _same_claim(ours, theirs):
            return f'"{ours.text}" is the opposite of "{theirs.text}"'
    return ""


def swapped_roles(said: Propositions, wanted: Propositions) -> str:
    for ours, theirs in product(said, wanted):
        same_verb = _keys(ours.verb) & _keys(theirs.verb) or not _keys(ours.verb, theirs.verb)
        same_rest = _keys(ours.text) >= _keys(theirs.object)  # "slower than" swaps the roles rightly
        sides = [(_keys(one.subject), _keys(one.verb, one.object)) for one in (ours, theirs)]
        if same_verb and same_rest and ours.negated == theirs.negated and _crossed(*sides):
            return f'"{ours.text}" swaps the roles in "{theirs.text}"'
    return ""


def swapped_cause(said: Propositions, wanted: Propositions) -> str:
    if any(_crossed(ours, theirs) for ours, theirs in product(_causes(said), _causes(wanted))):
        return "Cause and effect are the wrong way round."
    return ""


def _keys(*texts: str) -> set[str]:
    return set(stems(" ".join(texts))) - _NEGATING


def _same_claim(ours: Proposition, theirs: Proposition) -> bool:
    subjects = _keys(ours.subject), _keys(theirs.subject)
    said, wanted = _keys(ours.verb, ours.object), _keys(theirs.verb, theirs.object)
    same_subject = subjects[0] <= subjects[1] or subjects[1] <= subjects[0]
    return same_subject and bool(said) and said <= wanted and 2 * len(said) >= len(wanted)


def _crossed(ours: tuple[set[str], set[str]], theirs: tuple[set[str], set[str]]) -> bool:
    """Whether what is only on the first side of one pair is only on the second side of the other, and the reverse."""
    (a, b), (c, d) = ours, theirs
    return bool((a - b) & (d - c) and (b - a) & (c - d) and not (a - b) & (c - d))


def _causes(propositions: Propositions) -> Iterable[tuple[set[str], set[str]]]:
    """Each stated (cause, effect)."""
    for i, one in enumerate(propositions):
        if _keys(one.verb) & _CAUSING:
            yield _keys(one.subject), _keys(one.object)
        if len(propositions) > 1:
            own, other = _keys(one.text), _keys(propositions[i - 1 if i else 1].text)
            if one.link in _BEFORE_CAUSE:
                yield own, other
            elif one.link in _BEFORE_EFFECT and i:
                yield other, own
