"""A lesson's text as plain text, as Markdown, and as nodes for the page."""

import re
from typing import TYPE_CHECKING, Any

from tutor.markup.formulas import linear, mathml
from tutor.markup.spans import Span, as_code, spans

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Node = str | dict[str, Any]  # text, or {"tag", "attributes", "children"}

# Only those that lay a formula out. LaTeX can also ask for links and styles.
_MATH_ATTRIBUTES = frozenset(
    {"accent", "columnalign", "depth", "display", "displaystyle", "fence", "form", "height", "linethickness"}
    | {"lspace", "mathvariant", "maxsize", "minsize", "movablelimits", "rspace", "scriptlevel", "stretchy", "width"}
)
# As little is escaped as will do, because some chat windows show Markdown as it comes. Emphasis and links are stopped
# at their closing marks: "\[" would open a formula in several front-ends.
_MARKDOWN_MARKS = re.compile(
    r"(?<![\s*])\*+|(?<![\s_])_++(?![^\W_])|[`~$|]|\\(?![^\W_])|\](?=[(\[:])|<(?=\S)|&(?=#?\w+;)"
    r"|^[-+*_=>#]+(?!\d)|^>|(?:(?<=^\d)|(?<=^\d\d)|(?<=^\d{3})|(?<=^\d{4}))[.)](?=\s|$)",
    re.MULTILINE,
)


def plain(text: str) -> str:
    """For a terminal or a matcher: a formula as a student would type it, and code without its backticks."""
    return _joined([(span, _plain(span)) for span in spans(text)], "\n")


def markdown(text: str) -> str:
    """For a chat window: formulas between dollar signs, code between backticks, and all else as it was written."""
    return _joined([(span, _markdown(span)) for span in spans(text)], "\n\n")


def page_nodes(text: str) -> list[Node]:
    """For the page, which builds its elements from these and never reads text as HTML."""
    return [_node(span) for span in spans(text)]


def _joined(pieces: list[tuple[Span, str]], around_blocks: str) -> str:
    whole, after_block = "", False
    for span, piece in pieces:
        is_block = span.kind in ("block", "display")
        if not (is_block or after_block):
            whole += piece
        elif piece.strip():
            whole = f"{whole.rstrip()}{around_blocks if whole.strip() else ''}{piece if is_block else piece.lstrip()}"
            after_block = is_block
    return whole


def _plain(span: Span) -> str:
    tree = mathml(span.content) if span.kind in ("formula", "display") else None
    return span.content if tree is None else linear(tree)


def _markdown(span: Span) -> str:
    if span.kind == "text":
        unindented = re.sub(r"\n[ \t]+", "\n", span.content)
        escaped = _MARKDOWN_MARKS.sub(lambda mark: "".join(f"\\{sign}" for sign in mark[0]), unindented)
        return re.sub(r"(?<=\S) *\n(?=\S)", "  \n", escaped)
    if span.kind in ("code", "block") or mathml(span.content) is None:
        return as_code(span.content, span.kind in ("block", "display"), span.language)
    # A window that draws no formulas reads these as Markdown, in which * is emphasis and < may open a tag.
    latex = " ".join(re.sub(r"<(?=\S)", "< ", span.content).replace("*", r"\ast ").split())
    return f"${latex}$" if span.kind == "formula" else f"$$\n{latex}\n$$"


def _node(span: Span) -> Node:
    if span.kind == "text":
        return span.content
    tree = mathml(span.content) if span.kind in ("formula", "display") else None
    if tree is None:
        return {"tag": "pre" if span.kind == "block" else "code", "attributes": {}, "children": [span.content]}
    return _math_node(tree) | {"attributes": {"display": "block"} if span.kind == "display" else {}}


def _math_node(element: "Element") -> dict[str, Any]:
    attributes = {name: value for name, value in element.attrib.items() if name in _MATH_ATTRIBUTES}
    children = [*filter(None, [element.text]), *map(_math_node, element)]
    return {"tag": element.tag, "attributes": attributes, "children": children}
