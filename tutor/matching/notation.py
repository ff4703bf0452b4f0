"""Comparing formulas, codes and labels, where the model would take a near miss for a typo."""

import re
from itertools import product

from rapidfuzz.distance import Levenshtein

from tutor.language.formulas import find_formulas, sides_of
from tutor.language.lexicon import lemmas
from tutor.language.units import CASED_UNITS
from tutor.lsa.words import STOP_WORDS, tokenize
from tutor.matching.alignment import stems

ASIDE_WORDS = 2  # a reference with more new words than this is not just its formula
_CODE = re.compile(r"\b[A-Z][a-z]?[A-Z\d][A-Za-z\d]*")  # DNA, H2SO4
_LABEL = re.compile(r"\b(\w{3,}) ([a-z])\b(?![-'’/])", re.I)  # bulb A
_GENOTYPE = re.compile(r"\b(?:([a-hj-vy])\1)+\b", re.I)  # Aa, AABb; not XX or II


def as_typed(text: str) -> list[str]:
    """What makes two answers the same answer: their words and signs, and letter case only where it has a meaning."""
    pieces = re.findall(r"\d*[.,]?\d+|\w+|!=|[^\w\s.,;!?\"“”]", text.replace("’", "'"))
    return [one if one in CASED_UNITS or _GENOTYPE.fullmatch(one) else one.casefold() for one in pieces]


def in_reference_notation(answer: str, reference: str) -> str:
    """The answer with each formula that equals one of the reference's written as the reference writes it."""
    wanted = {one.sides: one.text for one in find_formulas(reference)}
    for said in reversed(find_formulas(answer) if wanted else ()):
        answer = answer[: said.start] + wanted.get(said.sides, said.text) + answer[said.end :]
    return answer


def wrong_notation(question: str, answer: str, reference: str) -> str:
    """A sentence naming what the answer gives in place of the reference's formula, code or label, or ""."""
    for check in (_wrong_formula, _wrong_genotype, _wrong_code, _wrong_label):
        if found := check(question, answer, reference):
            return "The answer has {} where {} is expected.".format(*found)
    return ""


def _wrong_formula(question: str, answer: str, reference: str) -> tuple[str, str] | None:
    given = {one.sides for one in find_formulas(question)}
    wanted = [one for one in find_formulas(reference) if one.sides not in given]
    if len(wanted) != 1:
        return None
    [formula] = wanted
    said = [one for one in find_formulas(answer) if one.sides not in given]
    texts = [answer, *(one.text for one in said)]
    aside = stems(reference.replace(formula.text, " ")).keys() - stems(question).keys()
    if len(aside) > ASIDE_WORDS or any(_agree(sides_of(text), formula.sides) for text in texts):
        return None
    if said:
        return said[-1].text, formula.text
    is_piece = set() < set(tokenize(answer)) <= set(tokenize(formula.text)) and "=" not in formula.sides
    return (answer, formula.text) if is_piece else None


def _agree(said: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    """Also by one side of an equation, or within a chain of them."""
    shorter, longer = sorted((said, wanted), key=len)
    return shorter == longer or ("=" in longer and set(shorter) <= set(longer))


def _wrong_genotype(question: str, answer: str, reference: str) -> tuple[str, str] | None:
    said, wanted = ([match[0] for match in _GENOTYPE.finditer(text)] for text in (answer, reference))
    missing = [one for one in wanted if sorted(one) not in map(sorted, said)]
    pairs = product((one for one in said if one not in wanted), missing)
    is_genetics = re.search(r"geno|zygo|allele|cross|carrier|dominant|recessive", f"{question} {reference}", re.I)
    return next((pair for pair in pairs if is_genetics and pair[0].lower() == pair[1].lower()), None)


def _wrong_code(question: str, answer: str, reference: str) -> tuple[str, str] | None:
    """One character away: RNA for DNA, CO2 for CO. A zero typed for an O is no fault."""
    said = {_plain(word): word for word in re.findall(r"[^\W_]+", answer)}
    known = set(map(_plain, re.findall(r"[^\W_]+", f"{question} {reference}")))
    for code in (one for one in _CODE.findall(reference) if _plain(one) not in said):
        for plain, word in said.items():
            is_code = word.isupper() or not (plain in STOP_WORDS or lemmas(plain))
            is_alike = len(word) == len(code) or not (word + code).isalpha()
            if plain not in known and is_code and is_alike and Levenshtein.distance(plain, _plain(code)) == 1:
                return word, code
    return None


def _plain(code: str) -> str:
    return code.lower().replace("0", "o")


def _wrong_label(question: str, answer: str, reference: str) -> tuple[str, str] | None:
    """The same thing said of another letter: bulb C for bulb A."""
    if any(len(word) > 1 for word in stems(answer).keys() - stems(f"{question} {reference}").keys()):
        return None
    said, wanted = set(tokenize(answer)), set(tokenize(reference))
    for ours, theirs in product(_LABEL.finditer(answer), _LABEL.finditer(reference)):
        is_missing = theirs[2].isupper() and theirs[2].lower() not in said
        is_stray = ours[2].lower() not in {*wanted, "i"} and ours[2] != "a"
        if ours[1].lower() == theirs[1].lower() and is_missing and is_stray:
            return ours[0], theirs[0]
    return None
