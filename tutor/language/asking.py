"""Telling a real question from a guess or an answer that looks like one."""

import re

from tutor.language.cues import SMALL_TALK, any_of

_AUXILIARY = r"(is|are|was|were|am|do|does|did|can|ca|could|would|will|wo|should|has|have|had|might|must)(nt)?\b"
_SUBJECT = r"(the|an?|it|its|they|theyre|you|your|we|he|she|there|theres|something|someone|people|things)\b"
_LEAD_IN = r"^((so|and|but|also|well|like|then|actually|first|just|quick question|question|btw) )+"
_REQUEST = any_of(r"""
    ^(define|explain|describe|clarify|tell me|remind me|teach me|meaning of|definition of)
    (can|could|would|will) you ~ (explain|define|tell|describe|clarify|remind|give|show|teach|go over)
    ^(i|im|id) ~ ~ (wonder\w*|curious|(want|like|need) to (know|ask))|^(can|may) i ask|^do you (know|mean)
    ^(whats|whos|wheres|hows|whys|whens|how come|what if|what happens?)|what (does|do) \w+ ~ ~ (mean|stand for)
    ^(are you|am i|do (i|we) (need|have)|should i|can i|did i)|(means?|stands? for) what$
    ^(is|was) (it|that|this|my answer) (right|correct|wrong|ok|close)$
""")
_EXPLAINING = any_of(r"because|^wh\w+ (\w+ ){2,}(is|was) (that|when|it|they)|^(is|are|was) (all|was|by)")
_WANTS_DEFINITION = any_of(r"(measure|tell|show|mean|depend|determine|decide|describe)s?|^what (is|are)|^whats")
_CURIOSITY = any_of("too|also|other|always|all|different|test|exam|really|actually|any|still|only")
_FACT_CHECK = any_of("true|possible|ever|same (thing )?as|means?")
_GUESS = any_of(r"^\w+nt|because|answer|to do with|due to")


def is_question(words: str, question_mark: bool, asked: str) -> bool:
    """Whether the words ask for something. "Is it the aorta?" and "when prices rise" are answers."""
    words = re.sub(_LEAD_IN, "", words)
    if not question_mark and re.search(_EXPLAINING, words):
        return False
    if re.search(_REQUEST, words):
        return True
    if match := re.match(r"(?:(?:in|at|for|by|from|to) )?(what|which|who|whose|where|when|why|how)\b ?(.*)", words):
        return _is_open_question(match[1], match[2], question_mark, asked)
    if re.match(rf"{_AUXILIARY} ", words):
        return _is_closed_question(words, question_mark, asked)
    return question_mark and bool(re.search(r"\b(what|why|how|who)$|\bwhat (is|are|does|do)\b", words))


def _is_open_question(opener: str, rest: str, question_mark: bool, asked: str) -> bool:
    """A question puts its verb before its subject: "how fast is it", against "how fast it is"."""
    if not rest or re.match(rf"(exactly |actually |else |even |tf |the (hell|heck) |on earth )?{_AUXILIARY}", rest):
        return True
    if opener in ("when", "where") or rest.startswith("about "):  # "what about the valves?" is a guess
        return False
    if re.match(rf"((?!{_SUBJECT})\w+ ){{1,4}}((do|does|did) (?!not)|{_AUXILIARY} {_SUBJECT})", rest):
        return True
    if re.match(rf"(\w+ ){{0,2}}{_SUBJECT} \w" if opener == "how" else _SUBJECT, rest):
        return bool(re.search(r"\b(mean|difference)\b", rest))
    could_define = opener in ("how", "which", "why") and re.search(_WANTS_DEFINITION, asked)
    return question_mark or not could_define


def _is_closed_question(words: str, question_mark: bool, asked: str) -> bool:
    """A yes/no question about the thing asked about is a guess. One about anything else is curiosity."""
    auxiliary, subject, *rest = words.split()
    if re.search(_GUESS, words) or not (
        question_mark or (auxiliary in ("is", "are", "do", "does", "did") and rest[1:])
    ):
        return False
    if re.search(_FACT_CHECK, words):
        return True
    if subject in ("it", "they", "he", "she", "that", "you", "not"):
        return False
    topic = {word[:5] for word in asked.split() if word not in SMALL_TALK}
    noun = rest[0] if subject in ("the", "a", "an") and rest else subject
    is_guess = noun[:5] in topic or (subject == "the" and not any(word[:5] in topic for word in rest))
    return bool(re.search(_CURIOSITY, words)) or not is_guess
