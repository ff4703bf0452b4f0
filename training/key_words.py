"""Fit the weights that choose a claim's key word: `python -m training.key_words`.

Each row of key_words.tsv has a model-written answer, and the words of it that a model judged worth asking for.
The fit makes it likely that a softmax over each claim's words picks one of those.
"""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from tutor.authoring.claims.split import split_claims
from tutor.authoring.help.keyword import WEIGHTS, candidates, merit
from tutor.tables.read import Column, read_table

LABELS = Path(__file__).with_suffix(".tsv")
PENALTY = 2.0  # on the squared distance from the prior
# What grammar suggests: news comes in the predicate, is not in the question, and is often one end of a scale.
PRIOR = {
    "as acomp": 1.8, "as oprd": 1.8, "as attr": 1.5, "as dobj": 1.5, "as nummod": 1.5, "as pobj": 1.0, "as ROOT": 0.8,
    "as xcomp": 0.8, "as ccomp": 0.5, "polar": 1.8, "graded": 1.5, "verb, participle": 0.5,
    "vague": -2.5, "given": -0.5, "asked": -1.0, "given subject": -2.0, "in the subject": -0.8,
    "in the setting": -0.8, "in a side clause": -0.8, "in another clause": -0.8, "definite": -0.4,
    "has a polar word": -1.2, "has a number": -0.8, "repeated": -2.0, "given away": -4.0,
    "as poss": -1.0,
}  # fmt: skip
FOLDS = 5
SMALLEST_WEIGHT = 0.15

Claim = list[tuple[dict[str, float], bool]]  # each word's traits, and whether it is a key


def read_answers() -> list[list[Claim]]:
    answers = []
    for row in read_table(LABELS, [Column(name) for name in ("question", "answer", "keys")]):
        question, keys = row.text("question"), row.text("keys").split()
        claims = (
            [(traits, word.lower_ in keys) for word, traits in candidates(claim, question).items()]
            for claim in split_claims(row.text("answer"), question).claims
        )
        answers.append([claim for claim in claims if any(is_key for _, is_key in claim)])
    return answers


def fit(claims: list[Claim]) -> dict[str, float]:
    columns = DictVectorizer()
    traits = columns.fit_transform(traits for claim in claims for traits, _ in claim)
    is_key = np.array([is_key for claim in claims for _, is_key in claim])
    owner = np.repeat(np.arange(len(claims)), [len(claim) for claim in claims])
    prior = columns.transform([PRIOR]).toarray()[0]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(traits @ weights)
        total, of_keys = np.bincount(owner, odds), np.bincount(owner, odds * is_key)
        slope = traits.T @ (odds / total[owner] - odds * is_key / of_keys[owner])
        shift = weights - prior
        return np.log(total / of_keys).sum() + PENALTY * shift @ shift, slope + 2 * PENALTY * shift

    weights = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    named = zip(columns.feature_names_, weights, strict=True)
    return {name: round(float(weight), 2) for name, weight in named if abs(weight) >= SMALLEST_WEIGHT}


def picks_a_key(claim: Claim, weights: dict[str, float]) -> bool:
    return max(claim, key=lambda word: merit(word[0], weights))[1]


def main() -> None:
    answers, right = read_answers(), []
    for fold in range(FOLDS):
        weights = fit([claim for i, answer in enumerate(answers) if i % FOLDS != fold for claim in answer])
        right += [picks_a_key(claim, weights) for answer in answers[fold::FOLDS] for claim in answer]
    print(f"A labelled key is chosen for {np.mean(right):.3f} of {len(right)} claims, out of fold.")
    weights = fit([claim for answer in answers for claim in answer])
    WEIGHTS.write_text(json.dumps({"version": 1, "weights": weights}, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
