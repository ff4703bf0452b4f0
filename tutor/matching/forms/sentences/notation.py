"""Comparing formulas, codes and labels, where the model would take a near miss for a typo."""

import re
import unicodedata

from rapidfuzz.distance import Levenshtein

from tutor.language.quantities.formulas import Formula, find_formulas, sides_of
from tutor.language.quantities.units import CASED_UNITS
from tutor.language.words.lexicon import lemmas
from tutor.language.words.tokens import STOP_WORDS, tokenize
from tutor.matching.alignment import stems
from tutor.matching.forms.maths.algebra import check_algebra
from tutor.matching.forms.maths.signs import in_powers
from tutor.matching.verdict import Form, FormKind, Label

ASIDE_WORDS = 2  # a reference with more new words than this is not just its formula
_CODE = re.compile(r"\b[A-Z][a-z]?[A-Z\d][A-Za-z\d]*")  # DNA, H2SO4
_LABEL = re.compile(r"\b(\w{3,}) ([a-z])\b(?![-'’/])", re.I)  # bulb A
_GENOTYPE = re.compile(r"\b(?:([a-hj-vy])\1)+\b", re.I)  # Aa, AABb; not XX or II
_GENETICS = re.compile(r"geno|zygo|allele|\bcross|carrier|dominant|recessive", re.I)
_NEW_REMARK = re.compile(
    r"\b(?:and|but|while|whereas|which|(?:al)?though|(?:not|unlike|instead of|rather than) \w+(?: or \w+)?)\b", re.I
)


def as_typed(text: str) -> list[str]:
    """What makes two answers the same answer: their words and signs, and letter case only where it has a meaning."""
    pieces = re.findall(
        r"\d*[.,]?\d+|\w+|!=|[^\w\s.,;!?\"“”]", in_powers(unicodedata.normalize("NFC", text)).replace("’", "'")
    )
    return [one if one in CASED_UNITS or _GENOTYPE.fullmatch(one) else one.casefold() for one in pieces]


def in_reference_notation(answer: str, reference: str) -> str:
    """The answer with each formula that equals one of the reference's written as the reference writes it."""
    if not (wanted := find_formulas(in_powers(reference))):
        return answer
    answer = in_powers(answer)
    for said in reversed(find_formulas(answer)):
        same = (one.text for one in wanted if said.sides == one.sides or _is_relettered(said.text, one))
        answer = answer[: said.start] + next(same, said.text) + answer[said.end :]
    return answer


def wrong_notation(question: str, answer: str, reference: str) -> str:
    """A sentence naming what the answer gives in place of the reference's formula, code or label, or ""."""
    for check in (_wrong_formula, _wrong_genotype, _wrong_code, _wrong_label):
        found = check(question, answer, reference)
        if found and check(question, _main_remark(answer, reference), reference):
            return "The answer has {} where {} is expected.".format(*found)
    return ""


def _main_remark(answer: str, reference: str) -> str:
    """The part nearest to the reference. The O2 of "takes in carbon dioxide and gives out O2" is no slip for CO2."""
    if _NEW_REMARK.search(reference):
        return answer
    wanted = stems(reference).keys()
    return max(filter(tokenize, _NEW_REMARK.split(answer)), key=lambda one: len(wanted & stems(one)), default=answer)


def _wrong_formula(question: str, answer: str, reference: str) -> tuple[str, str] | None:
    question, answer, reference = map(in_powers, (question, answer, reference))
    given = {one.sides for one in find_formulas(question)}
    wanted = [one for one in find_formulas(reference) if one.sides not in given and not one.is_spoken]
    if len(wanted) != 1:
        return None
    [formula] = wanted
    said = [one for one in find_formulas(answer) if one.sides not in given and _may_stand_for(one, formula)]
    texts = [answer, *(one.text for one in said)]
    aside = stems(reference.replace(formula.text, " ")).keys() - stems(question).keys()
    if len(aside) > ASIDE_WORDS or any(_agree(sides_of(text), formula.sides) for text in texts):
        return None
    if any(_is_equal(question, one.text, formula) for one in said):
        return None
    if said:
        return said[-1].text, formula.text
    is_piece = set() < set(tokenize(answer)) <= set(tokenize(formula.text)) and "=" not in formula.sides
    names_a_side = len(formula.sides) > 1 and answer.strip(" .").isalpha()  # "A", for which is the larger
    return (answer, formula.text) if is_piece and not names_a_side else None


