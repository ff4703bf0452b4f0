"""How long does each page of the teacher's console take to open, with a year's work stored?

    python benchmarks/console.py [--students 1000] [--conversations 50000] [--class-size 30] [--database URL]

Three simulated students (strong, middling and weak) work through three lessons in the real tutor. Their conversations
are then copied in bulk to everyone else. One teacher has every class, and everyone has been active just now, which is
the worst case. Pages are fetched over loopback: once for the first time, and then five more times. The default size
takes about 2.5 GB of disk.
"""

import argparse
import gc
import math
import os
import random
import socket
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import uvicorn
from sqlalchemy import ColumnElement, Connection, String, Table, cast, func, literal, select

from tutor.school.editing import drafts, starting
from tutor.school.people import classes, students, teachers
from tutor.school.record import attempts, marks
from tutor.school.record.wording import Wording
from tutor.school.storage import tables
from tutor.school.teaching import assignments
from tutor.school.transcript import Entry, Header, now
from tutor.server.app import create_app
from tutor.server.school import School
from tutor.server.settings import Settings
from tutor.server.teacher.app import warm_console

TARGET_SECONDS = 0.5
LESSONS = ("heart", "circuits", "computer-literacy")
SKILLS = (0.9, 0.6, 0.3)  # the chance of stating the next idea
QUESTIONS_A_CONVERSATION, QUESTIONS_AN_ASSIGNMENT = 2, 4
ODD_ANSWERS = ("it just happens that way", "because of the weather outside", "I already said that", "/hint", "/hint")


def play(school: School, connection: Connection, student: int, skill: float) -> None:
    chance = random.Random(skill)
    for lesson in map(school.lesson, LESSONS):
        tutor, ids = school.tutor(lesson), list(lesson.questions)
        questions = {one.id: one for one in tutor.curriculum.questions}
        for first in range(0, len(ids), QUESTIONS_A_CONVERSATION):
            turn = tutor.start(questions=ids[first : first + QUESTIONS_A_CONVERSATION])
            entries = [Entry(None, turn, now())]
            attempt = attempts.begin(connection, student, lesson, Header.of(tutor, turn, ""))
            while (work := turn.state.work) and not turn.done and len(entries) < 12:
                question = questions[work.visit.question]
                wrong = [*ODD_ANSWERS, *(one.text for one in question.misconceptions[:1])]
                said = question.expectation(work.due[0].id).text if chance.random() < skill else chance.choice(wrong)
                entries.append(Entry(said, turn := tutor.respond(turn.state, said), now()))
            attempts.store(connection, attempt, entries, Wording.of(tutor.curriculum))


def seed(school: School, size: int, conversations: int, class_size: int) -> int:
    """The teacher's number."""
    with school.db.writing() as connection:
        models = [students.enrol(connection, f"Model {skill}").id for skill in SKILLS]
        for student, skill in zip(models, SKILLS, strict=True):
            play(school, connection, student, skill)
        teacher, everyone = classes.add_teacher(connection, "Teacher"), []
        lessons = [school.lesson(name) for name in LESSONS]
        for first in range(0, size, class_size):
            group = classes.create(connection, f"Class {first // class_size + 1}", teacher)
            for lesson in lessons:
                ids = list(lesson.questions)
                for start in range(0, len(ids), QUESTIONS_AN_ASSIGNMENT):
                    assignments.create(connection, group.id, lesson, ids[start : start + QUESTIONS_AN_ASSIGNMENT])
            assignments.create(connection, group.id, lessons[-1])
            numbers = range(first, min(size, first + class_size))
            everyone += [students.enrol(connection, f"Student {number}", group.id).id for number in numbers]
        each = len(attempts.of_student(connection, models[0]))
        for round in range(math.ceil(conversations / size / each)):
            copy_work(connection, models, round, min(each, math.ceil(conversations / size) - round * each))
        if connection.dialect.name == "postgresql":  # it gathers statistics by itself when rows come in over time
            connection.exec_driver_sql(f"ANALYZE {', '.join(tables.metadata.tables)}")
        for student in everyone:
            for lesson in lessons:
                marks.refresh(connection, student, lesson.id)
        copy = starting.copy_of(school.tutor(lessons[-1]).curriculum)
        drafts.create(connection, teacher, copy.content, copy.files)
    return teacher


