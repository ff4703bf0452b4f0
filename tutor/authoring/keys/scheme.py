"""Parting what a key says about the subject from what it says to the marker."""

import re
from dataclasses import dataclass, field
from typing import Literal

from tutor.authoring.keys import notes
from tutor.authoring.keys.asking import count_of
from tutor.authoring.keys.codes import without_codes
from tutor.authoring.keys.vocabulary import is_label, is_marker_talk, number_to_choose, points_to_materials
from tutor.text import BULLET, one_line

Ruling = Literal["allow", "refuse", "ignore"]

_NO_ABBREVIATION = r"(?<!\be\.g)(?<!\bi\.e)(?<!\b[Ff]ig)(?<!\bSt)(?<!\bcf)(?<!\bvs)"
_NO_INITIAL = r"(?<!\b[A-Z](?<!\d [A-Z]))"  # but "3 A." is a current
SENTENCE_END = re.compile(
    rf"{_NO_ABBREVIATION}{_NO_INITIAL}\.(?= +(?:[A-Z\ue000-\uf8ff]|cf\.|see |\d (?:marks?|pts?|for)\b))"
)
_BRACKETED = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]")
_LABELS = ([str(n) for n in range(1, 31)], list("abcdefghijkl"), ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"])
_TAIL = re.compile(r"(?: [-–—]+|\.{3}|…|(?P<comma>,)) (?=(?P<words>(?:[^\W\d]|\d ?(?:m|pt))[^()\0;]*?)\.?$)")
_SHORT_ANSWER = 3  # words; after one, as after a note, "Not weight." refuses an answer
_HELD = 0xE000  # a private character stands in for each bracketed note and each mark, and keeps its place
_HOLDER = re.compile("[\ue000-\uf8ff]")
_INSTRUCTION = re.compile(r"(?P<words>[^:]{1,80}?)(?P<held>[ \ue000-\uf8ff]*)(?::(?: +|$)| [-–—]+ )")
_HEADING = re.compile(r"([A-Za-z][\w' -]{1,30}?) *([\ue000-\uf8ff]*) *:(?: +|$)")


@dataclass
class Point:
    text: str
    marks: float = 0  # 0 if the key does not say
    is_listed: bool = False  # it had a bullet or a number
    group: str = ""
    allowed: list[str] = field(default_factory=list)
    is_dependent: bool = False
    is_awarded: bool = False  # it came after "1 mark for"


@dataclass
class Scheme:
    points: list[Point] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # all that was said to the marker
    need: dict[str, int] = field(default_factory=dict)  # by group; 0 for a list of examples with no number
    most: int = 0  # marks
    each: float = 0
    total: float = 0

    @property
    def allowed(self) -> list[str]:
        return [note for point in self.points for note in point.allowed]

    def says(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, self.notes))


def read_scheme(cell: str, question: str) -> Scheme:
    reader = _Reader(question)
    for line, is_listed in _lines(_HOLDER.sub("", cell)):
        reader.read_line(line, is_listed)
    return reader.finished()


def _lines(cell: str) -> list[tuple[str, bool]]:
    """Each line without its bullet, and whether it had one. A numbered list on one line is parted too."""
    lines = []
    for line in re.sub(r"(?<=\S) +(?=[•▪]|MP ?\d)", "\n", without_codes(cell)).splitlines():
        lead, *items = _numbered(line.strip())
        bullet = BULLET.match(lead) if "\n" in cell.strip() or lead[:1] in "•▪" else None
        lines += [(lead[bullet.end() :] if bullet else lead, bool(bullet)), *((item, True) for item in items)]
    return [(line.strip(), is_listed) for line, is_listed in lines if line.strip()]


def _numbered(line: str) -> list[str]:
    """What comes before a list that is numbered within a line, and then its items."""
    for labels in _LABELS:
        pieces, rest = [], line
        for label in labels:
            if len(split := re.split(rf"(?:^|(?<=\s))(?:\({label}\)|{label}[.)]) +(?=\S)", rest, maxsplit=1)) < 2:
                break
            pieces.append(split[0])
            rest = split[1]
        if len(pieces) > 1 and (not pieces[0] or pieces[0].rstrip().endswith((":", "-", ".", "from", "of"))):
            return [*pieces, rest]
    return [line]


def _worth(match: re.Match[str]) -> float:
    figure = next((one for one in match.groups() if one), "1").replace("½", "0.5")
    return count_of(figure) if figure.isalpha() else float(figure)


