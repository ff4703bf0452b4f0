"""Fit the model that tells talk about the lesson from answers: `python -m training.speech_acts`.

It learns from the model-written clauses in speech_acts.txt, from the answers in written/, and from mixtures of the two.
"""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from training.corpus import read_written
from tutor.language.acts.talk import ASIDE, FAMILY, SUBJECT_MATTER, WEIGHTS, person_of, traits, without_fillers
from tutor.language.speech_acts import parts_of, tidy
from tutor.language.words.lexicon import function_words
from tutor.matching.verdict import Label

CLAUSES = Path(__file__).with_suffix(".txt")
ACTS = {"dont_know", "hint_request", "repeat", "skip", "quit", "social", "abuse"}
HEDGE = "hedge"  # an aside that is also learned in front of answers
INVERSE_PENALTY = 20
MADE_UP = 0.3  # the weight of a mixture or a written answer, against 1 for a listed clause
RARE_IN_ANSWERS = 25  # a word is talk unless answers use it this many times as often as the listed talk does
SMALLEST_WEIGHT = 0.25
JUMBLES = 4000
UNKNOWN = "xyz"
OPENERS = ["ok", "okay", "well", "wait", "so", "hey", "and"]
CLOSERS = ["now", "then", "thanks", "here", "already"]

Words = list[str]


def words_of(text: str) -> Words:
    return without_fillers([word for part in parts_of(tidy(text)) for word in part.words])


def read_clauses() -> dict[str, list[Words]]:
    clauses = defaultdict(list)
    for line in CLAUSES.read_text("utf-8").splitlines():
        if line.startswith("["):
            label = line.strip("[]")
        elif line and not line.startswith("#"):
            clauses[label] += filter(None, map(words_of, line.split(" | ")))
    return clauses


def read_answers() -> list[Words]:
    """The clauses of the written answers, but for short ones that only lead in."""
    lines = [line for block in read_written() for line in block.lines if line.otherwise is not Label.NON_DOMAIN]
    turns = [parts_of(tidy(line.text)) for line in lines]
    found = (part.words for parts in turns for part in parts if len(part.words) > 4 or len(parts) == 1)
    return list(filter(None, map(without_fillers, found)))


def vocabulary_of(clauses: dict[str, list[Words]], answers: list[Words]) -> set[str]:
    talk = Counter(word for label in clauses.keys() - {SUBJECT_MATTER} for words in clauses[label] for word in words)
    subject = Counter(word for words in answers for word in words)
    return {*FAMILY, *function_words(), *(word for word in talk if RARE_IN_ANSWERS * talk[word] > subject[word])}


def joined(first: Words, second: Words, rng: random.Random) -> Words:
    return first + second if rng.random() < 0.6 else second + first


def with_answers(clauses: dict[str, list[Words]], answers: list[Words], vocabulary: set[str]) -> Iterator[Words]:
    """Hedges and requests run together with an answer. One unknown word is an answer after "idk", not after "hint"."""
    rng = random.Random(0)
    phrases = [words for words in answers if 2 <= len(words) <= 6 and not vocabulary.issuperset(words)]
    guesses = phrases + [[UNKNOWN]] * 1000
    for words in clauses[HEDGE] * 12 + clauses["dont_know"] + clauses["social"][::3]:
        yield joined(words, rng.choice(guesses), rng)
    for act in sorted(ACTS - {"dont_know", "social"}):
        yield from (joined(words, rng.choice(phrases), rng) for words in clauses[act][::3])


def variants(clauses: dict[str, list[Words]]) -> Iterator[tuple[Words, str]]:
    """Each act with idle words, with an excuse, and with its rarest word unknown: "i have to go to" any place."""
    rng = random.Random(0)
    uses = Counter(word for group in clauses.values() for words in group for word in words)
    yield from ((joined(aside, rng.choice(clauses[ASIDE]), rng), ASIDE) for aside in clauses[ASIDE] * 4)
    for act in sorted(ACTS):
        company = clauses[act] if act == "social" else clauses[ASIDE] + clauses[act]
        for words in clauses[act]:
            yield [rng.choice(OPENERS), *words] if rng.random() < 0.6 else [*words, rng.choice(CLOSERS)], act
            yield joined(words, rng.choice(company), rng), act
            rarest = min(words, key=uses.__getitem__)
            keeps_its_act = person_of(words) or (len(words) > 3 and act != "dont_know")  # "not a X" is an answer
            if len(words) > 2 and uses[rarest] < 6 and keeps_its_act:
                yield from [([UNKNOWN if word == rarest else word for word in words], act)] * 2


def scraps(clauses: dict[str, list[Words]], answers: list[Words], vocabulary: set[str]) -> list[Words]:
    """Known words that say nothing: alone, cut from answers, or jumbled. With no sign of an act there must be none."""
    rng = random.Random(0)
    listed = [words for group in clauses.values() for words in group]
    plain = [word for words in listed for word in words if word in function_words() and word not in FAMILY]
    found = [[word] for word in sorted(vocabulary - FAMILY.keys())]
    found += [words[(start := rng.randrange(len(words))) : start + rng.randint(2, 6)] for words in answers]
    found += [rng.sample(plain, rng.randint(2, 6)) for _ in range(JUMBLES)]
    taken = set(map(tuple, listed))
    return [words for words in found if tuple(words) not in taken]


def main() -> None:
    clauses, answers = read_clauses(), read_answers()
    vocabulary = vocabulary_of(clauses, answers)
    listed = [(words, ASIDE if label == HEDGE else label) for label, group in clauses.items() for words in group]
    attempts = [*answers, *scraps(clauses, answers, vocabulary), *with_answers(clauses, answers, vocabulary)]
    made_up = [*((words, SUBJECT_MATTER) for words in attempts), *variants(clauses)]
    columns = DictVectorizer()
    rows = columns.fit_transform(traits(words, vocabulary) for words, _ in listed + made_up)
    importance = [1 + 4 / len(words) ** 2 for words, _ in listed] + [MADE_UP] * len(made_up)  # short ones are idioms
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=1000)
    model.fit(rows, [label for _, label in listed + made_up], importance)
    named = zip(columns.feature_names_, model.coef_.T.round(1), strict=True)
    weights = {name: row.tolist() for name, row in named if np.abs(row).max() >= SMALLEST_WEIGHT}
    stored = {"version": 1, "labels": model.classes_.tolist(), "vocabulary": sorted(vocabulary), "weights": weights}
    WEIGHTS.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
