import pytest

from tutor.curriculum.schema import Curriculum
from tutor.dialogue.tutor import Tutor
from tutor.matching.verdict import Label, Verdict

ICE = {
    "support": "Ms Okafor",
    "glossary": {
        "molecule": "The smallest particle of a compound.",
        "freezing": "The change in which water expands and becomes solid.",
    },
    "questions": [
        {
            "id": "ice",
            "ask": "Why does ice float on water?",
            "expectations": [
                {
                    "id": "dense",
                    "text": "Ice is less dense than liquid water.",
                    "hints": [
                        {"ask": "Does a litre of ice weigh as much as a litre of water?", "answer": "no"},
                        "Think about a cork.",
                    ],
                    "prompts": [{"ask": "Compared with liquid water, ice has a lower what?", "answer": "density"}],
                },
                {
                    "id": "expands",
                    "text": "Water expands when it freezes.",
                    "hints": ["What happens to a full bottle in a freezer?"],
                    "prompts": [{"ask": "What does water do as it freezes?", "answer": ["expands", "gets bigger"]}],
                },
            ],
            "misconceptions": [
                {"id": "air", "text": "Air is trapped inside ice.", "correction": "Even ice with no bubbles floats."}
            ],
            "summary": "Freezing spreads the molecules out, so ice floats.",
        },
        {
            "id": "salt",
            "ask": "Why is salt put on roads?",
            "expectations": [{"id": "melts", "text": "Salt lowers the melting point of ice."}],
        },
    ],
}


class ScriptedMatcher:
    """Calls a wording that is typed in full correct. `script` maps (answer, wording) to (label, confidence)."""

    name = "scripted"

    def __init__(self):
        self.script = {}
        self.calls = []

    def judge(self, question, answer, targets, context=()):
        self.calls.append(answer)
        verdicts = []
        for target in targets:
            wording = target.wordings[0]
            usual = Label.CORRECT if wording.lower().rstrip(".") in answer.lower() else Label.IRRELEVANT
            label, confidence = self.script.get((answer, wording), (usual, 0.95))
            verdicts.append(Verdict(label, float(label is Label.CORRECT), confidence, wording))
        return verdicts


@pytest.fixture(scope="session")
def ice():
    return Curriculum.model_validate(ICE)


@pytest.fixture
def matcher():
    return ScriptedMatcher()


@pytest.fixture
def tutor(ice, matcher):
    return Tutor(ice, matcher)


@pytest.fixture(scope="session")
def scripted():
    return ScriptedMatcher


@pytest.fixture
def talk(tutor):
    """The tutor's last turn, after the student has typed these lines."""

    def converse(*lines, tutor=tutor, questions=None):
        turn = tutor.start(0, questions)
        for line in lines:
            turn = tutor.respond(turn.state, line)
        return turn

    return converse
