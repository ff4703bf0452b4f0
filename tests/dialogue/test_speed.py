"""What keeps starts and turns quick, tested without a clock."""

import subprocess
import sys

import pytest

from tutor.curriculum.schema import Curriculum
from tutor.dialogue.course import QUESTIONS_READ_AHEAD
from tutor.dialogue.tutor import Tutor
from tutor.language.syntax.parsing import parser


@pytest.fixture
def parsed(monkeypatch):
    """The texts that reach the parser."""
    texts, parse = [], parser._CACHE._make
    monkeypatch.setattr(parser._CACHE, "_make", lambda new: texts.extend(new) or parse(new))
    return texts


def test_warming_parses_the_first_questions_ahead(parsed):
    questions = [
        {
            "id": f"q{n}",
            "ask": f"What does pump {n} do?",
            "expectations": [
                {"text": f"Pump {n} lifts the brine.", "hints": "Up?", "prompts": [{"ask": "What?", "answer": "brine"}]}
            ],
        }
        for n in range(QUESTIONS_READ_AHEAD + 1)
    ]
    tutor = Tutor(Curriculum.model_validate({"questions": questions}), "given-new")
    tutor.warm()
    assert f"Pump {QUESTIONS_READ_AHEAD} lifts the brine." not in parsed
    parsed.clear()
    tutor.respond(tutor.start(questions=["q7"]).state, "The pump rattles the old pipes.")
    assert parsed == ["The pump rattles the old pipes."]


def test_the_first_question_needs_no_model():
    program = (
        "import sys; from tutor.cli.app import build_app; import tutor.cli.terminal.opening; from tutor import Tutor;"
        "build_app(); Tutor.load('heart').start(); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "spacy", "onnxruntime", "lemminflect", "pint", "sqlalchemy"} & set(loaded)
