"""The routes that need the teacher's token."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel, ConfigDict, Field

from tutor.dialogue.understanding.listening import MAX_TURN_CHARACTERS
from tutor.homework.answers import MAX_REFERENCES, Answer
from tutor.homework.marker import Marker
from tutor.matching.verdict import Label
from tutor.school.people import classes
from tutor.school.reports.report import reports_of
from tutor.school.reports.tables import TABLES, Row
from tutor.server.school import TheSchool, teachers_only

router = APIRouter(prefix="/api", tags=["teachers"], dependencies=[Depends(teachers_only)])
Text = Annotated[str, Field(max_length=MAX_TURN_CHARACTERS)]


class ToGrade(BaseModel):
    model_config = ConfigDict(extra="forbid")

    question: Text
    references: list[Text] = Field(min_length=1, max_length=MAX_REFERENCES, description="Alternative full answers.")
    answer: Text


class Grade(BaseModel):
    label: Label
    score: float = Field(description="The credit due, 0 to 1.")
    confidence: float
    reasons: str


@router.post("/grade")
def grade_answer(given: ToGrade, school: TheSchool) -> Grade:
    answer = Answer(given.question, given.references, given.answer)
    marker = Marker(None, school.settings.matcher, school.settings.threshold, reader=school.settings.reader)
    with school.queue.turn("the grading API", given.answer):
        verdict = marker.verdict(answer)
    return Grade(label=verdict.label, score=verdict.score, confidence=verdict.confidence, reasons=verdict.reasons)


@router.get("/report")
def read_report(school: TheSchool) -> dict[str, list[Row]]:
    """The tables of `tutor report`, by name."""
    with school.db.reading() as connection:
        reports = list(reports_of(connection, classes.taught_by(connection)))
        return {name: table.rows(reports) for name, table in TABLES.items()}
