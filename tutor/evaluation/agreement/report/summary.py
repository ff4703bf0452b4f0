"""A study in words and tables, the same for the terminal and the page."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from tutor.evaluation.agreement.metrics import RESAMPLES, Estimate, ScoreAgreement
from tutor.evaluation.agreement.mistakes import Disagreement, Mistake
from tutor.evaluation.agreement.rated import FOLDS, HIGH, LOW, RatedSet
from tutor.evaluation.agreement.report.conclusion import correlations, highest, kappas
from tutor.evaluation.agreement.report.figures import UNDEFINED, Table, figure, p_value, with_interval
from tutor.evaluation.agreement.study import PAIRED_RATERS, Agreement, Study
from tutor.matching.verdict import Label
from tutor.text import counted

ESSAYS = (
    "These were scored as essays, by the 1997 paper's methods. No essay's own grade was used to score it. "
    "To measure the matchers instead, give a table with a 'references' column."
)
_FEW_ANSWERS = 100
_LABEL_FIGURES = {
    "Accuracy": "accuracy",
    "Macro F1": "macro_f1",
    "Weighted F1": "weighted_f1",
    "Kappa": "kappa",
    "False praise": "false_praise",
    "False blame": "false_blame",
}
_SEMEVAL_FIGURES = {"Two-way macro F1": "f1_2way", "Three-way weighted F1": "f1_3way"}
_MISTAKES = {
    Mistake.PRAISED: "Called correct by the matcher, but not by people",
    Mistake.REFUSED: "Called correct by people, but not by the matcher",
    Mistake.MISLABELLED: "Called correct by neither, but labelled differently",
}


class Mistakes(NamedTuple):
    title: str
    total: int  # in the confusion matrix
    worst: list[Disagreement]


def heading(name: str) -> str:
    """A file's name as a heading: "data/rated-answers.csv" gives "Rated answers"."""
    words = Path(name).stem.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def describe(study: Study) -> str:
    """What was rated, and how the ratings were read."""
    rated = study.rated
    questions = rated.questions.max() + 1
    lines = [f"{len(rated.answers):,} rated answers to {counted(questions, 'question')}, from {rated.name}."]
    if study.reader:
        lines.append(f"The calibrated matcher used the {study.reader} reader.")
    if rated.not_answers:
        lines.append(
            f"Left out as commands, requests for help and other turns that are not answers: {rated.not_answers:,}."
        )
    if rated.unrated:
        lines.append(f"Left out because nobody rated them: {rated.unrated:,}.")
    lines.append(f"People's judgement is read from: {', '.join(rated.columns).replace('_', ' ')}.")
    if rated.scale:
        low, high = rated.scale
        unit = ", as a percentage of full marks" if rated.in_percent else ""
        lines.append(f"The scale runs from {low:g} to {high:g}{unit} (--scale changes that).")
        if not rated.has_labels:
            good, bad = (low + share * (high - low) for share in (HIGH, LOW))
            lines.append(f"From {good:g} up counts as correct, up to {bad:g} as wrong, and the rest as partial.")
    if len(rated.raters) > PAIRED_RATERS:
        lines.append(f"The {PAIRED_RATERS} raters who rated most are compared with each other.")
    if len(rated.raters) > 1 and not study.raters:
        lines.append("No two raters share enough answers to be compared.")
    if len(rated.answers) < _FEW_ANSWERS:
        lines.append("With so few answers, every figure is rough.")
    return " ".join(lines)


def tables(study: Study) -> Iterator[Table]:
    yield _scores(study)
    yield _labels(study)
    if any(result.labels.f1_3way for result in study.matchers.values()):
        rows = _rows(study, lambda one: _figures(one, _SEMEVAL_FIGURES, " ({})"))
        note = "Two-way is correct against the rest. Three-way sets contradictory apart as well."
        yield Table("Labels, as SemEval-2013 groups them", ["", *_SEMEVAL_FIGURES], rows, note)
    if any(result.sweep for result in study.matchers.values()):
        yield _sweeps(study)


def confusion(name: str, study: Study) -> Table:
    counts = study.matchers[name].labels.confusion
    names = [label_name(label, study.rated) for label in counts]
    rows = [[theirs, *map(str, row.values())] for theirs, row in zip(names, counts.values(), strict=True)]
    return Table(f"People's labels (rows) and those of {name} (columns)", ["People", *names], rows)


