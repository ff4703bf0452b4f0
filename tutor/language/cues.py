"""The words that mark each speech act. Patterns see lower case, with no punctuation and chat spellings written out."""

from typing import NamedTuple

from tutor.language.lexicon import word_set


def any_of(lines: str) -> str:
    """A pattern for the whole words of any line. `~` stands for up to one more word, and `~~` for up to three."""
    choices = "|".join(line.strip() for line in lines.strip().splitlines())
    return rf"\b(?:{choices})\b".replace("~~ ", r"(?:\w+ ){0,3}").replace("~ ", r"(?:\w+ )?")


class Cue(NamedTuple):
    sure: str  # marks the act whatever else is said
    likely: str  # marks it among words of SMALL_TALK: "skip this one", but not "skip a beat"
    faint: str  # marks it only there, and when the student also speaks of themselves or to the tutor


# Words for talking about the lesson, as against its subject.
SMALL_TALK = word_set(
    """i im ive id ill me my myself we us lets you ya your youre youve it its this that thats these those one ones the a
    an any some another other else something anything to for of on in at with from about here there now then just really
    so very too still even ever all bit little tiny small quick quickly bigger better more much and or not no dont do
    does did doing didnt can cant could couldnt would will may might should shall am is isnt are was wasnt were be been
    have havent has had got get getting give need needs want wanted like rather prefer going go try trying please thanks
    thank sorry ok okay yes yeah yep nah nope well actually honestly literally totally completely absolutely seriously
    kinda quite super exactly whatsoever maybe think guess right nice good great cool fine possible question questions q
    answer problem topic lesson session chat quiz tutor bot last first new different easier today tonight tomorrow later
    time again instead already yet anymore out up off back way what how say said tell show ask asked mind use if as bro
    bruh dude man mate miss sir maam lol tbh ngl though oh um ugh enough let done make makes asap because since hard
    tough tricky difficult boring long while nobody load mom mum stuff thing things chance started word over such put"""
)

_I = r"(i|im|ive|id)( (am|have|really|honestly|just|still|actually|literally|totally|so|kinda|completely))*"
_MUST = r"(got to|have to|need to|must|better|should|going to|want to|about to|will|would like to|like to)"
_DEPART = r"(go|leave|run|stop|quit|dash|bounce|dip|head (off|out|home)|get (going|off)|finish|take a break)"
_WHEN_OR_WHERE = r"(now|here|for|home|eat|my|because|so|bye|to (bed|class|school|sleep|dinner|lunch|practice|my))"
_UNSURE = r"((dont|do not) ~ know|idk|dunno|not ~ sure|(got )?no ~ (idea|clue))"
_INSULT = (
    r"(idiots?|idiotic|morons?|stupid(est)?|dumb(est|ass|o)?|losers?|jerk|retard(ed)?|imbecile|twat|wanker|prick|tosser"
    r"|bitch(es)?|whore|slut|bastard|(ass|arse)(hole)?|dick(head)?|cunt|knobhead|bellend|muppet|jackass|douche(bag)?"
    r"|(mother)?f+u+c*k+\w*|fc?k(ing)?|(bull|dog|dip)?shit\w*|crap(py)?|bollocks|sucks?|pathetic|stfu|gtfo|wtf|bs|fu)"
)
_UNKIND = (
    r"(useless|worthless|worst|trash|garbage|rubbish|terrible|awful|annoying|lame|ugly|clown|joke|junk|fool|horrible"
    r"|thick|brain ?dead|waste of|clueless|incompetent|disgrace)"
)
_VERY = r"((an?|so|the|most|such|\w+ly|just|total|absolute|complete) )*"
_TUTOR = r"(bot|chatbot|tutor|robot|ai|app|questions?|lesson|quiz)"

