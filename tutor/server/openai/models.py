"""`/v1/models`: each lesson is a model."""

import time
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tutor.server.school import TheSchool

router = APIRouter()
_STARTED = int(time.time())


class Model(BaseModel):
    id: str = Field(description="The lesson's name.")
    object: Literal["model"] = "model"
    created: int = Field(default_factory=lambda: _STARTED)
    owned_by: str = "tutor"
    name: str = Field(description="Its title.")


class Models(BaseModel):
    object: Literal["list"] = "list"
    data: list[Model]


@router.get("/models")
def list_models(school: TheSchool) -> Models:
    return Models(data=[Model(id=name, name=lesson.title) for name, lesson in school.served().items()])


@router.get("/models/{name}")
def read_model(name: str, school: TheSchool) -> Model:
    return Model(id=name, name=school.lesson(name).title)
