"""`tutor grade`"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.console import progress, say
from tutor.cli.options import MatcherOption, ThresholdOption
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher

app = typer.Typer()
HEADINGS = ("id", "label", "score", "confidence", "reasons")


@app.command()
def grade(
    file: Annotated[Path, typer.Argument(help="A table of id, question, references and answer.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The table to write: .jsonl, .csv or .xlsx.")],
    examples: Annotated[Path | None, typer.Option(help="A table of question, answer and label to learn from.")] = None,
    matcher: MatcherOption = DEFAULT_MATCHER,
    threshold: ThresholdOption = None,
) -> None:
    """Grade a table of short answers."""
    from tutor.homework.answers import read_answers, read_examples
    from tutor.homework.grading import grade_each
    from tutor.tables.write import table_writer

    check_matcher(matcher, threshold)
    total = sum(1 for _ in read_answers(file))  # also finds a bad row before any work is done
    graded = read_examples(examples) if examples else []
    labels: Counter[str] = Counter()
    try:
        with table_writer(output, HEADINGS, sources=filter(None, [file, examples])) as write, progress() as shown:
            verdicts = grade_each(read_answers(file), matcher, threshold, graded)
            for answer, verdict in shown.track(verdicts, total, description="Grading"):
                values = (answer.id, verdict.label.value, verdict.score, verdict.confidence, verdict.reasons)
                write(dict(zip(HEADINGS, values, strict=True)))
                labels[verdict.label] += 1
    except KeyboardInterrupt:
        _report(labels, total, output)
        raise
    _report(labels, total, output)


def _report(labels: Counter[str], total: int, output: Path) -> None:
    if labels:
        counts = ", ".join(f"{count} {label}" for label, count in labels.most_common())
        say(f"Graded {labels.total()} of {total} answers into {output}: {counts}.")
