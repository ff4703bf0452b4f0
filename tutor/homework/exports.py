"""Tables with a row for each student, as Google Forms, Microsoft Forms and Moodle export them.

A form heads each column with its question. Moodle numbers its columns: Question 1, Response 1, Right answer 1.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.curriculum.schema import Curriculum, Question
from tutor.errors import TutorError
from tutor.homework.answers import ANSWER, ID, QUESTION, REFERENCES, references_in, refuse_fractions_turned_dates
from tutor.homework.lesson_questions import LessonQuestions
from tutor.homework.responses import Homework, Response, carried_cells
from tutor.homework.students import identifies
from tutor.tables.read import read_table
from tutor.tables.row import Column, Row, heading_letters
from tutor.text import counted

# The columns that those three add. Their own marks are left out of the results, where they would pass for ours.
_THEIR_MARKS = ("score", "total score", "total points", "quiz feedback", "grade posted time", "grade")
_THEIR_RECORDS = (
    *("id", "timestamp", "start time", "completion time", "last modified time", "language"),
    *("state", "status", "started on", "started", "completed", "time taken", "duration", "institution", "department"),
)
USUAL_HEADINGS = (*_THEIR_MARKS, *_THEIR_RECORDS, "question 1", "response 1", "right answer 1", "response 2")
_MARK_COLUMN = re.compile(
    rf"{'|'.join(_THEIR_MARKS)}|.* \[(score|feedback)\]|(points|feedback) - .*|grade/[\d.,]+|q\. \d+ ?/.*",
    re.IGNORECASE | re.DOTALL,
)
_ROLES = {
    heading_letters(name): column.name
    for column in (replace(QUESTION, aliases=(*QUESTION.aliases, "q")), ANSWER, REFERENCES)
    for name in column.names
}
_ONLY_A_NUMBER = re.compile(r"(q|question)? ?\d+\W?", re.IGNORECASE)
_NUMBERED = re.compile(r"(\D+)(\d*)")
_MOODLE_KEY = "rightanswer"
_MOODLE_BLANK = "-"
_ORDER_NOTE = "The table gives no question's words, so its columns are taken to be in the lesson's order."


@dataclass(frozen=True)
class _Item:
    """The columns of one question, by their headings."""

    title: str
    answer: str
    question: str = ""
    references: tuple[str, ...] = ()
    lesson_question: Question | None = None


def numbered_items(headings: Sequence[str]) -> list[_Item]:
    """The questions of a table whose answers are in numbered columns. A heading with no number is the first's."""
    groups: defaultdict[int, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    is_numbered = False
    for heading in headings:
        if (parts := _NUMBERED.fullmatch(heading_letters(heading))) and (role := _ROLES.get(parts[1])):
            groups[int(parts[2] or 1)][role].append(heading)
            is_numbered |= role == "answer" and bool(parts[2])
    if not is_numbered:
        return []
    for number, group in groups.items():
        for alike in (headings for headings in (group["answer"], group["question"]) if len(headings) > 1):
            doubled = " and ".join(map(repr, alike))
            raise TutorError(f"the columns {doubled} cannot be told apart. If one holds the key, call it 'Reference'.")
        if not group["answer"]:
            stray = (group["question"] + group["references"])[0]
            raise TutorError(f"the column {stray!r} has no answers beside it. Add 'Response {number}', or remove it.")
    return [
        _Item(f"Question {number}", group["answer"][0], "".join(group["question"]), tuple(group["references"]))
        for number, group in sorted(groups.items())
    ]


def read_numbered(path: Path, items: list[_Item], lesson: Curriculum | None) -> Homework:
    """A question is marked by the lesson, if that has it, and otherwise by the right answer in the table."""
    notes = []
    if lesson and not any(item.question for item in items):
        items = _in_lesson_order(path, items, lesson)
        notes.append(_ORDER_NOTE)
    elif not lesson and not any(item.references for item in items):
        raise TutorError(
            f"{path} has no right answers. Name a lesson with --curriculum, or download the responses from Moodle "
            "again with 'question text' and 'right answer' ticked."
        )
    elif not any(item.question for item in items):
        notes.append("The table has no questions, which help in reading answers. In Moodle, tick 'question text'.")
    responses = list(_responses(path, items, lesson, is_numbered=True))
    has_key = {one.title for one in responses if one.references or one.lesson_question}
    if not has_key:
        raise TutorError(f"No question in {path} has a right answer, or is in a lesson named with --curriculum.")
    notes += [f"{item.title} has no right answer, so it is not marked." for item in items if item.title not in has_key]
    if lesson:
        outside = dict.fromkeys(one.title for one in responses if one.references and not one.lesson_question)
        notes += [f"{title} is not in the lesson, so it is marked by the table's right answer." for title in outside]
    return Homework(responses, lesson, has_row_per_student=True, notes=notes)


def read_form(path: Path, headings: Sequence[str], lesson: Curriculum) -> Homework:
    """A column whose heading is no question of the lesson is carried over unmarked."""
    questions = LessonQuestions(lesson)
    asked = [heading for heading in headings if not _is_added(heading) and not identifies(heading)]
    items = [_Item(heading, heading, lesson_question=found) for heading in asked if (found := questions.find(heading))]
    others = [heading for heading in asked if not questions.find(heading)]
    for heading in others:
        if suggestion := questions.suggestion(heading):
            raise TutorError(f"{path}: the heading {heading!r} is not in the lesson. {suggestion}. If not, remove it.")
    numbered = [_Item(one, one) for one in others if _ONLY_A_NUMBER.fullmatch(one)]
    if numbered and not items:
        items = _in_lesson_order(path, numbered, lesson)
        notes = [_ORDER_NOTE]
    elif items:
        notes = [f"The column {heading!r} is no question of the lesson, so it is not marked." for heading in others]
    else:
        first = lesson.questions[0]
        raise TutorError(
            f"No heading in {path} is a question of the lesson. Head each column of answers with its question's words "
            f"or id, such as {first.ask!r} or {first.id!r}. The headings are: {', '.join(headings)[:300]}"
        )
    return Homework(list(_responses(path, items, lesson)), lesson, has_row_per_student=True, notes=notes)


def is_form(headings: Sequence[str]) -> bool:
    return bool({"timestamp", "completiontime"} & set(map(heading_letters, headings)))


def _is_added(heading: str) -> bool:
    return heading.casefold() in _THEIR_RECORDS or bool(_MARK_COLUMN.fullmatch(heading))


def _in_lesson_order(path: Path, items: Sequence[_Item], lesson: Curriculum) -> list[_Item]:
    if len(items) != len(lesson.questions):
        raise TutorError(
            f"{path} has {counted(len(items), 'numbered question')} and the lesson has {len(lesson.questions)}, so "
            "they cannot be paired. Head each column of answers with its question's words or id, or download the "
            "responses from Moodle again with 'question text' ticked."
        )
    return [replace(item, lesson_question=one) for item, one in zip(items, lesson.questions, strict=True)]


def _responses(
    path: Path, items: Sequence[_Item], lesson: Curriculum | None, is_numbered: bool = False
) -> Iterator[Response]:
    used = {heading for item in items for heading in (item.answer, item.question, *item.references) if heading}
    questions = LessonQuestions(lesson) if lesson else None
    for row in read_table(path, [ID, *(Column(heading, exact=True) for heading in sorted(used))]):
        if is_numbered:
            row = replace(row, cells={name: None if one == _MOODLE_BLANK else one for name, one in row.cells.items()})
        kept = (
            name for name, heading in row.headings.items() if name not in used and not _MARK_COLUMN.fullmatch(heading)
        )
        carried = carried_cells(row, (name for name in kept if name != ID.name))
        yield from (_response(row, item, carried, questions) for item in items)


def _response(row: Row, item: _Item, carried: dict[str, object], questions: LessonQuestions | None) -> Response:
    refuse_fractions_turned_dates(row, [item.answer, *item.references])
    asked = row.text(item.question)
    found = item.lesson_question or (questions.find(asked) if questions and asked else None)
    return Response(
        row.identity(),
        row.line,
        carried,
        item.title,
        found.ask if found else asked,
        row.text(item.answer),
        () if found else tuple(references_in(row, item.references)),
        found,
        from_moodle=any(heading_letters(heading).startswith(_MOODLE_KEY) for heading in item.references),
    )
