"""The table of essays' scores."""

from collections.abc import Sequence

from tutor.essays.essay import Essay
from tutor.essays.feedback import Point
from tutor.essays.scoring import Scored

WEAK_KAPPA = 0.6


def result_headings(essays: Sequence[Essay], method: str, graded: bool, expert: bool, rubric: bool) -> list[str]:
    """The output's columns, which depend on the method and on whether graded essays, expert text or a rubric exist."""
    headings = ["id", *dict.fromkeys(heading for essay in essays for heading in essay.student), "score", "review"]
    is_checked = expert and (graded or method == "coverage")
    headings += ["covered", "missed"] * (rubric or method == "coverage") + ["misconceptions"] * rubric
    return headings + ["contradicted"] * is_checked + ["reader"] * (rubric or is_checked)


def result_row(essay: Essay, result: Scored, letter: str | None = None, structured: bool = False) -> dict[str, object]:
    """A row by its headings. Its points are objects if it is `structured`, and otherwise lines of text."""
    score = int(result.score) if result.score.is_integer() else result.score
    row = {**essay.student, "id": result.id, "score": letter or score, "review": str(result.flag or "")}
    lists = {"contradicted": result.contradicted}
    if found := result.feedback:
        lists |= {"covered": found.covered, "missed": found.missed, "misconceptions": found.misconceptions}
    for heading, points in lists.items():
        row[heading] = list(map(vars, points)) if structured else "\n".join(map(_in_words, points))
    return row | {"reader": result.reader}


def agreement(question: str, kappa: float) -> str:
    where = f" on {question!r}" if question else ""
    advice = " That is weak: grade more essays, and treat these scores as rough." if kappa < WEAK_KAPPA else ""
    return f"Agreement with your own grades{where}, on essays held out: kappa {kappa:.2f}.{advice}"


def _in_words(point: Point) -> str:
    return f'{point.claim} (The essay says: "{point.sentence}")' if point.sentence else point.claim
