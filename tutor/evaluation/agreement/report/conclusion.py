"""Which matcher agrees best with people, and how far that can be trusted."""

from collections.abc import Iterator, Mapping

from tutor.evaluation.agreement.metrics import Estimate
from tutor.evaluation.agreement.report.figures import figure
from tutor.evaluation.agreement.study import Agreement, Study


def correlations(judges: Mapping[str, Agreement]) -> dict[str, Estimate]:
    return {name: one.scores.r for name, one in judges.items() if one.scores and one.scores.r}


def kappas(judges: Mapping[str, Agreement]) -> dict[str, Estimate]:
    return {name: one.labels.kappa for name, one in judges.items() if one.labels.kappa}


def highest(figures: Mapping[str, Estimate]) -> list[str]:
    """The names with the highest figure. Figures that print alike are a tie."""
    top = max((round(one.value, 2) for one in figures.values()), default=None)
    return [name for name, one in figures.items() if round(one.value, 2) == top]


def ranked(study: Study) -> list[str]:
    """The matchers, from the highest correlation with people to the lowest."""
    found = correlations(study.matchers)
    return sorted(study.matchers, key=lambda name: -found[name].value if name in found else 2)


def conclusion(study: Study) -> str:
    return " ".join([*_about_scores(study), *_about_labels(study), *_about_raters(study)])


def _about_scores(study: Study) -> Iterator[str]:
    matchers, baselines = correlations(study.matchers), correlations(study.baselines)
    if not (best := highest(matchers)):
        yield "No matcher can be called the best, because each gave every answer the same score."
        return
    r = matchers[best[0]]
    if len(study.matchers) == 1:
        yield f"The scores of {best[0]} correlate with people's at r = {figure(r.value)}."
    else:
        subject = "The best matcher is" if len(best) == 1 else "The best matchers are"
        yield f"{subject} {_listed(best)}, whose scores correlate most with people's (r = {figure(r.value)})."
    if close := [name for name, one in matchers.items() if name not in best and one.high >= r.low]:
        yield f"The lead over {_listed(close)} may be chance: the intervals overlap."
    for name in highest(baselines)[:1]:
        verdict = "reaches only" if round(baselines[name].value, 2) < round(r.value, 2) else "does at least as well:"
        yield f"The best baseline, {name}, {verdict} r = {figure(baselines[name].value)}."


def _about_labels(study: Study) -> Iterator[str]:
    found = kappas(study.matchers)
    if len(found) > 1:
        best = highest(found)
        yield f"The labels of {_listed(best)} agree most with people's (kappa = {figure(found[best[0]].value)})."


def _about_raters(study: Study) -> Iterator[str]:
    if found := sorted(one.value for one in correlations(study.raters).values()):
        span = " to ".join(dict.fromkeys([figure(found[0]), figure(found[-1])]))
        yield f"The raters agree with each other at r = {span}."


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