def mistakes(name: str, study: Study) -> Iterator[Mistakes]:
    """Each kind of mistake that a matcher made. Their totals add up to the errors in its confusion matrix."""
    result = study.matchers[name]
    cells = [(Mistake.of(gold, said), n) for gold, row in result.labels.confusion.items() for said, n in row.items()]
    for kind, title in _MISTAKES.items():
        if total := sum(count for own, count in cells if own is kind):
            yield Mistakes(title, total, [one for one in result.worst if one.kind is kind])


def label_name(label: Label, rated: RatedSet) -> str:
    """Where people do not tell kinds of wrong answer apart, "contradictory" stands for them all."""
    is_all = label is Label.CONTRADICTORY and not {Label.IRRELEVANT, Label.NON_DOMAIN} & set(rated.labels)
    return "wrong" if is_all else label.replace("_", "-")


def _scores(study: Study) -> Table:
    def cells(one: Agreement) -> list[str]:
        if not (scores := one.scores):
            return []
        return [f"{one.answers:,}", with_interval(scores.r), p_value(scores.p), figure(scores.alpha)]

    note = f"No setting was chosen on these answers. Intervals are 95%, from {RESAMPLES:,} resamples of the answers."
    judges = {**study.matchers, **study.baselines, **study.raters}
    if flat := [name for name, one in judges.items() if one.scores and not one.scores.r]:
        note += f" There is no correlation where one side gave every answer the same score: {', '.join(flat)}."
    headings = ["", "Answers", "Pearson's r", "p", "Cronbach's alpha"]
    table = Table("Scores against people's", headings, _rows(study, cells), note)
    return _with_best(table, correlations(study.matchers), "r")


def _labels(study: Study) -> Table:
    rows = _rows(study, lambda one: _figures(one, _LABEL_FIGURES, "\n{}"))
    note = (
        f"False praise is the share of {label_name(Label.CONTRADICTORY, study.rated)} answers that were called "
        "correct. False blame is the share of correct answers that were called contradictory. "
        "Word overlap and answer length use a cut-off that was chosen on other answers."
    )
    if study.raters:
        note += " In a pair of raters, the first is measured against the second."
    if any(UNDEFINED in row for row in rows):
        note += " A dash means that people gave too few kinds of label for that figure."
    table = Table("Labels against people's", ["", *_LABEL_FIGURES], rows, note)
    return _with_best(table, kappas(study.matchers), "kappa")


def _rows(study: Study, cells: Callable[[Agreement], list[str]]) -> list[list[str]]:
    """The matchers, the baselines and the pairs of raters, each group under its heading."""
    groups: dict[str, Mapping[str, Agreement]]
    groups = {"Matchers": study.matchers, "Baselines": study.baselines, "Pairs of raters": study.raters}
    rows = []
    for title, judges in groups.items():
        if own := [[name, *found] for name, one in judges.items() if (found := cells(one))]:
            rows += [[title], *own]
    return rows


def _with_best(table: Table, figures: Mapping[str, Estimate], measure: str) -> Table:
    if len(figures) < 2:
        return table
    return table._replace(
        best=tuple(highest(figures)), note=f"★ marks the matcher with the highest {measure}. {table.note}"
    )


def _figures(judge: Agreement, wanted: Mapping[str, str], form: str) -> list[str]:
    return [with_interval(getattr(judge.labels, name), form) for name in wanted.values()]


def _sweeps(study: Study) -> Table:
    def brief(scores: ScoreAgreement) -> list[str]:
        return [with_interval(scores.r, "\n{}"), figure(scores.alpha)]

    rows = []
    for name, result in study.matchers.items():
        if sweep := result.sweep:
            best = [str(sweep.best.dimensions), figure(sweep.best.threshold)] if sweep.at_best.r else [UNDEFINED] * 2
            rows.append([name, *best, *brief(sweep.at_best), *brief(sweep.held_out)])
    unit = "questions" if study.rated.folds_by_question else "answers"
    note = (
        "The best setting is chosen and measured on the same answers, as in the 2000 paper, so the best r is too high. "
        f"For the held-out figures the {unit} are split into {FOLDS} folds, and each fold is scored at the setting "
        "chosen on the other folds: quote those figures."
    )
    headings = ["Matcher", "Dimensions", "Threshold", "Best r", "Alpha", "Held-out r", "Alpha"]
    held_out = {name: r for name, one in study.matchers.items() if one.sweep and (r := one.sweep.held_out.r)}
    return _with_best(
        Table("The paper's matchers at their best settings", headings, rows, note), held_out, "held-out r"
    )
