"""Reading homework from a table of any shape that we know."""

from dataclasses import replace
from pathlib import Path

from tutor.curriculum.schema import Curriculum
from tutor.errors import TutorError
from tutor.homework import exports, students
from tutor.homework.answers import (
    ANSWER,
    ID,
    NO_REFERENCE,
    QUESTION,
    REFERENCES,
    check_limits,
    reference_columns,
    references_in,
    refuse_fractions_turned_dates,
    refuse_rival_columns,
)
from tutor.homework.lesson_questions import LessonQuestions
from tutor.homework.responses import Homework, Response, carried_cells
from tutor.tables.formats import table_format, unzipped_name
from tutor.tables.read import read_headings, read_table
from tutor.tables.row import Row, find_columns, line_error
from tutor.text import counted

_QUESTION_OR_ID = replace(QUESTION, aliases=(*QUESTION.aliases, "question id"))


def read_homework(path: Path | str, lesson: Curriculum | None = None) -> Homework:
    """The answers in a table with a row for each answer, or for each student. The whole table is checked."""
    homework = _read(Path(path), lesson)
    for one in homework.responses:
        try:
            check_limits(one.question, one.answer, one.references)
        except TutorError as error:
            raise line_error(Path(path), one.line, str(error)) from error
    answered = {one.lesson_question.id for one in homework.responses if one.lesson_question}
    if lesson and (absent := [one.id for one in lesson.questions if one.id not in answered]):
        homework.notes.append(f"The table lacks {counted(len(absent), 'question')} of the lesson: {', '.join(absent)}.")
    return homework


def _read(path: Path, lesson: Curriculum | None) -> Homework:
    likely = [name for column in (QUESTION, ANSWER, REFERENCES) for name in column.names]
    likely += [*students.USUAL_HEADINGS, *exports.USUAL_HEADINGS]
    for number, one in enumerate(lesson.questions if lesson else (), start=1):
        likely += [one.ask, one.id, f"{number}. {one.ask}", f"Q{number}. {one.ask}", f"Q{number}"]
    headings = read_headings(path, likely)
    try:
        items = exports.numbered_items(headings)
    except TutorError as error:
        raise TutorError(f"{path}: {error}") from error
    if items:
        return exports.read_numbered(path, items, lesson)
    has_row_per_answer = len(find_columns(headings, [_QUESTION_OR_ID, ANSWER])) == 2
    if lesson and not has_row_per_answer:
        return exports.read_form(path, headings, lesson)
    if exports.is_form(headings) and not has_row_per_answer:
        raise TutorError(f"{path} holds a form's responses, and no key. Name the lesson that has it with --curriculum.")
    return Homework(_row_per_answer(path, lesson), lesson)


def _row_per_answer(path: Path, lesson: Curriculum | None) -> list[Response]:
    questions = LessonQuestions(lesson) if lesson else None
    columns = [ID, _QUESTION_OR_ID if lesson else QUESTION, replace(REFERENCES, required=not lesson), ANSWER]
    responses: list[Response] = []
    can_merge = table_format(unzipped_name(path)) != "jsonl"
    for row in read_table(path, columns):
        refuse_rival_columns(row)
        keys = reference_columns(row)
        refuse_fractions_turned_dates(row, [ANSWER.name, *keys])
        asked, references = row.text(QUESTION.name), tuple(references_in(row, keys))
        if not asked and can_merge and responses and responses[-1].question:
            asked = _merged_question(row, references, responses[-1])
        found = questions.find(asked) if questions else None
        if not found and not references:
            raise row.error(_not_in_lesson(asked, questions) if questions else NO_REFERENCE)
        used = {column.name for column in columns} | set(keys)
        carried = carried_cells(row, (name for name in row.headings if name not in used))
        asked, references = (found.ask, ()) if found else (asked, references)
        responses.append(
            Response(row.identity(), row.line, carried, asked, asked, row.text(ANSWER.name), references, found)
        )
    return responses


def _merged_question(row: Row, references: tuple[str, ...], above: Response) -> str:
    """A CSV file keeps a merged cell in its first row only. The same key shows that the question is the same."""
    if not references or references != above.references:
        raise row.error("this row has no question. Fill it in, and its key: a CSV file does not keep merged cells.")
    return above.question


def _not_in_lesson(asked: str, questions: LessonQuestions) -> str:
    remedy = questions.suggestion(asked) or "Give a question's words or id, or add a 'Reference' column"
    return f"the lesson has no question {asked[:200]!r}. {remedy}."
