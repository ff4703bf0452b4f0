"""What a student means after changing their mind in mid-turn."""

import re

from tutor.language.words.lexicon import function_words, lemmas, verb_tags, word_set

_PAUSE = " ,.!…:;—–-"
_GAP = f"[{_PAUSE}]"
_TAKING_BACK = "|".join(
    [
        rf"no{_GAP}+(?:wait|sorry|actually|hang on|hold on)(?! time| for| at)",
        rf"(?:wait|actually|sorry|hang on|hold on|oh){_GAP}+no(?=[,.!…]| (?:it|its|they|the|i|that|thats)\b)",
        r"(?:^|(?<=[,.…] )|(?<=actually )|(?<=no ))(?:ignore|forget) that(?= ?[,.!…-]| it| the)|(?<=[,.…] )wait(?=,)",
        r"scratch that(?= ?[,.!…-]| it\b| they| the| i\b)|scrap that",
        r"never ?mind|nvm|i meant(?: to say)?|(?<!what )i mean|or rather|w?h?oops|my bad",
        r"i (?:had|got) (?:that|it) (?:backwards|wrong|the wrong way a?round)",
    ]
)
_MARKER = re.compile(rf"\b(?:(?:oh|actually|sorry|no|wait|um+){_GAP}+){{0,3}}(?:{_TAKING_BACK})\b{_GAP}*", re.I)
_SENTENCE_END = re.compile(r"(?<!\.)[.!?]\s+(?=\w)")
_SUBJECTS = word_set("it its it's they they're theyre he she there there's theres you we i that's thats because")
_ALIKE = [
    word_set(words)
    for words in ("more less fewer", "up down", "in out", "on off", "left right", "into from to", "before after")
]


def final_claim(text: str) -> str:
    """The turn without what was taken back: "It rises, no wait, it falls" gives "it falls".

    A few words replace their like: "It raises the energy, I mean lowers" gives "It lowers the energy".
    The sentences before the one corrected stand.
    """
    claim, *corrections = _MARKER.split(text)
    for correction in corrections:
        if any(map(str.isalnum, correction)):
            claim = _corrected(claim.rstrip(_PAUSE), correction)
    return claim.strip() if corrections and claim.strip() else text


def _corrected(said: str, correction: str) -> str:
    start = max((match.end() for match in _SENTENCE_END.finditer(said)), default=0)
    old, new = said[start:].split(), correction.split()
    span = _replaced([_bare(word) for word in old], [_bare(word) for word in new])
    if after := old[span.stop :]:
        new[-1] = new[-1].rstrip(_PAUSE)
    return said[:start] + " ".join([*old[: span.start], *new, *after])


def _replaced(old: list[str], new: list[str]) -> range:
    """Which of the old words the new ones replace. When in doubt, all of them, so that no withdrawn word is judged."""
    everything = range(len(old))
    if new[0] in _SUBJECTS or len(new) > 3 or len(old) <= len(new):
        return everything
    starts = range(len(old) - len(new) + 1)
    scores = [sum(map(_likeness, old[i : i + len(new)], new)) for i in starts]
    best = [i for i in starts if scores[i] == max(scores)]
    if not max(scores) or (len(best) > 1 and best[-1] != starts[-1]):
        return everything
    return range(best[-1], best[-1] + len(new))


def _bare(word: str) -> str:
    return word.strip(_PAUSE + "?").lower()


def _likeness(old: str, new: str) -> int:
    """How well one word could stand where the other did."""
    if old == new:
        return 2 if old in function_words() else 4
    if any({old, new} <= group for group in _ALIKE) or (old[:1].isdigit() and new[:1].isdigit()):
        return 4
    if old in function_words() or new in function_words():
        return 0
    kinds, new_kinds = (set(lemmas(word) or ["NOUN"]) for word in (old, new))
    return bool(kinds & new_kinds) + bool(verb_tags(old) & verb_tags(new)) + (old[-3:] == new[-3:])
