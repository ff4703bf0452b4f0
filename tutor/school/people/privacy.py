"""Exporting and erasing all that is held about one student."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, select

from tutor.errors import TutorError
from tutor.files import reporting_write_failure
from tutor.school import bookmarks
from tutor.school.intake import files
from tutor.school.people import classes, homework, students
from tutor.school.record import attempts, flags, marks
from tutor.school.storage import tables
from tutor.school.storage.database import Database
from tutor.school.teaching import rulings

FORMAT, VERSION = "tutor-student", 1


def export(connection: Connection, id: int) -> dict[str, Any]:
    """As JSON values. It leaves out the personal code, which is a secret."""
    student = students.get(connection, id)
    if not student:
        raise TutorError(f"There is no student {id}. They may have been merged or erased.")
    group = classes.get(connection, student.class_id)
    known_as = select(*tables.identities.c["issuer", "subject"]).filter_by(student=id)
    own_marks = (
        select(tables.lessons.c.title.label("lesson"), tables.assignments.c.title.label("assignment"))
        .add_columns(*tables.marks.c["credit", "done", "questions"])
        .select_from(tables.marks.join(tables.lessons).outerjoin(tables.assignments, _OF_THE_MARK))
        .where(tables.marks.c.student == id)
    )
    ruled = rulings.standing(connection, tables.rulings.c.answer_key.in_(_answers(tables.attempts.c.student == id)))
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": student.label,
        "class": group and group.name,
        "known_as": [row._asdict() for row in connection.execute(known_as)],
        "marks": [row._asdict() for row in connection.execute(own_marks)],
        "flags": [asdict(flag) for flag in flags.where(connection, tables.flags.c.student == id)],
        "rulings": [asdict(one) for one in ruled if one.class_id in (None, student.class_id)],
        "homework": homework.export(connection, student),
        "conversations": [
            {"header": one.header.to_dict(), "turns": [entry.to_dict() for entry in one.entries]}
            for one in attempts.transcripts(connection, tables.attempts.c.student == id)
        ],
    }


def erase(db: Database, id: int) -> list[homework.Mention]:
    """Remove a student and their words for good. A ruling on their answer stays only if another gave it too.

    Gives the uploaded homework under their name that is kept because it may be someone else's.
    """
    with db.writing() as connection:
        marks.lock_students(connection, [id])
        waiting = tables.flags.c.student == id, tables.flags.c.handled.is_(None)
        if flags.where(connection, *waiting, tables.flags.c.kind == flags.Kind.DISTRESS):
            raise TutorError("This student has a distress flag that nobody has handled. Handle it, then erase them.")
        student = students.get(connection, id)
        kept = homework.erase(connection, student) if student else []
        key, owner = tables.rulings.c.answer_key, tables.attempts.c.student
        theirs = key.in_(_answers(owner == id)), ~_answers(owner != id, tables.entries.c.answer_key == key).exists()
        connection.execute(tables.rulings.delete().where(*theirs))
        names = select(tables.identities.c.subject).filter_by(student=id, issuer=students.TERMINAL)
        paths = [*files.in_data_folder(connection, id), *map(bookmarks.path_of, connection.scalars(names))]
        for path in paths:
            with reporting_write_failure(path, "Allow its removal, and erase the student again."):
                path.unlink(missing_ok=True)
        connection.execute(tables.files.delete().where(tables.files.c.path.in_([one.name for one in paths])))
        connection.execute(tables.students.delete().filter_by(id=id))
    db.checkpoint()
    return kept


_OF_THE_MARK = tables.marks.c.assignment == tables.assignments.c.id


def _answers(*conditions: Any) -> Any:
    return select(tables.entries.c.answer_key).join(tables.attempts).where(*conditions)
