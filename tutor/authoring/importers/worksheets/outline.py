"""A worksheet's lines, gathered into its questions and the prose round them."""

from dataclasses import dataclass, field

from tutor.authoring.importers.entry import Image, is_request
from tutor.authoring.importers.material import MAX_QUESTIONS
from tutor.authoring.importers.worksheets.lines import Line
from tutor.authoring.importers.worksheets.marks import Marked, Role
from tutor.text import BULLET

_ABOUT_A_QUESTION = (Role.MISCONCEPTION, Role.CORRECTION, Role.HINT, Role.EXPLANATION, Role.OTHER)
_LOOK_AHEAD = 40  # lines
_PASSAGE = 200  # characters


@dataclass
class Task:
    """A question as it is laid out. Its lettered parts are its choices, or questions of their own."""

    start: Marked
    ask: list[str]
    answer: list[str] = field(default_factory=list)
    parts: list["Task"] = field(default_factory=list)
    extras: list[Marked] = field(default_factory=list)  # hints, misconceptions and the like
    images: list[Image] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)  # all that it was made from

    @property
    def last(self) -> "Task":
        return self.parts[-1] if self.parts else self

    @property
    def is_answered(self) -> bool:
        return any(self.answer) or any(any(part.answer) or part.start.starred for part in self.parts)


class Outline:
    """Reads the lines in order, looking a little ahead where a line could be one thing or another."""

    def __init__(self, marked: list[Marked]) -> None:
        self.contents: list[Task | Line] = []
        self.stray_answers: list[Line] = []
        self._marked = marked
        self._task: Task | None = None
        self._into: list[str] | None = None  # the question or answer that an unmarked line would continue
        self._unanswered: list[Task] = []  # since the last answer; a list of answers may yet follow
        self._in_key = False
        self._points = 0  # how many numbered points the answer has so far
        for place, one in enumerate(marked):
            self._read(place, one)

    def _read(self, place: int, one: Marked) -> None:
        if (
            one.opens_key
            and len(self._unanswered) > (one.line.text.lower().startswith("mark"))
            and self._numbers_follow(place)
        ):
            self._in_key, self._task, self._into = True, None, None
        elif self._in_key and self._read_key(one):
            return
        elif self._starts_task(place, one):
            self._in_key, self._points = False, 0
            self._task = Task(one, [one.text], images=list(one.line.images), lines=[one.line])
            self._into = self._task.ask
            self.contents.append(self._task)
            self._unanswered += [self._task] if one.label else []
        elif self._task and self._add(self._task, place, one):
            self._task.lines.append(one.line)
        else:
            self.stray_answers += [one.line] if one.role is Role.ANSWER and one.text else []
            self.contents.append(one.line)
            self._into = None
            self._task = None if one.line.kind == "heading" else self._task

    def _numbers_follow(self, place: int) -> bool:
        marked = (one for one in self._marked[place + 1 : place + 5] if one.role is not Role.NONE)
        return bool(next((one.label for one in marked), ""))

    def _read_key(self, one: Marked) -> bool:
        """Take a line of the list of answers, if it is one."""
        waiting = [task.start.label for task in self._unanswered[:MAX_QUESTIONS]]
        is_indented = one.line.source[:1].isspace() and self._into is not None
        if one.role in (Role.NUMBER, Role.QUESTION, Role.ANSWER) and one.label in waiting and not is_indented:
            self._task = self._unanswered[waiting.index(one.label)]
            del self._unanswered[: waiting.index(one.label) + 1]
            self._into = self._task.answer
            self._into.append(one.text.removeprefix(self._task.ask[0]).strip())
        elif one.line.kind == "heading":
            self._into = None
        elif self._into is None or (one.role is Role.QUESTION and not one.label) or one.role in _ABOUT_A_QUESTION:
            return False
        elif one.role is Role.NUMBER and not is_indented:
            self._task, self._into = None, None  # an answer to no question
            return False
        else:
            self._into.append(one.text if one.role is Role.ANSWER and not one.label.isalpha() else one.line.text)
        return True

    def _starts_task(self, place: int, one: Marked) -> bool:
        task = self._task
        is_asking = bool(task and self._into is task.last.ask)
        if one.role is Role.QUESTION:
            return True
        if one.role is Role.NUMBER and not self._in_key:
            if is_asking and task and task.start.role is Role.QUESTION and not task.start.label:
                return False
            is_next_point = self._into is not None and not is_asking and one.label == str(self._points + 1)
            is_first_line = self._into == [""]
            return not is_next_point or (not is_first_line and (self._is_answered(place) or "?" in one.text))
        if one.role is not Role.NONE or not one.text or one.line.kind in ("code", "row") or self._into == [""]:
            return False
        if (
            is_asking
            and task
            and (task.start.role is not Role.NONE or not one.line.after_blank)
            and not task.is_answered
        ):
            return False
        has_choices = any(other.label == "a" for other in self._marked[place + 1 : place + 2])
        return (has_choices or is_request(one.text)) and self._is_answered(place, within=1)

    def _is_answered(self, place: int, within: int = _LOOK_AHEAD) -> bool:
        """Whether an answer follows this line, with fewer than `within` lines of prose between them."""
        for one in self._marked[place + 1 : place + _LOOK_AHEAD]:
            within -= one.role is Role.NONE and one.line.kind != "code" and bool(one.text)
            if one.role is Role.ANSWER or one.starred:
                return True
            if one.role in (Role.QUESTION, Role.NUMBER) or within <= 0:
                break
        return False

    def _add(self, task: Task, place: int, one: Marked) -> bool:
        """Add a line to the question in hand, if it belongs there."""
        is_asking = self._into is task.last.ask
        continues = self._continues_question if is_asking else self._continues_answer
        is_next_letter = one.role is Role.LETTER and one.label == chr(ord("a") + len(task.parts))
        if one.role is Role.ANSWER:
            self._into, self._points = task.last.answer, 0
            self._into.append(one.text)
            self._unanswered = [] if one.text else self._unanswered
        elif one.role in _ABOUT_A_QUESTION:
            (task if self._in_key else task.last).extras.append(one)
            self._into = self._into if is_asking else None
        elif is_next_letter and (is_asking or (task.parts and self._is_answered(place))):
            task.parts.append(Task(one, [one.text], images=list(one.line.images)))
            self._into = task.last.ask
        elif self._into is None or one.line.kind == "heading" or not continues(place, one):
            return False
        else:
            self._into.append(one.line.text)
            self._points += one.role is Role.NUMBER
            task.last.images += one.line.images if is_asking else ()
        return True

    def _continues_question(self, place: int, one: Marked) -> bool:
        """A long paragraph is more of the question only if the answer comes after it. Otherwise it is notes."""
        is_passage = one.line.after_blank and one.line.kind == "text" and len(one.text) > _PASSAGE
        return not is_passage or self._is_answered(place)

    def _continues_answer(self, place: int, one: Marked) -> bool:
        """After a blank line, only a list, code or whole sentences do. Anything else is more likely a heading."""
        is_open = self._into is not None and not self._into[0]  # "Answer:" stood alone, above its lines
        is_more = (
            one.role is not Role.NONE or one.line.kind == "code" or BULLET.match(one.text) or ". " in f"{one.text} "
        )
        return bool(is_open or is_more or not one.line.after_blank)