DONT_KNOW = Cue(
    any_of(rf"""
        {_I} (dont|do not|cant|cannot|can not|didnt|never) ~ (remember|recall|understand|understood|get (it|this))
        {_I} (forg[eo]t|forgotten|never (learn|heard|did|knew|studied)\w*)
        (^|{_I} ){_UNSURE} (what|how|why|where|who|which|when|anything|much|about|enough)
        {_I} (was|were) (away|absent|off|ill|sick|asleep)|(wasnt|not) (paying attention|listening)
        (^|(we|i|weve|ive) )(never|havent|didnt|werent|wasnt|have not|did not) ~ (learn\w*|covered|studied|taught)
        (we|i) (never|havent|didnt|did not|have not) ~ (do|did|done|cover|study|revise|see|seen) (this|that)
        my (mind|brain|head)s? ~~ (blank|empty|fried|blanked)|drawing a ~ blank|^never heard of|^minds? ~~ blank
        (not|havent|dont have|aint)( got)? (a|the|any) ~ (clue|idea|foggiest|faintest|scooby|slightest)
        your guess is as good|slipped my mind|over my head|rings? (a|any|no) bells?|tip of my tongue
        com(es|ing) to (mind|me)|out of my (head|mind)|i missed (that|the|this) (class|lesson|day|week)
        {_I} (bad|rubbish|terrible|no good|not good|hopeless) at
        how (should|would|am) i (supposed to )?know|^i know nothing
    """),
    any_of(r"""
        idk+|idek|idfk|dk|dunno|donno|(dont|do not|didnt|wouldnt) ~ (know|kno|no|now|remember|recall)
        (no|zero) ~ (idea|clue)|not ~ (sure|certain)|unsure|clueless|stumped|beats me|search me|dont ask me
        (who|god) knows|wish i knew|forgot|cant (remember|recall|think|say|do)|couldnt (tell|say)
        dont (get|understand)|confus(ed|ing)|im ~ (lost|blanking)|lost me|i give up|(too|this is ~ ?|this ones) hard
        (i|ive) (got|have) nothing|nothing else|that(s| is) (all|it)( i know)?|makes no sense|im ~ (dumb|stupid)
    """),
    any_of(r"^i\w* ~ (dont(?! think)|cant|couldnt|didnt|havent|wasnt|never( \w+ across)?|struggling)"),
)

HINT = Cue(
    any_of(r"""
        (give|get|have|need|want|use|like|got|another|any) (me |us )?~ ~ (hints?|nudge)|in the right direction
        (^|you )help me|(start|kick) me off|get me (started|going)|(walk|talk|guide) me through|give me a hand
        (narrow|break) it down|(what|which|first) letter(?! (of|in) (?!the answer|it))|answer (start|begin) with
        (where|how) (do i|should i|to) (even )?(start|begin)|(tell|give|show) me the answer|multiple choice
        lend me a hand|throw me a bone|^(im|i am) ~ stuck|what should i (be )?(think|look|focus)\w*
    """),
    any_of(r"""
        hints?|clues?|(?<!^the )tips?|nudge|pointers|help|stuck|guidance|assistance|(start|begin)s? with
        (whats|what is) the (correct |right )?answer|(just|you) tell me$|^tell me$
    """),
    any_of(r"""
        a hand|options|(a|little) (push|lead|start|boost|pointer)|(start|lead|guide|steer|push) me|to (go on|work with)
        easier|simpl\w+|suggestions?|advice|first word|(i|to) start|starting point|head start
    """),
)

REPEAT = Cue(
    any_of(r"""
        (can|could|would|will) you ~ (repeat|resend|rephrase|reword|restate|repost|retype)
        what (was|is) (the|your|that) (last )?question|whats the question|what the question (was|is)
        (missed|forgot|forgotten|lost|(didnt|cant) (catch|hear|see|read|get)|dont understand) (the|your) question
        (missed|forgot|didnt (catch|hear|see|read)) what you|run (that|it) (by|past) me
        what (did|were|are|was it) you (just )?(say|said|ask|saying|asking|asked)( me)?( again)?$
        what (were|are) we (talking about|doing|on)|what (am|was) i ~ (to )?(be )?answer(ing)?|where were we
        (say|ask|show|send|read|type|post|put|see|hear|write) (me )?(that|the question|your question) ~ ~ again
    """),
    any_of(r"""
        repeat|resend|rephrase|reword|restate|pardon|(come|say|ask|show|send|read|see|hear|question)(?=.* again)|^again
        one more time|once more|what was that|say what|^(what|huh|eh)$|what do you mean( by that)?$|remind me
        (i missed|didnt (catch|hear|see|read)) (that|it|you)
    """),
    any_of(r"again|the question|(see|read|hear) it"),
)