class _Reader:
    def __init__(self, question: str) -> None:
        self._question, self._scheme = question.lower(), Scheme()
        self._held: list[str | float] = []
        self._group = ""
        self._open: Point | None = None  # the point that more of this line would go on
        self._ruling: Ruling | None = None  # the one that more of this sentence would go on
        self._is_listed = False

    def read_line(self, line: str, is_listed: bool) -> None:
        self._open, self._is_listed = None, is_listed
        line = notes.MARK.sub(lambda mark: f"{self._hold(_worth(mark))}\0", line).replace("\0:", ":")
        line = _BRACKETED.sub(
            lambda aside: self._hold(aside[0][1:-1]) if self._is_note(aside[0][1:-1]) else aside[0], line
        )
        line = notes.TAG.sub(lambda tag: self._hold(tag[0]), line)
        for sentence in SENTENCE_END.sub(".\1", line).split("\1"):
            self._ruling = None
            sentence = self._without_tail(sentence)
            masked = _BRACKETED.sub(lambda aside: aside[0].replace(";", "\2"), sentence)
            for clause in re.split("\0|(?<=;)", notes.RULING_START.sub("\0", masked)):
                self._read_clause(clause.replace("\2", ";"))

    def finished(self) -> Scheme:
        scheme = self._scheme
        used = {point.group for point in scheme.points}
        if self._group not in used and self._group in scheme.need:  # "(any two)" came after its points
            scheme.need[scheme.points[-1].group if scheme.points else ""] = scheme.need.pop(self._group)
        marked = [point for point in scheme.points if point.marks]
        if marked == scheme.points[-1:] and marked:  # one figure at the end is for the whole answer
            scheme.total, marked[0].marks = scheme.total or marked[0].marks, 0
        for point in scheme.points:
            point.text = one_line(re.sub(r" +(?=[.,;])(?!\.\d)", "", point.text)).strip(" ,;")
        return scheme

    def _hold(self, note: str | float) -> str:
        self._held.append(note)
        return chr(_HELD + len(self._held) - 1)

    def _without_tail(self, sentence: str) -> str:
        """The sentence with a note held in place of its end: "red, green, blue - all three needed"."""
        for tail in _TAIL.finditer(sentence):
            words, head = tail["words"], sentence[: tail.start()]
            is_count = notes.ANY.fullmatch(words)
            is_rival = re.fullmatch(r"not \w+(?: \w+)?", words) and len(head.split()) <= 3  # "mass, not weight"
            is_note = notes.FOR_MARKER.match(words) if tail["comma"] else self._is_note(words)
            is_note = (
                is_note or is_marker_talk(words, self._question)
            ) and " - " not in head + words  # unless dashes part a list
            if not _HOLDER.search(words) and (is_count or ((is_rival or is_note) and not self._is_note(head))):
                return head + self._hold(words)
        return sentence

    def _is_note(self, aside: str) -> bool:
        aside = aside.strip(" .")
        patterns = (notes.FOR_MARKER, notes.ASIDE, notes.ANY, notes.MOST, notes.EACH, notes.DEPENDENT)
        if is_marker_talk(aside, self._question) or points_to_materials(aside, self._question):
            return True
        return bool(notes.RULING.match(aside)) or any(pattern.search(aside) for pattern in patterns)

    def _read_clause(self, clause: str) -> None:
        clause = self._after_heading(self._after_instruction(clause.strip()))
        held = [self._held[ord(holder) - _HELD] for holder in _HOLDER.findall(clause)]
        marks = sum(one for one in held if not isinstance(one, str))
        text = self._after_counts(_HOLDER.sub("", clause).lstrip(" ,;").removeprefix(". ").strip())
        if leading := notes.LEADING_MARK.match(text):
            self._open, self._ruling, text = None, None, text[leading.end() :]
        is_point = bool(re.search(r"\w", text)) and not self._took_as_note(text, bool(marks or leading))
        if is_point:
            self._scheme.notes += notes.LEAD_IN.findall(text)
            self._add(notes.LEAD_IN.sub("", text), is_awarded=bool(leading))
        if marks or leading:
            self._close(marks or (_worth(leading) if leading else 0), is_own=bool(text))
        for aside in (one for one in held if isinstance(one, str)):
            for note in re.split("[;\0]", notes.RULING_START.sub("\0", aside)):
                self._read_aside(note.strip(" .,"), follows_points=is_point and not text.endswith(":"))

    def _read_aside(self, note: str, follows_points: bool) -> None:
        self._scheme.notes.append(note)
        self._ruling = None
        rest = self._after_counts(re.sub(r"^not\b(?! needed| required)", "NOT", note), follows_points)
        self._took_as_note(rest, has_mark=False)
        self._ruling = None

    def _after_instruction(self, clause: str) -> str:
        """The clause without an opening such as "Needs two of these for full credit:" or "Point 1 -"."""
        if not (found := _INSTRUCTION.match(clause)):
            return clause
        words = _HOLDER.sub("", found["words"]).strip()
        is_known = any(
            one.match(f"{words}: ") for one in (notes.RULING, notes.LEADING_MARK, notes.LEAD_IN, notes.ASIDE_OPENING)
        )
        if (is_known and not notes.ANY.match(words)) or not (is_label(words) or is_marker_talk(words, self._question)):
            return clause
        self._open = None
        self._read_count(words)
        return "".join(_HOLDER.findall(found[0])) + clause[found.end() :]

    def _read_count(self, note: str) -> None:
        """Keep a remark, and the number of points that it asks for."""
        self._scheme.notes.append(note)
        before = dict(self._scheme.need), self._scheme.most
        self._after_counts(note)
        number = number_to_choose(note)
        if number is not None and before == (self._scheme.need, self._scheme.most) and not self._scheme.need:
            self._scheme.need[self._group] = number

    def _after_heading(self, clause: str) -> str:
        """A heading that the question names, such as "Advantages:", starts a group."""
        heading = _HEADING.match(clause)
        name = heading[1].lower().removesuffix("s") if heading else ""
        if not heading or len(name) < 3 or not re.search(rf"\b{re.escape(name)}", self._question):
            return clause
        self._group, self._open = heading[1].lower(), None
        return heading[2] + clause[heading.end() :]

    def _after_counts(self, text: str, follows_points: bool = False) -> str:
        """The rest of a clause after "Any two from:", "1 mark each" or "Max 3"."""
        scheme, rest = self._scheme, text
        if each := notes.EACH.search(rest):
            scheme.each, rest = _worth(each), (rest[: each.start()] + rest[each.end() :]).lstrip(" ,:-–")
        if most := notes.MOST.search(rest):
            scheme.most, rest = int(_worth(most)), rest[: most.start()] + rest[most.end() :]
        if some := notes.ANY.match(rest) or notes.OPEN_LIST.match(rest):
            is_for_them = follows_points and self._group not in scheme.need  # "wind, tides, sun (any two)"
            is_taken = not is_for_them and any(point.group == self._group for point in scheme.points)
            self._group = f"part {len(scheme.need) + 2}" if is_taken else self._group
            number = next((one for one in some.groups() if one), "")
            scheme.need[self._group] = count_of(number) if number else scheme.need.get(self._group, 0)
            self._open, rest = None, rest[some.end() :]
        if rest == text:
            return text
        scheme.notes.append(text.removesuffix(rest).strip() or text)
        return re.sub(r"^(?:[ ,.:→]|(?:[-–—]+|=)>? |e\.g\.?|eg\b|from:)+", "", rest)

    def _took_as_note(self, text: str, has_mark: bool) -> bool:
        scheme, bare = self._scheme, text.strip(" .;")
        if scheme.points and (scheme.notes or len(scheme.points[-1].text.split()) <= _SHORT_ANSWER):
            bare = notes.EXCLUDING.sub("NOT ", bare) if notes.EXCLUDING.match(bare) and not self._is_listed else bare
        ruling = notes.RULING.match(bare)
        is_ordinary_word = ruling and not ruling[0].isupper() and not ruling["refuse"]
        if is_ordinary_word and (not scheme.points or notes.ENABLING.match(bare)):
            ruling = None
        if ruling and has_mark and ", " in bare:  # "allow x, and then the next point (1)"
            note, _, point = text.rpartition(", ")
            self._took_as_note(note, has_mark=False)
            self._add(point)
            return True
        if ruling:
            self._ruling = "refuse" if ruling["refuse"] else "allow" if ruling["allow"] else "ignore"
            bare = bare[ruling.end() :]
        elif has_mark:
            self._ruling = None
        elif notes.DEPENDENT.search(bare) and scheme.points:
            scheme.points[-1].is_dependent = True
        is_answer = (has_mark and not is_marker_talk(bare, self._question)) or (
            notes.LEAD_IN.match(bare) and (self._is_listed or not scheme.points)
        )
        if not ruling and not is_answer and self._is_remark(bare):
            self._ruling = None
        elif self._ruling:
            self._rule(self._ruling, bare)
        else:
            return False
        scheme.notes.append(text.strip(" .;"))
        return True

    def _is_remark(self, text: str) -> bool:
        return bool(notes.FOR_MARKER.search(text) or notes.DEPENDENT.search(text)) or is_marker_talk(
            text, self._question
        )

    def _rule(self, ruling: Ruling, text: str) -> None:
        scheme = self._scheme
        if ruling == "allow":
            for point in scheme.points[-1:]:
                point.allowed.append(text)
        else:
            is_weak = ruling == "ignore" or notes.UNQUALIFIED.search(text)
            (scheme.ignored if is_weak else scheme.refused).append(notes.UNQUALIFIED.sub("", text))

    def _add(self, text: str, is_awarded: bool = False) -> None:
        if self._open:
            self._open.text += f" {text}"
        elif re.match(r"OR\b", text) and self._scheme.points:
            self._scheme.points[-1].allowed.append(text[2:].strip(" ;"))
        elif not text.endswith(":"):
            self._open = Point(text, is_listed=self._is_listed, group=self._group, is_awarded=is_awarded)
            self._scheme.points.append(self._open)

    def _close(self, marks: float, is_own: bool) -> None:
        """Give the marks to the point in hand. On a line of their own, they are the whole answer's."""
        if self._open:
            self._open.marks += marks
        elif not is_own and not self._ruling:
            self._scheme.total = marks
        self._open = None
