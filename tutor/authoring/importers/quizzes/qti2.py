"""QTI 2.1 items. Versions 2.0 and 2.2 write these parts in the same way."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from xml.etree.ElementTree import Element, tostring

from tutor.authoring.importers.entry import BLANK, Entry, NotOpenError, add_entry
from tutor.authoring.importers.material import Material
from tutor.authoring.importers.quizzes import parts
from tutor.authoring.importers.quizzes.scoring import Rule, offered_choices, typed_choices
from tutor.markup import from_html

_OPTIONS = ("simpleChoice", "inlineChoice")
_FEEDBACK = ("feedbackInline", "feedbackBlock", "modalFeedback")
_GAPS = ("textEntryInteraction", "inlineChoiceInteraction")
_TYPED = ("textEntryInteraction", "extendedTextInteraction")
_MATCHING = ("matchInteraction", "associateInteraction", "gapMatchInteraction")


def read_qti2(item: Element, material: Material, find: parts.Finder, place: str) -> None:
    add_entry(material, place, partial(_entry, item, material, find), item.get("title", ""))


def _entry(item: Element, material: Material, find: parts.Finder) -> Entry | None:
    if item.find("templateDeclaration") is not None:
        raise NotOpenError(parts.RANDOM_VALUES)
    if item.get("adaptive") == "true":
        raise NotOpenError("what it shows changes with each try")
    body = item.find("itemBody")
    interactions = [one for one in item.iterfind("itemBody//*") if one.tag.endswith("Interaction")]
    interactions = [one for one in interactions if one.tag != "endAttemptInteraction"]
    if len(interactions) > 1:
        raise NotOpenError(parts.SEVERAL_GAPS)
    ask, images = parts.question_text("" if body is None else _html(body), find)
    if not interactions:
        parts.add_notes(material, ask)
        return None
    feedback = {one.get("identifier", ""): _text(one) for one in item.iter() if one.tag in _FEEDBACK and _is_shown(one)}
    entry = _answered(ask, item, interactions[0], feedback)
    general = feedback.get("general_fb", "")
    if entry.choices or entry.order:
        entry.explanation = general
    else:
        entry.answer = "\n".join(_text(one) for one in item.iter("rubricBlock") if _is_hidden(one)) or general
    entry.images = images
    return entry


def _answered(ask: str, item: Element, interaction: Element, feedback: dict[str, str]) -> Entry:
    declared = {one.get("identifier"): one for one in item.findall("responseDeclaration")}
    response = declared.get(interaction.get("responseIdentifier"), Element("responseDeclaration"))
    correct = [(one.text or "").strip() for one in response.iterfind("correctResponse/value")]
    options = {one.get("identifier", ""): _text(one) for one in interaction.iter() if one.tag in _OPTIONS}
    rules = _rules(item, response, correct, feedback)
    if interaction.tag == "orderInteraction":
        return Entry(ask, order=[options[name] for name in correct if name in options])
    if interaction.tag in ("choiceInteraction", "inlineChoiceInteraction"):
        rules += [Rule([name], 0, feedback[name]) for name in options if name in feedback]
        several = response.get("cardinality") == "multiple"
        return Entry(ask, choices=offered_choices(options, rules), offered=True, several=several)
    if interaction.tag in (*_TYPED, "sliderInteraction"):
        return Entry(ask, choices=typed_choices(rules, response.get("baseType") in ("float", "integer")))
    if interaction.tag in _MATCHING:
        raise NotOpenError(parts.MATCHING)
    raise NotOpenError("it is answered by pointing, dragging, drawing or handing in a file")


def _rules(item: Element, response: Element, correct: list[str], feedback: dict[str, str]) -> list[Rule]:
    """An item may mark by its own conditions, by a table of values, by its correct response, or by all three."""
    branches = [one for one in item.iter() if one.tag in ("responseIf", "responseElseIf") and len(one)]
    rules = [_rule(branch, correct, feedback) for branch in branches]
    for one in response.iterfind("mapping/mapEntry"):
        rules.append(Rule([one.get("mapKey", "")], float(parts.number(one.get("mappedValue", "0")))))
    rules = [rule for rule in rules if rule.values or rule.low]
    best = max((rule.score for rule in rules), default=0)
    rules.append(Rule(correct, best if best > 0 else 1))
    return sorted(rules, key=lambda rule: not correct or rule.values != correct)  # the main answer comes first


def _rule(branch: Element, correct: list[str], feedback: dict[str, str]) -> Rule:
    rule = Rule()
    for test in _tests([branch[0]]):
        name = test.get("class", "").removeprefix("var") or test.tag
        values = [(one.text or "").strip() for one in test.iter("baseValue")] or correct * (
            test.find("correct") is not None
        )
        if not values or test.find("variable[@identifier='SCORE']") is not None:
            continue
        if name in ("match", "stringMatch", "equal", "member"):
            rule.values += values
            margin = "".join(test.get("tolerance", "").split()[:1])
            rule.margin = {"absolute": margin, "relative": f"{margin}%"}.get(test.get("toleranceMode", ""), "")
        elif name in ("gte", "gt"):
            rule.low = values[0]
        elif name in ("lte", "lt"):
            rule.high = values[0]
    for outcome in branch.findall("setOutcomeValue"):
        values = [(one.text or "").strip() for one in outcome.iter("baseValue")]
        if outcome.get("identifier") == "SCORE":
            rule.score = float(parts.number(values[0])) if values else 1  # or it is set to the item's full marks
        else:
            rule.feedback = " ".join([rule.feedback, *(feedback.get(name, "") for name in values)]).strip()
    return rule


def _tests(elements: list[Element]) -> Iterator[Element]:
    """What a response must meet, leaving out what it must not."""
    for one in elements:
        if one.tag in ("and", "or"):
            yield from _tests(list(one))
        elif one.tag != "not":
            yield one


def _is_shown(feedback: Element) -> bool:
    return feedback.get("showHide", "show") == "show"


def _is_hidden(element: Element) -> bool:
    """Whether it is a note for the marker."""
    return element.tag == "rubricBlock" and "candidate" not in element.get("view", "")


def _html(holder: Element) -> str:
    """What an element shows before it is answered, without its options."""
    copy = deepcopy(holder)
    for one in list(copy.iter())[1:]:
        if one.tag in (*_OPTIONS, *_FEEDBACK, *_GAPS) or _is_hidden(one):
            tail, gap = one.tail, one.tag in _GAPS
            one.clear()
            one.text, one.tail = BLANK if gap else "", tail
        elif one.tag == "prompt":
            one.tag = "p"
    copy.tail = ""
    return tostring(copy, encoding="unicode", method="html")


def _text(holder: Element) -> str:
    return from_html(_html(holder)).text