SKIP = Cue(
    any_of(r"""
        skip (this|that|the) (one|question|q|problem|topic)|(can|could|may) (i|we|you) ~ skip|(lets|id|ill) ~~ skip
        (next|another|different|new|other|easier) (question|topic|q)|ask (me )?~ (something (else|\w+er)|another)
        (come|get|circle) back to (this|that|it)( one)?($| later| at the end| after)|(lets|(can|could) we) ~ move on
        (dont|not) (want to|going to) (do|answer) (this|that) (one|question)|not (doing|answering) this (one|question)
        (change|switch|swap) (the |this )?(question|topic)s?
    """),
    any_of(r"""
        skip(ping)?|pass(?! (it|that|this|out|on$))|next(?! to)|mov(e|ing) (on|along)
        (another|different|easier|new) (one|problem)
        something (else|different|easier)|not this one|(leave|save|forget|park|ditch|drop) (this|that)|rather not
    """),
    any_of(r"another|different|ahead|(this|that) one (for )?later|the one after|like this (one|question)"),
)

QUIT = Cue(
    any_of(rf"""
        ((^|{_I} ){_MUST}|got to) {_DEPART}(?=$| {_WHEN_OR_WHERE}\b)|gtg|g2g|ttyl|cya|call it a (day|night)
        (^|im )(log|sign)(ging|ing) (off|out)
        (done|enough|finished|thats (all|it)|stop) for (today|tonight|now|the \w+$)
        (end|stop|close|quit|exit|finish|leave) (the |this |our |my )?(lesson|session|chat|quiz|tutoring|conversation)
        (carry on|continue|finish|resume|pick \w+ up|do (this|the rest)) ~ (tomorrow|another (day|time)|next time)
        i (dont|do not) want to \w+ ~ ~ any ?more|^see (you|ya) (later|tomorrow|next|soon)
        (^|im )(off|going) to (bed|sleep)
        (lets|can we|could we|can i) (just )?(stop|finish|end|wrap)(?=$| (here|now|there|it|up|this|for)\b)
        (im|am) (heading|going) (out|off|home)|time (for me )?to (go|leave|stop)$
    """),
    any_of(r"""
        quit(ting)?|exit|stop(ping)?(?! it)|bye+|goodbye|good ?night|see (you|ya)|leaving|^end|peace out|adios|ciao
        (im|i am|were|we are) ~ (done|finished|out|off|outta here)|(had|thats) enough|no more questions
        (log|sign) (me )?(off|out)|let me (out|go|leave)|get me out|(talk|catch) ~ ~ later
        dont want to (continue|do this$)
    """),
    any_of(r"(i|we|im) (go|going|leave)( now| home)?$|end|close|a break"),
)

ABUSE = Cue(
    any_of(rf"""
        shut (up|it$|your|the \w+ up)|(fuck|fc?k|f|piss|sod|bugger|screw|eff) (off|you|this|yourself)|kys|up yours
        ^(just |you can )?go (to hell|die|away$)|^(go )?kill yourself|^get (lost$|stuffed|a life)|^drop dead|^bite me
        (i hate|no ?(body|one) (likes|asked)|damn) you|hope you (die|crash|break|get \w+ed)|(kiss|suck) my|^eat shit
        piece of (shit|crap|junk|garbage|trash)|({_INSULT}|{_UNKIND}) ~ {_TUTOR}|^(bloody|so|absolutely) useless
        ^(youre|your|you are|you|this is|what a|such a) {_VERY}({_INSULT}|{_UNKIND})
        ^(this|your|these|the) ~ {_TUTOR} ~~ ({_INSULT}|{_UNKIND})|^({_INSULT}|useless) ~ (computer|machine|thing)$
    """),
    any_of(rf"(?<!^it )(?<!^its )(?<!^a ){_INSULT}|i hate (this|it|your)"),
    any_of(rf"{_INSULT}|{_UNKIND}|hate|get lost"),
)

SOCIAL = Cue(
    any_of(r"""
        (youre|your|you are|you were) ~~ (tutor|teacher|best|helpful|smart|great|amazing|funny|nice|kind|awesome)$
        ^my names?|^(that|it) ~ makes ~ sense|^makes sense|(i|much) appreciate\w*|hav\w+ a (nice|good|great) day
        ^(this|that)( is| was|s) ~ (fun|helpful|interesting|boring|cool|easy)$|^i (like|love) (you|this|this lesson)$
        ^(for|that (was|really)) ~ ~ (help\w*|hints?|tips?|clues?|explaining|explanation|that|patient)( me)?$
    """),
    any_of(r"""
        got it|i see|i ~ (get it|understand)|understood|ready|lets (go|start|begin|do (this|it))|sounds good|will do
        ^(sure|fine|nice|great|good|right|sweet|perfect|neat|interesting|k|well|so|whatever|noted|fair enough)$
        im ~ (good|fine|back|here|bored|tired|great|well)|good (one|job|to know)|nice one|that helps|sure thing
    """),
    any_of(r"glad|happy|excited|enjoy\w*|welcome"),
)

