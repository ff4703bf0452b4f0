import csv

import pytest

from tutor import Curriculum, Label, Verdict


class Literal:
    """A matcher for which an answer states the wordings that it holds, and denies those after "Not: "."""

    name = "literal"

    def __init__(self):
        self.calls = []

    def judge(self, question, answer, targets, context=()):
        self.calls.append((answer, list(targets)))
        return [self._verdict(answer, target) for target in targets]

    def _verdict(self, answer, target):
        for wording in target.wordings:
            if f"Not: {wording}" in answer:
                return Verdict(Label.CONTRADICTORY, 0, 0.99, wording)
            if wording in answer:
                return Verdict(Label.CORRECT, 0.99, 0.99, wording)
        return Verdict(Label.IRRELEVANT if answer else Label.NON_DOMAIN, 0, 0.99)


@pytest.fixture
def literal():
    return Literal()


@pytest.fixture
def lesson():
    owls = {
        "id": "owls",
        "ask": "How do barn owls hunt?",
        "expectations": ["Owls listen for mice.", {"text": "Soft feathers muffle their flight.", "marks": 2}],
        "misconceptions": ["Owls use echoes."],
    }
    ice = {"id": "ice", "ask": "Why does ice float?", "expectations": ["Ice is less dense than water."]}
    return Curriculum.model_validate({"questions": [owls, ice]})


@pytest.fixture
def table(tmp_path):
    def save(*rows, name="in.csv"):
        with (tmp_path / name).open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(row.split("|") for row in rows)
        return tmp_path / name

    return save
