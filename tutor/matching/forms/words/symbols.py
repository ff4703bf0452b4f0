"""Chemical symbols, in which capital letters count."""

import re
import unicodedata

from tutor.language.words.lexicon import word_set

# Those that students write either way.
_NAMES = {"CO2": "carbon dioxide", "H2O": "water", "O2": "oxygen", "H2": "hydrogen", "N2": "nitrogen"}
_NAMES |= {"C6H12O6": "glucose", "CH4": "methane", "NH3": "ammonia"}
_NAMES |= {"HCl": "hydrochloric acid", "NaCl": "sodium chloride"}
SUBSTANCES = {formula.lower(): name for formula, name in _NAMES.items()}
_ELEMENTS = word_set(
    """H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr Y Zr Nb
    Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg
    Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og"""
)
_ASKS_FOR_SYMBOLS = re.compile(r"\b(?:symbols?|formulae?s?)\b", re.I)


def is_in_symbols(word: str) -> bool:
    """Whether it is made of elements' symbols and counts, with the right capitals."""
    parts = re.findall(r"[A-Z][a-z]?|\D", unicodedata.normalize("NFKC", word))
    return bool(parts) and _ELEMENTS.issuperset(parts)


def asks_for_symbols(question: str) -> bool:
    return bool(_ASKS_FOR_SYMBOLS.search(question))


def is_other_substance(answer: str, wording: str) -> bool:
    """Whether the answer's capitals make another substance of the key's letters: CO for Co. Lower case makes none."""
    key, text = (unicodedata.normalize("NFKC", one) for one in (wording, answer))
    typed = [word for word in re.findall(r"\w+", text) if word.lower() == key.lower()]
    return is_in_symbols(key) and key not in typed and any(map(is_in_symbols, typed))


def other_names(name: str) -> list[str]:
    """A common substance's name for its formula, or its formula for its name."""
    plain = unicodedata.normalize("NFKC", name).lower()
    return [other for pair in _NAMES.items() for one, other in (pair, pair[::-1]) if one.lower() == plain]
