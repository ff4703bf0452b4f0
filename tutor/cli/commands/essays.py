"""`tutor essays`"""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.console import progress, say
from tutor.cli.options import MatcherOption, ReaderOption, ThresholdOption
from tutor.cli.stopping import closing_files_when_killed
from tutor.errors import TutorError
from tutor.essays import METHODS
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher

app = typer.Typer()


@app.command()
def essays(
    file: Annotated[Path, typer.Argument(help="A table of id and answer, or a folder of Word or text files.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The table to write: .jsonl, .csv or .xlsx.")],
    graded: Annotated[Path | None, typer.Option(help="A table of answer and score to learn from.")] = None,
    expert: Annotated[Path | None, typer.Option(help="A model essay, or the textbook's section.")] = None,
    curriculum: Annotated[str, typer.Option(metavar="NAME", help="A curriculum to give feedback by.")] = "",
    question: Annotated[str, typer.Option(metavar="ID", help="Which of its questions the essays answer.")] = "",
    method: Annotated[str | None, typer.Option(metavar="NAME", help=f"One of {', '.join(METHODS)}.")] = None,
    corpus: Annotated[list[Path] | None, typer.Option(help="Course text for the space; may be repeated.")] = None,
    passage: Annotated[
        str, typer.Option(metavar="KIND", help="The corpus's paragraph, line or sentence.")
    ] = "paragraph",
    dimensions: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Of the space; by default up to 200.")
    ] = None,
    terms: Annotated[Path | None, typer.Option(help="A list of the subject's technical words.")] = None,
    matcher: MatcherOption = DEFAULT_MATCHER,
    threshold: ThresholdOption = None,
    reader: ReaderOption = None,
) -> None:
    """Score essays on your own scale, and say what each covers."""
    from tutor.essays.background import read_background
    from tutor.essays.essay import read_essays, read_graded
    from tutor.essays.feedback import Rubric
    from tutor.essays.results import agreement, result_headings, result_row
    from tutor.essays.scoring import choose_method, score_each
    from tutor.essays.screening.screen import Flag
    from tutor.homework.distress import DISTRESS
    from tutor.tables.formats import table_format
    from tutor.tables.write import table_writer

    check_matcher(matcher, threshold)
    if question and not curriculum:
        raise TutorError("--question names a question of a curriculum. Say which, with --curriculum.")
    rubric = Rubric(curriculum, question, matcher, threshold, reader) if curriculum else None
    background = read_background(expert, corpus or (), terms, dimensions, passage)
    unscored, examples = read_essays(file), read_graded(graded) if graded else []
    method = choose_method(method, bool(examples), bool(expert), bool(rubric))
    headings = result_headings(unscored, method, bool(examples), bool(expert), bool(rubric))
    sources = filter(None, [file, graded, expert, terms, *(corpus or ())])
    structured = table_format(output) == "jsonl"
    letters = {essay.score: essay.letter for essay in examples}
    kappas: dict[str, float] = {}
    flagged, at_risk = 0, []
    with closing_files_when_killed(), table_writer(output, headings, sources) as write, progress() as shown:
        results = score_each(
            unscored, examples, background, rubric, method, matcher, threshold, reader, kappas.__setitem__
        )
        for essay, result in zip(unscored, shown.track(results, len(unscored), description="Scoring"), strict=True):
            write(result_row(essay, result, letters.get(result.score), structured))
            flagged += result.doubtful
            at_risk += [result.id] if result.flag is Flag.CALL_FOR_HELP else []
    say(f"Scored {len(unscored)} into {output}; {flagged} marked in the review column for you to read.")
    for id in at_risk:
        say(f"Essay {id}: {DISTRESS}")
    for name, kappa in kappas.items():
        say(agreement(name, kappa))
