"""Studies as JSON, and as one HTML file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tutor.evaluation.agreement.report import charts, conclusion, summary
from tutor.evaluation.agreement.report.figures import Table, figure
from tutor.evaluation.agreement.study import Agreement, Study
from tutor.evaluation.agreement.sweep import THRESHOLDS
from tutor.matching.registry import MATCHERS

FORMAT = "tutor-evaluation"
VERSION = 1

EssayTables = Mapping[str, Sequence[Table]]  # for each file of essays


def as_json(studies: Sequence[Study], essays: EssayTables) -> str:
    report = {
        "format": FORMAT,
        "version": VERSION,
        "thresholds": THRESHOLDS.tolist(),
        "sets": {study.rated.name: _study(study) for study in studies},
        "essays": {name: list(map(_table, tables)) for name, tables in essays.items()},
    }
    return json.dumps(report, indent=1, allow_nan=False) + "\n"


def _table(table: Table) -> dict[str, Any]:
    return {"title": table.title, "headings": table.headings, "rows": table.rows, "note": table.note}


def _study(study: Study) -> dict[str, Any]:
    rated = study.rated
    groups: dict[str, Mapping[str, Agreement]]
    groups = {"matchers": study.matchers, "baselines": study.baselines, "raters": study.raters}
    return {
        "description": summary.describe(study),
        "conclusion": conclusion.conclusion(study),
        "best": conclusion.highest(conclusion.correlations(study.matchers)),
        "reader": study.reader,
        "answers": len(rated.answers),
        "unrated": rated.unrated,
        "not_answers": rated.not_answers,
        "scale": rated.scale,
        "folds_by": "question" if rated.folds_by_question else "answer",
        **{group: {name: asdict(one) for name, one in results.items()} for group, results in groups.items()},
    }


def write_html(path: Path, studies: Sequence[Study], essays: EssayTables) -> None:
    from tutor.pages import write_page

    values = {
        "summary": summary,
        "figure": figure,
        "charts": charts.charts,
        "conclusion": conclusion,
        "order": MATCHERS,
    }
    write_page(path, "evaluation/agreement/report/report.html", studies=studies, essays=essays, **values)
