"""One question of a quiz, deck or worksheet, and whether it can be asked as an open question."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from tutor.authoring.importers.material import MAX_QUESTIONS, Item, Material, Skipped
from tutor.curriculum import pictures
from tutor.curriculum.schema import MAX_PER_QUESTION
from tutor.errors import TutorError
from tutor.files import MEGABYTE
from tutor.markup import tidy
from tutor.text import one_line

BLANK = "____"
_SHOWN = 60  # characters of a question, in a message

_REQUEST = re.compile(
    r"\?|__|(?:^|[.!:] )(?:explain|describe|name|state|give|list|define|compare|calculate|work out|find|solve|simplify"
    r"|expand|factori[sz]e|evaluate|write|identify|outline|suggest|discuss|show|convert|translate|complete|balance"
    r"|why|how|what|who|which)\b",
    re.IGNORECASE,
)
_EXPLAINS = re.compile(
    r"which (?:of (?:the following|these)(?: statements)?|statement) (?:best )?explains ((?:why|how) .*)\?$", re.I
)
_NEEDS_CHOICES = re.compile(
    r"\b(?:of|from|among) (?:the following|these|those)\b|\bthe following (?:is|are)\b|\bodd one out\b|\ball that\b"
    r"|\b(?:listed|options?|choices?|(?-i:NOT|EXCEPT))\b|\bexcept\W*$|(?:^|[.!?] )(?:select|choose|pick|tick|check)\b"
    r"|\bwhich (?:one|is|are|statements?|sentences?|answers?|pair|examples?)\b"
    r"|\bwhich(?: \w+){1,2} (?:is an?|\w+ not)\b|\bexample of\b",
    re.IGNORECASE,
)
_ABOUT_CHOICES = re.compile(
    r"(?:all|none|both|neither|any) of (?:the (?:above|\w+ (?:answers|options))|these|them)\W*"
    r"|(?:both |only )?(?:[a-e]|i+)(?:, (?:[a-e]|i+))*,? (?:and|or|&) (?:[a-e]|i+)(?: only)?\W*|\*",
    re.IGNORECASE,
)
_VERDICT = re.compile(
    r"(?:(?:that(?:'s| is) |your answer is |you gave the )?(?:yes|no|nope|right|correct|wrong|incorrect|not quite|sorry"
    r"|good|well done|ok|try again)(?: answer)?(?:\s*[.,!:;–-]+\s*|$))+",
    re.IGNORECASE,
)
_MENTIONS_PICTURE = re.compile(r"\b(?:the|this) (?:diagram|figure|picture|image|graph|map|photo)\b|\bfigure \d", re.I)


class NotOpenError(Exception):
    """An item that cannot be asked in a conversation. The message is the reason."""


class Choice(NamedTuple):
    text: str
    credit: float  # 1 for a right answer, 0 or less for a wrong one
    feedback: str = ""
    tolerance: str | None = None  # as a curriculum writes it; None unless the answer is a number


class Image(NamedTuple):
    description: str
    content: bytes | None  # None if the file does not hold it


@dataclass
class Entry:
    ask: str
    answer: str = ""  # a key as the teacher wrote it, where there are no `choices`
    choices: list[Choice] = field(default_factory=list)
    offered: bool = False  # the student chose among the choices, and did not type an answer
    several: bool = False  # every choice that earns credit is needed
    order: list[str] = field(default_factory=list)  # things to put in order
    misconceptions: list[tuple[str, str]] = field(default_factory=list)
    explanation: str = ""
    hints: list[str] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)


def is_request(text: str) -> bool:
    """Whether the text asks for an answer as it stands."""
    return bool(_REQUEST.search(text))


def image_beside(path: Path, source: str, description: str) -> Image:
    """A picture that the file at `path` names. Only one in that file's folder, or below it, is read."""
    with suppress(TutorError):
        return Image(description, pictures.read_picture(path.parent, unquote(source))[0])
    return Image(description, None)


def add_entry(material: Material, place: str, read: Callable[[], Entry | None], name: str = "") -> None:
    """Add the entry that `read` gives, or the reason that it is left out. None is an entry that asks nothing."""
    if len(material.items) > MAX_QUESTIONS:
        return
    try:
        if entry := read():
            name = name or entry.ask
            _add(material, place, entry)
    except NotOpenError as reason:
        material.skipped.append(Skipped(f"{_capital(place)}{_quoted(name)}", str(reason)))


