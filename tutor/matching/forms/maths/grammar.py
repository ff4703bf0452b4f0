"""Finding the formulas in a text. Whatever does not fit this grammar is ordinary words.

    chain   = sum (("=" | "<" | ">" | "<=" | ">=") sum)*
    sum     = product (("+" | "-") product)*
    product = run (("*" | "/") run)*
    run     = ("+" | "-")? power power*          2ab; so a/2b is a/(2b), but 1/2x is half of x
    power   = atom ("^" "-"? power)? unit?
    atom    = number | letter | function run | "(" sum ")"

Nesting is limited, so the work grows only with the length of the text.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, cached

from tutor.language.quantities.units import Reading
from tutor.matching.forms.maths.expressions import Node
from tutor.matching.forms.maths.signs import in_signs
from tutor.matching.forms.maths.tokens import END, RELATIONS, Kind, Token, tokens_of

MAX_DEPTH = 10
TOKENS_KEPT = 60_000  # an answer is checked against each wording of each key
_SPACED = {"+": " + ", "-": " - ", "*": " × "}


@dataclass(frozen=True)
class Side:
    node: Node
    tokens: tuple[Token, ...]

    @property
    def bare(self) -> str:
        """Its signs, with no units or spaces."""
        return "".join(token.text for token in self.tokens if token.kind is not Kind.UNIT)

    @property
    def unit(self) -> tuple[Reading, ...]:
        """The meanings of the unit that it ends with."""
        return self.tokens[-1].readings

    @property
    def has_inner_units(self) -> bool:
        return any(token.kind is Kind.UNIT for token in self.tokens[:-1])

    @property
    def text(self) -> str:
        """Written out afresh from its numbers, letters and signs, so that it is safe to show."""
        pieces = []
        for before, token in zip((END, *self.tokens), self.tokens, strict=False):
            is_between = before.kind in (Kind.NUMBER, Kind.LETTER, Kind.UNIT) or before.text == ")"
            gap = " " * (token.kind is Kind.UNIT and not token.glued)
            pieces.append(_SPACED.get(token.text, gap + token.text) if is_between else token.text)
        return "".join(pieces)


@dataclass(frozen=True)
class Chain:
    """An expression, or several with a relation between each two."""

    sides: tuple[Side, ...]
    relations: tuple[str, ...]
    before: tuple[str, ...]  # the words and marks since the chain before, in lower case

    @property
    def letters(self) -> set[str]:
        return set().union(*(side.node.letters for side in self.sides))

    @property
    def text(self) -> str:
        return "".join(
            f"{side.text} {sign} " for side, sign in zip(self.sides, (*self.relations, ""), strict=True)
        ).strip()


def find_chains(text: str, units: bool = False, unknowns: Collection[str] = ()) -> list[Chain]:
    """The formulas and numbers of a text, in order. See `tokens_of` for the options."""
    return list(_chains(text, units, tuple(unknowns)))


def _size(chains: list[Chain]) -> int:
    """In tokens, with a few more for being kept at all."""
    return 20 + sum(len(chain.before) + sum(len(side.tokens) for side in chain.sides) for chain in chains)


@cached(LRUCache(TOKENS_KEPT, _size), lock=Lock())
def _chains(text: str, units: bool, unknowns: tuple[str, ...]) -> list[Chain]:
    parser = _Parser(tokens_of(in_signs(text), units, unknowns), units)
    chains: list[Chain] = []
    words: list[str] = []
    while parser.peek() is not END:
        is_dash = parser.peek().text == "-" and not parser.peek(1).glued and words[-1:] != ["="]
        if not is_dash and (chain := parser.chain(tuple(words))):
            chains.append(chain)
            words = []
        else:
            words.append(parser.take().text.lower())
    return chains


class _NoFitError(Exception):
    """The tokens do not fit the grammar here."""


class _Parser:
    """Each rule reads as far as it can: "2x + apples" gives 2x."""

    def __init__(self, tokens: list[Token], has_units: bool) -> None:
        self._tokens, self._has_units, self._at, self._depth = tokens, has_units, 0, 0
        self._is_after_relation = False

    def peek(self, ahead: int = 0) -> Token:
        return self._tokens[self._at + ahead] if self._at + ahead < len(self._tokens) else END

    def take(self) -> Token:
        self._at += 1
        return self.peek(-1)

    def chain(self, before: tuple[str, ...]) -> Chain | None:
        sides: list[Side] = []
        relations: list[str] = []
        while not sides or self.peek().text in RELATIONS:
            self._is_after_relation = bool(sides)
            sign, start = self.peek().text, self._at + bool(sides)
            if not (node := self._attempt(self._sum, skip=bool(sides))):
                break
            relations += [sign] * bool(sides)
            sides.append(Side(node, tuple(self._tokens[start : self._at])))
        return Chain(tuple(sides), tuple(relations), before) if sides else None

    def _attempt(self, rule: Callable[[], Node], skip: int = 0) -> Node | None:
        """What the rule reads after `skip` tokens. If it does not fit, nothing is used up."""
        start, depth = self._at, self._depth
        self._at += skip
        try:
            return rule()
        except _NoFitError:
            self._at, self._depth = start, depth
            return None

    def _sum(self) -> Node:
        terms = [self._product()]
        while (sign := self.peek().text) in ("+", "-") and (term := self._attempt(self._product, skip=1)):
            terms.append(Node("call", "-", (term,)) if sign == "-" else term)
        return terms[0] if len(terms) == 1 else Node("sum", parts=tuple(terms))

    def _product(self) -> Node:
        factors = self._run()
        while (sign := self.peek().text) in ("*", "/") and (run := self._attempt(self._whole_run, skip=1)):
            parts = list(run.parts)
            is_fraction = _unsigned(factors[-1]).kind == parts[0].kind == "number"
            below = 1 if is_fraction else len(parts)
            factors += [Node("call", "1/", (_product_of(parts[:below]),)), *parts[below:]] if sign == "/" else parts
        return _product_of(factors)

    def _whole_run(self) -> Node:
        return Node("product", parts=tuple(self._run()))

    def _run(self) -> list[Node]:
        sign = self.take().text if self.peek().text in ("+", "-") else "+"
        factors = [self._power()]
        while self._is_factor_next() and (factor := self._attempt(self._power)):
            factors.append(factor)
        return [Node("call", "-", (factors[0],)), *factors[1:]] if sign == "-" else factors

    def _is_factor_next(self) -> bool:
        before, token = self.peek(-1), self.peek()
        if before.kind is Kind.UNIT:
            return False
        if token.kind is Kind.NUMBER:
            return token.glued and before.text == ")"
        if token.text == "(":  # not the remark in "24 (18/0.75)"
            return token.glued or not (self._has_units or self._is_after_relation)
        starts_next_line = self._is_after_relation and not token.glued and self.peek(1).text in RELATIONS
        return token.kind in (Kind.LETTER, Kind.FUNCTION) and not starts_next_line

    def _power(self) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _NoFitError
        node = self._atom()
        if self.peek().text == "^":
            self.take()
            is_negative = self.peek().text == "-" and self.take()
            exponent = self._power()
            node = Node("power", parts=(node, Node("call", "-", (exponent,)) if is_negative else exponent))
        if self.peek().kind is Kind.UNIT:
            self.take()
        self._depth -= 1
        return node

    def _atom(self) -> Node:
        token = self.take()
        if token.kind in (Kind.NUMBER, Kind.LETTER):
            return Node("number" if token.kind is Kind.NUMBER else "letter", token.text)
        if token.kind is Kind.FUNCTION:
            is_bounded = self.peek().text == "(" or token.text == "sqrt"
            return Node("call", token.text, (self._atom_below() if is_bounded else _product_of(self._run()),))
        if token.text == "(":
            node = self._sum()
            if self.take().text == ")":
                return node
        raise _NoFitError

    def _atom_below(self) -> Node:
        """A function's argument, which a function cannot be without brackets."""
        if self.peek().kind is Kind.FUNCTION:
            raise _NoFitError
        return self._atom()


def _product_of(factors: list[Node]) -> Node:
    return factors[0] if len(factors) == 1 else Node("product", parts=tuple(factors))


def _unsigned(node: Node) -> Node:
    return node.parts[0] if node.text == "-" else node
