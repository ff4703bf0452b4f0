"""What the start of a worksheet's line says that it is: "3.", "(b)", "Answer:"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from tutor.authoring.importers.worksheets.lines import Line
from tutor.tables.headings import KEY_HEADINGS

_KEYS = "|".join(("ans", "answers?", "solution", *KEY_HEADINGS))
# "Q:", "Model answer:", "Q1.", "3. Question:", "- A - ", "Question 4"
_LABEL = re.compile(
    rf"[\s*-]*+(?:(?P<first>\d{{1,4}})[.)]\s*+)?(?:(?P<QUESTION>q|question)|(?P<ANSWER>a|{_KEYS})"
    r"|(?P<MISCONCEPTION>(?:common )?misconception)|(?P<CORRECTION>correction)|(?P<HINT>hints?)"
    r"|(?P<EXPLANATION>explanation|feedback)|(?P<OTHER>marks|notes?|topic))"
    r"\s*+(?P<number>\d{0,4}+)\s*+(?P<end>[:.)](?!\d)|:|(?<= )[-–](?= )|(?<=\d)$|(?<=answer)$)\**\s*+",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\(?(\d{1,4}(?:\.\d{1,2}(?=[.)]?\s+[A-Z]\w+ ))?+)(?:[.):](?!\d)|(?<=\.\d)|(?=\(?[a-h][.)]))\s*+")
_LETTER = re.compile(r"(?:- )?(?P<star>\*?)\(?(?P<letter>[a-h])[.)](?:\s++|$)", re.IGNORECASE)
_KEY_SECTION = re.compile(
    r"(?:teacher'?s? |model |suggested )?(?:answers|solutions|(?:answer )?key|mark(?:ing)? scheme)\W{0,4}", re.I
)
_BEFORE_ANSWER = re.compile(
    rf"(?<=[?._)\]])\s++(?=(?:A|(?i:{_KEYS})):)|(?<=[^\s.?*)-])\s++(?=Answer:)(?<!(?i:model )\b)"
)
_BEFORE_CHOICES = re.compile(r"(?<=[?:])\s++(?=\*?\(?[aA][.)]\s.{1,300}\s\*?\(?[bB][.)]\s)")
_BEFORE_LETTER = re.compile(r"(?<=\S)\s++(?=\*?\(?[b-hB-H][.)]\s)")
_RUN_OF_KEYS = re.compile(r"(?:\d{1,3}[.)]\s*+[A-Ha-h]\b[\s,;]*+){2,}")
_WRITING_SPACE = re.compile(r"[_.…\s]{4,}|(?:name|date|class)\s*:?\s*[_.…]{4}.*", re.IGNORECASE)


class Role(Enum):
    QUESTION = auto()
    NUMBER = auto()
    LETTER = auto()
    ANSWER = auto()
    MISCONCEPTION = auto()
    CORRECTION = auto()
    HINT = auto()
    EXPLANATION = auto()
    OTHER = auto()
    NONE = auto()


@dataclass(frozen=True)
class Marked:
    line: Line
    role: Role
    text: str  # after the mark
    label: str = ""  # its number or letter
    starred: bool = False  # a choice that is marked as the right one

    @property
    def opens_key(self) -> bool:
        """Whether it may head a list of all the answers."""
        return bool(_KEY_SECTION.fullmatch(self.line.text))


def marked_lines(lines: list[Line]) -> list[Marked]:
    """The lines with their marks. A line with several, such as "1. Why? Answer: ...", is taken apart."""
    marked: list[Marked] = []
    number = ""
    for one in (one for line in lines for piece in _pieces(line) for one in _marked(piece)):
        if one.role is Role.NUMBER and not one.text and one.label == number:
            continue  # "1b)" after "1a)"
        number = one.label if one.role is Role.NUMBER else "" if one.opens_key else number
        marked.append(one)
    for place, one in enumerate(marked):
        # "A." is the first choice if "B." follows, and otherwise short for "Answer".
        if one.role is Role.LETTER and one.line.text.startswith("A"):
            following = (other for other in marked[place + 1 : place + 12] if other.role is not Role.NONE)
            after = next((other for other in following if other.role is not Role.ANSWER), one)
            marked[place] = one if after.label == "b" else replace(one, role=Role.ANSWER)
    return marked


def _pieces(line: Line) -> Iterator[Line]:
    if line.kind == "row" and line.cells[1:] and re.fullmatch(r"\d{1,3}[.)]?", line.cells[0]):
        line = replace(
            line, kind="text", text=f"{line.cells[0].rstrip('.)')}. {' '.join(line.cells[1:])}", source=line.text
        )
    if line.kind in ("code", "row"):
        texts = [line.text]
    elif _RUN_OF_KEYS.fullmatch(line.text):
        texts = re.findall(r"\d+[.)]\s*\w", line.text)
    elif (
        (label := _LABEL.match(line.text))
        and not label["QUESTION"]
        and not label["first"]
        and not _LETTER.match(line.text)
    ):
        texts = [line.text]
    else:
        texts = _BEFORE_ANSWER.split(line.text, maxsplit=1)
        texts[:1] = _BEFORE_CHOICES.split(texts[0], maxsplit=1)
    yield replace(line, text=texts[0], source=line.source if len(texts) == 1 else "")
    yield from (Line(line.place, text) for text in texts[1:])


def _marked(line: Line) -> Iterator[Marked]:
    text = line.text
    if line.kind in ("code", "row"):
        yield Marked(line, Role.NONE, text)
    elif letter := _LETTER.match(text):
        options = _BEFORE_LETTER.split(text) if letter["letter"] in "aA" else [text]
        found = [one for one in map(_LETTER.match, options) if one]
        if "".join(one["letter"].lower() for one in found) != "abcdefgh"[: len(options)]:
            found = [letter]
        for one in found:
            own = line if len(found) == 1 else Line(line.place, one.string)
            yield Marked(own, Role.LETTER, _filled(one.string[one.end() :]), one["letter"].lower(), bool(one["star"]))
    elif (label := _LABEL.match(text)) and not _numbers_a_part(text):
        role = next(role for role in Role if label.groupdict().get(role.name))
        yield Marked(line, role, _filled(text[label.end() :]), label["number"] or label["first"] or "")
    elif number := _NUMBER.match(text):
        rest = text[number.end() :]
        if _LETTER.match(rest) or ((label := _LABEL.match(rest)) and label["ANSWER"]):
            yield Marked(replace(line, text=text[: number.end()].strip(), source=""), Role.NUMBER, "", number[1])
            yield from _marked(Line(line.place, rest))
        else:
            yield Marked(line, Role.NUMBER, rest, number[1])
    elif _filled(text) or not text:
        yield Marked(line, Role.NONE, text)


def _numbers_a_part(text: str) -> bool:
    """In "1. a)", the letter is not short for "answer"."""
    return bool((number := _NUMBER.match(text)) and _LETTER.match(text, number.end()))


def _filled(text: str) -> str:
    """The text, unless it is only a ruled space to write in."""
    return "" if _WRITING_SPACE.fullmatch(text) else text