def _add(material: Material, place: str, entry: Entry) -> None:
    item = Item(place, _ask(entry), entry.answer, misconceptions=list(entry.misconceptions), hints=entry.hints)
    right = [one for one in entry.choices if one.credit > (0 if entry.several else 0.99)]
    _set_key(item, entry, right)
    others = [one for one in entry.choices if one.text and one not in right and not _ABOUT_CHOICES.fullmatch(one.text)]
    wrong = [one for one in others if one.credit <= 0]
    item.misconceptions += [(one.text, _substance(one.feedback)) for one in wrong[:MAX_PER_QUESTION]]
    # A summary is also said to a student who was wrong, so it cannot be praise.
    reason = right[0].feedback if len(right) == 1 and not re.search(r"(?i)\byou", right[0].feedback) else ""
    if summary := _substance(entry.explanation) or _substance(reason):
        item.fields["summary"] = summary
    remarks = _add_picture(material, item, entry.images)
    if entry.offered and not _is_true_or_false(entry):
        remarks.append("it is now asked without its choices. Check that no other answer would be right")
    material.items.append(item)
    material.remarks += [f"{_capital(place)}: {remark}." for remark in remarks]
    material.skipped += [
        Skipped(f"The answer {one.text!r} of {place}", "it earns part of the marks, so it is neither right nor wrong")
        for one in others
        if one not in wrong
    ]


def _ask(entry: Entry) -> str:
    ask = tidy(entry.ask)
    if not ask:
        raise NotOpenError("its question has no words")
    if entry.order:
        shuffled = sorted(entry.order, key=str.lower)
        return f"{ask} ({'; '.join(shuffled[::-1] if shuffled == entry.order else shuffled)})"
    if _is_true_or_false(entry):
        return ask if re.search(r"true or false", ask, re.IGNORECASE) else f"True or false? {ask}"
    if entry.offered:
        ask = _EXPLAINS.sub(r"Explain \1.", ask)
        if _NEEDS_CHOICES.search(ask) or any(
            _ABOUT_CHOICES.fullmatch(one.text) for one in entry.choices if one.credit > 0
        ):
            raise NotOpenError("it makes sense only beside its choices. Reword it as an open question")
    is_unfinished = entry.choices and not is_request(ask) and re.search(r"(?:[\w:…]|\.\.\.)$", ask)
    return f"{ask.rstrip(':.… ')} {BLANK}." if is_unfinished else ask


def _is_true_or_false(entry: Entry) -> bool:
    return sorted(one.text.lower() for one in entry.choices) == ["false", "true"]


def _set_key(item: Item, entry: Entry, right: list[Choice]) -> None:
    texts = list(dict.fromkeys(one.text for one in right))
    if entry.order:
        item.answer = ", ".join(entry.order)
        item.fields["expectations"] = [{"text": item.answer, "form": {"kind": "sequence", "items": entry.order}}]
    elif not all(texts):
        raise NotOpenError("its right answer has no words")
    elif right and right[0].tolerance is not None:
        item.answer = texts[0]
        item.fields["expectations"] = _numbers(right)
        item.fields |= {"need": 1} if len(right) > 1 else {}
    elif entry.several and len(texts) > 1:
        item.answer = "\n".join(f"- {text}" for text in texts)
    elif texts:
        item.answer = " / ".join(texts)
    elif not item.answer:
        raise NotOpenError("it has no answer")


def _numbers(right: list[Choice]) -> list[dict[str, Any]]:
    return [{"text": one.text, "form": {"kind": "number", "tolerance": one.tolerance}} for one in right]


def _substance(feedback: str) -> str:
    """Feedback without its "Wrong!" or "Well done", since the tutor gives its own verdict."""
    text = tidy(feedback)
    verdict = _VERDICT.match(text)
    rest = text[verdict.end() :] if verdict else text
    return "" if len(rest.split()) < (2 if verdict else 3) else _capital(rest) if verdict else rest


def _add_picture(material: Material, item: Item, images: list[Image]) -> list[str]:
    """Give the item its picture, and return remarks on it."""
    if not images:
        return ["it speaks of a picture, and has none. Add one"] if _MENTIONS_PICTURE.search(item.ask) else []
    if len(images) > 1:
        raise NotOpenError(f"it has {len(images)} pictures, and a question can show only one")
    description, content = images[0]
    if content is None:
        raise NotOpenError("its picture did not come with the file")
    if not (suffix := pictures.picture_suffix(content)) or len(content) > pictures.LIMIT_MB * MEGABYTE:
        raise NotOpenError(f"its picture is not a {pictures.KINDS} file of at most {pictures.LIMIT_MB} MB")
    name = f"pictures/{sha256(content).hexdigest()[:12]}{suffix}"
    material.files[name] = content
    item.fields["picture"] = {"file": name, "description": one_line(description) or "A picture with no description."}
    return [] if description.strip() else ["its picture has no description. Write one for students who cannot see it"]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _quoted(name: str) -> str:
    line = one_line(name)
    return f" ({line[:_SHOWN]}{'…' if len(line) > _SHOWN else ''})" if line else ""
