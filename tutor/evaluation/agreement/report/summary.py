"""A study in words and tables, the same for the terminal and the page."""

from collections.abc import Iterator, Mapping

from tutor.evaluation.agreement.metrics import FOLDS, RESAMPLES, LabelAgreement, ScoreAgreement
from tutor.evaluation.agreement.rated import HIGH, LOW, RatedSet
from tutor.evaluation.agreement.report.figures import UNDEFINED, Table, figure, p_value, with_interval
from tutor.evaluation.agreement.study import PAIRED_RATERS, Agreement, Study
from tutor.matching.registry import DEFAULT_MATCHER
from tutor.matching.verdict import Label
from tutor.text import counted

ESSAYS = (
    "Scored as essays, by the 1997 paper's methods, each from the grades of other folds. "
    "The matchers need a table with a 'references' column."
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


def describe(study: Study) -> str:
    """What was rated, and how the ratings were read."""
    rated = study.rated
    questions = rated.questions.max() + 1
    lines = [f"{len(rated.answers):,} rated answers to {counted(questions, 'question')}."]
    if rated.unrated:
        lines.append(f"Left out for want of a rating: {rated.unrated:,}.")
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
    judges = {**study.matchers, **study.baselines, **study.raters}
    yield _scores(judges)
    yield _labels(judges, study.rated)
    if any(result.labels.f1_3way for result in study.matchers.values()):
        rows = [[name, *_figures(one.labels, _SEMEVAL_FIGURES, " ({})")] for name, one in judges.items()]
        note = "Two-way is correct against the rest. Three-way sets contradictory apart as well."
        yield Table("Labels, as SemEval-2013 groups them", ["Judge", *_SEMEVAL_FIGURES], rows, note)
    if any(result.sweep for result in study.matchers.values()):
        yield _sweeps(study)


def confusion(name: str, study: Study) -> Table:
    counts = study.matchers[name].labels.confusion
    names = [label_name(label, study.rated) for label in counts]
    rows = [[theirs, *map(str, row.values())] for theirs, row in zip(names, counts.values(), strict=True)]
    return Table(f"People's labels (rows) and those of {name} (columns)", ["People", *names], rows)


def featured(study: Study) -> str:
    """The matcher to say most about."""
    return DEFAULT_MATCHER if DEFAULT_MATCHER in study.matchers else next(iter(study.matchers))


def label_name(label: Label, rated: RatedSet) -> str:
    """Where people do not tell kinds of wrong answer apart, "contradictory" stands for them all."""
    is_all = label is Label.CONTRADICTORY and not {Label.IRRELEVANT, Label.NON_DOMAIN} & set(rated.labels)
    return "wrong" if is_all else label.replace("_", "-")


def _scores(judges: Mapping[str, Agreement]) -> Table:
    scored = {name: (one.answers, one.scores) for name, one in judges.items() if one.scores}
    rows = [
        [name, f"{count:,}", with_interval(one.r), p_value(one.p), figure(one.alpha)]
        for name, (count, one) in scored.items()
    ]
    note = f"No setting was chosen on these answers. Intervals are 95%, from {RESAMPLES:,} resamples of the answers."
    if flat := [name for name, (_, one) in scored.items() if not one.r]:
        note += f" There is no correlation where one side gave every answer the same score: {', '.join(flat)}."
    return Table("Scores against people's", ["Judge", "Answers", "Pearson's r", "p", "Cronbach's alpha"], rows, note)


def _labels(judges: Mapping[str, Agreement], rated: RatedSet) -> Table:
    rows = [[name, *_figures(one.labels, _LABEL_FIGURES, "\n{}")] for name, one in judges.items()]
    note = (
        f"False praise is the share of {label_name(Label.CONTRADICTORY, rated)} answers called correct; false blame, "
        "of correct answers called contradictory. Word overlap and answer length use a cut-off chosen on other folds."
    )
    if len(rated.raters) > 1:
        note += " In a pair of raters, the second is the standard."
    if any(UNDEFINED in row for row in rows):
        note += " A dash means that people gave too few kinds of label for that figure."
    return Table("Labels against people's", ["Judge", *_LABEL_FIGURES], rows, note)


def _figures(labels: LabelAgreement, wanted: Mapping[str, str], form: str) -> list[str]:
    return [with_interval(getattr(labels, name), form) for name in wanted.values()]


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
        "The best setting is chosen and measured on the same answers, as in the 2000 paper, so it flatters. "
        f"For the held-out figures the {unit} are split into {FOLDS} folds, and each fold is scored at the setting "
        "chosen on the other folds: quote those."
    )
    headings = ["Matcher", "Dimensions", "Threshold", "Best r", "Alpha", "Held-out r", "Alpha"]
    return Table("Thresholds from .05 to .95", headings, rows, note)