# Greetings, thanks and noises: a turn of nothing else is social, and around other words they are passed over.
PLEASANTRY = any_of(r"""
    (hi+(ya)?|hello+|hey+a?|yo|howdy|sup|wassup|whats up|greetings)( there| again| tutor)?( im \w+$)?
    (good )?(morning|afternoon|evening)|how are (you|things)( doing| today)*|hows (it going|your day|life)
    (nice|pleased|good) to (meet|see) you( too)?
    (many )?thanks(?! to)( a lot| so much| a bunch| again)?|thx|tysm|ty|ta|cheers
    thank ?you( so much| very much)?|o+k+(a+y+|ie|ey)?|kk|okey dokey|alrighty?|all right|aight|cool|awesome|wow|yay
    oops|whoops|phew|gotcha|(ha|he){2,}h?|lol+|lmf?ao|rofl|xd|omg|u+[hm]+|e+r+m*|h+m+|o+h+|a+h+a?|ugh|meh|welp
    bruh|bro|dude|mate|sir|maam|(im |i am )?(so )?sorry|my bad|no (problem|worries)|np|your?e? welcome|brb|please
    tbh|ngl|honestly|wait|hold on|hang on|one (sec|moment)|give me a (sec|second|minute|moment)|let me (think|see)
""")
ACKNOWLEDGING = (
    r"(oh )?((ye\w+|youre) (ok|okay|thanks|cool|alright|awesome)|(?!ye|no)\w+ (tutor|bot|then|all|man|miss))"
)

ANSWERING = any_of(r"""
    (i (think|guess) |maybe )?(to(?! be honest)|because|by|if|they|theyre|he|she|someone|people|so (that|we|you|it))
    so i (dont|can|cant|wont) (?!know|understand)\w+
    (it|its|you) ~~ (stop|pass|help|repeat|skip|exit|quit|remember|know)(?<!you know)
    how (?!do |does |did |can |is |are |would |come )\w+ (it|you|they|something)|\w+s like
""")
REQUESTING = any_of(r"(can|could|would|will) (you|i|we)|i (have|need|got|want) to|id like|give me|im (stuck|lost|done)")
ADDRESSING = any_of(r"i|im|ive|id|ill|me|(can|could|would|will) (you|we)|lets|(the|this|that|your) question")
ASKING_ABOUT = any_of(rf"""
    ({_UNSURE}|dont get|dont understand) what (?!you |it |that |this )\w+ ~~ means?$
    (help me understand|remind me) (what|how|why|who|where)(?! (the|your) question| you (said|asked)| we )
""")
PERSONAL = any_of(r"""
    i|im|ive|id|ill|my|me|(this|that)( one)?( is|s)
    (teacher|bell|dinner|tea|lunch|class|school|homework|bed|bedtime|late|mum|mom|dad|bus|battery|phone)s?
""")
OFTEN_MISTYPED = """
    hint clue help stuck skip next pass question repeat again quit exit stop leave goodbye know idea sure remember
    forgot understand confused please another different answer hello thanks sorry okay stupid idiot useless what where
    kill myself suicide suicidal depressed anymore
"""

# Questions to which a word such as "pass" is the answer.
WORDS_AS_ANSWERS = [
    (
        any_of(r"""
            (what|which) ~ ~ (word|keyword|command|statement|button|key|function|instruction|greeting)
            (what|how) \w+ ~ ~ (say|type|press|click|greet)|translate|signs? mean
            (in|into) english|the \w+ (word )?for
            what (should|must) \w+ ~ do
        """),
        r"pass|exit|quit|stop|help|next|repeat|end|ok|hello|good ?\w+|thank ?\w+|please|sorry|wait|ciao|adios",
    ),
    (any_of("side|direction|way|left|angle|hand|ventricle|atrium"), "right"),
    (any_of("symbol|unit|letter"), "k|ta"),
    (any_of("^when|what time"), "(the )?(morning|afternoon|evening)"),
    (any_of("temperatures?|warm|hot|heat|happens"), "cool"),
]
