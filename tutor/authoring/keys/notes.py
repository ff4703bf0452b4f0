"""The words in which teachers and exam boards speak to a marker."""

import re

from tutor.authoring.keys.asking import COUNT


def _one_of(*choices: str) -> str:
    return f"(?:{'|'.join(choices)})"


def _any_case(*choices: str) -> re.Pattern[str]:
    return re.compile(_one_of(*choices), re.I)


_UNIT = r"(?:marks?|mks?|pts?|points?)"
_WORTH = r"(?:\d{1,2}(?:\.5)?|½|0?\.5|one|two|three)"
_PEOPLE = r"(?:the )?(?:students?|pupils?|candidates?|learners?|kids|children|answers?|responses?)"
_SAYING = r"(?:give|name|state|list|identify|mention|provide|include|say|explain|show|describe|refer to|note)"
_VALID = r"(?:valid|sensible|reasonable|suitable|correct|relevant)"
_PAUSE = r"(?= ?(?:[:.,)=→]|[-–—]+>? |$)| (?:e\.?g\b|such as|including))"

# Marks

MARK = re.compile(
    _one_of(
        rf"(?:(?<=\s)|^|(?<=[a-z]{{3}}))[(\[](?:total:? )?({_WORTH}) ?{_UNIT}[)\]]",  # (2 marks)
        r"(?:(?<=\s)|(?<=[a-z]{3}))[(\[]([1-6]|½)[)\]](?! ?[-+*/×÷^(]\s?[\d(])",  # (1), but no factor of a product
        r"[(\[](?:d?[MABCP]|SC)([1-4])[^()\[\]]{0,12}[)\]]",  # [M1]
        r"(?:(?<=[\d)²³] )|(?<=\b[a-z] )|(?<=\d[a-z] )|(?<=  )) *[MAB]([1-4])(?= *(?:$|;|cao|oe|ft|for\b))",  # x = 4 A1
        rf"(?: [-–—=] | ?: |(?<=\w) {{2,}})({_WORTH}) ?(?:marks?|pts?)(?=\s*(?:[.;,]|$))",  # - 1 mark
        "[✓✔]",
    )
)
LEADING_MARK = _any_case(
    rf"(?:(?:award|give) )?({_WORTH}) ?{_UNIT}(?: for (?!each|every|any|all)|: | [-–] )"
    r"(?:(?:stating|saying|identifying|mentioning|explaining|naming|the idea|idea)(?: that| of)? )?",
    r"MP ?\d[:.)]? *",
    r"(?-i:[MAB]([1-4]))(?::| for| [-–]) *",
)
EACH = _any_case(
    rf"(?:(?:award|give|for) )?({_WORTH}) ?{_UNIT} "
    r"(?:each|apiece|(?:per|for (?:each|every))(?: (?!up\b|to\b|max)\w+){1,4})"
)

# How many points are needed

ANY = _any_case(
    rf"^(?:(?:{_PEOPLE}|they) (?:(?:should|must|needs? to|can|may|to) |(?=need )))?"
    rf"(?:(?:{_SAYING}|accept|allow|award|credit|pick|choose|needs?) )?"
    rf"(?:(?:(?:{_WORTH} )?{_UNIT} (?:each )?)?for )?"
    + _one_of(
        rf"(?:any |at least )?({COUNT}) (?:out )?of (?:the |these )?{COUNT}(?: [a-z]+){{0,2}}(?= ?:| [-–—]+ )",
        rf"any ({COUNT})(?: of these)? (?:will do|(?:is|are) (?:fine|ok|enough))\b",
        rf"(?:(?<=need )|(?<=needs ))({COUNT}) (?:out )?of(?! the (?!following))(?: the following| these)?\b",
        rf"(?:any|either|at least) ({COUNT})(?: [a-z]+){{0,3}}?"
        + _one_of(r" (?:of(?! the (?!following))|from)\b(?: the following(?: \w+(?=:))?| these| below)?", _PAUSE),
        rf"({COUNT}) (?:from\b(?: the following| these)?|of (?:the following|these)|of(?=:))",
        rf"({COUNT}) (?:needed|required)(?= ?[:.]|$)",
        rf"(?:(?<=pick )|(?<=choose )|(?<=need )|(?<=give ))({COUNT}){_PAUSE}",
        rf"({COUNT}) ?[x×] ?1(?: {_UNIT}(?: from)?| from){_PAUSE}",
        r"(any (?:of(?: the following| these)?|from)(?= ?:|$)|either(?=:))",
    )
)
MOST = _any_case(
    rf"(?:^|(?<=[,(] )|\b(?=up to a max))(?:(?:up )?to (?:a )?)?(?:max(?:imum)?\.?(?: of|:)?|up to) ({COUNT})"
    rf"(?: {_UNIT})?(?: in total| from| of)?{_PAUSE}",
    rf"^({COUNT})(?: {_UNIT})? max(?:imum)?\b",
)
OPEN_LIST = _any_case(
    r"(?:possible|suggested|acceptable|example|valid) (?:answer|response|point)s?(?: (?:may |could )?(?:include|are))?",
    r"(?:answers?|responses?) (?:(?:may|might|could|can) include|(?:will|may) vary(?:,? but (?:\w+ )?include)?)",
    rf"{_PEOPLE} (?:may|might|could|can) (?:{_SAYING}|suggest|discuss)(?=:)",
    r"indicative content|examples?(?=:)",
    rf"(?:accept )?any {_VALID} \w+(?: \w+)?,? (?:e\.g\.?|such as)",
)
LEAD_IN = _any_case(
    rf"^(?:{_PEOPLE} ){{0,2}}(?:should|must|needs? to) (?:{_SAYING}|indicate|recogni[sz]e)(?: that|:)? +",
    r"^(?:(?:model |correct )?ans(?:wer)?:|rationale:|look(?:ing)? for:) +",
    r"^(?:(?:the )?idea (?:that|of)|ref(?:erence)?\.? to) +",
)

