"""Where a student has got to, read from the record."""

from itertools import chain

from sqlalchemy import Connection, select

from tutor.school.record import attempts
from tutor.school.record.attempts import Attempt
from tutor.school.sitting import Place
from tutor.school.storage import tables


def place(connection: Connection, student: int, lesson: int) -> Place:
    owner = {"student": student, "lesson": lesson}
    query = select(*tables.results.c["question", "due"]).filter_by(**owner, done=True)
    done = connection.execute(query.order_by(tables.results.c.seen)).all()
    assigned = chain(*connection.scalars(select(tables.attempts.c.questions).filter_by(**owner)))
    return Place(list(dict.fromkeys(assigned)), [id for id, _ in done], {id: due for id, due in done if due})


def sittings(connection: Connection, student: int) -> list[Attempt]:
    """The longest idle first. Conversations in a chat front-end are left out, since they can go on only there."""
    columns = tables.attempts.c
    return attempts.where(connection, columns.student == student, columns.history.is_(None), ~columns.replaced)


def unfinished(connection: Connection, student: int, lesson: int) -> list[Attempt]:
    """The sittings that can be picked up, the latest first. A later one on the same questions supersedes."""
    own = (one for one in reversed(sittings(connection, student)) if one.lesson == lesson)
    latest: dict[tuple[object, ...], Attempt] = {}
    for one in own:
        latest.setdefault((one.assignment, *one.questions), one)
    return [one for one in latest.values() if one.question]
