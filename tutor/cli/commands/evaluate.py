"""`tutor evaluate`"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import console, printable, progress
from tutor.cli.options import ReaderOption, ThresholdOption
from tutor.errors import TutorError
from tutor.matching.reader.choice import named_reader
from tutor.matching.registry import MATCHERS, check_matcher

if TYPE_CHECKING:
    from tutor.essays.background import Background
    from tutor.evaluation.agreement.rated import RatedSet
    from tutor.evaluation.agreement.report.files import EssayTables
    from tutor.evaluation.agreement.study import Study
    from tutor.lsa.space import Space

app = typer.Typer()
_OUTPUTS = (".html", ".htm", ".json")


@app.command()
def evaluate(
    files: Annotated[list[Path], typer.Argument(help="Tables of rated answers, rated transcripts, or their folders.")],
    outputs: Annotated[
        list[Path] | None, typer.Option("--output", "-o", metavar="FILE", help="Write .html or .json; may be repeated.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of the tables.")] = False,
    matchers: Annotated[
        list[str] | None,
        typer.Option("--matcher", metavar="NAME", help=f"Only this one of {', '.join(MATCHERS)}; may be repeated."),
    ] = None,
    threshold: ThresholdOption = None,
    reader: ReaderOption = None,
    raters: Annotated[
        list[str] | None, typer.Option("--rater", metavar="COLUMN", help="A rater's column; may be repeated.")
    ] = None,
    scale: Annotated[
        tuple[float, float] | None, typer.Option(metavar="LOW HIGH", help="The lowest and highest rating possible.")
    ] = None,
    dimensions: Annotated[
        list[int] | None, typer.Option(min=1, metavar="N", help="A number of dimensions to try; may be repeated.")
    ] = None,
    space: Annotated[Path | None, typer.Option(metavar="FILE", help="A space for the paper's matchers.")] = None,
    corpus: Annotated[list[Path] | None, typer.Option(help="Course text to build one from; may be repeated.")] = None,
    passage: Annotated[
        str, typer.Option(metavar="KIND", help="How to divide it: paragraph, line or sentence.")
    ] = "paragraph",
    curriculum: Annotated[
        str | None, typer.Option(metavar="NAME", help="The transcripts' curriculum, if it has moved.")
    ] = None,
    essays: Annotated[bool, typer.Option("--essays", help="Treat tables as essays, even with references.")] = False,
    expert: Annotated[Path | None, typer.Option(help="For essays: a model essay, or the textbook's section.")] = None,
    terms: Annotated[Path | None, typer.Option(help="For essays: a list of the subject's technical words.")] = None,
) -> None:
    """Measure how well each matcher agrees with people's ratings."""
    from tutor.cli.terminal.evaluating import show
    from tutor.evaluation.agreement.report import files as report
    from tutor.evaluation.recordings import input_files
    from tutor.files import write_text

    names, sizes, paths = list(dict.fromkeys(matchers or MATCHERS)), dimensions or [], input_files(files)
    for name in names:
        check_matcher(name, threshold)
    reader = named_reader(reader)
    _check_outputs(outputs or (), [*paths, *filter(None, [space, expert, terms, *(corpus or ())])])
    sets, essay_files = _read(paths, raters or (), scale, curriculum, essays)
    studies = _study(sets, names, threshold, _space(space, corpus, passage, sizes), sizes, reader) if sets else []
    essay_tables: EssayTables = {}
    if essay_files:
        from tutor.essays.background import read_background

        background = read_background(expert, corpus or (), terms, max(sizes, default=None), passage)
        essay_tables = _essay_tables(essay_files, raters or (), background, sizes)
    if as_json:
        print(report.as_json(studies, essay_tables), end="")
    else:
        show(studies, essay_tables)
    for output in outputs or ():
        if output.suffix.lower() == ".json":
            write_text(output, report.as_json(studies, essay_tables))
        else:
            report.write_html(output, studies, essay_tables)
        console(stderr=as_json).print(printable(f"Saved {output}."), soft_wrap=True)


def _check_outputs(outputs: Iterable[Path], sources: Sequence[Path]) -> None:
    from tutor.tables.write import check_output

    for output in outputs:
        check_output(output, sources)
        if output.suffix.lower() not in _OUTPUTS:
            raise TutorError(f"Cannot write the report as {output}. Name a .html or a .json file.")


def _read(
    paths: Sequence[Path],
    raters: Sequence[str],
    scale: tuple[float, float] | None,
    curriculum: str | None,
    essays: bool,
) -> tuple[list["RatedSet"], list[Path]]:
    """A set for each table of answers and one for all the transcripts; and the tables of essays."""
    from tutor.evaluation.agreement.rated import has_references, read_rated, table_rows
    from tutor.evaluation.agreement.rated_turns import turn_rows
    from tutor.evaluation.recordings import is_transcript
    from tutor.school import is_database

    if databases := [path for path in paths if is_database(str(path))]:
        raise TutorError(f"{databases[0]} is a database, which holds no ratings. Give a table of rated answers.")
    transcripts = [path for path in paths if is_transcript(path)]
    tables = [path for path in paths if path not in transcripts]
    essay_files = [path for path in tables if essays or not has_references(path)]
    sets = [read_rated(str(path), table_rows(path), raters, scale) for path in tables if path not in essay_files]
    if transcripts:
        name = f"the {len(transcripts)} transcripts" if len(transcripts) > 1 else str(transcripts[0])
        sets.append(read_rated(name, turn_rows(transcripts, curriculum), raters, scale))
    return sets, essay_files


def _space(path: Path | None, corpus: Sequence[Path] | None, passage: str, sizes: Sequence[int]) -> "Space | None":
    from tutor.lsa import DEFAULT_DIMENSIONS
    from tutor.lsa.corpus import read_passages
    from tutor.lsa.store import cached_space, load_space

    if path and corpus:
        raise TutorError("--space and --corpus each give a space. Leave one out.")
    if corpus:
        return cached_space(read_passages(corpus, passage), max(sizes, default=DEFAULT_DIMENSIONS))
    return load_space(path) if path else None


def _study(
    sets: Sequence["RatedSet"],
    names: list[str],
    threshold: float | None,
    space: "Space | None",
    sizes: list[int],
    reader: str | None,
) -> list["Study"]:
    from tutor.evaluation.agreement.study import run_study

    with progress() as shown:
        task = shown.add_task("Judging", total=len(names) * sum(len(rated.answers) for rated in sets))
        return [
            run_study(one, names, threshold, space, sizes, lambda done: shown.advance(task, done), reader)
            for one in sets
        ]


def _essay_tables(
    paths: Sequence[Path], raters: Sequence[str], background: "Background", sizes: list[int]
) -> "EssayTables":
    from tutor.essays.essay import read_graded
    from tutor.essays.models.tables import paper_tables

    tables = {}
    for path in paths:
        try:
            tables[str(path)] = paper_tables(read_graded(path, raters), background, sizes)
        except TutorError as error:
            reading = f"{path} was read as essays; short answers need a 'references' column."
            raise TutorError(f"{error} ({reading})") from error
    return tables
