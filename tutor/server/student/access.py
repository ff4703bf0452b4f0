"""Who a request comes from: a student's browser sends its key in a header, so the page needs no cookie."""

from typing import Annotated

from fastapi import Depends, Header, HTTPException

from tutor.school.people import students
from tutor.school.people.students import Student
from tutor.server.school import Address, School, TheSchool

Key = Annotated[str, Header(alias="X-Student-Key", description="From joining, or from signing in with a code.")]


def _signed_in(school: TheSchool, address: Address, key: Key = "") -> Student | None:
    if not key:
        return None
    with school.db.reading() as connection:
        student = students.by_key(connection, key)
    if not student:
        school.rate.count_address("refused", address)
        raise HTTPException(401, "You have been signed out. Sign in with your code.")
    return student


MaybeStudent = Annotated[Student | None, Depends(_signed_in)]


def _student(student: MaybeStudent, school: TheSchool) -> Student:
    if not student:
        raise HTTPException(401, "This needs a student's key, as 'X-Student-Key: KEY'. Join or sign in to get one.")
    school.rate.count_student(str(student.id))
    return student


TheStudent = Annotated[Student, Depends(_student)]


def by_code(school: School, address: str, typed: str) -> Student:
    code = students.written_code(typed)
    school.rate.allow_code(address, code)
    with school.db.reading() as connection:
        student = students.by_code(connection, code)
    if not student:
        school.rate.count_wrong_code(address, code)
        raise HTTPException(404, "That code is not known. Check it, or ask your teacher for it.")
    return student
