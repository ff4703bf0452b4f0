"""A conversational tutor. Names load on first use, so that the command line starts quickly."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# ONNX Runtime and the Hugging Face client report to their makers unless these are set before they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

_HOMES = {
    "Answer": "tutor.homework.answers",
    "Chat": "tutor.chat.messages",
    "Curriculum": "tutor.curriculum.schema",
    "Label": "tutor.matching.verdict",
    "Proposition": "tutor.language.syntax.proposition",
    "State": "tutor.dialogue.state",
    "Turn": "tutor.dialogue.turn",
    "Tutor": "tutor.dialogue.tutor",
    "TutorError": "tutor.errors",
    "Verdict": "tutor.matching.verdict",
    "grade": "tutor.homework.grading",
    "load_curriculum": "tutor.authoring.load",
    "score_essays": "tutor.essays.scoring",
    "segment": "tutor.language.syntax.segmenting",
}

if TYPE_CHECKING:
    from tutor.authoring.load import load_curriculum as load_curriculum
    from tutor.chat.messages import Chat as Chat
    from tutor.curriculum.schema import Curriculum as Curriculum
    from tutor.dialogue.state import State as State
    from tutor.dialogue.turn import Turn as Turn
    from tutor.dialogue.tutor import Tutor as Tutor
    from tutor.errors import TutorError as TutorError
    from tutor.essays.scoring import score_essays as score_essays
    from tutor.homework.answers import Answer as Answer
    from tutor.homework.grading import grade as grade
    from tutor.language.syntax.proposition import Proposition as Proposition
    from tutor.language.syntax.segmenting import segment as segment
    from tutor.matching.verdict import Label as Label
    from tutor.matching.verdict import Verdict as Verdict
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'tutor' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)
