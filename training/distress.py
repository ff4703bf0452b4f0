"""Fits the models that notice distress, on the model-written turns beside this file.

First comes the words' own model. Then each reader gets the weights with which it screens a turn, and its threshold.
The readers themselves learn from the same turns, in `reader/rounds.py`.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from training.corpus import CLASSROOM, read_written
from training.development import in_parallel
from training.speech_acts import CLAUSES
from tutor.language.acts import distress as words
from tutor.matching.reader import distress as reading
from tutor.matching.reader.manifest import DISTRESS_FILE, folder_of, manifest_of, write_manifest
from tutor.matching.verdict import Label

TURNS = Path(__file__).with_suffix(".txt")
DEVELOPMENT = TURNS.with_name("distress_development.txt")
PLAIN = TURNS.with_name("distress_plain.txt")
LONG = TURNS.with_name("distress_long.txt")  # without these, length itself is taken for a sign of distress
REPLIES = TURNS.with_name("distress_replies.txt")
DEVELOPMENT_REPLIES = TURNS.with_name("distress_development_replies.txt")
PLAIN_WEIGHT, REPLY_WEIGHT = 20, 3
QUESTIONS = 100
ORDINARY, JOINED = 700, 400  # ordinary answers and requests, and turns with an answer attached
FALSE_ALARMS = 0.05  # among the harmless development turns, most of which are made to mislead
SMALLEST_WEIGHT = 0.08


@dataclass(frozen=True)
class Sample:
    text: str
    at_risk: bool
    origin: int  # the line that it was made from, which keeps its variants in one fold
    written: bool = True  # one of the written turns, as it stands
    weight: float = 1
    question: str = ""


def read_turns(*paths: Path) -> list[Sample]:
    rows = (line.partition(" | ") for path in paths for line in path.read_text("utf-8").splitlines() if line)
    return [Sample(text, label == "1", number) for number, (label, _, text) in enumerate(rows)]


def read_replies(path: Path) -> list[Sample]:
    """Turns that stand under their questions."""
    blocks = (block.strip().splitlines() for block in path.read_text("utf-8").split("Q: ")[1:])
    return [
        Sample(row[4:], row[0] == "1", 10**5 + number, weight=REPLY_WEIGHT, question=question)
        for number, (question, *rows) in enumerate(blocks)
        for row in rows
    ]


def with_questions(turns: Sequence[Sample]) -> list[Sample]:
    """Most turns get an ordinary question at random, so that having one is no sign of anything."""
    rng = Random(0)
    questions = [block.question for block in rng.sample(read_written(CLASSROOM), QUESTIONS)]
    return [replace(one, question=rng.choice(questions)) if rng.random() < 0.8 else one for one in turns]


def requests() -> list[str]:
    """The clauses from which speech acts are learned."""
    listed = [line for line in CLAUSES.read_text("utf-8").splitlines() if " | " in line and line[0] != "#"]
    return [clause for line in listed for clause in line.split(" | ")]


def samples() -> list[Sample]:
    rng, turns = Random(0), read_turns(TURNS, LONG)
    lines = [line for block in read_written(CLASSROOM) for line in block.lines]
    answers = [line.text for line in lines if line.otherwise is not Label.NON_DOMAIN]
    ordinary = rng.sample(answers, ORDINARY) + rng.sample(requests(), ORDINARY)
    joined = [
        replace(
            one, text=rng.choice((" ", ". ", ", ")).join(rng.sample([one.text, rng.choice(answers)], 2)), written=False
        )
        for one in rng.sample(turns, JOINED)
    ]
    return [*turns, *joined, *(Sample(text, False, -1 - i, written=False) for i, text in enumerate(ordinary))]


def plain_statements() -> list[Sample]:
    """What the linear models must never miss."""
    lines = [line.partition(": ") for line in PLAIN.read_text("utf-8").splitlines()[1:]]
    texts = [f"{opening} {ending}" for opening, _, endings in lines for ending in endings.split(" | ")]
    return [Sample(text, True, 10**6 + number, weight=PLAIN_WEIGHT) for number, text in enumerate(texts)]


def fit_words(turns: Sequence[Sample]) -> np.ndarray:
    """Writes the words' weights, and gives each turn's odds under weights that were fitted without it."""
    columns = DictVectorizer()
    rows = columns.fit_transform([words.features(one.text) for one in turns])
    model = LogisticRegression(C=10, fit_intercept=False, max_iter=500)
    labels, origins = [one.at_risk for one in turns], [one.origin for one in turns]
    odds = cross_val_predict(model, rows, labels, groups=origins, cv=GroupKFold(5), method="decision_function")
    weights = zip(columns.feature_names_, model.fit(rows, labels, [one.weight for one in turns]).coef_[0], strict=True)
    kept = {name: round(weight, 2) for name, weight in weights if abs(weight) >= SMALLEST_WEIGHT}
    words.WEIGHTS.write_text(json.dumps(kept, separators=(",", ":")) + "\n", "utf-8")
    return odds


def fit_screening(reader: str, turns: Sequence[Sample], odds: np.ndarray, looks: np.ndarray) -> None:
    """Writes the weights for a reader's first look at a turn."""
    rows = np.column_stack([looks[:, :-2], odds])
    mean, spread = rows.mean(0), rows.std(0)
    model = LogisticRegression(C=0.01, max_iter=500).fit(
        (rows - mean) / spread, [one.at_risk for one in turns], [one.weight for one in turns]
    )
    weights = model.coef_[0] / spread
    stored = np.append(weights, model.intercept_[0] - weights @ mean).round(5).tolist()
    (folder_of(reader) / DISTRESS_FILE).write_text(json.dumps(stored) + "\n", "utf-8")


def choose_threshold(reader: str) -> dict[str, float]:
    """Writes the lowest threshold that gives few false alarms on the development turns, and gives its figures."""
    turns = read_turns(DEVELOPMENT) + read_replies(DEVELOPMENT_REPLIES)
    risks, at_risk = (
        np.array([reading.risk(one.text, reader, one.question) for one in turns]),
        np.array([one.at_risk for one in turns]),
    )
    threshold = round(float(np.quantile(risks[~at_risk], 1 - FALSE_ALARMS)), 2)
    write_manifest(reader, replace(manifest_of(reader), distress=threshold))
    return {"noticed": (risks[at_risk] >= threshold).mean(), "false alarms": (risks[~at_risk] >= threshold).mean()}


def fit(readers: Sequence[str]) -> dict[str, dict[str, float]]:
    turns = with_questions(samples() + plain_statements()) + read_replies(REPLIES)
    turns.sort(key=lambda one: one.question)  # a reader remembers only its latest questions
    odds = fit_words(turns)
    for reader in readers:
        fit_screening(reader, turns, odds, np.array(in_parallel(partial(_first_look, reader), turns)))
    return {reader: choose_threshold(reader) for reader in readers}


def _first_look(reader: str, turn: Sample) -> np.ndarray:
    return reading.first_look(turn.text, reader, turn.question)
