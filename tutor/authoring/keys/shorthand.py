"""HTML, signs and abbreviations in a teacher's notes, written out as a student should see them."""

import html
import re
import unicodedata

from tutor.language.words.lexicon import lemmas, word_set
from tutor.language.words.tokens import STOP_WORDS, content_words
from tutor.markup import from_html
from tutor.text import plain_spaces

ARROW = re.compile(r"\s*(?:[→⇒⟶⟹➔➜∴]|[-–—=]{1,2}>(?!=))\s*")

_TAGS = "p|div|span|br|ul|ol|li|strong|em|b|i|u|sub|sup|h[1-6]|table|font|a|code|pre"
_HTML = re.compile(rf"</(?:{_TAGS})>|<br ?/?>|^\s*<(?:p|div|ul|ol|li|span)\b[^<>]*>\s*\w|<img [^<>]*src=", re.I)
_ABOUT_HTML = re.compile(r"\b(?:html|xml|markup|tags?)\b", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}\d{0,2}|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
_WORDS = {
    "w/o": "without",
    "w/": "with",
    "b/c": "because",
    "bc": "because",
    "b/w": "between",
    "btwn": "between",
    "sth": "something",
    "smth": "something",
    "sb": "somebody",
    "ppl": "people",
    "thru": "through",
    "abt": "about",
    "gd": "good",
    "Ea": "activation energy",
    "evaps": "evaporates",
    "fr.": "from",
    "yrs": "years",
    "mvmt": "movement",
    "mtn": "mountain",
    "mtns": "mountains",
    "atmos": "atmosphere",
    "resp": "respiration",
    "evap": "evaporation",
    "env": "environment",
    "freq": "frequency",
    "elec": "electricity",
    "soln": "solution",
    "eqm": "equilibrium",
    "e-": "electrons",
    "e⁻": "electrons",
    "WBC": "white blood cell",
    "WBCs": "white blood cells",
    "RBC": "red blood cell",
    "RBCs": "red blood cells",
    "govt": "government",
    "gov't": "government",
    "temp": "temperature",
    "conc": "concentration",
    "rxn": "reaction",
    "amt": "amount",
    "incl": "including",
    "approx": "approximately",
    "esp": "especially",
    "vs": "versus",
    "+ve": "positive",
    "-ve": "negative",
    "KE": "kinetic energy",
    "GPE": "gravitational potential energy",
    "SA:V": "surface area to volume ratio",
    "∵": "because",
    "∝": "is proportional to",
    "&": "and",
    "@": "at",
}
# These are words in their own right, or other abbreviations, unless a full stop or an arrow follows.
_BEFORE_STOP = {"press": "pressure", "vol": "volume", "const": "constant", "inc": "increased", "dec": "decreased"}
_BEFORE_STOP |= {"diff": "different", "pop": "population", "mol": "molecule", "v": "very", "no": "number"}
_BEFORE_STOP |= {"prop": "proportional", "pos": "positive", "neg": "negative", "incr": "increased", "decr": "decreased"}
_BEFORE_STOP |= {"gen": "general", "avg": "average", "ave": "average"}
_SIDES = {"L": "left", "R": "right"}
_COMPASS = {"N": "northern", "S": "southern", "E": "eastern", "W": "western"}
# The letters of each subject, by the words that show a question to be about it.
_LETTERS = {
    r"inflation|interest rate|econom|recession|\bGDP\b|unemployment|\btax|\bprice|demand": {
        **{"AD": "aggregate demand", "AS": "aggregate supply", "C": "consumption", "I": "investment"},
        **{"S": "supply", "D": "demand", "P": "price", "Q": "quantity", "IR": "interest rates"},
    },
    r"circuit|resist|voltage|\bwire": {"R": "resistance", "I": "current", "V": "voltage"},
    r"\bgas|\bheat|temperature|pressure": {"T": "temperature", "P": "pressure", "V": "volume"},
}
_MONTHS = word_set("January February March April August September October November December")
_MONTH = re.compile(r"\b([A-Z][a-z]{2,3})\.(?= \d)")
_CHANGING = re.compile(
    r"\b[A-Z]{1,3}\b(?=(?: (?:&|and) [A-Z]{1,3})?(?: ?[↑↓]| (?:up|down|rises|falls|shifts|(?:in|de)creases)\b))"
    r"|(?:(?<=[↑↓])|(?<=[↑↓] )|(?<=higher )|(?<=lower )|(?<=low |big )|(?<=high |huge |more |less ))"
    r"\b[A-Z]{1,3}\b(?! ?[\w'’-])"
)
_COMPARING = {">": "greater", "<": "less"}
_MOVING = {"↑": "up", "↓": "down"}


