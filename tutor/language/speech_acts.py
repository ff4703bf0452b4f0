"""What a student is doing with a turn. Each part of the turn gets an act, and any attempt at an answer wins."""

import re
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from tutor.language import cues
from tutor.language.asking import is_question
from tutor.language.distress import is_distress
from tutor.language.shorthand import write_out
from tutor.text import one_line

if TYPE_CHECKING:
    from tutor.language.spelling import Speller


class SpeechAct(StrEnum):
    """In order of precedence, for a turn that does several things."""

    DISTRESS = "distress"
    CONTRIBUTION = "contribution"
    QUIT = "quit"
    SKIP = "skip"
    REPEAT = "repeat"
    HINT_REQUEST = "hint_request"
    QUESTION = "question"
    ABUSE = "abuse"
    DONT_KNOW = "dont_know"
    SOCIAL = "social"


_CUES = {
    SpeechAct.DONT_KNOW: cues.DONT_KNOW,  # first, so that "no clue" is not taken for "clue"
    SpeechAct.SKIP: cues.SKIP,
    SpeechAct.QUIT: cues.QUIT,
    SpeechAct.REPEAT: cues.REPEAT,
    SpeechAct.HINT_REQUEST: cues.HINT,
    SpeechAct.ABUSE: cues.ABUSE,
    SpeechAct.SOCIAL: cues.SOCIAL,
}
_HEDGE = (
    r"maybe|perhaps|probably|possibly|i think|i guess|i reckon|id say|id guess|my guess is|is it|could it be|if its"
)
_BREAK = rf"(?<=[.!?,;:\n])(?!\d)| - | but |(?<!what)(?<!why)(?<!how)(?<!where)(?<!when) (?=(?:{_HEDGE})\b)"
_SOURCE = r"i (know|remember|thought|believe|suppose|bet)|guessing|said|says|told (me|us)"
_GUESSING = rf"\b({_HEDGE}|{_SOURCE})\b(?! (i|im|ill|we|you|my)\b)"
_SHRUG = " \t\n?.…🤷\u200d♀♂\ufe0f"


def classify(text: str, question: str = "") -> SpeechAct:
    """The act of a turn. One that holds any attempt at an answer is a contribution, unless the student is at risk."""
    if not any(map(str.isalnum, text)):
        return SpeechAct.SOCIAL if text.strip(_SHRUG) else SpeechAct.DONT_KNOW
    said, asked = _normal(_speller().repair(_normal(text))), _words(_normal(question))
    if is_distress(said):
        return SpeechAct.DISTRESS
    if any(re.search(wants, asked) and re.fullmatch(word, _words(said)) for wants, word in cues.WORDS_AS_ANSWERS):
        return SpeechAct.CONTRIBUTION
    parts = [part.strip() for part in re.split(_BREAK, said) if _words(part)]
    acts = {part: _act_of(_words(part), part.endswith("?"), asked) for part in parts}
    found = {act for act in acts.values() if act}
    others = [_words(part) for part, act in acts.items() if not act]
    excused = found - {SpeechAct.SOCIAL} and all(map(_is_aside, others))
    return (_foremost(found) if excused or not others else None) or SpeechAct.CONTRIBUTION


@cache
def _speller() -> "Speller":
    from tutor.language.spelling import Speller

    return Speller([cues.OFTEN_MISTYPED], known=())


def _normal(text: str) -> str:
    plain = re.sub(r"([a-z])\1{2,}", r"\1\1", text.lower().replace("’", "'"))
    return re.sub(r"[^\S\n]+", " ", write_out(plain).lower().replace("'", ""))


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _act_of(words: str, question_mark: bool, asked: str) -> SpeechAct | None:
    """The act of one clause, or None if it has no cue."""
    core = one_line(re.sub(cues.PLEASANTRY, "", words))
    if not core or (core != words and re.fullmatch(cues.ACKNOWLEDGING, words)):
        return SpeechAct.REPEAT if words == "sorry" and question_mark else SpeechAct.SOCIAL
    addressed = bool(re.search(cues.ADDRESSING, core)) and not re.search(_GUESSING, core)
    if re.match(cues.ANSWERING, core) and not re.search(cues.REQUESTING, core):
        return None
    if re.search(cues.ASKING_ABOUT, core):
        return SpeechAct.QUESTION
    sure = {act for act, cue in _CUES.items() if re.search(cue.sure, core)}
    asks = {SpeechAct.QUESTION} if is_question(core, question_mark, asked) else set()
    cued = sure or _likely_acts(core, addressed and not asks)
    if not cued and addressed and len(core.split()) <= 10:
        cued = _faint_acts(core, bool(asks))
    return _foremost(cued or asks)


def _likely_acts(words: str, addressed: bool) -> set[SpeechAct]:
    """The acts of words such as "skip" and "help", unless they come with words about the subject."""
    found = set()
    for act, cue in _CUES.items():
        words, count = re.subn(cue.likely, "", words)
        found |= {act} if count else set()
    return found if len(_subject_words(words)) <= (addressed and SpeechAct.QUIT not in found) else set()


def _faint_acts(words: str, asks: bool) -> set[SpeechAct]:
    """The acts of words such as "again". One word about the subject is let pass, unless it is being asked about."""
    remainders = {act: re.subn(cue.faint, "", words) for act, cue in _CUES.items()}
    return {
        act
        for act, (rest, count) in remainders.items()
        if count and len(_subject_words(rest)) <= (not asks and act is not SpeechAct.QUIT)
    }


def _foremost(acts: set[SpeechAct]) -> SpeechAct | None:
    return next((act for act in SpeechAct if act in acts), None)


def _subject_words(words: str) -> list[str]:
    return [word for word in words.split() if word not in cues.SMALL_TALK]


def _is_aside(words: str) -> bool:
    """Whether words beside a request are its excuse, as in "gtg, my mum is here", and no attempt at an answer."""
    return not _subject_words(words) or bool(re.search(cues.PERSONAL, words) and not re.search(_GUESSING, words))
