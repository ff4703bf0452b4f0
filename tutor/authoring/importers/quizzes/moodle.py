"""Moodle's XML export of a question bank."""

import re
from functools import partial
from html import escape
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from tutor.authoring.importers.entry import BLANK, Choice, Entry, Image, NotOpenError, add_entry
from tutor.authoring.importers.material import Material
from tutor.authoring.importers.quizzes import parts
from tutor.authoring.importers.quizzes.gift import read_gap
from tutor.markup import from_html

_GAP = re.compile(r"\{\d*:([A-Z_]+):((?:\\.|[^\\{}])*+)\}", re.DOTALL)
_REASONS = {
    **dict.fromkeys(("matching", "match", "randomsamatch"), parts.MATCHING),
    **dict.fromkeys(("calculated", "calculatedsimple", "calculatedmulti"), parts.RANDOM_VALUES),
    **dict.fromkeys(("ddimageortext", "ddmarker"), "it is answered by dragging things onto a picture"),
}


def read_moodle(quiz: Element, material: Material) -> None:
    questions = [one for one in quiz.findall("question") if one.get("type") != "category"]
    for place, question in enumerate(questions, start=1):
        add_entry(
            material, f"question {place}", partial(_entry, question, material), question.findtext("name/text", "")
        )


def _entry(question: Element, material: Material) -> Entry | None:
    kind, html = question.get("type", ""), _html(question.find("questiontext"))
    gaps = _GAP.findall(html) if kind in ("cloze", "multianswer") else []
    chosen = re.findall(r"\[\[(\d{1,3})\]\]", html) if kind in ("gapselect", "ddwtos") else []
    if len(gaps) + len(chosen) > 1:
        raise NotOpenError(parts.SEVERAL_GAPS)
    html = _GAP.sub(BLANK, html) if gaps else html.replace(f"[[{chosen[0]}]]", BLANK) if chosen else html
    files = {one.get("name"): one.text or "" for one in question.iterfind("questiontext/file")}
    ask, images = parts.question_text(html, lambda source: parts.from_base64(files.get(_file_name(source), "")))
    if old_image := question.findtext("image_base64", "").strip():
        images.append(Image("", parts.from_base64(old_image)))
    if kind == "description":
        parts.add_notes(material, ask)
        return None
    if gaps:
        entry = read_gap(ask, *gaps[0])
    elif chosen:
        options = enumerate([*question.findall("selectoption"), *question.findall("dragbox")], start=1)
        entry = Entry(
            ask, choices=[Choice(_text(one), place == int(chosen[0])) for place, one in options], offered=True
        )
    else:
        entry = _answered(question, kind, ask)
    general = _text(question.find("generalfeedback"))
    if kind == "essay" and not entry.answer:
        entry.answer, general = general, ""
    entry.images, entry.explanation = images, general
    entry.hints = [text for hint in question.findall("hint") if (text := _text(hint))]
    return entry


def _answered(question: Element, kind: str, ask: str) -> Entry:
    answers = question.findall("answer")
    match kind:
        case "multichoice" | "truefalse":
            several = question.findtext("single", "true").strip() in ("false", "0")
            return Entry(ask, choices=[_choice(one, _text(one)) for one in answers], offered=True, several=several)
        case "shortanswer":
            return Entry(ask, choices=[_choice(one, _without_wildcards(one.findtext("text", ""))) for one in answers])
        case "numerical":
            unit = question.findtext("units/unit/unit_name", "").strip()
            return Entry(
                ask, choices=[_number(one, unit) for one in answers if one.findtext("text", "").strip() != "*"]
            )
        case "ordering":
            return Entry(ask, order=[_text(one) for one in answers])
        case "essay":
            return Entry(ask, _text(question.find("graderinfo")))
    raise NotOpenError(_REASONS.get(kind, f"the tutor does not know Moodle's {kind!r} kind of question"))


def _choice(answer: Element, text: str) -> Choice:
    return Choice(text, float(parts.number(answer.get("fraction", "0"))) / 100, _text(answer.find("feedback")))


def _number(answer: Element, unit: str) -> Choice:
    value, credit, feedback, _ = _choice(answer, answer.findtext("text") or answer.text or "")
    return parts.numeric_choice(value, answer.findtext("tolerance", "").strip(), credit, feedback, unit)


def _without_wildcards(answer: str) -> str:
    """In a short answer * stands for any text, and \\* for a star."""
    return parts.literal(" ".join(re.sub(r"(?<!\\)\*", " ", answer).replace("\\*", "*").split()))


def _file_name(source: str) -> str:
    return unquote(source.partition("?")[0].rpartition("/")[2])


def _html(holder: Element | None) -> str:
    text = "" if holder is None else holder.findtext("text", "")
    if holder is None or holder.get("format") not in ("plain_text", "markdown"):
        return text
    return escape(parts.literal(text), quote=False)


def _text(holder: Element | None) -> str:
    return from_html(_html(holder)).text
