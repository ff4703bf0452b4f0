"""How many errors a teacher's graded examples remove, on questions that the model has not seen."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from training.calibrate import three_way
from training.corpus import PUBLIC_SETS, Graded
from tutor.lsa.space import Floats
from tutor.matching.calibrated import decide
from tutor.matching.evidence import Evidence
from tutor.matching.examples import Lessons
from tutor.matching.weights import Weights, by_label

SIZES = (1, 2, 5, 10, 20)
DRAWS = 40


def learning_curve(
    items: Sequence[Graded], evidence: Sequence[Evidence], weights: Weights
) -> dict[str, dict[str, float]]:
    """By number of examples and by set, the share of three-way errors removed from a question's other answers."""
    questions = defaultdict(list)
    for item, found in zip(items, evidence, strict=True):
        if item.source in PUBLIC_SETS:
            questions[item.source, item.question, item.references].append((item, found, weights.logits(found.signals)))
    curve = {}
    for size in SIZES:
        rng, before, after = Random(0), Counter(), Counter()
        for (source, *_), answers in [one for one in questions.items() if len(one[1]) > max(SIZES)] * DRAWS:
            drawn = rng.sample(answers, len(answers))
            graded, found, logits = zip(*drawn[:size], strict=True)
            lessons = Lessons(found, logits, [item.label for item in graded])
            for item, one, own in drawn[size:]:
                before[source] += _is_wrong(item, own)
                after[source] += _is_wrong(item, own + lessons.correction(one))
        shares = {source: 1 - after[source] / before[source] for source in before}
        curve[f"{size} examples"] = shares | {"both": 1 - after.total() / before.total()}
    return curve


def _is_wrong(item: Graded, logits: Floats) -> bool:
    return three_way(decide(by_label(logits))) != three_way(item.label)
