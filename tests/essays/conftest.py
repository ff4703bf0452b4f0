from pathlib import Path

import pytest

from tutor.essays.background import read_background
from tutor.essays.essay import read_essays, read_graded


@pytest.fixture(scope="session")
def sample():
    return Path(__file__).parents[2] / "examples" / "essays"


@pytest.fixture(scope="session")
def graded(sample):
    return read_graded(sample / "graded.csv")


@pytest.fixture(scope="session")
def texts(sample):
    return {essay.id: essay.text for essay in read_essays(sample / "essays.csv")}


@pytest.fixture(scope="session")
def background(sample):
    return read_background(sample / "expert.md")
