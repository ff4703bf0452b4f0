"""Telling talk about the lesson ("skip this one") from talk about its subject ("skip a generation").

A linear model reads a clause's words and pairs of words. It knows only the words that students use to manage a lesson,
and sees any other as X, so it serves every subject alike. `training/speech_acts.py` fits it.
"""

import json
import re
from collections.abc import Container, Sequence
from functools import cache
from itertools import groupby, pairwise
from math import exp
from pathlib import Path
from typing import NamedTuple

from tutor.language.words.lexicon import function_words, lemmas, word_set

WEIGHTS = Path(__file__).with_name("talk_weights.json")
SUBJECT_MATTER = "subject"  # the label of an answer, or of a question about the subject
ASIDE = "aside"  # the label of an excuse or a hedge: "my bus is here", "if I remember right"
BENEFIT_OF_DOUBT = 0.35  # a clause with this probability of being about the subject counts as subject matter
MOST_UNKNOWN = 3  # so does a clause with more unknown words than this

# What is learned of one of these words holds for the rest of its family.
_FAMILIES = [
    """idiot idiots idiotic moron morons stupid stupidest dumb dumbest dumbass dumbo dummy loser losers jerk retard
    retarded imbecile twat wanker prick tosser bitch whore slut bastard ass arse asshole arsehole dick dickhead
    cunt knobhead bellend muppet jackass douche douchebag motherfucker fuck fucker fucked fk fck shit shitty
    shite bullshit horseshit dogshit dipshit crap crappy bollocks suck sucks pathetic stfu gtfo wtf bs fu piss
    bugger dumber stupider prat twit nitwit halfwit dimwit numpty pillock dork noob scum bozo buffoon cretin
    dolt dunce fuckwit shithead""",
    """useless worthless worst trash garbage rubbish terrible awful annoying lame ugly clown joke junk fool
    horrible thick braindead brainless incompetent disgrace hopeless stink stinks bad hate hates failure freak""",
    """good great nice awesome amazing brilliant excellent fantastic lovely wonderful helpful smart funny fun best
    cool neat perfect interesting patient friendly clever kind""",
    "hint hints clue clues nudge tip tips pointer pointers guidance assistance advice suggestion suggestions help",
    "question questions q problem topic",
    "lesson session chat quiz conversation tutoring",
    "tutor bot chatbot robot ai app teacher machine program computer",
    "hello hi hiya heya hey yo howdy sup wassup greetings morning afternoon evening",
    "thanks thank thankyou thx thanx thnx thks ty tysm cheers",
    "ok okay okey okie oki kk alright alrighty aight gotcha",
    "bye goodbye goodnight cya ttyl gtg g2g adios ciao farewell",
    "today tonight tomorrow later",
    "stop quit exit end finish leave close",
    "stopping quitting leaving ending heading going logging signing",
    "done finished",
    "another different new other else easier next",
    "skip skipping pass passing",
    "repeat repeated repeating resend rephrase reword restate repost retype reread",
    "say ask show send read write type post tell put",
    "said asked wrote saying asking",
    "know remember recall understand",
    "forget forgot forgotten",
    "idk idek idfk dunno donno",
    "learn learned learnt cover covered study studied taught heard",
    "lost confused stumped clueless baffled unsure blank",
    "can could would will may",
    "dont cant cannot couldnt didnt wouldnt havent never",
    "want need like have got",
    "a an any some",
    "this that",
    "little small tiny quick lil slight bit",
]
FAMILY = {word: family.split()[0] for family in _FAMILIES for word in family.split()}
_FILLER = re.compile(
    "plea+s+e*|just|really|very|totally|completely|absolutely|honestly|literally|actually|seriously|kinda|quite|even|though"
    "|whatsoever|af|rn|fr|fucking|bloody|freaking|sorry|bro|bruh|dude|mate|man|m8|buddy|sir|lol+|lmf?ao|tbh|ngl|omg|ugh+|pf+t"
    "|u+[hm]+|e+r+m*|m?h+m+|o+h+|a+h+|a?(ha|he){2,}h?"
)
_SELF, _OTHER = word_set("i im ive id ill me my lets"), word_set("you your youre yourself we us")


class _Model(NamedTuple):
    labels: list[str]
    vocabulary: frozenset[str]
    weights: dict[str, list[float]]  # for each trait, one for each label


def label_of(words: Sequence[str]) -> str:
    """What a clause without its fillers is about: the subject matter, an aside, or the name of a speech act."""
    labels, vocabulary, weights = _model()
    if sum(word not in vocabulary for word in words) > MOST_UNKNOWN:
        return SUBJECT_MATTER
    found = traits(words, vocabulary)
    rows = [[found[name] * weight for weight in weights[name]] for name in found if name in weights]
    odds = {label: exp(sum(column)) for label, column in zip(labels, zip(*rows, strict=True), strict=True)}
    if odds[SUBJECT_MATTER] >= BENEFIT_OF_DOUBT * sum(odds.values()):
        return SUBJECT_MATTER
    return max(odds, key=odds.__getitem__)


def traits(words: Sequence[str], vocabulary: Container[str]) -> dict[str, float]:
    """What the model sees of a clause: its words as they are, and by family. A long clause's traits count for less."""
    known = [_known(word, vocabulary) for word in words]
    broad = [FAMILY.get(word, word if word in function_words() or person_of([word]) else "X") for word in known]
    person = person_of(words)
    names = dict.fromkeys([*_patterns(known, person), *(f"~{name}" for name in _patterns(broad, person))])
    return dict.fromkeys(names, len(names) ** -0.25) | {"": 1}  # the trait that every clause has


def person_of(words: Sequence[str]) -> str:
    """Whether the student speaks of themselves ("i"), to someone ("you") or neither."""
    return "i" if _SELF.intersection(words) else "you" if _OTHER.intersection(words) else ""


def without_fillers(words: Sequence[str]) -> list[str]:
    return [word for word in words if not _FILLER.fullmatch(word)]


def _known(word: str, vocabulary: Container[str]) -> str:
    """The word if the model knows it, as typed or less its drawn-out letters ("heyy", "skiip"); else X."""
    if word in vocabulary or lemmas(word):
        return word if word in vocabulary else "X"
    forms = (re.sub(r"(.)\1$", r"\1", word), re.sub(r"(.)\1", r"\1", word))
    return next((form for form in forms if form in vocabulary), "X")


def _patterns(words: list[str], person: str) -> list[str]:
    """The whole clause, its words and their pairs; then each word again, with the person and whether there is an X."""
    unknown = min(words.count("X"), 3)
    row = ["^", *(word for word, _ in groupby(words)), "$"]
    return [
        " ".join(row),
        *row[1:-1],
        *(f"{first} {second}" for first, second in pairwise(row)),
        *(f"{word} ({person}{' X' * bool(unknown)})" for word in words),
        f"({person} {unknown} X)",
    ]


@cache
def _model() -> _Model:
    stored = json.loads(WEIGHTS.read_bytes())
    return _Model(stored["labels"], frozenset(stored["vocabulary"]), stored["weights"])
