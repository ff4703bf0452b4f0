"""Drafts: lessons as teachers are editing them. Students see none of it until it is published."""

import json
import os
import re
import secrets
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from itertools import chain, count
from typing import Any

from sqlalchemy import Connection, select

from tutor.curriculum.document import MAX_MB
from tutor.curriculum.load import bundled_names
from tutor.curriculum.pictures import read_picture
from tutor.curriculum.schema import Curriculum
from tutor.curriculum.write import to_yaml
from tutor.errors import TutorError
from tutor.files import MEGABYTE, write_text
from tutor.school.editing import files
from tutor.school.editing.content import Content, Problem, file_fields, read, rename_files, with_ids
from tutor.school.editing.merge import merge
from tutor.school.people.teachers import Teacher
from tutor.school.storage import tables
from tutor.school.storage.console_tables import drafts
from tutor.school.storage.database import lock
from tutor.school.teaching import lessons
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import now
from tutor.text import counted, one_line

_UNTITLED = "Untitled lesson"
_WORDS_IN_NAME = 5


@dataclass(frozen=True)
class Heading:
    """A draft, as a list shows it."""

    id: int
    teacher: int | None
    lesson: int | None  # None until it is first published
    title: str
    shared: bool  # with the teachers who sign in by password
    changed: bool  # since it was last published
    updated: str

    def is_owned_by(self, teacher: Teacher) -> bool:
        return self.teacher == teacher.id or (self.teacher is None and teacher.admin)

    def is_open_to(self, teacher: Teacher) -> bool:
        return self.is_owned_by(teacher) or (self.shared and teacher.has_password)


@dataclass(frozen=True)
class Draft(Heading):
    notes: list[str]  # what was left out or guessed in making it
    clashes: list[dict[str, Any]]  # each a `merge.Clash` with an `id`
    content: Content


def create(
    connection: Connection,
    teacher: int | None,
    content: Content,
    own_files: Mapping[str, bytes],
    notes: Sequence[str] = (),
) -> int:
    row = {"teacher": teacher, "folder": secrets.token_hex(8), "notes": list(notes), "clashes": []}
    id: int = connection.execute(drafts.insert().values(row | _edited(content)).returning(drafts.c.id)).scalar_one()
    fill(connection, id, content, own_files)
    return id


def fill(connection: Connection, id: int, content: Content, own_files: Mapping[str, bytes]) -> None:
    """Replace a draft's content. `own_files` are by the names that `content` gives them."""
    stored = {name: files.add(connection, id, name, data) for name, data in own_files.items()}
    rename_files(content, lambda name: stored.get(name, name))
    _update(connection, id, **_edited(content))


def get(connection: Connection, id: int) -> Draft | None:
    row = connection.execute(select(*(drafts.c[field.name] for field in fields(Draft))).filter_by(id=id)).first()
    return Draft(*row) if row else None


def every(connection: Connection) -> list[Heading]:
    """The latest edited first."""
    query = select(*(drafts.c[field.name] for field in fields(Heading)))
    return [Heading(*row) for row in connection.execute(query.order_by(drafts.c.updated.desc(), drafts.c.id.desc()))]


def save(connection: Connection, id: int, base: Content, edited: Content, settled: Sequence[str] = ()) -> Draft:
    """Store what one person has made of `base`, joined with whatever others have saved since.

    `settled` are the ids of the clashes that they have dealt with.
    """
    draft = _locked(connection, id)
    content, clashes = merge(base, edited, draft.content)
    kept = [one for one in draft.clashes if one["id"] not in settled]
    kept += [{"id": secrets.token_hex(6), **asdict(one)} for one in clashes]
    _update(connection, id, clashes=kept, **_edited(content) if content != draft.content else {})
    return _locked(connection, id)


def examine(
    connection: Connection, draft: Draft, content: Content | None = None
) -> tuple[Curriculum | None, list[Problem]]:
    """The draft, or other content with its files, as a curriculum; or else what is wrong with it."""
    curriculum, problems = read(content or draft.content, files.names(connection, draft.id))
    path = files.unpack(connection, draft.id) / f"{_name(connection, draft)}.yaml"
    for holder, key, where in file_fields(content or draft.content) if curriculum else ():
        try:
            if key == "file" and holder[key]:
                read_picture(path.parent, holder[key])
        except TutorError as error:
            problems.append(Problem(where, str(error).replace(f"{path.parent}{os.sep}", "")))
    return curriculum.at(path) if curriculum and not problems else None, problems


def finished(connection: Connection, draft: Draft) -> Curriculum:
    curriculum, problems = examine(connection, draft)
    if not curriculum:
        raise TutorError(
            f"The lesson has {counted(len(problems), 'thing')} to put right. The editor marks each in red."
        )
    return curriculum


def publish(connection: Connection, id: int, teacher: int | None = None) -> Lesson:
    """New conversations get this version at once. Those in progress finish on the one that they began with."""
    lock(connection, "lessons")
    draft = _locked(connection, id)
    curriculum = finished(connection, draft)
    write_text(curriculum.path, to_yaml(curriculum))  # so that commands can read the lesson that a transcript names
    if draft.lesson:  # the data folder may have moved
        connection.execute(tables.lessons.update().filter_by(id=draft.lesson).values(source=curriculum.source))
    lesson = lessons.publish(connection, curriculum, teacher)
    _update(connection, id, lesson=lesson.id, changed=False, notes=[], content=with_ids(draft.content, curriculum))
    return lesson


def share(connection: Connection, id: int, shared: bool) -> None:
    _update(connection, id, shared=shared)


def remove(connection: Connection, id: int) -> None:
    """Delete a draft. One that was ever published is only withdrawn, since students' work needs its files."""
    draft = _locked(connection, id)
    if draft.lesson:
        lessons.set_published(connection, draft.lesson, False)
        _update(connection, id, changed=True)
    else:
        shutil.rmtree(files.folder_of(connection, id), ignore_errors=True)
        connection.execute(drafts.delete().filter_by(id=id))


def _locked(connection: Connection, id: int) -> Draft:
    lock(connection, f"draft {id}")
    if not (draft := get(connection, id)):
        raise TutorError("This lesson has been deleted. Copy what you need from this page into a new one.")
    return draft


def _update(connection: Connection, id: int, **values: object) -> None:
    connection.execute(drafts.update().filter_by(id=id).values(values))


def _edited(content: Content) -> dict[str, object]:
    if len(json.dumps(content, ensure_ascii=False)) > 2 * MAX_MB * MEGABYTE:
        raise TutorError(f"The lesson is over the limit of {2 * MAX_MB} MB. Make several lessons of it.")
    title = one_line(str(content.get("title") or ""))[:200] or _UNTITLED
    return {"content": content, "title": title, "changed": True, "updated": now()}


def _name(connection: Connection, draft: Draft) -> str:
    """The lesson's name in links and chat front-ends. It comes from the title, and is fixed once it is published."""
    if draft.lesson and (lesson := lessons.get(connection, draft.lesson)):
        return lesson.name
    stem = "-".join(re.findall("[a-z0-9]{1,20}", draft.title.lower())[:_WORDS_IN_NAME]) or "lesson"
    taken = {"curriculum", *bundled_names(), *connection.scalars(select(tables.lessons.c.name))}
    return next(name for name in chain([stem], (f"{stem}-{number}" for number in count(2))) if name not in taken)
