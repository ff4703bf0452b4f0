"""QTI 1.2, as Canvas, Blackboard and Common Cartridge write it."""

from collections.abc import Iterator
from functools import partial
from html import escape
from xml.etree.ElementTree import Element

from tutor.authoring.importers.entry import BLANK, Entry, NotOpenError, add_entry
from tutor.authoring.importers.material import Material
from tutor.authoring.importers.quizzes import parts
from tutor.authoring.importers.quizzes.scoring import Rule, offered_choices, typed_choices
from tutor.markup import from_html

_TEXTS = ("mattext", "matemtext", "mat_formattedtext")
_RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
_REASONS = {"calculated_question": parts.RANDOM_VALUES, "matching_question": parts.MATCHING}


def read_qti1(root: Element, material: Material, find: parts.Finder, prefix: str) -> None:
    """`prefix` names the file in a package."""
    material.title = material.title or next((one.get("title", "") for one in root.iter("assessment")), "")
    for place, item in enumerate(root.iter("item"), start=1):
        add_entry(material, f"item {place}{prefix}", partial(_entry, item, material, find), item.get("title", ""))


def _entry(item: Element, material: Material, find: parts.Finder) -> Entry | None:
    labels = {one.findtext("fieldlabel"): one.findtext("fieldentry", "") for one in item.iter("qtimetadatafield")}
    kind = labels.get("question_type", "")
    responses = [one for one in item.iterfind("presentation//*") if one.tag in _RESPONSES]
    if kind in _REASONS or len(responses) > 1:
        raise NotOpenError(_REASONS.get(kind, parts.SEVERAL_GAPS))
    ask, images = parts.question_text(_html(item.find("presentation")), find)
    feedback = {one.get("ident", ""): from_html(_html(one)).text for one in item.iter("itemfeedback")}
    if not responses:
        if kind == "file_upload_question":
            raise NotOpenError("it is answered by handing in a file")
        parts.add_notes(material, ask)
        return None
    entry = _answered(ask, responses[0], [_rule(one, feedback) for one in item.iter("respcondition")], kind)
    solution = next((from_html(_html(one)).text for one in item.iter("solution")), "") or feedback.get("general_fb", "")
    entry.answer, entry.explanation = ("", solution) if entry.choices or entry.order else (solution, "")
    entry.hints = [text for one in item.iter("hintmaterial") if (text := from_html(_html(one)).text)]
    entry.images = images
    return entry


def _answered(ask: str, response: Element, rules: list[Rule], kind: str) -> Entry:
    if response.tag in ("response_xy", "response_grp") or response.find("render_hotspot") is not None:
        raise NotOpenError("it is answered by pointing or dragging")
    if response.tag != "response_lid":
        is_number = response.tag == "response_num" or kind == "numerical_question"
        return Entry(ask, choices=typed_choices(rules, is_number))
    options = {one.get("ident", ""): from_html(_html(one)).text for one in response.iter("response_label")}
    cardinality = response.get("rcardinality", "Single")
    if cardinality == "Ordered":
        best = max(rules, key=lambda rule: rule.score, default=Rule())
        return Entry(ask, order=[options[name] for name in best.values if name in options])
    gap = f"[{response.get('ident', '').removeprefix('response_')}]"  # Canvas names a gap so
    offered = kind != "fill_in_multiple_blanks_question"
    choices = offered_choices(options, rules)
    if not offered:  # its options are the answers that it accepts
        choices = [one._replace(credit=1) for one in choices]
    return Entry(ask.replace(gap, BLANK), choices=choices, offered=offered, several=cardinality == "Multiple")


def _rule(condition: Element, feedback: dict[str, str]) -> Rule:
    rule = Rule()
    for test in _tests(condition):
        value = (test.text or "").strip()
        if test.tag in ("varequal", "varsubstring") and value:
            rule.values.append(value)
        elif test.tag in ("vargte", "vargt"):
            rule.low = value
        elif test.tag in ("varlte", "varlt"):
            rule.high = value
    if (mark := condition.find("setvar")) is not None and mark.get("action", "Set") in ("Set", "Add"):
        rule.score = 1 if "max" in (mark.text or "") else float(parts.number(mark.text or "0"))  # or "SCORE.max"
    elif condition.get("title") == "correct":
        rule.score = 1
    rule.feedback = " ".join(feedback.get(one.get("linkrefid", ""), "") for one in condition.iter("displayfeedback"))
    return rule


def _tests(parent: Element) -> Iterator[Element]:
    """What a response must meet, leaving out what it must not."""
    for child in parent:
        if child.tag != "not":
            yield child
            yield from _tests(child)


def _html(holder: Element | None) -> str:
    """All that an element shows, apart from its options."""
    pieces = []
    for child in [] if holder is None else holder:
        if child.tag in _TEXTS:
            is_html = "html" in child.get("texttype", child.get("type", "")).lower() or child.tag == "mat_formattedtext"
            text = "".join(child.itertext())
            pieces.append(text if is_html else escape(parts.literal(text), quote=False))
        elif child.tag == "matimage":
            source = child.get("uri") or f"data:;base64,{child.text or ''}"
            pieces.append(f'<img src="{escape(source)}" alt="{escape(child.get("label", ""))}">')
        elif child.tag in ("mataudio", "matvideo", "matapplet"):
            pieces.append("<embed>")
        elif child.tag == "render_fib":
            pieces.append(_gap_text(child))
        elif child.tag not in ("render_choice", "render_hotspot", "altmaterial") and not _names_gap(holder, child):
            pieces.append(_html(child))
    return " ".join(pieces)


def _gap_text(render: Element) -> str:
    """The words round a gap, if it has any."""
    pieces = [BLANK if one.tag == "response_label" else _html(one) for one in render]
    return " ".join(pieces) if render.find("material") is not None else ""


def _names_gap(holder: Element | None, child: Element) -> bool:
    return holder is not None and holder.get("ident") == f"response_{child.findtext('mattext')}"
