"""How many errors a teacher's graded examples remove, on questions that the reader has not seen."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from training.corpus import Graded
from training.development import three_way
from tutor.lsa.space import Floats
from tutor.lsa.store import general_space
from tutor.matching.calibrated import decide
from tutor.matching.evidence import Examiner, by_label
from tutor.matching.examples import Corrections
from tutor.matching.reader.manifest import manifest_of
from tutor.matching.reader.model import load_reader
from tutor.matching.verdict import Target

SIZES = (2, 5, 10, 20)
DRAWS = 5


def learning_curve(reader: str, items: Sequence[Graded]) -> dict[str, dict[str, float]]:
    """By number of examples and by set, the share of three-way errors removed from a question's other answers."""
    examiner, questions = Examiner(general_space(), load_reader(reader)), defaultdict(list)
    for item in items:
        text = examiner.clean(item.question, item.answer, item.references)
        [evidence] = examiner.examine(item.question, text, [Target(item.references, whole=True)])
        questions[item.source, item.question, item.references].append((item, evidence))

    def is_wrong(item: Graded, logits: Floats) -> bool:
        return three_way(decide(by_label(logits), manifest_of(reader).whole)) != three_way(item.label)

    curve = {}
    for size in SIZES:
        rng, before, after = Random(0), Counter(), Counter()
        for (source, *_), answers in [one for one in questions.items() if len(one[1]) > max(SIZES)] * DRAWS:
            drawn = rng.sample(answers, len(answers))
            graded, found = zip(*drawn[:size], strict=True)
            corrections = Corrections(found, [item.label for item in graded])
            for item, one in drawn[size:]:
                before[source] += is_wrong(item, one.logits)
                after[source] += is_wrong(item, one.logits + corrections.of(one))
        curve[f"{size} examples"] = {source: 1 - after[source] / before[source] for source in before}
    return curve
