"""What a student is doing with a turn. Each clause of the turn gets an act, and any attempt at an answer wins."""

import re
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tutor.language.acts.asking import is_question
from tutor.language.acts.distress import windows, word_odds
from tutor.language.acts.talk import ASIDE, SUBJECT_MATTER, label_of, without_fillers
from tutor.language.words.hedges import OPENS_A_GUESS
from tutor.language.words.lexicon import any_of
from tutor.language.words.shorthand import write_out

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


class Part(NamedTuple):
    """A clause of a turn, in lower case and with chat spellings written out."""

    words: list[str]
    mark: str  # its last character, which may be a question mark


PLAIN_DISTRESS = 1  # log odds
_BREAK = rf"(?<=[.!?,;:\n])(?!\d)| - | but |(?<!what)(?<!why)(?<!how)(?<!where)(?<!when) (?=(?:{OPENS_A_GUESS})\b)"
_EMOTICON = r"(?<!\S)[:;]-?[dpo3](?!\S)"
_SHRUG = " \t\n?.…🤷\u200d♀♂\ufe0f"
_OFTEN_MISTYPED = """
    hint clue help stuck skip next pass question repeat again quit exit stop leave goodbye know idea sure remember
    forgot understand confused please another different answer hello thanks sorry okay stupid idiot useless what where
    kill myself suicide suicidal depressed anymore
"""
# Questions to which a word such as "pass" is the answer.
_WORDS_AS_ANSWERS = [
    (
        any_of(r"""
            (what|which) ~ ~ (word|keyword|command|statement|button|key|function|instruction|greeting)
            (what|how) \w+ ~ ~ (say|type|press|click|greet|prints?)|translate|signs? mean
            (in|into) english|the \w+ (word )?for
            what (should|must) \w+ ~ do
        """),
        r"pass|exit|quit|stop|help|next|repeat|end|ok|hello|good ?\w+|thank ?\w+|please|sorry|wait|ciao|adios",
    ),
    (any_of("side|direction|way|left|angle|hand|ventricle|atrium"), "right"),
    (any_of("symbol|unit|letter"), "k|ta"),
    (any_of("^when|what time"), "(the )?(morning|afternoon|evening)"),
    (any_of("temperatures?|warm|hot|heat|happens"), "cool"),
    (any_of("what ~ happens?"), "stop"),
]


def classify(text: str, question: str = "") -> SpeechAct:
    """The act of a turn, from its words alone. A `Tutor` also asks its reader, and notices more distress."""
    return SpeechAct.DISTRESS if max(map(word_odds, windows(text))) >= PLAIN_DISTRESS else lesson_act(text, question)


def lesson_act(text: str, question: str = "") -> SpeechAct:
    """What a turn does in the lesson, distress aside. One that holds any attempt at an answer is a contribution."""
    if not any(map(str.isalnum, text)):
        return SpeechAct.SOCIAL if text.strip(_SHRUG) else SpeechAct.DONT_KNOW
    said, asked = tidy(text), " ".join(_words(_normal(question)))
    if any(re.search(wants, asked) and re.fullmatch(word, " ".join(_words(said))) for wants, word in _WORDS_AS_ANSWERS):
        return SpeechAct.CONTRIBUTION
    acts = {_act_of(part, asked) for part in parts_of(said)}
    if None in acts and acts <= {None, SpeechAct.SOCIAL}:  # an aside that excuses nothing: "ok, no"
        return SpeechAct.CONTRIBUTION
    return next((act for act in SpeechAct if act in acts), SpeechAct.CONTRIBUTION)


def tidy(text: str) -> str:
    """A turn in lower case and without apostrophes, its chat spellings and commonest typos put right."""
    return _normal(_speller().repair(_normal(text)))


def parts_of(said: str) -> list[Part]:
    """The clauses of a tidied turn."""
    return [Part(words, part.strip()[-1]) for part in re.split(_BREAK, said) if (words := _words(part))]


def _act_of(part: Part, asked: str) -> SpeechAct | None:
    """The act of one clause, or None for an aside."""
    if not (words := without_fillers(part.words)):
        return SpeechAct.REPEAT if part == (["sorry"], "?") else SpeechAct.SOCIAL
    if (label := label_of(words)) == SUBJECT_MATTER:
        return SpeechAct.QUESTION if is_question(" ".join(words), part.mark, asked) else SpeechAct.CONTRIBUTION
    return None if label == ASIDE else SpeechAct(label)


@cache
def _speller() -> "Speller":
    from tutor.language.spelling import Speller

    return Speller([_OFTEN_MISTYPED], known=())


def _normal(text: str) -> str:
    plain = re.sub(r"([a-z])\1{2,}", r"\1\1", re.sub(_EMOTICON, "", text.lower()).replace("’", "'"))
    return re.sub(r"[^\S\n]+", " ", write_out(plain).lower().replace("'", ""))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)
