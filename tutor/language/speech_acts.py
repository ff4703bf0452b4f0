"""What a student is doing with a turn."""

import re
from enum import StrEnum


class SpeechAct(StrEnum):
    CONTRIBUTION = "contribution"
    QUESTION = "question"
    DONT_KNOW = "dont_know"
    HINT_REQUEST = "hint_request"
    REPEAT = "repeat"
    SKIP = "skip"
    QUIT = "quit"
    SOCIAL = "social"
    ABUSE = "abuse"
    DISTRESS = "distress"


_CUES = {
    SpeechAct.DISTRESS: r"i want to (die|kill myself)",
    SpeechAct.ABUSE: r"shut up|you suck|stupid bot",
    SpeechAct.QUIT: r"quit|exit|bye",
    SpeechAct.SKIP: r"skip|pass|next",
    SpeechAct.REPEAT: r"(can you )?repeat( that)?",
    SpeechAct.HINT_REQUEST: r"(can i have a )?(hint|help)",
    SpeechAct.DONT_KNOW: r"idk|i don'?t know|no idea|",
    SpeechAct.SOCIAL: r"hi|hello|ok|thanks",
    SpeechAct.QUESTION: r"(what|why|how|who|where) .*",
}


def classify(text: str, question: str = "") -> SpeechAct:
    """The act of a turn. A turn that holds any attempt at an answer is a contribution."""
    plain = text.lower().strip(" .!?")
    return next((act for act, cue in _CUES.items() if re.fullmatch(cue, plain)), SpeechAct.CONTRIBUTION)
