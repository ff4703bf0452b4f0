"""What Word keeps outside a document's text, written into it: equations, and the numbers of automatic lists."""

import re
from string import ascii_lowercase
from xml.etree.ElementTree import Element, SubElement

from tutor.markup.formulas import linear

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_LABELS = {"Letter": tuple(ascii_lowercase), "Roman": _ROMAN}


def write_equations(document: Element) -> None:
    for parent in list(document.iter()):
        for place, child in enumerate(parent):
            if child.tag.endswith(("}oMath", "}oMathPara")):
                parent[place] = _run(linear(child))


def write_numbers(document: Element, numbering: Element, styles: Element) -> None:
    """Start each paragraph of a numbered list with its label as Word shows it, such as "3." or "(b)"."""
    lists = _by_id(numbering, "num", "numId")
    designs = _by_id(numbering, "abstractNum", "abstractNumId")
    named_styles = _by_id(styles, "style", "styleId")
    counts: dict[str, dict[int, int]] = {}
    for paragraph in document.iter(f"{_W}p"):
        style = named_styles.get(_value(paragraph, "pPr/pStyle"), paragraph)
        list_id = _value(paragraph, "pPr/numPr/numId") or _value(style, "pPr/numPr/numId")
        if list_id not in lists or (design := _value(lists[list_id], "abstractNumId")) not in designs:
            continue
        depth = int(_value(paragraph, "pPr/numPr/ilvl") or _value(style, "pPr/numPr/ilvl") or 0)
        levels = {int(key): level for key, level in _by_id(designs[design], "lvl", "ilvl").items()}
        if depth not in levels or _value(levels[depth], "numFmt") in ("bullet", "none"):
            continue
        restart = _value(lists[list_id], "lvlOverride/startOverride")
        name = f"list {list_id}" if restart else design  # lists of one design count on from each other
        count = {level: number for level, number in counts.get(name, {}).items() if level <= depth}
        first = int((restart if depth == 0 else "") or _value(levels[depth], "start") or 1)
        counts[name] = count | {depth: count.get(depth, first - 1) + 1}
        paragraph.insert(1, _run(f"{_label(levels, depth, counts[name])} "))


def _label(levels: dict[int, Element], depth: int, count: dict[int, int]) -> str:
    def numeral(found: re.Match[str]) -> str:
        level = int(found[1]) - 1
        number, style = count.get(level, 1), _value(levels.get(level, levels[depth]), "numFmt")
        labels = _LABELS.get(style.removeprefix("lower").removeprefix("upper"), ())
        label = labels[number - 1] if 0 < number <= len(labels) else str(number)
        return label.upper() if style.startswith("upper") else label

    return re.sub(r"%(\d)", numeral, _value(levels[depth], "lvlText"))


def _by_id(parent: Element, tag: str, attribute: str) -> dict[str, Element]:
    return {one.get(f"{_W}{attribute}", "0"): one for one in parent.findall(f"{_W}{tag}")}


def _value(parent: Element, path: str) -> str:
    found = parent.find("/".join(f"{_W}{step}" for step in path.split("/")))
    return "" if found is None else found.get(f"{_W}val", "")


def _run(text: str) -> Element:
    run = Element(f"{_W}r")
    SubElement(run, f"{_W}t").text = text
    return run
