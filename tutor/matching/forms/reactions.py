"""Chemical reactions, in words or symbols: the same substances on the same sides, and balanced if the key is."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from tutor.language.words.tokens import STOP_WORDS
from tutor.matching.forms import verdicts
from tutor.matching.forms.words.finding import occurrences
from tutor.matching.forms.words.said import Said
from tutor.matching.forms.words.symbols import SUBSTANCES
from tutor.matching.verdict import Verdict

BACKWARDS = "The reaction runs the other way."
ARROW = re.compile(r"[⇌⇋↔]|<[-=]{1,2}>|[→⟶⇒]|[-–—]{1,6}[a-zA-Z ]{1,20}[-–—]{1,6}>(?<!\w->)|[-–—=]{1,6}>")
_SPOKEN_ARROW = re.compile(
    rf"{ARROW.pattern}|=|\b(?:(?:reacts? |combines? )?to )?(?:gives?|makes?|produces?|yields?|forms?|becomes?|creates?"
    r"|(?:goes|go|turns?|changes?|breaks? down|converted|decomposes?) (?:in)?to|equals)\b",
    re.I,
)
_PLUS = re.compile(r" \+ ?|\+(?=\w)|[,&]|\b(?:and|plus|(?:reacts? )?with)\b", re.I)
_STATE = re.compile(r"\((?:s|l|g|aq)\)|\(\s*\+[^()]*\)", re.I)
_CONDITION = re.compile(r"\b(?:energy|(?:sun)?light|heat|atp|chlorophyll|catalyst|enzymes?)\b", re.I)
_FORMULA = re.compile(r"(?:\(?[A-Z][a-z]?\d*\)?\d*)+\^?\d?[+-]?|e-")
_COUNTED = re.compile(r"(\d{1,3}(?:/[1-9]|\.5)?)? ?(.*)", re.S)


class Substance(NamedTuple):
    moles: Fraction
    name: str


class Reaction(NamedTuple):
    reactants: list[Substance]
    products: list[Substance]
    is_reversible: bool


def read_reaction(text: str, arrow: re.Pattern[str] = ARROW) -> Reaction | None:
    """What stands either side of the text's arrow. Energy and conditions are left out."""
    text = _STATE.sub("", unicodedata.normalize("NFKC", text).replace("⁄", "/").replace("−", "-"))
    arrows = list(ARROW.finditer(text)) or list(arrow.finditer(text))
    if not arrows:
        return None
    left, right = text[: arrows[0].start()].rpartition(":")[2], text[arrows[-1].end() :]
    reactants, products = _substances(left), _substances(re.split(r"\.(?!\d)|\n", right.strip())[0])
    is_reversible = arrows[0][0][0] in "⇌⇋↔<"
    return Reaction(reactants, products, is_reversible) if reactants and products else None


def is_reaction(text: str) -> bool:
    """Whether a teacher's text is one, and not a chain of causes."""
    reaction = read_reaction(text)
    if not reaction or len(ARROW.findall(text)) != 1:
        return False
    names = [one.name for one in (*reaction.reactants, *reaction.products)]
    is_short = all(len(name.split()) <= 3 and STOP_WORDS.isdisjoint(name.split()) for name in names)
    return is_short and "+" in text and not re.search("[↑↓=<]", ARROW.sub("", text))


def check_reaction(answer: str, wording: str) -> Verdict | None:
    """None if the key is no reaction."""
    key, said = read_reaction(wording, _SPOKEN_ARROW), read_reaction(answer, _SPOKEN_ARROW)
    if not key:
        return None
    if not said:
        is_begun = any(_is_same(ours, one) for ours in _substances(answer) for one in (*key.reactants, *key.products))
        return verdicts.absent("It gives no reaction.", "Write it with an arrow between the two sides." * is_begun)
    turned = Reaction(said.products, said.reactants, said.is_reversible)
    if len(_pairs(turned, key)) > len(_pairs(said, key)):
        if not key.is_reversible:
            return verdicts.wrong(BACKWARDS, "Check which way the reaction goes.")
        said = turned
    pairs, wanted = _pairs(said, key), len(key.reactants) + len(key.products)
    if len(said.reactants) + len(said.products) > len({ours for ours, _ in pairs}):
        return verdicts.wrong(verdicts.instead(answer, wording), "Check each substance." * bool(pairs))
    if len(pairs) < wanted:
        return verdicts.unfinished(verdicts.missing(wanted - len(pairs), "substance"), len(pairs) / wanted)
    in_symbols = all(_FORMULA.fullmatch(theirs.name) for _, theirs in pairs)
    if in_symbols and len({ours.moles / theirs.moles for ours, theirs in pairs}) > 1:
        return verdicts.unfinished("The substances are right, but the equation isn't balanced.")
    return verdicts.right(answer, wording)


def _substances(side: str) -> list[Substance]:
    parts = (_COUNTED.fullmatch(part.strip(" .!")) for part in _PLUS.split(side))
    found = [Substance(Fraction(one[1] or 1) or Fraction(1), one[2]) for one in parts if one and one[2]]
    return [one for one in found if not _CONDITION.search(one.name) and not STOP_WORDS.issuperset(one.name.split())]


def _pairs(said: Reaction, key: Reaction) -> list[tuple[Substance, Substance]]:
    """The key's substances that the student has on the right side, each after the student's own."""
    sides = ((said.reactants, key.reactants), (said.products, key.products))
    found = (next(((a, b) for a in ours if _is_same(a, b)), None) for ours, theirs in sides for b in theirs)
    return list(filter(None, found))


def _is_same(said: Substance, wanted: Substance) -> bool:
    last = re.sub(r"(?<=[a-z])0|[\^_]", lambda sign: "o" * (sign[0] == "0"), said.name.split()[-1].lower())  # H20
    if _FORMULA.fullmatch(wanted.name):
        return last.replace("0", "o") == wanted.name.lower().replace("^", "").replace("0", "o")
    name = SUBSTANCES.get(last.replace("0", "o"), said.name)
    return any(occurrences(Said.of(name), [wanted.name]))
