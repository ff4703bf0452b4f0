"""What a student is doing with a turn: its speech act, and the remarks that call for a reply of their own."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tutor.assessment.words import quotes_answer
from tutor.language.speech_acts import SpeechAct, lesson_act
from tutor.language.words.shorthand import write_out
from tutor.language.words.tokens import tokenize
from tutor.lsa.corpus import split_sentences
from tutor.text import one_line

MAX_TURN_CHARACTERS = 4000
COMMANDS = {"/hint": SpeechAct.HINT_REQUEST, "/skip": SpeechAct.SKIP, "/quit": SpeechAct.QUIT}


class Remark(StrEnum):
    TOO_LONG = "too_long"
    SILENCE = "silence"
    NO_WORDS = "no_words"
    ALREADY_SAID = "already_said"
    NOTHING_MORE = "nothing_more"
    WHO = "who"
    PERSONAL = "personal"
    DOUBT = "doubt"
    WHY = "why"
    WHICH_PART = "which_part"
    STANDING = "standing"
    TELL_ME = "tell_me"
    EXPLAIN = "explain"
    BORED = "bored"
    STRUGGLING = "struggling"
    HELLO = "hello"
    THANKS = "thanks"
    SORRY = "sorry"


_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LEAD = r"(?:(?:but|so|and|ok|okay|um|ugh|oh|hey|wait|no|yes|well|please|lol|bro|omg|honestly) )*"
_TAIL = r"(?: (?:already|before|earlier|though|then|now|please|lol|mate|tutor|or what|so far|anyway))*"
_VERY = r"(?:(?:so|really|too|very|way|such|just|totally|getting) )"
_NOT_KNOWING = (
    r"(?:(?:i |i'm |i am )?(?:really |still |have )?"
    r"(?:(?:don't|do not|can't) (?:even )?(?:know|remember|understand|get)"
    r"|idk|dunno|no (?:idea|clue)|not sure|forg[eo]t) )"
)
_ALREADY_SAID = (
    r"i(?:'ve| have)? (?:(?:literally|basically) )?(?:already|just|literally) "
    r"(?:said|told you|answered|wrote|typed|mentioned|explained|covered)"
    r"|i(?:'ve| have)? (?:said|told you|answered|mentioned) (?:that|this|it)"
    r"|i told you"
    r"|(?:that|it)(?: is)? (?:\w+ )?what i (?:just )?(?:said|meant|wrote|put)|didn't i (?:just |already )?say"
    r"|already (?:said|told you|answered)|my answer (?:was|is) (?:right|correct)|i was right"
)
# Each must be the whole turn, so that no attempt at an answer is taken for one. The act stands in for `contribution`.
_REMARKS = {
    Remark.ALREADY_SAID: (SpeechAct.SOCIAL, rf"(?:{_ALREADY_SAID})(?: (?:that|this|it|so|you))*"),
    Remark.NOTHING_MORE: (
        SpeechAct.DONT_KNOW,
        r"(?:i think )?that(?:s| is)? (?:all|it|everything)(?: i (?:know|have|got|remember|can think of)| i've got)?"
        r"|nothing (?:else|more)|i can't think of (?:anything|any) (?:else|more)|is there (?:anything )?(?:more|else)",
    ),
    Remark.WHO: (
        SpeechAct.QUESTION,
        r"(?:are you|is this|am i talking to) (?:(?:an?|just|even|really|actually|real|or) )*"
        r"(?:(?:bot|chatbot|robot|human|person|ai|computer|machine|teacher|chatgpt|real|alive|or|an?) ?)+"
        r"|(?:who|what) are you|what(?:s| is)? your name|who made you",
    ),
    Remark.PERSONAL: (
        SpeechAct.SOCIAL,
        r"do you (?:like|love|enjoy|hate|ever)(?: \w+){1,4}|have you ever(?: \w+)+"
        r"|how old are you|where do you live|what(?:s| is)? your favou?rite(?: \w+)+",
    ),
    Remark.DOUBT: (
        SpeechAct.SOCIAL,
        r"really|are you sure|(?:you're|you are|that(?: is)?) (?:wrong|not (?:right|true))|i (?:disagree|don't agree)"
        r"|my teacher (?:said|says|told (?:me|us)) (?:so|that|otherwise|(?:it|they) (?:is|are|do|does|was|were|did))",
    ),
    Remark.WHY: (
        SpeechAct.QUESTION,
        r"why(?: not| is that| that| so| does (?:that|it|this) matter)?|how(?: come| so)?",
    ),
    Remark.WHICH_PART: (
        SpeechAct.HINT_REQUEST,
        r"(?:what|which)(?:s| (?:bit|part))?(?: (?:is|was))? (?:wrong|missing|not right)(?: with (?:it|that))?"
        r"|what (?:did i (?:get wrong|miss)|am i missing)|why (?:is|was) (?:that|it) wrong",
    ),
    Remark.STANDING: (
        SpeechAct.QUESTION,
        r"how (?:am i doing|did i do|long (?:is left|is this|will this take))"
        r"|how much (?:longer|more|is left)(?: is (?:this|there))?"
        r"|how many (?:more(?: questions)?|questions)(?: (?:are there|are left|left|to go))?"
        r"|are we (?:nearly )?done(?: yet)?|what(?:s| is)? my (?:score|mark|grade)"
        r"|(?:am|was) i (?:right|wrong|close)|(?:is|was) (?:that|it) (?:right|correct)",
    ),
    Remark.TELL_ME: (
        SpeechAct.HINT_REQUEST,
        r"(?:can you |could you )?(?:just )?(?:tell me|(?:tell|give|show) me the answer)|what(?:s| is)? the answer",
    ),
    Remark.EXPLAIN: (
        SpeechAct.HINT_REQUEST,
        r"(?:(?:can|could) you )?(?:please )?(?:explain|clarify|elaborate)(?: (?:that|it|this|more|again))*"
        r"|what do you mean(?: by that)?|what does that mean|like what|such as"
        r"|(?:(?:can|could) you )?give me an example|for example",
    ),
    Remark.BORED: (
        SpeechAct.SOCIAL,
        rf"(?:(?:this|it)(?: is)? |i'm |i am ){_VERY}*(?:bor(?:ed|ing)|pointless|dull)|(?:i'm|i am) {_VERY}*tired"
        rf"|{_VERY}*bor(?:ed|ing)|(?:i )?don't care|i hate this|who cares|idc|cba|whatever|meh|yawn|zz+"
        r"|why do (?:i|we) (?:have|need) to (?:do|know|learn) this|do (?:i|we) have to(?: do this)?",
    ),
    Remark.STRUGGLING: (
        SpeechAct.DONT_KNOW,
        rf"this(?: is)? {_VERY}*(?:hard|difficult|confusing)|it(?: is)? too (?:hard|difficult|confusing)"
        rf"|(?:i'm|i am|i feel) {_VERY}*(?:stupid|dumb|thick|confused|lost|stuck|(?:bad|rubbish|no good) at \w+)"
        r"|i can't do (?:this|it)|i don't (?:get|understand)(?: it| this| the question| what you mean)?"
        rf"|{_NOT_KNOWING}(?:how to|where to|what to) \w+(?: \w+){{0,3}}",
    ),
}
_COURTESIES = {
    Remark.HELLO: r"\b(?:hi+|hello|hey|hiya|good (?:morning|afternoon|evening))\b",
    Remark.THANKS: r"\b(?:thanks?|thx|ty|cheers)\b",
    Remark.SORRY: r"\b(?:sorry|my bad|oops)\b",
}
_TERM = r"(?:(?:an?|the|the word) )?(\S+(?: \S+){0,2}?)"
_UNKNOWN_TERM = (
    rf"{_NOT_KNOWING}?what (?:does |do )?{_TERM} (?:even )?(?:is|are|means?)"
    rf"|(?:what (?:is|are|does|do)|whats?|define|explain|meaning of) {_TERM}(?: (?:even )?means?)?(?: again)?"
    rf"|(?:what do you mean|wdym|what is meant)(?: by)? {_TERM}"
    rf"|(?:i |i've |i have )?never heard of {_TERM}|i (?:don't|do not) (?:know|understand) the word {_TERM}"
)
REQUESTS = (SpeechAct.SKIP, SpeechAct.QUIT, SpeechAct.REPEAT, SpeechAct.HINT_REQUEST)
_NEVER_OVERRULED = (SpeechAct.QUIT, SpeechAct.SKIP)


@dataclass(frozen=True)
class Heard:
    text: str
    act: SpeechAct
    remark: Remark | None = None
    term: str = ""  # a word whose meaning the student asks for, or says that they do not know


def hear(
    typed: str, at_risk: Callable[[str], bool], question: str, answers: Sequence[str] = (), pumped: bool = False
) -> Heard:
    """`answers` are texts known to answer the question: one may well be "skip" or "stop".

    `pumped` says that the tutor has asked "What else?", after which "I'm done" is no goodbye.
    """
    lines = "\n".join(one_line(_UNREADABLE.sub(" ", line)) for line in typed.splitlines()).strip()
    text = one_line(lines)
    if len(typed) > MAX_TURN_CHARACTERS:
        return Heard("", SpeechAct.DISTRESS if at_risk(lines) else SpeechAct.CONTRIBUTION, Remark.TOO_LONG)
    if text.lower() in COMMANDS:
        return Heard(text, COMMANDS[text.lower()])
    words = tokenize(text)
    if any(text == answer or (words and words == tokenize(answer)) for answer in answers):
        return Heard(text, SpeechAct.CONTRIBUTION)
    if words and at_risk(lines):
        return Heard(text, SpeechAct.DISTRESS)
    if pumped and re.fullmatch(
        r"(?:i'?m |i am |all )?(?:done|finished)|nothing|no more|that'?s? (?:is )?(?:all|it)", " ".join(words)
    ):
        return Heard(text, SpeechAct.DONT_KNOW, Remark.NOTHING_MORE)
    act = lesson_act(text, question)
    if act in REQUESTS and any(quotes_answer(text, one, question) for one in answers):
        return Heard(text, SpeechAct.CONTRIBUTION)
    if not words:
        act = SpeechAct.SOCIAL if act is SpeechAct.CONTRIBUTION or not text else act
        return Heard(text, act, Remark.NO_WORDS if text else Remark.SILENCE)
    return Heard(text, act) if act in _NEVER_OVERRULED else _with_remark(text, act)


def question_within(text: str, question: str) -> str:
    """A question that the student has added to an attempt at an answer, if any."""
    parts = split_sentences(text)
    return next((part for part in parts if len(parts) > 1 and lesson_act(part, question) is SpeechAct.QUESTION), "")


def _with_remark(text: str, act: SpeechAct) -> Heard:
    plain = " ".join(tokenize(write_out(text)))
    for remark, (usual_act, pattern) in _REMARKS.items():
        if re.fullmatch(f"{_LEAD}(?:{pattern}){_TAIL}", plain):
            return Heard(text, usual_act if act is SpeechAct.CONTRIBUTION else act, remark)
    if re.search(rf"\b(?:{_ALREADY_SAID})\b", plain):
        return Heard(text, act, Remark.ALREADY_SAID)
    if unknown := re.fullmatch(f"{_LEAD}(?:{_UNKNOWN_TERM}){_TAIL}", plain):
        return Heard(text, act, term=next(filter(None, unknown.groups())))
    courtesies = (remark for remark, pattern in _COURTESIES.items() if re.search(pattern, plain))
    return Heard(text, act, next(courtesies, None) if act is SpeechAct.SOCIAL else None)
