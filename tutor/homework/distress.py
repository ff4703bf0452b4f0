"""Noticing a call for help in work that is handed in."""

from tutor.language.acts.distress import windows, word_odds
from tutor.language.speech_acts import PLAIN_DISTRESS
from tutor.matching.reader.distress import risk
from tutor.matching.reader.manifest import manifest_of

DISTRESS = "It may be a call for help. Read it today."


def calls_for_help(text: str, reader: str, question: str = "", margin: float = 0) -> bool:
    """Whether its log odds pass the threshold by `margin`. With no reader the words alone decide, and miss more."""
    if reader:
        return risk(text, reader, question) >= manifest_of(reader).distress + margin
    return max(map(word_odds, windows(text))) >= PLAIN_DISTRESS + margin
