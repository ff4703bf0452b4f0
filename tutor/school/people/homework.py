"""Finding a student in uploaded homework, which knows them only by the name in a cell or on a file.

A job's result lists its answers under "results", and whose each one is under "owners".
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select

from tutor.errors import TutorError
from tutor.school import jobs
from tutor.school.people import classes, students
from tutor.school.people.students import Student
from tutor.school.storage.database import lock
from tutor.school.storage.tables import teachers

_LEFT_OUT = {"left_out": "The answers under this name may be someone else's. The teacher can find them."}


@dataclass(frozen=True)
class Mention:
    job: jobs.Job
    owner: str  # as the homework has it
    is_sure: bool  # it can be nobody else that the teacher has


def mentions(connection: Connection, student: Student) -> list[Mention]:
    """Where the student's name appears in the homework of those who teach them."""
    name, found = _words(student.name), []
    for teacher, own in _teaching(connection, student).items():
        everyone = (one for group in own for one in students.roster(connection, group.id))
        others = {words for one in everyone if one.id != student.id and (words := _words(one.name))}
        for job in jobs.of_teacher(connection, teacher):
            listed = set(jobs.result(connection, job.id).get("owners", ()))
            owners = sorted(one for one in listed if name <= _words(one))
            for owner in owners if name else ():
                words = _words(owner)
                is_shared = len(owners) > 1 or any(other <= words and not other < name for other in others)
                found.append(Mention(job, owner, not is_shared and (len(name) > 1 or name == words)))
    return found


def export(connection: Connection, student: Student) -> list[dict[str, Any]]:
    """Each homework under their name, as JSON values. Answers that may be a namesake's are left out."""
    exported = []
    for mention in mentions(connection, student):
        job, result = mention.job, jobs.result(connection, mention.job.id)
        answers = [result["results"][place] for place in _places(result, mention.owner)]
        about: dict[str, Any] = {"title": job.title, "kind": job.kind, "uploaded": job.created}
        exported.append(about | ({"name": mention.owner, "answers": answers} if mention.is_sure else _LEFT_OUT))
    return exported


def erase(connection: Connection, student: Student) -> list[Mention]:
    """Remove the answers that are surely theirs. Gives the mentions that are left, which may be a namesake's."""
    for teacher in _teaching(connection, student):
        if any(job.running and job.kind != jobs.Kind.ASSISTANT for job in jobs.of_teacher(connection, teacher)):
            raise TutorError("Homework that may hold this student's answers is being marked. Try again when it ends.")
    found = mentions(connection, student)
    for mention in (one for one in found if one.is_sure):
        lock(connection, f"job {mention.job.id}")
        remove(connection, mention.job, _places(jobs.result(connection, mention.job.id), mention.owner))
    return [one for one in found if not one.is_sure]


def remove(connection: Connection, job: jobs.Job, places: Collection[int]) -> None:
    """Take some answers out of a job. With none left it is deleted, since its title may be a student's name."""
    result = jobs.result(connection, job.id)
    for key in ("results", "owners"):
        result[key] = [one for place, one in enumerate(result.get(key, ())) if place not in places]
    if result["results"]:
        jobs.update(connection, job.id, result=result, finished=True, failure=job.problem)
    else:
        jobs.remove(connection, job.id)


def _places(result: dict[str, Any], owner: str) -> list[int]:
    return [place for place, one in enumerate(result.get("owners", ())) if one == owner]


def _teaching(connection: Connection, student: Student) -> dict[int, list[classes.Class]]:
    """Each teacher of the student, with all that teacher's classes."""
    ids = connection.scalars(select(teachers.c.id).order_by(teachers.c.id)).all()
    taught = {id: classes.taught_by(connection, id) for id in ids}
    return {id: own for id, own in taught.items() if any(group.id == student.class_id for group in own)}


def _words(name: str) -> frozenset[str]:
    """Without letter case, accents, a file's ending or words such as "8C"."""
    letters = "".join(one for one in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(one))
    return frozenset(filter(str.isalpha, re.split(r"[\W_]+", re.sub(r"\.(txt|md|docx|pdf)$", "", letters))))
