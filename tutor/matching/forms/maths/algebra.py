"""Expressions, equations, inequalities and solutions: equal by value, and in the form asked for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations

from tutor.matching.forms import verdicts
from tutor.matching.forms.maths.expressions import SAMPLES, Node, close, difference, equal, ratio, renamed
from tutor.matching.forms.maths.grammar import Chain, find_chains
from tutor.matching.forms.maths.shapes import shape_fault, shape_of
from tutor.matching.forms.maths.solutions import check_solutions, solutions_in
from tutor.matching.forms.maths.working import CONCLUDING, asserted
from tutor.matching.verdict import Form, Verdict, Written

_MOST_FREE_LETTERS = 3
_SHAPES = (Written.EXPANDED, Written.FACTORISED, Written.SIMPLIFIED)


@dataclass(frozen=True)
class Relation:
    """`left` equals `right`, or is less than it."""

    left: Node
    sign: str  # "=", "<" or "<="
    right: Node

    @property
    def subject(self) -> str:
        """The letter that stands alone on one side, and is not on the other."""
        pairs = ((self.left, self.right), (self.right, self.left))
        return next((one.text for one, other in pairs if one.kind == "letter" and one.text not in other.letters), "")

    @property
    def formula(self) -> Node:
        """What the subject is set against."""
        return self.right if self.left.text == self.subject and self.left.kind == "letter" else self.left

    def same_as(self, key: "Relation") -> bool:
        gap = difference(self.left, self.right)
        if self.sign != key.sign:
            return False
        if self.sign == "=" and key.subject and self.subject == key.subject:
            return equal(self.formula, key.formula)
        if factor := ratio(gap, difference(key.left, key.right)):
            return self.sign == "=" or factor.real > 0
        if self.sign != "=" or not key.subject or equal(self.left, self.right):
            return False
        at = [{key.subject: key.formula.value(sample)} for sample in SAMPLES]
        return all(close(self.left.value(n, known), self.right.value(n, known)) for n, known in enumerate(at))


def read_algebra(text: str, fold_case: bool = False) -> list[Chain]:
    """The formulas of a text. One with ± is read as two."""
    text = re.sub(r"(?i)(?:±|\+/?-|plus or minus) ?", "±", text)
    text = re.sub("[$£€]", "", text)
    clauses = re.split(r"([,;\n]| so | and | or )", text)
    text = "".join(f"{one.replace('±', '+')} or {one.replace('±', '-')}" if "±" in one else one for one in clauses)
    return find_chains(text.lower() if fold_case else text)


def check_algebra(question: str, answer: str, wording: str, form: Form) -> Verdict | None:
    """None if the key is no formula."""
    letters = [letter for chain in read_algebra(wording) for letter in chain.letters]
    fold_case = len(set(letters)) == len({letter.lower() for letter in letters})  # unless it has both r and R
    given, said, key = (read_algebra(text, fold_case) for text in (question, answer, wording))
    if not key:
        return None
    if key[0].relations and re.search(r"subject|rearrange|solve for", question, re.I):
        given.append(key[0])  # whether or not the question's own formula could be read
    if solutions := solutions_in(key):
        return check_solutions(said, solutions, wording)
    said = asserted(said)
    if set(key[0].relations) - {"="}:
        return _check_inequalities(said, [one for chain in key for one in relations_in(chain)], wording)
    is_rich = _is_formula(key[0])
    said = [chain for chain in said if _is_formula(chain) or not is_rich] or said[-1:]
    if not said:
        return verdicts.absent("It gives no formula.")
    faults = [_fault(chain, key[0], given, form.written) for chain in said]
    is_choice = "or" in said[-1].before and None in faults[-2:]
    if "" in faults and (is_choice or (faults[-1] is None and not CONCLUDING.isdisjoint(said[-1].before))):
        return verdicts.absent(advice=verdicts.ONE_ANSWER)
    if "" in faults:
        return verdicts.right(said[faults.index("")].text, wording)
    return verdicts.unfinished(faults[-1]) if faults[-1] else verdicts.wrong(verdicts.instead(said[-1].text, wording))


def relations_in(chain: Chain) -> Iterator[Relation]:
    for (left, right), sign in zip(pairwise(side.node for side in chain.sides), chain.relations, strict=True):
        yield Relation(right, sign.replace(">", "<"), left) if ">" in sign else Relation(left, sign, right)


def _is_formula(chain: Chain) -> bool:
    """More than a lone letter or a sum, as an example or a remark would be."""
    return any(side.node.letters and side.node.parts for side in chain.sides)


def _fault(said: Chain, key: Chain, given: Sequence[Chain], written: Written | None) -> str | None:
    """ "" if the student's formula will do; advice if only its form is amiss; None if its value is wrong."""
    if set(said.relations) - {"="}:
        return None
    ours = Relation(said.sides[0].node, "=", said.sides[-1].node)
    if not key.relations:
        fixed = {letter for chain in given if _is_formula(chain) for letter in chain.letters}
        value = ours.formula if said.relations and ours.subject else ours.right
        return _expression_fault(_in_letters_of(key.sides[0].node, value, fixed), key.sides[0].node, given, written)
    wanted = Relation(key.sides[0].node, "=", key.sides[-1].node)
    if not said.relations or (ours.subject and ours.subject not in key.letters | ours.formula.letters):
        is_bare = wanted.subject and not said.relations
        return _expression_fault(ours.right, wanted.formula, given, written) if is_bare else None
    if not ours.same_as(wanted):
        return None
    is_rearranging = any(one.same_as(wanted) for chain in given for one in relations_in(chain))
    if wanted.subject and (is_rearranging or written) and ours.subject != wanted.subject:
        return f"That is true, but {wanted.subject} isn't on its own yet."
    return shape_fault(ours.formula, wanted.formula, written) if written in _SHAPES and wanted.subject else ""


