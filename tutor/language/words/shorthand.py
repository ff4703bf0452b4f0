"""Chat spellings and missing apostrophes, written out."""

import re
from collections.abc import Container

_SHORT_FOR = {
    "a lot": "alot",
    "about": "abt",
    "and": "n nd",
    "are": "r",
    "because": "bc bcs bcz bcoz bcuz becuz becoz cuz coz cos cus",
    "before": "b4",
    "between": "btwn",
    "could": "cud",
    "doesn't": "dosent dosnt doesent",
    "don't": "dnt",
    "each other": "eachother",
    "enough": "enuf",
    "give me": "gimme",
    "going to": "gonna",
    "got to": "gotta",
    "just": "jus",
    "let me": "lemme",
    "people": "ppl",
    "please": "pls plz plss plzz plis plez",
    "probably": "prob probs prolly",
    "really": "rly rlly",
    "should": "shud",
    "something": "smth sth smthn",
    "sorry": "sry soz",
    "that": "dat tht",
    "though": "tho",
    "through": "thru",
    "tomorrow": "tmr tmrw",
    "want to": "wanna",
    "was": "wuz",
    "what": "wat wot wut wht",
    "what do you mean": "wdym",
    "what's": "wats wots wuts whts",
    "when": "wen",
    "with": "wiv wif",
    "would": "wud",
    "you": "u",
    "your": "ur",
}
_CONTRACTIONS = """
    ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shouldn't wasn't weren't won't
    wouldn't I'm I've you're you've they're they've that's there's what's where's who's how's he's she's
"""
_IN_FULL = {short: full for full, shorts in _SHORT_FOR.items() for short in shorts.split()} | {
    word.replace("'", "").lower(): word for word in _CONTRACTIONS.split()
}
_ALSO_SYMBOLS = {"n", "r", "u", "bc", "cos", "nd", "prob"}
_WORD = re.compile(r"(?<![\w'’])\w+(?![\w'’])")
_APOSTROPHE = re.compile(r'(?<=[a-z])["’`´](?=(t|s|m|re|ve|ll|d)\b)', re.I)
_BEFORE_SYMBOL = re.compile(r"([\d=+*/^(-]|\b(the|an?|letter|by|times|over))\s*$", re.I)
_AFTER_SYMBOL = re.compile(r"\s*([=+*/^()-]|\d+\W*$|(is|equals|squared|times|over|theta|x)\b)", re.I)


def write_out(text: str, keep: Container[str] = ()) -> str:
    """The text with "u", "cuz" and "dont" in full. Words in `keep`, and the n and r of a formula, stay."""

    def in_full(match: re.Match[str]) -> str:
        word = match[0].lower()
        is_acronym = match[0].isupper() and not text.isupper()
        if word not in _IN_FULL or word in keep or is_acronym or (word in _ALSO_SYMBOLS and _is_symbol(match)):
            return match[0]
        return in_case_of(match[0], _IN_FULL[word])

    return _WORD.sub(in_full, _APOSTROPHE.sub("'", text))


def in_case_of(typed: str, word: str) -> str:
    """`word`, with the capitals of `typed`."""
    if typed.isupper() and len(typed) > 1:
        return word.upper()
    return word[0].upper() + word[1:] if typed[0].isupper() else word


def _is_symbol(match: re.Match[str]) -> bool:
    text, (start, end) = match.string, match.span()
    return bool(
        match[0].isupper()
        or match[0] == text.strip(" .?!")
        or _BEFORE_SYMBOL.search(text, max(start - 10, 0), start)
        or _AFTER_SYMBOL.match(text, end)
    )
