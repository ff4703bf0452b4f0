"""Noticing a student at risk. The first person is what tells a cry for help from an answer about suicide."""

import re

from tutor.language.lexicon import any_of

_I = r"(i|im|ive|id)"
_SOMEONE = r"(dad|mum|mom|father|mother|step\w+|parents?|brother|uncle|\w+friend|coach|someone|he|she|kids|people)"
_SIGNS = any_of(rf"""
    (kill|hurt|harm|cut|hang|starv|unaliv)(e|t?ing|e?d)? my ?self|(end|ending|take|taking) my (own )?life|(?<!\d )kms
    {_I} ~~ (want|wish|going|ready|deserve|plan\w*) to ~ (die|be dead|disappear|overdose|not (exist|wake up|be here))
    {_I} ~~ (want|going|ready|plan\w*) to ~ (end (it|things|everything)|run away from home|commit suicide|jump off)
    ^(just )?want to (die|disappear|end it all)|sleep and (never|not) wake up|hate (myself|my life|being (alive|me))
    wish i (was|were|had|could|wasnt|werent|would|didnt) ~ (dead|never|disappear|die|alive|born|not wake|exist)
    i ~ (dont|do not) ~ want to (live(?! in)|be alive|exist|wake up|be here any ?more|be around|go home)
    {_I} ((am|have|feel|feeling|been|so|really|very|just|always|kinda) )*(suicidal|depressed|worthless|self harm\w*)
    (im|i am|i feel|i feel like) ~ (a burden|unsafe|not safe|empty inside|all alone)|i ~ dont feel safe
    i ~ feel ~ ~ (hopeless|alone|empty|numb|lonely|like (dying|ending it))|i (have|get|keep having) ~ suicidal
    {_I} ~ ~ (think|thought)\w* ~ (about|of) (suicide|dying|ending (it|things|everything)|self harm\w*|overdosing)
    (better|happier) (off )?(without me|if i (was|were|wasnt|werent|died))|{_I} ~ ~ (better off|rather be) dead
    (care|notice|miss me) ~ if i ~ (died|die|dead|gone|disappeared|wasnt|werent)|my (suicide|goodbye) (note|letter)
    (nobody|no ?one) ~ ~ (loves me|cares about me|miss me|wants me)|^nothing ~ matters any ?more
    ^(i ~~ |theres |there is |whats the |what is the )(no )?(point|reason) ~ ~ (liv(e|ing)|being alive|going on)$
    (no|the) (point|reason) ~ (me|my) (being|living|life|to (live|go on))
    (dont|cant) see (the|a|any) (point|reason) ~ (anything|liv\w+)
    i ~ (cant|cannot) (go on|cope|keep going|stop crying|breathe|take (it|this|life|any of this) any ?more)
    (im|ive been|i keep|i am) ~ crying|cry myself|^(im|i am) (really )?not (doing )?(ok|okay|alright)$
    {_SOMEONE} ~~ (hits?|hitting|beats?|beating|hurts?|hurting|touch(es|ed|ing)) me(?! (to|at) )
    (abus\w+|bull(y|ies|ying|ied)|threaten\w*|raped) me|(im|i am|i get|i was|ive been) ~ (bullied|abused|raped)
    i ~ want (everything|it all|the pain|my life) to (stop|end|be over)|{_I} ~~ up on (life|myself|living)
    (im|i am) ~ (scared|afraid|terrified) (to go home|of my)|(im|i am) having a (panic attack|breakdown)
    {_I} ~ (took|taken|swallowed) \w+ ~~ (pills|tablets|overdose)|i (havent|have not) eaten (in|for) ~ days
    i wont be (here|around|alive) (much longer|any ?more|for long)|im ~ (tired|sick) of (living|life|being alive)
    (^|my )life (isnt|is not|s not) worth|my life is (pointless|over|falling apart|a nightmare)
    ^(my life|life|everything) (feels|seems) ~ (pointless|hopeless|meaningless)
    {_I} ~~ (about|of|to) (take|taking|swallow\w*) (all|a bunch|a lot|loads) ~~ (pills|tablets|meds)
""")
_QUOTED = r'"[^"]*"|“[^”]*”'
_REPORTED = r"\b((some\w+|they|people|patients?|person|he|she) (\w+ ){0,2}says?|(things|thoughts) like)[ :,]+im?\b.*"


def is_distress(text: str) -> bool:
    """Whether a tidied turn shows risk in the student's own voice and not in a quotation."""
    sentences = re.split(r"[.!?\n]", re.sub(_QUOTED, "", text))
    return any(re.search(_SIGNS, " ".join(re.findall(r"\w+", re.sub(_REPORTED, "", one)))) for one in sentences)