def _expression_fault(said: Node, key: Node, given: Sequence[Chain], written: Written | None) -> str | None:
    if not equal(said, key):
        return None
    is_rewriting = any(equal(side.node, key) for chain in given for side in chain.sides)
    shape = written if written in _SHAPES else shape_of(key) if is_rewriting else None
    return shape_fault(said, key, shape) if shape else ""


def _in_letters_of(key: Node, said: Node, fixed: set[str]) -> Node:
    """The student's expression in the key's letters, where the question has left the choice of letters open."""
    if key.letters - said.letters == {"c"} and said.letters - key.letters == {"k"}:  # a constant of integration
        return renamed(said, {"k": "c"})
    ours, theirs = sorted(said.letters), sorted(key.letters)
    is_free = key.letters.isdisjoint(fixed | said.letters) and len(ours) == len(theirs) <= _MOST_FREE_LETTERS
    tries = (renamed(said, dict(zip(ours, order, strict=True))) for order in (permutations(theirs) if is_free else ()))
    return next((one for one in tries if equal(one, key)), said)


def _check_inequalities(chains: Sequence[Chain], key: Sequence[Relation], wording: str) -> Verdict:
    stated = [one for chain in chains for one in relations_in(chain)]
    solved = [one for one in stated if one.subject or not all(wanted.subject for wanted in key)][-len(key) :]
    if not solved:
        is_step = stated and any(stated[-1].same_as(wanted) for wanted in key)
        if is_step:
            return verdicts.unfinished("That is true, but it isn't solved yet.", share=0.25)
        return verdicts.wrong(verdicts.instead(chains[-1].text, wording)) if chains else verdicts.absent("No formula.")
    if not all(any(ours.same_as(wanted) for wanted in key) for ours in solved):
        is_turned = any(replace(one, left=one.right, right=one.left).same_as(key[0]) for one in solved)
        return verdicts.wrong(verdicts.instead(chains[-1].text, wording), "Check the inequality sign." * is_turned)
    if lacking := sum(not any(ours.same_as(wanted) for ours in solved) for wanted in key):
        return verdicts.unfinished(verdicts.missing(lacking, "limit"))
    if len(key) > 1 and "or" in chains[-1].before and " or " not in wording:
        return verdicts.unfinished("Check whether one of those must hold, or both.")
    return verdicts.right(chains[-1].text, wording)
