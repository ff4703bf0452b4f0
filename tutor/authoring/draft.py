"""A working curriculum from a sheet of questions and ideal answers, or from an OpenTutor lesson."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tutor.authoring.claims.overlap import is_given
from tutor.authoring.claims.sentences import whole_answer
from tutor.authoring.claims.split import split_claims
from tutor.authoring.help.generate import make_hint, make_prompt
from tutor.authoring.importers.opentutor import import_lesson
from tutor.authoring.importers.sheet import Item, read_sheet
from tutor.curriculum.schema import MAX_PER_QUESTION, MAX_TEXT, Curriculum, Hint, Question
from tutor.errors import TutorError
from tutor.lsa.words import content_words
from tutor.tables.row import line_error
from tutor.text import one_line

_WORDS_IN_NAME = 3


@dataclass(frozen=True)
class Draft:
    curriculum: Curriculum
    notes: list[str]  # what could not be carried over
    guesses: list[str] = field(default_factory=list)  # readings that a teacher should check


def draft_curriculum(path: Path) -> Curriculum:
    """The curriculum for a sheet or a lesson. What it leaves out is logged."""
    result = draft(path)
    for note in result.notes:
        logging.getLogger(__name__).warning("%s: %s", path.name, note)
    return result.curriculum


def draft(path: Path, graded: Path | None = None) -> Draft:
    """`graded` is a table of an OpenTutor lesson's graded answers."""
    if path.suffix.lower() == ".json":
        data, notes = import_lesson(path, graded)
        return Draft(_completed(path, data), notes)
    if graded:
        raise TutorError(f"Graded answers go with an OpenTutor lesson, and {path} is a sheet. Leave out {graded}.")
    sheet = read_sheet(path)
    questions, guesses = zip(*(_question(path, item) for item in sheet.items), strict=True)
    name = one_line(path.stem.replace("_", " ").replace("-", " "))
    data = {"title": sheet.title or name[:1].upper() + name[1:], "questions": questions}
    return Draft(_completed(path, data), sheet.notes, [guess for group in guesses for guess in group])


def _completed(path: Path, data: dict[str, Any]) -> Curriculum:
    try:
        bare = Curriculum.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise TutorError(f"{path}: {first['loc'][-1]!r} cannot be used ({first['msg']}). Correct it there.") from error
    return bare.model_copy(update={"questions": tuple(map(_with_help, bare.questions))})


def _question(path: Path, item: Item) -> tuple[dict[str, Any], list[str]]:
    """A question's data, and the guesses that went into it."""
    if max(len(item.ask), len(item.answer)) > MAX_TEXT:
        raise line_error(path, item.line, f"the question or its answer is over {MAX_TEXT:,} characters. Shorten it.")
    ask = one_line(item.ask)
    claims, pronouns = split_claims(item.answer, ask)
    if len(claims) > MAX_PER_QUESTION:
        raise line_error(path, item.line, f"the answer makes over {MAX_PER_QUESTION} claims. Split the question.")
    new = [claim for claim in claims if not is_given(claim, ask)] or claims
    guesses = [f"{word!r} is read as {name!r}." for word, name in pronouns if name]
    guesses += [f"{word!r} could mean several things. Name the one meant." for word, name in pronouns if not name]
    guesses += [f"{claim!r} is not expected: the question says it." for claim in claims if claim not in new]
    data = {
        "id": item.id or _short_name(ask),
        "ask": ask,
        "expectations": [{"id": _short_name(claim), "text": claim} for claim in new],
        "misconceptions": [
            {"id": _short_name(text), "text": text, "correction": correction}
            for text, correction in item.misconceptions
        ],
        "summary": whole_answer(item.answer),
    }
    return data, [f"Line {item.line}: {guess}" for guess in guesses]


def _short_name(text: str) -> str:
    """Written into the file, so that students' progress survives a rewording."""
    return "-".join(content_words(text)[:_WORDS_IN_NAME])


def _with_help(question: Question) -> Question:
    """The question with a hint and a prompt for each expectation that has none."""
    used = [hint.ask for one in question.expectations for hint in one.hints]
    expectations = []
    for one in question.expectations:
        hints = one.hints or (Hint(ask=make_hint(one.text, question.ask, used)),)
        used.append(hints[0].ask)
        prompts = one.prompts or (make_prompt(one.text, question.ask),)
        expectations.append(one.model_copy(update={"hints": hints, "prompts": prompts}))
    return question.model_copy(update={"expectations": tuple(expectations)})
