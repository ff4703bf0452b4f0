"""HTML from a quiz or a flash card, as a lesson's text."""

import re
import warnings
from typing import TYPE_CHECKING, NamedTuple

from tutor.markup.formulas import SUBSCRIPTS, linear
from tutor.markup.spans import as_code, spans

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from bs4 import Tag

_LINES = ("p", "div", "br", "li", "tr", "ul", "ol", "table", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6")
_MEDIA = ("audio", "video", "iframe", "embed", "object", "svg", "canvas")
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_BREAK = "\ue000"  # a line's end, while the HTML's own line ends still count as spaces


class Image(NamedTuple):
    source: str
    description: str


class Content(NamedTuple):
    text: str  # with a line for each paragraph or item of a list
    images: tuple[Image, ...] = ()
    has_media: bool = False  # sound, film or a drawing, which a lesson cannot hold


def from_html(html: str) -> Content:
    from bs4 import BeautifulSoup, UnusualUsageWarning

    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        page = BeautifulSoup(html, "html.parser")
    for element in page.select("script, style, head"):
        element.decompose()
    for element in page.select("math, img[data-equation-content], img.equation_image"):
        element.replace_with(_formula(element))
    images = [Image(str(one.get("src", "")), str(one.get("alt") or "")) for one in page.select("img")]
    for element in page.select("object[type^='image/']"):
        images.append(Image(str(element.get("data", "")), element.extract().get_text()))
    has_media = bool([element.extract() for element in page.find_all(_MEDIA)])
    write_scripts(page)
    _mark_lines(page)
    pieces = (one.source if one.kind == "block" else re.sub(r"\s+", " ", one.source) for one in spans(page.get_text()))
    text = re.sub(rf" ?{_BREAK}[ {_BREAK}]*", "\n", "".join(pieces))
    return Content(re.sub(r"(?m)^(-|\d+\.)\n", r"\1 ", text).strip(), tuple(images), has_media)


def write_scripts(page: "Tag") -> None:
    """Keep raised and lowered text apart from its neighbours: 10<sup>3</sup> is not 103."""
    for raised in page.select("sup"):
        if (power := raised.get_text().strip()) and power not in _ORDINAL_ENDINGS:
            raised.replace_with(f"^{power}" if power.lstrip("-−").isalnum() else f"^({power})")
    for lowered in page.select("sub"):
        lowered.replace_with(lowered.get_text().translate(SUBSCRIPTS))


def _mark_lines(page: "Tag") -> None:
    for block in page.select("pre"):
        for line_end in block.select("br"):
            line_end.replace_with("\n")
        code = block.get_text().replace("\xa0", " ").strip("\n").rstrip()
        block.replace_with(f"{_BREAK}{as_code(code, block=True)}{_BREAK}" if code else "")
    for element in page.select("code, kbd, tt"):
        code = " ".join(element.get_text().split())
        element.replace_with(code and as_code(code))
    for items in page.select("ul, ol"):
        for number, item in enumerate(items.find_all("li", recursive=False), start=1):
            item.insert(0, f"{number}. " if items.name == "ol" else "- ")
    for row in page.select("tr"):
        cells = (cell.get_text(" ").strip() for cell in row.find_all(["td", "th"], recursive=False))
        row.string = f"{' | '.join(cells)};"
    for element in page.find_all(_LINES):
        element.insert(0, _BREAK)
        element.append(_BREAK)


def _formula(element: "Tag") -> str:
    """Canvas keeps a formula's LaTeX beside its picture, and MathML may hold it as an annotation."""
    if element.name == "img":
        return rf"\({element.get('data-equation-content') or element.get('title') or element.get('alt')}\)"
    latex = element.select_one("annotation[encoding*='tex' i]")
    return rf"\({latex.get_text().strip()}\)" if latex else linear(_tree(element))


def _tree(tag: "Tag") -> "Element":
    from xml.etree.ElementTree import Element

    element = Element(tag.name, {name: str(value) for name, value in tag.attrs.items()})
    element.text = tag.get_text().strip()
    element.extend([_tree(child) for child in tag.find_all(True, recursive=False)])
    return element
