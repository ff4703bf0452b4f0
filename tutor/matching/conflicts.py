"""Conflicts of polarity, role and cause between two texts. Each check gives a sentence, or ""."""

from collections.abc import Iterator, Sequence
from itertools import product

from tutor.language.syntax.proposition import Proposition
from tutor.language.words.lexicon import stem, word_set
from tutor.language.words.negation import NEGATIONS
from tutor.language.words.tokens import tokenize
from tutor.matching.alignment import stems
from tutor.matching.opposites import opposed_words

Propositions = Sequence[Proposition]
Sides = tuple[set[str], set[str]]

FEW_CLAIMS = 2  # among more, one is often denied of something else
_BEFORE_CAUSE = word_set("because since")
_BEFORE_EFFECT = word_set("therefore thus hence")  # "so" as often gives a purpose
CAUSING = word_set("cause lead trigger")
_MUTUAL = word_set("equal same connect separate touch attract repel match meet join share differ different")


def opposite_polarity(said: Propositions, wanted: Propositions) -> str:
    """A claim that is denied, or turned round by one word, whether or not it is also made."""
    for ours, theirs in product(said, wanted if len(wanted) <= FEW_CLAIMS else ()):
        if ours.verb and _denies(ours, theirs) and not any(_denies(other, theirs) for other in wanted):
            return f'"{ours.text}" is the opposite of "{theirs.text}"'
    return ""


def swapped_roles(said: Propositions, wanted: Propositions) -> str:
    for ours, theirs in product(said, wanted):
        # The same words, or "slower than" would seem to swap the roles of "faster than".
        same_words = _keys(theirs.verb, theirs.object) <= _keys(ours.text) and not _keys(theirs.text) & _MUTUAL
        is_relation = bool(_keys(theirs.verb)) or "than" in tokenize(theirs.text)
        if same_words and is_relation and ours.negated == theirs.negated and _crossed(_roles(ours), _roles(theirs)):
            return f'"{ours.text}" swaps the roles in "{theirs.text}"'
    return ""


def swapped_cause(said: Propositions, wanted: Propositions) -> str:
    if any(_crossed(ours, theirs) for ours, theirs in product(causes(said), causes(wanted))):
        return "Cause and effect are the wrong way round."
    return ""


def _keys(*texts: str) -> set[str]:
    return set(stems(" ".join(texts))) - NEGATIONS - {"without"}


def _roles(proposition: Proposition) -> Sides:
    return _keys(proposition.subject), _keys(proposition.verb, proposition.object)


def _denies(ours: Proposition, theirs: Proposition) -> bool:
    (our_subject, said), (their_subject, wanted) = _roles(ours), _roles(theirs)
    opposed = opposed_words(*(set(tokenize(f"{one.verb} {one.object}")) for one in (ours, theirs)))
    if opposed:
        said = said - {stem(opposed[0])} | {stem(opposed[1])}
    is_flipped = (ours.negated != theirs.negated) != bool(opposed)
    same_subject = our_subject <= their_subject and _labels(ours) <= _labels(theirs)
    return is_flipped and same_subject and bool(said) and said <= wanted and 2 * len(said) >= len(wanted)


def _labels(proposition: Proposition) -> set[str]:
    """Letters that name things, as in "bulb A", which the stop list would hide."""
    return {word for word in tokenize(proposition.subject)[1:] if len(word) == 1}


def _crossed(ours: Sides, theirs: Sides) -> bool:
    """Whether words that tell one pair's sides apart are on the opposite sides of the other pair."""
    (a, b), (c, d) = ours, theirs
    return bool((a - b) & (d - c) and (b - a) & (c - d) and not (a - b) & (c - d))


def causes(propositions: Propositions) -> Iterator[Sides]:
    """Each stated (cause, effect)."""
    for i, one in enumerate(propositions):
        if _keys(one.verb) & CAUSING:
            yield _keys(one.subject), _keys(one.verb, one.object) - CAUSING
        if i and one.link in _BEFORE_CAUSE | _BEFORE_EFFECT:
            own, earlier = _keys(one.text), _keys(propositions[i - 1].text)
            yield (own, earlier) if one.link in _BEFORE_CAUSE else (earlier, own)
