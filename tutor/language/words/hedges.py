"""Words that say how sure a student is, and nothing about the subject. Every list of them is here."""

import re

from tutor.language.words.lexicon import any_of, word_set

DOUBTING_ADVERBS = word_set("maybe perhaps probably possibly")
GUESSING_VERBS = word_set("think guess believe suppose reckon")
OPINION_VERBS = GUESSING_VERBS | word_set("mean know say remember feel bet")  # these hedge only after "I"
HESITATIONS = word_set("um umm uh er erm hmm oh ok okay idk")

_ADVERB, _OPINION = "|".join(sorted(DOUBTING_ADVERBS)), "|".join(sorted(OPINION_VERBS))
_I_AM = r"i('?m| am)"

# A pattern for the words with which a guess starts, even in mid-sentence: "no idea maybe the aorta".
OPENS_A_GUESS = rf"{_ADVERB}|i (?:think|guess|reckon)|i'?d (?:say|guess)|my guess is|is it|could it be|if it'?s"

# These are hedges wherever they stand.
_ANYWHERE = any_of(rf"""
    lol|lmao|tbh|ngl|imo|haha|iirc|afaik|if memory serves( me)?( right)?|correct me if {_I_AM} wrong
    (if|unless) i (remember|recall|understand) ~ (right(ly)?|correctly)|(if|unless) {_I_AM} (not )?(mistaken|wrong)
    (as far as|from what) i (can )?(know|remember|recall|understand|tell)|if i had to guess|don't quote me( on \w+)?
    my (best )?(guess|answer) (is|would be)( that)?|all i (know|remember) is( that)?|i (learn\w+|read|heard) that
    {_I_AM} ((pretty|fairly|quite) sure|guessing)( that)?|i (feel like|want to say|seem to (recall|remember))( that)?
""")
# These say something else when more follows: "I don't know if it floats".
_WHOLE_CLAUSE = any_of(rf"""
    ({_I_AM} )?not ~ (sure|certain)|i (don'?t|do not|can't) ~ (know|remember)|idk|dunno|no (idea|clue)
    i (could|might|may) be wrong|if i (remember|recall)
""")
# These can be part of a sentence's grammar, so they are removed only from a short reply, which is not parsed.
_AROUND_A_REPLY = any_of(rf"""
    i('d| would)? ({_OPINION})( so)?|{OPENS_A_GUESS}|the answer is|it'?s called|(or )?something( like that)?$
    sort of|kind of|of course|obviously|definitely|(?<=\w )(is ?n[o']?t it|are ?n[o']?t they|innit)(?=\W*$)
    {"|".join(sorted(HESITATIONS))}|u+[mh]+|e+r+m*|h+m+|a*h+|o+h+|duh|please|at all
""")
_IN_A_SENTENCE = re.compile(
    rf"(,? but |, |^|(?<=[.!?] )){_WHOLE_CLAUSE}( though)?(?=,? but |[,.!?]|$)|,? ?{_ANYWHERE}", re.I
)
_IN_A_REPLY = re.compile(f"{_ANYWHERE}|{_WHOLE_CLAUSE}|{_AROUND_A_REPLY}", re.I)


def without_hedges(text: str) -> str:
    """The claim within "If I remember right, ice floats, but I'm not sure". A text of nothing else stays as it is."""
    rest, count = _IN_A_SENTENCE.subn("", text)
    if not count or not any(map(str.isalnum, rest)):
        return text
    return re.sub(r"^([ ,.!?]* )?(but )?|(?<= ) +| +$", "", rest)


def bare_reply(reply: str) -> str:
    """A short reply with a space in place of each hedge: "um i think oxygen or something" leaves "oxygen"."""
    return _IN_A_REPLY.sub(" ", reply)
