"""A conversational tutor. Names load on first use, so that the command line starts quickly."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.errors import TutorError as TutorError

_HOMES = {
    "Proposition": "tutor.language.proposition",
    "segment": "tutor.language.segmenter",
    "State": "tutor.dialogue.state",
    "Turn": "tutor.dialogue.turn",
    "Tutor": "tutor.dialogue.tutor",
    "TutorError": "tutor.errors",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