def without_html(text: str, question: str = "") -> str:
    """The text in Unicode's composed form, with its tags and entities read, unless tags are what is asked about."""
    if not _ABOUT_HTML.search(re.sub("<[^<>]*>", "", question or text)):
        if _HTML.search(text):
            text = from_html(text if re.search("<(?:p|li|br|div)", text) else text.replace("\n", "<br>")).text
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return plain_spaces(unicodedata.normalize("NFC", text))


def with_sides_in_full(text: str) -> str:
    """L and R are left and right where they come as a pair: "L & R atria", "L lung, R lung"."""
    if not re.search(r"\bL ?(?:&|and|\+|/) ?R [a-z]|\b([LR])\.? ([a-z]{4,})\b.*\b(?!\1)[LR]\.? \2\b", text, re.S):
        return text
    text = re.sub(r"\bL ?[&+/] ?R\b", "L and R", text)
    return re.sub(r"\b([LR])\.?(?= [a-z]{3})", lambda side: _SIDES[side[1]], text)


def written_out(text: str, question: str) -> str:
    """A note with its abbreviations in full. Some are known only from the question's own words."""
    text = _MONTH.sub(_month_in_full, with_initials_in_full(text, question, text))
    for short, full in _WORDS.items():
        end = " ?" if short == "w/" else r"(?:\.(?= [a-z↑↓(]|[),;]))?(?![\w/&])"
        text = re.sub(rf"(?<![\w/&]){re.escape(short)}{end}", full + " " * (short == "w/"), text)
    text = re.sub(r"\bv (?=(?:high|low|hot|cold|big|small|fast|slow|strong|weak|good)\b)", "very ", text)
    text = re.sub(r"(?<=[a-z]{3}) ([<>]) (?=[a-z]{3})", lambda sign: f" is {_COMPARING[sign[1]]} than ", text)
    text = re.sub(r"\b([NSEW])\.(?= hemisphere)", lambda point: _COMPASS[point[1]], text)
    text = re.sub(r"\b([a-z]{1,6})\.(?= [a-z↑↓]|[),])", lambda short: _by_start(short, question), text)
    text = re.sub(
        r"(^|(?<=[,;(] )|(?<=and )|(?<=so ))([↑↓]) ?(?=\w)", lambda sign: "more " if sign[2] == "↑" else "less ", text
    )
    return re.sub(r"( and \w+|[^\Ws]s)? ?([↑↓])+", _as_movement, text)


def with_initials_in_full(text: str, question: str, key: str) -> str:
    """Initials that rise or fall somewhere in the key are a quantity that the question names: "BG ↑"."""
    for short in dict.fromkeys(_CHANGING.findall(key)):
        pattern = rf"\b{short}\b" if len(short) > 1 else rf"(?={_CHANGING.pattern}){short}\b"
        text = re.sub(pattern, _by_initials(short, question), text)
    return text


def _month_in_full(short: re.Match[str]) -> str:
    return next((month for month in _MONTHS if month.startswith(short[1])), short[0])


def _as_movement(arrow: re.Match[str]) -> str:
    return f"{arrow[1]} go {_MOVING[arrow[2]]}" if arrow[1] else f" goes {_MOVING[arrow[2]]}"


def _by_initials(short: str, question: str) -> str:
    words = re.findall(r"[a-z]+", question.lower())
    runs = (words[start : start + len(short)] for start in range(len(words)))
    named = {
        " ".join(run)
        for run in runs
        if "".join(word[0] for word in run) == short.lower()
        and STOP_WORDS.isdisjoint(run)
        and "NOUN" in lemmas(run[-1])
    }
    for subject, letters in _LETTERS.items():
        if short in letters and short not in re.findall(r"\w+", question) and re.search(subject, question, re.I):
            return letters[short]
    return named.pop() if len(named) == 1 and short not in question.split() else short


def _by_start(short: re.Match[str], question: str) -> str:
    """The "aud." of a question about an audience."""
    is_word = short[1] in STOP_WORDS or bool(lemmas(short[1])) or len(short[1]) < 3 or short[1] == "etc"
    asked = (word for word in content_words(question) if word.startswith(short[1]) and word != short[1] and not is_word)
    is_letter = short.string[max(short.start() - 1, 0)] == "." or (short[1] == "no" and " of " not in short.string)
    return short[0] if is_letter else next(asked, None) or _BEFORE_STOP.get(short[1], short[0])
