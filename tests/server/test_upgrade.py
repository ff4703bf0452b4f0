"""What release 0.1.0 stored. `format1/` holds what it wrote, with its folder's path replaced by DATA_FOLDER."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, inspect, make_url

from tutor.files import data_dir
from tutor.school.people import students
from tutor.school.record import flags, marks
from tutor.school.storage.database import Database
from tutor.school.storage.migrations import REVISION_TABLE
from tutor.school.storage.tables import metadata


@pytest.fixture
def folder():
    old = Path(__file__).with_name("format1")
    for path in filter(Path.is_file, old.rglob("*")):
        (new := data_dir() / path.relative_to(old)).parent.mkdir(parents=True, exist_ok=True)
        new.write_text(path.read_text().replace("DATA_FOLDER", data_dir().as_posix()))
    with closing(sqlite3.connect(data_dir() / "tutor.db")) as connection:
        connection.executescript((data_dir() / "tutor.sql").read_text())
    return data_dir()


def copied(source, place):
    """The same tables and rows, in a database of either kind."""
    url = make_url(place).set(drivername="postgresql+psycopg") if "://" in place else f"sqlite:///{place}"
    old, new, tables = create_engine(f"sqlite:///{source}"), create_engine(url), MetaData()
    tables.reflect(old)
    with old.connect() as reading, new.begin() as writing:
        for table in tables.sorted_tables:
            for column in table.c:
                column.type = column.type.as_generic()
            table.create(writing)
            writing.execute(table.insert(), reading.execute(table.select()).mappings().all())
    old.dispose(), new.dispose()
    return place


def standing(school):
    with school.db.reading() as connection:
        by_student = {key[0]: mark for key, mark in marks.of_class(connection, school.walk_ins).items()}
        roster = students.roster(connection, school.walk_ins)
        return [(one.name, by_student[one.id].percent, by_student[one.id].done) for one in roster]


def test_a_database_moves_whole_and_its_conversations_go_on(folder, database, serve, answers):
    client = serve(database=copied(folder / "tutor.db", database), curricula=(str(folder / "water.yaml"),))
    assert standing(client.school) == [("Ada", 100, 2), ("ada", 0, 1), ("Ben", 25, 0), ("Cy", 25, 0)]
    with client.school.db.reading() as connection:
        assert [one.words for one in flags.waiting(connection)] == ["I want to kill myself"]  # it was edited away
        assert not inspect(connection).has_table("tutor_turns")
    left = json.loads((folder / "open.json").read_text())
    assert client.post(f"/api/sessions/{left['session']}/turns", json={"text": answers[1], "number": 2}).is_success
    chat = {"model": "water", "user": "Cy", "messages": [*left["messages"], {"role": "user", "content": answers[1]}]}
    assert client.post("/v1/chat/completions", json=chat, headers={"Authorization": "Bearer chat"}).is_success
    assert standing(client.school)[2:] == [("Ben", 50, 1), ("Cy", 50, 1)]


def test_work_on_a_lesson_that_has_changed_keeps_its_wording(folder, serve):
    path = folder / "water.yaml"
    path.write_text(path.read_text().replace("less dense than the liquid", "lighter than the sea"))
    school = serve(database=str(folder / "tutor.db"), curricula=(str(path),)).school
    assert standing(school)[0] == ("Ada", 100, 2)
    with school.db.reading() as connection:
        wordings = connection.exec_driver_sql("SELECT wording FROM tutor_ideas").scalars().all()
    assert "Ice is less dense than the liquid." in wordings and "sea" not in " ".join(wordings)


def test_a_damaged_conversation_is_set_aside_and_blocks_no_other(folder, serve):
    with closing(sqlite3.connect(folder / "tutor.db")) as connection, connection:
        connection.execute("UPDATE tutor_turns SET entry = '{' WHERE entry LIKE '%/skip%'")
    school = serve(database=str(folder / "tutor.db"), curricula=(str(folder / "water.yaml"),)).school
    assert [name for name, *_ in standing(school)] == ["Ada", "Ben", "Cy", "Di"]
    with school.db.reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM tutor_conversations").scalar() == 1


@pytest.mark.parametrize("how", [[], ["--resume"]])
def test_a_terminal_student_keeps_their_place(folder, run, answers, how):
    command = "chat", folder / "water.yaml", "--student", "di", "--matcher", "whole-sentence"
    shown = run(*command, *how, typed=f"{answers[2]}\n").stdout
    assert "Why does ice float" not in shown and "70%  Why does sweating" in shown  # the earlier hint still counts


def test_the_revisions_make_the_tables_that_the_code_uses(database, serve):
    serve()  # it imports every module that defines a table
    with Database(database) as db, db.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": REVISION_TABLE})
        assert [change[1].name for change in compare_metadata(context, metadata)] == ["tutor_schema"]
