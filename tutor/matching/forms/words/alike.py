"""Whether a student's word is the one wanted."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Prefix

from tutor.language.spelling import Speller
from tutor.language.words.lexicon import lemmas, stem
from tutor.lsa.store import general_space

_AMERICAN = {r"(?<=...[iy])s(?=e[ds]?$|ation|ing$)": "z", r"(?<=...)our(?=s?$)": "or", r"(?<=[tb])re(?=s?$)": "er"}
_AMERICAN |= {r"[ao]e(?=...)": "e", "sulph": "sulf", r"(?<=neur)one": "on"}
_ALIKE = ("aeiouy", "ckqsz", "gj", "mn")
_LATIN = (("on", "a"), ("um", "a"), ("us", "i"), ("a", "ae"), ("is", "es"))
_NOUN_ENDINGS = ("ion", "ation", "ment", "ance", "al")


@lru_cache(maxsize=50_000)
def same_word(said: str, wanted: str) -> bool:
    """Give or take a typo, an ending, or a verb for its noun: "evaporates" for "evaporation"."""
    if said == wanted or not (said.isalpha() and wanted.isalpha()) or min(len(said), len(wanted)) < 3:
        return said == wanted
    if said[0] != wanted[0] and OSA.distance(said, wanted) > 2:
        return False
    return _is_another_form(said, wanted) or _is_typo(said, wanted)


def _is_another_form(said: str, wanted: str) -> bool:
    verbs = [verb.removesuffix("e") for verb in lemmas(said).get("VERB", ()) if len(verb) > 4]
    endings = [(a, b) for pair in _LATIN for a, b in (pair, pair[::-1]) if said.endswith(a) and wanted.endswith(b)]
    return (
        _in_american(stem(said)) == _in_american(stem(wanted))
        or any(wanted == verb + ending for verb in verbs for ending in _NOUN_ENDINGS)
        or wanted == re.sub("y$", "i", said) + "ness"  # "tired" for tiredness
        or (said == f"{wanted}y" and set(lemmas(said)) == {"ADJ"} and len(wanted) > 4)  # "thirsty" for thirst
        or (len(said + wanted) > 10 and any(said.removesuffix(a) == wanted.removesuffix(b) for a, b in endings))
    )


def _in_american(word: str) -> str:
    for british, american in _AMERICAN.items():
        word = re.sub(british, american, word)
    return word


def _is_typo(said: str, wanted: str) -> bool:
    if OSA.distance(said, wanted) > 3 or abs(len(said) - len(wanted)) > 1 + (len(wanted) > 9):
        return False
    changed = [{ours, theirs} for ours, theirs in zip(said, wanted, strict=False) if ours != theirs]
    if len(said) == len(wanted) < 9 and len(changed) == 1 and not any(changed[0] <= set(one) for one in _ALIKE):
        return False  # Iceland is no slip for Ireland
    return Speller((), general_space()).repair(said, [wanted, f"{wanted}s"]) in (wanted, f"{wanted}s")


def same_root(said: str, wanted: str) -> bool:
    """Looser, for the steps of a sequence, where a verb may stand for its noun: "divide" for "division"."""
    has_verb = "VERB" in {*lemmas(said), *lemmas(wanted)}
    shared = Prefix.similarity(stem(said), stem(wanted))
    return same_word(said, wanted) or (has_verb and shared >= max(4, min(len(stem(said)), len(stem(wanted))) - 2))
