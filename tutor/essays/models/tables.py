"""Tables 1 to 3 of the 1997 paper and its sweep over dimensions, for any rated essays."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from tutor.essays.background import Background
from tutor.essays.essay import Essay, by_question
from tutor.essays.models.blend import Blend
from tutor.essays.models.folds import out_of_fold
from tutor.essays.models.paper import NEEDS_EXPERT, Measures
from tutor.essays.models.scale import grades_of
from tutor.evaluation.agreement.report.figures import Table
from tutor.lsa.space import Floats

SWEEP = (2, 5, 10, 25, 50, 100, 200, 400, 800, 1500)
_SWEEP_AT_LEAST = 400
_METHOD_TITLES = {"method-1": "Method 1", "method-2": "Method 2", "blend": "Default model"}
_ANCILLARY = {
    "technical": "Cosine with the expert text, technical words",
    "non-technical": "Cosine with the expert text, other words",
    "method-2": "Cosine with the expert text, all words",
    "word-count": "Word count before the stop list",
    "content-word-count": "Word count after the stop list",
    "vector-length": "Vector length",
    "scaling": "One-dimensional scaling",
}


class _Study:
    """One question's essays: people's grades (NaN where there is none), and every method's out-of-fold estimates."""

    def __init__(self, essays: Sequence[Essay], background: Background, sweep: Sequence[int]) -> None:
        grades, texts, everyone = grades_of(essays), [essay.text for essay in essays], np.arange(len(essays))
        ratings = np.array([(*essay.ratings, np.nan, np.nan)[:2] for essay in essays])
        self.people = {
            "reader 1": ratings[:, 0],
            "reader 2": ratings[:, 1],
            "average reader": np.array([fmean(essay.ratings) if essay.ratings else essay.score for essay in essays]),
            "external criterion": np.array([essay.criterion for essay in essays], dtype=float),
        }
        space = background.space(texts)
        largest = replace(background, dimensions=max(sweep or (space.dimensions, _SWEEP_AT_LEAST))).space(texts)
        measures, blend = Measures(texts, space, background), Blend(texts, space)

        def estimates(measures: Measures, method: str) -> Floats:
            return out_of_fold(lambda kept: measures.estimate(method, kept, grades[kept]), grades)

        paper_methods = ["method-1", "method-2"] if background.expert else ["method-1"]
        self.scores = {method: estimates(measures, method) for method in paper_methods}
        self.scores["blend"] = out_of_fold(lambda kept: blend.estimate(kept, grades[kept], hold_out=False), grades)
        self.ancillary = {
            name: measures.of(name, everyone, grades)[:, 0]
            for name in _ANCILLARY
            if background.expert or name not in NEEDS_EXPERT
        }
        sizes = [*(size for size in sorted(sweep or SWEEP) if size < largest.dimensions), largest.dimensions]
        self.sweep = {
            size: estimates(Measures(texts, largest.truncated(size), background), "method-1") for size in sizes
        }


def paper_tables(
    essays: Sequence[Essay], background: Background | None = None, sweep: Sequence[int] = ()
) -> list[Table]:
    """Correlations of people with each other and with the methods. Essays are scored as typed, with no screening.

    Tables 1 and 3 and the sweep come once for each question; Table 2 sets the questions side by side.
    """
    background = background or Background()
    studies = {question: _Study(group, background, sweep) for question, group in by_question(essays).items()}

    def each(table: Callable[[_Study], Table]) -> Iterator[Table]:
        for question, study in studies.items():
            made = table(study)
            yield made._replace(title=f"{made.title}: {question}") if len(studies) > 1 else made

    return [*each(_table_1), _table_2(studies), *each(_table_3), *each(_sweep)]


def _table_1(study: _Study) -> Table:
    people = study.people
    pairs = [
        ("Two readers", people["reader 1"], people["reader 2"]),
        ("Average reader and external criterion", people["average reader"], people["external criterion"]),
    ]
    for method, scores in study.scores.items():
        pairs += [(f"{_METHOD_TITLES[method]} and {who}", scores, theirs) for who, theirs in people.items()]
    rows = [[name, _r(first, second)] for name, first, second in pairs if not np.isnan(second).all()]
    return Table("Table 1. Agreement with readers", ["Correlation between", "r"], rows)


def _table_2(studies: dict[str, _Study]) -> Table:
    def row(name: str, group: Sequence[_Study]) -> list[str]:
        people = {who: np.concatenate([study.people[who] for study in group]) for who in group[0].people}
        scores = [np.concatenate([study.scores[method] for study in group]) for method in group[0].scores]
        average = people["average reader"]
        agreement = _r(people["reader 1"], people["reader 2"])
        return [name, str(len(average)), agreement, *(_r(estimates, average) for estimates in scores)]

    everything = list(studies.values())
    rows = [row("All essays", everything)]
    if len(studies) > 1:
        rows += [row(question, [study]) for question, study in studies.items()]
    methods = [_METHOD_TITLES[method] for method in everything[0].scores]
    return Table("Table 2. Correlation with the average reader", ["Essays", "n", "Two readers", *methods], rows)


def _table_3(study: _Study) -> Table:
    measures = {_ANCILLARY[name]: values for name, values in study.ancillary.items()}
    return _against_people("Table 3. Further analyses", "Measure", measures, study)


def _sweep(study: _Study) -> Table:
    scores = {str(size): values for size, values in study.sweep.items()}
    return _against_people("Method 1 by the number of dimensions", "Dimensions", scores, study)


def _against_people(title: str, heading: str, measures: dict[str, Floats], study: _Study) -> Table:
    people = [who for who in ("average reader", "external criterion") if not np.isnan(study.people[who]).all()]
    rows = [[name, *(_r(values, study.people[who]) for who in people)] for name, values in measures.items()]
    return Table(title, [heading, *map(str.capitalize, people)], rows)


def _r(first: Floats, second: Floats) -> str:
    """Pearson's r over the essays that have both figures; a dash where it is undefined."""
    both = ~np.isnan(first + second)
    if both.sum() < 3 or not np.ptp(first[both]) or not np.ptp(second[both]):
        return "-"
    return f"{np.corrcoef(first[both], second[both])[0, 1]:.2f}"