# Rulings on particular answers

_REFUSE = _one_of(
    r"(?:do not|don't|never) (?:accept|allow|credit|award|count)",
    r"reject|not accept(?:able|ed):|no (?:marks?|credit) for|common (?:wrong answer|error|mistake|misconception)s?:",
)
RULING = _any_case(
    "(?:but |and )?"
    + _one_of(
        rf"(?P<refuse>{_REFUSE}|(?-i:NOT|R(?=:))|not(?= ['\"“‘]))",
        r"(?P<allow>(?:also )?(?:allow|accept|condone)(?: also)?|also (?:ok|fine|correct|acceptable))",
        r"(?P<ignore>ignore|(?:give |award )?(?:half|partial) (?:credit|marks?) for(?= ['\"“‘])"
        r"|(?:insufficient|not enough)(?=:))",
    )
    + r"(?!\w):? *"
)
# Where one starts inside a sentence: anywhere in capitals, and otherwise after a comma or a dash.
RULING_START = re.compile(
    _one_of(
        r"(?<!DO NOT)(?<!NEVER)(?<!ALSO)(?<!DON'T) "
        r"(?=(?:DO NOT |DON'T |ALSO )?(?:ALLOW|ACCEPT|CREDIT|IGNORE|REJECT)\b)",
        rf"(?:,| [-–—]) (?=(?:but )?(?:NOT\b|(?i:{_REFUSE}|also accept|accept|ignore)\b))",
        r"(?<=[a-z)\ue000-\uf8ff]) (?=(?:Do not (?:allow|accept)|Allow|Accept|Ignore|Reject) [a-z'\"])",
        r" (?=(?i:but (?:do not|don't) (?:accept|allow)))",
    )
)
EXCLUDING = re.compile(r"Not (?!all |only |every|enough|many|much|very|as |to |\w+(?:ing|ed)\b)(?=\S+(?: \S+){0,4}$)")
ENABLING = _any_case(r"allow (?:\w+ ){1,3}to (?!\d|low|high)\w+")  # "Allow the water to cool" is part of an answer
UNQUALIFIED = _any_case(
    r"^(?:just|only|simply) ",
    r",? *\(?\b(?:unqualified|alone|on (?:its|their) own|by itself|only|without .*|unless .*)\)?$",
)

# Conditions

DEPENDENT = _any_case(r"\b(?:dep(?:endent|ends|\.)? on|only (?:award )?if|conditional on) .*(?:mark|MP ?\d|\b[MAB]\d)")
ALL_NEEDED = _any_case(r"\b(?:all|both|order)\b")
ANY_ORDER = _any_case(r"\b(?:any|either) order", r"order (?:(?:does|is) ?n[o']t|not|(?:is )?irrelevant|unimportant)")
IN_ORDER = _any_case(r"\b(?:this|that|the|correct|right|in) (?:order|sequence)(?! to)", "order matters|switched")
SHOW_WORKING = _any_case(r"must show (?:\w+ )?work", r"working (?:must be shown|(?:is )?(?:required|needed))")
EXACT_SPELLING = _any_case(
    r"spel\w+ (?:must be |has to be )?(?:correct|exact|counts|matters)", r"(?:correct|exact) spelling (?:only|req|need)"
)

