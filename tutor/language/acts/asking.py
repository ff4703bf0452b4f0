"""Telling a real question from a guess or an answer that looks like one."""

import re

from tutor.language.words.lexicon import any_of, function_words, verb_tags

_AUXILIARY = r"(is|are|was|were|am|do|does|did|can|ca|could|would|will|wo|should|has|have|had|might|must)(nt)?\b"
_SUBJECT = r"(the|an?|i|it|its|they|theyre|you|your|we|he|she|there|theres|something|someone|people|things)\b"
_LEAD_IN = r"^((so|and|but|also|well|like|then|first|quick question|question|btw|ok|okay|hey|hi|wait|h\w+ on) )+"
_REQUEST = any_of(r"""
    ^(define|explain|describe|clarify|tell me|remind me|teach me|help me understand|meaning of|definition of)
    (can|could|would|will) you ~ (explain|defin|tell|describ|clarify|remind|giv|show|teach|go over|help me)\w*
    ^(i|im|id) ~ ~ (wonder\w*|curious|(want|wanted|like|need) to ask)|^(i|id) (want|like|would like|need) to know
    ^(can|may) i ask|^do you ~ ~ (know|mean)|^any idea|^i have a question|^my question|^wondering
    ^(whats|whos|wheres|hows|whys|whens|how come|what if|what happens?)|what (does|do) \w+ ~ ~ (mean|stand for)
    (know|sure|idk|idea|get|understand) (what (?!you|it |that |this )\w+ ~~ means?$|what you mean by|the (word|term))
    ^(are you|am i|do (i|we) (need|have)|should i|can i|did i)|(means?|stands? for) what$
    ^(is|was) (it|that|this|my answer) (right|correct|wrong|ok|close)$
""")
_EXPLAINING = any_of(r"""
    because|^wh\w+ (\w+ ){2,}(is|was) (that|when|it|they)|^(is|are|was) (all|was|by)|^what(s| is) left
    ^why is that \w+|^which (means|(?!does|was)\w\w+s (the|an?|it|them|your?|to))|^from what
""")
_NAMES_A_JOB = r"^(define|explain|describe) an? "  # after "What does an adjective do?"
_WANTS_DEFINITION = any_of(r"(measure|tell|show|mean|depend|determine|decide|describe)s?|^what (is|are)|^whats")
_CURIOSITY = any_of("too|also|other|always|all|different|test|exam|any|still|only|without")
_FACT_CHECK = any_of("true|possible|ever|same (thing )?as|means?")
_GUESS = any_of(r"^\w+nt|because|answer|to do with|due to|be (correct|right)")


def is_question(words: str, mark: str, asked: str) -> bool:
    """Whether words that end in `mark` ask for something. "Is it the aorta?" and "when prices rise" are answers."""
    words = re.sub(_LEAD_IN, "", words)
    if mark != "?" and (re.search(_EXPLAINING, words) or (re.match(_NAMES_A_JOB, words) and asked.endswith(" do"))):
        return False
    if re.search(_REQUEST, words):
        return True
    if match := re.match(r"(?:(?:in|at|for|by|from|to) )?(what|which|who|whose|where|when|why|how)\b ?(.*)", words):
        return _is_open_question(match[1], match[2], mark, asked)
    if re.match(rf"{_AUXILIARY} ", words):
        return (mark == "?" or _is_inverted(*words.split())) and _is_curious(words, asked)
    return mark == "?" and bool(re.search(r"\b(what|why|how|who)( exactly)?$|\bwhat (is|are|does|do)\b", words))


def _is_open_question(opener: str, rest: str, mark: str, asked: str) -> bool:
    """A question puts its verb before its subject: "how fast is it", against "how fast it is"."""
    if not rest or re.match(rf"(exactly |else |tf |the (hell|heck) |on earth )?(?!had){_AUXILIARY}", rest):
        return True
    if opener in ("when", "where") or rest.startswith("about "):  # "what about the valves?" is a guess
        return False
    if re.match(rf"((?!{_SUBJECT})\w+ ){{1,4}}((do|does|did) (?!not)|{_AUXILIARY} {_SUBJECT})", rest):
        return True
    if re.match(rf"(?!many people)(\w+ ){{0,2}}{_SUBJECT} \w" if opener == "how" else _SUBJECT, rest):
        return bool(re.search(r"\b(mean|difference)\b", rest))
    could_define = opener in ("how", "which", "why") and re.search(_WANTS_DEFINITION, asked)
    return mark == "?" or not (could_define or mark in ".,!")


def _is_inverted(auxiliary: str, subject: str, *rest: str) -> bool:
    """Whether a subject follows the verb: "do plants breathe", but not "do the test again" or "can store heat"."""
    if auxiliary in ("is", "are"):
        return bool(rest[1:])
    if auxiliary not in ("do", "does", "did", "can", "will") or "VB" in verb_tags(subject) or subject == "something":
        return False
    return any("VB" in verb_tags(word) for word in (rest[1:] if subject in ("the", "a", "an", "its") else rest))


def _is_curious(words: str, asked: str) -> bool:
    """A yes/no question about the subject of the tutor's question is a guess. Any other is a real question."""
    _, subject, *rest = words.split()
    if re.search(_GUESS, words):
        return False
    if re.search(_FACT_CHECK, words):
        return True
    if subject in ("it", "they", "he", "she", "not") or (subject == "you" and not words.startswith("can")):
        return False
    topic = {word[:5] for word in asked.split() if word not in function_words()}
    noun = rest[0] if subject in ("the", "a", "an") and rest else subject
    is_guess = (
        noun[:5] in topic or subject == "that" or (subject == "the" and not any(word[:5] in topic for word in rest))
    )
    return bool(re.search(_CURIOSITY, words)) or not is_guess
