"""The solutions of equations: "x = 5 or x = -3", "x = 4, y = 3", "(4, 3)"."""

from collections import defaultdict
from collections.abc import Sequence

from tutor.matching.forms import verdicts
from tutor.matching.forms.maths.amounts import Amount, Key
from tutor.matching.forms.maths.grammar import Chain, Side
from tutor.matching.forms.maths.working import CONCLUDING, asserted, first_false_step
from tutor.matching.verdict import Verdict

Solutions = dict[str, list[Side]]  # by letter; under "" if they are only listed

_LISTING = {",", "or", "and", ";", "&", "(", ")", "either", "also"}


def solutions_in(key: Sequence[Chain]) -> Solutions:
    """A key's solutions, or none if it is another kind of formula. A point gives x and y."""
    if not all(_value(chain) for chain in key) or (len(key) == 1 and not key[0].relations):
        return {}
    return _by_letter(key, "xyz"[: len(key)] if key[0].before[-1:] == ("(",) else "")


def check_solutions(chains: Sequence[Chain], key: Solutions, wording: str) -> Verdict:
    values = [chain for chain in asserted(chains) if _value(chain)]
    start = max((place for place, chain in enumerate(values) if not CONCLUDING.isdisjoint(chain.before)), default=0)
    counts = [_counted(_by_letter(some, "".join(sorted(key))), key) for some in (values, values[start:])]
    found, strays = max(counts, key=lambda count: count[0] - count[1])
    wanted = sum(map(len, key.values()))
    mistake = first_false_step(chains, {letter: sides[0].node.value() for letter, sides in key.items() if letter})
    if strays:
        is_one_answer = all(len(sides) == 1 for sides in key.values())
        advice = mistake if mistake and is_one_answer else "Part of that is right, but not all." * bool(found)
        return verdicts.wrong(verdicts.instead(", ".join(chain.text for chain in values), wording), advice)
    if found == wanted:
        return verdicts.right(", ".join(chain.text for chain in values), wording)
    if found:
        return verdicts.unfinished(f"That is right so far. {verdicts.missing(wanted - found, 'value')}", found / wanted)
    return verdicts.absent("It gives no solution.", "That doesn't give the values yet." * bool(chains))


def _value(chain: Chain) -> tuple[str, Side] | None:
    """The letter and the value of "x = 5"; or no letter, for a number that stands alone."""
    first, last = chain.sides[0], chain.sides[-1]
    if last.node.letters:
        first, last = last, first
    if last.node.letters or set(chain.relations) - {"="}:
        return None
    if not chain.relations:
        return "", last
    return (first.node.text, last) if first.node.kind == "letter" else None


def _by_letter(chains: Sequence[Chain], letters: str) -> Solutions:
    """A number alone goes on from "x = 5 or". If none has a letter, the last ones take `letters` in turn."""
    found: Solutions = defaultdict(list)
    values = [(chain, *value) for chain in chains if (value := _value(chain))]
    if len(letters) > 1 and not any(letter for _, letter, _ in values):
        for place, (_, _, side) in enumerate(values):
            found[letters[place % len(letters)]].append(side)
        return found
    current = None if any(letter for _, letter, _ in values) else ""
    for chain, letter, side in values:
        current = letter or (current if current == "" or set(chain.before) <= _LISTING else None)
        if current is not None:
            found[current].append(side)
    return found


def _counted(said: Solutions, key: Solutions) -> tuple[int, int]:
    """How many of the key's values the student has, and how many values they have that are not the key's."""
    if len(key) == 1 and len(said) == 1:  # whatever the letter
        said = dict(zip(key, said.values(), strict=True))
    found = strays = 0
    for letter, wanted in key.items():
        fits = [[Key(Amount.of(one)).accepts(Amount.of(ours)) for one in wanted] for ours in said.get(letter, ())]
        found += sum(map(any, zip(*fits, strict=True)))
        strays += sum(not any(row) for row in fits)
    return found, strays
