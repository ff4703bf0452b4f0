"""A lesson's pictures. An <img> can send no key, so each has an address that only its turn reveals."""

import os
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from sqlalchemy import select

from tutor.curriculum.pictures import picture_key, pictures_in, read_picture
from tutor.errors import TutorError
from tutor.school.storage.tables import lessons as lesson_table
from tutor.school.storage.tables import versions
from tutor.school.teaching import lessons
from tutor.server.school import School, TheSchool
from tutor.server.settings import origin_of

router = APIRouter(prefix="/api", tags=["students"])

# An SVG that is opened as a page may run no script and load nothing.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"

_files: dict[tuple[str, str], dict[str, tuple[Path, str]]] = {}  # by a version's source and digest, then by key


def public_address() -> str:
    """What goes before a picture's key in a chat front-end; "" if the server was not told how browsers reach it."""
    address = os.environ.get("TUTOR_PUBLIC_URL", "").strip()
    return address and f"{origin_of(address)}/api/pictures/"


@router.get("/pictures/{key}", response_class=Response, responses={200: {"content": {"image/*": {}}}})
def read_lesson_picture(key: str, school: TheSchool) -> Response:
    """The picture whose `key` a move gave."""
    try:
        if found := _find(school, key):
            content, media_type = read_picture(*found)
            return Response(content, media_type=media_type, headers={"Content-Security-Policy": _POLICY})
    except TutorError:
        pass  # its message would show a student the server's paths
    raise HTTPException(404, "There is no such picture.")


def _find(school: School, key: str) -> tuple[Path, str] | None:
    """Every version is searched, since a conversation ends on the one with which it began."""
    query = select(versions.c.id, lesson_table.c.source, versions.c.digest).join(lesson_table)
    with school.db.reading() as connection:
        for id, source, digest in connection.execute(query.order_by(versions.c.id.desc())).all():
            if (source, digest) not in _files:
                lesson = lessons.content(connection, id)
                named = {picture_key(lesson, one): (lesson.path.parent, one.file) for one in pictures_in(lesson)}
                _files[source, digest] = named
            if key in _files[source, digest]:
                return _files[source, digest][key]
    return None
