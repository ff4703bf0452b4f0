"""Fits the calibrated matcher's weights on questions that the entailment model has not seen, and ablates them."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from random import Random

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, log_loss
from sklearn.model_selection import GroupKFold

from training.augment import draw_all
from training.corpus import HELD_OUT, Graded, is_held_out, read_public, read_written
from tutor.lsa.store import general_space
from tutor.matching.calibrated import decide
from tutor.matching.entailment import Entailment
from tutor.matching.evidence import SILENT, Evidence, Examiner
from tutor.matching.verdict import Label
from tutor.matching.weights import WEIGHTS_FILE, Weights, by_label

WRITTEN_PAIRS = 4000
CLASSES = {label: list(Label).index(SILENT[0] if label in SILENT else label) for label in Label}
GROUPS = {
    "entailment model": ["model_correct", "model_partial", "model_contradictory", "model_silent"],
    "denial of another wording": ["denial"],
    "LSA cosines": ["cosine", "given_new"],
    "word alignment": ["recall", "precision"],
    "polarity": ["polarity"],
}
UNWEIGHTED = ("role", "cause", "quantity")  # they explain a verdict and can overrule one, but a weight gains nothing
SIGNALS = [name for names in GROUPS.values() for name in names]


def held_out_pairs(data: Path) -> list[Graded]:
    public = [item for item in read_public(data) if is_held_out(item)]
    rng = Random(0)
    written = rng.sample(list(draw_all(read_written(HELD_OUT), rng)), WRITTEN_PAIRS)
    return public + sorted(written, key=lambda item: item.question)


def gather(items: Sequence[Graded], model: Path) -> list[Evidence]:
    examiner = Examiner(general_space(), Entailment(model))

    def examine(item: Graded) -> Evidence:
        answer = examiner.clean(item.question, item.answer, item.references)
        return examiner.examine(item.question, answer, [item.references])[0]

    with ThreadPoolExecutor(3) as pool:
        return list(pool.map(examine, items))


def fit(items: Sequence[Graded], evidence: Sequence[Evidence], names: Sequence[str] = SIGNALS) -> Weights:
    """Each source counts equally, however many pairs it has.

    The silent labels are fitted as one, and the model divides it: few words in common do not make a guess no attempt.
    """
    sources = [item.source for item in items]
    shares = {source: len(items) / len(set(sources)) / sources.count(source) for source in set(sources)}
    regression = LogisticRegression(C=1, max_iter=2000).fit(
        [[one.signals[name] for name in names] for one in evidence],
        [CLASSES[item.label] for item in items],
        sample_weight=[shares[source] for source in sources],
    )
    rows = list(CLASSES.values())
    columns = dict(zip(names, regression.coef_[rows].T.round(4).tolist(), strict=True))
    columns |= {f"share_{silent}": [float(label == silent) for label in Label] for silent in SILENT}
    return Weights(regression.intercept_[rows].round(4).tolist(), columns)


def save(weights: Weights, folder: Path) -> None:
    (folder / WEIGHTS_FILE).write_text(json.dumps(asdict(weights)) + "\n", "utf-8")


def out_of_fold(items: Sequence[Graded], evidence: Sequence[Evidence], names: Sequence[str]) -> np.ndarray:
    """Each pair's logits under weights that were fitted on other questions."""
    logits = np.zeros((len(items), len(Label)))
    for train, test in GroupKFold(5).split(items, groups=[item.question for item in items]):
        weights = fit([items[i] for i in train], [evidence[i] for i in train], names)
        logits[test] = [weights.logits(evidence[i].signals) for i in test]
    return logits


def ablation(items: Sequence[Graded], evidence: Sequence[Evidence]) -> dict[str, dict[str, float]]:
    designs = {"all signals": SIGNALS, "entailment model alone": GROUPS["entailment model"]}
    designs |= {f"without {group}": [one for one in SIGNALS if one not in names] for group, names in GROUPS.items()}
    designs |= {f"with a weight on {signal}": [*SIGNALS, signal] for signal in UNWEIGHTED}
    return {design: figures(items, out_of_fold(items, evidence, names)) for design, names in designs.items()}


def three_way(label: Label) -> str:
    return label if label in (Label.CORRECT, Label.CONTRADICTORY) else "incorrect"


def figures(items: Sequence[Graded], logits: np.ndarray) -> dict[str, float]:
    """Three-way weighted F1 by source; over all pairs, the log loss and the two worst faults."""
    chances = [by_label(row) for row in logits]
    gold, said = np.array([item.label for item in items]), np.array([decide(one) for one in chances])
    sources = np.array([item.source for item in items])
    coarse = [np.array([three_way(label) for label in labels]) for labels in (gold, said)]
    result = {s: f1_score(*(x[sources == s] for x in coarse), average="weighted") for s in sorted(set(sources))}
    result["log loss"] = log_loss([list(Label).index(x) for x in gold], [list(one.values()) for one in chances])
    result["false praise"] = np.mean(said[gold == Label.CONTRADICTORY] == Label.CORRECT)
    result["false blame"] = np.mean(said[gold == Label.CORRECT] == Label.CONTRADICTORY)
    return {str(name): float(value) for name, value in result.items()}
