"""Words that say how sure a student is, and nothing about the subject."""

import re

from tutor.language.lexicon import any_of

_I_AM = r"i('m| am)"
_ANYWHERE = any_of(rf"""
    lol|lmao|tbh|ngl|imo|haha|iirc|afaik|if memory serves( me)?( right)?|correct me if {_I_AM} wrong
    (if|unless) i (remember|recall|understand) ~ (right(ly)?|correctly)|(if|unless) {_I_AM} (not )?(mistaken|wrong)
    (as far as|from what) i (can )?(know|remember|recall|understand|tell)|if i had to guess|don't quote me( on \w+)?
    my (best )?(guess|answer) (is|would be)( that)?|all i (know|remember) is( that)?|i (learn\w+|read|heard) that
    {_I_AM} ((pretty|fairly|quite) sure|guessing)( that)?|i (feel like|want to say|seem to (recall|remember))( that)?
""")
# These say something else when more follows: "I don't know if it floats".
_WHOLE_CLAUSE = any_of(rf"""
    ({_I_AM} )?not ~ (sure|certain)|i (don't|do not|can't) ~ (know|remember)|idk|dunno|no (idea|clue)
    i (could|might|may) be wrong|if i (remember|recall)
""")
_HEDGE = re.compile(rf"(,? but |, |^|(?<=[.!?] )){_WHOLE_CLAUSE}( though)?(?=,? but |[,.!?]|$)|,? ?{_ANYWHERE}", re.I)


def without_hedges(text: str) -> str:
    """The claim within "If I remember right, ice floats, but I'm not sure". A text of nothing else stays as it is."""
    rest, count = _HEDGE.subn("", text)
    if not count or not any(map(str.isalnum, rest)):
        return text
    return re.sub(r"^([ ,.!?]* )?(but )?|(?<= ) +| +$", "", rest)
