"""Whether an expression of the right value is also written as the question asks."""

from collections.abc import Iterator

from tutor.matching.forms.maths.expressions import Node, close, ratio
from tutor.matching.verdict import Written


def shape_of(key: Node) -> Written:
    """What a question that gives one form of an expression must be asking for, to judge by its key."""
    if _brackets(key) and all(one.text != "1/" for one in key.walk()):
        return Written.FACTORISED if key.kind != "sum" else Written.SIMPLIFIED
    return Written.EXPANDED if key.kind == "sum" and not _has_inner_sum(key) else Written.SIMPLIFIED


def shape_fault(said: Node, key: Node, written: Written) -> str:
    """Advice for an expression that equals the key and is not in its form, or ""."""
    if written is Written.FACTORISED:
        if not _brackets(said):
            return "That has the right value, but it isn't factorised."
        is_whole = all(any(_same_factor(ours, theirs) for theirs in _brackets(key)) for ours in _brackets(said))
        return "" if is_whole else "That has the right value, but it can be factorised further."
    if written is Written.EXPANDED and _has_inner_sum(said):
        return "That has the right value, but it isn't multiplied out yet."
    if any(ours > theirs for ours, theirs in zip(_size(said), _size(key), strict=True)):
        return "That has the right value, but it isn't yet in the form that the question asks for."
    return ""


def _factors(node: Node) -> Iterator[Node]:
    if node.kind == "product" or node.text in ("-", "1/"):
        for part in node.parts:
            yield from _factors(part)
    else:
        yield from _factors(node.parts[0]) if node.kind == "power" else [node]


def _brackets(node: Node) -> list[Node]:
    """The sums that are multiplied together to make it."""
    return [] if node.kind == "sum" else [one for one in _factors(node) if one.kind == "sum"]


def _has_inner_sum(node: Node) -> bool:
    return any(_brackets(term) for term in (node.parts if node.kind == "sum" else [node]))


def _same_factor(ours: Node, theirs: Node) -> bool:
    return close(abs(ratio(ours, theirs) or 0), 1)


def _size(node: Node) -> tuple[int, int]:
    """How many letters it has, and how many terms. Collecting like terms or cancelling lowers one of them."""
    letters = sum(one.kind == "letter" for one in node.walk())
    products = [one for one in node.walk() if one.kind == "product"]
    unmultiplied = sum(max(sum(part.kind == "number" for part in one.parts) - 1, 0) for one in products)
    return letters, sum(len(one.parts) - 1 for one in node.walk() if one.kind == "sum") + unmultiplied
