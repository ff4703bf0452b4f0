"""`/why`: the propositions, scores and rules behind the tutor's last move."""

from tutor.cli.terminal.screen import Screen
from tutor.dialogue.turn import Finding, Trace
from tutor.language.syntax.proposition import Proposition
from tutor.matching.verdict import Label

_LABELS = {
    Label.CORRECT: "stated",
    Label.PARTIAL: "partly stated",
    Label.CONTRADICTORY: "contradicted",
    Label.IRRELEVANT: "not mentioned",
    Label.NON_DOMAIN: "not mentioned",
}


def explain(screen: Screen, trace: Trace, teacher: bool) -> None:
    if not trace.rules:
        screen.note("Nothing to explain yet. Answer first, then try /why.")
        return
    rows = [("Read as", _components(one)) for one in trace.propositions]
    rows += [row for one in trace.findings if (row := _verdict(one, teacher))]
    rows += [("Rule", rule) for rule in trace.rules]
    screen.columns(rows, "dim")


def _components(proposition: Proposition) -> str:
    parts = " | ".join(part or "-" for part in (proposition.subject, proposition.verb, proposition.object))
    return f"{parts} (negated)" if proposition.negated else parts


def _verdict(finding: Finding, teacher: bool) -> tuple[str, str] | None:
    """A student is not shown what they still have to say, nor wrong ideas that they did not have."""
    if finding.misconception and finding.label is not Label.CORRECT and not teacher:
        return None
    figures = f"{_LABELS[finding.label]}: score {finding.score:.2f}, confidence {finding.confidence:.2f}"
    if finding.open and not teacher:
        return "Expected", f"(a part still to find)\n{figures}"
    reasons = "" if _LABELS[finding.label] == "not mentioned" and not teacher else f"\n{finding.reasons}"
    return "Mistake" if finding.misconception else "Expected", f"{finding.text}\n{figures}{reasons}"
