"""Moodle's GIFT text, and the gaps of its cloze questions, which are written alike."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tutor.authoring.importers.entry import BLANK, Choice, Entry, Image, NotOpenError, add_entry, image_beside
from tutor.authoring.importers.material import Material
from tutor.authoring.importers.quizzes import parts
from tutor.markup import from_html

# An escaped sign is swapped for a private character until the question has been taken apart.
_SIGNS = "\\:#={}~\n"
_HIDDEN = {sign: chr(0xE100 + place) for place, sign in enumerate(_SIGNS)}
_REVEALED = str.maketrans({hidden: sign for sign, hidden in _HIDDEN.items()})
_ESCAPE = re.compile(r"\\([\\:#={}~n])")
_QUESTION = re.compile(r"(?:::.*?::)?+(?P<before>[^{}]*+)(?:\{(?P<key>[^{}]*+)\}(?P<after>[^{}]*+))?", re.S)
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d+(?:\.\d+)?)%")
_KEY = re.compile(r"(?<![\\\w])\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])|\w\{\s*[=~]|^\$CATEGORY:|^::[^\n:]+::", re.M)


def is_gift(text: str) -> bool:
    """Moodle saves GIFT as .txt."""
    return bool(_KEY.search(text))


def read_gift(path: Path, text: str) -> Material:
    material = Material(str(path))
    for line, block in _blocks(text):
        if not block.startswith("$CATEGORY:"):
            add_entry(material, f"line {line}", partial(_entry, path, material, _hide(block)), _name(block))
    return material


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Each question with the line that it starts on. Blank lines part them, and // starts a comment."""
    lines: list[tuple[int, str]] = []
    for place, line in enumerate([*text.splitlines(), ""], start=1):
        if line.strip() and not line.lstrip().startswith("//"):
            lines.append((place, line))
        if lines and (not line.strip() or lines[0][1].startswith("$CATEGORY:")):
            yield lines[0][0], "\n".join(one for _, one in lines).strip()
            lines = []


def _hide(text: str) -> str:
    return _ESCAPE.sub(lambda found: _HIDDEN[found[1].replace("n", "\n")], text)


def _name(block: str) -> str:
    return block[2:].partition("::")[0] if block.startswith("::") else block.partition("{")[0]


def _entry(path: Path, material: Material, block: str) -> Entry | None:
    if not (found := _QUESTION.fullmatch(block)):
        raise NotOpenError("it needs one pair of braces round its answers. Put \\ before any other brace")
    stem = f"{found['before']}{BLANK}{found['after']}" if re.search(r"\w|\.", found["after"] or "") else found["before"]
    style = named[1] if (named := _FORMAT.match(stem)) else "moodle"
    ask, images = _stem(path, stem, style)
    if found["key"] is None:
        parts.add_notes(material, ask)
        return None
    key, _, general = found["key"].partition("####")
    entry = _read_key(ask, key.strip(), style)
    entry.images, entry.explanation = images, _text(general, style)
    if not key.strip():
        entry.answer, entry.explanation = entry.explanation, ""
    return entry


def _stem(path: Path, stem: str, style: str) -> tuple[str, list[Image]]:
    if style in ("plain", "markdown"):
        return _text(stem, style), []
    html = _FORMAT.sub("", stem, count=1).translate(_REVEALED)
    return parts.question_text(html, lambda source: image_beside(path, source.rpartition("@@/")[2], "").content)


def _text(text: str, style: str) -> str:
    if named := _FORMAT.match(text):
        text, style = text[named.end() :], named[1]
    text = text.translate(_REVEALED)
    return parts.literal(text) if style in ("plain", "markdown") else from_html(text).text


def _read_key(ask: str, key: str, style: str) -> Entry:
    """The entry for what stands between the braces."""
    verdict, if_wrong, if_right = (*key.split("#", 2), "", "")[:3]
    if verdict.strip() in ("T", "TRUE", "F", "FALSE"):
        right, wrong = ("True", "False") if verdict.startswith("T") else ("False", "True")
        choices = [Choice(right, 1, _text(if_right, style)), Choice(wrong, 0, _text(if_wrong, style))]
        return Entry(ask, choices=choices, offered=True)
    if key.startswith("#"):
        numbers = [one for one in key[1:].partition("~")[0].split("=") if one.strip()]
        return Entry(ask, choices=[_numeric(*_weighed(one, 1), style) for one in numbers])
    if "->" in key and "~" not in key and key.count("=") > 1:
        raise NotOpenError(parts.MATCHING)
    offered, choices = "~" in key, []
    for sign, option in (found for found in re.findall(r"([=~]?)([^=~]+)", key) if found[1].strip()):
        text, credit, feedback = _weighed(option, 0 if sign == "~" or (offered and not sign) else 1)
        choices.append(Choice(_text(text, style if offered else "plain"), credit, _text(feedback, style)))
    return Entry(ask, choices=choices, offered=offered, several=offered and all(one.credit < 1 for one in choices))


def _weighed(option: str, credit: float) -> tuple[str, float, str]:
    """An option's text, credit and feedback."""
    if weight := _WEIGHT.match(option):
        option, credit = option[weight.end() :], float(weight[1]) / 100
    text, _, feedback = option.partition("#")
    return text, credit, feedback


def _numeric(text: str, credit: float, feedback: str, style: str) -> Choice:
    if text.strip() == "*":
        return Choice("*", 0)
    if ".." in text:
        low, _, high = text.partition("..")
        return parts.range_choice(low, high, credit, _text(feedback, style))
    value, _, margin = text.partition(":")
    return parts.numeric_choice(value, margin.strip(), credit, _text(feedback, style))


def read_gap(ask: str, kind: str, key: str) -> Entry:
    """The entry for a cloze gap such as {1:SHORTANSWER:=Paris~%0%Lyon#No}, whose options only ~ parts."""
    options = [_weighed(one.removeprefix("="), float(one.startswith("="))) for one in _hide(key).split("~") if one]
    if kind.startswith("N"):
        return Entry(ask, choices=[_numeric(*option, "html") for option in options])
    choices = [Choice(_text(text, "html"), credit, _text(feedback, "html")) for text, credit, feedback in options]
    several = kind.startswith(("MULTIRESPONSE", "MR"))
    return Entry(ask, choices=choices, offered=several or kind.startswith(("MULTICHOICE", "MC")), several=several)