# Other remarks

# Those that may end a point, with no bracket or full stop before them.
TAG = re.compile(
    r"[,;/ ]* "
    + _one_of(
        r"(?i:owtte|o\.w\.t\.t\.e\.?|cao|isw|ecf)|oe|ora|ORA|AW|AVP|WTTE|etc",
        r"(?i:or (?:any )?(?:equivalent(?: \w+)?|similar(?: wording)?))",
        r"(?i:or (?:words to that effect|reverse argument|vice versa))",
    )
    + r"\b\.?(?=\W*$| [(\[\ue000-\uf8ff]|;)"
)
_REFERENCE = _one_of(
    r"(?:see|refer(?: them)? to|link(?:s|ed)?(?: back)? to|as (?:in|on|per)|covered in|recap)(?: [\w'’]+){0,4}? "
    r"(?:diagram|fig(?:ure)?|slides?|pp?|pg|page|ch|chapter|handout|w(?:/|ork)sheet|textbook|lesson|notes|video|table"
    r"|graph|map|booklet|unit|section|demo|practical|above|below|q\d+)\b",
    r"cf\.|(?:(?-i:pp?|[Cc]h)|pg|page|slide|fig)\.? ?\d",
)
# All that follows one of these is a remark.
ASIDE_OPENING = _any_case(
    r"n\.?b\b|(?:(?:teacher|marker|examiner)s?'?s? )?(?:note|tip|guidance|comment|extension|source|ref)s?(?::| to)",
    r"(?:examiners?'?s? report|bonus|background|fun fact|fyi):",
)
_OPENINGS = _one_of(
    _REFERENCE,
    ASIDE_OPENING.pattern,
    r"award\b|remind\b|watch (?:out )?for|look(?:ing)? for|be (?:generous|lenient|strict)|(?:do not|don't) penali[sz]e",
    rf"(?:many |most |some |weaker )?{_PEOPLE} (?:often|may|might|tend|should|must|need|usually|always|do not|don't)\b",
    r"(?:must|needs?) (?:have|be|get|give|name|see|show|use|all|both)\b",
    r"(?:all|both) (?:\w+ ){0,2}(?:needed|required)",
    r"(?:in )?(?:any|either|this|that|correct) order$|order (?:does|is|not|matters)",
    r"spelling\b|units? (?:not |are |is |must )?(?:needed|required|be)",
    rf"(?:any )?other {_VALID} |credit (?:any|other|all|reverse)|total:? \d|or equivalent",
    r"(?:it|they) = [a-z ]+$",
    r"(?:we|i) (?:did|covered|saw|discussed|went over|looked at) th(?:is|at)\b",
    r"correct answer (?:scores|gets|gains|alone)",
    r"mark (?:\w+ ){0,3}(?:independently|separately|as a whole)|(?:apply (?:the )?)?list (?:principle|rule)",
)
# A sentence that speaks to the marker, wherever it stands.
FOR_MARKER = _any_case(
    f"^{_OPENINGS}",
    rf"\b(?:{_WORTH}|full|no|half|method|first|second|both|all|partial|(?:for|gets?) the) "
    r"(?:marks?|credit)\b(?! (?:on|of|card))",
    r"\b(?:for the tick|owtte|ecf|error carried forward|follow through marks?|own figure)\b",
    r"\bg[eo]ts? this (?:wrong|right)\b",
    r"\b(?-i:OFR|AVP|BOD|QWC|SPaG|cao)\b",
    r"\b(?:both|all|any|either|also)(?: \w+)? (?:is |are )?(?:fine|ok|okay|acceptable|accepted)$",
    r"^[a-z]{4,} [a-z ]{5,}s (?:=|gets?|scores?) (?:0|zero)$",
)
# In brackets or after a dash, fewer words are enough to show that.
ASIDE = _any_case(
    rf"^(?:(?:see|must|needs?)\b|{_REFERENCE}|or (?:equiv|similar|any|reverse)|ft\b|any\b)",
    r"^(?:all \w+|both|either|oe|ora|aw|wtte|awrt|sp)$",
    r"^(?:not (?!only|all)|±|\+/-|\d for \w|(?-i:[MAB][1-4])(?:[;,]| for ))",
    r"\b(?:(?:any|either|this|that|correct|right|in) order(?! to)|order (?:matters|does|is|not))",
    r"\b(?:needed|required|optional|not essential|spelling|ok|okay|fine|\d ?(?:dp|sf|d\.p|s\.f))\b",
    r"\b(?:kids|students|pupils|handout|lesson|go over|remind|recap|last (?:wk|week|yr|time))\b",
)