def _is_relettered(said: str, wanted: Formula) -> bool:
    """Equal, and with the same signs and digits. Another form of it may be the very one that the question gave."""
    ours, theirs = (sorted(re.sub(r"[a-zA-Z *]", "", one)) for one in (said, wanted.text))
    return ours == theirs and _is_equal("", said, wanted)


def _is_equal(question: str, said: str, wanted: Formula) -> bool:
    """By value. O(n) is not O times n, and H2 is not H squared."""
    if re.search(r"\b[Oo]\(|[A-Z]\d|\+\+|#", f"{said} {wanted.text}"):
        return False
    verdict = check_algebra(question, said, wanted.text, Form(FormKind.ALGEBRA))
    return verdict is not None and verdict.label is Label.CORRECT


def _may_stand_for(said: Formula, wanted: Formula) -> bool:
    """Words are taken for a formula only if they have no letter of their own."""
    return not said.is_spoken or set(filter(str.isalpha, "".join(said.sides))) <= set("".join(wanted.sides))


def _agree(said: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    """Also by one side of an equation, or within a chain of them."""
    shorter, longer = sorted((said, wanted), key=len)
    return shorter == longer or ("=" in longer and set(shorter) <= set(longer))


def _wrong_genotype(question: str, answer: str, reference: str) -> tuple[str, str] | None:
    if not _GENETICS.search(f"{question} {reference}"):
        return None
    said, wanted = (
        {"".join(sorted(one[0])): one[0] for one in _GENOTYPE.finditer(text)} for text in (answer, reference)
    )
    strays = {said[one].lower(): said[one] for one in said if one not in wanted}
    missing = (wanted[one] for one in wanted if one not in said)
    return next(((strays[one.lower()], one) for one in missing if one.lower() in strays), None)


def _wrong_code(question: str, answer: str, reference: str) -> tuple[str, str] | None:
    """One character away: RNA for DNA, CO2 for CO. A zero typed for an O is no fault."""
    question, answer, reference = (unicodedata.normalize("NFKC", one) for one in (question, answer, reference))  # H₂O
    said = {_plain(word): word for word in re.findall(r"[^\W_]+", answer)}
    given = {*said, *map(_plain, _CODE.findall(_with_digits_joined(answer)))}
    known = set(map(_plain, re.findall(r"[^\W_]+", f"{question} {reference}")))
    for code in dict.fromkeys(one for one in _CODE.findall(reference) if _plain(one) not in given):
        for plain, word in said.items():
            is_code = word.isupper() or not (plain in STOP_WORDS or lemmas(plain))
            is_alike = len(word) == len(code) or not (word + code).isalpha()
            if plain not in known and is_code and is_alike and Levenshtein.distance(plain, _plain(code)) == 1:
                return word, code
    return None


def _with_digits_joined(text: str) -> str:
    """CO2 for "CO 2" or "CO_2", and Ca2 for "Ca+2", "Ca^2+" or "Ca++"."""
    return re.sub(r"[ _^+](?=\d)", "", text.replace("++", "2"))


def _plain(code: str) -> str:
    return code.lower().replace("0", "o")


def _wrong_label(question: str, answer: str, reference: str) -> tuple[str, str] | None:
    """The same thing said of another letter: bulb C for bulb A."""
    if any(len(word) > 1 for word in stems(answer).keys() - stems(f"{question} {reference}").keys()):
        return None
    said, wanted = set(tokenize(answer)), set(tokenize(reference))
    missing = {
        one[1].lower(): one[0] for one in _LABEL.finditer(reference) if one[2].isupper() and one[2].lower() not in said
    }
    strays = (one for one in _LABEL.finditer(answer) if one[2].lower() not in wanted and one[2] not in "aiI")
    return next(((one[0], missing[one[1].lower()]) for one in strays if one[1].lower() in missing), None)
