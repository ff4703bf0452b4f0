"""What a launch means to the school: the course is a class, an activity is an assignment, and the user is in both."""

import json
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote, unquote

from sqlalchemy import Connection, select

from tutor.errors import TutorError, unknown
from tutor.school import sitting
from tutor.school.people import classes, students
from tutor.school.people.classes import MAX_NAME_CHARACTERS, Class
from tutor.school.people.students import Student
from tutor.school.storage.database import lock
from tutor.school.storage.lti_tables import lti_activities, lti_teachers
from tutor.school.teaching import assignments
from tutor.school.teaching.assignments import Assignment
from tutor.school.teaching.lessons import Lesson
from tutor.server.lti.protocol.launch import Launch

_PARAMETERS = "lesson", "questions", "question_ids"


def class_of(connection: Connection, launch: Launch) -> Class:
    """An activity outside any course is its own class."""
    claims = launch.claims
    place = claims.course or claims.activity
    assert place
    subject = json.dumps([claims.deployment, "course" if claims.course else "activity", place.id])
    name = _fitted(place.title or place.label or "") or _fitted(place.id)
    return classes.vouched(connection, launch.site.realm, subject, name)


def student_of(connection: Connection, launch: Launch, group: Class) -> Student:
    name = _fitted(launch.claims.person)
    student = students.vouched(connection, launch.site.realm, launch.claims.sub, name, group.id)
    if name and not student.name:  # the site has begun to share names
        students.rename(connection, student.id, name)
    return student


def teacher_of(connection: Connection, launch: Launch) -> int:
    key = {"issuer": launch.site.realm, "subject": launch.claims.sub}
    lock(connection, f"teacher {key}")
    teacher: int | None = connection.scalar(select(lti_teachers.c.teacher).filter_by(**key))
    if teacher is None:
        teacher = classes.add_teacher(connection, _fitted(launch.claims.person) or "A course's teacher")
        connection.execute(lti_teachers.insert().values(teacher=teacher, **key))
    return teacher


def parameters_for(lesson: Lesson, questions: Sequence[str]) -> dict[str, str]:
    """What the course site keeps, and sends with each launch. They still hold in a copy of the course."""
    return {"lesson": lesson.name, "question_ids": ",".join(quote(id, safe="") for id in questions)}


def activity_of(
    connection: Connection, launch: Launch, group: Class, served: Mapping[str, Lesson]
) -> tuple[int, Assignment] | None:
    """The launched activity's id and its assignment; None until a lesson has been chosen for it."""
    place, custom = launch.claims.activity, launch.claims.custom or {}
    assert place
    key = {"site": launch.site.id, "class_id": group.id, "resource": place.id}
    choice = {name: str(custom[name]).strip() for name in _PARAMETERS if custom.get(name)}
    lock(connection, f"activity {key}")
    row = connection.execute(select(lti_activities).filter_by(**key)).first()
    if row and choice in ({}, row.choice) and (assignment := assignments.get(connection, row.assignment)):
        return row.id, assignment
    if "lesson" not in choice:
        return None
    if choice["lesson"] not in served:
        raise TutorError(f"{unknown('lesson', choice['lesson'], served)} A teacher must choose one for this activity.")
    lesson = served[choice["lesson"]]
    return assign(connection, key, lesson, _questions(lesson, choice), place.title or "", choice)


def assign(
    connection: Connection,
    key: Mapping[str, Any],
    lesson: Lesson,
    questions: Sequence[str],
    title: str,
    choice: Mapping[str, str],
) -> tuple[int, Assignment]:
    """Give an activity its assignment. `key` has the activity's `site`, `class_id` and `resource`."""
    lock(connection, f"activity {key}")
    wanted = lesson.id, list(questions), _fitted(title) or lesson.title
    same = (one for one in assignments.of_class(connection, key["class_id"]) if _outline(one) == wanted)
    made = next(same, None) or assignments.create(connection, key["class_id"], lesson, questions, title=wanted[2])
    values = {"assignment": made.id, "choice": dict(choice)}
    id = connection.scalar(lti_activities.update().filter_by(**key).values(values).returning(lti_activities.c.id))
    id = id or connection.scalar(lti_activities.insert().values({**key, **values}).returning(lti_activities.c.id))
    assert id
    return id, made


def _outline(assignment: Assignment) -> tuple[int, list[str], str]:
    return assignment.lesson, assignment.questions, assignment.title


def _questions(lesson: Lesson, choice: Mapping[str, str]) -> list[str]:
    if "question_ids" in choice:
        return [id for id in map(unquote, choice["question_ids"].split(",")) if id in lesson.questions]
    ids = list(lesson.questions)
    return sitting.numbered(choice["questions"], ids) if "questions" in choice else ids


def _fitted(name: str) -> str:
    """Nobody at the tutor's end could shorten a name that the site sends."""
    return classes.tidy_name(name[:MAX_NAME_CHARACTERS])