def copy_work(connection: Connection, models: list[int], round: int, most: int) -> None:
    """Give every other student `most` of one model student's conversations. Later rounds are further in the past."""
    pupil, held = tables.students.c, tables.attempts.c
    chosen = [one.id for model in models for one in attempts.of_student(connection, model)[:most]]
    at, number = now(-round * timedelta(days=30)), cast(pupil.id, String)

    def renamed(attempt: ColumnElement[Any]) -> ColumnElement[str]:
        return number + literal(f"-{round}-") + attempt

    def copy(table: Table, attempt: ColumnElement[Any], *only: ColumnElement[bool], **changed: Any) -> None:
        columns = {one.name: one for one in table.c if one is not table.autoincrement_column}
        columns |= {attempt.name: renamed(attempt), **({"student": pupil.id} if "student" in columns else {})} | changed
        source = table if table is tables.attempts else table.join(tables.attempts, held.id == attempt)
        source = source.join(tables.students, pupil.id % len(models) == held.student % len(models))
        rows = select(*columns.values()).select_from(source).where(held.id.in_(chosen), pupil.id.not_in(models), *only)
        connection.execute(table.insert().from_select(list(columns), rows))

    copy(tables.attempts, held.id, started=literal(at), updated=literal(at), family=renamed(held.id))
    wording = func.substr(tables.entries.c.answer_key, 1, 50, type_=String) + cast(pupil.id % 20, String)
    copy(tables.entries, tables.entries.c.attempt, answer_key=wording)
    if round == 0:
        copy(tables.flags, tables.flags.c.attempt)
        for table in (tables.results, tables.ideas, tables.misconceptions):
            copy(table, table.c.attempt)


def pages(school: School, teacher: int) -> list[str]:
    with school.db.reading() as connection:
        group = classes.taught_by(connection, teacher)[0].id
        student = students.roster(connection, group)[1].id
        attempt, lesson = attempts.of_student(connection, student)[-1], school.lesson(LESSONS[-1]).id
    of_class = ["", "/live", "/report", "/report?page_number=2", "/gradebook", "/students", "/codes", "/settings"]
    return [
        *("", "/review", "/review/unrecognised", "/alerts", "/lessons", "/homework", "/account", "/drafts/1"),
        *(f"/classes/{group}{page}" for page in (*of_class, "/project", f"/assign?lesson={lesson}")),
        *(f"/students/{student}", f"/conversations/{attempt.id}", f"/lessons/{lesson}", f"/try/lessons/{lesson}"),
    ]


@contextmanager
def serving(school: School) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        server = uvicorn.Server(uvicorn.Config(create_app(school), log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def timed(request: Request) -> float:
    start = time.perf_counter()
    with build_opener(ProxyHandler({})).open(request) as response:
        response.read()
        assert response.url == request.full_url, "the teacher is not signed in"
    return time.perf_counter() - start


def time_pages(size: int, conversations: int, class_size: int, database: str = "") -> dict[str, list[float]]:
    """The seconds that each fetch of each page took."""
    gc.set_threshold(50_000)  # as the command line sets it for `tutor serve`
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TUTOR_DATA_DIR"] = folder
        school = School(Settings(LESSONS, database or f"{folder}/tutor.db", "-", "-", matcher="whole-sentence"))
        school.warm()
        warm_console()
        with school.db.reading() as connection:
            known = [one.id for one in teachers.every(connection)]
        teacher = known[0] if known else seed(school, size, conversations, class_size)
        with school.db.writing() as connection:
            cookie = {"Cookie": f"tutor_teacher={teachers.sign_in(connection, teacher)}"}
        with serving(school) as site:
            requests = {path: Request(f"{site}/teacher{path}", headers=cookie) for path in pages(school, teacher)}
            return {path: [timed(request) for _ in range(6)] for path, request in requests.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--conversations", type=int, default=50_000)
    parser.add_argument("--class-size", type=int, default=30)
    parser.add_argument("--database", help="a file or a URL, filled if it is empty; by default, a temporary file")
    options = parser.parse_args()
    fetches = time_pages(options.students, options.conversations, options.class_size, options.database)
    print(f"{'Page, in milliseconds':44}{'first':>8}{'median':>8}")
    for path, (first, *later) in fetches.items():
        print(f"{f'/teacher{path}':44.43}{1000 * first:8.0f}{1000 * statistics.median(later):8.0f}")
    print(f"\nThe slowest single fetch took {max(map(max, fetches.values())):.2f} s; the target is {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
