"""The questions of a worksheet, and whatever else it says as notes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from tutor.authoring.importers.entry import Choice, Entry, NotOpenError, add_entry, is_request
from tutor.authoring.importers.material import Material, Skipped
from tutor.authoring.importers.worksheets.lines import Line
from tutor.authoring.importers.worksheets.marks import Role, marked_lines
from tutor.authoring.importers.worksheets.notes import as_markdown, glossary_in
from tutor.authoring.importers.worksheets.outline import Outline, Task
from tutor.errors import TutorError
from tutor.tables.headings import KEY_HEADINGS, QUESTION_HEADINGS
from tutor.text import counted

_LEAST_NOTES = 25  # words; fewer are instructions or strays, and no reading
_LETTERS = re.compile(r"\(?[a-h]\)?(?:\s*(?:,|and|&|, and)\s*\(?[a-h]\)?)*\.?", re.IGNORECASE)
_LETTER_AND_TEXT = re.compile(r"\(?([a-h])(?:[.):]|\s[-–(])\s*(.*)", re.IGNORECASE | re.DOTALL)
_PART_OF_ANSWER = re.compile(r"(?:^|(?<=\s))\(?([a-h])\)\s|^([a-h])\.\s", re.MULTILINE)


def read_worksheet(path: Path, lines: list[Line]) -> Material:
    material = Material(str(path), glossary=glossary_in(lines))
    outline = Outline(marked_lines(list(_with_tables_marked(lines))))
    tasks = [one for one in outline.contents if isinstance(one, Task)]
    if outline.stray_answers and len(lines) == 1:
        place = outline.stray_answers[0].place
        raise TutorError(f"{path}, {place}: this answer has no question. Put a line that starts 'Q:' above it.")
    first = outline.contents[0] if outline.contents else None
    title = first if isinstance(first, Line) and _is_title(first) else None
    material.title = title.text if title else ""
    if not any(task.is_answered for task in tasks):
        material.notes, material.skipped = as_markdown(lines), _stray_pictures(lines)
        if questions := [task for task in tasks if task.start.role is Role.QUESTION or "?" in task.ask[0]]:
            material.remarks.append(
                f"All of it is read as notes, since it has {counted(len(questions), 'question')} and no answers."
            )
        return material
    prose: list[Line] = []
    for one in outline.contents:
        if isinstance(one, Line):
            prose.append(one)
        elif one.is_answered or one.start.role is Role.QUESTION or one.parts or is_request(" ".join(one.ask)):
            _add_task(material, one)
        else:
            prose += one.lines
    _add_prose(material, [line for line in prose if line not in outline.stray_answers], title)
    material.skipped += [
        Skipped(one.place.capitalize(), f"{one.text!r} answers no question") for one in outline.stray_answers
    ]
    return material


def _is_title(line: Line) -> bool:
    return line.kind == "heading" or (line.kind == "text" and len(line.text) <= 80 and not line.text.endswith("."))


def _add_prose(material: Material, lines: list[Line], title: Line | None) -> None:
    body = [line for line in lines if line.kind != "heading" and line is not title and line.text]
    if sum(len(line.text.split()) for line in body) >= _LEAST_NOTES:
        material.notes = as_markdown(lines)
    else:
        material.skipped += [
            Skipped(one.place.capitalize(), f"{one.text!r} is in no question or answer") for one in body
        ]
    material.skipped += _stray_pictures(lines)


def _stray_pictures(lines: list[Line]) -> list[Skipped]:
    return [Skipped(f"The picture at {line.place}", "it is in no question") for line in lines if line.images]


def _with_tables_marked(lines: list[Line]) -> Iterator[Line]:
    """A table of questions and answers becomes the lines "Q: ..." and "A: ..."."""
    for is_table, group in groupby(lines, key=lambda line: line.kind == "row"):
        rows = list(group)
        headings = [cell.lower().strip(" :") for cell in rows[0].cells]
        asks = [at for at, name in enumerate(headings) if name in QUESTION_HEADINGS]
        answers = [at for at, name in enumerate(headings) if name in ("answer", "answers", *KEY_HEADINGS)]
        if asks and answers:
            rows = rows[1:]
        elif is_table and len(headings) > 1 and all("?" in row.cells[-2] for row in rows if row.cells[1:]):
            asks, answers = [len(headings) - 2], [len(headings) - 1]
        else:
            yield from rows
            continue
        for row in rows:
            if len(row.cells) > max(asks[0], answers[0]) and row.cells[asks[0]]:
                yield Line(row.place, f"Q: {row.cells[asks[0]]}", images=row.images)
                yield Line(row.place, f"A: {row.cells[answers[0]]}")
            elif any(row.cells):
                yield from (Line(row.place, "", "heading"), row)


def _add_task(material: Material, task: Task) -> None:
    place = task.start.line.place
    if not place.startswith("line") and task.start.label:
        place = f"question {task.start.label} ({place})"
    if not any(task.ask) and not task.parts:
        raise TutorError(f"{material.name}, {place}: this question is empty. Write it, or remove its number or 'Q:'.")
    for part in _questions_in(task):
        where = place if part.start is task.start else f"part ({part.start.label}) of {place}"
        add_entry(material, where, partial(_entry, material, part), " ".join(part.ask))


def _questions_in(task: Task) -> list[Task]:
    """The task, or its lettered parts if each is a question. Those start with the words that they share."""
    answers = {part.start.label: part.answer for part in task.parts}
    key = _joined(task.answer or task.last.answer)
    if len(pieces := _PART_OF_ANSWER.split(key)) > 4 and not _chosen(task, key):
        letters = [one or other for one, other in zip(pieces[1::3], pieces[2::3], strict=True)]
        answers |= {task.last.start.label: []} | {one: [text] for one, text in zip(letters, pieces[3::3], strict=True)}
    elif sum(map(any, answers.values())) < 2 and not (task.parts and all(is_request(one.ask[0]) for one in task.parts)):
        return [task]
    return [
        replace(part, ask=task.ask + part.ask, answer=answers[part.start.label], images=task.images + part.images)
        for part in task.parts
    ] or [task]


def _chosen(task: Task, key: str) -> list[Task]:
    """The choices that are starred, or that the key names by their letters or their words."""
    if _LETTERS.fullmatch(key):
        return [part for part in task.parts if part.start.label in re.findall(r"\b[a-h]\b", key.lower())]
    named = _LETTER_AND_TEXT.fullmatch(key) if len(_PART_OF_ANSWER.findall(key)) < 2 else None
    return [
        part
        for part in task.parts
        if part.start.starred
        or (named and named[1].lower() == part.start.label)
        or (key and _joined(part.ask).lower().rstrip(".") == key.lower().rstrip("."))
    ]


def _entry(material: Material, task: Task) -> Entry:
    key = _joined(task.answer or task.last.answer)
    entry = Entry(_joined(task.ask), images=task.images + [image for part in task.parts for image in part.images])
    if chosen := _chosen(task, key):
        entry.choices = [Choice(_joined(part.ask), part in chosen) for part in task.parts]
        entry.offered, entry.several = True, len(chosen) > 1
    elif re.fullmatch(r"\([a-h]\)|[a-h]\)", key, re.IGNORECASE) or (task.parts and _LETTERS.fullmatch(key)):
        raise NotOpenError(f"its answer is {key!r}, and it has no choice with that letter")
    else:
        entry.ask = _joined(
            [entry.ask, *(text for part in task.parts for text in (part.start.line.text, *part.ask[1:]))]
        )
        entry.answer = key
    for extra in (*task.extras, *(one for part in task.parts for one in part.extras)):
        if extra.role is Role.MISCONCEPTION and extra.text:
            entry.misconceptions.append((extra.text, ""))
        elif extra.role is Role.CORRECTION and entry.misconceptions:
            entry.misconceptions[-1] = entry.misconceptions[-1][0], extra.text
        elif extra.role is Role.HINT and extra.text:
            entry.hints.append(extra.text)
        elif extra.role is Role.EXPLANATION:
            entry.explanation = extra.text
        else:
            reason = f"{extra.line.text!r}. Add it to the curriculum yourself"
            material.skipped.append(Skipped(extra.line.place.capitalize(), reason))
    return entry


def _joined(lines: list[str]) -> str:
    return "\n".join(filter(None, lines)).strip()
